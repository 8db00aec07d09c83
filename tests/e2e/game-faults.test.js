// Small inputs in `faults` that were once misread. Each game's own tests have their relatives.
import assert from 'node:assert/strict';
import test from 'node:test';
import { faultPath } from './support/fixtures.js';
import { Sandbox } from './support/sandbox.js';
import { assertHas } from './support/view.js';

async function actorsOf(t, name, at) {
  const view = await new Sandbox(t).dump(faultPath(name), ...(at ? ['--at', `${at}`] : []));
  return view.sources[0].actors;
}

const tagsOf = (actor) => actor.effects.map((effect) => effect.tag);

test('a countdown that rises in small steps is not held by one late frame', async (t) => {
  assertHas(await actorsOf(t, 'rising-countdown.jsonl'), [{ effects: [{ remainingText: '6 s' }] }]);
});

test("the hit that takes the last of a pet's bonus flashes", async (t) => {
  assertHas(await actorsOf(t, 'pet-bonus-emptied.jsonl'), [{ pet: { pulseCount: 2, lastPulse: 2 } }]);
});

test('a Dota cooldown reads as last posted', async (t) => {
  for (const [at, seconds] of [[0.3, 3], [0.9, 3], [1, 2], [1.9, 2], [2.3, 1], [2.8, 1], [2.95, 1]]) {
    const effects = [{ remainingText: `${seconds} s` }];
    assertHas(await actorsOf(t, 'dota-cooldown-early.jsonl', at), [{ effects }], `at ${at}`);
  }
});

test('CS2 has no timer after the match, or once the bomb is defused', async (t) => {
  for (const name of ['cs2-gameover.jsonl', 'cs2-defused-still-ticking.jsonl']) {
    assert.deepEqual((await actorsOf(t, name, 0.1)).flatMap(tagsOf), ['Cs2.Bomb.Planted']);
    assert.deepEqual((await actorsOf(t, name, 5.3)).flatMap(tagsOf), []);
  }
});

test("a CS2 team's name changes sides with its players", async (t) => {
  assertHas(await actorsOf(t, 'cs2-halftime-names.jsonl'), [
    { name: 'Bo', group: 'Foxes', attributes: { RoundsWon: 5 } },
    { name: 'Ann', group: 'Owls', attributes: { RoundsWon: 7 } },
  ]);
  const [{ match }] = (await new Sandbox(t).dump(faultPath('cs2-halftime-names.jsonl'))).sources;
  assertHas(match.teams, [
    { id: 'ct', name: 'Foxes', score: 5 },
    { id: 't', name: 'Owls', score: 7 },
  ]);
});

test("CS2's round reads as a clock", async (t) => {
  assertHas((await new Sandbox(t).dump(faultPath('cs2-round-clock.jsonl'))).sources, [
    { match: { clockText: '1:01' }, actors: [{ effects: [{ remainingText: '1:01' }] }, {}] },
  ]);
});

test('a defuse that comes too late shows it, in tenths', async (t) => {
  const [source] = (await new Sandbox(t).dump(faultPath('cs2-defuse-too-late.jsonl'))).sources;
  assertHas(source.actors[0].effects, [
    { name: 'Bomb', remainingText: '3.6' },
    { name: 'Defusing', remainingText: '3.9' },
    { name: 'Too late', kind: 'debuff' },
  ]);
  assertHas(source.match.timers, [
    { name: 'Bomb', remainingText: '3.6' },
    { name: 'Defuse (too late)', remainingText: '3.9' },
  ]);
});

test('a finisher spends combo points, and a builder gains them', async (t) => {
  const at = (moment) => actorsOf(t, 'wow-spent-power.txt', moment);
  assertHas(await at(1.5), [{ attributes: { Energy: 65, ComboPoints: 0 } }]);
  assertHas(await at(3), [{ attributes: { Energy: 80, ComboPoints: 2 } }]);
});

test('an ally who is out of sight stays in the raid', async (t) => {
  const [, bo] = await actorsOf(t, 'wow-ally-out-of-sight.txt');
  assertHas(bo, { name: 'Bo-Realm', group: 'Raid' });
});

test('a late first line costs no time, and is a warning', async (t) => {
  const box = new Sandbox(t);
  const file = faultPath('wow-late-first-line.txt');
  const { stdout } = await box.run(['dump', file]);
  assertHas(JSON.parse(stdout), { at: 59, sources: [{ actors: [{ dead: false }] }] });
  assert.match(await box.output(['check', file]), /:1: warning: .*\n0 errors, 1 warning\n$/);
});

test("a new round has none of the last one's auras, and none of its dead", async (t) => {
  const actors = await actorsOf(t, 'wow-shuffle-old-auras.txt');
  assertHas(actors.find((it) => it.name.startsWith('Bo')).effects, [{ name: 'Soul Ward' }]);
  const early = await actorsOf(t, 'wow-shuffle-old-auras.txt', 50);
  assertHas(early.find((it) => it.name.startsWith('Di')), { dead: false, health: 1 });
});

test('the dead are alive once they leave the arena', async (t) => {
  const at = async (moment) => (await actorsOf(t, 'wow-dead-after-leaving-arena.txt', moment))[0];
  assertHas(await at(30), { dead: true, health: 0 });
  assertHas(await at(), { dead: false, health: 1 });
});

test('auras from before the pull are shown, once each', async (t) => {
  const effects = [{ tag: 'Wow.Buff.21562', name: 'Power Word: Fortitude', stacks: 1 }];
  const [ann, bo] = await actorsOf(t, 'wow-buffs-from-before-the-pull.txt');
  assertHas([ann, bo], [{ effects }, { effects }]);
});

test('burning embers have a bar', async (t) => {
  const [ann] = await actorsOf(t, 'wow-mop-burning-embers.txt');
  assertHas(ann.bars.at(-1), { name: 'Burning embers', value: 2, max: 4 });
});

test("an uploader's header is a header", async (t) => {
  const report = await new Sandbox(t).output(['check', faultPath('wow-raiderio-header.txt')]);
  assert.equal(report, '0 errors, 0 warnings\n');
});
