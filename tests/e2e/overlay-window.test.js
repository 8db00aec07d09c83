import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { Desktop } from './support/desktop.js';
import { putProfile } from './support/looks.js';
import { deafPort } from './support/peers.js';
import { isMagenta, magentaBar } from './support/picture.js';
import { quit } from './support/quit.js';
import { Sandbox, serve } from './support/sandbox.js';
import { until } from './support/until.js';

const OVERLAY = 'Hudscope Overlay';
const DASHBOARD = 'Hudscope';
const SETTINGS = 'config/hudscope/settings.ini';
const SMALL = { width: 640, height: 360 };

const isListed = (window) => window.isListed;
const floats = (window) => !window.isListed && window.place.width === 1280;
const hasBar = (picture) => picture.widestRow(isMagenta) > 100;
const isClear = ([, , , alpha]) => alpha === 0;
const tell = (link, action) => link.box.output(['overlay', action, '--port', `${link.port}`]);

test('for capture it is a listed window of a fixed size, clear or in a key colour', async (t) => {
  const box = new Sandbox(t);
  putProfile(box, { overlay: SMALL });
  const desktop = await Desktop.start(box);
  const link = await desktop.openHudscope('--overlay', 'capture', '--no-animations');
  const { id } = await desktop.window(OVERLAY, isListed);

  await t.test('OBS lists it, and its size cannot change', async () => {
    const hints = await desktop.properties(id, 'WM_NORMAL_HINTS', '_NET_WM_WINDOW_TYPE');
    assert.match(hints, /minimum size: 640 by 360\n.*maximum size: 640 by 360\n/);
    assert.match(hints, /\(ATOM\) = _NET_WM_WINDOW_TYPE_NORMAL/);
  });

  await t.test('empty pixels have alpha 0, and only the plate is see-through', async () => {
    await link.push(magentaBar(0.8));
    const picture = await desktop.picture(id, 'a bar', hasBar);
    assert.deepEqual([picture.depth, picture.width, picture.height], [32, 640, 360]);
    assert.deepEqual(picture.at(0, 0), [0, 0, 0, 0]);
    assert.ok(picture.share(isClear) > 0.9);
    assert.ok(picture.count(([, , , alpha]) => Math.abs(alpha - 0.75 * 255) < 2) > 5000);
  });

  await t.test('what is gone leaves nothing behind', async () => {
    await link.push({ type: 'reset' });
    await desktop.picture(id, 'an empty window', (picture) => picture.share(isClear) === 1);
  });

  await t.test('a key colour and another size reach the same window', async () => {
    await link.push(magentaBar(0.8));
    putProfile(box, { overlay: { width: 800, height: 400, keyColor: '#00ff00' } });
    const isKey = (pixel) => `${pixel}` === '0,255,0,255';
    const picture = await desktop.picture(
      id,
      'a bar on green',
      (it) => it.width === 800 && it.height === 400 && it.share(isKey) > 0.9 && hasBar(it),
    );
    assert.equal(
      picture.share(([, , , alpha]) => alpha === 255),
      1,
    );
  });

  await t.test('the command hides it and brings it back', async () => {
    await tell(link, 'toggle');
    await until('no overlay', async () => !(await desktop.find(OVERLAY)));
    await tell(link, 'toggle');
    await desktop.window(OVERLAY, isListed);
  });
  await quit(link);
});

test('over the game a click reaches the window beneath, until it is unlocked', async (t) => {
  const box = new Sandbox(t);
  const desktop = await Desktop.start(box);
  const link = await desktop.openHudscope('--no-animations');
  await desktop.window(DASHBOARD, isListed);
  const game = box.spawn('xev', ['-name', 'Game', '-geometry', '1280x800', '-event', 'button']);
  await desktop.window('Game', isListed);
  const pressed = () =>
    [...game.stdout.matchAll(/ButtonPress[^]*?button (\d)/g)].map((it) => it[1]);
  // On the bar, which is where a window shaped like its pixels would take the click.
  const click = (button) => desktop.xdotool('mousemove', 600, 760, 'click', button);

  await tell(link, 'game');
  await link.push(magentaBar(0.8));
  const { id, place } = await desktop.window(OVERLAY, floats);
  assert.deepEqual(place, { x: 0, y: 0, width: 1280, height: 800 });
  const picture = await desktop.picture(id, 'a bar', hasBar);
  assert.ok(picture.depth === 32 && picture.share(isClear) > 0.9);
  assert.ok(isMagenta(picture.at(600, 760)));
  await click(1);
  await until('the first click', () => pressed().length === 1);

  await tell(link, 'toggle-lock');
  await desktop.picture((await desktop.window(OVERLAY, isListed)).id, 'the editor', hasBar);
  await click(2);

  await tell(link, 'toggle-lock');
  await desktop.window(OVERLAY, floats);
  await click(3);
  await until('the last click', () => pressed().includes('3'));
  assert.deepEqual(pressed(), ['1', '3']);

  await quit(link);
  const again = await desktop.openHudscope();
  await desktop.window(OVERLAY, floats);
  await quit(again);
});

test('without a compositor it says so, and is an ordinary window', async (t) => {
  const box = new Sandbox(t);
  putProfile(box, { overlay: SMALL });
  const desktop = await Desktop.start(box, { composited: false });
  const link = await desktop.openHudscope('--overlay', 'game');
  await link.push(magentaBar(0.8));
  const { id, place } = await desktop.window(OVERLAY, isListed);
  assert.deepEqual([place.width, place.height], [640, 360]);
  await desktop.picture(id, 'a bar', hasBar);
  await quit(link, /^[^\n]*no compositor[^\n]*ordinary window[^\n]*\n$/);
});

test('windows come back where they were, or on a screen that exists', async (t) => {
  const box = new Sandbox(t);
  putProfile(box, { overlay: SMALL });
  let desktop = await Desktop.start(box, { size: '2560x1440', composited: false });
  let link = await desktop.openHudscope('--overlay', 'capture');
  const places = async () => [
    (await desktop.window(DASHBOARD, isListed)).place,
    (await desktop.window(OVERLAY, isListed)).place,
  ];

  const dashboard = await desktop.window(DASHBOARD, isListed);
  const overlay = await desktop.window(OVERLAY, isListed);
  await desktop.xdotool('windowsize', dashboard.id, 1100, 900);
  await desktop.xdotool('windowmove', dashboard.id, 1400, 100);
  await desktop.xdotool('windowmove', overlay.id, 1800, 1030);
  await desktop.window(OVERLAY, ({ place }) => place.x >= 1800);
  const left = await places();
  const isSaved = ({ x, y, width, height }) =>
    fs.existsSync(box.path(SETTINGS)) &&
    box.read(SETTINGS).includes(`${x} ${y} ${width} ${height}`);
  await until('the places to be saved', () => left.every(isSaved));
  await quit(link);

  link = await desktop.openHudscope();
  assert.deepEqual(await places(), left);
  await quit(link);

  assert.match(box.read(SETTINGS), /screen=/);
  box.write(SETTINGS, box.read(SETTINGS).replace(/screen=.*/g, 'screen=HDMI-9'));
  desktop = await Desktop.start(box, { size: '1024x768', composited: false });
  link = await desktop.openHudscope();
  for (const { x, y, width, height } of await places()) {
    const TITLE_BAR = 30;
    const isOnScreen = x >= 0 && y >= 0 && x + width <= 1026 && y + height <= 768 + TITLE_BAR;
    assert.ok(isOnScreen, JSON.stringify({ x, y, width, height }));
  }
  await quit(link);
});

test('the overlay command says why it could do nothing', async (t) => {
  const link = await serve(t);
  const failure = async (action, port) => {
    const { status, stdout, stderr } = await link.box.run(['overlay', action, '--port', `${port}`]);
    assert.deepEqual({ status, stdout }, { status: 2, stdout: '' });
    return stderr;
  };
  const deaf = await deafPort(link.box);
  assert.match(await failure('toggle-lock', deaf), new RegExp(`no Hudscope .*${deaf}`));
  assert.match(await failure('toggle-lock', link.port), /has no window/);
  assert.match(await failure('sideways', link.port), /toggle-lock, lock, unlock/);
});
