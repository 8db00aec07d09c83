// The six kinds of input, against games that are absent, slow, broken or gone.
import assert from 'node:assert/strict';
import dgram from 'node:dgram';
import { once } from 'node:events';
import fs from 'node:fs';
import { describe, test } from 'node:test';
import { Sandbox } from './support/sandbox.js';
import {
  freePort, freeUdpPort, polledGame, sourceWhen, tcpGame, told, udpGame, webSocketGame, writeFeed,
} from './support/standins.js';
import { until } from './support/until.js';

const shows = (link, hp) => sourceWhen(link, 'keep', (it, source) => it.attributes.hp === hp && !source.stale);
const goesStale = (link) => sourceWhen(link, 'keep', (_, source) => source.stale);
const COUNT = 'count = (count or 0) + 1; data.count = count; out:send { attributes = data }';
const HUGE = `{"hp":"${'x'.repeat(5 << 20)}"}`;

describe('inputs', { concurrency: 4 }, () => {
  const games = {
    poll: async (box, port, text) => polledGame(box, { '/': text }, { port }),
    tcp: async (box, port, text) => {
      const game = await tcpGame(box, port);
      await game.write(text);
      return game;
    },
    websocket: async (box, port, text) => {
      const game = await webSocketGame(box, ['/'], port);
      await game.send('/', text);
      return game;
    },
  };
  for (const [kind, start] of Object.entries(games)) {
    test(`${kind} waits quietly, goes stale with the game, and comes back`, async (t) => {
      const box = new Sandbox(t);
      const port = await freePort();
      const link = await box.serve('--feed', writeFeed(box, `{ ${kind} = "127.0.0.1:${port}" }`));
      assert.deepEqual(await link.sourceIds(), []);
      for (let round = 0; round < 2; round++) {
        const game = await start(box, port, '{"hp":7}');
        assert.equal((await shows(link, 7)).name, 'Frost Keep');
        game.close();
        await goesStale(link);
      }
      assert.equal(link.child.stderr, '');
    });

    test(`${kind} refuses a piece over the limit, and goes on`, async (t) => {
      const box = new Sandbox(t);
      const port = await freePort();
      const link = await box.serve('--feed', writeFeed(box, `{ ${kind} = "127.0.0.1:${port}" }`));
      const game = await start(box, port, HUGE);
      await told(link, /Frost Keep: .* over the limit of 4 MiB/);
      game.close();
      await start(box, port, '{"hp":2}');
      await shows(link, 2);
    });
  }

  test('what has not changed is not recorded', async (t) => {
    const box = new Sandbox(t);
    const replies = { '/': '{"hp":7,"mana":1}' };
    const game = await polledGame(box, replies);
    const link = await box.serve('--feed', writeFeed(box, `{ poll = "${game.address}", every = 0.05 }`), '--record', 'out.jsonl');
    await game.askedAgain(5);
    replies['/'] = '{"hp":6,"mana":1}';
    await game.askedAgain(5);
    await link.child.stop();
    const sent = box.readLines('out.jsonl').filter((it) => it.attributes);
    assert.deepEqual(sent.map((it) => it.attributes), [{ hp: 7, mana: 1 }, { hp: 6 }]);
  });

  test('a source that was reset is filled again', async (t) => {
    const box = new Sandbox(t);
    const game = await polledGame(box, { '/': '{"hp":7}' });
    const link = await box.serve('--feed', writeFeed(box, `{ poll = "${game.address}" }`));
    await shows(link, 7);
    await link.push({ type: 'reset', source: 'keep' });
    assert.equal((await shows(link, 7)).name, 'Frost Keep');
  });

  test('a poll follows no redirect and no proxy, and checks certificates', async (t) => {
    const box = new Sandbox(t);
    const other = await polledGame(box, { '/': '{"hp":1}' });
    const game = await polledGame(box, { '/': (it) => it.writeHead(302, { location: `http://${other.address}/` }).end() });
    const secure = await polledGame(box, { '/': '{"hp":1}' }, { isSecure: true });
    box.env.http_proxy = `http://${other.address}`;
    const link = await box.serve(
      '--feed', writeFeed(box, `{ poll = "${game.address}" }`),
      '--feed', writeFeed(box, `{ poll = "https://${secure.address}" }`, undefined, 'secure'),
    );
    await told(link, /points to another address/);
    await told(link, /SSL handshake failed/);
    assert.deepEqual([other.asked, secure.asked, await link.sourceIds()], [[], [], []]);
  });

  test('tcp takes values however they are cut, and names one that is broken', async (t) => {
    const box = new Sandbox(t);
    const game = await tcpGame(box);
    const link = await box.serve('--feed', writeFeed(box, `{ tcp = "${game.address}" }`, COUNT));
    await game.write('{"name":"}\\"{ é","hp":1}{"hp":2}\r\n{\n "hp": 3\n}{"hp":4,}{"hp":"cut\n{"hp":5}', [1]);
    const [{ attributes, texts }] = (await shows(link, 5)).actors;
    assert.deepEqual([attributes.count, texts.name], [4, '}"{ é']);
    await told(link, /a comma before a closing bracket/);
  });

  test('udp names a port that is taken, gets it once it is free, and goes stale in silence', async (t) => {
    const box = new Sandbox(t);
    const port = await freeUdpPort();
    const rival = dgram.createSocket('udp4').bind(port, '127.0.0.1');
    await once(rival, 'listening');
    const link = await box.serve('--feed', writeFeed(box, `{ udp = ${port} }`));
    await told(link, /another program listens on that port/).finally(() => rival.close());
    const send = udpGame(box, port);
    await until('a datagram to arrive', () => send('{"hp":1}{"hp":2}').then(() => link.attributes('keep')));
    await shows(link, 2);
    await goesStale(link);
  });

  test('file passes over what is half written, in any encoding', async (t) => {
    const box = new Sandbox(t);
    const link = await box.serve('--feed', writeFeed(box, '{ file = "state.json", every = 0.05 }'));
    box.write('state.json', '{"hp":1}');
    await shows(link, 1);
    for (const [hp, half] of [[2, ''], [3, '{\n "inner": {"hp": 99},\n "hp']]) {
      box.write('state.json', half);
      await new Promise((later) => setTimeout(later, 150)); // For it to be seen; less does no harm.
      assert.deepEqual(await link.attributes('keep'), { hp: hp - 1 });
      box.write('state.json', Buffer.from(`\ufeff{"hp":${hp}}`, hp === 2 ? 'utf16le' : 'utf8'));
      await shows(link, hp);
    }
    assert.equal(link.child.stderr, '');
    box.write('state.json', '{hp: 4}');
    await told(link, /state\.json: not valid JSON: a name without quotes/);
  });

  test('log keeps the past to itself, joins half lines, and moves on to the newest file', async (t) => {
    const box = new Sandbox(t);
    const append = (name, text) => fs.appendFileSync(box.path(name), text);
    box.write('z.log', '{"hp":100}\n');
    fs.utimesSync(box.path('z.log'), 1000, 1000);
    box.write('a.log', '\ufeff{"hp":1}\r\n{"hp":2}\r\n{"hp"');
    const body = `${COUNT}; out:send { type = "event", kind = "line", amount = data.hp }`;
    const link = await box.serve('--feed', writeFeed(box, '{ log = "*.log", every = 0.05 }', body), '--record', 'out.jsonl');
    await shows(link, 2);
    append('a.log', ':3}\n');
    await shows(link, 3);
    append('a.log', '{"hp":4}\n');
    box.write('b.log', Buffer.from('\ufeff{"hp":5}\n', 'utf16le'));
    fs.utimesSync(box.path('b.log'), Date.now() / 1000 + 5, Date.now() / 1000 + 5);
    await shows(link, 5);
    box.write('b.log', '{"hp":6}\n{"hp":7}\n{"hp":8}\n');
    const { events, actors } = await shows(link, 8);
    assert.deepEqual([events.map((it) => it.amount), actors[0].attributes.count], [[3, 4, 5, 6, 7, 8], 8]);
    await link.child.stop();
    assert.equal(box.readLines('out.jsonl').find((it) => it.attributes).attributes.hp, 2);
  });

  for (const [kind, write] of [['file', fs.writeFileSync], ['log', fs.appendFileSync]]) {
    test(`a ${kind} from yesterday is stale until its game writes again`, async (t) => {
      const box = new Sandbox(t);
      const path = box.path('state.txt');
      const yesterday = Date.now() / 1000 - 86400;
      write(path, '{"hp":1}\n');
      fs.utimesSync(path, yesterday, yesterday);
      const link = await box.serve('--feed', writeFeed(box, `{ ${kind} = "state.txt", every = 0.05 }`));
      await sourceWhen(link, 'keep', (actor, source) => actor.attributes.hp === 1 && source.stale);
      write(path, '{"hp":1}\n');
      await sourceWhen(link, 'keep', (actor, source) => actor.attributes.hp === 1 && !source.stale);
    });
  }

  test('a binary log gives lines of text', async (t) => {
    const box = new Sandbox(t);
    box.write('game.txt', 'took 3\r\nhealth is 42\r\n');
    const body = 'out:send { attributes = { hp = tonumber(data:match("is (%d+)$")) } }';
    await shows(await box.serve('--feed', writeFeed(box, '{ log = "game.txt", binary = true }', body)), 42);
  });
});
