// Uses the package that tools/clean-root has installed in HUDSCOPE_ROOT. The X server stays outside.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { Desktop } from './support/desktop.js';
import { put, putProfile } from './support/looks.js';
import { inProject } from './support/mods.js';
import { decode, isMagenta, magentaBar } from './support/picture.js';
import { Sandbox } from './support/sandbox.js';
import { until } from './support/until.js';
import { Viewer } from './support/viewer.js';

const ROOT = process.env.HUDSCOPE_ROOT;
assert.ok(ROOT, 'tools/clean-root runs this file');

const inside = (box, ...command) =>
  box.spawn('chroot', [ROOT, 'env', '-C', box.folder, 'PATH=/usr/bin', ...command]);

async function output(box, ...command) {
  const { status, stdout, stderr } = await inside(box, ...command).ended();
  assert.deepEqual({ status, stderr }, { status: 0, stderr: '' });
  return stdout;
}

async function startDesktop(box) {
  const desktop = await Desktop.start(box, { composited: false });
  // The program has to find its own way to draw, with no OpenGL driver that it could rely on.
  delete box.env.QT_QPA_PLATFORM;
  delete box.env.QT_QUICK_BACKEND;
  return desktop;
}

async function assertQuitsQuietly(child) {
  const { status, stderr } = await child.stop();
  assert.deepEqual({ status, stderr }, { status: 0, stderr: '' });
}

/** The share of the pixels that differ. */
function difference(one, other) {
  let count = 0;
  for (let at = 0; at < one.bytes.length; at += 4) {
    if (one.bytes.readUInt32LE(at) !== other.bytes.readUInt32LE(at)) count++;
  }
  return count / (one.width * one.height);
}

const isBarRed = ([r, g, b]) => r > 200 && g < 110 && b < 110;
const hasBar = (picture) => picture.widestRow(isMagenta) > 100;

test('the demo plays in a window, with no warning', async (t) => {
  const box = new Sandbox(t);
  const desktop = await startDesktop(box);
  const link = await box.linkTo(inside(box, 'hudscope', '--demo'));
  const { id } = await desktop.window('Hudscope');
  const first = await desktop.picture(id, 'a health bar', (it) => it.widestRow(isBarRed) > 100);
  await desktop.picture(id, 'the fight to go on', (it) => difference(it, first) > 0.01);
  await assertQuitsQuietly(link.child);
});

test('every view opens, with no warning', async (t) => {
  const box = new Sandbox(t);
  const desktop = await startDesktop(box);
  const link = await box.linkTo(inside(box, 'hudscope', '--no-animations'));
  await link.push(magentaBar(0.8));
  const { id } = await desktop.window('Hudscope');
  await desktop.xdotool('windowactivate', '--sync', id);
  const monitor = await desktop.picture(id, 'the monitor', hasBar);

  for (const [view, open, close] of [
    ['the inspector', 'ctrl+2', 'ctrl+1'],
    ['the layout editor', 'ctrl+3', 'ctrl+1'],
    ['the settings', 'ctrl+comma', 'Escape'],
    ['the shortcuts', 'F1', 'Escape'],
    ['the save sheet', 'ctrl+s', 'Escape'],
    ["Qt's file dialog", 'ctrl+o', 'Escape'],
  ]) {
    await desktop.xdotool('key', open);
    await desktop.picture(id, view, (it) => link.child.stderr || difference(it, monitor) > 0.2);
    assert.equal(link.child.stderr, '', view);
    await desktop.xdotool('key', close);
    await desktop.picture(id, `the monitor after ${view}`, (it) => difference(it, monitor) < 0.02);
  }

  await output(box, 'hudscope', 'overlay', 'capture');
  await desktop.picture((await desktop.window('Hudscope Overlay')).id, 'the overlay', hasBar);
  await assertQuitsQuietly(link.child);
});

test('an alert with a sound does without Qt Multimedia', async (t) => {
  const box = new Sandbox(t);
  const desktop = await startDesktop(box);
  putProfile(box, { alerts: [{ when: 'below', sound: 'beep' }] });
  const link = await box.linkTo(inside(box, 'hudscope'));
  await link.push(magentaBar(0.1));
  await until('word of what is missing', () => /QtMultimedia/.test(link.child.stderr));
  await link.push(magentaBar(0.8));
  await desktop.picture((await desktop.window('Hudscope')).id, 'the next push', hasBar);
  assert.equal((await link.child.stop()).status, 0);
});

test('a recording is drawn in every view, with no display', async (t) => {
  const box = new Sandbox(t);
  const file = box.write('bar.jsonl', [magentaBar(0.8)]);
  for (const view of ['monitor', 'overlay', 'inspector']) {
    await output(box, 'hudscope', 'render', file, '--view', view, '-o', 'view.png');
    const [picture] = await decode(box, ['-i', 'view.png'], [1280, 720]);
    assert.ok(hasBar(picture), view);
  }
});

test('a file manager opens a recording', async (t) => {
  const box = new Sandbox(t);
  const desktop = await startDesktop(box);
  const file = 'last night.hud.jsonl';
  await output(box, 'hudscope', 'export', box.write('bar.jsonl', [magentaBar(0.8)]), '-o', file);
  fs.copyFileSync(box.path(file), box.path('renamed'));
  for (const name of [file, 'renamed']) {
    assert.match(await output(box, 'gio', 'info', name), /content-type: application\/x-hudscope-/);
  }

  const opened = inside(box, 'gio', 'open', file);
  const { id } = await desktop.window('.*Hudscope');
  await desktop.picture(id, 'the recording', hasBar);
  assert.match(await desktop.properties(id, 'WM_CLASS'), /"hudscope"/);
  await desktop.xdotool('windowactivate', '--sync', id, 'key', 'ctrl+q');
  assert.equal((await opened.ended()).stderr, '');
});

test('the mods, the themes and the pages come with the program', async (t) => {
  const box = new Sandbox(t);
  for (const [game, file] of [
    ['dst', 'mods/hudscope/modmain.lua'],
    ['luanti', 'mods/hudscope/init.lua'],
    ['haven', 'addons/hudscope/main.lua'],
  ]) {
    put(box, `${game}/game`, '');
    assert.equal((await inside(box, 'hudscope', 'setup', game, '--dir', game).ended()).status, 0);
    const source = inProject(`resources/bridges/${game}/${file.split('/').at(-1)}`);
    assert.equal(box.read(`${game}/${file}`), fs.readFileSync(source, 'utf8'));
  }

  const link = await box.linkTo(inside(box, 'hudscope', 'serve'));
  for (const page of ['/overlay', '/monitor']) {
    assert.match(await (await fetch(link.url(page, 'http'))).text(), /^<!doctype html>/i);
  }
  const { look } = await Viewer.open(link, 'overlay', { theme: 'light' });
  const light = JSON.parse(fs.readFileSync(inProject('resources/themes/light.json')));
  assert.ok(look.colors.background.startsWith(light.colors.background));
  await assertQuitsQuietly(link.child);
});

test("Qt's plugins for SQLite, TLS and pictures are there", async (t) => {
  const plugins = await output(new Sandbox(t), 'sh', '-c', 'ls /usr/lib/*/qt6/plugins/*/*.so');
  for (const name of ['qsqlite', 'qopensslbackend', 'qjpeg', 'qsvg', 'qsvgicon']) {
    assert.ok(plugins.includes(`/lib${name}.so\n`), name);
  }
});
