import assert from 'node:assert/strict';
import os from 'node:os';
import test from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { putProfile } from './support/looks.js';
import { PAUSED_GAME, timeless, times } from './support/messages.js';
import { Sandbox, serve } from './support/sandbox.js';
import { Socket } from './support/socket.js';
import { until } from './support/until.js';
import { Viewer, choicesIn, gold, textsOf, widgetsIn } from './support/viewer.js';

const attributesIn = (view) => view?.sources[0]?.actors[0]?.attributes;

test('/watch sends the view of /state, at once and after each change', async (t) => {
  const link = await serve(t);
  await link.push(PAUSED_GAME);
  const { received } = await link.connect('/watch');
  await until('the view', () => received.length);
  assert.deepEqual(timeless(received[0]), timeless(await link.state()));

  await link.push(gold(7, { actor: 'bram' }));
  await until('the change', () => attributesIn(received.at(-1)).Gold === 7);
  assert.deepEqual(timeless(received.at(-1)), timeless(await link.state()));
  await link.push({ type: 'reset' });
  await until('an empty view', () => received.at(-1).sources.length === 0);
});

test('a page gets its look first, then counts down with no message from the game', async (t) => {
  const link = await serve(t);
  const [overlay, monitor] = [await Viewer.open(link), await Viewer.open(link, 'monitor')];
  for (const { socket } of [overlay, monitor]) assert.equal(socket.received[0].type, 'look');
  assert.deepEqual([overlay.scene.panels, monitor.scene.panels], [[], []]);

  await link.push({ effects: [{ tags: ['Hudscope.Example.Burning'], remaining: 1.9 }] });
  const seen = (viewer, id) => viewer.scenes.flatMap((it) => textsOf(it, id, 'time'));
  await until('1 s', () => seen(overlay, 'effects').includes('1 s'));
  await until('1 s', () => seen(monitor, 'focus').includes('1 s'));
  const { received } = overlay.socket;
  const iconAt = received.findIndex(({ icons }) => icons?.flame);
  assert.ok(iconAt >= 0 && iconAt < received.findIndex(({ panels }) => panels?.length));
});

test('nothing is sent while the state is still', async (t) => {
  const link = await serve(t);
  await link.push([...PAUSED_GAME, gold(1, { source: 'running' })]);
  const plain = await link.connect('/watch');
  await until('the view', () => plain.received.length);
  const pages = [await Viewer.open(link), await Viewer.open(link, 'monitor')];
  await sleep(1200);
  assert.deepEqual([plain.received.length, ...pages.map((it) => it.scenes.length)], [1, 1, 1]);
});

test('a viewer that never reads holds up nobody, and then skips to the latest', async (t) => {
  const link = await serve(t);
  const bulk = Object.fromEntries(times(2000, (index) => [`${'n'.repeat(200)}${index}`, index]));
  await link.push({ attributes: bulk });
  const [stuck, eager] = [await link.connect('/watch'), await link.connect('/watch')];
  stuck.ws.pause();
  const PUSHES = 25;
  for (let value = 1; value <= PUSHES; value++) {
    await link.push(gold(value));
    await until(`gold ${value}`, () => attributesIn(eager.received.at(-1))?.Gold === value);
  }
  stuck.ws.resume();
  await until('the latest', () => attributesIn(stuck.received.at(-1))?.Gold === PUSHES);
  assert.ok(stuck.received.length < PUSHES / 2, `it had to read ${stuck.received.length} views`);
});

for (const page of ['overlay', 'monitor']) {
  test(`a slow ${page} page is at most two scenes behind`, async (t) => {
    const link = await serve(t);
    const [slow, eager] = [await Viewer.open(link, page), await Viewer.open(link, page)];
    slow.draws = false;
    for (let value = 1; value <= 8; value++) {
      await link.push(gold(value));
      await eager.seesGold(value);
    }
    assert.equal(slow.golds.length, 2);
    slow.socket.send('next');
    await slow.seesGold(8);
    assert.equal(slow.golds.length, 3);
  });
}

test('an address chooses profile, actor, widgets and theme for itself alone', async (t) => {
  const box = new Sandbox(t);
  putProfile(box, { widgets: [{ id: 'purse', kind: 'bars', style: 'number' }] }, 'My Stream');
  const link = await box.serve();
  await link.push([gold(1, { name: 'Aria' }), gold(2, { actor: 'b', name: 'Bram Öst' })]);
  const ids = async (query) =>
    widgetsIn((await Viewer.open(link, 'overlay', query)).scene);

  assert.deepEqual(await ids({ widgets: 'name,bars' }), ['bars', 'name']);
  // A space is "+" in any address that a browser or a script has put together.
  assert.deepEqual(await ids({ profile: 'My Stream' }), ['purse']);
  for (const page of ['overlay', 'monitor']) {
    for (const actor of ['b', 'Bram Öst']) {
      assert.deepEqual((await Viewer.open(link, page, { actor })).golds, [2], actor);
    }
  }
  const [light, plain] = [
    await Viewer.open(link, 'overlay', { theme: 'light' }),
    await Viewer.open(link),
  ];
  assert.notEqual(light.look.colors.surface, plain.look.colors.surface);
  assert.deepEqual(plain.golds, [1]);
});

test('a tap on a phone changes that phone, and not what is on air', async (t) => {
  const link = await serve(t);
  await link.push([gold(1), gold(2, { actor: 'bram' })]);
  const [phone, overlay] = [await Viewer.open(link, 'monitor'), await Viewer.open(link)];
  phone.socket.send({ follow: choicesIn(phone.scene)[0] });
  assert.equal((await phone.seesGold(2)).pinned, true);
  await link.push(gold(3));
  await overlay.seesGold(3);
  assert.deepEqual(overlay.golds, [1, 3]);
  phone.socket.send({ follow: null });
  assert.equal((await phone.seesGold(3)).pinned, false);
});

const FOREIGN = { origin: 'http://absolute' };

test('from another origin it takes a token, and only the push token controls', async (t) => {
  const link = await serve(t);
  const [watch, push] = [await link.box.token('watch'), await link.box.token('push')];
  for (const path of ['/watch?', '/watch?page=overlay&', '/watch?page=monitor&']) {
    await assert.rejects(link.connect(path, FOREIGN), /403/);
    await assert.rejects(link.connect(`${path}token=${'0'.repeat(32)}`, FOREIGN), /403/);
    for (const token of [watch, push]) {
      const { received } = await link.connect(`${path}token=${token}`, FOREIGN);
      await until('a message', () => received.length);
      assert.ok(!JSON.stringify(received).includes(token));
    }
  }
  const control = async (token) =>
    (await link.post({ overlay: 'hide' }, `/control?token=${token}`, { headers: FOREIGN })).status;
  const NO_WINDOW = 409;
  assert.deepEqual(
    [await control(''), await control(watch), await control(push)],
    [403, 403, NO_WINDOW],
  );
});

test('what a viewer sends is never taken for a push', async (t) => {
  const link = await serve(t);
  for (const path of ['/watch', '/watch?page=overlay', '/watch?page=monitor']) {
    const socket = await link.connect(path);
    for (const frame of [gold(1), 'not JSON', Buffer.from([0xff])]) socket.send(frame);
    await socket.close();
  }
  assert.deepEqual(await link.sourceIds(), []);
});

test('renewing the watch token closes the sockets that it let in, and no others', async (t) => {
  const link = await serve(t);
  const open = (token) => Viewer.open(link, 'monitor', { token }, FOREIGN);
  const old = await link.box.token('watch');
  const revoked = [(await open(old)).socket, await link.connect(`/watch?token=${old}`, FOREIGN)];
  const others = [await Viewer.open(link), await open(await link.box.token('push'))];

  const renewed = await link.box.token('watch', '--renew');
  for (const socket of revoked) await socket.closed();
  await assert.rejects(open(old), /403/);
  await link.push(gold(1));
  for (const viewer of [...others, await open(renewed)]) await viewer.seesGold(1);
});

const OWN_ADDRESSES = Object.values(os.networkInterfaces())
  .flat()
  .filter(({ family, internal }) => family === 'IPv4' && !internal)
  .map(({ address }) => address);
const needsNetwork = { skip: OWN_ADDRESSES.length === 0 && 'this machine has only loopback' };

test('--phone prints a QR code of an address that only watches', needsNetwork, async (t) => {
  const link = await serve(t, '--phone');
  const { box, child } = link;
  const [, address] = await child.printed(/^(http:\S+)\n/m);
  const { hostname, host, pathname, search } = new URL(address);
  assert.ok(OWN_ADDRESSES.includes(hostname), `${hostname} is not this machine`);
  assert.equal(pathname + search, `/monitor?token=${await box.token('watch')}`);

  // Each character is two modules, one above the other; each module becomes 4 by 4 pixels.
  const lines = child.stdout.match(/(?<=m)[ ▀▄█]{21,}/g);
  const rows = lines.flatMap((line) =>
    ['▀█', '▄█'].flatMap((dark) =>
      times(4, () => [...line].map((it) => (dark.includes(it) ? '1 ' : '0 ').repeat(4)).join('')),
    ),
  );
  box.write('code.pbm', `P1\n${4 * lines[0].length} ${rows.length}\n${rows.join('\n')}\n`);
  const scan = await box.spawn('zbarimg', ['--nodbus', '-q', '--raw', 'code.pbm']).ended();
  assert.equal(scan.stdout, `${address}\n`);

  const page = await fetch(address);
  assert.match(await page.text(), /^<!doctype html>/i);
  assert.equal((await fetch(`http://${host}/monitor`)).status, 403);
  await Socket.open(box, `ws://${host}/watch${search}`, {});
  await assert.rejects(Socket.open(box, `ws://${host}/watch`, {}), /403/);
  await assert.rejects(Socket.open(box, `ws://${host}/push${search}`, {}), /403/);
});
