import assert from 'node:assert/strict';
import test from 'node:test';
import { MIB, PAUSED_GAME, timeless, times } from './support/messages.js';
import { forwarder, listeningPeer } from './support/peers.js';
import { Sandbox, serve } from './support/sandbox.js';
import { until } from './support/until.js';
import { assertHas } from './support/view.js';

const follow = (t, port) => serve(t, '--connect', `ws://127.0.0.1:${port}/relay`);

/** Messages keep their order, so once a new source has come through, all before it have. */
async function assertFollows(follower, leader, source) {
  await leader.push({ source, t: 1, rate: 0 });
  await until(`${source} to be relayed`, () => follower.source(source));
  assert.deepEqual(timeless(await follower.state()), timeless(await leader.state()));
}

test('/relay gives a snapshot of each source, then each accepted message', async (t) => {
  const link = await serve(t);
  await link.push([{ source: 'a' }, { source: 'b' }]);
  const relay = await link.connect('/relay');
  await link.post([{ source: 'b', name: 'One' }, { t: 'soon' }, { type: 'mark', text: 'end' }]);
  assertHas(await relay.takeThrough((message) => message.type === 'mark'), [
    { type: 'snapshot', source: 'a' },
    { type: 'snapshot', source: 'b' },
    { source: 'b', name: 'One' },
    { source: 'b', text: 'end' },
  ]);
});

test('nothing can be pushed through /relay', async (t) => {
  const link = await serve(t);
  const relay = await link.connect('/relay');
  relay.send({ name: 'Intruder' });
  await relay.close();
  assert.deepEqual(await link.sourceIds(), []);
});

test('a follower that starts second has the same view, staleness included', async (t) => {
  const leader = await serve(t);
  const game = await leader.connect();
  await game.exchange(PAUSED_GAME);
  const follower = await follow(t, leader.port);
  await assertFollows(follower, leader, 'joined');

  await game.close();
  await until('staleness', async () => (await leader.source()).stale);
  await assertFollows(follower, leader, 'closed');

  await leader.push({ type: 'reset', source: 'game' });
  await assertFollows(follower, leader, 'forgotten');
});

test('a follower may start first, and outlasts a restart', async (t) => {
  const door = await forwarder(new Sandbox(t));
  const follower = await follow(t, door.port);
  await until('a redial', () => door.turnedAway >= 2);

  const leader = await serve(t);
  await leader.push(PAUSED_GAME);
  door.target = leader.port;
  await assertFollows(follower, leader, 'probe');

  door.target = undefined;
  await leader.child.stop('SIGKILL');
  await until('staleness', async () => (await follower.source()).stale);

  const restarted = await serve(t);
  await restarted.push({ name: 'Second life' });
  door.target = restarted.port;
  await until('the reconnection', async () => !(await follower.source()).stale);
  assertHas((await follower.source()).actors, [{ name: 'Second life' }]);
});

test('a state too big for one frame still reaches a follower', async (t) => {
  const leader = await serve(t);
  const meters = times(250, (id) => ({ id, name: 'x'.repeat(4000) }));
  for (let actor = 0; actor < 5; actor++) await leader.push({ t: 1, rate: 0, actor, meters });
  await assertFollows(await follow(t, leader.port), leader, 'probe');
});

test('a message at the limit of size does not cost a follower its connection', async (t) => {
  const leader = await serve(t);
  const follower = await follow(t, leader.port);
  await assertFollows(follower, leader, 'before');
  await leader.push(`{"t":1,"rate":0,"name":"Aria"${'}'.padStart(4 * MIB - 29)}`);
  await assertFollows(follower, leader, 'after');
  assert.equal(follower.child.stderr, '');
});

test('--connect dials a game that listens, answers it, and redials', async (t) => {
  const box = new Sandbox(t);
  const game = await listeningPeer(box);
  const link = await box.serve('--connect', game.url);
  for (const n of [0, 1]) {
    const socket = await until('a call', () => game.sockets[n]);
    const replies = await socket.exchange({ attributes: { N: n } }, { rate: -1 });
    assertHas(replies, [{ type: 'error', path: 'rate' }]);
    assert.deepEqual(await link.attributes(), { N: n });
    await socket.close();
  }
});
