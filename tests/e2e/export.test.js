import assert from 'node:assert/strict';
import test from 'node:test';
import { HELLO, times } from './support/messages.js';
import { Sandbox } from './support/sandbox.js';
import { assertHas } from './support/view.js';

const FIGHT = [
  { ...HELLO, at: 0, t: 100 },
  {
    ...{ at: 1, actor: 'steam-7656', name: 'Aria', player: 'Samantha', group: 'Nightwatch' },
    ...{ effects: [{ tags: ['Status.Burning'], remaining: 30 }], email: 'sam@mail.example' },
    pet: { name: 'Moss', percent: 0.5 },
  },
  ...times(5, (n) => ({ at: 2 + n, actor: 'steam-7656', attributes: { Mana: -n, MaxMana: 80 } })),
  { at: 7, type: 'mark', text: 'Aria wiped' },
];

function parseCsv(text) {
  const rows = [[]];
  for (const [, quoted, plain, end] of text.matchAll(
    /(?:"((?:[^"]|"")*)"|([^",\r\n]*))(,|\r\n)/gy,
  )) {
    rows.at(-1).push(plain ?? quoted.replaceAll('""', '"'));
    if (end !== ',') rows.push([]);
  }
  const [header, ...body] = rows.slice(0, -1);
  return body.map((row) => Object.fromEntries(header.map((name, index) => [name, row[index]])));
}

async function exported(box, lines, out, ...args) {
  const { status, stderr } = await box.run(['export', box.write('in.jsonl', lines), '-o', out, ...args]);
  assert.equal(status, 0);
  assert.match(stderr, /^(in\.jsonl:2: warning: email: .*\n)?$/);
  return box.read(out);
}

test('CSV has a row for each change of a value, within --from and --to', async (t) => {
  const box = new Sandbox(t);
  const mana = async (...args) =>
    parseCsv(await exported(box, FIGHT, 'out.csv', ...args))
      .filter((row) => row.kind === 'attribute' && row.name === 'Mana')
      .map((row) => [row.at, row.time, row.value].map(Number));
  assert.deepEqual(
    await mana(),
    times(5, (n) => [2 + n, 102 + n, 0 - n]),
  );
  assert.deepEqual(await mana('--from', '3.5', '--to', '5'), [
    [3.5, 103.5, -1],
    [4, 104, -2],
    [5, 105, -3],
  ]);
});

test('a name that looks like a formula stays text, and any name stays in its cell', async (t) => {
  const formulas = ['=1+1', '+SUM(A1)', '-2', '@cmd'];
  const names = [...formulas, 'a,"b"\nc', '불'];
  const lines = names.map((name) => ({ source: name, actor: name, attributes: { [name]: 1 } }));
  const rows = parseCsv(await exported(new Sandbox(t), lines, 'out.csv'));
  assertHas(
    rows.filter((row) => row.kind === 'attribute'),
    names
      .map((name) => (formulas.includes(name) ? `'${name}` : name))
      .map((cell) => ({ source: cell, actor: cell, name: cell, value: '1' })),
  );
  assert.deepEqual(
    rows.flatMap(Object.values).filter((cell) => /^[=+\-@]/.test(cell)),
    [],
  );
});

test('a cut starts with the state at --from and ends at --to', async (t) => {
  const box = new Sandbox(t);
  await exported(box, FIGHT, 'cut.hud.jsonl', '--from', '3.5', '--to', '5');
  const sourcesAt = async (...args) => JSON.parse((await box.run(['dump', ...args])).stdout).sources;
  assert.deepEqual(
    await sourcesAt('cut.hud.jsonl', '--at', '0'),
    await sourcesAt('in.jsonl', '--at', '3.5'),
  );
  assert.deepEqual(await sourcesAt('cut.hud.jsonl'), await sourcesAt('in.jsonl', '--at', '5'));
});

test('--anonymize leaves the numbers, and no name, id or unknown field', async (t) => {
  const box = new Sandbox(t);
  for (const [out, ...args] of [['all.hud.jsonl'], ['cut.hud.jsonl', '--from', '3'], ['all.csv']]) {
    const text = await exported(box, FIGHT, out, '--anonymize', ...args);
    assert.match(text, /Text \d/);
    assert.match(await exported(box, FIGHT, `kept-${out}`, '--anonymize', '--keep-text', ...args), /Character 1 wiped/);
    assert.doesNotMatch(text, /7656|Aria|Samantha|Nightwatch|Moss|mail\.example|wiped/i);
  }
  const actors = [
    { attributes: { Mana: -4 }, effects: [{ remaining: 24 }], pet: { percent: 0.5 } },
  ];
  assertHas(await box.dump('cut.hud.jsonl'), { sources: [{ actors }] });
});

test('export overwrites neither a recording nor the file that it reads', async (t) => {
  const box = new Sandbox(t);
  const input = box.write('in.csv', FIGHT);
  for (const out of [box.write('old.hud.jsonl', 'precious'), './in.csv']) {
    const before = box.read(out);
    assert.equal((await box.run(['export', input, '-o', out])).status, 2);
    assert.equal(box.read(out), before);
  }
});
