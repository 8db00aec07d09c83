// The matches and events of a combat log.
import assert from 'node:assert/strict';
import test from 'node:test';
import { needsCaptures, unpack } from './support/captures.js';
import {
  BOSS,
  FRIEND,
  ME,
  NOBODY,
  WOW_CAPTURES,
  block,
  died,
  hit,
  logLines,
  messagesOf,
  openLog,
  parseLog,
  unit,
} from './support/combatlog.js';
import { times } from './support/messages.js';
import { Sandbox } from './support/sandbox.js';
import { assertHas } from './support/view.js';

const FOE = unit('Player-1-0F', 'Rogue-Realm', '0x548');
const PET = unit('Pet-0-1-2-3-4-0D', 'Fang', '0x1111');
const PULL = 'ENCOUNTER_START,1,"Warden",8,5,9';
const SHUFFLE = 'ARENA_MATCH_START,572,41,Rated Solo Shuffle,0';

const tail = (amount, overkill = -1) => `${amount},1,${overkill},1,0,0,0,nil,nil,nil`;
const spell = (event, source, target, name, rest) =>
  `${event},${source},${target},5,"${name}",0x4,${block(target, 9, 900)},${rest}`;
const strike = (source, target, name, ...amounts) =>
  spell('SPELL_DAMAGE', source, target, name, tail(...amounts));
const swing = (amount) => `SWING_DAMAGE,${BOSS},${ME},${block(BOSS, 9, 900)},${tail(amount)}`;
const landed = (amount) => `SWING_DAMAGE_LANDED,${BOSS},${ME},${block(ME, 9, 900)},${tail(amount)}`;
const combatant = (who, team) => `COMBATANT_INFO,${who.guid},${team},2,[(1,2,(),())],[],1,0`;
const ending = (isWon) => `ENCOUNTER_END,1,"Warden",8,5,${isWon},60000`;

/** Each event of a log as a line of text, with a word for each known GUID. */
async function eventsOf(t, ...steps) {
  const box = new Sandbox(t);
  const names = { [ME.guid]: 'me', [FRIEND.guid]: 'friend', [BOSS.guid]: 'boss', [FOE.guid]: 'foe' };
  return (await messagesOf(box, box.write('log.txt', logLines(steps))))
    .filter(({ type }) => type === 'event')
    .map(({ kind, actor, by, ability, amount, text }) =>
      [kind, names[actor] ?? actor, names[by] ?? by, ability, amount, text]
        .filter((it) => it !== undefined)
        .join(' '),
    );
}

test('a hit or a heal is one event, in each form that the game writes', async (t) => {
  const mend = (rest) => spell('SPELL_HEAL', FRIEND, ME, 'Mend', rest);
  const trap = unit('Creature-0-1-2-3-4-11', 'Trap \\"A\\"', '0xa48');
  for (const [expected, ...steps] of [
    [['damage me foe Stab 70'], strike(FOE, ME, 'Stab', 70)],
    [['damage me foe Stab 70'], `RANGE_DAMAGE,${FOE},${ME},5,"Stab",0x1,70,-1,1,0,0,0,nil,nil,nil`],
    [['damage me Trap "A" 雪 3'], spell('SPELL_PERIODIC_DAMAGE', trap, ME, '雪', tail(3))],
    [
      ['damage me Falling 40'],
      `ENVIRONMENTAL_DAMAGE,${NOBODY},${ME},${block(ME, 9, 900)},Falling,${tail(40, 0)}`,
    ],
    [[], spell('SPELL_DAMAGE_SUPPORT', FOE, ME, 'Might', `${tail(5)},${FRIEND.guid}`)],
    [[], strike(FOE, ME, 'Absorbed', 0), mend('50,50,50,0,nil')],
    [['damage boss me Claw 1', 'damage me boss Bite 8'], strike(ME, BOSS, 'Claw', 1), strike(BOSS, ME, 'Bite', 8)],
    [['heal me friend Mend 30'], mend('50,60,20,10,nil')],
    [['heal me friend Mend 30'], mend('50,20,0,nil')],
  ]) {
    assert.deepEqual(await eventsOf(t, steps), expected, steps.join('\n'));
  }
});

test('a swing counts once, whichever of its two lines the log has', async (t) => {
  for (const [amounts, ...steps] of [
    [[5], swing(5), 0.02, landed(5)],
    [[5], landed(5), swing(5)],
    [[5, 5], swing(5), swing(5), landed(5), landed(5)],
    [[5, 6], swing(5), 2, landed(6)],
    [[5, 6], landed(5), landed(6)],
    [[5], landed(0), swing(5)],
  ]) {
    const expected = amounts.map((amount) => `damage me boss Melee ${amount}`);
    // The boss goes by its name until a line has shown its health.
    const found = (await eventsOf(t, steps)).map((it) => it.replace('Warden, the First', 'boss'));
    assert.deepEqual(found, expected, steps.join('\n'));
  }
});

test('a death comes after its blows, and names the one that killed', async (t) => {
  const [bite, stab] = [strike(BOSS, ME, 'Bite', 8), strike(FOE, ME, 'Stab', 20, 11)];
  const [bitten, stabbed] = ['damage me Warden, the First Bite 8', 'damage me foe Stab 20'];
  for (const [expected, ...steps] of [
    [[bitten, stabbed, 'death me foe Stab'], bite, 1, stab, 1.02, died(ME)],
    [[bitten, stabbed, 'death me foe Stab'], bite, 1, died(ME), stab],
    [[stabbed, bitten, 'death me foe Stab'], stab, died(ME), bite],
    [[bitten, 'death me'], bite, 60, died(ME)],
    [[bitten], bite, died(ME, 1)],
    [['death me Warden, the First Doom'], `SPELL_INSTAKILL,${BOSS},${ME},7,"Doom",0x1,0`, died(ME)],
  ]) {
    assert.deepEqual(await eventsOf(t, steps), expected, steps.join('\n'));
  }
  const { events } = await openLog(t, bite, 1, stab, died(ME))();
  assert.deepEqual(events.map(({ kind }) => kind).sort(), ['damage', 'damage', 'death']);
});

test('a name that a player chose is in no event, and only a creature is an npc', async (t) => {
  const box = new Sandbox(t);
  const copy = unit('Creature-0-1-2-3-4-12', 'Mage', '0xa48');
  const steps = [
    [hit(ME, 9), strike(PET, BOSS, 'Claw', 1), hit(PET, 9, 900, { owner: ME })],
    [strike(PET, BOSS, 'Claw', 2), died(PET), strike(copy, FRIEND, 'Bolt', 3)],
  ];
  assert.deepEqual(await eventsOf(t, steps), [
    'damage me Bolt 9',
    'damage boss Claw 1',
    'damage boss me Claw 2',
    `damage friend ${copy.guid} Bolt 3`,
  ]);
  const { actors } = await openLog(t, steps)();
  assert.deepEqual(
    actors.filter(({ npc }) => npc).map(({ id }) => id),
    [BOSS.guid],
  );
  const safe = await messagesOf(box, box.write('log.txt', logLines(steps)), '--anonymize');
  assert.doesNotMatch(JSON.stringify(safe), /Mage|Priest|Fang|Player-1/);
});

test('countless hits in one moment all arrive', async (t) => {
  const hits = times(6000, (i) => strike(FOE, ME, 'Stab', i + 1));
  assert.deepEqual(
    await eventsOf(t, hits),
    times(6000, (i) => `damage me foe Stab ${i + 1}`),
  );
});

test('an encounter is a match, and each pull a new one', async (t) => {
  const at = openLog(
    t,
    [hit(ME, 9), 10, PULL, hit(FRIEND, 9), hit(BOSS, 9), 30, ending(0)],
    [50, PULL, 55, PULL, 60, ending(1), 70, PULL, 75, 'ZONE_CHANGE,2,"Town",0', 80, hit(ME, 9)],
  );
  assertHas(await at(5), { match: null, actors: [{ team: null }] });
  assertHas(await at(22), {
    match: { phase: 'live', clock: 12, texts: { Encounter: 'Warden' }, winner: null },
    actors: [{ team: 'allies' }, { team: 'allies' }, { team: 'enemies' }],
  });
  const teams = [{ id: 'allies' }, { id: 'enemies' }];
  assertHas((await at(40)).match, { phase: 'over', clock: 20, winner: 'enemies', teams });
  assertHas(await at(51), { match: { phase: 'live', clock: 1, winner: null, teams }, events: [] });
  assertHas((await at(65)).match, { phase: 'over', clock: 5, winner: 'allies' });
  assertHas((await at()).match, { phase: 'over', clock: 5, winner: null });
});

test("a match's clock goes on where the log's is set back, and stops with the log", async (t) => {
  const box = new Sandbox(t);
  const setBack = logLines([500, PULL, 520, hit(ME, 9), 400, hit(ME, 8), 405, hit(ME, 7)]);
  const { stdout, stderr } = await box.run(['dump', box.write('log.txt', setBack)]);
  assert.match(stderr, /^log\.txt:3: warning: this line's time does not fit.*\n$/);
  assertHas(JSON.parse(stdout).sources[0].match, { phase: 'live', clock: 25 });
  const header = 'COMBAT_LOG_VERSION,22,ADVANCED_LOG_ENABLED,1';
  const resumed = await openLog(t, PULL, 7, hit(ME, 9), 2000, header)();
  assertHas(resumed.match, { phase: 'over', clock: 7, winner: null });
});

test('a keystone run is one match, with its bosses as objectives', async (t) => {
  const at = openLog(
    t,
    ['CHALLENGE_MODE_END,1,0,0,0', 'CHALLENGE_MODE_START,"Vale",1,2,12,[9,10]', 10, PULL],
    [20, ending(0), 30, PULL, 40, ending(1), 50, 'CHALLENGE_MODE_END,1,1,12,65000'],
  );
  assertHas((await at(35)).match, {
    phase: 'live',
    clock: 35,
    attributes: { Keystone: 12 },
    texts: { Dungeon: 'Vale', Encounter: 'Warden' },
  });
  assertHas(await at(), {
    match: { phase: 'over', clock: 65, winner: 'allies', texts: { Encounter: undefined } },
    events: [{ kind: 'objective', text: 'Warden defeated' }],
  });
});

test("an arena's winner is told by the logging player's team", async (t) => {
  for (const [mine, theirs, won, winner] of [
    [0, 1, 0, 'allies'],
    [1, 0, 0, 'enemies'],
    [1, 0, 1, 'allies'],
    [1, 0, -1, null],
  ]) {
    const { match } = await openLog(
      t,
      ['ARENA_MATCH_START,572,34,2v2,1', combatant(FOE, theirs), combatant(ME, mine), hit(ME, 9)],
      [5, died(FOE, 1), 6, died(FOE), died(PET), 9, `ARENA_MATCH_END,${won},9,1500,1500`],
    )();
    const teams = [{ score: 1 }, { score: 0 }];
    assertHas(match, { phase: 'over', clock: 9, texts: { Arena: '2v2' }, winner, teams });
  }
});

test("a shuffle's round ends with its first death, and the next has other teams", async (t) => {
  const teams = (friend, foe) => [combatant(FRIEND, friend), combatant(FOE, foe), combatant(ME, 0)];
  const at = openLog(
    t,
    [SHUFFLE, teams(0, 1), hit(ME, 9), hit(FRIEND, 9), hit(FOE, 9), 8, died(FOE), 9, died(ME)],
    [20, SHUFFLE, teams(1, 0), 25, died(FOE), 26, 'ARENA_MATCH_END,0,9,1500,1500', 40, SHUFFLE],
  );
  assertHas(await at(10), {
    match: { phase: 'over', clock: 8, winner: 'allies', attributes: { Round: 1 } },
    actors: [{ team: 'allies' }, { team: 'allies' }, { team: 'enemies' }],
  });
  assertHas(await at(30), {
    match: { phase: 'over', clock: 5, winner: 'enemies', attributes: { Round: 2 } },
    actors: [{ team: 'allies' }, { team: 'enemies' }, { team: 'allies' }],
  });
  assertHas((await at()).match, { phase: 'live', attributes: { Round: 1 } });
});

/** Damage, healing and deaths by target, by fixed positions for a known block width. */
function totalsInLog(lines, width) {
  const totals = {};
  const add = (kind, target, amount) => {
    if (amount > 0) totals[`${kind} ${target}`] = (totals[`${kind} ${target}`] ?? 0) + amount;
  };
  const swings = lines.filter(({ fields }) => fields[0] === 'SWING_DAMAGE');
  const swingKey = ({ fields }) => [fields[1], fields[5], fields.at(-9)].join();
  for (const line of lines) {
    const { fields } = line;
    const [event, target] = [fields[0], fields[5]];
    if (event === 'UNIT_DIED') add('death', target, 1 - fields[9]);
    else if (event.endsWith('_HEAL')) add('heal', target, fields.at(-5) - fields.at(-3));
    else if (event === 'SWING_DAMAGE') add('damage', target, +fields.at(-10));
    else if (event.endsWith('_DAMAGE')) add('damage', target, +fields[12 + width]);
    else if (event === 'SWING_DAMAGE_LANDED') {
      const isTwin = (it) => Math.abs(it.at - line.at) < 0.1 && swingKey(it) === swingKey(line);
      const twin = swings.findIndex(isTwin);
      if (twin < 0) add('damage', target, +fields.at(-10));
      else swings.splice(twin, 1);
    }
  }
  return totals;
}

/** The GUIDs of whatever a player summons or controls. */
const servantsInLog = (lines) =>
  new Set(
    lines
      .map(({ fields }) => fields)
      .filter((it) => /^(Pet|Creature)/.test(it[5]))
      .filter((it) => it[7] & 0x100 || (it[0] === 'SPELL_SUMMON' && it[1].startsWith('Player')))
      .map((it) => it[5]),
  );

// The winner and the two scores of each match that ends, as its combatants and deaths tell them.
const OUTCOMES = {
  'wow-arena-korean-2025': [['allies', 1, 0]],
  'wow-no-advanced-logging': [['enemies', 0, 1]],
  'wow-shuffle-2026': [['allies', 1, 0]],
  'wow-torghast-2021': [],
  'wow-zone-plus-10': [
    [undefined, 0, 0],
    ['allies', 1, 0],
  ],
};

for (const name of WOW_CAPTURES) {
  test(`the events and matches of ${name} agree with its raw lines`, needsCaptures, async (t) => {
    const box = new Sandbox(t);
    const file = unpack(box, name, 'txt');
    const lines = parseLog(box.read(file));
    const servants = servantsInLog(lines);
    const expected = Object.entries(totalsInLog(lines, /torghast|no-advanced/.test(name) ? 17 : 19));

    const messages = await messagesOf(box, file);
    const events = messages.filter(({ type }) => type === 'event');
    const totals = {};
    for (const { kind, actor, amount = 1 } of events)
      totals[`${kind} ${actor}`] = (totals[`${kind} ${actor}`] ?? 0) + amount;
    assert.deepEqual(
      totals,
      Object.fromEntries(expected.filter(([key]) => !servants.has(key.split(' ')[1]))),
    );
    t.diagnostic(`${events.length} events, ${Object.keys(totals).length} totals`);

    const deaths = events.filter(({ kind }) => kind === 'death');
    assert.ok(deaths.length > 0 && deaths.every(({ by, ability }) => by && ability));
    for (const { fields } of lines.filter((it) => it.fields[0] === 'PARTY_KILL')) {
      const death = deaths.find(({ actor }) => actor === fields[5]);
      if (death) assert.equal(death.by, fields[1], `the killer of ${fields[5]}`);
    }
    const chosen = lines.filter(({ fields }) => /^(Player|Pet)-/.test(fields[1]) && fields[3]?.startsWith('0x'));
    const text = JSON.stringify(events);
    for (const own of new Set(chosen.map(({ fields }) => fields[2]))) assert.ok(!text.includes(own), own);

    let teams;
    const outcomes = messages.flatMap((it) => {
      teams = it.teams ?? teams;
      return it.phase === 'over' ? [[it.winner, ...teams.map(({ score }) => score)]] : [];
    });
    assert.deepEqual(outcomes, OUTCOMES[name]);
  });
}
