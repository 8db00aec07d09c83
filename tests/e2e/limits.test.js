import assert from 'node:assert/strict';
import { once } from 'node:events';
import net from 'node:net';
import test from 'node:test';
import { Footprint, SANITIZED, serveCapped, spawnCapped } from './support/footprint.js';
import { MIB, times } from './support/messages.js';
import { Sandbox } from './support/sandbox.js';
import { until } from './support/until.js';
import { assertHas } from './support/view.js';
import { head } from './support/wire.js';

// All that is here runs under a cap on memory and processor time.
const serve = (t) => serveCapped(new Sandbox(t));
const padded = (bytes) => JSON.stringify({ attributes: { Bytes: bytes } }).padStart(bytes);

test('a frame of 4 MiB is taken, and a byte more closes with 1009', async (t) => {
  const link = await serve(t);
  const [whole, fragmented] = [await link.connect(), await link.connect()];
  assert.deepEqual(await whole.exchange(padded(4 * MIB)), []);
  whole.send(padded(4 * MIB + 1));
  assert.equal(await whole.closed(), 1009);
  fragmented.ws.send(' '.repeat(3 * MIB), { fin: false });
  fragmented.send(padded(2 * MIB));
  assert.equal(await fragmented.closed(), 1009);
  const wide = await link.connect();
  wide.ws.send('불'.repeat(MIB), { fin: false });
  wide.send(padded(MIB + 1));
  assert.equal(await wide.closed(), 1009);
  assert.deepEqual(await link.attributes(), { Bytes: 4 * MIB });
});

test('a body of 4 MiB is taken, and a byte more gets 413', async (t) => {
  const link = await serve(t);
  await link.push(padded(4 * MIB));
  for (const path of ['/push', '/gsi']) {
    for (const headers of [{}, { 'Transfer-Encoding': 'chunked' }]) {
      assert.equal((await link.post(padded(4 * MIB + 1), path, { headers })).status, 413);
    }
  }
  assert.deepEqual(await link.attributes(), { Bytes: 4 * MIB });
});

test('a page that is let in can read the 413, and another cannot', async (t) => {
  const link = await serve(t);
  for (const [origin, allowed] of [['http://localhost:3000', true], ['https://example.org', false]]) {
    const reply = await link.post(padded(4 * MIB + 1), '/push', { headers: { Origin: origin } });
    assert.equal(reply.status, 413);
    assert.equal(reply.headers['access-control-allow-origin'], allowed ? origin : undefined);
  }
});

test('the 129th connection is turned away until one closes', async (t) => {
  const link = await serve(t);
  const sockets = [];
  while (sockets.length < 128) sockets.push(await link.connect());
  await assert.rejects(link.connect(), /503/);
  assert.deepEqual(await sockets[0].exchange({}), []);
  await sockets.pop().close();
  const late = await until('room', () => link.connect().catch(() => false));
  assert.deepEqual(await late.exchange({}), []);
});

test('idle connections cannot lock a game out', async (t) => {
  const link = await serve(t);
  const idle = times(140, () => net.connect(link.port, '127.0.0.1').on('error', () => {}));
  link.box.atEnd(() => idle.forEach((socket) => socket.destroy()));
  await Promise.all(idle.map((socket) => once(socket, 'connect')));
  assert.deepEqual(await (await link.connect()).exchange({}), []);
});

test('the source silent longest with no connection makes room for a 65th', async (t) => {
  const link = await serve(t);
  await (await link.connect()).exchange({ source: 'connected' });
  const posted = times(63, (n) => `s${n}`);
  for (const source of [...posted, 's0', 'new']) await link.push({ source });
  assert.deepEqual(await link.sourceIds(), ['connected', 's0', ...posted.slice(2), 'new']);
});

test('a 65th source is refused while all the others are connected', async (t) => {
  const link = await serve(t);
  await (await link.connect()).exchange(times(64, (n) => ({ source: `s${n}` })));
  const reply = await link.post({ source: 'new' });
  assertHas(reply, { status: 400, json: { errors: [{ path: 'source' }] } });
  assert.equal((await link.sourceIds()).length, 64);
});

test('totals that build up over messages are limited too', async (t) => {
  const link = await serve(t);
  const attributes = Object.fromEntries(times(4096, (n) => [`a${n}`, n]));
  await link.push([
    { type: 'roster', actors: times(2048, String) },
    { actor: 0, attributes },
    { type: 'hello', effectUi: times(20000, (n) => ({ tag: `t${n}` })) },
  ]);
  const { json } = await link.post([
    { actor: 'one more' },
    { actor: 0, attributes: { oneMore: 1 } },
    { type: 'hello', effectUi: [{ tag: 'oneMore' }] },
    { actor: 0, attributes: { a0: false, oneMore: 1 } },
    { type: 'hello', effectUi: [{ tag: 't0' }] },
  ]);
  const errors = [{ path: 'actor' }, { path: 'attributes' }, { path: 'effectUi' }];
  assertHas(json, { accepted: 2, errors });
});

test('a line of 4 MiB in a file is taken, and a byte more is skipped', async (t) => {
  const box = new Sandbox(t);
  const line = (bytes) => `{${padded(bytes).replace('{', '')}`;
  const file = box.write('long.jsonl', [line(4 * MIB), line(4 * MIB + 1)]);
  const { stdout, stderr } = await spawnCapped(box, ['dump', file]).ended();
  assert.match(stderr, /^long\.jsonl:2: .*4 MiB\n$/);
  assert.deepEqual(JSON.parse(stdout).sources[0].actors[0].attributes, { Bytes: 4 * MIB });
});

test('a head of 16 KiB is taken, and a byte more gets 431, wherever its bulk lies', async (t) => {
  const link = await serve(t);
  const request = (query, field) =>
    head(`GET /state?${'q'.repeat(query)} HTTP/1.1`, `X-Bulk: ${'f'.repeat(field)}`);
  const room = 16 * 1024 - request(0, 0).length;
  for (const query of [0, 8000, room]) {
    for (const [excess, status] of [[0, 200], [1, 431], [1000, 431]]) {
      const reply = await link.raw(request(query, room - query + excess));
      assert.equal(reply.slice(0, 12), `HTTP/1.1 ${status}`, `${query} and ${excess} more`);
    }
  }
});

const nested = (levels) => (levels === 0 ? 1 : [nested(levels - 1)]);
const bars = (count) => times(count, (n) => ({ attribute: `a${n}` }));

for (const [what, limit, make] of [
  ['levels of nesting', 32, (count) => ({ unknown: nested(count - 1) })],
  ['characters', 4096, (count) => ({ name: '🔥'.repeat(count) })],
  ['actors', 2048, (count) => ({ type: 'roster', actors: times(count, String) })],
  ['UI entries', 20000, (count) => ({ type: 'hello', effectUi: times(count, (n) => ({ tag: `t${n}` })) })],
  ['meters', 256, (count) => ({ meters: times(count, () => ({ res: 'hp', value: 1 })) })],
  ['segments', 64, (count) => ({ meters: [{ segments: times(count, () => ({ value: 1 })) }] })],
  ['effects', 1024, (count) => ({ effects: times(count, () => ({ tags: ['A'], duration: 9 })) })],
  ['attributes', 4096, (count) => ({ attributes: Object.fromEntries(times(count, (n) => [n, n])) })],
  ['parts of an attribute', 4096, (count) => ({ attributes: { Pips: times(count, (n) => (n % 2 ? n : 'text')) } })],
  ["characters in a part's name", 256, (count) => ({ attributes: { a: { ['b'.repeat(count - 2)]: 1 } } })],
  ['bars of an actor', 256, (count) => ({ bars: bars(count) })],
  ['bars of a source', 256, (count) => ({ type: 'hello', bars: bars(count) })],
]) {
  test(`${limit} ${what} are taken, and one more changes nothing`, async (t) => {
    const link = await serve(t);
    const footprint = new Footprint(link);
    const game = await link.connect();
    assert.deepEqual(await game.exchange({ rate: 0 }, make(limit)), []);
    const { actors } = await link.source();
    const [refusal, ...others] = await game.exchange(make(limit + 1));
    assert.match(refusal.message, new RegExp(`limit of ${limit}\\b`));
    assert.deepEqual([others, (await link.source()).actors], [[], actors]);
    footprint.assertPeakWithin(64);
  });
}

const ids = (count) => times(count, (id) => ({ id }));
const numbers = (count, prefix = '') => Object.fromEntries(times(count, (n) => [prefix + n, n]));
const match = (fields) => ({ type: 'match', phase: 'live', ...fields });

for (const [what, limit, make, shown, left = limit] of [
  ['slots', 128, (count) => ({ slots: ids(count) }), (it) => it.actors[0].slots],
  ['teams', 64, (count) => match({ teams: ids(count) }), (it) => it.match.teams],
  ['timers', 64, (count) => match({ timers: ids(count) }), (it) => it.match.timers],
  ['attributes of a match', 256, (count) => match({ attributes: numbers(count) }), (it) => it.match.attributes],
  ['attributes of a team', 256, (count) => match({ teams: [{ id: 1, attributes: numbers(count) }] }), (it) => it.match.teams[0].attributes, 0],
]) {
  test(`${limit} ${what} are taken, and one more has them left out`, async (t) => {
    const link = await serve(t);
    const count = async () => Object.keys(shown(await link.source())).length;
    assertHas((await link.post(make(limit))).json, { errors: [], warnings: [] });
    assert.equal(await count(), limit);
    const { json } = await link.post(make(limit + 1));
    assertHas(json, { errors: [], warnings: [{ index: 0 }] });
    assert.match(json.warnings[0].message, new RegExp(`limit of ${limit}\\b`));
    assert.equal(await count(), left);
  });
}

test("a match's attributes and its weight are limited in sum", async (t) => {
  const link = await serve(t);
  const named = (count) => ids(count).map((it) => ({ ...it, name: 'x'.repeat(4096) }));
  await link.push(match({ attributes: numbers(256), teams: named(30) }));
  const { json } = await link.post([
    match({ attributes: { oneMore: 1 } }),
    match({ timers: named(30) }),
    match({ attributes: { 0: false, oneMore: 1 }, teams: [], timers: named(30) }),
  ]);
  assertHas(json, { accepted: 1, errors: [{ index: 0, path: 'attributes' }, { index: 1, path: '' }] });
  assert.match(json.errors[1].message, /KiB of match are over the limit of 512/);
});

test('slots and texts count towards the weight of a source', async (t) => {
  const link = await serve(t);
  const text = 'x'.repeat(4096);
  const heavy = (actor) => ({
    actor,
    slots: ids(128).map((it) => ({ ...it, name: text, icon: text })),
    attributes: Object.fromEntries(times(256, (n) => [n, text])),
  });
  // Each weighs a little over 4 MiB.
  for (const actor of times(15, String)) await link.push(heavy(actor));
  assert.match((await link.post(heavy('last'))).json.errors[0].message, /over the limit of 65536 KiB/);
});

test('1,000 refusals of one body are reported, and no more', async (t) => {
  const link = await serve(t);
  for (const count of [1000, 1001]) {
    const { json } = await link.post([...times(count, () => ({ t: 'soon' })), {}]);
    assert.deepEqual([json.accepted, json.errors.length], [1, 1000]);
  }
});

test('a body that is full of the worst that fits in it costs little', async (t) => {
  const limits = [`--cpu=${process.env.HUDSCOPE_UNOPTIMISED ? 60 : 12}`];
  const box = new Sandbox(t);
  const link = await box.linkTo(spawnCapped(box, ['serve', '--port', '0'], { limits }));
  const footprint = new Footprint(link);
  const bytes = SANITIZED ? MIB / 32 : 4 * MIB;
  const filled = (open, item, close) =>
    open + item.repeat((bytes - open.length - close.length) / item.length) + close;
  for (const body of [
    filled('', '[', ''),
    filled('', '{"a":', ''),
    filled('[\n'.repeat(1000), '1,', ''),
    filled('', `{"a":[${' '.repeat(57)}\n`, ''),
    filled('{"name":"', '\\u0041', '"}'),
    filled('{"t":', '9', '}'),
    filled('{"meters":[', '{},', '{}]}'),
    filled('{"attributes":{"a":[', `[${'0,'.repeat(4000)}0],`, '0]}}'),
    filled('{"effects":[{"tags":[', '0,', '0]}]}'),
  ]) {
    assert.equal((await link.post(body)).status, 400, body.slice(0, 30));
  }
  assert.deepEqual(await link.sourceIds(), []);
  footprint.assertPeakWithin(256);
});
