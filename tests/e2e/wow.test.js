import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { gzipSync } from 'node:zlib';
import {
  BOSS,
  FRIEND,
  ME,
  NOBODY,
  aura,
  block,
  cast,
  died,
  hit,
  logLines,
  messagesOf,
  openLog,
  unit,
} from './support/combatlog.js';
import { times } from './support/messages.js';
import { HUDSCOPE, Sandbox } from './support/sandbox.js';
import { assertHas } from './support/view.js';

const CLASSIC = fs.readFileSync(new URL('fixtures/wow-classic.txt', import.meta.url), 'utf8');
const PET = unit('Pet-0-1-2-3-4-0D', 'Wolf', '0x1111');
const IMP = unit('Creature-0-1-2-3-4-0E', 'Imp', '0x2111');

const idsOf = (source) => source.actors.map((actor) => actor.id);

async function marksOf(box, file) {
  const lines = await messagesOf(box, file);
  return lines.filter((it) => it.type === 'mark').map((it) => [it.at, it.text]);
}

test('a Classic log shows its raid, across New Year', async (t) => {
  const box = new Sandbox(t);
  const view = await box.dump(box.write('log.txt', CLASSIC));
  const actors = [
    { name: 'Hunter-Realm', player: null, pet: { name: 'Chat gris', percent: 0.75 } },
    { name: 'Guerrière-Realm', group: 'Raid', dead: true },
    {
      name: 'Ash Warden',
      group: 'Enemies',
      effects: [
        { name: "Hunter's Mark", kind: 'debuff', stacks: 1, elapsed: 6, remaining: null },
        { name: 'Sunder Armor', stacks: 4, elapsed: 3, remaining: null },
      ],
    },
  ];
  assertHas(view, { at: 7, sources: [{ id: 'wow', focus: 'Player-5000-000000A1', actors }] });
  assert.deepEqual(
    view.sources[0].actors.map((it) => it.attributes),
    [
      { Health: 93, MaxHealth: 100, Mana: 2750, MaxMana: 3100 },
      { Health: 0, MaxHealth: 100, Rage: 35.5, MaxRage: 100 },
      { Health: 98, MaxHealth: 100 },
    ],
  );
  assert.deepEqual(await marksOf(box, 'log.txt'), [
    [0.5, 'Ash Warden: pull'],
    [7, 'Ash Warden: wipe'],
  ]);
  assert.match(await box.output(['check', 'log.txt']), /^0 errors, 0 warnings/m);
});

test('a log reads the same however it was saved', async (t) => {
  const box = new Sandbox(t);
  const clean = await box.dump(box.write('clean.txt', CLASSIC));
  const crlf = CLASSIC.replaceAll('\n', '\r\n');
  for (const [name, content] of Object.entries({
    crlf,
    bom: `\uFEFF${crlf}`,
    gzip: gzipSync(crlf),
    utf16: Buffer.from(`\uFEFF${crlf}`, 'utf16le'),
    blanks: `\n${CLASSIC.replaceAll('\n', '\n \n')}`,
    unterminated: CLASSIC.trimEnd(),
  })) {
    assert.deepEqual(await box.dump(box.write(name, content)), clean, name);
  }
  assert.deepEqual(JSON.parse(await box.output(['dump', '-'], { input: crlf })), clean);
});

test('a long log is translated only as far as it is read, and then all the same', async (t) => {
  const box = new Sandbox(t);
  const lines = logLines(times(20_000, (n) => [n, hit(ME, 1 + n, 30_000)]));
  const file = box.write('log.txt', lines);
  const healthOf = (json) => JSON.parse(json).sources[0].actors[0].attributes.Health;
  assert.equal(healthOf(await box.output(['dump', file])), 20_000);

  // There is room for the working file of its beginning, but not for that of all of it.
  const cramped = (...args) => box.spawn('sh', ['-c', 'ulimit -f 1500 && exec "$@"', 'sh', HUDSCOPE, 'dump', file, ...args]).ended();
  assert.equal(healthOf((await cramped('--at', '5')).stdout), 6);
  const { status, stderr } = await cramped();
  assert.equal(status, 2);
  assert.match(stderr, /log\.txt: cannot write .*File too large/);
});

test('a log may begin inside a line', async (t) => {
  const box = new Sandbox(t);
  const excerpt = CLASSIC.slice(CLASSIC.indexOf('Warden",9,40,409'));
  const { stdout, stderr } = await box.run(['dump', box.write('cut.txt', excerpt)]);
  assert.match(stderr, /^cut\.txt:1: .+\n$/);
  const whole = await box.dump(box.write('whole.txt', CLASSIC));
  // The line that is cut is the one that begins the match, and so gives the teams.
  const actors = whole.sources[0].actors.map((actor) => ({ ...actor, team: null }));
  assertHas(JSON.parse(stdout), { at: 6, sources: [{ actors }] });
});

test('every width of the advanced block is read', async (t) => {
  for (const width of [16, 17, 18, 19]) {
    const options = { width, shield: 44, power: '3|4,80|2,120|5,0|0' };
    const swing = `SWING_DAMAGE,${FRIEND},${ME},${block(FRIEND, 7, 8, { width })},1,1,-1,1,0,0,0,nil,nil,nil`;
    const { actors } = await openLog(t, hit(ME, 500, 900, options), swing)();
    assert.deepEqual(actors[0].attributes, {
      Health: 500,
      MaxHealth: 900,
      Energy: 80,
      MaxEnergy: 120,
      ComboPoints: 2,
      MaxComboPoints: 5,
      ...(width % 2 ? { Shield: 44 } : {}),
    });
    assertHas(actors[1], { attributes: { Health: 7, MaxHealth: 8 } });
  }
});

test('every form of timestamp gives the time between lines', async (t) => {
  const box = new Sandbox(t);
  for (const [at, ...stamps] of [
    [1.5, '3/24 19:22:59.391', '3/24 19:23:00.891'],
    [1, '7/28/2024 14:36:55.287-4', '7/28/2024 14:36:56.287-4'],
    [0.135, '8/31/2025 01:31:12.8659', '8/31/2025 01:31:13.0009'],
    [0.001, '8/28/2025 14:31:12.50110', '8/28/2025 14:31:12.50210'],
    [1, '12/9/2024 19:19:22.2240', '12/9/2024 20:19:23.224+1'],
    [1, '1/2/2025 10:00:00.0005.5', '1/2/2025 10:00:01.0005:30'],
    [1, '1/2/2025 10:00:00.000-0330', '1/2/2025 10:30:01.000-3'],
    [2, '12/31/2024 23:59:59.000-5', '1/1/2025 00:00:01.000-5'],
    [2, '2/28 23:59:59.000', '3/1 00:00:01.000'],
    [86402, '2/28 23:59:59.000', '2/29 12:00:00.000', '3/1 00:00:01.000'],
    [2, '11/2/2025 01:59:59.000-4', '11/2/2025 01:00:01.000-5'],
    [3, '11/7 01:59:59.000', '11/7 01:00:01.000', '11/7 01:00:04.000'],
    [6, '5/5 10:00:00.000', '5/5 10:00:05.000', '5/5 10:00:04.000', '5/5 10:00:06.000'],
    [60, '7/23 23:59:30.000', '7/24/2024 00:00:30.000-4'],
    [3, '5/5/2024 10:00:00.000', '5/5/2094 10:00:01.000', '5/5/2024 10:00:03.000'],
    [259202, '5/5 10:00:00.000', '5/8 10:00:01.000', '5/8 10:00:02.000'],
  ]) {
    const lines = stamps.map((stamp, i) => `${stamp}  ${hit(ME, i + 1)}`);
    const actors = [{ attributes: { Health: stamps.length } }];
    const view = await box.dump(box.write('log.txt', lines));
    assertHas(view, { at, sources: [{ actors }] }, stamps.join());
  }
});

test('auras keep their stacks and their age, and never get a duration', async (t) => {
  const at = openLog(
    t,
    [0, aura('APPLIED', FRIEND, ME, 1, 'BUFF,74628'), aura('REMOVED', ME, ME, 9)],
    [1, aura('APPLIED_DOSE', FRIEND, ME, 1, 'BUFF,3'), aura('REFRESH', BOSS, ME, 2, 'DEBUFF')],
    [2, aura('REMOVED_DOSE', FRIEND, ME, 1, 'BUFF,2'), aura('BROKEN', BOSS, ME, 2, 'DEBUFF')],
    [3, aura('REFRESH', FRIEND, ME, 1), aura('APPLIED', ME, ME, 1, 'BUFF,0,0')],
    [4, aura('REMOVED', ME, ME, 1), aura('REMOVED', NOBODY, ME, 2, 'DEBUFF')],
  );
  const shown = async (moment) =>
    (await at(moment)).actors[0].effects.map((it) => [
      it.name,
      it.stacks,
      it.elapsed,
      it.remaining,
    ]);
  assert.deepEqual(await shown(0), [['Aura 1', 1, 0, null]]);
  assert.deepEqual(await shown(2), [
    ['Aura 2', 1, 1, null],
    ['Aura 1', 2, 2, null],
  ]);
  assert.deepEqual((await shown(3))[1], ['Aura 1', 3, 0, null]);
  assert.deepEqual(await shown(5), [['Aura 1', 2, 2, null]]);
});

test('the pet bar prefers a pet to a guardian, and neither gets a row', async (t) => {
  const at = openLog(
    t,
    [0, `SPELL_SUMMON,${ME},${unit(IMP.guid, 'Imp', '0xa28')},7,"Call",0x1`, hit(IMP, 5, 10)],
    [1, hit(PET, 1234567, 7654321, { owner: ME })],
    [2, hit(IMP, 4, 10)],
    [3, died(PET)],
    [60, hit(ME, 1)],
  );
  assertHas((await at(0)).actors, [{ pet: { name: 'Imp', percent: 0.5 } }]);
  assertHas((await at(2)).actors, [{ pet: { id: PET.guid, health: 1234567 } }]);
  assertHas((await at(3)).actors, [{ pet: { name: 'Wolf', percent: 0 } }]);
  assertHas((await at(12)).actors, [{ pet: { name: 'Imp', percent: 0.4 } }]);
  assertHas((await at()).actors, [{ pet: null }]);
});

test('death is not feigned, and ends when health is back', async (t) => {
  const at = openLog(t, hit(ME, 9), 1, died(ME, 1), 2, died(ME), hit(ME, 3), 3, hit(ME, 400));
  assertHas((await at(1)).actors, [{ dead: false, attributes: { Health: 9 } }]);
  assertHas((await at(2)).actors, [{ dead: true, attributes: { Health: 0 } }]);
  assertHas((await at(3)).actors, [{ dead: false, attributes: { Health: 400 } }]);
});

test('the logging player has the focus from the start, and may change', async (t) => {
  const charmed = unit('Player-1-10', 'Foe-Realm', '0x1111');
  const alt = unit('Player-1-0F', 'Rogue-Realm', '0x511');
  const at = openLog(t, hit(BOSS, 9), hit(FRIEND, 9), 5, hit(ME, 9), hit(charmed, 9), 6, hit(alt, 9));
  assertHas(await at(0), {
    focus: ME.guid,
    actors: [ME, FRIEND, BOSS].map(({ guid }) => ({ id: guid })),
  });
  assertHas((await at(0)).actors[2], { name: 'Warden, the First' });
  assert.equal((await at(5)).focus, ME.guid);
  assert.equal((await at(6)).focus, alt.guid);
});

test('a log without advanced logging shows its auras, and says why it has no bars', async (t) => {
  const header = 'COMBAT_LOG_VERSION,20,ADVANCED_LOG_ENABLED,0,BUILD_VERSION,10.2.0,PROJECT_ID,1';
  const withoutBlock = `SPELL_CAST_SUCCESS,${ME},${ME},5,"Bolt",0x4`;
  for (const first of [header, hit(ME, 0, 0), withoutBlock]) {
    const at = openLog(t, first, aura('APPLIED', ME, ME, 1), 1, died(ME), 9, cast(ME, 0, 0));
    const source = await at(1);
    assert.match(source.name, /without advanced logging/);
    assert.match(source.actors[0].group, /Advanced Combat Logging was off/);
    assertHas(source.actors, [{ bars: [], dead: true, effects: [{ name: 'Aura 1' }] }]);
    assertHas((await at()).actors, [{ dead: false }]);
  }
  const mended = await openLog(t, hit(ME, 0, 0), 1, hit(ME, 5), 2, hit(ME, 0, 0))();
  assertHas(mended, {
    name: 'World of Warcraft',
    actors: [{ group: null, attributes: { Health: 5 } }],
  });
});

test('runs, matches, zones and your own death are marks', async (t) => {
  const box = new Sandbox(t);
  const lines = logLines(
    ['ZONE_CHANGE,1,"Vale, \\"Lower\\"",0', 'CHALLENGE_MODE_END,1,0,0,0'],
    ['CHALLENGE_MODE_START,"Vale",1,2,12,[9,10]', 'ENCOUNTER_END,1,"Warden",8,5,1,60000'],
    ['CHALLENGE_MODE_END,1,1,12,900000', 'ARENA_MATCH_START,1,40,2v2,1', died(FRIEND), died(ME)],
    'ARENA_MATCH_END,0,41,1780,1769',
  );
  assert.deepEqual(
    (await marksOf(box, box.write('log.txt', lines))).map(([, text]) => text),
    [
      'Zone: Vale, "Lower"',
      'Keystone run begins: Vale +12',
      'Warden: kill',
      'Keystone run ends',
      'Arena match begins: 2v2',
      'Mage-Realm died',
      'Arena match ends',
    ],
  );
});

test('units that are long gone are dropped, and come back afresh', async (t) => {
  const add = unit('Creature-0-1-2-3-4-10', 'Add', '0xa48');
  const header = 'COMBAT_LOG_VERSION,22,ADVANCED_LOG_ENABLED,1';
  const at = openLog(
    t,
    [hit(ME, 9), hit(FRIEND, 9), hit(add, 1, 9), hit(BOSS, 9), aura('APPLIED', ME, BOSS, 1)],
    [aura('APPLIED', ME, ME, 1), 1, died(add), 700, hit(BOSS, 8), 2000, header],
  );
  assert.deepEqual(idsOf(await at(3)), [ME.guid, FRIEND.guid, BOSS.guid, add.guid]);
  assert.deepEqual(idsOf(await at(10)), [ME.guid, FRIEND.guid, BOSS.guid]);
  assert.deepEqual(idsOf(await at(40)), [ME.guid, FRIEND.guid]);
  assertHas((await at(700)).actors, [
    { effects: [{ name: 'Aura 1' }] },
    { name: 'Warden, the First', attributes: { Health: 8, MaxHealth: 900 }, effects: [] },
  ]);
  assertHas((await at()).actors, [{ id: ME.guid, bars: [], effects: [] }]);
});

test('crowds and countless spells stay within the limits', async (t) => {
  const crowd = times(2500, (i) => hit(unit(`Creature-0-${i}`, 'Rat', '0xa48'), 1));
  const spells = times(21000, (i) => [
    1 + i / 1000,
    aura('APPLIED', ME, FRIEND, i + 2),
    aura('REMOVED', ME, FRIEND, i + 1),
  ]);
  const crowded = await openLog(t, hit(FRIEND, 7), crowd, hit(ME, 9))();
  assert.ok(crowded.actors.length > 1000 && crowded.actors.length <= 1500);
  assertHas(crowded.actors[1], { id: FRIEND.guid, attributes: { Health: 7 } });
  const { actors } = await openLog(t, aura('APPLIED', ME, ME, 0), spells)();
  assertHas(actors, [{ effects: [{ name: 'Aura 0' }] }, { effects: [{ name: 'Aura 21001' }] }]);
});

test('a bad line is reported with its number, and costs nothing else', async (t) => {
  const box = new Sandbox(t);
  const good = logLines(hit(ME, 9), aura('APPLIED', ME, ME, 1), 2, hit(FRIEND, 8), hit(BOSS, 7));
  const clean = await box.dump(box.write('clean.txt', good));
  const [late, dose] = logLines(50, hit(ME, 1), aura('APPLIED_DOSE', ME, ME, 1, 'BUFF,'));
  const cuts = [7, 20, 30, 75, 105, 150, 175, late.length - 14].map((end) => late.slice(0, end));
  for (const bad of [
    ...cuts,
    dose,
    dose.slice(0, -3),
    late.replace('900', '9x0'),
    late.replace('5/6', '2/30'),
    late.replace(ME.guid, 'Player-"'),
    ...logLines(
      50,
      'SPELL_NOVELTY,1,2',
      'COMBATANT_INFO,Player-1-0A,1,[(1,2',
      cast(ME, 1).slice(0, -12),
    ),
    '\0'.repeat(600000),
  ]) {
    // After a crash, the game's next line follows with no line break.
    for (const lineBreak of ['\n', '']) {
      const text = `${good.slice(0, 2).join('\n')}\n${bad}${lineBreak}${good.slice(2).join('\n')}\n`;
      const { status, stdout, stderr } = await box.run(['dump', box.write('bad.txt', text)]);
      const label = `${bad.slice(0, 200)}: ${stderr}`;
      assert.equal(status, 0, label);
      assert.match(stderr, /^bad\.txt:3: .+\n$/, label);
      assert.deepEqual(JSON.parse(stdout), clean, label);
    }
  }
});

test('an unfinished last line is not taken for a shorter one', async (t) => {
  const box = new Sandbox(t);
  const text = logLines(hit(ME, 9), died(ME, 1), died(ME, 1)).join('\n').slice(0, -2);
  const { stdout, stderr } = await box.run(['dump', box.write('log.txt', text)]);
  assert.equal(stderr, 'log.txt:3: the line is cut short\n');
  assertHas(JSON.parse(stdout).sources[0].actors, [{ dead: false }]);
});

test('an unknown event is reported once, and no chat reaches a recording', async (t) => {
  const box = new Sandbox(t);
  const lines = logLines(
    [hit(ME, 9), 'WHISPER,"secret"', 'WHISPER,"secret"', 'a secret, said aloud'],
    `EMOTE,${BOSS.guid},"Warden",${ME.guid},"Mage",a "secret,  told`,
  );
  const file = box.write('log.txt', [...lines, 'my secret']);
  const { stdout, stderr } = await box.run(['export', file, '--format', 'recording', '-o', '-']);
  assert.deepEqual(stderr.match(/^log\.txt:\d/gm), ['log.txt:2', 'log.txt:4', 'log.txt:6']);
  assert.match(stdout, /unknown event WHISPER/);
  assert.doesNotMatch(stdout + stderr, /secret/);
});

test('a name that is not UTF-8 costs only its own letters', async (t) => {
  const box = new Sandbox(t);
  const [line] = logLines(hit(unit(ME.guid, 'Zoë\t\\x', '0x511'), 9));
  const { sources } = await box.dump(box.write('log.txt', Buffer.from(line, 'latin1')));
  assertHas(sources[0].actors, [{ name: 'Zo\uFFFD\t\\x', attributes: { Health: 9 } }]);
});
