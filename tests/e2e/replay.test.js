import assert from 'node:assert/strict';
import test from 'node:test';
import { PAUSED_GAME, times } from './support/messages.js';
import { deafPort, listeningPeer } from './support/peers.js';
import { Sandbox, serve } from './support/sandbox.js';
import { until } from './support/until.js';

test('every message arrives in order, with its source and without its `at`', async (t) => {
  const box = new Sandbox(t);
  const peer = await listeningPeer(box);
  const lines = times(3000, (seq) => ({ at: seq / 10000, seq }));
  const file = box.write('a.jsonl', [{ type: 'recording', format: 1 }, ...lines]);
  await box.output(['replay', file, '--to', peer.url]);
  assert.deepEqual(
    peer.sockets[0].received,
    times(3000, (seq) => ({ seq, source: 'game' })),
  );
});

test('--speed shortens the waits, but does not skip them', async (t) => {
  const box = new Sandbox(t);
  const peer = await listeningPeer(box);
  const file = box.write('a.jsonl', [
    { at: 0, seq: 1 },
    { at: 1000, seq: 2 },
  ]);
  const began = performance.now();
  await box.output(['replay', file, '--to', peer.url, '--speed', '1000']);
  assert.ok(performance.now() - began >= 1000);
  assert.deepEqual(
    peer.sockets[0].received.map((message) => message.seq),
    [1, 2],
  );
});

test('a Hudscope that is replayed to ends with the actors of the file', async (t) => {
  const link = await serve(t, '--require-token');
  const { box } = link;
  const file = box.write('a.jsonl', PAUSED_GAME);
  await box.output(['replay', file, '--to', link.url(`/push?token=${await box.token('push')}`)]);
  const { json } = await link.request('GET', `/state?token=${await box.token('watch')}`);
  assert.deepEqual(json.sources[0].actors, (await box.dump(file)).sources[0].actors);

  const { status, stderr } = await box.run(['replay', file, '--to', link.url('/push')]);
  assert.equal(status, 2);
  assert.match(stderr, /403/);
});

test('an unreachable address is named, without its token', async (t) => {
  const box = new Sandbox(t);
  const url = `ws://127.0.0.1:${await deafPort(box)}/push`;
  const file = box.write('a.jsonl', PAUSED_GAME);
  const { status, stderr } = await box.run(['replay', file, '--to', `${url}?token=secret`]);
  assert.equal(status, 2);
  assert.ok(stderr.includes(`cannot connect to ${url}`) && !stderr.includes('secret'), stderr);
});

test('a receiver that leaves before the end is a failure', async (t) => {
  const box = new Sandbox(t);
  const peer = await listeningPeer(box);
  const file = box.write('a.jsonl', [
    { at: 0, seq: 1 },
    { at: 1000, seq: 2 },
  ]);
  const run = box.run(['replay', file, '--to', peer.url]);
  await until('the first message', () => peer.sockets[0]?.received.length);
  await peer.sockets[0].close();
  const { status, stderr } = await run;
  assert.equal(status, 2);
  assert.match(stderr, /before the end: .*closed/);
});
