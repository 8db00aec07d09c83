import assert from 'node:assert/strict';
import os from 'node:os';
import test from 'node:test';
import { MIB, jsonLines } from './support/messages.js';
import { serve } from './support/sandbox.js';
import { assertHas } from './support/view.js';

const pair = (n) => [{ attributes: { A: n } }, { attributes: { B: n } }];

const rawPost = (body, version = '1.1') =>
  `POST /push HTTP/${version}\r\nhost: localhost\r\ncontent-length: ${body.length}\r\n\r\n${body}`;

test('a body is a message, an array or JSON Lines, of any content type', async (t) => {
  const link = await serve(t);
  const forms = [
    JSON.stringify,
    jsonLines,
    (messages) => jsonLines(messages).replaceAll('\n', '\r\n\r\n').trim(),
    (messages) => `\uFEFF${JSON.stringify(messages, null, '\t')}`,
    (messages) => jsonLines(messages.map((message) => [message])),
  ];
  for (const [n, form] of forms.entries()) {
    const headers = { 'Content-Type': 'application/x-www-form-urlencoded' };
    const reply = await link.post(form(pair(n)), '/push', { headers });
    assertHas(reply, { status: 200, json: { accepted: 2, errors: [] } });
    assert.deepEqual(await link.attributes(), { A: n, B: n });
  }
});

test('a chunked body is put together, wherever it was cut', async (t) => {
  const link = await serve(t);
  const send = (request) => {
    for (const byte of Buffer.from('{"attributes":{"Süß":1}}')) request.write(Buffer.of(byte));
    request.end();
  };
  assert.equal((await link.request('POST', '/push', { send })).status, 200);
  assert.deepEqual(await link.attributes(), { Süß: 1 });
});

test('Expect: 100-continue is answered', async (t) => {
  const link = await serve(t);
  const send = (request) => request.on('continue', () => request.end(JSON.stringify(pair(1))));
  const reply = await link.request('POST', '/push', { headers: { Expect: '100-continue' }, send });
  assertHas(reply, { status: 200, json: { accepted: 2 } });
});

test('a connection is kept alive, past a refusal, but its source is not', async (t) => {
  const link = await serve(t);
  await link.push({ source: 'named' });
  assertHas(await link.post({ t: 'soon' }), { status: 400, reusedSocket: true });
  assertHas(await link.post({ name: 'Aria' }), { status: 200, reusedSocket: true });
  assert.deepEqual(await link.sourceIds(), ['named', 'game']);
});

test('hand-written clients are served: HTTP/1.0, pipelined, and done sending', async (t) => {
  const link = await serve(t);
  const okCount = async (bytes) => (await link.raw(bytes)).match(/HTTP\/1\.1 200 /g)?.length;
  assert.equal(await okCount(rawPost('{"attributes":{"Old":1}}', '1.0')), 1);
  assert.equal(
    await okCount(
      pair(2)
        .map((it) => rawPost(JSON.stringify(it)))
        .join(''),
    ),
    2,
  );
  assert.equal(await okCount(rawPost('{"attributes":{"Big":3}}'.padStart(MIB))), 1);
  assert.deepEqual(await link.attributes(), { Old: 1, A: 2, B: 2, Big: 3 });
});

test('a refusal gives 400 and its place, and the other messages still apply', async (t) => {
  const link = await serve(t);
  const [first, last] = pair(1);
  const reply = await link.post(jsonLines([first, { rate: -1 }, '{"meters":[{', last]));
  const errors = [
    { type: 'error', index: 1, path: 'rate' },
    { type: 'error', index: 2 },
  ];
  assertHas(reply, { status: 400, json: { accepted: 2, errors } });
  assert.deepEqual(await link.attributes(), { A: 1, B: 1 });
});

test('a wrong request is told what is wrong', async (t) => {
  const link = await serve(t);
  assertHas(await link.post(''), { status: 400, json: { accepted: 0 } });
  assert.equal((await link.request('GET', '/push')).status, 405);
  const missing = await link.request('GET', '/nowhere');
  assert.equal(missing.status, 404);
  assert.match(missing.json.message, /POST \/push/);
  assert.match(await link.raw('{"meters":[]}\r\n\r\n'), /^HTTP\/1\.1 400 /);
  assert.deepEqual(await link.sourceIds(), []);
});

test('/gsi takes a Dota post, and names what it cannot take', async (t) => {
  const link = await serve(t);
  const hero = { name: 'npc_dota_hero_nevermore', health: 300, max_health: 600, alive: true };
  await link.push(JSON.stringify({ provider: { appid: 570 }, hero }, null, '\t'), '/gsi');
  for (const [body, reason] of [
    [{ provider: { appid: 440 } }, /440/],
    [{ hero }, /provider/],
    ['{"provider":', /JSON/],
  ]) {
    const { status, json } = await link.post(body, '/gsi');
    assert.equal(status, 400);
    assert.match(json.errors[0].message, reason);
  }
  const actors = [{ name: 'Shadow Fiend', attributes: { Health: 300, MaxHealth: 600 } }];
  assertHas(await link.state(), { sources: [{ name: 'Dota 2', actors }] });
});

test('a line break after a body does not cost the next post, and HTTP/1.0 needs no Host', async (t) => {
  const link = await serve(t);
  const post = (actor, head) => `POST /push ${head}\r\nContent-Length: 13\r\n\r\n{"actor":"${actor}"}`;
  const modern = 'HTTP/1.1\r\nHost: localhost';
  const replies = await link.raw(`${post('a', modern)}\r\n${post('b', modern)}\n${post('c', 'HTTP/1.0')}`);
  assert.deepEqual(replies.match(/^HTTP\/1\.1 \d+/gm), Array(3).fill('HTTP/1.1 200'));
  assert.equal((await link.source()).actors.length, 3);
});

const hasIPv6 = Object.values(os.networkInterfaces()).flat().some(({ address }) => address === '::1');

test('localhost answers on ::1 too', { skip: !hasIPv6 && 'there is no IPv6' }, async (t) => {
  const link = await serve(t);
  assert.equal((await link.request('GET', '/state', { host: '::1' })).status, 200);
});
