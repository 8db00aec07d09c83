import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { pathToFileURL } from 'node:url';
import { inflateSync } from 'node:zlib';
import { newPage, shows } from './support/browser.js';
import { needsCaptures, unpack } from './support/captures.js';
import { WOW_CAPTURES, parseLog } from './support/combatlog.js';
import { Sandbox } from './support/sandbox.js';

const NAME = '</script><img src=x>{{data}}';
const RUN = [
  { at: 0, t: 0, actor: 'ilse', name: NAME, attributes: { Health: 70, MaxHealth: 70 } },
  { at: 0, actor: 'sp', name: 'Spider', npc: true },
  { at: 0, type: 'match', phase: 'live', teams: [{ id: 'blue', score: 2 }] },
  { at: 0, t: 10, type: 'mark', text: 'Gwendolyn saw it' },
  { at: 0, t: 20, actor: 'ilse', attributes: { Health: 80 } },
  { at: 0, t: 30, type: 'event', kind: 'damage', actor: 'ilse', by: 'sp', ability: 'Bite', amount: 80 },
  { at: 0, actor: 'ilse', dead: true, attributes: { Health: 0 } },
  { at: 1, t: 50, type: 'match', phase: 'over', winner: 'blue' },
];

test('as JSON it has the matches, deaths and findings', async (t) => {
  const box = new Sandbox(t);
  const { matches, deaths, findings } = JSON.parse(await box.output(['report', box.write('a.jsonl', RUN), '--format', 'json']));
  assert.deepEqual(matches.map(({ at, until, winner }) => [at, until, winner]), [[0, 1, 'blue']]);
  assert.deepEqual(deaths.map(({ at, time, source, actor, by, ability }) => [at, time, source, actor, by, ability]), [[0, 30, 'game', 'ilse', 'Spider', 'Bite']]);
  assert.deepEqual(deaths[0].recap.damage, [{ by: 'Spider', ability: 'Bite', amount: 80, count: 1 }]);
  assert.deepEqual(findings.map(({ id, line }) => [id, line]), [['above-maximum', 5]]);
});

test("its page works with no network, on the game's clock, and a game's text stays text", async (t) => {
  const box = new Sandbox(t);
  await box.output(['report', box.write('a.jsonl', RUN), '-o', 'r.html']);
  const page = await newPage(t, { offline: true });
  const requests = [];
  page.on('request', (it) => /^(file|data):/.test(it.url()) || requests.push(it.url()));
  await page.goto(pathToFileURL(box.path('r.html')).href);
  await shows(page.locator('#hud'), '70 / 70');
  await page.getByRole('button', { name: 'above-maximum' }).click();
  await shows(page.locator('#hud'), '80 / 70');
  await shows(page.locator('#tracks'), '80');
  assert.equal(await page.locator('#now').textContent(), '20.000 s');
  await page.getByRole('button', { name: `${NAME} died` }).click();
  await shows(page.locator('#lists'), '80 damage in the last 10 s');
  assert.deepEqual([requests, await page.locator('img').count()], [[], 0]);
});

test("a finding leads to its character's plots", async (t) => {
  const box = new Sandbox(t);
  const run = [5, -46].flatMap((Mana, at) => [
    { at, actor: 'ilse', attributes: { Health: 70 - at } },
    { at, actor: 'cleo', attributes: { Mana, MaxMana: 9 } },
  ]);
  await box.output(['report', box.write('a.jsonl', run), '-o', 'r.html']);
  const page = await newPage(t, { offline: true });
  await page.goto(pathToFileURL(box.path('r.html')).href);
  await shows(page.locator('#tracks'), 'Health');
  await page.getByRole('button', { name: 'Mana is -46' }).click();
  await shows(page.locator('#tracks'), '-46');
});

test('anonymized, no name is left in it, packed or not', async (t) => {
  const box = new Sandbox(t);
  const wholeText = async (...options) => {
    const html = await box.output(['report', box.write('ilse.jsonl', RUN), '-o', '-', ...options]);
    const packs = [...html.matchAll(/type="text\/plain" id="[^"]+">([^<]+)/g)];
    return html.replace(/base64,[^"]+|text\/plain[^<]+/g, '') + packs.map(([, it]) => inflateSync(Buffer.from(it, 'base64')));
  };
  for (const secret of [/ilse/, /src=x/, /Gwendolyn/]) {
    assert.match(await wholeText(), secret);
    assert.doesNotMatch(await wholeText('--anonymize'), secret);
  }
});

test("each player's killer is the one that the raw lines of a combat log give", needsCaptures, async (t) => {
  const box = new Sandbox(t);
  let checked = 0;
  for (const name of WOW_CAPTURES) {
    const file = unpack(box, name, 'txt');
    const lines = parseLog(box.read(file));
    const expected = lines
      .filter(({ fields }) => fields[0] === 'UNIT_DIED' && fields[5].startsWith('Player-') && fields[9] !== '1')
      .map(({ at, fields }) => {
        const blow = lines.findLast((it) => it.at <= at && it.fields[5] === fields[5] && /_DAMAGE(_LANDED)?$/.test(it.fields[0]));
        return [fields[5], blow.fields[2], blow.fields[0].startsWith('SWING') ? 'Melee' : blow.fields[10]];
      });
    const { deaths } = JSON.parse((await box.run(['report', file, '--format', 'json'])).stdout);
    assert.deepEqual(deaths.map(({ actor, by, ability }) => [actor, by, ability]), expected, name);
    checked += expected.length;
  }
  assert.ok(checked >= 4, `${checked} deaths`);
});

test('a whole match of Dota makes a page under 5 MB', needsCaptures, async (t) => {
  const box = new Sandbox(t);
  for (const name of ['dota2-ranked', 'dota2-botmatch', 'dota2-spectator']) {
    assert.equal((await box.run(['report', unpack(box, name), '-o', 'r.html'])).status, 0);
    const { size } = fs.statSync(box.path('r.html'));
    t.diagnostic(`${name}: ${size} bytes`);
    assert.ok(size < 5e6);
  }
});
