import assert from 'node:assert/strict';
import test from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { Footprint, SANITIZED } from './support/footprint.js';
import { times } from './support/messages.js';
import { serve } from './support/sandbox.js';
import { until } from './support/until.js';
import { openWindow } from './support/window.js';

const FILE = 'run.hud.jsonl';
const MOST_EVENTS = 2 * 128;
const MOST_POINTS = 256;
const HALF = 400;

/** The clock moves only with `t`, so nothing here depends on the machine's speed. */
const OPENING = [
  { t: 0, rate: 0, actor: 'ilse', name: 'Ilse' },
  { type: 'match', phase: 'live', clock: -30 },
];

/** One second of a fight, in which Ilse now and then dies with no event. */
const second = (t, text = `Gate ${t}`) => [
  {
    type: 'match',
    t,
    teams: [
      { id: 'red', score: Math.floor(t / 50), attributes: { Gold: 7 * t } },
      { id: 'blue', score: 0, attributes: { Gold: -t } },
    ],
  },
  { type: 'event', kind: 'damage', actor: 'ilse', by: 'spider', ability: 'Bite', amount: t },
  { type: 'event', kind: 'objective', text },
  { actor: 'ilse', dead: t % 40 === 0 },
];

const seconds = (from, count, text) => times(count, (n) => second(from + n, text?.(n))).flat();

/** Each half has more events and points than are kept. */
const FIRST_HALF = [...OPENING, ...seconds(1, HALF)];
const SECOND_HALF = seconds(HALF + 1, HALF);

const pastIn = ({ sources: [game] }) => ({ events: game?.events, series: game?.series });

/** The past of a live game, which must be full and reach up to that second. */
async function fullPast(link, t) {
  const past = pastIn(await link.state());
  assert.equal(past.events.length, MOST_EVENTS);
  assert.ok(past.events.some(({ kind }) => kind === 'death'));
  const hit = past.events.findLast(({ kind }) => kind === 'damage');
  assert.deepEqual([hit.amount, hit.time, hit.clock], [t, t, t - 30]);

  const gold = past.series.find(({ team, attribute }) => team === 'red' && attribute === 'Gold');
  assert.ok(gold.times.length > MOST_POINTS / 2 && gold.times.length <= MOST_POINTS);
  assert.deepEqual([gold.times[0], gold.times.at(-1)], [1, t]);
  assert.deepEqual(
    gold.values,
    gold.times.map((time) => 7 * time),
  );
  return past;
}

/** Waits until the latest event has arrived, and then compares all the rest. */
async function assertReaches(expected, view) {
  const latest = (past) => past.events?.at(-1);
  const past = await until('the latest event', async () => {
    const found = pastIn((await view()) ?? { sources: [] });
    return isDeepStrictEqual(latest(found), latest(expected)) && found;
  });
  assert.deepEqual(past, expected);
}

/** Records both halves with a mark between them, and gives the live past after each. */
async function recordMatch(t) {
  const link = await serve(t, '--record', FILE);
  await link.push([...FIRST_HALF, { type: 'mark', text: 'half-time' }]);
  const atHalfTime = await fullPast(link, HALF);
  await link.push(SECOND_HALF);
  const atEnd = await fullPast(link, 2 * HALF);
  await link.child.stop();
  return { box: link.box, atHalfTime, atEnd };
}

test('a fresh watcher has the past of one that saw it all', async (t) => {
  const link = await serve(t);
  const early = await link.connect('/watch');
  await link.push(FIRST_HALF);
  await link.push(SECOND_HALF);
  const live = await fullPast(link, 2 * HALF);
  await assertReaches(live, () => early.received.at(-1));

  const fresh = await link.connect('/watch');
  assert.deepEqual(pastIn(await until('a first view', () => fresh.received[0])), live);
});

test('the past is the same behind the relay, whenever a follower joins', async (t) => {
  const leader = await serve(t);
  const follow = async () => {
    const follower = await serve(t, '--connect', leader.url('/relay'));
    await until('a snapshot', () => follower.source());
    return follower;
  };
  await leader.push(OPENING);
  const early = await follow();
  await leader.push(FIRST_HALF);
  const late = await follow();
  assert.deepEqual(pastIn(await late.state()), await fullPast(leader, HALF));

  // The late one has to go on forgetting and thinning from where its snapshot left off.
  await leader.push(SECOND_HALF);
  const live = await fullPast(leader, 2 * HALF);
  for (const follower of [early, late]) await assertReaches(live, () => follower.state());
});

test('a recording, and a cut of it, have the past that was live at each moment', async (t) => {
  const { box, atHalfTime, atEnd } = await recordMatch(t);
  const halfTime = String(box.readLines(FILE).find(({ type }) => type === 'mark').at);
  assert.deepEqual(pastIn(await box.dump(FILE, '--at', halfTime)), atHalfTime);
  assert.deepEqual(pastIn(await box.dump(FILE)), atEnd);

  await box.output(['export', FILE, '--from', halfTime, '-o', 'cut.hud.jsonl']);
  assert.deepEqual(pastIn(await box.dump('cut.hud.jsonl', '--at', '0')), atHalfTime);
  assert.deepEqual(pastIn(await box.dump('cut.hud.jsonl')), atEnd);
});

test('a seek in the window, on or back, gives the past that was live', async (t) => {
  const { box, atHalfTime, atEnd } = await recordMatch(t);
  const link = await openWindow(box, FILE);
  const press = async (key) => {
    const search = ['search', '--sync', '--onlyvisible', '--name', 'Hudscope$'];
    const run = await box.spawn('xdotool', [...search, 'windowfocus', '--sync', 'key', key]).ended();
    assert.equal(run.status, 0, run.stderr);
  };
  // The end is further on each time, until the whole file is indexed.
  await assertReaches(atEnd, () => press('End').then(() => link.state()));
  await press('ctrl+Left');
  await assertReaches(atHalfTime, () => link.state());
  await press('End');
  await assertReaches(atEnd, () => link.state());
});

test('the past stays the same size however long a match goes on', async (t) => {
  const [ROUNDS, SECONDS] = [SANITIZED ? 10 : 40, 500];
  const link = await serve(t, '--history-minutes', '0');
  const footprint = new Footprint(link);
  await link.push(OPENING);

  const sizes = [];
  for (let round = 0; round < ROUNDS; round++) {
    const longText = (n) => `${round} ${n}`.padEnd(400, '.');
    await link.push(seconds(1 + round * SECONDS, SECONDS, longText));
    const { events, series } = pastIn(await link.state());
    assert.ok(events.length <= MOST_EVENTS && series.length === 4);
    assert.ok(series.every(({ values }) => values.length <= MOST_POINTS));
    assert.equal(events.findLast(({ kind }) => kind === 'damage').time, (round + 1) * SECONDS);

    // A snapshot holds all that is kept, whether or not the view shows it.
    const relay = await link.connect('/relay');
    const snapshot = await until('a snapshot', () => relay.received[0]);
    await relay.close();
    sizes.push({ bytes: JSON.stringify(snapshot).length, own: footprint.mebibytes('RssAnon') });
  }

  const [early, last] = [sizes[4], sizes.at(-1)];
  t.diagnostic(`memory: from ${early.own.toFixed(1)} to ${last.own.toFixed(1)} MiB`);
  assert.ok(Math.max(...sizes.map(({ bytes }) => bytes)) < 1.1 * early.bytes);
  // The texts alone would take 14 MiB more if they were all kept.
  assert.ok(SANITIZED || last.own - early.own < 5);
});
