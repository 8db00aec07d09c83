import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { putProfile } from './support/looks.js';
import { times } from './support/messages.js';
import { decode, isMagenta, magentaBar } from './support/picture.js';
import { HUDSCOPE, Sandbox } from './support/sandbox.js';
import { until } from './support/until.js';

const SIZE = [400, 120];
const HIT = [
  { at: 0, ...magentaBar(1) },
  { at: 10.5, ...magentaBar(0.2) },
];
const RENDER = ['render', 'game.jsonl', '--view', 'overlay'];

const isClear = ([, , , alpha]) => alpha === 0;
const clip = (from, to, fps) => ['--from', `${from}`, '--to', `${to}`, '--fps', `${fps}`];

function studio(t, messages) {
  const box = new Sandbox(t);
  const widgets = ['meters', 'pet'].map((kind) => ({ kind, anchor: [0.5, 0.5], offset: [0, 0] }));
  putProfile(box, { overlay: { width: SIZE[0], height: SIZE[1] }, widgets });
  box.write('game.jsonl', messages);
  return box;
}

async function render(box, ...args) {
  const { status, stdout, stderr } = await box.run([...RENDER, ...args]);
  assert.deepEqual({ status, stdout }, { status: 0, stdout: '' }, stderr);
  assert.match(stderr, /^(frame \d+ of \d+ \(\d+ %\)\n)+$/);
  return stderr;
}

const framesIn = (box, folder) => decode(box, ['-i', `${folder}/%06d.png`], SIZE);
const bytesIn = (box, folder) => box.filesIn(folder).map((it) => fs.readFileSync(box.path(it)));

test("frames are transparent PNGs on the recording's clock", async (t) => {
  const box = studio(t, HIT);
  const progress = await render(box, ...clip(10, 11.5, 30), '-o', 'first');
  assert.match(progress, /frame 45 of 45 \(100 %\)\n$/);
  assert.deepEqual(
    box.filesIn('first'),
    times(45, (index) => `first/${`${index + 1}`.padStart(6, '0')}.png`),
  );
  const frames = await framesIn(box, 'first');
  for (const frame of [frames[0], frames[44]]) assert.ok(frame.share(isClear) > 0.5);

  const widths = frames.map((frame) => frame.widestRow(isMagenta));
  const [full, fifth] = [widths[0], widths[44]];
  assert.ok(full > 300 && Math.abs(fifth / full - 0.2) < 0.02, `${widths}`);
  assert.deepEqual(
    widths.slice(0, 15),
    times(15, () => full),
    'still until 10.5 s',
  );
  assert.deepEqual(
    widths.slice(22),
    times(23, () => fifth),
    'at rest from 10.73 s',
  );
  const between = new Set(widths.filter((width) => width < full && width > fifth));
  assert.ok(between.size >= 3, `the bar does not ease: ${widths}`);
  assert.deepEqual(
    widths,
    [...widths].sort((a, b) => b - a),
  );

  await render(box, ...clip(10, 11.5, 30), '-o', 'second');
  assert.deepEqual(bytesIn(box, 'second'), bytesIn(box, 'first'));
});

test('motion takes as long at any frame rate, and after any stillness', async (t) => {
  const box = studio(t, [...HIT, { at: 12.5, ...magentaBar(1) }, { at: 14.5, ...magentaBar(0.2) }]);
  const widthsAt = async (fps, to) => {
    await render(box, ...clip(10, to, fps), '-o', `${fps}`);
    return (await framesIn(box, `${fps}`)).map((frame) => frame.widestRow(isMagenta));
  };
  const [slow, fast] = [await widthsAt(20, 15), await widthsAt(60, 11)];
  assert.deepEqual(slow.slice(90, 100), slow.slice(10, 20), 'the second hit eases as the first');
  assert.deepEqual(
    fast.filter((_, index) => index % 3 === 0),
    slow.slice(0, 20),
  );
});

test("a pet's pulse flashes and fades, even if it came between two frames", async (t) => {
  const box = studio(t, [
    { at: 0, pet: { name: 'Moss', percent: 0.5, maxHealth: 200 } },
    { at: 0.42, pet: { pulse: 1 } },
    { at: 0.44, pet: { percent: 0.5 } },
  ]);
  await render(box, ...clip(0, 2, 10), '-o', 'frames');
  const frames = bytesIn(box, 'frames');
  const flashing = frames.flatMap((png, index) => (png.equals(frames[0]) ? [] : [index]));
  assert.ok(flashing.length >= 2 && flashing[0] >= 5 && flashing.at(-1) < 19, `${flashing}`);
});

test('a clip is the whole recording at 30 frames a second unless told otherwise', async (t) => {
  const box = studio(t, [HIT[0], { ...HIT[1], at: 0.5 }]);
  await render(box, '--from', '0', '-o', 'whole');
  assert.equal(box.filesIn('whole').length, 15);
  await render(box, ...clip(0.1, 0.4, 10), '-o', 'part');
  assert.equal(box.filesIn('part').length, 3);
});

test("a clip has the size of the profile that the recording's game switches to", async (t) => {
  const box = studio(t, HIT);
  putProfile(box, { sources: ['game'], overlay: { width: 200, height: 300 } }, 'Upright');
  await render(box, ...clip(0, 1, 1), '-o', 'frames');
  const [png] = bytesIn(box, 'frames');
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [200, 300]);
});

// ffmpeg's own VP9 decoder drops alpha.
for (const [file, decoder] of [
  ['my clip.webm', ['-c:v', 'libvpx-vp9']],
  ['my clip.mov', []],
]) {
  test(`"${file}" has every frame, with alpha`, async (t) => {
    const box = studio(t, HIT);
    await render(box, ...clip(10, 11, 10), '-o', file);
    const frames = await decode(box, [...decoder, '-i', file], SIZE);
    assert.equal(frames.length, 10);
    for (const frame of frames) assert.ok(frame.share(([, , , alpha]) => alpha < 3) > 0.5);
    const ratio = frames[9].widestRow(isMagenta) / frames[0].widestRow(isMagenta);
    assert.ok(Math.abs(ratio - 0.2) < 0.03, `${ratio}`);
    assert.deepEqual(
      fs.readdirSync(box.folder).filter((it) => it.startsWith('my clip')),
      [file],
    );
  });
}

test('without a working ffmpeg a video fails, and an earlier one is kept', async (t) => {
  const box = studio(t, HIT);
  box.write('clip.webm', 'earlier');
  box.env.PATH = box.path('home');
  const fails = async (message) => {
    const { status, stderr } = await box.run([...RENDER, ...clip(0, 1, 5), '-o', 'clip.webm']);
    assert.equal(status, 2);
    assert.match(stderr, message);
    assert.equal(box.read('clip.webm'), 'earlier');
  };
  await fails(/ffmpeg.*not on the PATH.*PNG/);
  await render(box, ...clip(0, 1, 2), '-o', 'frames');

  const broken = '#!/bin/sh\necho Unknown encoder >&2\nexit 1\n';
  fs.writeFileSync(box.path('home/ffmpeg'), broken, { mode: 0o755 });
  await fails(/clip\.webm.*Unknown encoder/);
});

test('an interrupted video leaves no file behind', async (t) => {
  const box = studio(t, HIT);
  const left = () => fs.readdirSync(box.folder).filter((name) => name.startsWith('clip'));
  const child = box.spawn(HUDSCOPE, [...RENDER, ...clip(0, 3600, 30), '-o', 'clip.mov']);
  await until('the video to begin', () => left().length);
  assert.notEqual((await child.stop('SIGINT')).status, 0);
  assert.deepEqual(left(), []);
});

test('a wrong call says what is wrong, and writes nothing', async (t) => {
  const box = studio(t, HIT);
  const before = fs.readdirSync(box.folder);
  const out = ['-o', 'out'];
  for (const [args, message] of [
    [[...RENDER, ...clip(2, 1, 30), ...out], /not after its start/],
    [[...RENDER, ...clip(0, 1, 0), ...out], /--fps/],
    [[...RENDER, ...clip('soon', 1, 30), ...out], /--from.*soon/],
    [[...RENDER, ...clip(0, 1, 30), '--at', '1', ...out], /--at/],
    [[...RENDER, ...clip(0, 1, 30)], /--output|-o/],
    [[...RENDER, ...clip(0, 1, 30), '-o', 'out.mp4'], /\.webm.*out\.mp4/],
    [[...RENDER, ...clip(0, 1, 30), '-o', 'game.jsonl/out'], /game\.jsonl\/out: Not a directory/],
    [[...RENDER, ...clip(0, 1, 30), '-o', 'nowhere/out.webm'], /cannot write nowhere\/out\.webm/],
    [[...RENDER, ...clip(0, 1, 30), '--profile', 'None', ...out], /no profile "None"/],
    [['render', 'game.jsonl', ...clip(0, 1, 30), ...out], /overlay/],
  ]) {
    const { status, stderr } = await box.run(args);
    assert.equal(status, 2, args.join(' '));
    assert.match(stderr, message);
  }
  assert.deepEqual(fs.readdirSync(box.folder), before);
});

test('a name that is not in the recording is reported, not drawn as an empty clip', async (t) => {
  const box = studio(t, HIT);
  for (const option of ['--source', '--actor', '--widgets']) {
    const { stderr } = await box.run([...RENDER, ...clip(0, 1, 2), option, 'typo', '-o', 'out']);
    assert.match(stderr, /typo/, option);
  }
});

test('a clip in which nobody appears says so', async (t) => {
  const box = studio(t, [{ at: 0, type: 'hello' }, { at: 9, name: 'Late' }]);
  const { status, stderr } = await box.run([...RENDER, ...clip(1, 2, 1), '-o', 'out']);
  assert.equal(status, 0);
  assert.match(stderr, /the clip is empty: there is no character from 00:01\.000 to 00:02\.000/);
});
