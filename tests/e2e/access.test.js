import assert from 'node:assert/strict';
import test from 'node:test';
import { forwarder } from './support/peers.js';
import { Sandbox, serve } from './support/sandbox.js';
import { until } from './support/until.js';
import { assertHas } from './support/view.js';

const GSI = { provider: { appid: 570 } };
const FOREIGN = { Origin: 'https://site.example' };
const EVERYTHING = ['POST /push', 'POST /gsi', 'GET /state', 'ws /push', 'ws /', 'ws /relay'];
const READING = ['GET /state', 'ws /relay'];

/** The endpoints that let a caller in. All the others must answer 403. */
async function openTo(link, headers, query = '') {
  const open = [];
  for (const endpoint of EVERYTHING) {
    const [method, path] = endpoint.split(' ');
    const body = method === 'POST' ? JSON.stringify(GSI) : undefined;
    const status =
      method === 'ws'
        ? await link.connect(path + query, { headers }).then(
            (socket) => socket.close().then(() => 200),
            (error) => Number(/\d{3}$/.exec(error.message)),
          )
        : (await link.request(method, path + query, { headers, body })).status;
    if (status === 200) open.push(endpoint);
    else assert.equal(status, 403, endpoint);
  }
  return open;
}

test('a loopback Host, with no Origin or a loopback one, needs no token', async (t) => {
  const link = await serve(t);
  for (const headers of [
    ...['localhost', `LOCALHOST:${link.port}`, '127.0.0.2', '[::1]:7483'].map((Host) => ({ Host })),
    ...['http://localhost:3000', 'localhost', '127.0.0.1:80', 'ws://[::1]'].map((Origin) => ({
      Origin,
    })),
  ]) {
    assert.deepEqual(await openTo(link, headers), EVERYTHING, JSON.stringify(headers));
  }
});

test('any other Host or Origin gets 403 and changes nothing', async (t) => {
  const link = await serve(t);
  const names = ['site.example', 'localhost.site.example', '127.0.0.1.site.example', '192.0.2.1'];
  const origins = [
    'null',
    'file://',
    'http://localhost@site.example',
    'http://site.example/localhost',
  ];
  for (const headers of [
    ...names.map((Host) => ({ Host })),
    ...[...origins, ...names.map((name) => `http://${name}`)].map((Origin) => ({ Origin })),
  ]) {
    assert.deepEqual(await openTo(link, headers), [], JSON.stringify(headers));
  }
  assert.deepEqual(await link.sourceIds(), []);
});

test('the push token opens everything, and the watch token only what reads', async (t) => {
  const link = await serve(t);
  const push = await link.box.token('push');
  for (const [token, open] of [
    [push, EVERYTHING],
    [await link.box.token('watch'), READING],
    [push.slice(0, -1), []],
    ['', []],
  ]) {
    assert.deepEqual(await openTo(link, FOREIGN, `?token=${token}`), open);
    assert.deepEqual(await openTo(link, { ...FOREIGN, Authorization: `Bearer ${token}` }), open);
  }
});

test('--require-token drops the loopback exception; a GSI body may carry the token', async (t) => {
  const link = await serve(t, '--require-token');
  const [push, watch] = [await link.box.token('push'), await link.box.token('watch')];
  assert.deepEqual(await openTo(link, {}), []);
  assert.deepEqual(await openTo(link, {}, `?token=${push}`), EVERYTHING);
  assert.equal((await link.post({ ...GSI, auth: { token: push } }, '/gsi')).status, 200);
  assert.equal((await link.post({ ...GSI, auth: { token: watch } }, '/gsi')).status, 403);
});

test('a token outlasts a restart, and --renew ends it at once', async (t) => {
  const box = new Sandbox(t);
  const old = await box.token('push');
  await (await box.serve()).child.stop();
  const link = await box.serve('--require-token');
  assert.deepEqual(await openTo(link, {}, `?token=${old}`), EVERYTHING);
  const renewed = await box.token('push', '--renew');
  assert.deepEqual(await openTo(link, {}, `?token=${old}`), []);
  assert.deepEqual(await openTo(link, {}, `?token=${renewed}`), EVERYTHING);
});

test('--listen opens another address, and 127.0.0.1 stays open', async (t) => {
  const link = await serve(t, '--listen', '127.0.0.2');
  assert.equal(
    (await link.post({ attributes: { N: 1 } }, '/push', { host: '127.0.0.2' })).status,
    200,
  );
  assert.deepEqual(await link.attributes(), { N: 1 });
});

test('browsers that are let in get CORS headers, and others none', async (t) => {
  const link = await serve(t);
  const allowed = (reply) => [reply.status, reply.headers['access-control-allow-origin']];
  const local = { Origin: 'http://localhost:3000' };
  const post = async (body, headers) => allowed(await link.post(body, '/push', { headers }));
  assert.deepEqual(await post({}, local), [200, local.Origin]);
  assert.deepEqual(await post({ t: 'soon' }, local), [400, local.Origin]);
  assert.deepEqual(await post({}, FOREIGN), [403, undefined]);
  const watching = `/state?token=${await link.box.token('watch')}`;
  const reply = await link.request('GET', watching, { headers: FOREIGN });
  assert.deepEqual(allowed(reply), [200, FOREIGN.Origin]);

  const preflight = (origin, asked) =>
    link.request('OPTIONS', '/push', {
      headers: { ...origin, 'Access-Control-Request-Headers': asked },
    });
  for (const [origin, asked] of [
    [local, 'content-type'],
    [FOREIGN, 'authorization'],
  ]) {
    const answer = await preflight(origin, asked);
    assert.deepEqual(allowed(answer), [204, origin.Origin]);
    assertHas(answer.headers, { 'access-control-allow-headers': asked });
  }
  assert.deepEqual(allowed(await preflight(FOREIGN, 'content-type')), [403, undefined]);
});

test('no token reaches a recording, the history, the relay or a log', async (t) => {
  const leader = await serve(t, '--record', 'run.hud.jsonl');
  const [push, watch] = [await leader.box.token('push'), await leader.box.token('watch')];
  const door = await forwarder(leader.box);
  door.target = leader.port;
  const relayUrl = `ws://127.0.0.1:${door.port}/relay?token=${watch}`;
  const follower = await serve(t, '--record', 'run.hud.jsonl', '--connect', relayUrl);
  const relay = await leader.connect(`/relay?token=${watch}`);
  const game = await leader.connect(`/push?token=${push}`);
  await game.exchange({ token: push, name: `my ${watch}` }, { t: push }, `{"broken":"${push}`);
  await leader.push({ ...GSI, auth: { token: push } }, '/gsi');
  await leader.post({ auth: { token: push } }, '/gsi');
  await leader.push({ source: 'the-end' });

  const relayed = JSON.stringify(await relay.takeThrough((it) => it.source === 'the-end'));
  const written = ({ box }) => [...box.filesIn('data'), 'run.hud.jsonl'].map((it) => box.read(it));
  for (const link of [leader, follower]) {
    await until('both files', () => written(link).filter((it) => /the-end/.test(it)).length === 2);
  }
  const texts = [relayed, ...written(leader), ...written(follower)];
  door.target = undefined;
  await leader.child.stop();
  await until('a complaint', () => follower.child.stderr.includes('/relay'));
  texts.push(...[leader, follower].map(({ child }) => child.stdout + child.stderr));
  assert.deepEqual(
    texts.filter((text) => text.includes(push) || text.includes(watch)),
    [],
  );
});
