// Hours of the window with its overlay, inspector, history, alerts, a script, a feed and pages, while
// a real match of Dota 2 is posted. Hudscope's clocks jump 10 s after each step's worth of all that.
// An hour's figures are means over its last 20 minutes; "own" memory leaves out mapped files.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { needsCaptures } from './support/captures.js';
import { Clock } from './support/clock.js';
import { POSTS_PER_SECOND, dotaPosts } from './support/dotamatch.js';
import { Footprint } from './support/footprint.js';
import { putProfile } from './support/looks.js';
import { MIB, jsonLines, times } from './support/messages.js';
import { inProject } from './support/mods.js';
import { Sandbox } from './support/sandbox.js';
import { tcpGame, writeFeed } from './support/standins.js';
import { until } from './support/until.js';
import { Viewer } from './support/viewer.js';
import { openWindow } from './support/window.js';

const HOURS = 3;
const STEP_SECONDS = 10;
const STEPS_PER_HOUR = 3600 / STEP_SECONDS;
const STEPS_PER_MATCH = STEPS_PER_HOUR / 3;
const MOST_GROWTH = 0.1;
const TAGS = 40;
const ICONS = ['flame', 'poison', 'shield', 'snowflake', undefined];
const VIEWS = ['/watch', '/watch?page=overlay', '/watch?page=monitor', '/relay'];
const FEED_LINES_PER_SECOND = 10;
const ALERTS = [
  { id: 'low', when: 'below', match: 'health', threshold: 30, actor: '*', mark: true },
  { id: 'kill', when: 'event', match: 'kill', text: '{kill.actor} is down', onAir: true },
];

const wave = (n) => 0.55 + 0.45 * Math.sin(n);
const tag = (step, n) => `Match${Math.floor(step / STEPS_PER_MATCH)}.Effect${n % TAGS}`;
const teamId = (step, n) => `team${2 * Math.floor(step / STEPS_PER_MATCH) + (n % 2)}`;

const greeting = (step) => [
  { type: 'reset' },
  {
    type: 'hello',
    effectUi: times(TAGS, (n) => ({ tag: tag(step, n), icon: ICONS[n % ICONS.length] })),
    bars: ['Mana', 'Rage', 'Focus', 'Gold'].map((attribute) => ({ attribute, max: 100 })),
  },
];

/** Nothing that has gone ever comes back under the same name, so whatever is kept of it adds up. */
function update(actor, step, phase) {
  const hasPet = (step + actor) % 9 < 6;
  return {
    actor,
    name: `Hero ${actor}`,
    dead: (step + actor) % 17 === 0,
    team: teamId(step, actor),
    portrait: `portrait${actor}`,
    meters: [
      { res: 'hp', value: wave(phase), color: '#ff00ff' },
      { res: 'stamina', value: wave(2 * phase) },
      { res: `charge${Math.floor(step / 5)}`, value: wave(3 * phase) },
    ],
    attributes: {
      ...Object.fromEntries(['Mana', 'Rage', 'Focus', 'Gold'].map((it) => [it, 100 * wave(phase)])),
      [`Quest${step - 1}`]: false,
      [`Quest${step}`]: { stage: 1, goal: `Goal ${step}`, rewards: [step, phase] },
      Zone: `Zone ${step}`,
    },
    slots: times(4, (n) => ({
      id: `slot${step + n}`,
      kind: n % 2 ? 'item' : 'ability',
      icon: `icon${step + n}`,
      remaining: 5 * n,
    })),
    effects: times(8, (n) => ({ id: step + n, tags: [tag(step, step + n)], duration: 80 })),
    pet: hasPet && { id: Math.floor((step + actor) / 9), percent: wave(phase), maxHealth: 200 },
  };
}

const match = (step) => ({
  type: 'match',
  phase: (step + 1) % STEPS_PER_MATCH === 0 ? 'over' : 'live',
  clock: (step % STEPS_PER_MATCH) * STEP_SECONDS,
  attributes: { Stage: `Stage ${step}` },
  teams: times(2, (n) => ({
    id: teamId(step, n),
    score: step % STEPS_PER_MATCH,
    attributes: { Gold: 1000 * wave(step + n) },
  })),
  timers: times(3, (n) => ({ id: `timer${step + n}`, remaining: STEP_SECONDS * (n + 1) })),
});

const events = (step, actors) =>
  ['damage', 'damage', 'heal', 'kill', 'objective', `kind${step}`].map((kind, n) => ({
    type: 'event',
    kind,
    actor: actors[n],
    by: `Monster ${step}`,
    ability: `Spell ${step}`,
    amount: step,
    text: `Event ${n} of step ${step}`,
  }));

/** Ten actors, of whom one is replaced every half minute. */
function raid(step) {
  const actors = times(10, (n) => Math.floor(step / 3) + n);
  const rounds = times(3, (round) => actors.map((it) => update(it, step, step + it + round / 3)));
  const roster = { type: 'roster', actors, focus: actors[5], t: step * STEP_SECONDS };
  return [roster, match(step), ...rounds.flat(), ...events(step, actors)];
}

/** A game that plays for a moment. Most leave their source behind, until the limit evicts it. */
async function visit(link, step) {
  const game = await link.connect();
  const source = `visitor${step}`;
  await game.exchange({ source, ...update(step, step, step) }, { t: `bad ${step}` });
  if (step % 9 === 0) await game.exchange({ type: 'reset' });
  game.ws.terminate();
}

function measure(link, footprint) {
  const history = link.box.filesIn('data').filter((name) => name.endsWith('.hud.jsonl'));
  const size = (name) => fs.statSync(link.box.path(name), { throwIfNoEntry: false })?.size ?? 0;
  return {
    'resident MiB': footprint.mebibytes('VmRSS'),
    'own MiB': footprint.mebibytes('RssAnon'),
    'history MiB': history.reduce((sum, name) => sum + size(name), 0) / MIB,
    descriptors: footprint.descriptors().length,
  };
}

/** Garbage collection makes any one sample uncertain by a tenth. */
function meanOf(samples) {
  const mean = (what) => samples.reduce((sum, it) => sum + it[what], 0) / samples.length;
  return Object.fromEntries(Object.keys(samples[0]).map((what) => [what, mean(what)]));
}

async function soak(box) {
  const clock = new Clock(box, { runs: true });
  const script = inProject('resources/scripts/low-health.lua');
  const fed = await tcpGame(box);
  const feed = writeFeed(box, `{ tcp = "${fed.address}" }`);
  putProfile(box, { format: 3, alerts: ALERTS });
  const options = ['--overlay', 'capture', '--on-air', 'game', '--script', script, '--feed', feed];
  const link = await openWindow(box, ...options);
  const press = async (keys) => {
    const find = ['search', '--sync', '--name', '^Hudscope$', 'windowfocus'];
    assert.equal((await box.spawn('xdotool', [...find, 'key', keys]).ended()).status, 0);
  };
  const posts = needsCaptures.skip ? undefined : dotaPosts(box);
  if (!posts) console.log(`without the match of Dota 2: ${needsCaptures.skip}`);
  const footprint = new Footprint(link);
  const pages = [
    await Viewer.open(link),
    await Viewer.open(link, 'overlay', { source: 'dota2' }),
    await Viewer.open(link, 'monitor'),
  ];
  const hours = [];
  const samples = [];
  let game, viewer;

  for (let step = 0; step < HOURS * STEPS_PER_HOUR; step++) {
    if (step % 30 === 0) {
      await game?.close();
      game = await link.connect();
    }
    if (step % 3 === 0) {
      viewer?.ws.terminate();
      viewer = await link.connect(VIEWS[(step / 3) % VIEWS.length]);
      if (step % 15 === 0) viewer.ws.pause();
      await visit(link, step);
      await link.push({ type: 'mark', text: `step ${step}` });
    }
    // The inspector goes on indexing while the monitor has its turn.
    if (step % (STEPS_PER_MATCH / 2) === 0) await press(step % STEPS_PER_MATCH ? 'ctrl+1' : 'ctrl+2');
    for (let n = 0; posts && n < STEP_SECONDS * POSTS_PER_SECOND; n++) await link.push(posts.next().value, '/gsi');
    await fed.write(jsonLines(times(STEP_SECONDS * FEED_LINES_PER_SECOND, (n) => ({ Speed: wave(step + n), Lap: step }))));
    const opening = step % STEPS_PER_MATCH === 0 ? greeting(step) : [];
    for (const { received } of [viewer, ...pages.map(({ socket }) => socket)]) received.length = 0;
    assert.deepEqual(await game.exchange([...opening, ...raid(step)]), []);
    await until('a scene', () => pages[0].scene);
    if (step % STEPS_PER_HOUR >= STEPS_PER_HOUR - STEPS_PER_MATCH) {
      samples.push(measure(link, footprint));
    }
    clock.advance(STEP_SECONDS);
    if ((step + 1) % STEPS_PER_HOUR > 0) continue;

    const { at, sources } = await link.state();
    assert.ok(at >= (step + 1) * STEP_SECONDS, `Hudscope's clock is at ${at} s`);
    const played = sources.find(({ id }) => id === 'game');
    assert.equal(played.actors.length, 10);
    assert.ok(sources.find(({ id }) => id === 'keep').actors[0].attributes.Lap >= step - 1, 'the feed is behind');
    assert.ok(!posts || sources.find(({ id }) => id === 'dota2').actors.length >= 10);
    assert.deepEqual([played.events.length, played.series.length], [256, 4]);
    const pixels = () => fs.readFileSync(box.path('Xvfb_screen0'));
    const before = pixels();
    await game.exchange(played.actors.map(({ id }) => ({ actor: id, name: `After step ${step}` })));
    await until('the screen to change', () => !pixels().equals(before));
    hours.push(meanOf(samples.splice(0)));
    const figures = Object.entries(hours.at(-1)).map(([what, n]) => `${+n.toFixed(1)} ${what}`);
    console.log(`hour ${hours.length}: ${figures.join(', ')}`);
  }

  const { status, stderr } = await link.child.stop();
  const visitorsMistake = /^Refused a message from visitor(\d+): t: .* "bad \1"\n/gm;
  const unexpected = stderr.replace(visitorsMistake, '');
  assert.deepEqual({ status, unexpected }, { status: 0, unexpected: '' });
  return hours;
}

let cleanUp;
const hours = await soak(new Sandbox({ after: (it) => (cleanUp = it) })).finally(() => cleanUp());
for (const [what, first] of Object.entries(hours[0])) {
  const growth = hours.at(-1)[what] / first - 1;
  const passes = growth <= MOST_GROWTH;
  console.log(`${passes ? 'pass' : 'FAIL'}: ${what} changed by ${(100 * growth).toFixed(1)}%`);
  if (!passes) process.exitCode = 1;
}
