import assert from 'node:assert/strict';
import { once } from 'node:events';
import net from 'node:net';
import test from 'node:test';
import { MIB, times } from './support/messages.js';
import { serve } from './support/sandbox.js';
import { until } from './support/until.js';
import { assertHas } from './support/view.js';

const padded = (bytes) => JSON.stringify({ attributes: { Bytes: bytes } }).padStart(bytes);

test('a frame of 4 MiB is taken, and a byte more closes with 1009', async (t) => {
  const link = await serve(t);
  const [whole, fragmented] = [await link.connect(), await link.connect()];
  assert.deepEqual(await whole.exchange(padded(4 * MIB)), []);
  whole.send(padded(4 * MIB + 1));
  assert.equal(await whole.closed(), 1009);
  fragmented.ws.send(' '.repeat(3 * MIB), { fin: false });
  fragmented.send(padded(2 * MIB));
  assert.equal(await fragmented.closed(), 1009);
  assert.deepEqual(await link.attributes(), { Bytes: 4 * MIB });
});

test('a body of 4 MiB is taken, and a byte more gets 413', async (t) => {
  const link = await serve(t);
  await link.push(padded(4 * MIB));
  for (const path of ['/push', '/gsi']) {
    for (const headers of [{}, { 'Transfer-Encoding': 'chunked' }]) {
      assert.equal((await link.post(padded(4 * MIB + 1), path, { headers })).status, 413);
    }
  }
  assert.deepEqual(await link.attributes(), { Bytes: 4 * MIB });
});

test('a page that is let in can read the 413, and another cannot', async (t) => {
  const link = await serve(t);
  for (const [origin, allowed] of [['http://localhost:3000', true], ['https://example.org', false]]) {
    const reply = await link.post(padded(4 * MIB + 1), '/push', { headers: { Origin: origin } });
    assert.equal(reply.status, 413);
    assert.equal(reply.headers['access-control-allow-origin'], allowed ? origin : undefined);
  }
});

test('the 129th connection is turned away until one closes', async (t) => {
  const link = await serve(t);
  const sockets = [];
  while (sockets.length < 128) sockets.push(await link.connect());
  await assert.rejects(link.connect(), /503/);
  assert.deepEqual(await sockets[0].exchange({}), []);
  await sockets.pop().close();
  const late = await until('room', () => link.connect().catch(() => false));
  assert.deepEqual(await late.exchange({}), []);
});

test('idle connections cannot lock a game out', async (t) => {
  const link = await serve(t);
  const idle = times(140, () => net.connect(link.port, '127.0.0.1').on('error', () => {}));
  link.box.atEnd(() => idle.forEach((socket) => socket.destroy()));
  await Promise.all(idle.map((socket) => once(socket, 'connect')));
  assert.deepEqual(await (await link.connect()).exchange({}), []);
});

test('the source silent longest with no connection makes room for a 65th', async (t) => {
  const link = await serve(t);
  await (await link.connect()).exchange({ source: 'connected' });
  const posted = times(63, (n) => `s${n}`);
  for (const source of [...posted, 's0', 'new']) await link.push({ source });
  assert.deepEqual(await link.sourceIds(), ['connected', 's0', ...posted.slice(2), 'new']);
});

test('a 65th source is refused while all the others are connected', async (t) => {
  const link = await serve(t);
  await (await link.connect()).exchange(times(64, (n) => ({ source: `s${n}` })));
  const reply = await link.post({ source: 'new' });
  assertHas(reply, { status: 400, json: { errors: [{ path: 'source' }] } });
  assert.equal((await link.sourceIds()).length, 64);
});

test('totals that build up over messages are limited too', async (t) => {
  const link = await serve(t);
  const attributes = Object.fromEntries(times(4096, (n) => [`a${n}`, n]));
  await link.push([
    { type: 'roster', actors: times(2048, String) },
    { actor: 0, attributes },
    { type: 'hello', effectUi: times(20000, (n) => ({ tag: `t${n}` })) },
  ]);
  const { json } = await link.post([
    { actor: 'one more' },
    { actor: 0, attributes: { oneMore: 1 } },
    { type: 'hello', effectUi: [{ tag: 'oneMore' }] },
    { actor: 0, attributes: { a0: false, oneMore: 1 } },
    { type: 'hello', effectUi: [{ tag: 't0' }] },
  ]);
  const errors = [{ path: 'actor' }, { path: 'attributes' }, { path: 'effectUi' }];
  assertHas(json, { accepted: 2, errors });
});
