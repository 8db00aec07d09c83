import assert from 'node:assert/strict';
import test from 'node:test';
import { DOTA_CAPTURES, cooldownsInPost, needsCaptures, unpack } from './support/captures.js';
import { WOW_CAPTURES, parseLog, unitsInLog } from './support/combatlog.js';
import { times } from './support/messages.js';
import { Sandbox } from './support/sandbox.js';
import { assertHas } from './support/view.js';

const SAMPLES = 8;
const samplesOf = (list, count) =>
  times(count, (i) => list[Math.floor(((i + 1) * (list.length - 1)) / count)]);

function stacksByTag(auras) {
  const stacks = {};
  for (const it of auras) stacks[it.tag] = (stacks[it.tag] ?? 0) + it.stacks;
  return stacks;
}

/** Compares every unit that cannot have been dropped, and counts what there was to compare. */
function compareUnits(source, units, at, tally) {
  for (const [guid, raw] of units) {
    const label = `${guid} at ${at}`;
    const isLogger = guid.startsWith('Player-') && raw.flags & 1;
    const actor = source.actors.find((it) => it.id === guid);
    if (isLogger) assert.equal(source.focus, guid);
    if (!isLogger && (raw.seen === undefined || at - raw.seen > 4 || raw.longestAbsence > 29)) continue;
    if (raw.owner?.startsWith('Player-') && raw.flags & 0x1000 && !raw.dead) {
      const { pet } = source.actors.find((it) => it.id === raw.owner);
      const shown = units.get(pet.id);
      assertHas(shown, { owner: raw.owner, name: pet.name, health: pet.health }, label);
      tally.pets++;
    }
    const isServant =
      !guid.startsWith('Player-') && (raw.flags & 0x100 || /^Player/.test(raw.owner));
    if (isServant || (!raw.max && !(guid.startsWith('Player-') && raw.auras.size))) continue;
    if (raw.dead && !actor && !guid.startsWith('Player-')) continue;
    const { health: Health, max: MaxHealth, shield: Shield, mana: Mana } = raw;
    assertHas(actor, { name: raw.name, attributes: { Health, MaxHealth, Shield, Mana } }, label);
    assert.equal(actor.dead, raw.dead ?? false, label);
    assert.deepEqual(stacksByTag(actor.effects), stacksByTag(raw.auras.values()), label);
    assert.ok(actor.effects.every((it) => it.remaining === null && it.elapsed >= 0));
    tally.health += Health > 0;
    tally.stacks += actor.effects.filter((it) => it.stacks > 1).length;
  }
}

for (const name of WOW_CAPTURES) {
  test(`${name} opens with no warning, and agrees with its raw lines`, needsCaptures, async (t) => {
    const box = new Sandbox(t);
    const file = unpack(box, name, 'txt');
    const events = parseLog(box.read(file));
    const width = /torghast|no-advanced/.test(name) ? 17 : 19;
    const tally = { health: 0, stacks: 0, pets: 0 };
    for (const { at } of samplesOf(events, SAMPLES)) {
      const [source] = (await box.dump(file, '--at', `${at}`)).sources;
      compareUnits(source, unitsInLog(events, at, width), at, tally);
    }
    t.diagnostic(JSON.stringify(tally));
    assert.ok(tally.stacks > 0);
    assert.equal(tally.health > 0, name !== 'wow-no-advanced-logging');
    assert.ok(tally.pets > 0 || !/korean|shuffle/.test(name));

    // The game itself logs health above the maximum, and auras that come and go quickly.
    const { stdout } = await box.run(['check', file, '--disable', 'above-maximum,effect-flicker']);
    assert.match(stdout, /^0 errors, 0 warnings/m);
  });
}

test("a druid's real builders and finisher move the combo points", needsCaptures, async (t) => {
  const box = new Sandbox(t);
  const file = unpack(box, 'wow-shuffle-2026', 'txt');
  const isAboutPoints = ({ fields }) =>
    fields[0] === 'SPELL_ENERGIZE' ? fields.at(-2) === '4' : fields.includes('3|4');
  const points = [];
  for (const { at, fields } of parseLog(box.read(file)).filter(isAboutPoints)) {
    const [{ actors }] = (await box.dump(file, '--at', `${at}`)).sources;
    points.push(actors.find((it) => it.id === fields[1]).attributes.ComboPoints);
  }
  assert.deepEqual(points, [1, 2, 3, 4, 5, 5, 0]);
});

for (const name of DOTA_CAPTURES) {
  test(`the cooldowns of ${name} read as just posted`, needsCaptures, async (t) => {
    const box = new Sandbox(t);
    const file = unpack(box, name);
    const posts = box.readLines(file).filter(({ body }) => cooldownsInPost(body).length > 0);
    await box.output(['export', file, '-o', 'match.hud.jsonl']);
    for (const { at, body } of samplesOf(posts, 3 * SAMPLES)) {
      const [{ actors }] = (await box.dump('match.hud.jsonl', '--at', `${at}`)).sources;
      for (const { seat, tag, cooldown } of cooldownsInPost(body)) {
        const effect = actors.find((it) => it.id === seat).effects.find((it) => it.tag === tag);
        const text = cooldown < 60 ? `${cooldown} s` : `${Math.ceil(cooldown / 60)} min`;
        assert.equal(effect.remainingText, text, `${tag} of ${seat} at ${at}`);
      }
    }
  });
}

test(
  'cs2-player agrees with its posts, and only those with no provider are reported',
  needsCaptures,
  async (t) => {
    const box = new Sandbox(t);
    const file = unpack(box, 'cs2-player');
    const posts = box.readLines(file);
    const { stdout } = await box.run(['check', file]);
    assert.deepEqual(
      stdout.match(/(?<=^cs2-player\.jsonl:)\d+/gm).map(Number),
      posts.flatMap(({ body }, i) => (body.provider ? [] : [i + 1])),
    );

    const playing = posts.filter(({ body }) => body.player?.state);
    const afflicted = playing.filter(
      ({ body }) => body.player.state.flashed || body.player.state.burning,
    );
    for (const { at, body } of [...samplesOf(playing, 3 * SAMPLES), ...afflicted]) {
      const { steamid, name, state, weapons } = body.player;
      const held = Object.values(weapons).find((it) => it.state !== 'holstered');
      const [source] = JSON.parse((await box.run(['dump', file, '--at', `${at}`])).stdout).sources;
      const attributes = { Health: state.health, Armor: state.armor, Money: state.money };
      Object.assign(attributes, { Ammo: held?.ammo_clip, AmmoReserve: held?.ammo_reserve });
      assertHas(
        source,
        { focus: steamid, actors: [{ name, dead: !state.health, attributes }] },
        `${at}`,
      );
      const has = (tag) => source.actors[0].effects.some((it) => it.tag === `Cs2.${tag}`);
      assert.equal(has('Status.Flashed'), state.health > 0 && state.flashed > 0);
      assert.equal(has('Status.Burning'), state.health > 0 && state.burning > 0);
      assert.equal(has('Bomb.Planted'), body.round?.bomb === 'planted');
    }
  },
);
