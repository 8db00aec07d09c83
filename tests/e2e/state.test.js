import assert from 'node:assert/strict';
import test from 'node:test';
import { HELLO, UPDATE } from './support/messages.js';
import { serve } from './support/sandbox.js';
import { until } from './support/until.js';
import { assertHas } from './support/view.js';

const burning = (fields) => [HELLO, { effects: [{ tags: ['Status.Burning'], ...fields }] }];
const remainingIn = (source) => source.actors[0].effects[0].remaining;
const clockPasses = (link, time) =>
  until('the clock', async () => (await link.source()).time > time);

test("the contract's examples give the contract's view", async (t) => {
  const link = await serve(t);
  await link.push([HELLO, UPDATE, { t: 123, rate: 0 }]);
  const view = await link.state();
  const segments = [
    { value: 0.9, color: '#7a1f1fff' },
    { value: 0.6, color: '#dc2828ff' },
  ];
  const aria = {
    id: 'aria',
    name: 'Aria',
    meters: [{ id: 'm1', index: 1, res: 'gfx/hud/meter/hp', segments }],
    attributes: { Mana: 35, MaxMana: 80 },
    bars: [{ id: 'mana', name: 'Mana', value: 35, max: 80, fraction: 0.4375 }],
    effects: [
      {
        ...{ tag: 'Status.Burning', name: 'Burning', kind: 'debuff', stacks: 2, stacksText: '2' },
        ...{ remaining: 40, remainingText: '40 s' },
      },
    ],
    pet: {
      ...{ name: 'Moss', percent: 0.85, maxHealth: 200, maxBonus: null, percentBonus: null },
      ...{ status: 2, overTime: 2, pulseCount: 0, lastPulse: 0, symbol: 0, symbol2: 0, skin: 0 },
      debug: '85.00% of 200, sym: 0x00000000, stat: 2',
    },
  };
  assertHas(view.sources, [
    { id: 'game', name: 'My Game', time: 123, stale: false, focus: 'aria', actors: [aria] },
  ]);
  assert.equal(view.sources[0].actors[0].effects[0].remainingFraction.toFixed(3), '0.889');
  assert.ok(view.at > 0);
});

test('what is unknown is null, and a text that is not shown is empty', async (t) => {
  const link = await serve(t);
  await link.push([...burning({}), { meters: [{ value: 1.2 }], attributes: { mana: 5 } }]);
  assertHas((await link.source()).actors, [
    {
      id: 'player',
      meters: [{ res: null, segments: [{ value: 1, color: null }] }],
      bars: [{ value: 5, max: null, fraction: null }],
      effects: [{ remaining: null, remainingText: '', stacksText: '' }],
      pet: null,
    },
  ]);
});

test('sources keep their own clocks and actors, and reset forgets only one', async (t) => {
  const link = await serve(t);
  await link.push([
    { source: 'b', t: 50, rate: 0, actor: 'x' },
    { source: 'a', t: 7, rate: 0, actor: 'y' },
  ]);
  const a = { id: 'a', time: 7, actors: [{ id: 'y' }] };
  assertHas(await link.state(), { sources: [{ id: 'b', time: 50, actors: [{ id: 'x' }] }, a] });
  await link.push({ type: 'reset', source: 'b' });
  assertHas(await link.state(), { sources: [a] });
});

test('a countdown needs no messages, and stays at 0', async (t) => {
  const link = await serve(t);
  await link.push([{ rate: 100 }, ...burning({ duration: 10 })]);
  await clockPasses(link, 10);
  assert.equal(remainingIn(await link.source()), 0);
});

test('closing the last WebSocket makes a source stale and holds its countdowns', async (t) => {
  const link = await serve(t);
  const [first, last] = [await link.connect(), await link.connect()];
  await first.exchange(burning({ duration: 1000 }));
  await last.exchange();
  await first.close();
  await clockPasses(link, (await link.source()).time + 0.05);
  assert.equal((await link.source()).stale, false);

  await last.close();
  await until('staleness', async () => (await link.source()).stale);
  const held = await link.source();
  await clockPasses(link, held.time + 0.05);
  assert.equal(remainingIn(await link.source()), remainingIn(held));

  await link.push({ type: 'ping' });
  const revived = await link.source();
  assert.equal(revived.stale, false);
  assert.ok(remainingIn(revived) < remainingIn(held));
});

test('three missed heartbeats make a source stale, until its next message', async (t) => {
  const link = await serve(t);
  await link.push({ type: 'hello', heartbeat: 0.1 });
  const stale = await until('staleness', async () => {
    const source = await link.source();
    return source.stale && source;
  });
  assert.ok(stale.age >= 0.3, `stale after ${stale.age} s`);
  await link.push({ type: 'hello', heartbeat: 1000 });
  assert.equal((await link.source()).stale, false);
});

test('a POST is no connection, so its end makes nothing stale', async (t) => {
  const link = await serve(t);
  await link.post({ name: 'Aria' }, '/push', { headers: { Connection: 'close' } });
  await clockPasses(link, 0.1);
  assert.equal((await link.source()).stale, false);
});
