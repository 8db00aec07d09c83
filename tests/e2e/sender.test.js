import assert from 'node:assert/strict';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import test from 'node:test';
import { compile } from './support/compile.js';
import { deafPort, forwarder } from './support/peers.js';
import { Puppet } from './support/puppet.js';
import { Sandbox } from './support/sandbox.js';
import { until } from './support/until.js';
import { assertHas } from './support/view.js';

const PROGRAM = process.env.HUDSCOPE_SENDER ?? compile('tests/bridges/sender.cpp');

const startGame = (box, port, ...args) => new Puppet(box, PROGRAM, [`127.0.0.1:${port}`, ...args]);

/** A game and a recording Hudscope. `show` plays a scene, and returns the source once applied. */
async function connected(t) {
  const box = new Sandbox(t);
  const link = await box.serve('--record', 'run.jsonl');
  const game = startGame(box, link.port);
  const show = async (scene) => {
    await game.ask(scene);
    assert.ok((await game.ask('flush')).flushed);
    return link.source('keep');
  };
  const recording = async () => {
    assert.equal(await game.end(), 0, game.stderr);
    await link.child.stop();
    return box.readLines('run.jsonl');
  };
  return { box, link, game, show, recording };
}

const statusWhen = (game, fits) =>
  until('a status', async () => {
    const status = await game.ask('status');
    return fits(status) && status;
  });

const peakKilobytes = ({ process: { pid } }) =>
  Number(/VmHWM:\s*(\d+)/.exec(fs.readFileSync(`/proc/${pid}/status`, 'utf8'))[1]);

const EVERYTHING = {
  name: 'Frost Keep',
  time: 100,
  rate: 0,
  stale: false,
  focus: 'ilse',
  actors: [
    { id: 'tomas', name: 'Tomas', dead: true },
    {
      name: 'Ilse',
      player: 'one',
      group: 'Blue',
      bars: [
        { name: 'Magic', value: 12.5, max: 50, color: '#102030ff' },
        { name: 'Gold', value: 7, max: null, icon: 'coin' },
      ],
      meters: [
        {
          id: 'life',
          name: 'Life',
          segments: [{ value: 0.75, color: '#ff0000ff' }, { value: 0.5 }],
        },
      ],
      effects: [
        { name: 'Haste', kind: 'buff', remaining: 30, stacksText: '', remainingText: '' },
        { name: 'Aura', remaining: null, elapsed: 5 },
        { name: 'Ill', description: 'Not well.', kind: 'debuff', stacks: 3, remaining: 12 },
        { name: 'Fed', remainingFraction: 0.25 },
      ],
      hiddenEffects: [{ id: 'off', reason: 'inhibited' }],
      pet: {
        name: 'Rook',
        health: 45,
        maxBonus: 8,
        percentBonus: 0.25,
        overTime: -1,
        symbolName: 'paw',
        symbol2Name: 'gem',
        skinName: 'grey',
      },
    },
  ],
};

test('all that a game can describe arrives, and can be taken away', async (t) => {
  const { box, game, show, recording } = await connected(t);
  assertHas(await show('everything'), EVERYTHING);
  const pet = { percent: 1, maxBonus: null, overTime: 0, symbol: 0, skin: 0 };
  assertHas(await show('less'), {
    actors: [{ group: null, bars: [{ name: 'MANA', max: 25 }], meters: [], effects: [], pet }],
  });
  const [reborn] = (await show('reborn')).actors;
  assert.deepEqual([reborn.name, reborn.attributes, reborn.pet], ['ilse', { Level: 1 }, null]);
  assertHas(await game.ask('status'), { connected: true, errors: 0, lastError: '' });
  await recording();
  assert.equal(await box.output(['check', 'run.jsonl']), '0 errors, 0 warnings\n');
});

test('nothing shows before send, and what was sent last outlives the game', async (t) => {
  const { link, game, show } = await connected(t);
  await show('chill');
  await game.ask('everything');
  assertHas(await link.source('keep'), { actors: [{ id: 'player' }] });
  await game.ask('flush');
  assert.equal(await game.end(), 0);
  const source = await until('staleness', async () => {
    const now = await link.source('keep');
    return now.stale && now;
  });
  assert.equal(source.actors.length, 3);
});

test('describing the same state again sends nothing', async (t) => {
  const { show, recording } = await connected(t);
  await show('still');
  const lines = await recording();
  assert.equal(lines.filter((line) => line.actor === 'ilse').length, 1);
  assert.ok(lines.length < 40, `${lines.length} lines`);
});

test('a game that has nothing to say keeps its heartbeat', async (t) => {
  const { link, show } = await connected(t);
  await show('everything');
  const relay = await link.connect('/relay');
  await relay.takeThrough(({ type, source }) => type === 'ping' && source === 'keep');
});

test('countdowns keep their length when repeated, and can be renewed', async (t) => {
  const { show } = await connected(t);
  const timesAfter = async (scene) =>
    (await show(scene)).actors[0].effects
      .sort((a, b) => a.name.localeCompare(b.name))
      .flatMap((effect) => [effect.remaining, effect.remainingFraction]);
  assert.deepEqual(await timesAfter('chill'), [10, 1, 20, 1]);
  assert.deepEqual(await timesAfter('later'), [4, 0.4, 14, 0.7]);
  assert.deepEqual(await timesAfter('renew'), [8, 1, 13, 0.65]);
});

test('pulses and marks all arrive, however frames are merged', async (t) => {
  const { show, recording } = await connected(t);
  await show('status');
  assertHas(await show('events'), {
    actors: [{ pet: { pulseCount: 51, lastPulse: 1 } }, { pet: null }],
  });
  assert.deepEqual(
    (await recording()).filter(({ type }) => type === 'mark').map(({ text }) => text),
    Array.from({ length: 50 }, (_, hit) => `hit ${hit}`),
  );
});

test('a Hudscope that starts late, or again, gets the whole state unasked', async (t) => {
  const box = new Sandbox(t);
  const door = await forwarder(box);
  const game = startGame(box, door.port);
  await game.ask('everything');
  assertHas(await game.ask('try'), { flushed: false, connected: false });
  await until('a failed attempt', () => door.turnedAway);
  for (const signal of ['SIGKILL', 'SIGTERM']) {
    const link = await box.serve();
    door.target = link.port;
    assertHas(await until('the state', () => link.source('keep')), EVERYTHING);
    door.target = undefined;
    await link.child.stop(signal);
    await statusWhen(game, (status) => !status.connected);
  }
  assert.equal(await game.end(), 0, game.stderr);
});

const SIEGE = {
  match: {
    phase: 'live',
    clock: 590,
    attributes: { Round: 3 },
    texts: { Map: 'North gate' },
    teams: [
      {
        id: 'keep',
        name: 'Keepers',
        score: 2,
        color: '#3050ffff',
        icon: 'flag',
        attributes: { Gold: 900 },
        texts: { Side: 'wall' },
      },
      { id: 'wild', score: 1 },
    ],
    timers: [{ name: 'Gate', icon: 'chain', remaining: 110 }],
  },
  actors: [
    {
      team: 'keep',
      npc: false,
      portrait: 'bow',
      texts: { Stance: 'guarding' },
      effects: [{ remainingText: '1:02' }],
      slots: [
        { name: 'Frost', icon: 'snowflake', level: 2, ultimate: true, remaining: 20, ready: false },
        { kind: 'ability', ready: true },
        { usable: false, ready: false },
        { kind: 'item', charges: 3, ready: true },
        { kind: 'weapon', active: true },
      ],
    },
    { team: 'wild', npc: true },
  ],
};

test('a match and slots arrive, cost nothing while they keep time, and can go', async (t) => {
  const { box, show, recording } = await connected(t);
  assertHas(await show('siege'), SIEGE);
  const { match, actors } = await show('truce');
  assertHas(match, { phase: 'live', clock: null, teams: [], timers: [] });
  assertHas(actors[0], { team: null, portrait: null, slots: [] });
  assert.deepEqual([match.attributes, match.texts, actors[0].texts], [{}, {}, {}]);
  const lines = await recording();
  const count = (fits) => lines.filter(fits).length;
  assert.deepEqual(
    [count((it) => it.timers?.length), count((it) => it.clock), count((it) => it.slots?.length)],
    [1, 1, 1],
  );
  assert.equal(await box.output(['check', 'run.jsonl']), '0 errors, 0 warnings\n');
});

test('events come before the death and the end that they lead to', async (t) => {
  const { show, recording } = await connected(t);
  await show('siege');
  const source = await show('defeat');
  assertHas(source.match, { phase: 'over', winner: 'wild' });
  assert.deepEqual(source.events.map(({ kind }) => kind).sort(), ['damage', 'death', 'objective']);
  assertHas(
    (await recording()).filter((it) => it.type === 'event' || it.dead || it.winner),
    [
      { kind: 'damage', actor: 'ilse', by: 'spider', ability: 'Bite', amount: 6 },
      { kind: 'death', actor: 'ilse', by: 'spider' },
      { kind: 'objective', text: 'The gate has fallen' },
      { winner: 'wild' },
      { dead: true },
    ],
  );
});

for (const [when, between] of [
  ['a later frame', 'flush'],
  ['the same frame', 'status'],
]) {
  test(`a match that begins in ${when} follows one end, and keeps what was set`, async (t) => {
    const { game, show, recording } = await connected(t);
    await show('siege');
    await game.ask('defeat');
    await game.ask(between);
    const next = { ...SIEGE.match, phase: 'lobby', winner: null, attributes: { Round: 4 } };
    assertHas((await show('rematch')).match, next);
    assertHas(
      (await recording()).filter((it) => it.phase),
      [{ phase: 'live' }, { phase: 'over', winner: 'wild' }, { phase: 'lobby' }],
    );
  });
}

test('a Hudscope that starts again gets the match as it is now, and no event twice', async (t) => {
  const box = new Sandbox(t);
  const door = await forwarder(box);
  const first = await box.serve();
  door.target = first.port;
  const game = startGame(box, door.port);
  for (const scene of ['siege', 'defeat', 'flush']) await game.ask(scene);
  assert.equal((await first.source('keep')).events.length, 3);
  const second = await box.serve('--record', 'run.jsonl');
  door.target = second.port;
  await first.child.stop();
  assertHas(await until('the state', () => second.source('keep')), {
    ...SIEGE,
    match: { ...SIEGE.match, phase: 'over', winner: 'wild' },
  });
  await second.child.stop();
  assert.doesNotMatch(box.read('run.jsonl'), /"event"/);
});

test('slots beyond the limit are reported, and the others arrive', async (t) => {
  const { game, show } = await connected(t);
  assert.equal((await show('many')).actors[0].slots.length, 128);
  assert.equal((await game.ask('status')).lastError, 'Hudscope takes at most 128 slots');
});

test('a stalled Hudscope holds up no frame, costs no memory, then gets the newest', async (t) => {
  const { link, game, show, recording } = await connected(t);
  await show('status');
  const before = peakKilobytes(game);
  link.child.process.kill('SIGSTOP');
  const { droppedEvents } = await game.ask('flood');
  assert.ok(droppedEvents >= 20000 - 2 * 1024, `${droppedEvents} marks dropped`);
  assert.ok(peakKilobytes(game) - before < 16_000, `${peakKilobytes(game) - before} kB more`);
  assert.equal((await game.ask('try')).flushed, false);
  link.child.process.kill('SIGCONT');
  assert.equal((await show('status')).actors[0].attributes.Frame, 20000);
  assert.ok((await recording()).filter((line) => line.attributes).length < 10);
});

test('a flood of frames arrives in order, each of them whole', async (t) => {
  const { show, recording } = await connected(t);
  await show('status');
  await show('flood');
  const frames = (await recording()).flatMap((line) => line.attributes ?? []);
  assert.equal(frames.at(-1).Frame, 20000);
  frames.forEach(({ Frame, SameFrame }, index) => {
    assert.ok(Frame === SameFrame && Frame > (frames[index - 1]?.Frame ?? 0));
  });
});

test('the game can quit while Hudscope is stalled', async (t) => {
  const { link, game, show } = await connected(t);
  await show('status');
  link.child.process.kill('SIGSTOP');
  await game.ask('everything');
  await game.ask('try');
  assert.equal(await game.end(), 0, game.stderr);
});

test('broken text and numbers cost no other value', async (t) => {
  const { game, show } = await connected(t);
  const [actor] = (await show('odd')).actors;
  assert.equal(actor.name, `"\\\n\0雪${'\ufffd'.repeat(4)}😀\ufffd`);
  assert.equal(actor.group, `a${'é'.repeat(2047)}\ufffd`);
  assert.deepEqual(actor.attributes, { Half: 0.5, Huge: -Number.MAX_VALUE, Tiny: 1e-300 });
  assert.equal((await game.ask('status')).errors, 2);
});

test("a refusal is reported with Hudscope's reason, and costs no other actor", async (t) => {
  const { game, show } = await connected(t);
  await game.ask('faulty');
  assert.equal((await show('everything')).actors[2].name, 'Ilse');
  const status = await game.ask('status');
  assertHas(status, { connected: true, errors: 1 });
  assert.match(status.lastError, /meters\[0\]\.segments\[0\]\.color/);
});

test('a state larger than one message arrives, up to the limit on actors', async (t) => {
  const { game, show } = await connected(t);
  const { actors } = await show('crowd');
  assert.deepEqual([actors.length, actors.at(-1).attributes.Number], [2048, 2047]);
  assert.equal((await game.ask('status')).lastError, 'Hudscope takes at most 2048 actors');
});

test('an actor too large for a message is reported, and costs no other', async (t) => {
  const { game, show } = await connected(t);
  assert.deepEqual((await show('giant')).actors[1].attributes, { Health: 1 });
  assert.equal((await game.ask('status')).lastError, 'the actor giant is too large to send');
});

test('a token opens a Hudscope that demands one', async (t) => {
  const box = new Sandbox(t);
  const link = await box.serve('--require-token');
  const { lastError } = await statusWhen(startGame(box, link.port), (status) => status.lastError);
  assert.match(lastError, /answered HTTP\/1\.1 403/);
  const args = [`localhost:${link.port}`, await box.token('push')];
  assert.ok((await new Puppet(box, PROGRAM, args).ask('flush')).flushed);
});

test('the status says why there is no connection', async (t) => {
  const box = new Sandbox(t);
  const deaf = `127.0.0.1:${await deafPort(box)}`;
  const babbler = net.createServer((socket) => {
    socket.on('error', () => {}).write(Buffer.alloc(8 << 20, 'x'));
  });
  box.atEnd(() => babbler.close());
  await once(babbler.listen(0, '127.0.0.1'), 'listening');
  for (const [args, reason] of [
    [[deaf], /^no answer from 127/],
    [[`127.0.0.1:${babbler.address().port}`], /^no answer from 127/],
    [[deaf, 'a\r\nb'], /^the token has/],
    [['127.0.0.1'], /is not IP:PORT$/],
    [['127.0.0.1:http'], /is not IP:PORT$/],
  ]) {
    const game = new Puppet(box, PROGRAM, args);
    assert.match((await statusWhen(game, (status) => status.lastError)).lastError, reason);
    assert.equal(await game.end(), 0, game.stderr);
  }
});
