import assert from 'node:assert/strict';
import test from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Desktop } from './support/desktop.js';
import { put, putProfile } from './support/looks.js';
import { times } from './support/messages.js';
import { Sandbox } from './support/sandbox.js';
import { startServices } from './support/services.js';
import { until } from './support/until.js';
import { Viewer, gold } from './support/viewer.js';

const health = (value) => ({ attributes: { Health: value, MaxHealth: 100 } });

async function openDashboard(box, settings) {
  const calls = await startServices(box, settings);
  const desktop = await Desktop.start(box, { composited: false });
  const link = await desktop.openHudscope();
  const { id } = await desktop.window('Hudscope', (window) => window.isListed);
  return { calls, desktop, link, id };
}

test('an alert notifies once, if it is asked to, even from a minimised window', async (t) => {
  const box = new Sandbox(t);
  putProfile(box, {
    alerts: [
      { when: 'below', threshold: 25, cooldown: 0, notify: true },
      { when: 'below', threshold: 50, text: 'Not for the desktop' },
      {
        when: 'ending',
        match: 'Hudscope.Example.Burning',
        threshold: 1,
        notify: true,
        text: 'Out',
      },
    ],
  });
  const { calls, desktop, link, id } = await openDashboard(box);
  await desktop.xdotool('windowminimize', '--sync', id);

  await link.push({ name: '<b>Aria</b>', ...health(90) });
  await link.push(health(20));
  const [first] = await until('a notification', () => calls('Notify').length && calls('Notify'));
  assert.deepEqual([first.app, first.signature], ['Hudscope', 'susssasa{sv}i']);
  assert.match(first.summary, /health/i);
  assert.doesNotMatch(first.body, /</, 'a body is markup');

  for (const value of [26, 24, 27, 23]) {
    await link.push(health(value));
    await sleep(50); // Each in a frame of its own.
  }
  // This one falls due with no further message.
  await link.push({ effects: [{ tags: ['Hudscope.Example.Burning'], remaining: 1.5 }] });
  const summaries = () => calls('Notify').map(({ summary }) => summary);
  await until('the second notification', () => summaries().includes('Out'));
  assert.deepEqual(summaries(), [first.summary, 'Out']);
});

test('notifications show over a game, go with their alert, and come three at a time', async (t) => {
  const box = new Sandbox(t);
  putProfile(box, { alerts: [{ when: 'below', threshold: 25, actor: '*', notify: true }] });
  const { calls, link } = await openDashboard(box);
  const everyone = (value) => times(10, (actor) => ({ actor, ...health(value) }));
  await link.push(everyone(10));
  await until('notifications', () => calls('Notify').length >= 3);
  await link.push(everyone(90));
  await until('their withdrawal', () => calls('CloseNotification').length >= 3);
  const idsOf = (call) => calls(call).map(({ id }) => id).sort();
  assert.deepEqual([idsOf('Notify'), idsOf('CloseNotification')], [[1, 2, 3], [1, 2, 3]]);
  assert.ok(calls('Notify').every(({ urgency }) => urgency === 2));
});

test('the screen stays awake only while the monitor is full screen and data flows', async (t) => {
  const { calls, desktop, link, id } = await openDashboard(new Sandbox(t));
  const held = () => calls('Inhibit').length - calls('UnInhibit').length;
  const setFullScreen = async (wanted) => {
    await desktop.xdotool('windowactivate', '--sync', id, 'key', 'F11');
    await until(`full screen to be ${wanted}`, async () => {
      return (await desktop.properties(id, '_NET_WM_STATE')).includes('FULLSCREEN') === wanted;
    });
  };
  const staysFree = async (why) => {
    const before = calls('Inhibit').length;
    await sleep(400); // Nothing marks a call that is not made.
    assert.deepEqual([held(), calls('Inhibit').length], [0, before], why);
  };

  await setFullScreen(true);
  await staysFree('there is no data');
  const game = await link.connect();
  await game.exchange(gold(1));
  await until('the screen saver to be held off', () => held() === 1);

  await setFullScreen(false);
  await until('its release on leaving full screen', () => held() === 0);
  await game.exchange(gold(2));
  await staysFree('it is a window');

  await setFullScreen(true);
  await until('the screen saver to be held off again', () => held() === 1);
  await game.close();
  await until('its release when the game is gone', () => held() === 0);
  assert.deepEqual(
    calls('UnInhibit').map(({ cookie, signature }) => [cookie, signature]),
    calls('Inhibit').map(({ cookie }) => [cookie, 'u']),
  );
});

const REDUCED = { 'org.freedesktop.appearance reduced-motion': 1 };

for (const settings of [REDUCED, { 'org.gnome.desktop.interface enable-animations': false }]) {
  test(`nothing moves where the desktop has ${JSON.stringify(settings)}`, async (t) => {
    const { link } = await openDashboard(new Sandbox(t), settings);
    const viewer = await Viewer.open(link);
    await until('a still look', () => viewer.look.animates === false);
  });
}

for (const [why, settings, chosen] of [
  ['the desktop has no wish', { 'org.freedesktop.appearance reduced-motion': 0 }, ''],
  ['the user chose so in Hudscope', REDUCED, 'animations=true\n'],
]) {
  test(`things move where ${why}`, async (t) => {
    const box = new Sandbox(t);
    put(box, 'config/hudscope/settings.ini', `[General]\n${chosen}`);
    const { calls, link } = await openDashboard(box, settings);
    await until('the question', () => calls('Read').some(({ key }) => key === 'reduced-motion'));
    await sleep(300); // Nothing marks an answer that changes nothing.
    assert.equal((await Viewer.open(link)).look.animates, true);
  });
}
