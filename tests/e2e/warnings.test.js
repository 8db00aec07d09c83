import assert from 'node:assert/strict';
import test from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Clock } from './support/clock.js';
import { fault, faultPath } from './support/fixtures.js';
import { HELLO, MATCH, SLOT, UPDATE, times } from './support/messages.js';
import { Sandbox, serve } from './support/sandbox.js';
import { until } from './support/until.js';
import { assertHas } from './support/view.js';
import { Viewer } from './support/viewer.js';

async function findingsOf(box, file) {
  const name = Array.isArray(file) ? box.write('a.jsonl', file) : file;
  return JSON.parse((await box.run(['check', name, '--format', 'json'])).stdout).findings;
}

const idsOf = (findings) => findings.map(({ id }) => id);

test('a naive first message is accepted, and told why nothing shows', async (t) => {
  const link = await serve(t);
  for (const [message, path, advice] of [
    [{ hp: 80 }, 'hp', /go in "attributes"/],
    [{ type: 'HELLO' }, 'type', /did you mean "hello"/],
    [{ type: 'weather' }, 'type', /the types are update, hello/],
    [{ Meters: [] }, 'Meters', /did you mean "meters"/],
    [{ effectUi: [] }, 'effectUi', /of the type "hello"/],
    [{ meters: [{}, { colour: '#ff0000' }] }, 'meters[1].colour', /did you mean "color"/],
  ]) {
    const { status, json } = await link.post(message);
    assert.equal(status, 200);
    assertHas(json, { accepted: 1, errors: [], warnings: [{ type: 'warning', index: 0, path }] });
    assert.match(json.warnings[0].message, advice);
    await until('the terminal to say so', () => advice.test(link.child.stderr));
  }
  const { warnings } = (await link.post(fault('gsi-to-push.json'))).json;
  assert.ok(warnings.some(({ message }) => message.includes('/gsi')));
  assert.deepEqual((await link.post([HELLO, UPDATE])).json.warnings, []);
});

test('each name is warned of once for each source', async (t) => {
  const link = await serve(t);
  const count = async (message) => (await link.post(message)).json.warnings.length;
  assert.deepEqual(
    [await count({ hp: 1 }), await count({ hp: 2 }), await count({ source: 'other', hp: 1 })],
    [1, 0, 1],
  );
  assert.equal(await count([{ type: 'reset' }, { hp: 1 }]), 1);
});

test('a WebSocket gets warnings only once it has asked', async (t) => {
  const game = await (await serve(t)).connect();
  assert.deepEqual(await game.exchange({ type: 'hello', warnings: 'yes' }, { hp: 1 }), []);
  const replies = await game.exchange({ type: 'hello', warnings: true }, { hp: 1 });
  assertHas(replies, [{ type: 'warning', index: 0, path: 'hp' }]);
});

test("a game's own field with one of the newer names is left out, and the rest applies", async (t) => {
  const link = await serve(t);
  const actor = { team: 'red', portrait: 'ann', npc: true, slots: [SLOT] };
  for (const [fields, path] of [
    [{ team: { name: 'Red' } }, 'team'],
    [{ team: true }, 'team'],
    [{ portrait: 7 }, 'portrait'],
    [{ npc: 'guard' }, 'npc'],
    [{ slots: 6 }, 'slots'],
    [{ slots: ['sword', 'bow'] }, 'slots[0]'],
    [{ slots: [{ item: 'sword' }] }, 'slots[0].id'],
    [{ slots: [{ id: 1 }, { id: '1' }] }, 'slots[1].id'],
  ]) {
    await link.push([{ type: 'reset' }, { rate: 0, ...actor }]);
    const { status, json } = await link.post(times(2, () => ({ name: 'Ann', ...fields })));
    assertHas({ status, ...json }, { status: 200, accepted: 2, errors: [], warnings: [{ index: 0, path }] });
    assertHas((await link.source()).actors, [{ name: 'Ann', ...actor }]);
  }
  const findings = await findingsOf(link.box, [{ actor: 'ann', slots: 6 }]);
  assertHas(findings, [{ id: 'unknown-field', severity: 'warning' }]);
});

test('an optional field of the wrong shape is left out alone', async (t) => {
  const link = await serve(t);
  const { json } = await link.post([
    { type: 'hello', rate: 0, effectUi: [{ tag: 'A', timeStyle: 'roman' }] },
    { effects: [{ tags: ['A'], remaining: 5 }], slots: [{ id: 'q', kind: 'spell', level: 'max', remaining: 5 }] },
    MATCH,
    { type: 'match', phase: 'warmup', clock: '1:20', clockRate: 2, teams: [{ id: 'a', color: 'red', score: 3 }], timers: 4 },
    { type: 'event', kind: 'damage', by: { name: 'Spider' }, amount: 6 },
  ]);
  assert.deepEqual(json.errors, []);
  assert.deepEqual(json.warnings.map(({ path }) => path), [
    ...['effectUi[0].timeStyle', 'slots[0].kind', 'slots[0].level'],
    ...['phase', 'clock', 'clockRate', 'teams[0].color', 'timers', 'by'],
  ]);
  assertHas(await link.source(), {
    actors: [{ effects: [{ remainingText: '5 s' }], slots: [{ kind: 'ability', level: null, remaining: 5 }] }],
    match: { phase: 'live', clock: 1370, clockRate: 1, teams: [{ color: null, score: 3 }], timers: [{ id: 'roshan' }] },
    events: [{ by: null, amount: 6 }],
  });
});

test("a game's own type called match or event changes nothing", async (t) => {
  const link = await serve(t);
  await link.push({ t: 5, rate: 0, name: 'Ann' });
  const { json } = await link.post([
    { type: 'match', t: 99, source: 'ranked', teams: 2, opponent: 'Bo' },
    { type: 'event', t: 99, name: 'level-up', kind: 3 },
    { type: 'event', kind: 'hit', source: 'spider' },
    { name: 'Ann again' },
  ]);
  assertHas(json, { accepted: 4, errors: [] });
  assert.deepEqual([...new Set(json.warnings.map(({ index }) => index))], [0, 1, 2]);
  assertHas((await link.state()).sources, [{ id: 'game', time: 5, match: null, events: [], actors: [{ name: 'Ann again' }] }]);
});

test('an attribute that changes its type is taken, warned of once, and fails check', async (t) => {
  const link = await serve(t);
  const values = (...list) => list.map((Mana) => ({ attributes: { Mana } }));
  const { status, json } = await link.post(values(5, '6', 'low', 7, 'empty'));
  assert.equal(status, 200);
  assertHas(json.warnings, [{ index: 2, message: '"Mana" was a number, and is now a text' }]);
  const [{ attributes, texts }] = (await link.source()).actors;
  assert.deepEqual([attributes, texts], [{}, { Mana: 'empty' }]);
  for (const file of [values(5, 'low'), values('low', 5)]) {
    assertHas(await findingsOf(link.box, file), [{ id: 'type-changed', severity: 'error', line: 2 }]);
  }
  assert.deepEqual(await findingsOf(link.box, values(5, true, false, 'low')), []);
});

test('check and dump name each unknown field with the likely one', async (t) => {
  const box = new Sandbox(t);
  const file = faultPath('misspelt.jsonl');
  const meant = (text) => [...text.matchAll(/field "(\w+)".*did you mean "(\w+)"/g)].map((it) => it.slice(1));
  const expected = [
    ['atributes', 'attributes'],
    ['stack', 'stacks'],
    ['time_left', 'remaining'],
    ['hp', 'percent'],
    ['max_hp', 'maxHealth'],
  ];
  const { status, stdout } = await box.run(['check', file]);
  assert.deepEqual(meant(stdout), expected);
  assert.deepEqual([status, stdout.match(/error: .*\]/g)], [1, ['error: game/player: mana is 90, above its maximum of 50 [above-maximum]']]);
  assert.deepEqual(meant((await box.run(['dump', file])).stderr), expected);
});

test('refusals reach the terminal once, and the phone stops saying "live"', async (t) => {
  const link = await serve(t);
  const phone = await Viewer.open(link, 'monitor');
  const says = (status) => phone.sees(status, (scene) => scene.sources[0]?.status === status);
  await link.push({ name: 'Ann' });
  await says('live');
  await link.post(times(500, (n) => ({ meters: [{ value: `full ${n}` }] })));
  await link.push({ type: 'ping' });
  await says('refusing');
  await link.push({ name: 'Bo' });
  await says('live');
  const { stderr } = await link.child.stop();
  assert.match(stderr, /^Refused a message from game: meters\[0\]\.value: expected a number.*\n$/);
});

test('a file in which no character appears fails', async (t) => {
  const box = new Sandbox(t);
  const { status, stdout } = await box.run(['check', faultPath('nothing-connected.hud.jsonl')]);
  assert.equal(status, 1);
  assert.match(stdout, /error: .*\[no-data\]/);
  assert.deepEqual(idsOf(await findingsOf(box, [HELLO, { t: 1 }])), ['no-data']);
  assert.deepEqual(await findingsOf(box, [{ name: 'Ann' }, { type: 'reset' }]), []);
});

test('a clock in milliseconds is named, and a fast game is not', async (t) => {
  const box = new Sandbox(t);
  const findings = await findingsOf(box, faultPath('clock-in-milliseconds.hud.jsonl'));
  assert.deepEqual(idsOf(findings), ['clock-unit']);
  assert.match(findings[0].message, /milliseconds/);

  const haste = (fields) => [{ tags: ['Haste'], ...fields }];
  const eachFrame = (n) => ({ at: n / 60, t: (1000 * n) / 60, effects: haste({ duration: 8 }) });
  const withoutAt = (n) => ({ t: 500 * n, effects: haste({ remaining: 8 - n / 2 }) });
  for (const make of [eachFrame, withoutAt]) {
    assert.deepEqual(idsOf(await findingsOf(box, times(15, make))), ['clock-unit']);
  }
  const fast = (n) => ({ at: n / 10, t: 100 * n, effects: haste({ remaining: 5000 - 100 * n }) });
  assert.deepEqual(await findingsOf(box, times(15, fast)), []);
  const renewed = (n) => ({ at: n / 10, t: 100 * n, effects: haste({ start: 100 * n, duration: 8 }) });
  assert.deepEqual(await findingsOf(box, times(15, renewed)), []);
  const skipsOnce = [{ at: 0, t: 0, effects: haste({ duration: 8 }) }, { at: 1, t: 1000 }];
  assert.deepEqual(idsOf(await findingsOf(box, skipsOnce)), ['effect-outlives-end']);
});

test("Hudscope's own suspension is not the game's silence", async (t) => {
  const box = new Sandbox(t);
  const clock = new Clock(box);
  const link = await box.serve('--record', 'run.hud.jsonl');
  await link.push([{ type: 'hello', heartbeat: 1 }, { name: 'Ann' }]);
  link.child.process.kill('SIGSTOP');
  await sleep(100);
  clock.advance(60);
  link.child.process.kill('SIGCONT');
  await link.push({ type: 'ping' });
  await link.child.stop();
  assert.deepEqual(await findingsOf(box, 'run.hud.jsonl'), []);

  const lines = box.readLines('run.hud.jsonl');
  assertHas(lines.filter(({ type }) => type === 'suspended'), [{ seconds: 60 }]);
  const silentAfter = [...lines, { at: 70, type: 'ping' }];
  assert.deepEqual(idsOf(await findingsOf(box, silentAfter)), ['missed-heartbeats']);
});

test('two games under one source id are told apart from senders that share it', async (t) => {
  const box = new Sandbox(t);
  const findsTwo = async (lines) => idsOf(await findingsOf(box, [{ name: 'Ann' }, ...lines])).includes('shared-source');
  const turns = (make) => times(8, (n) => ({ at: n / 10, ...make(n % 2, n) }));
  const hello = (connection, name) => ({ connection, type: 'hello', name });

  assert.ok(await findsTwo([hello(1, 'Keep'), hello(2, 'Farm'), { connection: 1 }]));
  assert.ok(await findsTwo(turns((game) => ({ type: 'hello', name: `Game ${game}` }))));
  assert.ok(await findsTwo(turns((game) => ({ connection: 1 + game, attributes: { Health: game } }))));
  assert.ok(await findsTwo(turns((game, n) => ({ t: 600 * game + n / 10 }))));

  assert.ok(!(await findsTwo([hello(1, 'Keep'), hello(2, 'Farm'), { connection: 2 }])));
  assert.ok(!(await findsTwo(turns((game) => ({ connection: 1 + game, attributes: { [`A${game}`]: 1 } })))));
  assert.ok(!(await findsTwo(turns((game) => ({ connection: 1 + game, actor: game, meters: [] })))));
  assert.ok(!(await findsTwo(turns((_, n) => ({ connection: 1 + n, t: 10 * n, meters: [] })))));

  const link = await box.serve();
  const [keep, farm] = [await link.connect(), await link.connect()];
  await keep.exchange({ type: 'hello', name: 'Keep', warnings: true });
  await farm.exchange({ type: 'hello', name: 'Farm' });
  assert.match((await keep.exchange({ name: 'Ann' }))[0].message, /give each its own "source"/);
  assert.match((await link.child.stop()).stderr, /from game: source: two games/);
});
