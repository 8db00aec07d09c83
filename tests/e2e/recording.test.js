import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { PAUSED_GAME, timeless, times } from './support/messages.js';
import { HUDSCOPE, Sandbox, serve } from './support/sandbox.js';
import { until } from './support/until.js';
import { assertHas } from './support/view.js';

const FILE = 'run.hud.jsonl';

async function lastCountIn(box) {
  const { status, stdout } = await box.run(['dump', FILE]);
  assert.equal(status, 0);
  return JSON.parse(stdout).sources[0].actors[0].attributes.N;
}

test('a recording keeps accepted and refused messages, and disconnections', async (t) => {
  const link = await serve(t, '--record', FILE);
  const socket = await link.connect();
  await socket.exchange({ source: 'a', name: 'Aria' }, { t: 'soon', padding: 'x'.repeat(1e6) });
  await socket.close();
  await until('staleness', async () => (await link.source('a')).stale);
  await link.post('{\n  "at": 999,\n  "name": "Bram"\n}\n{"rate": -1}');
  await link.child.stop();

  const lines = link.box.readLines(FILE);
  assertHas(lines, [
    { type: 'recording', format: 1 },
    { source: 'a', name: 'Aria' },
    { type: 'refused', source: 'a' },
    { type: 'ping', source: 'a' },
    { type: 'disconnect', source: 'a' },
    { source: 'game', name: 'Bram' },
    { type: 'refused', source: 'game', path: 'rate' },
  ]);
  assert.match(lines[6].message, /not negative/);
  assert.ok(link.box.read(FILE).length < 20_000, 'the refused megabyte is cut');
  const moments = lines.map((line) => line.at);
  assert.deepEqual(
    moments,
    [...moments].sort((a, b) => a - b),
  );
  assert.ok(moments.at(-1) < 999);
});

test('the dump of a recording equals /state', async (t) => {
  const link = await serve(t, '--record', FILE);
  const socket = await link.connect();
  await socket.exchange(...PAUSED_GAME);
  await socket.close();
  await until('staleness', async () => (await link.source()).stale);
  await link.push([
    ...times(70, (n) => ({ source: `s${n}`, t: n, rate: 0 })),
    ...PAUSED_GAME,
    // Lines of Hudscope's own, which a game must not be able to forge.
    { type: 'disconnect' },
    { type: 'recording', format: 99 },
  ]);
  const live = await link.state();
  await link.child.stop();
  const { stdout, stderr } = await link.box.run(['dump', FILE]);
  assert.match(stderr, /^.*unknown type "sent-disconnect".*\n.*unknown type "sent-recording".*\n$/);
  assert.deepEqual(timeless(JSON.parse(stdout)), timeless(live));
});

test('kill -9 in mid-stream leaves a file that opens, with all that it held and no gap', async (t) => {
  const link = await serve(t, '--record', FILE);
  const due = 20;
  let sent = 0;
  await until('lines to be written while more come', async () => {
    await link.push({ attributes: { N: ++sent } });
    return link.box.read(FILE).includes(`"N":${due}}`);
  });
  assert.equal((await link.child.stop('SIGKILL')).status, 'SIGKILL');

  const last = await lastCountIn(link.box);
  assert.ok(last >= due, `${last} kept, ${due} due`);
  const kept = [...link.box.read(FILE).matchAll(/"N":(\d+)\}\}/g)].map((match) => Number(match[1]));
  assert.deepEqual(
    kept,
    times(last, (n) => n + 1),
  );
});

test('a lone message reaches the file with nothing behind it', async (t) => {
  const link = await serve(t, '--record', FILE);
  await link.push({ attributes: { N: 7 } });
  await until('the line', () => link.box.read(FILE).includes('"N":7'));
  await link.child.stop('SIGKILL');
  assert.equal(await lastCountIn(link.box), 7);
});

test('an existing file is never overwritten', async (t) => {
  const box = new Sandbox(t);
  box.write(FILE, 'precious');
  const { status, stdout, stderr } = await box.run(['serve', '--port', '0', '--record', FILE]);
  assert.deepEqual({ status, stdout }, { status: 2, stdout: '' });
  assert.match(stderr, /run\.hud\.jsonl exists/);
  assert.equal(box.read(FILE), 'precious');
});

test('a full disk stops the recording with a message, and the HUD goes on', async (t) => {
  const box = new Sandbox(t);
  const limited = ['-c', 'ulimit -f 32 && exec "$@"', 'sh', HUDSCOPE];
  const link = await box.linkTo(
    box.spawn('sh', [...limited, 'serve', '--port', '0', '--record', FILE]),
  );
  await link.push(times(100, (n) => ({ attributes: { N: n }, padding: 'x'.repeat(1000) })));
  await until('the message', () => /recording stopped.*run\.hud\.jsonl/.test(link.child.stderr));
  await link.push({ attributes: { N: 1000 } });
  assert.deepEqual(await link.attributes(), { N: 1000 });
  assert.equal((await link.child.stop()).status, 2);
  const last = await lastCountIn(box);
  assert.ok(last > 0 && last < 100, `the file ends at ${last}`);
});

test('the rolling history is on disk, and gone after a clean exit', async (t) => {
  const link = await serve(t);
  const { box, child } = link;
  await link.push({ name: 'Remembered' });
  const holder = await until('the history', () =>
    box.filesIn('data').find((name) => box.read(name).includes('Remembered')),
  );
  assertHas(await box.dump(holder), { sources: [{ actors: [{ name: 'Remembered' }] }] });
  await child.stop();
  assert.deepEqual(
    ['data', 'cache', 'tmp'].flatMap((folder) => box.filesIn(folder)),
    [],
  );
});

test('the rolling history keeps within its size', async (t) => {
  const link = await serve(t, '--history-megabytes', '1');
  await link.push(times(3000, (n) => ({ attributes: { N: n }, padding: 'x'.repeat(1000) })));
  const sizes = link.box.filesIn('data').map((name) => fs.statSync(link.box.path(name)).size);
  const total = sizes.reduce((sum, size) => sum + size);
  assert.ok(total > 2 ** 19 && total <= 2 ** 20, `${total} bytes`);
});
