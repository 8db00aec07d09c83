import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';
import { LAN_HOST, PHONE, newPage, openPage, shows, watchAnimations } from './support/browser.js';
import { HELLO, UPDATE, times } from './support/messages.js';
import { PARTY, health, writeProfile } from './support/party.js';
import { Sandbox, serve } from './support/sandbox.js';
import { until } from './support/until.js';

async function phone(t, options = {}) {
  const link = await serve(t);
  await link.push(PARTY);
  return { link, page: await openPage(t, link.url('/monitor', 'http'), { ...PHONE, ...options }) };
}

const focusIs = (page, name) => shows(page.locator('[data-id=focus] [data-role=name]').locator('..'), name);

test('the monitor waits for a game, shows it, and says when it goes stale', async (t) => {
  const link = await serve(t);
  const page = await openPage(t, link.url('/monitor', 'http'), PHONE);
  await shows(page, 'Waiting for a game');

  const game = await link.connect();
  game.send(PARTY);
  await shows(page, '35 / 80');
  const opacity = () => page.getByRole('meter', { name: 'Mana' }).evaluate((it) => getComputedStyle(it).opacity);
  assert.equal(await opacity(), '1');
  assert.equal(await page.getByText('Waiting for a game').count(), 0);

  await game.close();
  await page.locator('[data-id=focus]').getByText('Stale').waitFor();
  assert.equal(await opacity(), '0.45');
});

test('tapping a member follows it on that phone alone, also after a reload, until Back is tapped', async (t) => {
  const { link, page } = await phone(t);
  const other = await openPage(t, link.url('/monitor', 'http'));
  const pin = page.getByRole('button', { name: "Follow the game's focus again" });
  assert.equal(await pin.count(), 0);

  await page.getByRole('button', { name: 'Bram' }).tap();
  await focusIs(page, 'Bram');
  await link.push({ actor: 'aria', attributes: { Mana: 36 } });
  await shows(other, '36 / 80');
  await focusIs(other, 'Aria');

  await page.reload();
  await focusIs(page, 'Bram');
  await pin.tap();
  await focusIs(page, 'Aria');
  await page.reload();
  await focusIs(page, 'Aria');
  await pin.waitFor({ state: 'hidden' });

  await other.getByRole('button', { name: 'Bram' }).press('Enter');
  await focusIs(other, 'Bram');
});

/** What sticks out of the screen or of its panel, and each number that is cut. */
function overflows() {
  const found = [];
  for (const node of document.querySelectorAll('html, body, header, [data-role=value]')) {
    const isTooHigh = !node.dataset.role && node.scrollHeight > node.clientHeight;
    if (node.scrollWidth > node.clientWidth + 1 || isTooHigh) found.push(`${node.tagName} "${node.textContent}" is cut`);
  }
  for (const node of document.querySelectorAll('.text, .gauge, .emblem, .panel, button')) {
    const card = node.parentElement.closest('.panel, body');
    const [inner, outer] = [node, card].map((it) => it.getBoundingClientRect());
    const excess = Math.max(
      ...[outer.left - inner.left, inner.right - outer.right],
      ...[outer.top - inner.top, inner.bottom - outer.bottom],
    );
    if (inner.width > 0 && excess > 2) found.push(`${node.className} "${node.textContent}"`);
  }
  return found;
}

/** Whether the scene is one for the stage's present size. */
function fillsStage() {
  const stage = document.getElementById('stage').getBoundingClientRect();
  const boxes = [...document.querySelectorAll('.panel')].map((it) => it.getBoundingClientRect());
  const [right, bottom] = ['right', 'bottom'].map((edge) => stage[edge] - Math.max(...boxes.map((it) => it[edge])));
  return right >= 0 && right < 30 && bottom >= 0 && bottom < 30;
}

test('1, 10 and 40 characters with long names and numbers fit phones, a tablet and a desktop', async (t) => {
  const names = ['W'.repeat(200), '影の剣士ユキ'.repeat(5), 'محمد الفارس', 'Дарья', 'Bo'];
  const sizes = ['360x640', '640x320', '390x844', '768x1024', '1920x1080'];
  const link = await serve(t);
  const page = await openPage(t, link.url('/monitor', 'http'), PHONE);
  await link.push({ ...HELLO, name: names[0] });
  for (const count of [1, 10, 40]) {
    const attributes = { Health: 11_285_787, MaxHealth: 18_739_020, Mana: 11_285_787, MaxMana: 18_739_020 };
    await link.push(times(count, (i) => ({ ...UPDATE, rate: 0, attributes, actor: i, player: `P${i}`, name: names[i % 5] })));
    await focusIs(page, names[0]);
    for (const size of sizes) {
      const [width, height] = size.split('x').map(Number);
      await page.setViewportSize({ width, height });
      await until('a scene for that size', () => page.evaluate(fillsStage));
      await until('everyone', async () => (await page.locator('[data-id=other]').count()) === count - 1);
      assert.deepEqual(await page.evaluate(overflows), [], `${count} at ${size}`);
    }
  }
});

test("the pages use Hudscope's language and its way of writing numbers", async (t) => {
  const languages = { de: ['Warte auf ein Spiel', '1.234'], ja: ['ゲームを待っています', '1,234'] };
  const page = await newPage(t, PHONE);
  for (const [language, [waiting, number]] of Object.entries(languages)) {
    const box = new Sandbox(t);
    fs.mkdirSync(box.path('config/hudscope'));
    box.write('config/hudscope/settings.ini', `language=${language}\n`);
    const link = await box.serve();
    await page.goto(link.url('/monitor', 'http'));
    await shows(page, waiting);
    assert.equal(await page.locator('html').getAttribute('lang'), language);

    await link.push([HELLO, { attributes: { Mana: 1234 } }]);
    await shows(page, number);
  }
});

test('low health alerts the phone by default, but not the audience', async (t) => {
  const { link, page } = await phone(t);
  const overlay = await openPage(t, link.url('/overlay', 'http'));
  const [onPhone, onAir] = [await watchAnimations(page), await watchAnimations(overlay)];

  await link.push({ ...health('aria', 0.1), name: 'Hurt' });
  await page.getByRole('alert').waitFor();
  assert.match(await page.getByRole('alert').innerText(), /health/i);
  assert.ok((await onPhone()).includes('edge'));
  await shows(overlay, 'Hurt');
  assert.equal(await overlay.getByRole('alert').count(), 0);
  assert.ok(!(await onAir()).includes('edge'));

  await link.push(health('aria', 0.9));
  await page.getByRole('alert').waitFor({ state: 'detached' });
});

test('with reduced motion an alert is a steady border', async (t) => {
  const { link, page } = await phone(t, { reducedMotion: 'reduce' });
  const animated = await watchAnimations(page);
  const border = () => page.locator('#edge').evaluate((it) => getComputedStyle(it).opacity);
  assert.equal(await border(), '0');
  await link.push(health('aria', 0.1));
  await page.getByRole('alert').waitFor();
  assert.deepEqual([await border(), await animated()], ['1', []]);
});

test('an alert sounds once, and only after sound has been tapped on', async (t) => {
  const box = new Sandbox(t);
  const rule = (threshold, text) => ({ when: 'below', threshold, text, sound: 'chime' });
  writeProfile(box, 'Loud', { alerts: [rule(50, 'Half'), rule(20, 'Low')] });
  const link = await box.serve();
  await link.push(PARTY);
  const page = await newPage(t, PHONE);
  await page.addInitScript(() => {
    const { decodeAudioData } = AudioContext.prototype;
    const { start } = AudioBufferSourceNode.prototype;
    window.sounds = { decoded: 0, started: 0 };
    navigator.audioSession = { type: 'auto' }; // As in Safari.
    AudioContext.prototype.decodeAudioData = function (bytes) {
      window.sounds.decoded += 1;
      return decodeAudioData.call(this, bytes);
    };
    AudioBufferSourceNode.prototype.start = function () {
      window.sounds.started += 1;
      start.call(this);
    };
  });
  await page.goto(link.url('/monitor?profile=Loud', 'http'));
  await focusIs(page, 'Aria');
  await link.push(health('aria', 0.4));
  await shows(page, 'Half');

  await page.getByRole('button', { name: 'Sound is off' }).tap();
  await link.push(health('aria', 0.1));
  await until('the sound', () => page.evaluate(() => window.sounds.started));
  await link.push({ ...health('aria', 0.05), name: 'Later' });
  await focusIs(page, 'Later');
  assert.deepEqual(await page.evaluate(() => window.sounds), { decoded: 1, started: 1 });

  const sessionType = () => page.evaluate(() => navigator.audioSession.type);
  assert.equal(await sessionType(), 'playback');
  await page.getByRole('button', { name: 'Sound is on' }).tap();
  assert.equal(await sessionType(), 'auto');
});

test('where Wake Lock exists, the screen stays awake with no tap and no video', async (t) => {
  const { page } = await phone(t);
  await page.getByRole('button', { name: 'The screen stays awake' }).tap();
  await page.getByRole('button', { name: 'Tap to keep the screen awake' }).tap();
  await page.getByRole('button', { name: 'The screen stays awake' }).waitFor();
  assert.equal(await page.locator('video').count(), 0);
});

test('over plain HTTP with the watch token, a tap plays a video that never ends', async (t) => {
  const box = new Sandbox(t);
  const token = await box.token('watch');
  const link = await box.serve();
  const page = await openPage(t, `http://${LAN_HOST}:${link.port}/monitor?token=${token}`, PHONE);
  assert.equal(await page.evaluate(() => 'wakeLock' in navigator), false);

  await page.getByRole('button', { name: 'Tap to keep the screen awake' }).tap();
  const video = page.locator('video');
  await until('playback', () => video.evaluate((it) => it.currentTime > 0 && it.videoWidth > 0));
  assert.deepEqual(await video.boundingBox(), { x: 0, y: 0, ...PHONE.viewport });
  await video.evaluate((it) => (it.currentTime = 0.6 * it.duration));
  await until('a rewind', () => video.evaluate((it) => it.currentTime < 3 && !it.paused));

  await page.getByRole('button', { name: 'The screen stays awake' }).tap();
  assert.equal(await video.evaluate((it) => it.paused), true);
});
