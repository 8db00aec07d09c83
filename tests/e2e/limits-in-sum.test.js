import assert from 'node:assert/strict';
import test from 'node:test';
import { Footprint, SANITIZED } from './support/footprint.js';
import { times } from './support/messages.js';
import { Sandbox, serve } from './support/sandbox.js';
import { until } from './support/until.js';

const long = (n) => String(n).padEnd(4096, 'x');
const attributes = (first, count) => Object.fromEntries(times(count, (n) => [long(first + n), n]));

/** Each gives the n-th message of a flood, and takes a list or its texts to the limit. */
const FLOODS = [
  (n) => ({ actor: n, attributes: attributes(0, 1000) }),
  (n) => ({
    type: 'hello',
    effectUi: times(500, (i) => ({ tag: `${n}.${i}`, name: long(i), description: long(i) })),
  }),
  (n) => ({ actor: n, meters: times(256, () => ({ segments: times(64, () => ({})) })) }),
  (n) => ({ actor: n, effects: times(1024, () => ({ tags: times(100, () => 't') })) }),
];

test('a flood of messages within every single limit leaves memory bounded', async (t) => {
  const link = await serve(t);
  const footprint = new Footprint(link);
  const socket = await link.connect();
  const refusals = [];
  for (let source = 0; source < 63; source++) {
    const flood = FLOODS[source % FLOODS.length];
    let errors = [];
    for (let n = 0; errors.length === 0; n++) {
      assert.ok(n < 40, 'the source should be full by now');
      errors = await socket.exchange({ source, ...flood(n) });
    }
    refusals.push(errors[0].message);
  }
  assert.match(refusals[0], /would weigh \d+ KiB, over the limit of 65536 KiB/);
  assert.match(refusals.at(-1), /the other sources leave it \d+ KiB/);

  const party = times(40, (actor) => ({ source: 'modest', actor, meters: [{ value: 1 }] }));
  assert.deepEqual(await socket.exchange(party), []);
  const again = { source: 4, ...FLOODS[0](0) };
  assert.equal((await socket.exchange(again)).length, 1);
  assert.deepEqual(await socket.exchange({ source: 0, type: 'roster', actors: [] }, again), []);

  if (!SANITIZED) {
    const peak = footprint.mebibytes('VmHWM');
    t.diagnostic(`peak memory: ${Math.round(peak)} MiB`);
    assert.ok(peak < 600);
  }
});

test('a file is held to the same weight, at the same message', async (t) => {
  const box = new Sandbox(t);
  const bars = times(256, (n) => ({ attribute: `b${n}` }));
  const messages = [{ type: 'hello', bars }, ...times(1100, (actor) => ({ actor }))];
  const { json } = await (await box.serve()).post(messages);
  const { stderr } = await box.run(['dump', box.write('heavy.jsonl', messages)]);
  const [{ index, message }] = json.errors;
  assert.ok(stderr.startsWith(`heavy.jsonl:${index + 1}: `), stderr.slice(0, 200));
  assert.ok(stderr.split('\n')[0].endsWith(message));
});

test('an actor over 4 MiB reaches another Hudscope through the relay', async (t) => {
  const first = await serve(t);
  for (const n of [0, 600]) await first.push({ attributes: attributes(n, 600) });
  const second = await serve(t, '--connect', first.url('/relay'));
  const count = async () => Object.keys((await second.attributes()) ?? {}).length;
  await until('the whole actor', async () => (await count()) === 1200);
  assert.deepEqual(await second.attributes(), await first.attributes());
});
