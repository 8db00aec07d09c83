import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import test from 'node:test';
import { put } from './support/looks.js';
import { Sandbox, serve } from './support/sandbox.js';
import { until } from './support/until.js';
import { Viewer } from './support/viewer.js';
import { TEXT, deafSocket, frame, handshake, head, stall, statusOn } from './support/wire.js';

const ICONS = 'data/hudscope/icons';
const svg = (text) => `<svg xmlns="http://www.w3.org/2000/svg"><title>${text}</title></svg>`;
const post = (path) => `${head(`POST ${path} HTTP/1.1`, 'Content-Length: 2')}{}`;
const statusOf = async (link, request) => statusOn(await stall(link, request));

test('no endpoint answers a foreign or doubled Host or Origin', async (t) => {
  const link = await serve(t);
  const requests = [
    ...['/push', '/gsi', '/control'].map(post),
    ...['/state', '/overlay', '/monitor', '/nowhere'].map((path) => head(`GET ${path} HTTP/1.1`)),
    ...['/', '/push', '/relay', '/watch'].map(handshake),
    head('HEAD /state HTTP/1.1'),
    head('GET http://localhost/state HTTP/1.1'),
  ];
  for (const fields of [
    'Host: site.example',
    'Origin: https://site.example',
    'Host: localhost\r\nHost: site.example',
    'Host: site.example\r\nHost: localhost',
    'Host: site.example\r\nX-Forwarded-Host: localhost',
    'Host: localhost\r\nOrigin: https://site.example',
    'Host: localhost\r\nOrigin: http://localhost/\r\nOrigin: https://site.example',
  ]) {
    for (const request of requests.map((it) => it.replace('Host: localhost', fields))) {
      assert.match(await link.raw(request), /^HTTP\/1\.1 403 /, request);
    }
  }
  assert.deepEqual(await link.sourceIds(), []);
});

test('a watch token cannot push under another spelling, or behind a request that reads', async (t) => {
  const link = await serve(t, '--require-token');
  const query = `?token=${await link.box.token('watch')}`;
  for (const path of ['/push/', '/%70ush', '//localhost/push', '/gsi/', '/control/']) {
    assert.equal(await statusOf(link, post(path + query)), 403, path);
  }
  assert.equal(await statusOf(link, post(`/state/../push${query}`)), 404);
  const replies = await link.raw(head(`GET /state${query} HTTP/1.1`) + post(`/push${query}`));
  assert.deepEqual(replies.match(/(?<=HTTP\/1\.1 )\d+/g), ['200', '403']);
  assert.deepEqual((await link.request('GET', `/state${query}`)).json.sources, []);
});

test('a renewed push token stops a game that ignores the close, and a post under way', async (t) => {
  const link = await serve(t, '--require-token');
  const query = `?token=${await link.box.token('push')}`;
  const [polite, deaf] = [await link.connect(`/push${query}`), await deafSocket(link, `/${query}`)];
  const posting = await stall(link, post(`/push${query}`).slice(0, -1));
  await polite.exchange();

  const renewed = await link.box.token('push', '--renew');
  assert.equal(await polite.closed(), 1008);
  deaf.write(frame(TEXT, '{"source":"deaf"}'));
  posting.write('}');
  assert.equal(await statusOn(posting), 403);
  const { json } = await link.request('GET', `/state?token=${renewed}`);
  assert.equal(json.sources.filter(({ id }) => id === 'deaf').length, 0);
});

test('no address leads to a file', async (t) => {
  const box = new Sandbox(t);
  const secret = box.path(put(box, 'config/hudscope/secret.json', '{"type":"theme","format":1}'));
  const link = await box.serve();
  for (const path of [
    secret,
    ...['../', '..%2f', '%2e%2e/', '%252e%252e%252f', '..\\', '%c0%ae%c0%ae/'].map(
      (up) => `/overlay/${up.repeat(12)}${secret.slice(1)}`,
    ),
    '/overlay%00.js',
    '/overlay/link.js',
    '/:/web/link.js',
    '/icons/hud/flame.svg',
  ]) {
    assert.equal(await statusOf(link, head(`GET ${path} HTTP/1.1`)), 404, path);
  }

  put(box, 'config/hudscope/out.json', '{"type":"theme","format":1,"colors":{"accent":"#123456"}}');
  const plain = await Viewer.open(link);
  for (const name of ['../out', box.path('config/hudscope/out')]) {
    assert.deepEqual((await Viewer.open(link, 'overlay', { theme: name })).look, plain.look);
  }
  await Viewer.open(link, 'overlay', { profile: '../out' });
  await until('the miss', () => link.child.stderr.includes('"../out", and there is none'));
});

test("a game's icon names reach only files that are in the icon folder", async (t) => {
  const box = new Sandbox(t);
  const secret = box.path(put(box, 'data/hudscope/secret.svg', svg('secret')));
  put(box, `${ICONS}-more/secret.svg`, svg('secret'));
  put(box, `${ICONS}/own.svg`, svg('own'));
  for (const [name, target] of Object.entries({
    alias: 'own.svg',
    outward: '../secret.svg',
    absolute: secret,
    neighbour: '../icons-more/secret.svg',
    chained: 'outward.svg',
    flame: secret,
  })) {
    fs.symlinkSync(target, box.path(`${ICONS}/${name}.svg`));
  }
  execFileSync('mkfifo', [box.path(`${ICONS}/drop.svg`)]);
  const link = await box.serve();

  const allowed = ['alias', 'drop', 'flame', 'own'];
  const names = [
    ...allowed,
    ...['outward', 'absolute', 'neighbour', 'chained', secret.slice(0, -4), `file://${secret}`],
    ...['../secret', '..%2fsecret', '..\\secret', '..／secret', 'ui/../../secret', '../secret.svg\0'],
  ];
  await link.push([
    { type: 'hello', bars: names.map((icon, id) => ({ id, attribute: 'N', icon })) },
    { attributes: { N: 1 } },
  ]);
  const { bars } = (await link.source()).actors[0];
  assert.deepEqual(bars.flatMap(({ icon }) => icon ?? []).sort(), allowed);

  const { received } = (await Viewer.open(link, 'monitor')).socket;
  const sent = Object.assign({}, ...received.map(({ icons }) => icons));
  const text = (name) => Buffer.from(sent[name].url.split(',')[1], 'base64').toString();
  assert.deepEqual(Object.keys(sent).filter((name) => !name.startsWith('ui/')), allowed);
  assert.deepEqual([text('own'), text('alias')], [svg('own'), svg('own')]);
  assert.doesNotMatch(Object.keys(sent).map(text).join(), /secret/);
});
