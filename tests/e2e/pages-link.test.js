import assert from 'node:assert/strict';
import http from 'node:http';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import {
  LAN_HOST,
  PHONE,
  comesToRest,
  isBlank,
  linkIs,
  newPage,
  openPage,
  shows,
} from './support/browser.js';
import { HELLO, UPDATE } from './support/messages.js';
import { PARTY } from './support/party.js';
import { forwarder } from './support/peers.js';
import { Sandbox, serve } from './support/sandbox.js';
import { listening } from './support/standins.js';
import { until } from './support/until.js';

const PAGES = ['/overlay', '/monitor'];

async function startBehind(box, door, messages) {
  const link = await box.serve();
  await link.push(messages);
  door.target = link.port;
  return link;
}

test('both pages show that Hudscope has gone, and come back with it', async (t) => {
  const box = new Sandbox(t);
  const door = await forwarder(box);
  const first = await startBehind(box, door, PARTY);
  const overlay = await openPage(t, `http://127.0.0.1:${door.port}/overlay`);
  const monitor = await openPage(t, `http://127.0.0.1:${door.port}/monitor`, PHONE);
  const opacity = (page, it) => page.$eval(it, (node) => getComputedStyle(node).opacity);
  const onAir = await overlay.locator('#stage').textContent();

  door.target = undefined;
  await first.child.stop('SIGKILL');
  await shows(monitor, 'No connection to Hudscope');
  await linkIs(overlay, 'down');
  assert.equal(await opacity(monitor, '#stage'), '0.45');
  assert.equal(await opacity(overlay, '#stage'), '0.45');
  assert.equal(await overlay.locator('#stage').textContent(), onAir);
  await overlay.locator('#stage').waitFor({ state: 'hidden' });
  assert.ok(await isBlank(overlay));

  await startBehind(box, door, { name: 'Reborn' });
  for (const page of [overlay, monitor]) await shows(page, 'Reborn');
  assert.equal(await opacity(monitor, '#stage'), '1');
  assert.equal(await opacity(overlay, '#stage'), '1');
  assert.equal(await monitor.getByText('No connection').count(), 0);
});

test('a page gives up a silent connection and opens another', async (t) => {
  const link = await serve(t);
  await link.push(PARTY);
  const page = await newPage(t);
  const sockets = [];
  page.on('websocket', (socket) => sockets.push(socket));
  await page.clock.install();
  await page.goto(link.url('/monitor', 'http'));
  await linkIs(page, 'up');

  await page.clock.fastForward(26_000);
  await until('a second connection', () => sockets.length === 2 && sockets[0].isClosed());
  await link.push({ actor: 'aria', name: 'Again' });
  await shows(page, 'Again');
});

test('with a wrong or revoked token the phone asks for a new scan, and the overlay is blank', async (t) => {
  const box = new Sandbox(t);
  const tokens = { '/monitor': await box.token('watch'), '/overlay': await box.token('overlay') };
  const link = await box.serve();
  await link.push(PARTY);
  const address = (path) => `http://${LAN_HOST}:${link.port}${path}?token=${tokens[path]}`;
  const [overlay, phone] = [await openPage(t, address('/overlay')), await openPage(t, address('/monitor'), PHONE)];
  const scanAgain = () => phone.getByText('Scan the code in Hudscope again').waitFor();
  assert.ok(!(await isBlank(overlay)));

  for (const kind of ['watch', 'overlay']) await box.output(['token', kind, '--renew']);
  await scanAgain();
  assert.equal(await phone.getByText('Aria').count(), 0);
  await linkIs(overlay, 'refused');
  assert.ok(await isBlank(overlay));

  for (const page of [overlay, phone]) assert.equal((await page.reload()).status(), 403);
  await scanAgain();
  assert.ok(await isBlank(overlay));
});

/** Opens the file as OBS does, from the origin `http://absolute`. */
async function fromAbsolute(box, page) {
  const server = http.createServer((_, response) => {
    response.setHeader('Content-Type', 'text/html').end(box.read('obs.html'));
  });
  const { port } = await listening(box, server);
  await page.goto(`http://absolute:${port}/obs.html?actor=bram`);
}

const fromDisk = (box, page) => page.goto(`${pathToFileURL(box.path('obs.html'))}?actor=bram`);

async function openLoader(t, open) {
  const box = new Sandbox(t);
  const door = await forwarder(box);
  await box.output(['page', '--port', String(door.port), '-o', 'obs.html']);
  const page = await newPage(t);
  await open(box, page);
  return { box, door, page };
}

for (const [origin, open] of Object.entries({ 'http://absolute': fromAbsolute, null: fromDisk })) {
  test(`the local file, with the origin ${origin}, waits unseen for Hudscope`, async (t) => {
    const { box, door, page } = await openLoader(t, open);
    await page.waitForEvent('websocket');
    assert.ok(await isBlank(page));

    await startBehind(box, door, PARTY);
    await shows(page.frameLocator('.answered').locator('[data-id=name]'), 'Bram');
    await until('the overlay to show', async () => !(await isBlank(page)));
  });
}

test('where the browser refuses a frame, the local file goes to the overlay itself', async (t) => {
  const { box, door, page } = await openLoader(t, async (sandbox, tab) => {
    await tab.route('**/overlay?*', (route) =>
      route.request().frame().parentFrame() ? route.abort() : route.continue(),
    );
    await fromAbsolute(sandbox, tab);
  });
  await startBehind(box, door, PARTY);
  await shows(page.locator('[data-id=name]'), 'Bram');
});

test("a game's markup stays text, and no request leaves Hudscope", async (t) => {
  const markup = (tag) => `</script><img src=/${tag} onerror=alert(1)>&amp;`;
  const link = await serve(t);
  await link.push([
    {
      ...HELLO,
      name: markup('source'),
      effectUi: [{ ...HELLO.effectUi[0], name: markup('effect') }],
      bars: [{ ...HELLO.bars[0], name: markup('bar') }],
    },
    { ...UPDATE, name: markup('name'), group: markup('group'), pet: { name: markup('pet') } },
    { actor: 'bram', name: markup('member') },
  ]);
  for (const path of PAGES) {
    const page = await newPage(t);
    const requests = [];
    page.on('request', (it) => requests.push(it.url()));
    page.on('websocket', (it) => requests.push(it.url()));
    await page.goto(link.url(path, 'http'), { waitUntil: 'load' });
    await linkIs(page, 'up');

    const text = await page.locator('main').evaluate((main) => [main, ...main.querySelectorAll('.emblem')].map((it) => it.textContent + it.ariaLabel).join());
    for (const tag of ['name', 'group', 'effect', 'bar', 'pet', 'member']) {
      assert.ok(text.includes(markup(tag)), `${tag} on ${path}`);
    }
    assert.equal(await page.locator('img').count(), 0);
    assert.deepEqual(
      requests.filter((url) => !url.startsWith('data:')).map((url) => url.replace(/&size=.*/, '')),
      [link.url(path, 'http'), link.url(`/watch?page=${path.slice(1)}`)],
    );
  }
});

test('a still state touches nothing, and a change touches only what changed', async (t) => {
  const link = await serve(t);
  await link.push(PARTY);
  for (const [index, path] of PAGES.entries()) {
    const page = await openPage(t, link.url(path, 'http'));
    await comesToRest(page);
    const touched = await page.evaluateHandle(async () => {
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      const texts = [];
      const all = { subtree: true, childList: true, attributes: true, characterData: true };
      new MutationObserver((records) => {
        texts.push(
          ...records.map(({ target }) => target.closest('.gauge')?.ariaLabel ?? target.textContent),
        );
      }).observe(document, all);
      return texts;
    });

    await link.push([{ type: 'ping' }, { actor: 'aria', attributes: { Unshown: index } }]);
    // Long enough for a once-a-second redraw to give itself away.
    await page.waitForTimeout(1200);
    assert.deepEqual(await touched.jsonValue(), [], path);
    assert.equal(await page.evaluate(() => document.getAnimations().length), 0);

    await link.push({ actor: 'aria', attributes: { Mana: 20 + index } });
    await shows(page, `${20 + index} / 80`);
    await comesToRest(page);
    assert.deepEqual([...new Set(await touched.jsonValue())].sort(), [`${20 + index} / 80`, 'Mana'], path);
  }
});
