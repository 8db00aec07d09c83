import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import test from 'node:test';
import { gzipSync } from 'node:zlib';
import { Footprint, SANITIZED, spawnCapped } from './support/footprint.js';
import { MIB, times } from './support/messages.js';
import { HUDSCOPE, Sandbox } from './support/sandbox.js';

/** It unpacks to 16 MiB, and any number of them in a row are one gzip file. */
const MEMBER = gzipSync(Buffer.alloc(16 * MIB, '{}\n'));
const A_GIB_AND_A_BIT = [`--fsize=${1100 * MIB}`];

/** Runs `dump` to its end, which must be a refusal that cost little memory and left no file. */
async function refusal(box, child) {
  const footprint = new Footprint({ child });
  let peak = 0;
  const watch = setInterval(() => {
    try {
      peak = footprint.mebibytes('VmHWM');
    } catch {
      // It has ended.
    }
  }, 10);
  // Its own cap on time ends it, however slow the disk is.
  await once(child.process, 'close').finally(() => clearInterval(watch));
  const { status, stderr } = child;
  assert.equal(status, 2, stderr);
  assert.ok(SANITIZED || (peak > 0 && peak < 128), `it took ${peak} MiB`);
  assert.deepEqual([...box.filesIn('cache'), ...box.filesIn('tmp')], []);
  return stderr;
}

test('a gzip file that would unpack to 16 GiB is given up after one', async (t) => {
  const box = new Sandbox(t);
  const file = box.write('endless.gz', Buffer.concat(times(1024, () => MEMBER)));
  const child = spawnCapped(box, ['dump', file], { limits: A_GIB_AND_A_BIT });
  assert.match(await refusal(box, child), /^endless\.gz: it unpacks to over 200 times/);
});

// A mount that only the test's own processes see.
const ON_A_SMALL_DISK = ['--map-root-user', '--mount', 'sh', '-c'];
const MOUNT = 'mount -t tmpfs -o size=64m none "$XDG_CACHE_HOME"';

for (const [name, endless] of Object.entries({
  'gzip data': 'while cat member.gz; do :; done',
  'plain text': 'yes {}',
})) {
  test(`${name} without end is given up while the disk still has room`, async (t) => {
    const box = new Sandbox(t);
    if (spawnSync('unshare', [...ON_A_SMALL_DISK, MOUNT], { env: box.env }).status !== 0) {
      t.skip('this user cannot mount a small disk');
      return;
    }
    box.write('member.gz', MEMBER);
    const dump = `prlimit --cpu=60 --fsize=${48 * MIB} "$0" dump -`;
    const script = `${MOUNT} && ${endless} | ${dump}; echo $?; ls -A "$XDG_CACHE_HOME/hudscope"`;
    const run = await box.spawn('unshare', [...ON_A_SMALL_DISK, script, HUDSCOPE]).ended();
    assert.match(run.stderr, /^-: reading it would fill the disk that holds .*cache/);
    assert.equal(run.stdout, '2\n');
  });
}
