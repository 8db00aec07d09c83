import { parseLines } from './messages.js';
import { Sandbox } from './sandbox.js';

export const WOW_CAPTURES = [
  'wow-arena-korean-2025',
  'wow-no-advanced-logging',
  'wow-shuffle-2026',
  'wow-torghast-2021',
  'wow-zone-plus-10',
];

const NO_GUID = '0000000000000000';
export const unit = (guid, name, flags) => ({
  guid,
  toString: () => `${guid},"${name}",${flags},0x0`,
});
export const NOBODY = `${NO_GUID},nil,0x80000000,0x80000000`;
export const ME = unit('Player-1-0A', 'Mage-Realm', '0x511');
export const FRIEND = unit('Player-1-0B', 'Priest-Realm', '0x512');
export const BOSS = unit('Creature-0-1-2-3-4-0C', 'Warden, the First', '0x10a48');

/** The advanced block, in which each width has more fields after the armour. */
export function block(about, health, max, options = {}) {
  const { width = 19, owner, shield = 0, power = '-1,0,0,0' } = options;
  const added = { 16: [], 17: [shield], 18: [71, 72], 19: [71, 72, shield] }[width];
  const start = [about.guid, owner?.guid ?? NO_GUID, health, max, 61, 62, 63];
  return [...start, ...added, power, '-20.50,31.00,1,0.0000,70'].join();
}

export const hit = (target, health, max = 900, options = {}) =>
  `SPELL_DAMAGE,${NOBODY},${target},5,"Bolt",0x4,${block(target, health, max, options)},` +
  '9,9,-1,4,0,0,0,nil,nil,nil';
export const cast = (source, health, max = 900, options = {}) =>
  `SPELL_CAST_SUCCESS,${source},${NOBODY},5,"Bolt",0x4,${block(source, health, max, options)}`;
export const aura = (what, source, target, id, rest = 'BUFF') =>
  `SPELL_AURA_${what},${source},${target},${id},"Aura ${id}",0x2,${rest}`;
export const died = (target, unconscious = 0) => `UNIT_DIED,${NOBODY},${target},${unconscious}`;

/** Lines for events, among which a number sets the time, in seconds. */
export function logLines(...steps) {
  let seconds = 0;
  return steps.flat(Infinity).flatMap((step) => {
    if (typeof step === 'number') seconds = step;
    const time = new Date(seconds * 1000).toISOString().slice(11, 23);
    return typeof step === 'number' ? [] : [`5/6/2025 ${time}-4  ${step}`];
  });
}

/** Writes a log, and gives the source as it is at a moment. */
export function openLog(t, ...steps) {
  const box = new Sandbox(t);
  const file = box.write('log.txt', logLines(steps));
  return async (at) => (await box.dump(file, ...(at >= 0 ? ['--at', `${at}`] : []))).sources[0];
}

/** The messages that a log turns into. */
export const messagesOf = async (box, file, ...options) =>
  parseLines(await box.output(['export', file, '--format', 'recording', '-o', '-', ...options]));

/** The auras of a COMBATANT_INFO line, which logs with the widest block give with their stacks. */
function listedAuras(fields, width) {
  const items = /\[([^[]*)\][^[]*$/.exec(fields.join())[1].split(',').filter(Boolean);
  const size = width === 19 ? 3 : 2;
  return Array.from({ length: items.length / size }, (_, i) => {
    const [caster, spell, stacks] = items.slice(i * size, (i + 1) * size);
    return [`${spell} ${caster}`, { tag: `Wow.Buff.${spell}`, stacks: Number(stacks ?? 1) }];
  });
}

/** Each line of a capture as its fields and its moment, which never goes back. */
export function parseLog(text) {
  let first;
  let at = 0;
  return text
    .trimEnd()
    .split('\n')
    .map((line) => {
      const [, time, rest] = /^\S+ (\d\d:\d\d:\d\d\.\d{3})\S* {2}(.*)$/.exec(line);
      const ms = Date.parse(`2000-01-01T${time}Z`);
      first ??= ms;
      at = Math.max(at, (ms - first) / 1000);
      return { at, fields: rest.match(/"[^"]*"|[^,]+/g).map((it) => it.replaceAll('"', '')) };
    });
}

/** What the lines up to a moment say of each unit, by fixed positions for a known block width. */
export function unitsInLog(events, moment, width) {
  const units = new Map();
  const unitOf = (guid) => units.get(guid) ?? units.set(guid, { auras: new Map() }).get(guid);
  for (const { at, fields } of events.filter((event) => event.at <= moment)) {
    const [event, source, , , , target] = fields;
    if (event === 'ARENA_MATCH_START') {
      for (const [guid, it] of units) {
        it.auras.clear();
        if (it.dead && guid.startsWith('Player-')) Object.assign(it, { dead: false, health: it.max });
      }
    } else if (event === 'COMBATANT_INFO') {
      const { auras } = unitOf(source);
      for (const [key, listed] of listedAuras(fields, width)) auras.set(key, auras.get(key) ?? listed);
    }
    if (!/^(SPELL|SWING|RANGE|UNIT)_/.test(event)) continue;
    for (const start of [1, 5]) {
      const it = unitOf(fields[start]);
      it.longestAbsence = Math.max(it.longestAbsence ?? 0, at - (it.seen ?? at));
      Object.assign(it, { name: fields[start + 1], flags: Number(fields[start + 2]), seen: at });
    }
    const numbers = fields.slice(event.startsWith('SWING') ? 9 : 12);
    if (/(DAMAGE|LANDED|HEAL|ENERGIZE|SUCCESS)$/.test(event) && numbers[3] > 0) {
      const it = unitOf(numbers[0]);
      const [power, value, , cost] = numbers.slice(width - 9);
      Object.assign(it, { owner: numbers[1], health: +numbers[2], max: +numbers[3] });
      it.shield = +numbers[width - 10];
      if (power === '0') it.mana = Math.max(0, value - cost);
      else if (event.endsWith('ENERGIZE') && fields.at(-2) === '0') {
        const [gain, overflow, , max] = fields.slice(-4).map(Number);
        it.mana = overflow > 0 ? max : it.mana && it.mana + gain;
      }
      if (it.health > 0) it.dead = false;
    }
    const { auras } = unitOf(target);
    const key = `${fields[9]} ${source}`;
    const tag = `Wow.${fields[12] === 'BUFF' ? 'Buff' : 'Debuff'}.${fields[9]}`;
    if (event === 'UNIT_DIED' && fields[9] !== '1') {
      const it = unitOf(target);
      Object.assign(it, { dead: true }, it.max && { health: 0, shield: 0 });
    } else if (event === 'SPELL_AURA_REMOVED') auras.delete(key);
    else if (event === 'SPELL_AURA_APPLIED') auras.set(key, { tag, stacks: 1 });
    else if (event === 'SPELL_AURA_REFRESH') auras.set(key, auras.get(key) ?? { tag, stacks: 1 });
    else if (event.endsWith('_DOSE')) auras.set(key, { tag, stacks: +fields[13] });
  }
  return units;
}
