// Draws the manual's pictures: node [--test-name-pattern=NAME] screenshots.js FOLDER
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { Brodgar } from './support/brodgar.js';
import { PHONE, newPage, openPage } from './support/browser.js';
import { unpack } from './support/captures.js';
import { Desktop } from './support/desktop.js';
import { readProjectFile } from './support/manual.js';
import { parseLines } from './support/messages.js';
import { ModdedGame } from './support/mods.js';
import { writeProfile } from './support/party.js';
import { Sandbox } from './support/sandbox.js';
import { polledGame, sample, sourceWhen } from './support/standins.js';

for (const name of ['HUDSCOPE_CAPTURES', 'HUDSCOPE_SAMPLES']) {
  assert.ok(process.env[name], `${name} must be set: see README.md`);
}

const TEAM_FIGHT = '1066';
const MATCH = {
  title: 'Winter Cup',
  bestOf: 5,
  left: { name: 'Northern Bears', logo: 'paw', wins: 2 },
  right: { name: 'Night Owls', logo: 'moon', wins: 1 },
};
const DAY = ['#a9d3f0', '#fff6cf', '#dcebf5', '#9cc47f', '#d9c590'];
const DUSK = ['#46527d', '#f0c9a0', '#353f66', '#2a4652', '#1f3540'];

/** A stand-in for a game's picture, in flat colours, which keep the file small. */
const landscape = ([sky, sun, peaks, hills, ground]) => `
  <svg viewBox="0 0 160 90">
    <path fill="${sky}" d="M0 0H160V90H0Z"/>
    <circle fill="${sun}" cx="92" cy="32" r="7"/>
    <path fill="${peaks}" d="M0 44L24 25L44 42L62 30L88 52L122 25L160 48V90H0Z"/>
    <path fill="${hills}" d="M0 56Q40 42 80 58T160 52V90H0Z"/>
    <path fill="${ground}" d="M0 72Q50 84 100 72T160 70V90H0Z"/>
  </svg>`;

/** A capture of Dota 2, with the placeholders for its players' names all in English. */
function dota(box, name) {
  const file = unpack(box, `dota2-${name}`);
  return box.write(file, box.read(file).replace(/玩家|Игрок /g, 'Player '));
}

const copyOf = (box, name) => box.write(path.basename(name), sample(name));

/** Messages that hold one moment of a file. At a rate of 0, it would say "Paused". */
async function momentOf(box, file, at) {
  const range = ['--from', at, '--to', at];
  const cut = await box.output(['export', file, ...range, '--format', 'recording', '-o', '-']);
  const messages = parseLines(cut).slice(1);
  return [...messages, { type: 'hello', source: messages[0].source, heartbeat: false, rate: 1e-6 }];
}

// Each of the following draws a picture into the sandbox, and returns the name of its file.

async function render(box, ...args) {
  await box.output(['render', ...args, '-o', 'drawn.png']);
  return 'drawn.png';
}

/** The overlay in each theme over its landscape. `crop` is the share of the height that is kept. */
async function overlays(t, box, moment, landscapes, crop = 1) {
  const panels = [];
  for (const [theme, colors] of Object.entries(landscapes)) {
    const file = await render(box, ...moment, '--view', 'overlay', '--theme', theme);
    const png = fs.readFileSync(box.path(file), 'base64');
    panels.push(`<div>${landscape(colors)}<img src="data:image/png;base64,${png}"></div>`);
  }
  const sheet = await newPage(t, { viewport: { width: 1280, height: 100 } });
  await sheet.setContent(`
    <style>
      body { display: grid; gap: 6px; margin: 0; background: #0e1116 }
      div { position: relative; height: ${Math.round(720 * crop)}px; overflow: hidden }
      div > * { position: absolute; width: 100% }
    </style>
    ${panels.join('')}`);
  await sheet.screenshot({ path: box.path('sheet.png'), fullPage: true });
  return 'sheet.png';
}

function broadcast(t, box, landscapes, crop) {
  writeProfile(box, 'Default', { format: 3, match: MATCH });
  return overlays(t, box, [dota(box, 'spectator'), '--at', TEAM_FIGHT], landscapes, crop);
}

/** The monitor after a mod's stand-in has run each piece of Lua, and then so many seconds. */
async function modded(box, game, ...steps) {
  const link = await box.serve('--record', 'run.jsonl');
  const standIn = new ModdedGame(box, link, game, []);
  for (const [code, seconds] of steps) await standIn.play(code, seconds);
  await link.child.stop();
  return render(box, 'run.jsonl');
}

const click = (x, y) => (id) => ['mousemove', '--window', id, x, y, 'click', 1];
const press = (...keys) => () => ['key', ...keys];
const down = (times) => press(...Array(times).fill('Down'));
const type = (text) => () => ['type', text];

/** The real window, of 1280x720, after these steps. Each must change what it shows. */
async function inWindow(box, { args = [], messages }, ...steps) {
  const desktop = await Desktop.start(box, { size: '1400x900', composited: false });
  const link = await desktop.openHudscope('--no-animations', ...args);
  const { id } = await desktop.window('.*Hudscope');
  if (messages) await link.push(messages);
  let shown = Buffer.alloc(0);
  const comeToRest = async (what) => {
    let [last, since] = [shown, Date.now()];
    await desktop.picture(id, what, ({ bytes }) => {
      if (!bytes.equals(last)) [last, since] = [bytes, Date.now()];
      // Shorter than the blink of a text cursor.
      return !bytes.equals(shown) && Date.now() - since > 400;
    });
    shown = last;
  };
  await desktop.xdotool('mousemove', 0, 0, 'windowactivate', '--sync', id);
  await comeToRest('the window');
  for (const step of steps) {
    await desktop.xdotool(...step(id));
    // With the pointer out of the way, no tip opens.
    await desktop.xdotool('mousemove', '--window', id, 600, 3);
    await comeToRest(`the result of ${step(id).join(' ')}`);
  }
  return 'window.xwd';
}

async function inDemo(box, ...steps) {
  const messages = await momentOf(box, '--demo', '16');
  return inWindow(box, { args: ['--on-air', 'demo'], messages }, ...steps);
}

const SETTINGS = press('ctrl+comma');
const ENTER = press('Return');
const LAYOUT = press('ctrl+3');
const CONNECT_A_GAME = click(640, 400);

// Clicks go by position, so look at the pictures after the window has changed.
const PICTURES = {
  'monitor.png': (box) => render(box, '--demo', '--at', '16'),
  'second-screen.png': (box) => render(box, dota(box, 'ranked'), '--at', '4095'),
  'dota2.png': (box) => render(box, dota(box, 'spectator'), '--at', TEAM_FIGHT),
  'cs2.png': (box) => render(box, copyOf(box, 'cs2-observer/bomb-planted.jsonl')),
  'wow.png': (box) => render(box, unpack(box, 'wow-shuffle-2026', 'txt'), '--at', '22'),
  'league.png': (box) => render(box, copyOf(box, 'league/aram-1.json'), '--feed', 'league'),
  'inspector.png': (box) =>
    render(box, dota(box, 'ranked'), '--at', '4068', '--view', 'inspector', '--size', '1600x900'),

  'broadcast.png': (box, t) => broadcast(t, box, { dark: DUSK }),
  'looks.png': (box, t) => broadcast(t, box, { arena: DAY, legend: DUSK, bubble: DAY }, 0.265),
  'overlay.png': (box, t) => overlays(t, box, ['--demo', '--at', '16'], { dark: DAY }),

  'phone.png': async (box, t) => {
    const link = await box.serve();
    await link.push(await momentOf(box, '--demo', '16'));
    const phone = { ...PHONE, viewport: { width: 390, height: 844 }, deviceScaleFactor: 1.5 };
    const page = await openPage(t, link.url('/monitor', 'http'), phone);
    await page.screenshot({ path: box.path('phone.png') });
    return 'phone.png';
  },

  'dst.png': (box) =>
    modded(
      box,
      'dst',
      ['spawn("wendy") activate() give("hands", "spear") give(1, "log", 14)', 4],
      ['change_health(-20, { cause = "spider" }) me.tags.ghostfriend_summoned = true', 4],
      ['change_health(-20, { cause = "spider" }) pet.percent = 0.7', 4],
      ['me.hunger = 64 me.sanity = 132 me.wetness = 35 me.temperature = -2 me.freezing = true', 2],
    ),
  'luanti.png': (box) =>
    modded(
      box,
      'luanti',
      [
        `join("singleplayer") day_count = 4 timeofday = 0.6
        facts.singleplayer.main = { { "default:sword", 1 }, { "default:dirt", 40 } }
        hudscope.register_bar("Mana", { max = 50, icon = "wand", color = "mana" })
        hudscope.register_effect("Poison", { name = "Poisoned", icon = "poison", kind = "debuff" })`,
      ],
      [
        `facts.singleplayer.hp = 13 facts.singleplayer.breath = 8
        hudscope.set_attribute("singleplayer", "Mana", 30)
        hudscope.add_effect("singleplayer", "Poison", { duration = 10, stacks = 2 })`,
        2,
      ],
    ),
  'haven.png': async (box) => {
    const link = await box.serve('--record', 'run.jsonl');
    await Brodgar.install(box);
    const meter = (widget, name, value, r, g, b) => ({
      widget,
      res: `gfx/hud/meter/${name}`,
      segments: [{ value, color: { r, g, b, a: 255 } }],
    });
    const session = {
      user: 'login',
      character: 'Åsa',
      meters: [
        meter(1, 'hp', 0.75, 230, 70, 70),
        meter(2, 'stam', 0.5, 80, 140, 255),
        meter(3, 'nrj', 0.85, 240, 190, 60),
      ],
      buffs: [
        { widget: 7, res: 'gfx/hud/buffs/toggles/swim', name: 'Swimming' },
        { widget: 8, res: 'paginae/buff/poison', name: 'Poisoned', duration: 0.25, number: 3 },
      ],
      food: {
        fep: { cap: 40, total: 12.5, entries: [] },
        hunger: { level: 1.25, label: 'Content', efficacy: 0.9 },
      },
      actions: { 1: { res: 'paginae/act/dig', name: 'Dig' }, 2: { res: 'paginae/act/mine', name: 'Mine' } },
    };
    const time = { clock: 9000, dayFraction: 0.4, night: false, season: 'summer', moon: 0.5 };
    await new Brodgar(box).step({ sessions: [session], time });
    await sourceWhen(link, 'haven', (actor, source) => actor.slots.length > 0 && source.match);
    await link.child.stop();
    return render(box, 'run.jsonl');
  },

  'own-game.png': (box) =>
    inWindow(box, { messages: /curl -d '(.+?)'/s.exec(readProjectFile('docs/own-game.md'))[1] }),
  'customizing.png': (box) => inDemo(box, SETTINGS, down(6)),
  'alerts.png': (box) => inDemo(box, SETTINGS, down(1), click(530, 138)),
  'pictures.png': (box) =>
    inDemo(box, SETTINGS, down(4), click(500, 174), click(970, 286), press('Tab', 'space')),
  'editor.png': (box) => inDemo(box, LAYOUT, click(800, 240)),
  'match.png': async (box) => {
    writeProfile(box, 'Default', { format: 3, match: MATCH });
    const messages = await momentOf(box, dota(box, 'spectator'), TEAM_FIGHT);
    return inWindow(box, { messages }, LAYOUT, click(360, 64));
  },
  'connect.png': (box) => inWindow(box, {}, CONNECT_A_GAME),
  'feed-builder.png': async (box) => {
    const state = { name: 'Ilse', hp: 72, max: 100, chilled: true, bag: { gold: 340 } };
    const { address } = await polledGame(box, { '/state': JSON.stringify(state) });
    const connect = [CONNECT_A_GAME, click(487, 80), type(`http://${address}/state`), ENTER];
    const showAs = (y, choice) => [click(820, y), down(choice), ENTER];
    const bar = [...showAs(272, 1), click(600, 374), press('ctrl+a'), type('Health\tmax\t')];
    const others = [...showAs(208, 2), ...showAs(240, 4), ...showAs(336, 5)];
    return inWindow(box, {}, ...connect, ...bar, ...others, click(660, 484), type('Frost Keep'));
  },
  'finding.png': (box) =>
    inWindow(
      box,
      { args: [dota(box, 'ranked')] },
      press('space', 'ctrl+2'),
      press('ctrl+t'),
      press('ctrl+shift+f'),
      type('Health < 500 and not dead'),
      ENTER,
      press('F3', 'F3', 'F3'),
    ),
};

for (const [name, draw] of Object.entries(PICTURES)) {
  test(name, async (t) => {
    const box = new Sandbox(t);
    const input = ['-v', 'error', '-i', await draw(box, t)];
    const file = path.resolve(process.argv[2] ?? '.', name);
    const output = ['-pix_fmt', 'rgb24', '-compression_level', '9', '-y', file];
    const { status, stderr } = await box.spawn('ffmpeg', [...input, ...output]).ended();
    assert.equal(status, 0, stderr);
  });
}
