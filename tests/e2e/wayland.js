// The windows under headless Weston. `tools/wayland` runs this; `npm test` does not.
import assert from 'node:assert/strict';
import test from 'node:test';
import { put, putProfile } from './support/looks.js';
import { isMagenta, magentaBar } from './support/picture.js';
import { quit } from './support/quit.js';
import { Sandbox } from './support/sandbox.js';
import { startServices } from './support/services.js';
import { until } from './support/until.js';
import { Weston, isBackdrop } from './support/weston.js';

const SCREEN = { width: 1024, height: 640 };

const isKey = (pixel) => `${pixel}` === '0,255,0,255';
const barWidth = (picture) => picture.widestRow(isMagenta);
const leftAs = (box, setting) =>
  put(box, 'config/hudscope/settings.ini', `[windows]\nmain\\${setting}\n`);

test('the dashboard is a window of its last size, whose bar follows the game', async (t) => {
  const box = new Sandbox(t);
  leftAs(box, 'place=@Rect(0 0 800 480)');
  const weston = await Weston.start(box, SCREEN);
  const link = await weston.openHudscope();

  await link.push(magentaBar(0.8));
  const long = await weston.screen('a bar', (picture) => barWidth(picture) > 400);
  const width = long.widestRow((pixel) => !isBackdrop(pixel));
  assert.ok(width >= 800 && width < 850, `${width} pixels wide`);

  await link.push(magentaBar(0.4));
  await weston.screen('half of it', (it) => Math.abs(barWidth(it) - barWidth(long) / 2) < 5);
  await quit(link);
});

test('in full screen it keeps the screen awake, and an alert notifies', async (t) => {
  const box = new Sandbox(t);
  leftAs(box, 'visibility=5');
  putProfile(box, { alerts: [{ when: 'below', threshold: 25, notify: true, text: 'Low' }] });
  const calls = await startServices(box);
  const weston = await Weston.start(box, SCREEN);
  const link = await weston.openHudscope();

  await link.push(magentaBar(0.8));
  await weston.screen('a full screen', (it) => barWidth(it) > 600 && !it.count(isBackdrop));
  await until('the screen saver to be held off', () => calls('Inhibit').length === 1);
  await link.push(magentaBar(0.1));
  await until('a notification', () => calls('Notify').some(({ summary }) => summary === 'Low'));
  await quit(link);
});

test('the overlay for capture has no frame, and is clear or in a key colour', async (t) => {
  const box = new Sandbox(t);
  leftAs(box, 'place=@Rect(0 0 320 240)');
  putProfile(box, { overlay: { ...SCREEN, keyColor: '#00ff00' } });
  const weston = await Weston.start(box, SCREEN);
  const link = await weston.openHudscope();
  await weston.screen('the dashboard', (picture) => picture.share(isBackdrop) < 1);
  await box.output(['overlay', 'capture', '--port', `${link.port}`]);

  await link.push(magentaBar(0.8));
  const keyed = await weston.screen('a keyed bar', (it) => it.share(isKey) > 0.8 && barWidth(it));
  assert.ok(isKey(keyed.at(0, 0)) && isKey(keyed.at(SCREEN.width - 1, SCREEN.height - 1)));

  putProfile(box, { overlay: SCREEN });
  const clear = await weston.screen('no key colour', (picture) => !picture.count(isKey));
  assert.ok(clear.share(isBackdrop) > 0.8, 'the desktop shows through');
  const middle = SCREEN.width / 2;
  const rows = [...Array(SCREEN.height).keys()].filter((y) => isMagenta(keyed.at(middle, y)));
  assert.ok(rows.length > 0 && rows.every((y) => isMagenta(clear.at(middle, y))), 'the bar stays');
  await quit(link);
});

test('asked to lie over the game, it says why not, and is an ordinary window', async (t) => {
  const box = new Sandbox(t);
  leftAs(box, 'place=@Rect(0 0 320 240)');
  putProfile(box, { overlay: { width: 640, height: 360, keyColor: '#00ff00' } });
  const weston = await Weston.start(box, SCREEN);
  const link = await weston.openHudscope('--overlay', 'game');
  await weston.screen('the overlay', (picture) => picture.widestRow(isKey) === 640);
  await quit(link, /^Wayland lets no program place a window[^\n]*ordinary window[^\n]*\n$/);
});
