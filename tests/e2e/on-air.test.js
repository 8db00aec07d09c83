import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { profileFile, putProfile } from './support/looks.js';
import { Sandbox, serve } from './support/sandbox.js';
import { until } from './support/until.js';
import { Viewer, focusOf, gold, isGoldDimmed, textsOf, widgetsIn } from './support/viewer.js';
import { openWindow } from './support/window.js';

const isEmpty = (scene) => scene.panels.length === 0;

function serveWith(t, profile) {
  const box = new Sandbox(t);
  putProfile(box, profile);
  return box.serve();
}

test('a second game gets on air only when the first is stale, and then keeps it', async (t) => {
  const link = await serve(t);
  const viewer = await Viewer.open(link);
  const first = await link.connect();
  await first.exchange(gold(1, { source: 'first' }));
  await viewer.seesGold(1);
  await link.push(gold(20, { source: 'second' }));
  await sleep(100); // Frames in which it could have taken over.
  await first.exchange(gold(2));
  await viewer.seesGold(2);
  assert.deepEqual((await Viewer.open(link)).golds, [2], 'a late viewer sees the same game');

  await first.close();
  await viewer.seesGold(20);
  await link.push([gold(3, { source: 'first' }), gold(21, { source: 'second' })]);
  await viewer.seesGold(21);
  assert.deepEqual(viewer.golds, [1, 2, 20, 21]);
});

test('--on-air shows that source alone: before it comes, and when it is stale', async (t) => {
  const link = await serve(t, '--on-air', 'mine');
  await link.push(gold(20, { source: 'other' }));
  const viewer = await Viewer.open(link);
  assert.ok(isEmpty(viewer.scene));
  const mine = await link.connect();
  await mine.exchange(gold(1, { source: 'mine' }));
  await viewer.seesGold(1);
  await mine.close();
  await viewer.sees('a dimmed bar', isGoldDimmed);
  assert.deepEqual(viewer.golds, [1]);
  assert.deepEqual((await Viewer.open(link, 'overlay', { source: 'other' })).golds, [20]);
});

test("the dashboard's demo and recordings stay off the air", async (t) => {
  for (const argument of ['--demo', 'game.jsonl']) {
    const box = new Sandbox(t);
    box.write('game.jsonl', [gold(20, { at: 0 }), gold(21, { at: 60 })]);
    const link = await openWindow(box, argument);
    const monitor = await Viewer.open(link, 'monitor');
    await monitor.sees('a character', focusOf);
    const viewer = await Viewer.open(link);
    assert.deepEqual(viewer.scene.panels, [], argument);
    await link.push(gold(1));
    await viewer.seesGold(1);
    assert.deepEqual(viewer.golds, [1], argument);
  }
});

test('under serve the demo stands in until a game comes', async (t) => {
  const link = await serve(t, '--demo');
  const viewer = await Viewer.open(link);
  await viewer.sees('the demo', (scene) => !isEmpty(scene));
  await link.push(gold(1));
  assert.deepEqual(widgetsIn(await viewer.seesGold(1)), ['bars']);
});

test('hideWhenStale empties the overlay when heartbeats stop, but not the monitor', async (t) => {
  const link = await serveWith(t, { overlay: { hideWhenStale: true } });
  const [viewer, monitor] = [await Viewer.open(link), await Viewer.open(link, 'monitor')];
  await link.push(gold(1, { name: 'Aria' }));
  await viewer.seesGold(1);
  await link.push({ type: 'hello', heartbeat: 0.1 });
  await viewer.sees('nothing', isEmpty);
  await monitor.sees('a stale source', (scene) => scene.sources[0]?.status === 'stale');
  assert.ok(isGoldDimmed(await monitor.seesGold(1)));
  await link.push({ type: 'hello', heartbeat: 100 });
  await viewer.seesGold(1);
});

test('a delay holds back the overlay, for a late viewer too, but not the monitor', async (t) => {
  const link = await serveWith(t, { overlay: { delay: 1 } });
  const monitor = await Viewer.open(link, 'monitor');
  const pushedAt = performance.now();
  await link.push(gold(1));
  const late = await Viewer.open(link);
  await late.seesGold(1);
  assert.ok(performance.now() - pushedAt >= 1000);

  putProfile(link.box, { overlay: { delay: 60 }, colors: { accent: '#010203' } });
  await late.wears('accent', '#010203ff');
  await link.push(gold(2));
  await monitor.seesGold(2);
  assert.ok(![...late.golds, ...(await Viewer.open(link)).golds].includes(2));
});

test('the frame cap bounds the number of scenes, and the last state still comes', async (t) => {
  const frameCap = 4;
  const link = await serveWith(t, { overlay: { frameCap } });
  const startedAt = performance.now();
  const viewer = await Viewer.open(link);
  for (let value = 1; value <= 50; value++) {
    await link.push(gold(value));
    await sleep(15);
  }
  await viewer.seesGold(50);
  const most = 2 + (frameCap * (performance.now() - startedAt)) / 1000;
  assert.ok(viewer.scenes.length <= most, `${viewer.scenes.length} scenes, not ${most}`);
});

for (const playerNames of ['hide', 'replace']) {
  test(`playerNames "${playerNames}" keeps names and ids out of every message`, async (t) => {
    const alerts = [
      { when: 'below', actor: '*', onAir: true },
      { when: 'gained', actor: '*', match: 'Hudscope.Example.Burning', onAir: true },
    ];
    const link = await serveWith(t, { overlay: { playerNames }, alerts });
    const [viewer, monitor] = [await Viewer.open(link), await Viewer.open(link, 'monitor')];
    const party = (value, effects) =>
      [
        { actor: 'secret-id-1', name: 'Secret Aria' },
        { actor: 'secret-id-2', name: 'Secret Bram' },
        { actor: 'secret-id-3' },
      ].map((who) => ({ ...who, meters: [{ res: 'hp', value }], effects }));
    await link.push(party(0.9, []));
    await viewer.sees('the party', (scene) => textsOf(scene, 'party', 'value').length === 2);
    await link.push(party(0.1, [{ tags: ['Hudscope.Example.Burning'] }]));
    const scene = await viewer.sees('alerts', (it) => it.alerts.length >= 3);

    assert.doesNotMatch(JSON.stringify(viewer.socket.received), /secret/i);
    const names = new Set(['name', 'party'].flatMap((id) => textsOf(scene, id, 'name')));
    assert.equal(names.size, playerNames === 'hide' ? 0 : 3);
    await monitor.sees('the real name', (it) => focusOf(it) === 'Secret Aria');
  });
}

test('names stay hidden while an editor has moved the profile aside to save it', async (t) => {
  const profile = { overlay: { playerNames: 'hide' } };
  const link = await serveWith(t, profile);
  const viewer = await Viewer.open(link);
  await link.push(gold(1, { name: 'Secret Aria' }));
  await viewer.seesGold(1);
  const file = link.box.path(profileFile('Default'));
  fs.renameSync(file, `${file}~`);
  await sleep(400); // A slow disk, or a program that synchronises the folder.
  putProfile(link.box, { ...profile, colors: { accent: '#010203' } });
  await viewer.wears('accent', '#010203ff');
  assert.doesNotMatch(JSON.stringify(viewer.scenes), /secret/i);
});

test('low health alerts on the phone by default, and on air only if chosen', async (t) => {
  const link = await serve(t);
  const [viewer, phone] = [await Viewer.open(link), await Viewer.open(link, 'monitor')];
  await link.push(gold(1, { meters: [{ res: 'hp', value: 0.1 }] }));
  await phone.sees('the alert', (scene) => scene.alerts.length === 1);
  assert.deepEqual((await viewer.seesGold(1)).alerts, []);
  putProfile(link.box, { alerts: [{ when: 'below', onAir: true, text: 'Heal!' }] });
  await until('the alert on air', () => viewer.scene.alerts[0]?.text === 'Heal!');
});
