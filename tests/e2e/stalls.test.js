import assert from 'node:assert/strict';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import test from 'node:test';
import { Clock } from './support/clock.js';
import { Footprint, SANITIZED, serveCapped, spawnCapped } from './support/footprint.js';
import { MIB, times } from './support/messages.js';
import { listeningPeer } from './support/peers.js';
import { Sandbox } from './support/sandbox.js';
import { until } from './support/until.js';
import { CLOSE, TEXT, deafSocket, frame, handshake, head, stall, statusOn } from './support/wire.js';

const HALF_A_HEAD = handshake('/push').slice(0, 60);
const HALF_A_BODY = `${head('POST /push HTTP/1.1', 'Content-Length: 100')}{"name":`;
const LAST_REQUEST = head('GET /state HTTP/1.1', 'Connection: close');

/** A Hudscope whose time stands still, but for `pass`. */
async function serveFrozen(box, ...args) {
  const clock = new Clock(box);
  const link = await serveCapped(box, ...args);
  const bell = await link.connect('/relay');
  // A turn of its event loop reads sockets before it looks at timers, so it takes several.
  const settle = async () => {
    for (let turn = 0; turn < 4; turn++) {
      bell.ws.ping();
      await once(bell.ws, 'pong');
    }
  };
  const pass = async (seconds) => {
    await settle();
    clock.advance(seconds);
    await settle();
  };
  return { link, pass };
}

/** Makes the view 11 MiB, far more than the system takes off Hudscope's hands. */
async function bloat(link) {
  const attributes = Object.fromEntries(times(950, (n) => [String(n).padEnd(4000, 'x'), n]));
  const game = await link.connect();
  for (const actor of [0, 1, 2]) assert.deepEqual(await game.exchange({ actor, attributes }), []);
}

test('a stalled head, body or reply, and an idle connection, are closed after 75 s', async (t) => {
  const { link, pass } = await serveFrozen(new Sandbox(t));
  await bloat(link);
  const footprint = new Footprint(link);
  for (const bytes of ['', HALF_A_HEAD, HALF_A_BODY]) await stall(link, bytes);
  for (const bytes of [head('GET /overlay HTTP/1.1'), LAST_REQUEST]) {
    assert.equal(await statusOn(await stall(link, bytes)), 200);
  }
  await pass(73);
  assert.equal(footprint.newSockets, 5);
  await pass(4);
  await footprint.holdsNewSockets(0);
});

test('a frame that stops halfway closes its socket after 5 s, and a silent one stays', async (t) => {
  const { link, pass } = await serveFrozen(new Sandbox(t));
  const silent = await link.connect();
  const footprint = new Footprint(link);
  (await deafSocket(link, '/push')).write(frame(TEXT, '{"name":"Aria"}').subarray(0, 10));
  await pass(4);
  assert.equal(footprint.newSockets, 1);
  await pass(2);
  await footprint.holdsNewSockets(0);
  await pass(3600);
  assert.deepEqual(await silent.exchange(), []);
});

test('a peer that is refused or says goodbye, and then hangs on, is let go of', async (t) => {
  const { link, pass } = await serveFrozen(new Sandbox(t));
  await bloat(link);
  const footprint = new Footprint(link);
  const foreign = head('GET /state HTTP/1.1', 'Origin: https://site.example');
  assert.equal(await statusOn(await stall(link, foreign)), 403);
  await stall(link, handshake('/push').replace('Version: 13', 'Version: 1'));
  (await deafSocket(link, '/push')).write(Buffer.from('no frame at all'));
  (await deafSocket(link, '/watch')).write(frame(CLOSE));
  await pass(1);
  assert.ok(footprint.newSockets >= 3);
  await pass(5);
  await footprint.holdsNewSockets(0);
});

test('the system probes a quiet WebSocket within 15 s, accepted or dialled', async (t) => {
  const box = new Sandbox(t);
  const peer = await listeningPeer(box);
  const link = await serveCapped(box, '--connect', peer.url);
  await until('a call', () => peer.sockets[0]);
  await link.connect();
  const own = new Footprint(link).descriptors();
  const KEEP_ALIVE = '02';
  const isProbed = (row) => {
    const columns = row.trim().split(/\s+/);
    const [timer, centiseconds] = (columns[5] ?? '').split(':');
    const isOwn = own.includes(`socket:[${columns[9]}]`);
    return isOwn && timer === KEEP_ALIVE && parseInt(centiseconds, 16) <= 1500;
  };
  const probed = () => fs.readFileSync('/proc/net/tcp', 'utf8').split('\n').filter(isProbed);
  await until('both timers', () => probed().length === 2);
});

test('a dialled peer that stops answering pings goes stale, and is dialled again', async (t) => {
  const box = new Sandbox(t);
  const peer = await listeningPeer(box);
  const { link, pass } = await serveFrozen(box, '--connect', peer.url);
  await pass(1);
  const game = await until('a call', () => peer.sockets[0]);
  for (let round = 0; round < 3; round++) {
    await game.exchange({ name: 'Aria' });
    await game.exchange(); // By now its pong has arrived.
    await pass(11);
  }
  await game.exchange();
  game.ws.pause();
  await pass(11);
  assert.equal((await link.source()).stale, false);
  await pass(11);
  assert.equal((await link.source()).stale, true);
  await pass(3);
  await until('another call', () => peer.sockets[1]);
  await until('the reason', () => link.child.stderr.includes('no answer'));
});

test('a dialled peer that has never answered a ping may stay silent', async (t) => {
  const box = new Sandbox(t);
  const peer = await listeningPeer(box, { autoPong: false });
  const { pass } = await serveFrozen(box, '--connect', peer.url);
  await pass(1);
  const game = await until('a call', () => peer.sockets[0]);
  await game.exchange();
  for (let round = 0; round < 4; round++) await pass(11);
  assert.deepEqual(await game.exchange(), []);
});

test('a dialled peer whose handshake never ends costs nothing, and is dialled again', async (t) => {
  const box = new Sandbox(t);
  const calls = [];
  const server = net.createServer((socket) => calls.push(socket.on('error', () => {})));
  box.atEnd(() => [server.close(), calls.forEach((socket) => socket.destroy())]);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `ws://127.0.0.1:${server.address().port}/`;
  const { link, pass } = await serveFrozen(box, '--connect', url);
  const footprint = new Footprint(link);
  await pass(1);
  (await until('a call', () => calls[0])).write(Buffer.alloc(64 * MIB, 'x'));
  for (let round = 0; round < 10; round++) await pass(0);
  await pass(6);
  await pass(3);
  await until('another call', () => calls[1]);
  footprint.assertPeakWithin(8);
});

test('viewers that never read are dropped once they have 128 MiB unread in all', async (t) => {
  const link = await serveCapped(new Sandbox(t));
  await bloat(link);
  const footprint = new Footprint(link);
  for (let round = 0; round < 8; round++) {
    assert.equal(await statusOn(await stall(link, LAST_REQUEST)), 200);
    for (const path of ['/watch', '/relay']) await deafSocket(link, path);
  }
  await until('some to be dropped', () => footprint.newSockets < 20);
  assert.equal((await link.source()).actors.length, 3);
  // A reply is kept whole while any of it is unsent, and the next one takes room to make.
  footprint.assertPeakWithin(320);
});

// These wait for real time to pass.
test('a full port', { concurrency: true }, async (suite) => {
  const tests = [];
  const add = (name, body) => tests.push(suite.test(name, body));

  add('of viewers that never read lets games in, and keeps those that are quiet', async (t) => {
    const link = await serveCapped(new Sandbox(t));
    const footprint = new Footprint(link);
    const quiet = await deafSocket(link, '/push');
    const reader = await link.connect('/watch');
    const paths = ['/relay', '/watch', '/watch?page=overlay'];
    for (let n = 2; n < 128; n++) await deafSocket(link, paths[n % 3]);
    for (let n = 0; n < 5; n++) assert.deepEqual(await (await link.connect()).exchange({}), []);
    quiet.write(frame(TEXT, '{"attributes":{"N":1}}'));
    await until('the quiet game', () => reader.received.at(-1).sources[0]?.actors[0]);
    assert.deepEqual(await link.attributes(), { N: 1 });
    assert.equal(footprint.newSockets, 128);
  });

  add('of games that are gone lets a post in, and keeps one that sends but never reads', async (t) => {
    const link = await serveCapped(new Sandbox(t));
    const busy = await deafSocket(link, '/push');
    const beat = setInterval(() => busy.write(frame(TEXT, '{}')), 100);
    link.box.atEnd(() => clearInterval(beat));
    for (let n = 1; n < 128; n++) await deafSocket(link, '/push');
    await link.push({ source: 'new' });
    busy.write(frame(TEXT, '{"source":"busy"}'));
    await until('the busy game', () => link.source('busy'));
  });

  add('keeps little of what a newcomer sends while it waits', async (t) => {
    const link = await serveCapped(new Sandbox(t));
    for (let n = 0; n < 128; n++) await link.connect();
    const footprint = new Footprint(link);
    assert.equal(await statusOn(await stall(link, Buffer.alloc(64 * MIB))), 503);
    footprint.assertPeakWithin(8);
  });

  add('of stalled and refused requests lets a game in, and holds no more than 128', async (t) => {
    const link = await serveCapped(new Sandbox(t));
    const footprint = new Footprint(link);
    const kinds = [HALF_A_HEAD, HALF_A_BODY, 'not HTTP\r\n\r\n'];
    for (let n = 0; n < 450; n++) await stall(link, kinds[n % 3]);
    assert.deepEqual(await (await link.connect()).exchange({}), []);
    assert.ok(footprint.newSockets <= 128, `it holds ${footprint.newSockets}`);
  });

  add('that has used up its descriptors accepts again once there are some', async (t) => {
    if (SANITIZED) return t.skip('the sanitizer opens a pipe to check a pointer, and fails without');
    const box = new Sandbox(t);
    const limits = ['--nofile=64'];
    const link = await box.linkTo(spawnCapped(box, ['serve', '--port', '0'], { limits }));
    const [game, footprint] = [await link.connect(), new Footprint(link)];
    const crowd = await Promise.all(times(80, () => stall(link)));
    await until('the limit', () => footprint.descriptors().length >= 64);
    await game.exchange();
    for (const socket of crowd) socket.destroy();
    await link.push({});
  });

  await Promise.all(tests);
});

test('a thousand reconnects of every kind leave nothing behind', async (t) => {
  const box = new Sandbox(t);
  const link = await serveCapped(box, '--record', 'run.hud.jsonl');
  await link.push({ attributes: { N: 0 } });
  const paths = ['/push', '/relay', '/watch', '/watch?page=overlay', '/watch?page=monitor'];
  const endings = [
    (socket) => socket.resetAndDestroy(),
    (socket) => socket.resume().end(),
    (socket) => socket.resume().end(frame(CLOSE)),
    (socket) => socket.resume().end('no frame at all'),
  ];
  const visit = async (n) => {
    const socket = await deafSocket(link, paths[n % paths.length]);
    socket.write(frame(TEXT, JSON.stringify({ attributes: { N: n } })));
    endings[n % endings.length](socket);
    (await stall(link, [HALF_A_HEAD, HALF_A_BODY, LAST_REQUEST][n % 3])).destroy();
  };
  const footprint = new Footprint(link);
  const visits = async (count) => {
    for (let n = 0; n < count; n++) await visit(n);
    await footprint.holdsNewSockets(0);
  };
  await visits(100);
  const warm = new Footprint(link);
  await visits(SANITIZED ? 200 : 1000);
  const growth = warm.mebibytes('VmRSS') - warm.memoryAtFirst;
  assert.ok(SANITIZED || growth < 2, `its memory grew by ${growth} MiB`);
  assert.deepEqual(await (await link.connect()).exchange({}), []);
  const { status, stderr } = await link.child.stop();
  assert.deepEqual({ status, stderr }, { status: 0, stderr: '' });
});

test('hundreds of redials leave nothing behind', async (t) => {
  const box = new Sandbox(t);
  const peer = await listeningPeer(box);
  const { link, pass } = await serveFrozen(box, '--connect', peer.url);
  const calls = async (count) => {
    for (const end = peer.sockets.length + count; peer.sockets.length < end; ) {
      peer.sockets.at(-1)?.send({ name: 'Aria' });
      peer.sockets.at(-1)?.ws.close();
      await pass(2);
    }
    await peer.sockets.at(-1).exchange();
  };
  await calls(50);
  const footprint = new Footprint(link);
  await calls(SANITIZED ? 50 : 250);
  await footprint.holdsNewSockets(0);
  footprint.assertPeakWithin(1);
});
