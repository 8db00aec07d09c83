// No good file is lost, and no success is reported that did not happen.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import test from 'node:test';
import { gzipSync } from 'node:zlib';
import { profileText } from './support/looks.js';
import { jsonLines, times } from './support/messages.js';
import { HUDSCOPE, Sandbox, serve } from './support/sandbox.js';
import { until } from './support/until.js';
import { assertHas } from './support/view.js';

const RECORDING = jsonLines([{ type: 'recording', format: 1, at: 0 }, { at: 1, name: 'Ann' }]);
const CLIP = ['--view', 'overlay', '--to', '1', '--fps', '2'];

/** Each command that replaces a file, by the name of that file. */
const WRITERS = {
  'a.csv': ['export', 'in.hud.jsonl'],
  'a.json': ['profile', 'export', 'Default'],
  'a.html': ['page'],
  'b.html': ['report', 'in.hud.jsonl'],
  'a.png': ['render', 'in.hud.jsonl', '--size', '64x64'],
  'b.png': ['render', 'in.hud.jsonl', '--size', '64x64', '--view', 'overlay'],
  'a.mov': ['render', 'in.hud.jsonl', '--size', '64x64', ...CLIP],
};

function sandbox(t) {
  const box = new Sandbox(t);
  box.write('in.hud.jsonl', RECORDING);
  return box;
}

for (const [name, args] of Object.entries(WRITERS)) {
  test(`${name} stays as it was on a full disk`, async (t) => {
    const box = sandbox(t);
    fs.mkdirSync(box.path('disk'));
    // A mount that only the test's own processes see.
    const inMount = ['--map-root-user', '--mount', 'sh', '-c'];
    const mount = 'mount -t tmpfs -o size=64k none disk';
    if (spawnSync('unshare', [...inMount, mount], { cwd: box.folder }).status !== 0) {
      t.skip('this user cannot mount a small disk');
      return;
    }
    const script = `${mount}; echo good > disk/${name}; cat /dev/zero > disk/filler 2> /dev/null
      "$0" "$@" -o disk/${name}; echo $?; head -c 99 disk/${name}; ls disk`;
    const { stdout, stderr } = await box.spawn('unshare', [...inMount, script, HUDSCOPE, ...args]).ended();
    assert.equal(stdout, `2\ngood\n${name}\nfiller\n`);
    assert.match(stderr, /cannot write disk\/.*No space left on device/);
  });

  test(`${name} replaces its own kind, but never a recording`, async (t) => {
    const box = sandbox(t);
    for (const content of [RECORDING, '{"name":"Ann"}\n', gzipSync(RECORDING)]) {
      box.write(name, content);
      const { status, stderr } = await box.run([...args, '-o', name]);
      assert.equal(status, 2);
      assert.match(stderr, /never overwrites a recording/);
      assert.deepEqual(fs.readFileSync(box.path(name)), Buffer.from(content));
    }
    fs.rmSync(box.path(name));
    for (const run of ['first', 'second']) {
      assert.equal((await box.run([...args, '-o', name])).status, 0, run);
    }
  });
}

test('a config folder that cannot be written is named, with the cause', async (t) => {
  const box = new Sandbox(t);
  box.write('config/hudscope', 'a file in its way');
  box.write('Shared.json', profileText({}));
  for (const args of [['token', 'push'], ['page', '-o', 'a.html'], ['profile', 'import', 'Shared.json']]) {
    const { status, stdout, stderr } = await box.run(args);
    assert.deepEqual({ status, stdout }, { status: 2, stdout: '' });
    assert.match(stderr, /config\/hudscope.*: (Not a directory|File exists)/);
  }
  assert.ok(!fs.existsSync(box.path('a.html')));
});

test('a token that cannot be renewed stays valid', async (t) => {
  const box = new Sandbox(t);
  const token = await box.token('push');
  const renewal = await box.spawn('prlimit', ['--fsize=8', HUDSCOPE, 'token', 'push', '--renew']).ended();
  assert.equal(renewal.status, 2);
  assert.equal(await box.token('push'), token);
});

test('a cut that is interrupted leaves no file', async (t) => {
  const box = new Sandbox(t);
  // The warnings fill the pipe, which holds the program up in the middle of the cut.
  box.write('in.jsonl', times(20000, (n) => (n % 2 ? { t: 'soon' } : { attributes: { N: n } })));
  const child = box.spawn(HUDSCOPE, ['export', 'in.jsonl', '-o', 'cut.hud.jsonl']);
  await new Promise((resolve) => child.process.stderr.once('data', resolve));
  child.process.stderr.pause();
  child.process.kill('SIGKILL');
  child.process.stderr.resume();
  assert.equal((await child.ended()).status, 'SIGKILL');
  assert.ok(!fs.existsSync(box.path('cut.hud.jsonl')));
});

test('a file that changes while it is read fails the command', async (t) => {
  const box = new Sandbox(t);
  box.write('in.jsonl', times(20000, (n) => (n % 2 ? { t: 'soon' } : { attributes: { N: n } })));
  const child = box.spawn(HUDSCOPE, ['export', 'in.jsonl', '-o', 'a.csv']);
  await new Promise((resolve) => child.process.stderr.once('data', resolve));
  fs.truncateSync(box.path('in.jsonl'), 1000);
  assert.equal((await child.ended()).status, 2);
  assert.match(child.stderr, /in\.jsonl: another program changed it/);
  assert.ok(!fs.existsSync(box.path('a.csv')));
});

test('quitting first takes in what has been sent', async (t) => {
  const link = await serve(t, '--record', 'run.hud.jsonl');
  const game = await link.connect();
  // It reads nothing until it has been told to quit.
  link.child.process.kill('SIGSTOP');
  for (let n = 1; n <= 5000; n++) game.send({ attributes: { N: n } });
  game.ws.close();
  assert.equal((await link.child.stop()).status, 0);
  assert.equal(link.box.readLines('run.hud.jsonl').filter((line) => line.attributes).length, 5000);
});

test('a game that keeps on sending does not fail the quit', async (t) => {
  const link = await serve(t, '--record', 'run.hud.jsonl');
  const game = await link.connect();
  const ticks = setInterval(() => game.send({ name: 'Ann' }), 16);
  t.after(() => clearInterval(ticks));
  await until('its character', () => link.source());
  assertHas(await link.child.stop(), { status: 0, stderr: '' });
});

for (const [what, spoil, status] of [
  ['deleted', (path) => fs.rmSync(path), 2],
  ['emptied', (path) => fs.truncateSync(path), 2],
  ['moved', (path) => fs.renameSync(path, `${path}.moved`), 0],
]) {
  test(`a recording that is ${what} ends with status ${status}`, async (t) => {
    const link = await serve(t, '--record', 'run.hud.jsonl');
    spoil(link.box.path('run.hud.jsonl'));
    await link.push({ name: 'Ann' });
    const ended = await link.child.stop();
    assert.equal(ended.status, status);
    assert.match(ended.stderr, status === 0 ? /^$/ : /deleted or changed run\.hud\.jsonl/);
  });
}

test("a crash's history outlasts later crashes, up to the newest five", async (t) => {
  const box = new Sandbox(t);
  const crash = async (name) => {
    const link = await box.serve();
    if (name) {
      await link.push({ name });
      await until('the history', () => box.filesIn('data').some((file) => box.read(file).includes(name)));
    }
    const { stderr } = await link.child.stop('SIGKILL');
    const folders = [...stderr.matchAll(/kept in (.*?), which/g)].map((match) => match[1]);
    return Promise.all(folders.map(async (folder) => (await box.dump(folder)).sources[0].actors[0].name));
  };
  assert.deepEqual(await crash('Run0'), []);
  assert.deepEqual(await crash(), ['Run0']);
  assert.deepEqual(await crash(), ['Run0']);
  for (let run = 1; run <= 5; run++) await crash(`Run${run}`);
  assert.deepEqual(await crash(), ['Run5', 'Run4', 'Run3', 'Run2', 'Run1']);
});
