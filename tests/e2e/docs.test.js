// The manual's links, pictures, data and lists. Its commands are in docs-commands.test.js.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import Ajv from 'ajv/dist/2020.js';
import {
  PAGES,
  blockWith,
  blocksIn,
  projectFilesIn,
  proseOf,
  readProjectFile,
} from './support/manual.js';
import { inProject } from './support/mods.js';
import { Sandbox } from './support/sandbox.js';
import { readUsage } from './support/usage.js';

const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const codeIn = (prose) => captures(prose, /`([^`]+)`/g).map((code) => code.replace(/\s+/g, ' '));

/** As GitHub makes them. */
const anchorsOf = (page) =>
  captures(proseOf(page), /^#+ (.*)/gm).map((heading) =>
    heading.toLowerCase().replace(/[^\p{L}\d _-]/gu, '').replaceAll(' ', '-'),
  );

const linksOf = (page) =>
  captures(proseOf(page).replace(/`[^`]+`/g, ''), /(?:\]\(|src=")([^)"]+)/g)
    .filter((link) => !link.startsWith('https://'))
    .map((link) => {
      const [file, anchor] = link.split('#');
      return { link, anchor, target: file ? path.join(path.dirname(page), file) : page };
    });

test('every link leads to a file, and to a heading in it', () => {
  const isSound = ({ target, anchor }) =>
    fs.existsSync(inProject(target)) && (!anchor || anchorsOf(target).includes(anchor));
  const broken = PAGES.flatMap((page) =>
    linksOf(page).flatMap((it) => (isSound(it) ? [] : `${page}: ${it.link}`)),
  );
  assert.deepEqual(broken, []);
});

test('the README lists every page', () => {
  const listed = linksOf('README.md').map(({ target }) => target);
  assert.deepEqual(PAGES.filter((page) => page.startsWith('docs/') && !listed.includes(page)), []);
});

test('every picture is shown, and is one that ./run screenshots draws', () => {
  const shown = PAGES.flatMap(linksOf).map(({ target }) => target);
  const drawn = captures(readProjectFile('tests/e2e/screenshots.js'), /'(\S+\.png)':/g);
  const pictures = projectFilesIn('docs/images');
  assert.deepEqual(pictures.filter((picture) => !shown.includes(picture)), []);
  assert.deepEqual(pictures.map((picture) => path.basename(picture)).sort(), drawn.sort());
});

test('the manual names the commands and options that there are, and no others', async (t) => {
  const usage = await readUsage(new Sandbox(t));
  const flagsOf = (name) => usage.get(name).map((flag) => flag.replace('=', ''));
  const flagsIn = (code) => code.match(/(?<=^| )--?[a-z][\w-]*/g) ?? [];

  const sections = proseOf('docs/command-line.md').split(/^## /m);
  for (const name of usage.keys()) {
    const heading = new RegExp(`^.*${name ? `\`${name}\`` : 'window'}`);
    const section = sections.slice(1).find((text) => heading.test(text)) ?? '';
    const named = codeIn(sections[0] + section).flatMap(flagsIn);
    // A short flag may stand for its long one.
    if (named.includes('-o')) named.push('--output');
    assert.deepEqual(flagsOf(name).filter((flag) => !named.includes(flag)), [], `hudscope ${name}`);
  }

  const everyFlag = [...usage.keys()].flatMap(flagsOf);
  for (const flag of codeIn(sections.join('')).flatMap(flagsIn)) {
    assert.ok(everyFlag.includes(flag), `there is no ${flag}`);
  }

  for (const page of PAGES) {
    for (const call of codeIn(proseOf(page)).filter((code) => code.startsWith('hudscope '))) {
      const name = /^hudscope ([a-z]*)/.exec(call)[1];
      assert.ok(usage.has(name), `${page}: ${call}`);
      for (const flag of flagsIn(call)) assert.ok(flagsOf(name).includes(flag), `${page}: ${call}`);
    }
  }
});

// Keys that an item handles itself while it has the focus, and the code that does it.
const HANDLED_KEYS = {
  Up: ['editor/EditableLayout', 'Qt.Key_Up:'],
  Down: ['editor/EditableLayout', 'Qt.Key_Down:'],
  Delete: ['editor/EditableLayout', 'Qt.Key_Delete'],
  PageUp: ['inspector/LogView', 'Qt.Key_PageUp'],
  PageDown: ['inspector/LogView', 'Qt.Key_PageDown'],
  'Ctrl+C': ['inspector/ValuesPanel', 'StandardKey.Copy'],
  'Ctrl+E': ['inspector/ValuesPanel', 'Qt.Key_E '],
  Return: ['inspector/ValuesPanel', 'Keys.onReturnPressed'],
  'Shift+Return': ['inspector/ValuesPanel', 'Qt.ShiftModifier'],
};

test("the page of shortcuts has the window's keys, and no others", () => {
  const names = { '←': 'Left', '→': 'Right', '↑': 'Up', '↓': 'Down', Enter: 'Return', Esc: 'Escape' };
  const listed = captures(proseOf('docs/shortcuts.md'), /^\|([^|]*)/gm)
    .flatMap(codeIn)
    .map((keys) => keys.replace(/[^+]+$/, (key) => names[key] ?? key));

  const qml = projectFilesIn('qml').map(readProjectFile).join('');
  const bound = captures(qml, /\bsequences?: ("[^"]+"|\[(?:"[^"]+",? ?)+\])/g);
  assert.equal(bound.length, qml.match(/\bShortcut \{/g).length, 'a Shortcut was not understood');
  const handled = Object.entries(HANDLED_KEYS)
    .filter(([, [file, code]]) => readProjectFile(`qml/${file}.qml`).includes(code))
    .map(([keys]) => keys);
  const real = [...bound.flatMap((keys) => JSON.parse(keys)), ...handled];
  assert.deepEqual([...new Set(listed)].sort(), [...new Set(real)].sort());
});

test('the page on installing says what each optional package is for', () => {
  const packages = readProjectFile('packaging/runtime-packages.txt');
  assert.deepEqual(
    captures(proseOf('docs/install.md'), /^\| `(\S+)` \| (?:recommended|suggested)/gm).sort(),
    captures(packages, /^(?:recommends|suggests) +(\S+)/gm).sort(),
  );
});

const schema = JSON.parse(readProjectFile('resources/schema/message.schema.json'));
const isMessage = new Ajv({ strictTypes: false }).compile(schema);
const FAULTY_FILE = blockWith('json', '"overheal"');

for (const { place, text } of blocksIn('json').filter((block) => block !== FAULTY_FILE && block.page !== 'docs/feeds.md')) {
  test(`${place}: the JSON is accepted`, async (t) => {
    const box = new Sandbox(t);
    const values = text.split(/^(?=\{)/m).map((value) => JSON.parse(value));
    const file = box.write('example.json', text);
    if (['profile', 'theme'].includes(values[0].type)) {
      assert.equal(await box.output(['profile', 'import', file]), 'example\n');
      return;
    }
    assert.equal(await box.output(['check', file, '--disable', 'no-data']), '0 errors, 0 warnings\n');
    // A recording's own lines and a game's posts are not messages.
    if (values[0].type === 'recording' || values[0].body) return;
    for (const value of values) assert.ok(isMessage(value), JSON.stringify(isMessage.errors));
  });
}

test("the manual's feed shows the manual's data", async (t) => {
  const box = new Sandbox(t);
  const feed = box.write('keep.lua', blockWith('lua', 'id = "keep"').text);
  const { sources } = await box.dump(box.write('keep.json', blockWith('json', '"chilled"').text), '--feed', feed);
  const [{ name, health, attributes, effects }] = sources[0].actors;
  assert.deepEqual([name, health, attributes.Gold, effects[0].name], ['Ilse', 0.75, 12, 'Chilled']);
});

test('the feed for a log of plain text finds the health', async (t) => {
  const box = new Sandbox(t);
  const feed = box.write('cave.lua', blockWith('lua', 'id = "cave"').text);
  const lines = ['HP 60/80', 'A bat appears.'].map((line) => Buffer.from(line).toString('base64'));
  const { sources } = await box.dump(box.write('cave.txt', lines.join('\n')), '--feed', feed);
  assert.deepEqual(sources[0].actors[0].attributes, { Health: 60, MaxHealth: 80 });
});

test('the hand-written file has the findings that the manual shows', async (t) => {
  const box = new Sandbox(t);
  const { stdout } = await box.run(['check', box.write('fight.jsonl', FAULTY_FILE.text)]);
  assert.equal(stdout, blockWith('text', 'fight.jsonl').text);
});

test('the scripts in the manual run', async (t) => {
  const box = new Sandbox(t);
  const stamina = (at, value) => ({ at, meters: [{ res: 'gfx/hud/meter/stam', value }] });
  const game = box.write('a.jsonl', [stamina(0, 1), stamina(1, 0.5)]);
  for (const { place, text } of blocksIn('lua').filter(({ page }) => page === 'docs/scripts.md')) {
    const { status, stdout } = await box.run(['check', game, '--script', box.write('a.lua', text)]);
    assert.equal(status, 0, `${place}: ${stdout}`);
  }
});
