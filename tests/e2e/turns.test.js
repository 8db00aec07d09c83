// A frame of very many messages takes turns with other senders.
import assert from 'node:assert/strict';
import test from 'node:test';
import { SANITIZED } from './support/footprint.js';
import { times } from './support/messages.js';
import { Sandbox } from './support/sandbox.js';
import { until } from './support/until.js';

const COUNT = SANITIZED ? 30_000 : 140_000;
const counted = (count) => times(count, (n) => ({ attributes: { N: n + 1 } }));

/** A value that is neither the first nor the last was seen while the frame was being taken in. */
async function seesItPartly(link) {
  const seen = await until('the frame to begin', async () => (await link.attributes())?.N);
  assert.ok(seen < COUNT, 'nothing was answered until the frame had ended');
}

test('others are answered meanwhile, and its own sender stays in order', async (t) => {
  const link = await new Sandbox(t).serve();
  const game = await link.connect();
  const replies = game.exchange([...counted(COUNT), { t: 'soon' }], { attributes: { N: -1 } });
  await seesItPartly(link);
  assert.deepEqual((await replies).map(({ type, index }) => [type, index]), [['error', COUNT]]);
  assert.equal((await link.attributes()).N, -1);
});

test('a request is answered once all of it is in', async (t) => {
  const link = await new Sandbox(t).serve();
  const reply = link.post(counted(COUNT));
  await seesItPartly(link);
  assert.equal((await reply).json.accepted, COUNT);
  assert.equal((await link.attributes()).N, COUNT);
});

test('and so is one whose sender has shut its sending side, with those behind it', async (t) => {
  const link = await new Sandbox(t).serve();
  const post = (body) => `POST /push HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: ${body.length}\r\n\r\n${body}`;
  const replies = await link.raw(post(JSON.stringify(counted(COUNT))) + post('{"attributes":{"N":-1}}'));
  assert.deepEqual(replies.match(/"accepted":\d+/g), [`"accepted":${COUNT}`, '"accepted":1']);
  assert.equal((await link.attributes()).N, -1);
});

test('all of it is taken in and recorded, though its sender leaves and Hudscope quits', async (t) => {
  const box = new Sandbox(t);
  const link = await box.serve('--record', 'a.hud.jsonl');
  const game = await link.connect();
  game.send(counted(COUNT));
  game.send({ name: 'Last' });
  game.ws.close();
  await seesItPartly(link);
  assert.equal((await link.child.stop()).status, 0);
  const [{ attributes, name }] = (await box.dump('a.hud.jsonl')).sources[0].actors;
  assert.deepEqual([attributes.N, name], [COUNT, 'Last']);
});

test('2,048 messages still share one moment', async (t) => {
  const box = new Sandbox(t);
  const link = await box.serve('--record', 'a.hud.jsonl');
  await link.push(counted(2048).map((it) => ({ ...it, meters: times(30, () => ({ value: 1 })) })));
  await link.child.stop();
  const moments = box.read('a.hud.jsonl').match(/^\{"at":[\d.]+(?=.*"N")/gm);
  assert.deepEqual([moments.length, new Set(moments).size], [2048, 1]);
});
