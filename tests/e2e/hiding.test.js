// Names that a streamer hides stay off the air, and so does what the delay holds back.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { faultPath } from './support/fixtures.js';
import { profileFile, profileText, put, putProfile } from './support/looks.js';
import { Sandbox, serve } from './support/sandbox.js';
import { until } from './support/until.js';
import { Viewer, gold, goldIn } from './support/viewer.js';

const HIDING = { overlay: { playerNames: 'hide' } };
const DELAYED = { overlay: { playerNames: 'hide', delay: 120 } };
const ANN = gold(1, { name: 'Annabel' });

const choose = (box, name) => put(box, 'config/hudscope/settings.ini', `[General]\nprofile=${name}\n`);
const heard = (viewer) => JSON.stringify(viewer.scenes);

/** The first scene of a page that is opened now. */
const sceneNow = async (link, query) => (await Viewer.open(link, 'overlay', query)).scenes[0];

for (const [what, lose] of Object.entries({
  deleted: (box) => fs.rmSync(box.path(profileFile('Casting'))),
  renamed: (box) => fs.renameSync(box.path(profileFile('Casting')), box.path(profileFile('New'))),
  'deleted with its folder': (box) => fs.rmSync(box.path('config/hudscope/profiles'), { recursive: true }),
})) {
  test(`a profile that is ${what} keeps hiding, after a restart too`, async (t) => {
    const box = new Sandbox(t);
    putProfile(box, HIDING, 'Casting');
    choose(box, 'Casting');
    const link = await box.serve();
    const viewer = await Viewer.open(link);
    await link.push(ANN);
    lose(box);
    await until('the reason', () => /Casting\.json is gone/.test(link.child.stderr));
    await link.push(gold(2));
    await viewer.seesGold(2);
    assert.doesNotMatch(heard(viewer), /Annabel/);

    await link.child.stop();
    const again = await box.serve();
    await again.push(ANN);
    assert.equal(goldIn(await sceneNow(again)), 1);
    assert.doesNotMatch(JSON.stringify(await sceneNow(again)), /Annabel/);
  });
}

for (const [name, fields] of [['Default', DELAYED], ['ByGame', { ...DELAYED, sources: ['game'] }]]) {
  test(`the delay of ${name} outlasts its file, deleted between two runs`, async (t) => {
    const box = new Sandbox(t);
    putProfile(box, fields, name);
    await (await box.serve()).child.stop();
    fs.rmSync(box.path(profileFile(name)));
    const link = await box.serve();
    await link.push(ANN);
    assert.deepEqual((await sceneNow(link)).panels, []);
    assert.match(link.child.stderr, /keeps its hidden names and its delay/);
  });
}

for (const [what, prepare] of Object.entries({
  'is chosen and unreadable': (box) => put(box, profileFile('Default'), '{"format":1,'),
  'is unreadable and claims the game': (box) =>
    put(box, profileFile('Next'), profileText({ format: 99, sources: ['game'] })),
  'is chosen and nowhere': (box) => choose(box, 'Casting'),
})) {
  test(`the overlay draws nothing while a profile ${what}`, async (t) => {
    const box = new Sandbox(t);
    prepare(box);
    const link = await box.serve();
    await link.push(ANN);
    assert.deepEqual((await sceneNow(link)).panels, []);
    assert.match(link.child.stderr, /overlay stays empty/);
  });
}

test('a hidden name shows nowhere in a scene', async (t) => {
  const box = new Sandbox(t);
  const alerts = [{ when: 'gained', match: 'Mark.Annabel', actor: '*', onAir: true }];
  putProfile(box, { ...HIDING, alerts });
  const link = await box.serve();
  const viewer = await Viewer.open(link);
  await link.push([
    { type: 'hello', effectUi: [{ tag: 'Mark.Annabel', name: 'By annabel', description: 'Annabels' }] },
    gold(1, { actor: 'a', name: "Annabel's Knight", player: 'Annabel', group: 'team_Absent' }),
    { actor: 'b', name: 'Bartek-Draenor-EU', group: 'Radiant', meters: [{ res: 'hp', value: 1 }] },
  ]);
  await viewer.seesGold(1);
  const meters = [{ res: 'threat/Bartek', value: 1 }];
  await link.push(gold(2, { actor: 'a', meters, effects: [{ tags: ['Mark.Annabel'] }] }));
  await viewer.sees('the alert', (scene) => scene.alerts.length > 0);
  assert.doesNotMatch(heard(viewer), /annabel|bartek|absent/i);
  assert.match(heard(viewer), /Knight/);
  await link.push({ actor: 'c', name: 'Axe', player: 'Cleo', group: 'Radiant' });
  const other = await Viewer.open(link, 'overlay', { actor: 'c' });
  assert.doesNotMatch(heard(other), /annabel|bartek|absent/i);
  assert.match(heard(other), /Radiant/);
});

test('the overlay token opens the overlay and nothing else, from anywhere', async (t) => {
  for (const args of [[], ['--require-token']]) {
    const link = await serve(t, ...args);
    const token = await link.box.token('overlay');
    const statusOf = async (path, method) => (await fetch(link.url(`${path}?token=${token}`, 'http'), { method })).status;
    assert.equal(await statusOf('/overlay'), 200);
    for (const path of ['/state', '/monitor']) assert.equal(await statusOf(path), 403, path);
    for (const path of ['/push', '/gsi', '/control']) assert.equal(await statusOf(path, 'POST'), 403, path);
    for (const path of ['/relay?', '/push?', '/watch?', '/watch?page=monitor&page=overlay&']) {
      await assert.rejects(link.connect(`${path}token=${token}`), /403/, path);
    }
    const viewer = await Viewer.open(link, 'overlay', { token });
    if (args.length > 0) {
      await link.box.token('overlay', '--renew');
      assert.equal(await viewer.socket.closed(), 1008);
    }
  }
});

test('with the overlay token, no parameter lifts the hiding or the delay', async (t) => {
  const box = new Sandbox(t);
  putProfile(box, { ...HIDING, sources: ['game'] }, 'Hiding');
  putProfile(box, { ...DELAYED, sources: ['late'] }, 'Delayed');
  const link = await box.serve('--on-air', 'game');
  const token = await box.token('overlay');
  await link.push(['game', 'late', 'other'].map((source) => ({ source, ...ANN })));

  assert.match(JSON.stringify(await sceneNow(link, { profile: 'Default' })), /Annabel/);
  for (const query of [{ profile: 'Default' }, { source: 'other' }, { profile: 'Default', source: 'game' }]) {
    const scene = await sceneNow(link, { token, ...query });
    assert.equal(goldIn(scene), 1);
    assert.doesNotMatch(JSON.stringify(scene), /Annabel/);
  }
  assert.deepEqual((await sceneNow(link, { token, profile: 'Default', source: 'late' })).panels, []);
});

test('the local file holds the overlay token alone, and its parameters', async (t) => {
  const box = new Sandbox(t);
  await box.output(['page', '--profile', 'A&B +', '--widgets', 'party,pet', '-o', 'obs.html']);
  const address = new URL(JSON.parse(/id="address"[^>]*>(.*?)<\/script>/s.exec(box.read('obs.html'))[1]));
  assert.deepEqual(Object.fromEntries(address.searchParams), {
    token: await box.token('overlay'),
    profile: 'A&B +',
    widgets: 'party,pet',
  });
});

test('a visitor behind a proxy on this machine needs a token', async (t) => {
  const link = await serve(t);
  const token = await link.box.token('watch');
  for (const name of ['Forwarded', 'X-Forwarded-For', 'X-Real-IP', 'Via', 'X-Forwarded-Host']) {
    const headers = { [name]: '127.0.0.1' };
    assert.equal((await link.request('GET', '/state', { headers })).status, 403, name);
    assert.equal((await link.post({}, '/push', { headers })).status, 403, name);
    await assert.rejects(link.connect('/relay', { headers }), /403/);
    assert.equal((await link.request('GET', `/state?token=${token}`, { headers })).status, 200);
  }
});

test('an anonymized export holds no name and no account, wherever they stood', async (t) => {
  const box = new Sandbox(t);
  for (const options of [['--format', 'recording'], ['--format', 'csv'], ['--keep-text']]) {
    const file = faultPath('names-to-anonymize.jsonl');
    const { stdout: text } = await box.run(['export', file, '--anonymize', ...options, '-o', '-']);
    assert.match(text, /Character 1/);
    assert.doesNotMatch(text, /Thrall|Draenor|Jaina|Sniper|7656119/);
  }
});

test('a misspelt key does not put names on air', async (t) => {
  for (const fields of [{ overlay: { playerName: 'hide' } }, { overlay: { dealy: 9 } }, { overlya: HIDING.overlay }]) {
    const box = new Sandbox(t);
    putProfile(box, fields);
    const link = await box.serve();
    await link.push(ANN);
    assert.equal(goldIn(await sceneNow(link)), undefined);
    assert.match((await link.child.stop()).stderr, /Did you mean.*stays empty/);
  }
});

test('a revoked or mistyped token gives an overlay no more than the right one', async (t) => {
  const box = new Sandbox(t);
  putProfile(box, HIDING);
  putProfile(box, {}, 'Open');
  const link = await box.serve();
  await link.push(ANN);
  const scene = await sceneNow(link, { token: 'wrong', profile: 'Open' });
  assert.equal(goldIn(scene), 1);
  assert.doesNotMatch(JSON.stringify(scene), /Annabel/);
  assert.match(JSON.stringify(await sceneNow(link, { profile: 'Open' })), /Annabel/);
});
