// Attributes beyond numbers, the match, slots and events, as a game sends them.
import assert from 'node:assert/strict';
import test from 'node:test';
import { putProfile } from './support/looks.js';
import { EVENT, MATCH, SLOT, timeless, times } from './support/messages.js';
import { Sandbox, serve } from './support/sandbox.js';
import { until } from './support/until.js';
import { assertHas } from './support/view.js';

const match = (fields) => ({ type: 'match', ...fields });
const event = (kind, fields) => ({ type: 'event', kind, ...fields });

/** A game whose clock moves only by `t`. It sends what must get no warning, and returns its view. */
async function gameOn(link) {
  const send = async (...messages) => {
    assertHas((await link.post(messages)).json, { errors: [], warnings: [] });
    return link.source();
  };
  await send({ t: 0, rate: 0 });
  return send;
}

const startGame = async (t) => gameOn(await serve(t));

/** The view's source after a file of messages, some seconds into it. */
async function dumped(box, messages, at, ...args) {
  return (await box.dump(box.write('a.jsonl', messages), '--at', String(at), ...args)).sources[0];
}

test('an attribute may be a text, a flag, an object or a list', async (t) => {
  const send = await startGame(t);
  const after = async (sent) => {
    const [{ attributes, texts }] = (await send({ attributes: sent })).actors;
    return [attributes, texts];
  };
  assert.deepEqual(await after({ State: 'idle', Stamina: '30.5', Grounded: true }), [
    { Stamina: 30.5, Grounded: 1 },
    { State: 'idle' },
  ]);
  assert.deepEqual(await after({ state: 'run', Grounded: false }), [{ Stamina: 30.5 }, { State: 'run' }]);
  assert.deepEqual(await after(false), [{}, {}]);

  assert.deepEqual(await after({ Position: { x: 1, y: 2 }, Pips: [4, 8] }), [
    { 'Position.x': 1, 'Position.y': 2, 'Pips.1': 4, 'Pips.2': 8 },
    {},
  ]);
  assert.deepEqual(await after({ Position: { x: 3 }, Pips: [5] }), [
    { 'Position.x': 3, 'Position.y': 2, 'Pips.1': 5 },
    {},
  ]);
  assert.deepEqual(await after({ Position: false, Pips: [], Bag: [{ name: 'Rope', count: '2' }] }), [
    { 'Bag.1.count': 2 },
    { 'Bag.1.name': 'Rope' },
  ]);
});

test('a text spells a number wherever one is expected', async (t) => {
  const send = await startGame(t);
  const source = await send(
    { slots: [{ id: 'q', level: '2', charges: '3', remaining: '4.5', duration: '9' }] },
    match({ clock: '-30', clockRate: '-1', teams: [{ id: 'a', score: '7' }], timers: [{ id: 'r', remaining: '8' }] }),
    event('heal', { amount: '6' }),
  );
  assertHas(source, {
    actors: [{ slots: [{ level: 2, charges: 3, remaining: 4.5, remainingFraction: 0.5 }] }],
    match: { clock: -30, clockRate: -1, teams: [{ score: 7 }], timers: [{ remaining: 8 }] },
    events: [{ amount: 6 }],
  });
});

test('hp over its maximum is health, where nothing else is', async (t) => {
  const send = await startGame(t);
  const maximums = ['MaxHP', 'max_hp', 'HP_MAX', 'hpMax'];
  const { actors } = await send(
    ...maximums.map((name) => ({ actor: name, attributes: { hp: 30, [name]: 120 } })),
    { actor: 'named', attributes: { hp: 30, max_hp: 120, Health: 5, MaxHealth: 10 } },
    { actor: 'metered', attributes: { hp: 30, max_hp: 120 }, meters: [{ res: 'hp', value: 0.75 }] },
    { actor: 'unbounded', attributes: { hp: 30 } },
    { actor: 'zero', attributes: { hp: 30, max_hp: 0 } },
  );
  assert.deepEqual(actors.map(({ health }) => health), [0.25, 0.25, 0.25, 0.25, 0.5, 0.75, null, null]);
});

test('a match is in the view, keeps what is not sent, and is cleared by false', async (t) => {
  const send = await startGame(t);
  assert.equal((await send()).match, null);
  const shown = {
    phase: 'live',
    clock: 1370,
    clockText: '22:50',
    winner: null,
    attributes: { Round: 11 },
    texts: { Map: 'Dust II' },
    teams: [{ id: 'radiant', name: 'Radiant', score: 38, color: '#66bb6aff', attributes: { NetWorth: 61200 } }],
    timers: [{ id: 'roshan', name: 'Roshan', icon: 'skull', remaining: 312, remainingText: '6 min' }],
  };
  assertHas(await send(MATCH), { actors: [], match: shown });
  assertHas((await send(match({ winner: 'radiant', attributes: { Round: 12 }, teams: null }))).match, {
    ...shown,
    winner: 'radiant',
    attributes: { Round: 12 },
  });
  assertHas((await send(match({ teams: [{ id: 'dire' }, { id: 'radiant' }] }))).match.teams, [
    { id: 'dire', name: 'dire' },
    { id: 'radiant', score: null, attributes: { NetWorth: undefined } },
  ]);
  const cleared = match({ phase: false, clock: false, winner: false, attributes: false, teams: false, timers: {} });
  assert.deepEqual((await send(cleared)).match, {
    ...{ phase: null, clock: null, clockRate: 1, clockText: '', winner: null },
    ...{ attributes: {}, texts: {}, teams: [], timers: [] },
  });
  assert.equal((await send({ type: 'reset' }, {})).match, null);
});

test("the match's clock runs at its own rate times the source's", async (t) => {
  const box = new Sandbox(t);
  for (const [clock, clockRate, rate, reading, clockText] of [
    [-90, undefined, 1, -80, '-1:20'],
    [-5, 1, 2, 15, '0:15'],
    [115, -1, 1, 105, '1:45'],
    [3605, 0, 1, 3605, '1:00:05'],
    [8, 1, 0, 8, '0:08'],
  ]) {
    const source = await dumped(box, [match({ clock, clockRate, rate }), { at: 20 }], 10);
    assertHas(source.match, { clock: reading, clockText });
  }
});

test('going from over to another phase begins a new match', async (t) => {
  const send = await startGame(t);
  const score = (value) => ({ teams: [{ id: 'a', score: value }] });
  await send(match({ phase: 'lobby', ...score(0) }), event('objective'), match({ t: 5, phase: 'live', ...score(1) }));
  assertHas(await send(match({ phase: 'over', winner: 'a' }), match({ phase: 'over' })), {
    match: { winner: 'a' },
    events: [{ kind: 'objective' }],
    series: [{ team: 'a', attribute: null, times: [0, 5], values: [0, 1] }],
  });
  assertHas(await send(match({ t: 9, phase: 'live', ...score(0) })), {
    match: { phase: 'live', winner: null },
    events: [],
    series: [{ times: [9], values: [0] }],
  });
});

test('an actor has a team, a portrait and npc beside its group', async (t) => {
  const send = await startGame(t);
  const facts = { group: 'Raid', team: 'dire', portrait: 'dota2:hero:axe', npc: true };
  const none = { team: null, portrait: null, npc: false };
  assertHas((await send({ actor: 'a', ...facts }, { actor: 'a', name: 'A' }, { actor: 'b' })).actors, [facts, none]);
  const { actors } = await send({ actor: 'a', team: false, portrait: false, npc: false }, { actor: 'b', team: 2 });
  assertHas(actors, [{ group: 'Raid', ...none }, { group: null, team: '2' }]);
});

test("an npc keeps its name when players' names are hidden", async (t) => {
  const box = new Sandbox(t);
  putProfile(box, { overlay: { playerNames: 'hide' }, widgets: [{ kind: 'party' }] });
  const link = await box.serve();
  const attributes = { Health: 1, MaxHealth: 2 };
  await link.push([{ actor: 'a', name: 'Annika', attributes }, { actor: 'b', name: 'Spider', npc: true, attributes }]);
  const frames = await (await link.connect('/watch?page=overlay')).takeThrough((it) => JSON.stringify(it).includes('Spider'));
  assert.doesNotMatch(JSON.stringify(frames), /Annika/);
});

test('timers and cooldowns are timed as effects are', async (t) => {
  const send = await startGame(t);
  const timings = [{ remaining: 19, duration: 70 }, { start: 90, duration: 40 }, { duration: 8 }, { remaining: 2 }, { fraction: 0.5 }, {}];
  const items = timings.map((timing, id) => ({ id, ...timing }));
  const timesOf = (list) => list.map((it) => [it.remaining, it.remainingFraction]);
  const { actors, match: shown } = await send(
    { type: 'hello', effectUi: items.map(({ id }) => ({ tag: `e${id}`, priority: -id })) },
    { t: 100, slots: items, effects: timings.map((timing, id) => ({ tags: [`e${id}`], ...timing })) },
    match({ timers: items }),
    { t: 105 },
  );
  const expected = [[14, 0.2], [25, 0.625], [3, 0.375], [0, 0], [null, 0.5], [null, null]];
  for (const list of [actors[0].effects, actors[0].slots, shown.timers]) assert.deepEqual(timesOf(list), expected);
});

test('an entry and a profile may write times as a clock', async (t) => {
  const box = new Sandbox(t);
  const seconds = [8, 59, 62, 3605];
  const timed = seconds.map((remaining, id) => ({ id, remaining }));
  const textsIn = async (timeStyle, ...args) => {
    const { actors, match: shown } = await dumped(box, [
      { type: 'hello', effectUi: seconds.map((n) => ({ tag: `e${n}`, timeStyle })) },
      { slots: timed, effects: seconds.map((n) => ({ tags: [`e${n}`], remaining: n })) },
      match({ timers: timed }),
    ], 0, ...args);
    return [actors[0].effects, actors[0].slots, shown.timers].map((list) => list.map((it) => it.remainingText).join());
  };
  const [units, clock] = ['8 s,59 s,2 min,2 h', '8,59,1:02,1:00:05'];
  putProfile(box, { timeStyle: 'clock' }, 'Clock');
  assert.deepEqual(await textsIn(undefined), [units, units, units]);
  assert.deepEqual(await textsIn('clock'), [clock, units, units]);
  assert.deepEqual(await textsIn('tenths'), ['8.0,59,1:02,1:00:05', units, units]);
  assert.deepEqual(await textsIn(undefined, '--profile', 'Clock'), [clock, clock, clock]);
  assert.deepEqual(await textsIn('units', '--profile', 'Clock'), [units, clock, clock]);
});

test('a slot keeps its place, and is ready when it is usable and not cooling down', async (t) => {
  const send = await startGame(t);
  const slotsAfter = async (message) => (await send(message)).actors[0].slots;
  const others = [
    { id: 'w', usable: false },
    { id: 'belt', kind: 'item', charges: 3, remaining: false },
    { id: 'gun', kind: 'weapon', active: true, remaining: 0, duration: 2 },
  ];
  assertHas(await slotsAfter({ slots: [SLOT, ...others] }), [
    { ...SLOT, usable: true, active: false, charges: null, remainingText: '19 s', ready: false },
    { id: 'w', kind: 'ability', name: 'w', usable: false, ready: false },
    { id: 'belt', kind: 'item', charges: 3, remaining: null, remainingText: '', ready: true },
    { id: 'gun', kind: 'weapon', active: true, remainingText: '', ready: true },
  ]);
  assertHas(await slotsAfter({ t: 19, name: 'Lina' }), [
    { id: SLOT.id, remaining: 0, remainingText: '', ready: true },
    { ready: false },
    { ready: true },
    { ready: true },
  ]);
  assertHas(await slotsAfter({ slots: [null, { id: 'w' }] }), [{ id: 'w', ready: true }]);
  assertHas(await slotsAfter({ t: 50, slots: [{ id: 'w', duration: 6 }] }), [{ remaining: 6, ready: false }]);
  assert.deepEqual(await slotsAfter({ slots: false }), []);
});

test('an event changes no value, and creates no actor', async (t) => {
  const send = await startGame(t);
  const { actors } = await send({ actor: 'ilse', attributes: { Health: 50, MaxHealth: 100 } }, match({ clock: 60 }));
  const source = await send(
    { ...EVENT, t: 2 },
    event('death', { actor: 'ilse', by: 7 }),
    event('kill', { actor: 'stranger', by: 'ilse' }),
    event('door opened', { text: 'The north gate' }),
  );
  assert.deepEqual(source.actors, actors);
  assertHas(source.events, [
    { number: 1, time: 2, clock: 62, kind: 'damage', actor: 'ilse', by: 'spider', ability: 'Bite', amount: 6, text: null },
    { number: 2, kind: 'death', by: '7' },
    { number: 3, kind: 'kill', actor: 'stranger', by: 'ilse' },
    { number: 4, kind: 'door opened', actor: null, text: 'The north gate' },
  ]);
});

test('a game with one character need not name it in a hit or a death', async (t) => {
  const send = await startGame(t);
  const kinds = ['damage', 'heal', 'death', 'kill', 'objective'];
  const { events } = await send({ name: 'Ann' }, ...kinds.map((it) => event(it)), { dead: true }, event('heal', { actor: false }));
  assert.deepEqual(events.map(({ actor }) => actor), ['player', 'player', 'player', null, null, null]);
});

test('an actor that turns dead has died once, with or without an event', async (t) => {
  const send = await startGame(t);
  const dies = (actor) => ({ actor, dead: true });
  const { events } = await send(
    { type: 'roster', actors: ['corpse'] },
    ...['silent', 'before', 'after'].map((actor) => ({ actor, dead: false })),
    ...[dies('silent'), dies('silent')],
    ...[event('kill', { actor: 'before', by: 'x' }), dies('before')],
    ...[dies('after'), event('death', { t: 1, actor: 'after', by: 'y' })],
    ...[{ ...dies('corpse'), name: 'Found dead' }, dies('newcomer')],
    ...[{ t: 9, actor: 'before', dead: false }, dies('before')],
  );
  assert.deepEqual(events.map(({ actor, by }) => `${actor} ${by}`), ['silent null', 'before x', 'after y', 'before null']);
});

test('the recent past keeps its latest events, and thins its series', async (t) => {
  const send = await startGame(t);
  const attributes = (value) => Object.fromEntries(times(40, (n) => [`a${n}`, value]));
  const { events, series } = await send(
    ...times(130, (amount) => event('objective', { amount })),
    ...times(300, (amount) => event('damage', { amount })),
    ...times(600, (n) => match({ t: n, teams: [{ id: 'a', attributes: attributes(n) }, { id: 'b', score: n }] })),
  );
  assert.deepEqual(events.map(({ amount }) => amount), [...times(128, (n) => 2 + n), ...times(128, (n) => 172 + n)]);
  assert.equal(series.length, 32);
  assertHas(series[0], { team: 'b', attribute: null });
  const points = [0, ...times(150, (n) => 4 * n + 3)];
  for (const one of series) assertHas(one, { times: points, values: points });
});

test('all of it is the same behind the relay, in a recording and in a cut', async (t) => {
  const box = new Sandbox(t);
  const link = await box.serve('--record', 'run.hud.jsonl');
  const early = await serve(t, '--connect', link.url('/relay'));
  const send = await gameOn(link);
  await until('the mirror', () => early.source());
  await send(
    { actor: 'ilse', team: 'radiant', npc: true, portrait: 'a:b', slots: [SLOT], attributes: { State: 'idle', Pips: [4, 'x'] } },
    ...[MATCH, { ...EVENT, t: 3 }, event('heal', { actor: false }), { t: 4, actor: 'ilse', dead: true }],
    match({ teams: [{ id: 'radiant', score: 39, attributes: { Coach: 'Bo' } }] }),
  );
  const late = await serve(t, '--connect', link.url('/relay'));
  await until('the late mirror', () => late.source());
  // These depend on what a snapshot holds beyond the view.
  await send({ t: 5, actor: 'ilse', attributes: { Pips: [1] } }, event('kill', { actor: 'ilse', by: 'spider' }));
  const live = timeless(await link.state());
  assertHas(live[0].events, [{ kind: 'damage' }, { kind: 'heal' }, { kind: 'kill' }]);
  for (const mirror of [early, late]) {
    await until('the last event', async () => (await mirror.source()).events.at(-1)?.kind === 'kill');
    assert.deepEqual(timeless(await mirror.state()), live);
  }

  await link.child.stop();
  const { at } = box.readLines('run.hud.jsonl').at(-1);
  box.write('longer.jsonl', [...box.readLines('run.hud.jsonl'), { at: at + 2, source: 'game' }]);
  await box.output(['export', 'longer.jsonl', '--from', String(at + 1), '--format', 'recording', '-o', 'cut.jsonl']);
  assert.deepEqual(box.readLines('cut.jsonl').filter(({ type }) => type === 'event'), []);
  for (const file of ['run.hud.jsonl', 'cut.jsonl']) assert.deepEqual(timeless(await box.dump(file)), live);
});

test('CSV has the events, and a script hears them', async (t) => {
  const box = new Sandbox(t);
  const file = box.write('a.jsonl', [{ t: 100, actor: 'ilse', name: 'Ilse' }, { ...EVENT, t: 102 }]);
  assert.match(await box.output(['export', file, '-o', '-']), /^2,102,game,ilse,event,damage,,6\r$/m);
  const script = box.write('a.lua', 'hud.event():on("GameEvent", function() print(hud.now(), hud.gameTime()) end)');
  const { log } = JSON.parse(await box.output(['check', file, '--script', script, '--format', 'json']));
  assert.equal(log.length, 1);
  assert.match(log[0], /\b2(\.0)?\s+102(\.0)?$/);
});
