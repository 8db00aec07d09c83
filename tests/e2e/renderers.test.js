// QML and the page draw the same scenes. Here both are measured, and held against each other.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { test } from 'node:test';
import { comesToRest, openPage } from './support/browser.js';
import { HELLO, UPDATE, times } from './support/messages.js';
import { health, writeProfile } from './support/party.js';
import { HUDSCOPE, Sandbox } from './support/sandbox.js';
import { until } from './support/until.js';

const PARTS = `${HUDSCOPE}_parts`;

async function fromQml(box, ...args) {
  const { status, stdout, stderr } = await box.spawn(PARTS, args.map(String)).ended();
  assert.deepEqual({ status, stderr }, { status: 0, stderr: '' });
  return JSON.parse(stdout);
}

const KINDS = JSON.parse(execFileSync(PARTS));

const effectUi = times(30, (i) => ({ tag: `E${i}`, name: `Effect of Kind${i}`, kind: ['buff', 'debuff'][i % 2] }));
const effects = times(30, (i) => ({ tags: [`E${i}`], start: 0, duration: 200 + i, stacks: i }));
const pet = { name: 'Moss', percent: 0.4, maxHealth: 260, maxBonus: 60, bonusPercent: 0.5, symbol: 7, symbol2: 'speed', skin: 9, conditions: ['starving'] };
const slots = (count) =>
  times(count, (i) => ({ id: i, kind: ['ability', 'item', 'weapon'][i % 3], name: `Slot of Kind${i}`, icon: ['', 'flame'][i % 2], level: 2, charges: i, ...(i % 4 === 0 && { remaining: 70 }) }));
const match = (count) => ({
  type: 'match',
  clock: 1370,
  attributes: { Map: '<b>Keep', Round: 11 },
  teams: times(count, (i) => ({ id: `t${i}`, score: 12_345_678 * i, color: '#66bb6a', icon: 'flag', attributes: { NetWorth: 61_200 } })),
  timers: times(count, (i) => ({ id: `Timer ${i}`, icon: 'skull', remaining: 30, duration: 60 })),
});
const ARIA = { ...UPDATE, rate: 0, team: 't0', slots: slots(4), pet, meters: [{ res: 'hp', segments: [{ value: 0.2 }, { value: 0.85 }] }, { res: 'mount', value: 0.5 }] };
const BRAM = { ...health('bram', 0.7), name: 'Bram', group: 'Party' };
const EVENT = { type: 'event', kind: 'objective', text: '<b>Tower' };

/** Aria's match, from its start to her death and its end. */
const PLAYED = [
  { ...ARIA, t: 90 },
  { type: 'match', phase: 'live' },
  { type: 'event', actor: 'aria', kind: 'damage', t: 100, by: '<b>Rat', ability: 'Bite', amount: 4 },
  { type: 'event', actor: 'aria', kind: 'damage', t: 118, by: '<b>Rat', ability: 'Bite', amount: 12_345_678 },
  { type: 'event', actor: 'aria', kind: 'death', t: 119 },
  { type: 'match', phase: 'over', t: 120 },
];

const STATES = {
  'a party': [HELLO, ...PLAYED, ARIA, BRAM, match(2), EVENT],
  'a crowd': [
    { ...HELLO, effectUi },
    ...PLAYED,
    { ...ARIA, effects, slots: slots(40), name: '影の剣士ユキ'.repeat(4), attributes: { Mana: 11_285_787, MaxMana: 18_739_020 } },
    { ...BRAM, dead: true, effects, pet, slots: slots(9), portrait: 'helmet' },
    match(20),
    EVENT,
    ...times(40, (i) => ({ ...health(`c${i}`, i / 40), name: i < 12 ? 'Rat' : `<b>Name ${i}` })),
  ],
};

/** What these need to show anything, and some of the ways in which a plate can look. */
const SETTINGS = {
  picture: { picture: 'flag' },
  card: { mirror: true, look: { slant: 20, border: 2, gradient: '#336699', textColor: '#ffeedd' } },
  shape: { look: { picture: 'flag' } },
};
const WORDLESS = ['picture', 'shape'];

/** Each kind in each style. A container holds a name and a meter, once and then for everyone. */
const WIDGETS = KINDS.flatMap(({ name: kind, holdsWidgets, settings }) => {
  if (!holdsWidgets) return (settings.style ?? ['']).map((style) => ({ id: kind + style, kind, ...(style && { style }), ...SETTINGS[kind] }));
  return ('repeat' in settings ? [false, true] : [false]).flatMap((repeat) => [
    { id: `${kind}${repeat}`, kind, ...(repeat && { repeat }) },
    ...['name', 'meters'].map((inner) => ({ id: `${kind}${repeat} ${inner}`, kind: inner, parent: `${kind}${repeat}` })),
  ]);
});

/** The same records as `hudscope_parts` makes, from what the browser has laid out. */
function partsOnPage() {
  const stage = document.getElementById('stage').getBoundingClientRect();
  const hex = (color) => `#${color.match(/\d+/g).slice(0, 3).map((it) => Number(it).toString(16).padStart(2, '0')).join('')}`;
  const fillOf = (layer) =>
    layer.tagName === 'circle' ? Math.round(100 * parseFloat(getComputedStyle(layer).strokeDasharray)) : Math.round(layer.getBoundingClientRect().width);
  return [...document.querySelectorAll('.panel > .contents > :not(.tap)')].map((node) => {
    const style = getComputedStyle(node);
    const { x, y, width, height } = node.getBoundingClientRect();
    const outline = parseFloat(style.paddingLeft);
    return {
      widget: node.closest('.panel').dataset.id,
      shape: node.className,
      text: node.textContent,
      color: node.className === 'text' ? hex(style.color) : '',
      opacity: Math.round(100 * style.opacity),
      fills: [...node.querySelectorAll('.layer')].map(fillOf).sort((a, b) => a - b),
      box: [x - stage.x + outline, y - stage.y + outline, width - 2 * outline, height - 2 * outline],
    };
  });
}

/** In an order that neither renderer's own decides. */
const linesOf = (parts) =>
  parts.map(({ widget, shape, text, color, opacity, box, fills }) => JSON.stringify([widget, shape, text, color, opacity, box, fills])).sort();

async function assertAlike(t, { screen, profile, messages, viewport }) {
  const box = new Sandbox(t);
  const fields = { ...profile, format: 3, alerts: [{ when: 'below', text: 'Heal!', onAir: true }] };
  writeProfile(box, 'Default', fields);
  const link = await box.serve();
  await link.push(messages);
  const page = await openPage(t, link.url(screen === 'phone' ? '/monitor' : '/overlay', 'http'), { viewport });
  const size = await page.locator('#stage').evaluate((it) => [it.clientWidth, it.clientHeight]);
  const inQml = await fromQml(box, box.path('config/hudscope/profiles/Default.json'), box.path(box.write('game.jsonl', messages)), screen, ...size);

  await until('as many parts', async () => (await page.evaluate(partsOnPage)).length === inQml.length).catch(() => {});
  await comesToRest(page);
  assert.deepEqual(linesOf(await page.evaluate(partsOnPage)), linesOf(inQml));
  return new Set(inQml.filter(({ shape, widget }) => shape === 'text' || WORDLESS.some((kind) => widget.startsWith(kind))).map(({ widget }) => widget));
}

for (const [state, messages] of Object.entries(STATES)) {
  for (const screen of ['overlay', 'phone']) {
    test(`both renderers draw every kind and style alike: ${state} on the ${screen}`, async (t) => {
      const profile = screen === 'phone' ? { phone: { width: 1280, height: 720, widgets: WIDGETS } } : { widgets: WIDGETS };
      const drawn = await assertAlike(t, { screen, profile, messages, viewport: { width: 1600, height: 900 } });
      const holders = WIDGETS.map(({ parent }) => parent);
      assert.deepEqual(WIDGETS.filter(({ id }) => !holders.includes(id) && !drawn.has(id)), []);
    });
  }

  test(`both renderers draw the phone's own layout alike: ${state}`, async (t) => {
    await assertAlike(t, { screen: 'phone', messages, viewport: { width: 390, height: 844 } });
  });
}

test('the manual names each kind of widget with its settings', () => {
  const manual = fs.readFileSync(new URL('../../docs/layouts.md', import.meta.url), 'utf8');
  for (const { name, settings } of KINDS) {
    const row = manual.split('\n').find((line) => line.startsWith(`| \`${name}\` |`) && line.includes('['));
    assert.deepEqual(row?.split('|').at(-2).match(/(?<=`)[a-z]+(?=`)/g).sort(), Object.keys(settings).sort(), name);
  }
});
