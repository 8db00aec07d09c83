import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import net from 'node:net';
import test from 'node:test';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { preload } from './support/clock.js';
import { compile } from './support/compile.js';
import { Footprint, SANITIZED, serveCapped } from './support/footprint.js';
import { MIB, jsonLines, times } from './support/messages.js';
import { listeningPeer } from './support/peers.js';
import { isMagenta, magentaBar } from './support/picture.js';
import { Sandbox } from './support/sandbox.js';
import { until } from './support/until.js';
import { openWindow, widestRow } from './support/window.js';
import { PING, deafSocket, frame } from './support/wire.js';
import { choicesIn, focusOf } from './support/viewer.js';

const RECORDING = 'flood.hud.jsonl';
const PADDING = 'x'.repeat(4000);
const PER_FRAME = 16;

/** Queues numbered messages of 4 KiB, and returns the last number. */
function flood(socket, mebibytes, first = 0) {
  const last = first + mebibytes * 256 - 1;
  for (let n = first; n <= last; n += PER_FRAME) {
    socket.send(jsonLines(times(PER_FRAME, (i) => ({ attributes: { N: n + i }, PADDING }))));
  }
  return last;
}

const numbersIn = (lines) => lines.flatMap((line) => line.attributes?.N ?? []);
const upTo = (last) => times(last + 1, (n) => n);

const GAMES = {
  async 'a game'(box, ...args) {
    const link = await serveCapped(box, ...args);
    return [link, await link.connect()];
  },
  async 'a dialled game'(box, ...args) {
    const peer = await listeningPeer(box);
    const link = await serveCapped(box, '--connect', peer.url, ...args);
    return [link, await until('a call', () => peer.sockets[0])];
  },
};

let stalledDisk;

for (const [name, start] of Object.entries(GAMES)) {
  test(`${name} waits for a stalled disk, and then the recording lacks nothing`, async (t) => {
    const box = new Sandbox(t);
    stalledDisk ??= compile('tests/e2e/support/stalleddisk.cpp', '-shared', '-fPIC');
    preload(box, stalledDisk);
    const [link, game] = await start(box, '--record', RECORDING);
    const footprint = new Footprint(link);

    box.write('stall', '');
    const last = flood(game, SANITIZED ? 12 : 32);
    await until('a write', () => fs.existsSync(box.path('stalled')));
    await sleep(300); // Time enough to swallow it all, if anything would.
    assert.ok(game.ws.bufferedAmount > 0, 'the sender was not held up');
    assert.ok((await link.attributes()).N < last, 'the state is not served meanwhile');
    let isAnswered = false;
    const post = link.push({ source: 'poster', name: 'Late' }).then(() => (isAnswered = true));
    for (let Turn = 0; Turn < 5; Turn++) {
      await sleep(50);
      const body = JSON.stringify({ source: 'hasty', attributes: { Turn } });
      net.connect(link.port, '127.0.0.1').end(`POST /push HTTP/1.1\r\nContent-Length: ${body.length}\r\n\r\n${body}`);
    }
    await sleep(5500); // Longer than Qt waits for the rest of a frame.
    assert.equal(isAnswered, false);
    fs.rmSync(box.path('stall'));
    await post;

    assert.deepEqual(await game.exchange(), []);
    assert.deepEqual(await link.attributes(), { N: last });
    footprint.assertPeakWithin(12);
    assert.equal((await link.child.stop()).status, 0);
    assert.deepEqual(numbersIn(box.readLines(RECORDING)), upTo(last));
    assert.deepEqual(box.readLines(RECORDING).flatMap((line) => line.attributes?.Turn ?? []), upTo(4));
    assert.match(box.read(RECORDING), /"type":"suspended"/);
  });

  test(`${name} that floods gets under 1 MiB applied before another's turn`, async (t) => {
    const box = new Sandbox(t);
    const [link, game] = await start(box, '--record', RECORDING);
    const other = await link.connect();
    const warm = flood(game, SANITIZED ? 4 : 16); // The system enlarges the buffers of a busy socket.
    await game.exchange();

    link.child.process.kill('SIGSTOP');
    flood(game, 4, warm + 1);
    other.send({ source: 'other' });
    await sleep(100);
    link.child.process.kill('SIGCONT');
    await Promise.all([game.exchange(), other.exchange()]);
    await link.child.stop();

    const lines = box.readLines(RECORDING);
    const turn = lines.findIndex((line) => line.source === 'other');
    assert.ok(turn > 0);
    const ahead = numbersIn(lines.slice(0, turn)).at(-1) - warm;
    assert.ok(ahead < 256, `${ahead} messages went first`);
  });
}

test('a recording never goes to a FIFO, whose reader could hold the game up', async (t) => {
  const box = new Sandbox(t);
  execFileSync('mkfifo', [box.path(RECORDING)]);
  const { status, stderr } = await box.run(['serve', '--port', '0', '--record', RECORDING]);
  assert.equal(status, 2);
  assert.match(stderr, /exists already/);
});

test('the window follows a flood as it lasts, and ends on its last value', async (t) => {
  const box = new Sandbox(t);
  const link = await openWindow(box, '--no-animations');
  const game = await link.connect();
  const width = () => widestRow(box, (...color) => isMagenta([...color, 255]));
  let value = 0.8;
  const flooding = (async () => {
    while (value && game.closeCode === undefined) {
      const text = jsonLines([magentaBar(value - 0.002), magentaBar(value)]).repeat(100);
      await new Promise((resolve) => game.ws.send(text, resolve));
      // The system's own queue would take a sanitized build minutes to work off.
      await (SANITIZED ? game.exchange() : nextTurn());
    }
  })();

  await until('a bar', () => width() > 200);
  const full = width();
  const shows = (share) => until(`${share} of the bar`, () => Math.abs(width() / full - share) < 0.05);
  value = 0.2;
  await shows(0.25);
  await link.push({ source: 'other', attributes: { N: 1 } });
  value = 0;
  await flooding;
  game.send(magentaBar(0.4));
  await shows(0.5);
  const { status, stderr } = await link.child.stop();
  assert.deepEqual({ status, stderr }, { status: 0, stderr: '' });
});

test('a relay client that reads gets all of a flood, and those that do not are dropped', async (t) => {
  const link = await serveCapped(new Sandbox(t));
  const [game, reader] = [await link.connect(), await link.connect('/relay')];
  const footprint = new Footprint(link);
  for (let n = 0; n < (SANITIZED ? 2 : 40); n++) await deafSocket(link, '/relay');
  // In bursts, since the relay waits for nobody, and that includes this test.
  let last = -1;
  for (let burst = 0; burst < 6; burst++) {
    last = flood(game, 4, last + 1);
    await until('the burst', () => reader.received.at(-1)?.attributes.N === last);
  }
  assert.deepEqual(numbersIn(reader.received), upTo(last));
  await footprint.holdsNewSockets(0);
  footprint.assertPeakWithin(192);
});

test('a game that never reads its refusals is still heard, at a bounded cost', async (t) => {
  const link = await serveCapped(new Sandbox(t), '--history-minutes', '0');
  const game = await link.connect();
  const footprint = new Footprint(link);
  game.ws.pause();
  const frames = SANITIZED ? 120 : 300;
  for (let n = 0; n < frames; n++) game.send('x\n'.repeat(1000)); // 100 KiB of replies each.
  game.send({ attributes: { N: 1 } });
  await until('the last message', () => link.attributes());
  footprint.assertPeakWithin(16);

  game.ws.resume();
  await until('an answer', () => {
    game.send({ type: 'ping' });
    return game.received.at(-1)?.type === 'pong';
  });
  const replies = game.received.filter(({ type }) => type === 'error').length;
  assert.ok(replies > 1000 && replies < frames * 1000, `${replies} replies`);
});

test('a peer that sends pings without end and reads no pong is dropped', async (t) => {
  const link = await serveCapped(new Sandbox(t));
  const footprint = new Footprint(link);
  const pings = Buffer.concat(times(8192, () => frame(PING, 'x'.repeat(122))));
  for (const path of ['/push', '/watch', '/relay']) {
    const peer = await deafSocket(link, path);
    for (let sent = 0; sent < 64 * MIB; sent += pings.length) peer.write(pings);
    await footprint.holdsNewSockets(0);
  }
  footprint.assertPeakWithin(32);
});

test('a phone that taps without end costs little, and its last tap counts', async (t) => {
  const link = await serveCapped(new Sandbox(t));
  await link.push({ type: 'roster', actors: times(200, String) });
  const phone = await link.connect('/watch?page=monitor');
  const [key] = choicesIn((await phone.takeThrough(({ type }) => type === 'scene')).at(-1));
  for (let n = 0; n < 20_000; n++) phone.send({ follow: null });
  phone.send({ follow: key });
  await phone.takeThrough((scene) => scene.pinned && focusOf(scene) === '1');
});

test("a script's log that nobody reads is cut, and holds nothing up", async (t) => {
  const box = new Sandbox(t);
  const script = `local line, marks = string.rep("x", 4000), 0
    hud.event():on("SessionAdded", function(session)
      hud.event():on("Marked", function()
        for _ = 1, 100 do print(line) end
        marks = marks + 1
        hud.derive(session, "Marks", marks)
      end)
    end)`;
  const link = await serveCapped(box, '--script', box.write('loud.lua', script));
  const footprint = new Footprint(link);
  link.child.process.stdout.pause();
  const marks = SANITIZED ? 80 : 250;
  await link.push([{ name: 'Aria' }, ...times(marks, () => ({ type: 'mark' }))]);
  await until('the last mark', async () => (await link.attributes()).Marks === marks);
  footprint.assertPeakWithin(112);
  link.child.process.stdout.resume();
  await until('the count', () => /^Lines dropped .*: \d+$/m.test(link.child.stdout.slice(-200)));
});
