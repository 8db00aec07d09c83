import assert from 'node:assert/strict';
import test from 'node:test';
import { barsOf, effectsOf, ModdedGame } from './support/mods.js';
import { assertHas } from './support/view.js';

async function playing(t) {
  const game = await ModdedGame.start(t, 'luanti');
  await game.play('join("one")');
  return game;
}

const actorAfter = async (game, ...args) => (await game.play(...args)).actors[0];

test('players join and leave, each with health and breath', async (t) => {
  const game = await playing(t);
  const source = await game.play('join("two") facts.two.hp = 7 facts.two.hp_max = 30');
  assertHas(source, { name: 'Luanti', focus: 'one', actors: [{ name: 'one' }, { name: 'two' }] });
  assert.deepEqual(source.actors.map(barsOf), [
    { Health: '20/20', Breath: '10/10' },
    { Health: '7/30', Breath: '10/10' },
  ]);
  assertHas(await game.play('leave("one")'), { actors: [{ name: 'two' }] });
  assertHas(await game.play('leave("two")'), { actors: [] });
  assert.equal(await game.play('shut_down()', 0), undefined);
  await game.assertFaultless();
});

test('drowning, death, immortality and a game without breath', async (t) => {
  const game = await playing(t);
  assert.deepEqual(effectsOf(await actorAfter(game, 'facts.one.breath = 0')), ['Drowning']);
  assertHas(await actorAfter(game, 'facts.one.hp = 0'), { dead: true, effects: [] });
  const actor = await actorAfter(game, 'facts.one.hp = 20 facts.one.breath_max = 0');
  assertHas(actor, { dead: false, effects: [], bars: [{ name: 'Health' }] });
  assert.deepEqual(effectsOf(await actorAfter(game, 'facts.one.armor.immortal = 1')), ['Immortal']);
  await game.assertFaultless();
});

test('another mod adds, changes and removes a bar', async (t) => {
  const game = await playing(t);
  const actor = await actorAfter(
    game,
    String.raw`hudscope.register_bar("Mana", { max = 50 })
      hudscope.register_bar("mana", { max = "MaxMana", color = "#3050ff", icon = "wand",
        name = "\27(c@#f00)\27(T@magic)Magic\27E" })
      hudscope.set_attribute("one", "MaxMana", 200)
      hudscope.set_attribute(minetest.get_player_by_name("one"), "Mana", 12.5)`,
  );
  assert.deepEqual(barsOf(actor), { Health: '20/20', Breath: '10/10', Magic: '12.5/200' });
  assertHas(actor.bars[2], { color: '#3050ffff', icon: 'wand' });
  const without = await actorAfter(game, 'hudscope.set_attribute("one", "Mana", nil)');
  assert.deepEqual(Object.keys(barsOf(without)), ['Health', 'Breath']);
  await game.assertFaultless();
});

test("another mod's effects count down in game time, renew and end", async (t) => {
  const game = await playing(t);
  const poison = 'hudscope.add_effect("one", "Poison", { duration = 8, stacks = 2 })';
  await game.play(`hudscope.register_effect("Poison", { icon = "poison", kind = "debuff" })
    hudscope.register_effect("Blessed") hudscope.add_effect("one", "Blessed") ${poison}`);
  const endOfPoison = (source) => {
    const effect = source.actors[0].effects.find(({ name }) => name === 'Poison');
    assertHas(effect, { stacks: 2, icon: 'poison', kind: 'debuff' });
    return Math.round(4 * (source.time + effect.remaining)) / 4;
  };
  assert.equal(endOfPoison(await game.play('', 3.75)), 8.25);
  assert.equal(endOfPoison(await game.play(poison)), 12.25);
  assert.deepEqual(effectsOf(await actorAfter(game, '', 8)), ['Blessed']);
  assertHas(await actorAfter(game, 'hudscope.remove_effect("one", "blessed")'), { effects: [] });
  await game.assertFaultless();
});

test('the day and its time are a match, and the hotbar is slots', async (t) => {
  const game = await playing(t);
  assertHas((await game.play('')).match, { attributes: { Day: 1 }, texts: { Time: '06:00' } });
  const source = await game.play(`day_count = 4 timeofday = 0.999 facts.one.wield_index = 3
    facts.one.main = { { "default:dirt", 40 }, nil, { "default:sword", 1 }, { "gone:gem", 2 },
      [9] = { "default:dirt", 1 } }`);
  assertHas(source.match, { attributes: { Day: 5 }, texts: { Time: '23:50' } });
  assertHas(source.actors[0].slots, [
    { id: 'hotbar1', kind: 'item', name: 'Dirt', charges: 40, active: false },
    { id: 'hotbar3', name: 'Sword', charges: null, active: true },
    { name: 'gone:gem' },
  ]);
  assert.deepEqual((await actorAfter(game, 'facts.one.main = {}')).slots, []);
  await game.assertFaultless();
});

test('each change of health is one event, with its cause', async (t) => {
  const game = await playing(t);
  const punch = (object) => `{ type = "punch", object = ${object} }`;
  const byTwo = punch('minetest.get_player_by_name("two")');
  const { events } = await game.play(`join("two")
    for _ = 1, 2 do change_hp("one", -2, { type = "fall" }) end
    change_hp("one", 9, { type = "set_hp" }) change_hp("one", 1, { type = "set_hp" })
    change_hp("one", -3, { type = "node_damage", node = "default:lava" })
    change_hp("one", -4, ${punch('entity("mobs:spider")')}) change_hp("one", -1, ${byTwo})
    facts.two.armor.immortal = 1 change_hp("two", -5, { type = "fall" })
    facts.two.main[1] = { "default:sword", 1 } change_hp("one", -50, ${byTwo})`);
  assert.equal(events.filter(({ kind }) => kind === 'death').length, 1);
  await game.play('change_hp("one", 20, { type = "respawn" })', 11);
  await game.assertFaultless();
  assert.deepEqual(
    game.events().map((it) => [it.kind, it.actor, it.by, it.ability, it.amount].join()),
    [
      'damage,one,,Fall,2',
      'damage,one,,Fall,2',
      'heal,one,,,4',
      'damage,one,,Lava,3',
      'damage,one,mobs:spider,Punch,4',
      'damage,one,two,Punch,1',
      'damage,one,two,Sword,12',
      'death,one,two,Sword,',
    ],
  );
});

const CAPTURE_THE_FLAG = `hudscope.set_team("one", "red") hudscope.set_attribute("one", "Class", "Scout")
  hudscope.set_match({ phase = "live", clock = 600, clockRate = -1,
    teams = { { id = "red", name = "Red", score = 1, color = "#ff0000" }, { id = "blue" } } })
  hudscope.set_timer("flag", { name = "Flag returns", duration = 30 })
  hudscope.set_slot("one", "dash", { kind = "ability", name = "Dash", duration = 20 })
  hudscope.add_event("objective", { by = "one", text = "Flag taken" })`;

test("another mod's match, slots and events arrive, and all but the events again", async (t) => {
  const game = await playing(t);
  const endsOf = ({ time, match, actors }) =>
    [match.clock, match.timers[0].remaining, actors[0].slots[0].remaining].map((left) =>
      Math.round(time + left),
    );
  const described = {
    match: { phase: 'live', teams: [{ name: 'Red', score: 1 }, { id: 'blue' }] },
    actors: [{ team: 'red', texts: { Class: 'Scout' }, slots: [{ name: 'Dash', ready: false }] }],
  };
  const first = await game.play(CAPTURE_THE_FLAG);
  assertHas(first, { ...described, events: [{ kind: 'objective', text: 'Flag taken' }] });
  assert.deepEqual(endsOf(first), [600, 30, 20]);
  game.link = await game.box.serve();
  const second = await game.play('', 11);
  assertHas(second, { ...described, events: [] });
  assert.deepEqual(endsOf(second), [600, 30, 20]);
  const cleared = await game.play(`hudscope.set_team("one") hudscope.set_slot("one", "dash")
    hudscope.set_timer("flag") hudscope.set_match({ teams = {} })`);
  assertHas(cleared, { match: { teams: [], timers: [] }, actors: [{ team: null, slots: [] }] });
});

test('a match that ends and begins again between two posts is a new one', async (t) => {
  const game = await playing(t);
  await game.play(CAPTURE_THE_FLAG);
  const source = await game.play(`hudscope.set_match({ phase = "over", winner = "red" })
    hudscope.set_match({ phase = "live" }) hudscope.add_event("objective", { text = "Again" })`);
  assertHas(source, {
    match: { phase: 'live', winner: null, teams: [{ id: 'red' }, { id: 'blue' }] },
    events: [{ text: 'Again' }],
  });
  assert.ok(source.match.clock > 500);
  await game.assertFaultless();
  assert.ok(game.box.readLines('run.jsonl').some(({ winner }) => winner === 'red'));
});

test('nothing is kept for a player who is not in the game', async (t) => {
  const game = await playing(t);
  const source = await game.play(`hudscope.set_attribute("one", "Mana", 1) leave("one") join("one")
    hudscope.set_attribute("two", "Mana", 2) join("two")`);
  assert.deepEqual(
    source.actors.map(({ attributes }) => attributes.Mana),
    [undefined, undefined],
  );
});

test('a bad argument is an error in the mod that passed it, and changes nothing', async (t) => {
  const game = await playing(t);
  for (const [call, complaint] of [
    ['register_bar(nil)', 'the attribute must be text, not nil'],
    ['register_bar("A", 5)', 'the definition must be a table, not 5'],
    ['register_bar("A", { color = "#f00" })', 'color must be .*, not #f00'],
    ['register_bar("A", { max = true })', "max must be an attribute's name or a number, not true"],
    ['register_effect("A", { showStacks = 1 })', 'showStacks must be true or false, not 1'],
    ['set_attribute(7, "A", 1)', "the player must be a player or a player's name, not 7"],
    ['set_attribute("one", "A", 1 / 0)', 'the value of A must be a finite number, not inf'],
    ['add_effect("one", "A", { stacks = 1.5 })', 'stacks must be a whole number .*, not 1.5'],
    ['add_effect("one", "A", { duration = -1 })', 'duration must be seconds, .*, not -1'],
    ['remove_effect("one")', 'the tag must be text, not nil'],
    ['set_slot("one", "A", { kind = "hat" })', 'kind must be "ability", .*, not hat'],
    ['set_team("one", 2)', 'the team must be text, not 2'],
    ['set_match({ phase = "won" })', 'phase must be "lobby", "live" or "over", not won'],
    ['set_match({ teams = { { score = 1 } } })', "a team's id must be text, not nil"],
    ['set_timer("A", { duration = "9" })', 'duration must be seconds, .*, not 9'],
    ['add_event("damage", { amount = true })', 'amount must be a finite number, not true'],
  ]) {
    const message = new RegExp(`^test:1: hudscope: ${complaint}$`);
    await assert.rejects(game.run(`hudscope.${call}`), { message });
  }
  assertHas(await actorAfter(game, ''), { hiddenBars: [], hiddenEffects: [] });
  await game.assertFaultless();
});

test('only the player who changed is posted, and one request at a time', async (t) => {
  const game = await playing(t);
  await game.play('join("two")');
  const before = game.posts.length;
  await game.run('facts.two.hp = 5 advance(1) facts.two.hp = 4 advance(3)');
  assert.equal(game.posts.length, before + 1);
  assert.doesNotMatch(game.posts.at(-1).body.toString(), /"one"/);
  assert.equal(barsOf((await game.play('')).actors[1]).Health, '4/20');
});

test('without Hudscope it is silent and seldom looks, then sends everything', async (t) => {
  const game = await playing(t);
  game.link = undefined;
  await game.play('facts.one.hp = 4', 10);
  await game.play('reads = 0 change_hp("one", -1, { type = "fall" })', 30);
  assert.ok((await game.run('return reads')) <= 6);
  assert.deepEqual(game.log, []);
  game.link = await game.box.serve();
  assert.deepEqual(barsOf(await actorAfter(game, '', 6)), { Health: '3/20', Breath: '10/10' });
  assert.deepEqual((await game.link.source('luanti')).events, []);
});

test('a restart between two posts gets everything again', async (t) => {
  const game = await playing(t);
  game.link = await game.box.serve();
  assert.deepEqual(barsOf(await actorAfter(game, '', 11)), { Health: '20/20', Breath: '10/10' });
});

test('without leave to use HTTP it says what to set, and its calls still work', async (t) => {
  const game = await ModdedGame.start(t, 'luanti', 'no-http');
  await game.play('join("one") hudscope.set_attribute("one", "Mana", 1)', 3);
  assert.deepEqual(game.posts, []);
  assert.equal(game.log.length, 1);
  assert.match(game.log[0], /^warning: .*secure\.http_mods/);
});
