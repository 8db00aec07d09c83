import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import {
  profileFile,
  profileText,
  put,
  putProfile,
  putTheme,
  themeFile,
  themeText,
} from './support/looks.js';
import { Sandbox } from './support/sandbox.js';
import { until } from './support/until.js';
import { assertHas } from './support/view.js';
import { Viewer, gold, goldIn } from './support/viewer.js';

const exported = async (box, name) => JSON.parse(await box.output(['profile', 'export', name]));
const accent = (color) => ({ colors: { accent: color } });
const [RED, GREEN, BLUE] = ['#ff0000ff', '#00ff00ff', '#0000ffff'];

const widgetOf = (profile, kind) => profile.widgets.find((widget) => widget.kind === kind);

test('the defaults are those of the status HUD', async (t) => {
  const profile = await exported(new Sandbox(t), 'Default');
  assertHas(profile, { format: 3, remainingUpdateInterval: 0.25, bars: [] });
  assertHas(widgetOf(profile, 'effects'), { enabled: true, anchor: [0, 0], offset: [32, 32] });
  assertHas(widgetOf(profile, 'bars'), {
    enabled: true,
    anchor: [0, 1],
    offset: [32, 150],
    width: 220,
  });
  assert.deepEqual(profile.effectUi.map(({ name }) => name).sort(), [
    'Burning',
    'Poisoned',
    'Regeneration',
  ]);
});

const KINDS = {
  profile: { file: profileFile('Default'), text: profileText, prepare() {} },
  theme: {
    file: themeFile('Mine'),
    text: themeText,
    prepare: (box) => putProfile(box, { theme: 'Mine' }),
  },
};

for (const [kind, { file, text, prepare }] of Object.entries(KINDS)) {
  async function start(t) {
    const box = new Sandbox(t);
    prepare(box);
    put(box, file, text(accent(RED)));
    const link = await box.serve();
    return { box, link, viewer: await Viewer.open(link) };
  }

  test(`a ${kind} reloads however an editor saves it`, async (t) => {
    const { box, link, viewer } = await start(t);
    const inPlace = (content) => box.write(file, content);
    const byRename = (content) =>
      fs.renameSync(box.path(box.write('saved.tmp', content)), box.path(file));
    const afterBackup = (content) => {
      fs.renameSync(box.path(file), box.path(`${file}~`));
      inPlace(content);
    };
    for (const [index, save] of [inPlace, byRename, inPlace, afterBackup, inPlace].entries()) {
      const color = `#00000${index}ff`;
      save(text(accent(color)));
      await viewer.wears('accent', color);
    }
    assert.equal(link.child.stderr, '');
  });

  for (const [fault, content, message] of [
    ['is cut short', text(accent(GREEN)).slice(0, -8), /line 5, column \d+: .*cut short/],
    ['is empty', '', /empty/],
    ['is newer', text({ ...accent(GREEN), format: 4 }), /format: .*newer/],
    ['has a wrong value', text(accent('greenish')), /colors\.accent: .*greenish/],
  ]) {
    test(`a ${kind} that ${fault} is reported and kept, and its last good copy used`, async (t) => {
      const { box, link, viewer } = await start(t);
      const isReported = async ({ child }) => {
        await until('a report', () => child.stderr.endsWith('\n'));
        assert.ok(child.stderr.includes(box.path(file)), child.stderr);
        assert.match(child.stderr, message);
      };
      box.write(file, content);
      await isReported(link);
      assert.equal(viewer.look.colors.accent, RED);
      await link.child.stop();

      const again = await box.serve();
      await isReported(again);
      const later = await Viewer.open(again);
      assert.equal(later.look.colors.accent, RED);
      assert.equal(box.read(file), content);
      box.write(file, text(accent(BLUE)));
      await later.wears('accent', BLUE);
    });
  }
}

test('a profile that was never readable is not replaced by the defaults', async (t) => {
  const box = new Sandbox(t);
  const file = put(box, profileFile('Default'), '{"format": 1, "widg');
  const link = await box.serve();
  await link.push(gold(1));
  assert.equal(goldIn((await Viewer.open(link)).scenes[0]), undefined);
  assert.match((await link.child.stop()).stderr, /Default\.json: line 1, column \d+/);
  assert.equal(box.read(file), '{"format": 1, "widg');

  // Defaults under its name would pass for a backup of it.
  const { status, stdout } = await box.run(['profile', 'export', 'Default']);
  assert.deepEqual({ status, stdout }, { status: 2, stdout: '' });
});

test('a wrong value is named by its place, and such a file is not imported', async (t) => {
  const box = new Sandbox(t);
  for (const [fields, place] of [
    [{ widgets: [{ kind: 'bars' }, { kind: 'clock' }] }, 'widgets[1].kind'],
    [{ widgets: [{ kind: 'bars', anchor: [0, 2] }] }, 'widgets[0].anchor[1]'],
    [{ widgets: [{ kind: 'bars', anchor: [0, null] }] }, 'widgets[0].anchor[1]'],
    [{ overlay: { frameCap: 0 } }, 'overlay.frameCap'],
    [{ overlay: { playerNames: true } }, 'overlay.playerNames'],
    [{ overlay: 'big' }, 'overlay'],
    [{ alerts: [{ when: 'below', threshold: 'low' }] }, 'alerts[0].threshold'],
    [{ bars: [{ name: 'Mana' }] }, 'bars[0].attribute'],
    [{ overrides: [{ what: 'bar', match: 'xp', hidden: 'yes' }] }, 'overrides[0].hidden'],
    [{ colors: { acent: '#ffffff' } }, 'colors.acent'],
    [{ format: undefined }, 'format'],
  ]) {
    const file = box.write('bad.json', profileText(fields));
    const { status, stderr } = await box.run(['profile', 'import', file]);
    assert.ok(status === 2 && stderr.includes(`bad.json: ${place}: `), `${place}: ${stderr}`);
  }
  assert.equal(await box.output(['profile', 'list']), 'Default\n');
});

test('the profile follows the game on air, unless --profile names one', async (t) => {
  const box = new Sandbox(t);
  putProfile(box, accent(RED));
  putProfile(box, { ...accent(GREEN), sources: ['racer'] }, 'Racing');
  putProfile(box, accent(BLUE), 'Plain');
  const link = await box.serve();
  const viewers = [await Viewer.open(link), await Viewer.open(link, 'monitor')];
  await link.push(gold(1, { source: 'racer' }));
  for (const viewer of viewers) await viewer.wears('accent', GREEN);
  await link.push([{ type: 'reset', source: 'racer' }, gold(2, { source: 'other' })]);
  for (const viewer of viewers) await viewer.wears('accent', RED);
  await link.child.stop();

  const forced = await box.serve('--profile', 'plain');
  await forced.push(gold(1, { source: 'racer' }));
  assert.equal((await Viewer.open(forced)).look.colors.accent, BLUE);

  const { status, stderr } = await box.run(['serve', '--port', '0', '--profile', 'Plane']);
  assert.equal(status, 2);
  assert.match(stderr, /no profile "Plane".*Plain, Racing/);
});

test("a profile's effect entries and bars apply to the view of its game", async (t) => {
  const box = new Sandbox(t);
  const declared = { bars: [{ attribute: 'Fuel' }], effectUi: [{ tag: 'Boost' }] };
  putProfile(box, { ...declared, sources: ['racer'] }, 'Racing');
  const update = { source: 'racer', attributes: { Fuel: 3 }, effects: [{ tags: ['Boost'] }] };
  const shown = { sources: [{ actors: [{ bars: [{ value: 3 }], effects: [{ tag: 'Boost' }] }] }] };
  const link = await box.serve();
  const { received } = await link.connect('/watch');
  await link.push(update);
  assertHas(await link.state(), shown);

  // Only this profile makes the effect count down on show, and no message marks the moment.
  await link.push({ source: 'racer', effects: [{ tags: ['Boost'], remaining: 1.5 }] });
  const textIn = (view) => view.sources[0]?.actors[0].effects[0]?.remainingText;
  await until('the countdown on /watch', () => received.map(textIn).includes('1 s'));
});

test("a theme of one's own takes what it leaves out from its base", async (t) => {
  const box = new Sandbox(t);
  putTheme(box, { base: 'light', ...accent(RED) }, 'Mine');
  const link = await box.serve();
  const colors = async (theme) => (await Viewer.open(link, 'monitor', { theme })).look.colors;
  assert.deepEqual(await colors('Mine'), { ...(await colors('light')), accent: RED });
  const builtIn = await Promise.all(['dark', 'light', 'high-contrast', 'color-blind'].map(colors));
  assert.equal(new Set(builtIn.map((it) => JSON.stringify(it))).size, 4);
});

test('an export holds no token or script, and looks the same for another user', async (t) => {
  const [mine, theirs] = [new Sandbox(t), new Sandbox(t)];
  const tokens = [await mine.token('push'), await mine.token('watch')];
  putTheme(mine, accent(GREEN), 'Mine');
  const alerts = [{ when: 'stale', text: `pasted ${tokens}` }];
  putProfile(mine, { theme: 'Mine', scripts: ['mine.lua'], alerts }, 'Stream');
  await mine.output(['profile', 'export', 'Stream', '-o', 'out.json']);
  const text = mine.read('out.json');
  for (const secret of [...tokens, 'mine.lua', mine.folder]) assert.ok(!text.includes(secret));

  await theirs.output(['profile', 'import', theirs.write('Stream.json', text)]);
  const link = await theirs.serve('--profile', 'Stream');
  assert.equal((await Viewer.open(link)).look.colors.accent, GREEN);
  assert.equal(link.child.stderr, '');
});

test('an import brings no script, and replaces no profile', async (t) => {
  const box = new Sandbox(t);
  const existing = putProfile(box, accent(RED), 'Stream');
  box.write('stream.json', profileText({ ...accent(BLUE), scripts: ['theirs.lua'] }));
  const name = (await box.output(['profile', 'import', 'stream.json'])).trim();
  assert.notEqual(name.toLowerCase(), 'stream');
  assert.equal(box.read(existing), profileText(accent(RED)));
  assert.doesNotMatch(box.read(profileFile(name)), /theirs\.lua/);
  assertHas(await exported(box, name), accent(BLUE));
});

test('an import reports a misspelt key, and still succeeds', async (t) => {
  const box = new Sandbox(t);
  box.write('Typo.json', profileText({ overlay: { playerName: 'hide' } }));
  const { status, stdout, stderr } = await box.run(['profile', 'import', 'Typo.json']);
  assert.deepEqual([status, stdout], [0, 'Typo\n']);
  assert.match(stderr, /^.*Typo\.json: overlay\.playerName: .*"playerNames"\? .*stays empty.*\n$/);
});
