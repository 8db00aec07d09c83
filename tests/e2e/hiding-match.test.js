// Hidden names and the delay also cover the match, its teams, slots, texts and events.
import assert from 'node:assert/strict';
import test from 'node:test';
import { putProfile } from './support/looks.js';
import { Sandbox } from './support/sandbox.js';
import { Viewer, gold, textsOf } from './support/viewer.js';

const WIDGETS = [
  ...['bars', 'score', 'timers', 'slots', 'portrait', 'party', 'text'].map((kind) => ({ kind, id: kind })),
  { kind: 'text', id: 'target', text: 'Hunting {Target} and {Rival}' },
].map((widget) => ({ ...widget, width: 800 }));

/** A match in which every name of a person or of their team begins with "Secret". */
const match = (round) => [
  gold(round, {
    actor: 'secret-id-1',
    name: 'SecretAria',
    team: 'secretclan',
    portrait: 'secretaria',
    slots: [{ id: 'q', name: 'SecretBram Bane', level: round }],
  }),
  { actor: 'secret-id-2', name: 'SecretBram', team: 'dire', meters: [{ res: 'hp', value: 1 }] },
  { actor: 'boss', name: 'Roshan', npc: true, meters: [{ res: 'hp', value: 1 }] },
  { type: 'event', kind: 'kill', actor: 'boss', by: 'SecretCleo', text: 'SecretCleo slew Roshan' },
  { actor: 'secret-id-1', attributes: { Target: 'SecretBram', Rival: 'SecretCleo' } },
  {
    type: 'match',
    clock: 60 * round,
    clockRate: 0,
    attributes: { Map: `Level ${round}`, Mvp: 'SecretAria', SecretBram: 7 },
    teams: [
      { id: 'secretclan', name: 'SecretClan', score: round, attributes: { SecretAria: 5 } },
      { id: 'dire', name: 'Dire', score: 0 },
    ],
    timers: [{ id: 'pause', name: 'SecretClan timeout', remaining: 500 }],
  },
];

function serveWith(t, overlay) {
  const box = new Sandbox(t);
  putProfile(box, { overlay, widgets: WIDGETS });
  return box.serve();
}

const openOverlay = async (link) => Viewer.open(link, 'overlay', { token: await link.box.token('overlay') });
const labelOf = (scene, id) => textsOf(scene, id, 'label').join(' ');
const showsRound = (round) => (scene) => textsOf(scene, 'score', 'score')[0] === String(round);

for (const [playerNames, team, target] of [
  ['show', ['SecretClan', 'Dire'], 'Hunting SecretBram and SecretCleo'],
  ['replace', ['Team 1', 'Dire'], 'Hunting Player 2 and …'],
  ['hide', ['Dire'], 'Hunting … and …'],
]) {
  test(`playerNames "${playerNames}" applies to all of a match`, async (t) => {
    const link = await serveWith(t, { playerNames });
    const viewer = await openOverlay(link);
    await link.push(match(1));
    const scene = await viewer.sees('the match', showsRound(1));

    assert.deepEqual(textsOf(scene, 'score', 'team').filter(Boolean), team);
    assert.equal(labelOf(scene, 'target'), target);
    assert.match(labelOf(scene, 'text'), /^Level 1 · /);
    assert.ok(textsOf(scene, 'party', 'name').includes('Roshan'));
    for (const id of ['score', 'timers', 'slots', 'portrait', 'text']) {
      const panels = JSON.stringify(scene.panels.filter(({ widget }) => widget === id));
      assert.equal(/secret/i.test(panels), playerNames === 'show', id);
    }
    assert.equal(/secret/i.test(JSON.stringify(viewer.socket.received)), playerNames === 'show');

    const [source] = (await link.state()).sources;
    assert.equal(source.match.teams[0].name, 'SecretClan', 'the streamer still sees it');
    assert.equal(source.events[0].by, 'SecretCleo');
  });
}

test('the delay holds back the score, the clock and the texts', async (t) => {
  const link = await serveWith(t, { delay: 1 });
  const pushedAt = performance.now();
  await link.push(match(1));
  const viewer = await openOverlay(link);
  await viewer.sees('the first round', showsRound(1));
  assert.ok(performance.now() - pushedAt >= 1000);

  const monitor = await Viewer.open(link, 'monitor');
  const changedAt = performance.now();
  await link.push(match(2).at(-1));
  await monitor.sees('the second round', showsRound(2));
  const isNew = (scene) =>
    showsRound(2)(scene) || textsOf(scene, 'score', 'clock')[0] === '2:00' || /Level 2/.test(labelOf(scene, 'text'));
  const scene = await viewer.sees('any of the second round', isNew);
  assert.ok(performance.now() - changedAt >= 1000);
  assert.deepEqual([textsOf(scene, 'score', 'score'), textsOf(scene, 'score', 'clock')], [['2', '0'], ['2:00']]);
  assert.match(labelOf(scene, 'text'), /^Level 2 · /);
});

test('an anonymized export of a match names nobody, and still plays', async (t) => {
  const box = new Sandbox(t);
  box.write('match.jsonl', [...match(1), { at: 5 }]);
  for (const options of [['--format', 'csv'], ['--from', '1'], []]) {
    const text = await box.output(['export', 'match.jsonl', '--anonymize', ...options, '-o', '-']);
    assert.doesNotMatch(text, /secret/i);
    assert.match(text, /Roshan/);
  }
  await box.output(['export', 'match.jsonl', '--anonymize', '--from', '1', '-o', 'cut.hud.jsonl']);
  const [source] = JSON.parse(await box.output(['dump', 'cut.hud.jsonl'])).sources;
  const [aria, bram, boss] = source.actors;
  assert.deepEqual([aria.team, bram.team], source.match.teams.map(({ id }) => id));
  assert.deepEqual(aria.texts, { Target: bram.name, Rival: source.events[0].by });
  assert.equal(source.events[0].actor, boss.id);
});
