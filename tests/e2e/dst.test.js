import assert from 'node:assert/strict';
import test from 'node:test';
import { barsOf, effectsOf, ModdedGame } from './support/mods.js';
import { assertHas } from './support/view.js';

const HEALTH_EVENT = '"clientpethealthdirty"';
const PULSE_EVENT = '"clientpethealthpulsedirty"';

async function playing(t, prefab, arrival = 'activate()') {
  const game = await ModdedGame.start(t, 'dst');
  await game.play(`spawn("${prefab}") ${arrival}`);
  return game;
}

const actorAfter = async (game, ...args) => (await game.play(...args)).actors[0];

test('it declares itself as a client mod', async (t) => {
  const game = await ModdedGame.start(t, 'dst');
  assertHas(await game.run('return modinfo'), {
    name: 'Hudscope',
    api_version: 10,
    dst_compatible: true,
    client_only_mod: true,
    all_clients_require_mod: false,
  });
  await game.play('', 5);
  assert.deepEqual(game.posts, [], 'without a player there is nothing to say');
});

test('the badges become bars, with whole numbers as in the game', async (t) => {
  const game = await playing(t, 'wilson');
  const source = await game.play('me.health = 0.2 me.wetness = 35 me.temperature = -4.4');
  assertHas(source, {
    name: "Don't Starve Together",
    actors: [{ name: 'Wilson', player: 'Player one', dead: false, pet: null, effects: [] }],
  });
  const bars = {
    Health: '1/150',
    Hunger: '113/150',
    Sanity: '160/200',
    Wetness: '35/100',
    Temperature: '-4',
    Day: '12',
  };
  assert.deepEqual(barsOf(source.actors[0]), bars);
  assert.deepEqual(barsOf(await actorAfter(game, 'me.health_penalty = 0.25')), {
    ...bars,
    'Health penalty %': '25',
  });
  assert.deepEqual(barsOf(await actorAfter(game, 'me.health_penalty = 0')), bars);
  await game.assertFaultless();
});

test('each state of the player comes and goes as an effect', async (t) => {
  const game = await playing(t, 'wendy');
  for (const [fact, name] of Object.entries({
    burning: 'Burning',
    freezing: 'Freezing',
    overheating: 'Overheating',
    starving: 'Starving',
    insane: 'Insane',
    enlightened: 'Enlightened',
    'tags.playerghost': 'Ghost',
    'tags.ghostfriend_summoned': 'Abigail is out',
  })) {
    assertHas(await actorAfter(game, `me.${fact} = true`), {
      effects: [{ name }],
      dead: name === 'Ghost',
    });
    assertHas(await actorAfter(game, `me.${fact} = false`), { effects: [], dead: false });
  }
  await game.assertFaultless();
});

test("a ghost's placeholder stats are hidden, as in the game", async (t) => {
  const game = await playing(t, 'wendy', 'show_badge() activate()');
  assertHas(await actorAfter(game, 'me.health = 0 me.dead = true'), { dead: true, health: 0 });
  const ghost = await actorAfter(
    game,
    `me.tags.playerghost = true me.dead = false me.health = 50 me.health_penalty = 0.25
      me.insane = true hit_pet(0.5, { ${HEALTH_EVENT} })`,
  );
  assertHas(ghost, { dead: true, health: null, pet: null, effects: [{ name: 'Ghost' }] });
  assert.deepEqual(ghost.attributes, { Day: 12 });
  assertHas(await actorAfter(game, 'me.tags.playerghost = false'), {
    dead: false,
    attributes: { Health: 50, MaxHealth: 150, Sanity: 160, HealthPenalty: 25 },
    pet: { percent: 0.5 },
  });
  await game.assertFaultless();
});

test("the hit that takes the last of the pet's bonus flashes for a host", async (t) => {
  const game = await playing(t, 'wendy', 'show_badge() activate()');
  await game.play('pet.max_bonus = 50 pet.bonus = 0.4');
  const hit = 'pet.max_bonus = nil pet.bonus = nil pet.pulse = 2';
  const { pet } = await actorAfter(game, `${hit} player:PushEvent("clientpetbonusdirty")`);
  assertHas(pet, { maxBonus: null, pulseCount: 1, lastPulse: 2 });
});

test('the day and the season are a match, with a timer for the next phase', async (t) => {
  const game = await playing(t, 'wilson');
  const segments = (counts) => `world:PushEvent("clocksegschanged", { ${counts} })`;
  assertHas((await game.play('')).match, {
    attributes: { Day: 12, SeasonDaysLeft: 9 },
    texts: { TimeOfDay: 'Day', Season: 'Autumn' },
    timers: [],
  });
  const morning = `${segments('day = 8, dusk = 6, night = 2')} world.state.timeinphase = 0.25`;
  assertHas(await game.play(`${morning} server.paused = true`, 2.5), {
    rate: 0,
    match: { timers: [{ name: 'Dusk', remaining: 180 }] },
  });
  const summer = 'world.state.phase = "dusk" world.state.season = "summer"';
  assertHas((await game.play(`${summer} ${segments('day = 12, dusk = 4, night = 0')}`, 2.5)).match, {
    texts: { TimeOfDay: 'Dusk', Season: 'Summer' },
    timers: [{ name: 'Day', remaining: 90 }],
  });
  const cave = await game.play('server.is_cave = true server.paused = false', 2.5);
  assertHas(cave, { rate: 1, match: { timers: [] } });
  await game.assertFaultless();
});

test('what is held, worn and carried becomes slots', async (t) => {
  const game = await playing(t, 'wilson');
  const gifts = 'give(15, "log", 20) give("hands", "spear") give("head", "modded_hat")';
  assertHas((await actorAfter(game, gifts)).slots, [
    { id: 'hands', kind: 'weapon', name: 'Spear', active: true, charges: null },
    { id: 'head', kind: 'item', name: 'modded_hat', active: false },
    { id: 'item15', name: 'Log', charges: 20 },
  ]);
  assert.deepEqual((await actorAfter(game, 'me.items = {}')).slots, []);
  await game.assertFaultless();
});

test('sudden changes of health are events, with their causes for a host', async (t) => {
  const game = await playing(t, 'wilson', 'activate() activate()');
  await game.play(`change_health(-20, { cause = "spider", afflicter = {} })
    change_health(-1, { cause = "hunger", overtime = true })
    for _ = 1, 3 do change_health(-0.2, { cause = "fire" }) end
    change_health(8, {})`);
  const { events } = await game.play(`change_health(-100, { cause = "NIL" })
    change_health(-99, { cause = "hunger", overtime = true })`);
  assert.equal(events.filter(({ kind }) => kind === 'death').length, 1);
  await game.play('me.tags.playerghost = true change_health(50, {})');
  await game.assertFaultless();
  assertHas(game.events(), [
    { kind: 'damage', actor: 'player', by: 'Spider', ability: undefined, amount: 20 },
    { kind: 'damage', by: undefined, ability: 'Fire', amount: 0.6 },
    { kind: 'heal', by: undefined, ability: undefined, amount: 8 },
    { kind: 'damage', ability: 'Darkness', amount: 100 },
    { kind: 'death', actor: 'player', ability: 'Starvation' },
  ]);
});

test('a ghost knows what killed it, but names no player', async (t) => {
  const game = await playing(t, 'wilson');
  for (const [code, texts] of [
    ['me.tags.playerghost = true me.death_cause = "spider"', { KilledBy: 'Spider' }],
    ['me.death_cause = "Wendy" me.killed_by_player = true', { KilledBy: 'Another player' }],
    ['me.tags.playerghost = false', {}],
  ]) {
    assert.deepEqual((await actorAfter(game, code)).texts, texts);
  }
  await game.assertFaultless();
});

test('the pet bar arrives whole, and a gradual change does not flash', async (t) => {
  const game = await playing(t, 'wendy');
  const change = 'pet.percent = 0.5 pet.max_bonus = 50 pet.bonus = 0.4 pet.skin = 77';
  assertHas((await actorAfter(game, change)).pet, {
    name: 'Abigail',
    health: 300,
    maxHealth: 600,
    maxBonus: 50,
    percentBonus: 0.4,
    skinName: 'abigail_lunar',
    pulseCount: 0,
  });
  for (const arrows of [-2, -1, 1, 2, 0]) {
    assert.equal((await actorAfter(game, `pet.arrows = ${arrows}`)).pet.overTime, arrows);
  }
  const { pet } = await actorAfter(game, 'pet.max_bonus = nil pet.bonus = nil pet.skin = 0');
  assertHas(pet, { maxBonus: null, skin: 0 });
  assert.equal((await actorAfter(game, 'pet.max = 0')).pet, null);
  await game.assertFaultless();
});

test('elixirs are named from their hashes, and an unknown hash is kept', async (t) => {
  const game = await playing(t, 'wendy');
  const hashOf = async (symbol) => {
    await game.link.push({ source: 'hashes', pet: { symbol } });
    return (await game.link.source('hashes')).actors[0].pet.symbol;
  };
  const ids = 'slowregen fastregen attack speed shield retaliation revive shadow lunar'.split(' ');
  for (const id of ids) {
    const name = `ghostlyelixir_${id}_buff`;
    const slot = ['shadow', 'lunar'].includes(id) ? 'symbol2' : 'symbol';
    const hash = await hashOf(name);
    assertHas(await actorAfter(game, `pet.symbol = 0 pet.${slot} = ${hash}`), {
      pet: { [slot]: hash, [`${slot}Name`]: name },
      effects: [{ tag: `Dst.Elixir.${id}` }],
    });
  }
  const signed = (await hashOf('ghostlyelixir_speed_buff')) - 2 ** 32;
  const actor = await actorAfter(game, `pet.symbol = ${signed} pet.symbol2 = 4000000000`);
  assert.deepEqual(effectsOf(actor), ['Vigor Mortis']);
  assertHas(actor.pet, { symbol2: 4000000000, symbol2Name: null });
  await game.assertFaultless();
});

for (const [who, arrival, events] of [
  ['a host, who gets no pulse event', 'show_badge() activate()', [HEALTH_EVENT]],
  ['a client whose badge hears first', 'show_badge() activate()', [PULSE_EVENT, HEALTH_EVENT]],
  ['a client whose badge hears last', 'activate() show_badge()', [PULSE_EVENT, HEALTH_EVENT]],
  ['a client told of the health first', 'activate() show_badge()', [HEALTH_EVENT, PULSE_EVENT]],
  ['a client without the badge', 'activate()', [PULSE_EVENT, HEALTH_EVENT]],
  ['a player activated twice', 'show_badge() activate() activate()', [PULSE_EVENT]],
]) {
  test(`every pulse counts once for ${who}`, async (t) => {
    const game = await playing(t, 'wendy', arrival);
    const hits = `for _, percent in ipairs({ 0.9, 0.8, 0.7, 0.75 }) do
      hit_pet(percent, { ${events} }) end`;
    assertHas((await actorAfter(game, hits)).pet, { pulseCount: 4, lastPulse: 1, percent: 0.75 });
    assert.equal(await game.run('return flashes'), arrival.includes('badge') ? 4 : undefined);
  });
}

test('a slow reply loses no pulse, with one small request at a time', async (t) => {
  const game = await playing(t, 'wendy', 'show_badge() activate()');
  const before = game.posts.length;
  await game.run(`for hit = 1, 200 do
    hit_pet(1 - hit / 400, { ${HEALTH_EVENT} }) advance(0.1) end`);
  assert.equal(game.posts.length, before + 1);
  assertHas((await actorAfter(game, '', 2)).pet, { pulseCount: 200, percent: 0.5 });
  assert.ok(game.posts.every(({ body }) => body.length < 20_000));
  await game.assertFaultless();
});

test('a reply that never comes is given up on', async (t) => {
  const game = await playing(t, 'wilson');
  const before = game.posts.length;
  await game.run('me.health = 7 advance(40)');
  assert.equal(game.posts.length, before + 2);
  assert.equal(barsOf(await actorAfter(game, 'me.health = 8')).Health, '8/150');
});

test('an idle player costs only the heartbeat', async (t) => {
  const game = await playing(t, 'wilson');
  const before = game.posts.length;
  await game.play('me.hunger = me.hunger - 0.01', 8);
  assert.equal(game.posts.length - before, 4);
});

test('without Hudscope it is silent and reads next to nothing, then catches up', async (t) => {
  const game = await playing(t, 'wendy', 'show_badge() activate()');
  const readsPerSample = await game.run('reads = 0 advance(0.1) return reads');
  game.link = undefined;
  await game.play('me.health = 60', 30);
  const before = game.posts.length;
  await game.play('reads = 0', 60);
  const tries = game.posts.length - before;
  assert.ok(tries >= 5 && tries <= 6, `${tries} tries in a minute`);
  assert.equal(await game.run('return reads'), tries * readsPerSample);
  assert.deepEqual(game.log, []);

  await game.run(`hit_pet(0.5, { ${HEALTH_EVENT} })`);
  game.link = await game.box.serve();
  const actor = await actorAfter(game, '', 11);
  assert.equal(barsOf(actor).Health, '60/150');
  assertHas(actor.pet, { percent: 0.5, pulseCount: 0 });
});

test('a restart between two posts gets the look again', async (t) => {
  const game = await playing(t, 'wilson');
  game.link = await game.box.serve();
  assert.equal(barsOf(await actorAfter(game, '', 11)).Sanity, '160/200');
});

test('another character replaces the first, and leaving removes the source', async (t) => {
  const game = await playing(t, 'wendy');
  const swap = 'local old = player spawn("wilson") activate() deactivate(old)';
  assertHas(await game.play(swap), { actors: [{ name: 'Wilson', pet: null }] });
  assert.equal(await game.play('deactivate()', 0), undefined);
  const before = game.posts.length;
  await game.play('', 5);
  assert.equal(game.posts.length, before);
  await game.assertFaultless();
});

test('what the game cannot encode costs no other value', async (t) => {
  const game = await playing(t, 'wendy');
  const actor = await actorAfter(
    game,
    String.raw`player.name = "O'Hara \"\\\1\0 雪\255\237\160\128\233\155" me.hunger = 0 / 0
      me.temperature = 1 / 0 pet.percent = 0 / 0 player.replica.sanity = nil me.health = 9`,
  );
  assert.equal(actor.player, `O'Hara "\\ 雪`);
  assert.deepEqual(barsOf(actor), { Health: '9/150', Wetness: '0/100', Day: '12' });
  await game.assertFaultless();
});

test('a change in the game is logged once, and never raises an error in it', async (t) => {
  const game = await playing(t, 'wilson');
  await game.play('player.GetMoisture = nil', 3);
  assert.equal(game.log.length, 1);
  assert.match(game.log[0], /^\[Hudscope\] .*player\.lua:\d+: .*GetMoisture/);
});

test('a demand for a token is logged once', async (t) => {
  const game = await playing(t, 'wilson');
  const strict = await game.box.serve('--require-token');
  game.link = { request: (...args) => strict.request(...args), source: () => {} };
  await game.play('me.health = 1', 10);
  assert.equal(game.log.length, 1);
  assert.match(game.log[0], /status 403 .*token/);
});
