import assert from 'node:assert/strict';
import test from 'node:test';
import { gzipSync } from 'node:zlib';
import { jsonLines, times } from './support/messages.js';
import { Sandbox, serve } from './support/sandbox.js';
import { assertHas } from './support/view.js';

const [ME, MATE, ENEMY] = times(3, (i) => `7656119000000000${i + 1}`);
const BOT = '7';
const RIFLE = { type: 'Rifle', ammo_clip: 12, ammo_clip_max: 30, ammo_reserve: 3, state: 'active' };

const entry = (name, team, state = {}, more = {}) => ({
  name,
  team,
  state: { health: 100, armor: 0, flashed: 0, smoked: 0, burning: 0, money: 800, ...state },
  weapons: { weapon_0: { type: 'Knife', state: 'holstered' }, weapon_1: RIFLE },
  match_stats: { kills: 2, deaths: 1 },
  ...more,
});
const me = (state, more) => ({ player: { steamid: ME, ...entry('Me', 'CT', state, more) } });
const mate = (state) => ({ player: { steamid: MATE, ...entry('Mate', 'CT', state) } });

const post = (sections) => ({
  provider: { appid: 730, steamid: ME },
  map: { name: 'de_a', phase: 'live', round: 4, team_ct: { score: 3 }, team_t: { score: 1 } },
  round: { phase: 'live' },
  auth: { token: 'secret' },
  ...sections,
});

const observing = (sections, slots = [1, 0, 5]) => ({
  player: { steamid: ENEMY, spectarget: ENEMY },
  allplayers: {
    [BOT]: entry('Bot', 'CT', { health: 0, burning: 255 }, { observer_slot: slots[0] }),
    [MATE]: entry('Mate', 'CT', { defusekit: true }, { observer_slot: slots[1] }),
    [ENEMY]: entry('Enemy', 'T', { health: 41, round_totaldmg: 77 }, { observer_slot: slots[2] }),
  },
  ...sections,
});
const phase = (name, left) => ({ phase_countdowns: { phase: name, phase_ends_in: left } });

/** Writes posts by their moments, and gives the source as it is at one. */
function open(t, posts) {
  const box = new Sandbox(t);
  const lines = Object.entries(posts).map(([at, it]) => ({ at: Number(at), body: post(it) }));
  const file = box.write('posts.jsonl', lines);
  const at = async (moment) => (await box.dump(file, '--at', `${moment}`)).sources[0];
  return Object.assign(at, { box, file });
}

const focused = (source) => source.actors.find((actor) => actor.id === source.focus);
const namesOf = (actor) => actor.effects.map((effect) => effect.name);
const timersOf = (source) => focused(source).effects.map((it) => [it.name, it.remaining]);

test('a player has bars for health, armour and the weapon in hand', async (t) => {
  const holding = (weapon) => me({}, { weapons: { weapon_0: weapon } });
  const at = open(t, {
    0: me({ health: 58, armor: 90, helmet: true, flashed: 1, smoked: 200, burning: 255 }),
    1: holding({ ...RIFLE, ammo_clip: 0, state: 'reloading' }),
    2: holding({ type: 'Grenade', ammo_reserve: 2, state: 'active' }),
    3: holding({ type: 'C4', state: 'active' }),
    4: me({}, { weapons: {} }),
  });
  const shown = async (moment) =>
    Object.fromEntries(focused(await at(moment)).bars.map((it) => [it.id, [it.value, it.max]]));
  assertHas(await at(0), {
    id: 'cs2',
    actors: [{ id: ME, name: 'Me', player: null, group: 'Counter-Terrorists' }],
  });
  assertHas(await shown(0), {
    Health: [58, 100],
    Armor: [90, 100],
    Ammo: [12, 30],
    AmmoReserve: [3, null],
    Money: [800, null],
    RoundsWon: [3, null],
    RoundsLost: [1, null],
  });
  const effects = ['Round', 'Flashed', 'Burning', 'Smoked', 'Helmet'];
  assert.deepEqual(namesOf(focused(await at(0))), effects);
  assertHas(await shown(1), { Ammo: [0, 30] });
  assert.deepEqual(namesOf(focused(await at(1))), ['Round', 'Reloading']);
  assertHas(await shown(2), { Ammo: undefined, AmmoReserve: [2, null] });
  assert.deepEqual(namesOf(focused(await at(3))), ['Round', 'Has the bomb']);
  assertHas(await shown(4), { Ammo: undefined, AmmoReserve: undefined });
});

test('after death the focus goes to the team-mate, and comes back', async (t) => {
  const at = open(t, {
    0: me({ health: 20 }),
    1: mate({ health: 70 }),
    2: {},
    3: me(),
    4: { map: undefined, round: undefined, player: { steamid: ME, activity: 'menu' } },
  });
  const dead = { id: ME, dead: true, attributes: { Health: 0 } };
  assertHas(await at(1), {
    focus: MATE,
    actors: [dead, { name: 'Mate', attributes: { Health: 70 }, effects: [{ elapsed: 1 }] }],
  });
  assertHas(await at(2), { focus: ME, actors: [dead] });
  assertHas(await at(3), { focus: ME, actors: [{ dead: false, attributes: { Health: 100 } }] });
  assertHas(await at(4), { actors: [] });
});

test("a player is told no times, so the bomb's counts up", async (t) => {
  const at = open(t, {
    0: me(),
    5: { ...me(), round: { phase: 'live', bomb: 'planted' } },
    20: { ...me(), round: { phase: 'over', bomb: 'defused', win_team: 'CT' } },
  });
  assertHas(focused(await at(12)).effects, [{ name: 'Bomb', elapsed: 7, remaining: null }]);
  assert.deepEqual(namesOf(focused(await at(20))), ['Round over']);
  const csv = await at.box.output(['export', at.file, '-o', '-']);
  assert.deepEqual(csv.match(/(?<=,mark,,,).*/g), [
    'Round 5',
    'Bomb planted',
    'Bomb defused',
    'Counter-Terrorists win',
  ]);
});

test('an observer sees everyone, by team and by the last known slot', async (t) => {
  const at = open(t, {
    0: observing({ map: { name: 'de_a', team_t: { name: 'Visitors' } } }),
    1: observing({ player: { steamid: ME, spectarget: 'free' } }, []),
    2: observing({ player: { steamid: MATE } }),
  });
  assertHas(await at(0), {
    focus: ENEMY,
    actors: [
      { id: MATE, effects: [{ name: 'Defuse kit' }] },
      { id: BOT, dead: true, effects: [] },
      { id: ENEMY, group: 'Visitors', attributes: { Health: 41, RoundDamage: 77 } },
    ],
  });
  assertHas(await at(1), { focus: ENEMY, actors: [{ id: MATE }, { id: BOT }, { id: ENEMY }] });
  assertHas(await at(2), { focus: MATE });
});

test("an observer's timers count down, and the fuse burns on during a defuse", async (t) => {
  const bomb = (state, countdown) => ({ bomb: { state, countdown } });
  const at = open(t, {
    0: observing(phase('freezetime', '8.8')),
    9: observing({ ...phase('live', '115.0'), ...bomb('carried') }),
    20: observing({ ...phase('live', '104.1'), ...bomb('planting', '3.0') }),
    23: observing({ ...phase('bomb', '40.0'), ...bomb('planted', '40.0') }),
    33: observing({ ...phase('defuse', '5.0'), ...bomb('defusing', '5.0') }),
    38: observing({ ...phase('over', '7.0'), ...bomb('defused') }),
    45: observing(phase('paused', '15.0')),
    50: observing(phase('warmup', '30.0')),
    55: observing(phase('warmup', '30.0')),
  });
  for (const [moment, ...timers] of [
    [2, ['Buy time', 6.8]],
    [21, ['Planting', 2], ['Round', 103]],
    [24, ['Bomb', 39]],
    [35, ['Bomb', 28], ['Defusing', 3]],
    [39, ['Round over', 6]],
    [46, ['Paused', null]],
    [56, ['Warm-up', null]],
  ]) {
    assert.deepEqual(timersOf(await at(moment)), timers, `at ${moment}`);
  }
  assert.match(await at.box.output(['check', at.file]), /^0 errors, 0 warnings/m);
});

test('a timer that the rest of the post has overtaken is not shown', async (t) => {
  const during = (name) => ({ map: { name: 'de_a', phase: name } });
  const round = (name, bomb) => ({ round: { phase: name, bomb } });
  for (const [sections, ...timers] of [
    [{ ...phase('bomb', '0.1'), ...round('live', 'planted'), bomb: { state: 'exploded' } }],
    [{ ...phase('defuse', '0.1'), ...round('live', 'defused'), bomb: { state: 'defusing' } }],
    [{ ...phase('defuse', '3.0'), bomb: { state: 'planted', countdown: '9.0' } }, ['Bomb', 9]],
    [{ ...phase('freezetime', '15.0'), ...round('freezetime', 'planted') }, ['Buy time', 15]],
    [{ ...phase('live', '40.0'), ...round('over') }],
    [{ ...phase('freezetime', '3.0'), ...during('intermission') }],
    [{ ...phase('over', '3.0'), ...during('gameover') }],
    [phase('freezetime', '-30.0')],
    [phase('warmup', '-30.0'), ['Warm-up', null]],
  ]) {
    const source = await open(t, { 0: observing(sections) })(0);
    assert.deepEqual(timersOf(source), timers, JSON.stringify(sections));
  }
});

test("a team's name stays with its players, whenever the game moves it", async (t) => {
  // A post is its phase, the names on the sides CT and T, and the players on the side CT.
  const postOf = (text) => {
    const [name, teams, defenders] = text.split(' ');
    const side = (id) => (defenders.includes(id) ? 'CT' : 'T');
    return {
      map: {
        name: 'de_a',
        phase: name === 'warmup' ? name : 'live',
        team_ct: { name: teams[0], score: 7 },
        team_t: { name: teams[1], score: 5 },
      },
      round: { phase: name },
      allplayers: Object.fromEntries([...'1234'].map((id) => [id, entry(id, side(id))])),
    };
  };
  for (const [groups, ...posts] of [
    ['AABB', 'freezetime BA 34'],
    ['AABB', 'freezetime AB 34', 'live AB 34'],
    ['AABB', 'freezetime AB 34', 'freezetime BA 34', 'live BA 34'],
    ['AABB', 'over BA 12', 'freezetime BA 34'],
    ['AABB', 'freezetime AB 2', 'freezetime AB 23', 'freezetime AB 3', 'live AB 34'],
    ['AABB', 'freezetime AB 34', 'live AB 34', 'freezetime AB 12'],
    ['BABB', 'freezetime AB 2'],
    ['BBAA', 'live BA 12'],
    ['BBAA', 'warmup AB 34'],
    ['DDCC', 'freezetime CD 34'],
  ]) {
    const { actors } = await open(t, { ...['live AB 12', ...posts].map(postOf) })(posts.length);
    const shown = [...'1234'].map((id) => actors.find((it) => it.id === id).group);
    assert.equal(shown.join(''), groups, posts.join());
  }
});

test("a player's own team keeps its name at half-time", async (t) => {
  const on = (team, ct, score) => ({
    ...me({}, { team }),
    map: { name: 'de_a', team_ct: { name: 'Owls', score: ct }, team_t: { name: 'Foxes', score } },
  });
  assertHas(focused(await open(t, [on('CT', 7, 5), on('T', 5, 7)])(1)), { group: 'Owls' });
  assertHas(focused(await open(t, [on('CT', 7, 5), on('T', 7, 5)])(1)), { group: 'Foxes' });
});

test("the cfg file's heartbeat is learned from posts with nothing new", async (t) => {
  const unknown = open(t, { 0: me(), 5: me({ health: 9 }), 10: me() });
  assertHas([await unknown(180), await unknown(191)], [{ stale: false }, { stale: true }]);
  const learned = open(t, { 0: me(), 5: me(), 10: me() });
  assertHas([await learned(24), await learned(26)], [{ stale: false }, { stale: true }]);
});

test('a bad post costs only itself, and no token or chat reaches a recording', async (t) => {
  const box = new Sandbox(t);
  const chatty = { ...me({ health: 7 }), events: [{ message: 'secret' }] };
  const good = [me(), chatty].map((it, at) => JSON.stringify({ at, body: post(it) }));
  const clean = await box.dump(box.write('clean.jsonl', good));
  for (const bad of [
    good[0].slice(0, good[0].indexOf('secret') + 6),
    good[0].replace('"secret"', '"secret",'),
    good[0].replace('"secret"', 'secret'),
    good[0].replace('730', '440'),
    JSON.stringify(post({ ...me(), provider: undefined })),
  ]) {
    for (const index of [0, 1, 2]) {
      const file = box.write('bad.jsonl', [...good.slice(0, index), bad, ...good.slice(index)]);
      const dumped = await box.run(['dump', file]);
      assert.match(dumped.stderr, new RegExp(`^bad\\.jsonl:${index + 1}: .+\\n$`), bad);
      assert.deepEqual(JSON.parse(dumped.stdout), clean, bad);
      const { stdout } = await box.run(['export', file, '--format', 'recording', '-o', '-']);
      assert.match(stdout, /"refused"/);
      assert.doesNotMatch(stdout + dumped.stderr, /secret/, bad);
    }
  }
});

test('captured posts read the same however they were saved', async (t) => {
  const box = new Sandbox(t);
  const bodies = [me(), mate()].map((it, i) =>
    post({ ...it, provider: { appid: 730, steamid: ME, timestamp: 1700000000 + 2 * i } }),
  );
  const clean = await box.dump(box.write('clean', bodies));
  assertHas(clean, { at: 2, sources: [{ focus: MATE }] });
  for (const content of [
    `\uFEFF${jsonLines(bodies).replaceAll('\n', '\r\n')}`,
    gzipSync(jsonLines(bodies)),
    bodies.map((it) => JSON.stringify(it, null, '\t')).join('\n'),
  ]) {
    assert.deepEqual(await box.dump(box.write('other', content)), clean);
  }
});

test('sections of the wrong type are taken as absent', async (t) => {
  const odd = { map: true, round: [], bomb: 3, allplayers: { '': {}, 5: 1 }, previously: true };
  const at = open(t, { 0: odd, 1: me({ health: '9' }, { weapons: [1], name: 4 }), 2: me() });
  assertHas(await at(0), { actors: [] });
  assertHas(await at(2), { actors: [{ name: 'Me', attributes: { Health: 100 } }] });
});

test('/gsi takes the game live, and its token is not recorded', async (t) => {
  const link = await serve(t, '--record', 'live.hud.jsonl');
  await link.push(JSON.stringify(post(observing(phase('live', '90.0'))), null, '\t'), '/gsi');
  const source = await link.source('cs2');
  assertHas(source, { name: 'Counter-Strike 2', focus: ENEMY });
  const [[, remaining]] = timersOf(source);
  assert.ok(remaining > 60 && remaining <= 90, `${remaining}`);
  await link.child.stop('SIGTERM');
  assert.match(link.box.read('live.hud.jsonl'), /Enemy/);
  assert.doesNotMatch(link.box.read('live.hud.jsonl'), /secret/);
});
