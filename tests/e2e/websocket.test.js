import assert from 'node:assert/strict';
import test from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { jsonLines, times } from './support/messages.js';
import { serve } from './support/sandbox.js';
import { until } from './support/until.js';
import { assertHas } from './support/view.js';

/** Sends a message as two fragments, cut after the first byte of a character. */
function sendInTwo(socket, message, { binary, cutIn = 'ü' }) {
  const bytes = Buffer.from(JSON.stringify(message));
  const cut = bytes.indexOf(cutIn) + 1;
  socket.ws.send(bytes.subarray(0, cut), { binary, fin: false });
  socket.ws.send(bytes.subarray(cut), { binary });
}

test('text, binary and fragmented frames are taken on /push and on /', async (t) => {
  const link = await serve(t);
  for (const [n, path] of ['/push', '/'].entries()) {
    const socket = await link.connect(path);
    sendInTwo(socket, { attributes: { Süß: n } }, { binary: true });
    sendInTwo(socket, { attributes: { Cut: n } }, { binary: false, cutIn: 'u' });
    const binary = Buffer.from(JSON.stringify({ attributes: { Binär: n } }));
    assert.deepEqual(await socket.exchange({ attributes: { Text: n } }, binary), []);
    assert.deepEqual(await link.attributes(), { Süß: n, Cut: n, Text: n, Binär: n });
  }
});

test('text fragmented inside a character arrives whole, also among other frames', async (t) => {
  const link = await serve(t);
  const socket = await link.connect();
  // Frames whose length bytes look like the start of a fragmented text must stay as they are.
  const long = () => socket.send(JSON.stringify({ name: 'A' }).padEnd(0x010101));
  let n = 0;
  for (const lead of [() => {}, () => socket.ws.ping('x'), () => socket.send({ name: 'B' }), long]) {
    for (const wait of [0, 0, 50]) {
      lead();
      if (wait) await sleep(wait);
      sendInTwo(socket, { attributes: { Süß: ++n } }, { binary: false });
      assert.deepEqual(await socket.exchange(), []);
      assert.deepEqual(await link.attributes(), { Süß: n });
    }
  }
});

test('a requested subprotocol is echoed, as browsers demand', async (t) => {
  const link = await serve(t);
  for (const protocols of [['binary'], ['ws', 'wss']]) {
    const socket = await link.connect('/push', { protocols });
    assert.equal(socket.ws.protocol, protocols[0]);
    assert.deepEqual(await socket.exchange({}), []);
  }
});

test('a refused message is named, changes nothing and spares its neighbours', async (t) => {
  const link = await serve(t);
  const socket = await link.connect();
  const effects = [{ tags: ['A'] }, { tags: ['B'] }, { tags: ['C'], stacks: 'two' }];
  const replies = await socket.exchange([
    { attributes: { Before: 1 } },
    { attributes: { Refused: 1 }, effects },
    { attributes: { After: 1 } },
  ]);
  const message = 'expected a whole number, got "two"';
  assert.deepEqual(replies, [{ type: 'error', index: 1, path: 'effects[2].stacks', message }]);
  assert.deepEqual(await link.attributes(), { Before: 1, After: 1 });
});

test('a frame that is no message gets an error, and the connection stays open', async (t) => {
  const socket = await (await serve(t)).connect();
  for (const frame of ['{"meters":', 'hello', '42', '{"t":NaN}', Buffer.from([0xff, 0xfe, 1])]) {
    assertHas(await socket.exchange(frame), [{ type: 'error', index: 0 }], String(frame));
  }
  const [newer] = await socket.exchange({ type: 'hello', protocol: 2 });
  assert.match(newer.message, /protocol 2/);
});

test('a pong comes once all before it is applied', async (t) => {
  const link = await serve(t);
  const socket = await link.connect();
  await socket.exchange(...times(2000, (n) => ({ attributes: { N: n } })));
  assert.deepEqual(await link.attributes(), { N: 1999 });
});

test('what is sent just before closing is not lost', async (t) => {
  const link = await serve(t);
  const socket = await link.connect();
  for (let n = 0; n < 500; n++) socket.send({ attributes: { N: n }, padding: 'x'.repeat(2000) });
  await socket.close();
  await until('staleness', async () => (await link.source())?.stale);
  assert.deepEqual(await link.attributes(), { N: 499 });
});

test('a connection remembers the last source named, by a refused message too', async (t) => {
  const link = await serve(t);
  const [first, second] = [await link.connect(), await link.connect()];
  await first.exchange({ source: 'a' }, jsonLines([{ attributes: { N: 1 } }]));
  await second.exchange({ attributes: { N: 2 } });
  await first.exchange({ source: 'b', t: 'soon' }, { attributes: { N: 3 } });
  const { sources } = await link.state();
  const seen = sources.map((source) => [source.id, source.actors[0].attributes.N]);
  assert.deepEqual(seen, [
    ['a', 1],
    ['game', 2],
    ['b', 3],
  ]);
});
