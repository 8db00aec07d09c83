import assert from 'node:assert/strict';
import test from 'node:test';
import { times } from './support/messages.js';
import { Sandbox } from './support/sandbox.js';
import { assertHas } from './support/view.js';

const meter = (value) => ({ meters: [{ res: 'hp', value }] });
const effects = (fields) => [{ tags: ['A'], ...fields }];
const MANA_BAR = { type: 'hello', bars: [{ attribute: 'Mana', max: 80 }] };

/** For each check, its severity and a file that trips only it. */
const CASES = {
  'refused-message': ['error', [meter(1), { t: 'soon' }]],
  'damaged-line': ['error', [meter(1), '{"t":']],
  'fill-out-of-range': ['error', [meter(1), meter(1.2)]],
  'above-maximum': ['error', [MANA_BAR, { attributes: { Mana: 81 } }]],
  'effect-outlives-end': ['warning', [{ t: 0, effects: effects({ duration: 1 }) }, { t: 9 }]],
  'effect-flicker': ['warning', times(7, (n) => ({ t: n / 10, effects: n % 2 ? [] : effects() }))],
  'seq-gap': ['warning', [{ seq: 1 }, { seq: 3 }, meter(1)]],
  'time-went-back': ['warning', [{ t: 5 }, { t: 4 }, meter(1)]],
  'missed-heartbeats': ['warning', [{ type: 'hello', heartbeat: 1, at: 0 }, { at: 4, ...meter(1) }]],
  'nameless-meter': ['warning', [{ meters: [{ value: 1 }] }]],
  'unknown-name': ['warning', [{ type: 'hello', effectUi: [{ tag: 'A', icon: 'no-such' }] }, meter(1)]],
  'unknown-field': ['warning', [meter(1), { metres: [] }]],
  'no-data': ['error', [{ type: 'hello' }]],
};

const MIXED = [
  { at: 0, seq: 1 },
  { at: 1.5, seq: 3 },
  { at: 2, actor: 'a<&>', ...meter(2) },
];

for (const [id, [severity, lines]] of Object.entries(CASES)) {
  test(`${id} is found, sets the exit status, and can be turned off`, async (t) => {
    const box = new Sandbox(t);
    const check = (...args) => box.run(['check', box.write('a.jsonl', lines), ...args]);
    const { status, stdout } = await check('--format', 'json');
    assertHas(JSON.parse(stdout).findings, [{ id, severity }]);
    assert.equal(status, severity === 'error' ? 1 : 0);
    assert.equal((await check('--fail-on', 'warning')).status, 1);
    assert.equal((await check('--fail-on', 'warning', '--disable', id)).status, 0);
  });
}

test('the demo is clean', async (t) => {
  const report = await new Sandbox(t).output(['check', '--demo', '--fail-on', 'warning']);
  assert.equal(report, '0 errors, 0 warnings\n');
});

test('text, JSON and JUnit each give the id, severity, time and line', async (t) => {
  const box = new Sandbox(t);
  const report = async (format) => {
    const { status, stdout } = await box.run([
      'check',
      box.write('a.jsonl', MIXED),
      '--format',
      format,
    ]);
    assert.equal(status, 1);
    return stdout;
  };
  const text = await report('text');
  assert.match(text, /^a\.jsonl:2: warning: .*\[seq-gap\] at 00:01\.500$/m);
  assert.match(text, /^a\.jsonl:3: error: .*\[fill-out-of-range\] at 00:02\.000$/m);

  assertHas(JSON.parse(await report('json')).findings, [
    { id: 'seq-gap', severity: 'warning', at: 1.5, line: 2 },
    { id: 'fill-out-of-range', severity: 'error', at: 2, line: 3, actor: 'a<&>' },
  ]);

  const junit = await report('junit');
  assert.match(junit, /^<\?xml [^]*<testsuite [^>]*failures="1"[^]*<\/testsuites>\s*$/);
  assert.match(junit, /name="fill-out-of-range" file="a\.jsonl">\s*<failure [^>]*>a\.jsonl:3: [^<]*a&lt;&amp;&gt;/);
  assert.match(junit, /name="seq-gap" file="a\.jsonl">\s*<system-out>a\.jsonl:2: /);
});

test('a file with no usable line exits 2, not 1', async (t) => {
  const box = new Sandbox(t);
  assert.equal((await box.run(['check', box.write('a.jsonl', [{ t: 'soon' }])])).status, 2);
});
