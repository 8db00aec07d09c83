// find, diff, check over many files, and what goes into a cut.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { fileURLToPath } from 'node:url';
import { fixturePath } from './support/fixtures.js';
import { parseLines, times } from './support/messages.js';
import { Sandbox } from './support/sandbox.js';

const inProject = (path) => fileURLToPath(new URL(path, import.meta.url));

async function json(box, ...args) {
  const { status, stdout, stderr } = await box.run([...args, '--format', 'json']);
  assert.equal(stderr, '');
  return [status, JSON.parse(stdout)];
}

const run = (healthAt, { from = 0, more = () => ({}) } = {}) =>
  times(10, (i) => ({ at: i / 100, t: from + i, name: 'Ann', attributes: { Health: healthAt(i), ...more(i) } }));

test('diff names the planted bug of a Godot game, and no difference between 1x and 100x', async (t) => {
  const box = new Sandbox(t);
  // Godot writes its logs into the project.
  fs.cpSync(inProject('godot'), box.path('game'), { recursive: true });
  const record = async (file, ...options) => {
    const link = await box.serve('--record', file);
    const game = box.spawn('godot3-server', ['--path', 'game', '-s', 'keep.gd', `--port=${link.port}`, ...options]);
    assert.doesNotMatch((await game.ended()).stderr, /SCRIPT ERROR/);
    await link.child.stop();
    return box.readLines(file).findLast(({ actor }) => actor).at - box.readLines(file)[1].at;
  };
  const lengths = [await record('1x.jsonl', '--speed=1'), await record('100x.jsonl', '--speed=100')];
  await record('bug.jsonl', '--speed=100', '--bug');
  t.diagnostic(`the runs took ${lengths} s`);
  assert.deepEqual(await json(box, 'diff', '1x.jsonl', '100x.jsonl'), [0, { same: true, first: null, values: [] }]);
  const [status, { first }] = await json(box, 'diff', '1x.jsonl', 'bug.jsonl');
  assert.deepEqual([status, first.time, first.actor, first.name, first.a - first.b], [1, 3.1, 'ilse', 'Health', 3]);
});

test('diff has a tolerance, slack and values to ignore', async (t) => {
  const box = new Sandbox(t);
  const a = box.write('a.jsonl', run((i) => 100 - i, { more: () => ({ Pos: { x: 1 } }) }));
  const b = box.write('b.jsonl', run((i) => (i === 4 ? 95.7 : 100 - i), { more: (i) => ({ Pos: { x: i > 6 ? 2 : 1 } }) }));
  const names = async (...options) => (await json(box, 'diff', a, b, ...options))[1].values.map(({ name }) => name);
  assert.deepEqual(await names(), ['Health', 'Pos.x']);
  assert.deepEqual(await names('--tolerance', '0.3'), ['Pos.x']);
  assert.deepEqual(await names('--tolerance', '1%'), ['Pos.x']);
  assert.deepEqual(await names('--slack', '1'), ['Pos.x']);
  assert.deepEqual(await names('--ignore', 'pos,player/H*'), []);
  const { stdout, stderr } = await box.run(['diff', a, b, '--ignore', 'Pos,Mana']);
  assert.equal(stdout, 't 4: game/player: Health is 96 in A and 95.7 in B\n1 value differs.\n');
  assert.equal(stderr, 'warning: --ignore Mana fits no value\n');
});

test('diff lines runs up at a mark, and goes by changes where there is no t', async (t) => {
  const box = new Sandbox(t);
  const marked = (from, lead) => {
    const [first, ...rest] = run((i) => i, { from });
    return [{ t: 0, attributes: { Health: lead } }, first, { type: 'mark', text: 'go' }, ...rest];
  };
  const [a, b] = [box.write('a.jsonl', marked(5, 1)), box.write('b.jsonl', marked(50, 2))];
  assert.equal((await json(box, 'diff', a, b))[0], 1);
  assert.equal((await json(box, 'diff', a, b, '--mark', 'go'))[0], 0);
  assert.match((await box.run(['diff', a, b, '--mark', 'stop'])).stderr, /a.jsonl: it has no mark "stop"/);

  const timeless = (name, values) => box.write(name, values.map((Health, i) => ({ at: i * name.length, attributes: { Health } })));
  assert.equal((await json(box, 'diff', timeless('c.jsonl', [1, 2, 3]), timeless('dd.jsonl', [1, 1, 2, 3])))[0], 0);
  const { first } = (await json(box, 'diff', 'c.jsonl', timeless('e.jsonl', [1, 5, 3])))[1];
  assert.deepEqual([first.a, first.b], [2, 5]);
});

test('diff sees a run that stops early and a last tick before a reset, and refuses two empty ones', async (t) => {
  const box = new Sandbox(t);
  const a = box.write('a.jsonl', [...run((i) => i), { type: 'reset' }]);
  assert.equal((await json(box, 'diff', a, box.write('b.jsonl', run((i) => i).slice(0, 5))))[1].first.time, 5);
  assert.equal((await json(box, 'diff', a, box.write('c.jsonl', [...run((i) => i % 9), { type: 'reset' }])))[1].first.time, 9);
  const empty = box.write('empty.jsonl', [{ type: 'ping' }]);
  assert.equal((await box.run(['diff', empty, empty])).status, 2);
});

test('find lists each stretch, and names a mistake', async (t) => {
  const box = new Sandbox(t);
  const file = box.write('a.jsonl', run((i) => (i % 4 < 2 ? 50 : 10)));
  const who = { source: 'game', actor: 'player', name: 'Ann' };
  assert.deepEqual(await json(box, 'find', file, 'Health < 20', '--actor', 'ann'), [
    0,
    [{ at: 0.02, until: 0.04, time: 2, line: 3, ...who }, { at: 0.06, until: 0.08, time: 6, line: 7, ...who }],
  ]);
  assert.deepEqual(await json(box, 'find', file, 'Health < 0'), [1, []]);
  for (const [args, words] of [
    [['Helth < 20'], /did you mean "Health"/],
    [['Health <'], /ends too soon/],
    [['Health < 20', '--actor', 'Bo'], /no character "Bo"/],
  ]) {
    const { status, stderr } = await box.run(['find', file, ...args]);
    assert.equal(status, 2);
    assert.match(stderr, words);
  }
});

test('a range after the last message is warned of', async (t) => {
  const box = new Sandbox(t);
  const { stderr } = await box.run(['export', box.write('a.jsonl', run(() => 1)), '--from', '5', '-o', '-']);
  assert.equal(stderr, 'warning: --from lies after the last message, which arrived at 00:00.090\n');
});

test('hud.never fails a check, and so does a misspelt one', async (t) => {
  const box = new Sandbox(t);
  const file = box.write('a.jsonl', run((i) => 5 - i));
  const findings = async (code) =>
    (await json(box, 'check', file, '--script', box.write('n.lua', code)))[1].findings.map(({ id, line }) => [id, line]);
  assert.deepEqual(await findings('hud.never("Health < 0")'), [['expectation-failed', 7]]);
  assert.deepEqual(await findings('hud.never("Health > 5")'), []);
  assert.deepEqual(await findings('hud.never("Helth > 5")'), [['script-error', 10]]);
});

test("checks and scripts go by the game's clock", async (t) => {
  const box = new Sandbox(t);
  const poison = times(60, (i) => ({ at: i / 80, t: i, effects: i % 10 < 5 ? [{ tags: ['poison'], remaining: 5 - (i % 10) }] : [] }));
  assert.equal(await box.output(['check', box.write('fast.jsonl', poison), '--fail-on', 'warning']), '0 errors, 0 warnings\n');
  const post = [{ t: 1, attributes: { Health: 50 } }, { t: 2, dead: true, attributes: { Health: 0 } }, { t: 5, attributes: { Health: 10 } }];
  const file = box.write('post.jsonl', post.map((it) => ({ at: 1, ...it })));
  assert.equal((await box.run(['check', file, '--script', inProject('../../resources/scripts/dead-stay-dead.lua')])).status, 1);
});

test('check gives one verdict and one JUnit file for files and folders', async (t) => {
  const box = new Sandbox(t);
  fs.mkdirSync(box.path('runs/deep'), { recursive: true });
  box.write('runs/good.hud.jsonl', run(() => 1));
  box.write('runs/README.md', 'not a run');
  assert.equal(await box.output(['check', 'runs']), 'runs/good.hud.jsonl: 0 errors, 0 warnings\n0 of 1 files failed\n');
  box.write('runs/deep/bad.jsonl', [{ meters: [{ res: 'hp', value: 2 }] }]);
  const [status, { passed, errors, files }] = await json(box, 'check', 'runs');
  assert.deepEqual([status, passed, errors, files.map((it) => it.passed)], [1, false, 1, [false, true]]);
  const junit = await box.run(['check', 'runs', 'gone.jsonl', '--format', 'junit']);
  assert.equal(junit.status, 2);
  assert.match(junit.stdout, /<testsuites [^>]*failures="1" errors="1"/);
  assert.equal(junit.stdout.match(/<testsuite /g).length, 3);
});

test('a wide table has a column for each value, and holds each between its changes', async (t) => {
  const box = new Sandbox(t);
  const file = box.write('a.jsonl', [
    { t: 0, attributes: { Health: 5, time: '=1' } },
    { t: 1, effects: [{ tags: ['Poison'], stacks: 2 }] },
    { t: 2, attributes: { Health: false } },
  ]);
  const [header, ...rows] = (await box.output(['export', file, '--wide', '-o', '-'])).trim().split('\r\n').map((it) => it.split(','));
  const column = (name) => rows.map((row) => row[header.indexOf(name)]);
  assert.deepEqual(['time', 'Health', 'attribute time', 'effect Poison'].map(column), [['0', '1', '2'], ['5', '5', ''], ["'=1", "'=1", "'=1"], ['', '2', '2']]);
});

test('notes in format 1 go into a cut, which says where it opens', async (t) => {
  const box = new Sandbox(t);
  const cut = async (file, ...options) => box.run(['export', file, '--format', 'recording', '-o', '-', '--from', '1', ...options]);
  const file = fixturePath('notes-1.hud.jsonl');
  const lines = parseLines((await cut(file, '--at', '2.5', '--actor', 'Sigrid')).stdout);
  assert.deepEqual([lines[0].timeOfDay, lines[0].opens], ['20:15:01.000', { at: 1.5, source: 'game', actor: 's1' }]);
  assert.deepEqual(lines.slice(2).map(({ at, text, t: time }) => [at, text ?? time]), [[1, 2], [1, 'Sigrid is low'], [1, 3], [2.5, 'later'], [3, 4]]);
  assert.doesNotMatch((await cut(file, '--anonymize')).stdout, /Sigrid|s1|20:15/);

  fs.copyFileSync(`${file}.notes.json`, box.path('other.jsonl.notes.json'));
  const { stdout, stderr } = await cut(box.write('other.jsonl', run(() => 1)));
  assert.match(stderr, /notes of an earlier file of that name/);
  assert.doesNotMatch(stdout, /later/);
});
