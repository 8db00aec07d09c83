// What a combat log leaves unsaid, or says wrongly.
import assert from 'node:assert/strict';
import test from 'node:test';
import {
  BOSS,
  FRIEND,
  ME,
  aura,
  block,
  cast,
  died,
  hit,
  logLines,
  openLog,
  unit,
} from './support/combatlog.js';
import { times } from './support/messages.js';
import { Sandbox } from './support/sandbox.js';
import { assertHas } from './support/view.js';

const powerLine = (event, power, rest) =>
  `SPELL_${event},${ME},${ME},6,"Surge",0x1,${block(ME, 9, 900, { power })},${rest}`;
const gain = (rest, power = '3,50,100,0') => powerLine('ENERGIZE', power, rest);
const spend = (power) => cast(ME, 9, 900, { power });
const combatant = (who, ...auras) => `COMBATANT_INFO,${who.guid},1,2,[(1,2,(),())],[${auras}],1,0`;
const zone = (id) => `ZONE_CHANGE,${id},"Place",0`;
const ARENA = 'ARENA_MATCH_START,572,34,2v2,1';

test('powers are spent, gained and drained in the units of the game', async (t) => {
  for (const [attributes, ...lines] of [
    [{ Mana: 700 }, spend('0,1000,1000,300')],
    [{ AstralPower: 0 }, spend('8,388,1200,400')],
    [{ Energy: 50, ComboPoints: 0 }, spend('3|4|3,100|5|100,100|5|100,25|5|25')],
    [{ Rage: 40 }, gain('10.0000,0.0000,1,1000', '1,400,1000,0')],
    [{ SoulShards: 2.3 }, spend('7,30,50,10'), gain('0.3000,0.0000,7,50')],
    [{ HolyPower: 3, MaxHolyPower: 5 }, gain('1.0000,0.0000,9,5'), gain('2.0000,0.0000,9,5')],
    [{ Chi: 6 }, gain('1.0000,1.0000,12,6')],
    [{ Mana: undefined }, gain('500.0000,0.0000,0,9000')],
    [{ ComboPoints: 1 }, spend('4,5,5,5'), gain('1,4')],
    [{ Mana: 600 }, spend('0,1000,1000,0'), powerLine('DRAIN', '3,50,100,0', '400,0,0,1000')],
    [{ ArcaneCharges: 0 }, gain('1.0000,1.0000,16,4'), spend('0,9,9,0').replace(',5,', ',44425,')],
  ]) {
    assertHas((await openLog(t, lines)()).actors, [{ attributes }], lines.join('\n'));
  }
});

test('a power of any type has a bar', async (t) => {
  const lines = times(40, (type) => hit(ME, 9, 900, { power: `${type},3,7,0` }));
  const [{ bars }] = (await openLog(t, lines)()).actors;
  assert.equal(bars.filter((it) => it.value === 3 && it.max === 7).length, 40);
  assertHas(bars.at(-1), { attribute: 'Power39', name: 'Power 39' });
});

test('a player keeps their side and name while out of sight, but can change sides', async (t) => {
  const seen = (flags, name = 'Priest-Realm') => hit(unit(FRIEND.guid, name, flags), 9);
  const steps = [seen('0x528'), 1, seen('0x512'), 2, seen('0x528', 'Unknown'), 3, seen('0x548')];
  const at = openLog(t, steps, 4, seen('0x528'));
  for (const [moment, group] of ['Others', 'Party', 'Party', 'Enemies', 'Enemies'].entries()) {
    assertHas((await at(moment)).actors, [{ name: 'Priest-Realm', group }], `at ${moment}`);
  }
});

test('listed auras come as pairs or triples, and take their names and kinds later', async (t) => {
  const at = openLog(
    t,
    [aura('APPLIED', ME, ME, 7), combatant(ME, FRIEND.guid, 1, BOSS.guid, 2)],
    [combatant(FRIEND, ME.guid, 3, 4, '0000000000000000', 8, 1), 1, hit(FRIEND, 9)],
    [aura('REFRESH', BOSS, ME, 2, 'DEBUFF'), aura('REFRESH', ME, FRIEND, 3), 2, combatant(ME)],
  );
  const shown = async (moment) =>
    (await at(moment)).actors.map(({ effects }) =>
      effects.map((it) => `${it.name} ${it.kind} ${it.stacks}`).sort(),
    );
  assert.deepEqual(await shown(0), [['Aura 7 buff 1', 'Spell 1 buff 1', 'Spell 2 buff 1']]);
  assert.deepEqual(await shown(1), [
    ['Aura 2 debuff 1', 'Aura 7 buff 1', 'Spell 1 buff 1'],
    ['Aura 3 buff 4', 'Spell 8 buff 1'],
  ]);
  assert.deepEqual((await shown(2))[0], ['Aura 7 buff 1']);
});

test('an arena takes auras and deaths with it; elsewhere only a ghost stays dead', async (t) => {
  const fall = [hit(ME, 9), aura('APPLIED', ME, ME, 1), died(ME), 5];
  const ghost = (what) => aura(what, ME, ME, 8326, 'DEBUFF');
  for (const [expected, ...steps] of [
    [{ dead: false, health: 1, effects: [] }, ARENA, fall, ARENA],
    [{ dead: false, health: 1, effects: [] }, ARENA, fall, zone(1)],
    [{ dead: true }, ARENA, fall, zone(572)],
    [{ dead: true }, zone(1), fall, zone(1)],
    [{ dead: false, health: null, effects: [{ name: 'Aura 1' }] }, zone(1), fall, zone(2)],
    [{ dead: true }, zone(1), fall, ghost('APPLIED'), zone(2)],
    [{ dead: true }, zone(1), fall, zone(2), ghost('APPLIED')],
    [{ dead: false }, fall, ghost('APPLIED'), 9, ghost('REMOVED')],
  ]) {
    assertHas((await openLog(t, steps)()).actors, [expected], steps.join('\n'));
  }
});

test('misdated lines neither squeeze nor stretch a log, and are one warning', async (t) => {
  const box = new Sandbox(t);
  const from = (first, count) => times(count, (i) => first + i);
  for (const [length, line, ...seconds] of [
    [59, 1, 7200, 1, 20, 60],
    [199, 1, 120, 120, 120, 120, 1, 20, 200],
    [3, 3, 0, 1, 121, 2, 3],
    [300, 151, ...from(0, 150), 5000, 5000, ...from(150, 151)],
    [3, 3, 500, 501, 380, 502, 503],
    [101, 3, 500, 600, 550, 601],
    [130, 32, 500, ...from(600, 30), 550, 630],
    [60, 3, 500, 520, 400, 420, 440],
  ]) {
    const file = box.write('log.txt', logLines(seconds.map((at, i) => [at, hit(ME, i + 1)])));
    const actors = [{ attributes: { Health: seconds.length } }];
    const { stdout } = await box.run(['dump', file]);
    assertHas(JSON.parse(stdout), { at: length, sources: [{ time: length, actors }] }, `${seconds}`);
    const report = new RegExp(`^log.txt:${line}: warning: .*\\n0 errors, 1 warning\\n$`);
    assert.match(await box.output(['check', file]), report, `${seconds}`);
  }
});

test("a header may be an uploader's, and may have no timestamp", async (t) => {
  const box = new Sandbox(t);
  const game = 'COMBAT_LOG_VERSION,22,ADVANCED_LOG_ENABLED,0,BUILD_VERSION,12.0.5';
  const buff = aura('APPLIED', ME, ME, 1);
  for (const [name, lines] of [
    [/without advanced/, logLines(`SOME_UPLOADER,1,PLATFORM,win32,${game}`, buff)],
    [/without advanced/, [game, ...logLines(buff)]],
    [/^World of Warcraft$/, logLines('RIO_LOG_VERSION,1,PLATFORM,win32', buff)],
  ]) {
    assert.match((await box.dump(box.write('log.txt', lines))).sources[0].name, name);
  }
});
