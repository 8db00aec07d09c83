import assert from 'node:assert/strict';
import dgram from 'node:dgram';
import { once } from 'node:events';
import fs from 'node:fs';
import test from 'node:test';
import { barsOf, effectsOf, inProject, installMod } from './support/mods.js';
import { Sandbox } from './support/sandbox.js';
import { until } from './support/until.js';
import { assertHas } from './support/view.js';

const LUANTI = process.env.HUDSCOPE_LUANTI;
const needsLuanti = { skip: !LUANTI && 'HUDSCOPE_LUANTI is not set' };

async function freeUdpPort() {
  const socket = dgram.createSocket('udp4').bind(0, '127.0.0.1');
  await once(socket, 'listening');
  const { port } = socket.address();
  await once(socket.close(), 'close');
  return port;
}

/** Starts the game in a new world, with the `director` mod that carries out orders. */
async function startLuanti(box, hudscopePort) {
  installMod(box, 'luanti', 'world/worldmods/hudscope', hudscopePort);
  fs.cpSync(inProject('tests/bridges/director'), box.path('world/worldmods/director'), {
    recursive: true,
  });
  box.write('world/world.mt', 'gameid = minetest\nenable_damage = true\ncreative_mode = false\n');
  const settings = {
    'secure.http_mods': 'hudscope',
    bind_address: '127.0.0.1',
    ipv6_server: false,
    port: await freeUdpPort(),
    mg_name: 'singlenode',
    enable_damage: true,
    enable_sound: false,
    fps_max: 10,
    fps_max_unfocused: 10,
    viewing_range: 20,
    // Nothing may call home.
    server_announce: false,
    update_last_checked: 'disabled',
  };
  const lines = Object.entries(settings).map(([name, value]) => `${name} = ${value}\n`);
  box.write('minetest.conf', lines.join(''));

  const screen = ['-screen', '0', '640x480x24', '-nolisten', 'tcp'];
  const xvfb = box.spawn('Xvfb', ['-displayfd', '1', ...screen], { endWith: 'SIGTERM' });
  box.env.DISPLAY = `:${(await xvfb.printed(/^(\d+)\n/))[1]}`;
  const paths = ['--config', box.path('minetest.conf'), '--world', box.path('world')];
  return box.spawn(LUANTI, [...paths, '--go']);
}

test('in the real game, a hurt player moves the bar', needsLuanti, async (t) => {
  const box = new Sandbox(t);
  const link = await box.serve('--record', 'run.jsonl');
  const game = await startLuanti(box, link.port);
  const order = (name) => box.write(`world/${name}.order`, '');
  const shown = (what, fits) =>
    until(what, async () => {
      assert.equal(game.status, undefined, game.stderr);
      const actor = (await link.source('luanti'))?.actors[0];
      return actor && fits(actor) && actor;
    });

  const fresh = await shown('the player', (actor) => barsOf(actor).Health === '20/20');
  assert.deepEqual([fresh.name, barsOf(fresh).Breath], ['singleplayer', '10/10']);

  order('hurt');
  const hurt = await shown('the wound', (actor) => barsOf(actor).Health === '13/20');
  assert.equal(hurt.health, 0.65);

  order('enchant');
  const enchanted = await shown('the bar of another mod', (actor) => barsOf(actor).Mana);
  assert.deepEqual([barsOf(enchanted).Mana, effectsOf(enchanted)], ['30/50', ['Poisoned']]);

  order('equip');
  assertHas(await shown('the hotbar', (actor) => actor.slots.length > 0), {
    team: 'red',
    slots: [
      { name: 'Steel Sword', active: true },
      { name: 'Dirt', charges: 40 },
    ],
  });
  const { match } = await link.source('luanti');
  assertHas(match, { phase: 'live', teams: [{ score: 2 }], attributes: { Day: 1 } });
  assert.match(match.texts.Time, /^1[89]:\d0$/);

  order('flood');
  await shown('a loss of breath', (actor) => barsOf(actor).Breath !== '10/10');

  order('kill');
  await shown('death, and no effect', (actor) => actor.dead && actor.effects.length === 0);

  order('quit');
  await until('the source to go', async () => !(await link.source('luanti')));
  assert.doesNotMatch(game.stderr, /hudscope\]|worldmods/);
  await link.child.stop();
  const actor = 'singleplayer';
  assertHas(
    box.readLines('run.jsonl').filter(({ type }) => type === 'event'),
    [
      { kind: 'damage', actor, ability: 'Fall', amount: 7 },
      { kind: 'damage', actor, by: actor, ability: 'Steel Sword', amount: 13 },
      { kind: 'death', actor, by: actor, ability: 'Steel Sword' },
    ],
  );
  assert.match(await box.output(['check', 'run.jsonl']), /^0 errors/m);
});
