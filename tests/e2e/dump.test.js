import assert from 'node:assert/strict';
import test from 'node:test';
import {
  DOTA_CAPTURES,
  heroesInPost,
  heroesInView,
  needsCaptures,
  unpack,
} from './support/captures.js';
import { HELLO, jsonLines } from './support/messages.js';
import { Sandbox } from './support/sandbox.js';
import { assertHas } from './support/view.js';

const STEPS = [
  { ...HELLO, at: 0, t: 100 },
  { at: 1, attributes: { N: 1 }, effects: [{ tags: ['Status.Burning'], duration: 10 }] },
  { at: 2.5, attributes: { N: 2 } },
];

test('--at includes its moment, defaults to the last line and may be past the end', async (t) => {
  const box = new Sandbox(t);
  const file = box.write('steps.jsonl', STEPS);
  for (const [args, at, N, remaining] of [
    [[], 2.5, 2, 8.5],
    [['--at', '1'], 1, 1, 10],
    [['--at', '2.499'], 2.499, 1, 8.501],
    [['--at', '2.5'], 2.5, 2, 8.5],
    [['--at', '60'], 60, 2, 0],
  ]) {
    const actors = [{ attributes: { N }, effects: [{ remaining }] }];
    assertHas(await box.dump(file, ...args), { at, sources: [{ time: 100 + at, actors }] });
  }
});

test("a line without `at` is timed by its source's clock", async (t) => {
  const box = new Sandbox(t);
  for (const [lines, at] of [
    [[{ t: 100 }, { t: 103 }, {}], 3],
    [[{ t: 100 }, { t: 50 }, { t: 51 }], 1],
    [[{ t: 0, rate: 2 }, { t: 8 }], 4],
    [[{ t: 0, rate: 0 }, { t: 8 }], 0],
    [[{ t: 0 }, { t: 2 }, { source: 'other', t: 900 }], 2],
    [[{ at: 5 }, { at: 3, t: 1 }], 5],
  ]) {
    assert.equal((await box.dump(box.write('a.jsonl', lines))).at, at, JSON.stringify(lines));
  }
});

test('- is standard input', async (t) => {
  const box = new Sandbox(t);
  const piped = JSON.parse(await box.output(['dump', '-'], { input: jsonLines(STEPS) }));
  assert.deepEqual(piped, await box.dump(box.write('steps.jsonl', STEPS)));
});

for (const name of DOTA_CAPTURES) {
  test(`${name} is read as a file, and passes the checks`, needsCaptures, async (t) => {
    const box = new Sandbox(t);
    const file = unpack(box, name);
    const posts = box.readLines(file).filter(({ body }) => Object.keys(heroesInPost(body)).length);
    const { at, body } = posts[posts.length >> 1];
    assert.deepEqual(heroesInView(await box.dump(file, '--at', `${at}`)), heroesInPost(body));
    assert.match(await box.output(['check', file]), /^0 errors/m);
  });
}
