import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { Sandbox } from './support/sandbox.js';

const COMMANDS = ['serve', 'dump', 'render', 'replay', 'check', 'export', 'token'];

test('--help and --version need no display, and each command has its own help', async (t) => {
  const box = new Sandbox(t);
  assert.match(await box.output(['--version']), /^hudscope \d+\.\d+\.\d+\n$/);
  const help = await box.output(['--help']);
  for (const command of COMMANDS) {
    assert.match(help, new RegExp(`^  ${command} `, 'm'));
    assert.match(await box.output([command, '--help']), new RegExp(`^Usage: hudscope ${command} `));
  }
});

test('tokens are random, lasting, private, and renewed one at a time', async (t) => {
  const box = new Sandbox(t);
  const both = async () => [await box.token('push'), await box.token('watch')];
  const [push, watch] = await both();
  assert.match(push, /^[\w-]{22,}$/);
  assert.deepEqual(await both(), [push, watch]);
  const renewed = await box.token('watch', '--renew');
  assert.deepEqual(await both(), [push, renewed]);
  assert.equal(new Set([push, watch, renewed, await new Sandbox(t).token('push')]).size, 4);
  const modes = box.filesIn('config').map((name) => fs.statSync(box.path(name)).mode & 0o777);
  assert.deepEqual(modes, [0o600, 0o600]);
});

test('a wrong call exits 2 and says what is wrong', async (t) => {
  const box = new Sandbox(t);
  box.write('a.jsonl', [{ name: 'Aria' }]);
  for (const [call, reason] of [
    ['--port 0', /no display.*hudscope serve/],
    ['dupm a.jsonl --at 1 --port 0', /no command or file "dupm"/],
    ['--port 0 serve', /"serve".*first/],
    ['serve --port 0 --frobnicate', /frobnicate/],
    ['serve --port 65536', /--port/],
    ['serve --port 0.5', /--port/],
    ['serve --port 0 --listen everywhere', /--listen/],
    ['serve --port 0 --connect nonsense', /--connect/],
    ['serve --port 0 --record nowhere/a.hud.jsonl', /nowhere/],
    ['serve --port 0 missing.jsonl', /missing\.jsonl/],
    ['dump', /FILE/],
    ['dump a.jsonl b.jsonl', /b\.jsonl/],
    ['dump a.jsonl --at soon', /--at/],
    ['dump a.jsonl --at -1', /--at/],
    ['render a.jsonl', /--output/],
    ['render a.jsonl -o a.png --size big', /--size/],
    ['render a.jsonl -o a.png --view sideways', /--view/],
    ['render a.jsonl -o nowhere/a.png', /nowhere/],
    ['render a.jsonl -o a.jsonl', /being read/],
    ['replay a.jsonl', /--to/],
    ['replay a.jsonl --to nonsense', /--to/],
    ['check a.jsonl --format yaml', /--format/],
    ['check a.jsonl --fail-on never', /--fail-on/],
    ['check a.jsonl --disable no-such', /no-such/],
    ['export a.jsonl', /--output/],
    ['export a.jsonl -o a.csv --from 2 --to 1', /--from/],
    ['token', /push, watch or overlay/],
  ]) {
    const { status, stdout, stderr } = await box.run(call.split(' '));
    assert.deepEqual({ call, status, stdout }, { call, status: 2, stdout: '' });
    assert.match(stderr, reason);
  }
});
