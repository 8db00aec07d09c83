import assert from 'node:assert/strict';
import { test } from 'node:test';
import { alphaOf, openPage, shows, watchAnimations } from './support/browser.js';
import { PARTY, health, writeProfile } from './support/party.js';
import { Sandbox } from './support/sandbox.js';
import { until } from './support/until.js';

async function overlay(t, { query = '', profile, ...options } = {}) {
  const box = new Sandbox(t);
  if (profile) writeProfile(box, 'Stream', profile);
  const link = await box.serve();
  await link.push(PARTY);
  const url = link.url(`/overlay?${profile ? 'profile=Stream&' : ''}${query}`, 'http');
  return { box, link, page: await openPage(t, url, options) };
}

const kindsOn = (page) =>
  page.locator('.panel').evaluateAll((all) => [...new Set(all.map((it) => it.dataset.id))].sort());

test('a push changes the overlay in place', async (t) => {
  const { link, page } = await overlay(t);
  assert.deepEqual(await kindsOn(page), ['bars', 'effects', 'meters', 'name', 'party', 'pet']);
  const mana = await page.getByRole('meter', { name: 'Mana' }).elementHandle();
  assert.equal(await mana.getAttribute('aria-valuetext'), '35 / 80');

  await link.push({ actor: 'aria', attributes: { Mana: 60 } });
  await shows(page, '60 / 80');
  const share = (node) =>
    node.querySelector('.layer').offsetWidth / node.offsetWidth;
  await until('the bar to fill to 75 %', async () => (await mana.evaluate(share)) === 0.75);
});

test('the overlay is transparent, and its plates are as opaque as the profile says', async (t) => {
  const widgets = [{ kind: 'bars', anchor: [0, 0], offset: [100, 100], width: 200 }];
  const { box, page } = await overlay(t, { profile: { widgets } });
  const plateMargin = { x: 94, y: 104, width: 2, height: 20 };
  const whole = await alphaOf(page);
  assert.ok(whole.opaque > 500, 'the bar and its text are solid');
  assert.ok(whole.clear >= 1280 * 720 - 216 * 48, 'all but the plate is clear');
  assert.deepEqual(await alphaOf(page, plateMargin), { clear: 0, translucent: 40, opaque: 0 });

  writeProfile(box, 'Stream', { widgets, overlay: { backgroundOpacity: 0 } });
  await until('the plate to go', async () => (await alphaOf(page, plateMargin)).clear === 40);
  assert.ok((await alphaOf(page)).opaque > 500);
});

test('an edit of the profile moves and restyles a widget on an open page', async (t) => {
  const widget = { id: 'mine', kind: 'bars', anchor: [0, 0], offset: [40, 30], width: 200 };
  const { box, page } = await overlay(t, { profile: { widgets: [widget] } });
  const placed = page.locator('[data-id=mine]').last();
  assert.deepEqual(await placed.boundingBox(), { x: 40, y: 30, width: 200, height: 32 });

  const edited = { ...widget, style: 'ring', anchor: [1, 1], scale: 2 };
  writeProfile(box, 'Stream', { widgets: [edited] });
  await placed.locator('[data-form=ring]').waitFor();
  assert.deepEqual(await placed.boundingBox(), { x: 1096, y: 526, width: 144, height: 164 });

  await page.setViewportSize({ width: 640, height: 480 });
  await until('the overlay to shrink', async () => (await placed.boundingBox()).width === 72);
  assert.deepEqual(await placed.boundingBox(), { x: 548, y: 383, width: 72, height: 82 });
});

test('URL parameters choose the actor, the widgets, the source and the theme', async (t) => {
  const { link, page } = await overlay(t, { query: 'actor=bram&widgets=name,meters' });
  assert.deepEqual(await kindsOn(page), ['meters', 'name']);
  assert.equal(await page.locator('[data-id=name] [data-role=name]').innerText(), 'Bram');

  await link.push({ source: 'other', name: 'Cato' });
  await page.goto(link.url('/overlay?source=other&theme=light', 'http'));
  await shows(page, 'Cato');
  const color = await page.getByText('Cato').evaluate((it) => getComputedStyle(it).color);
  assert.ok(Math.max(...color.match(/\d+/g).map(Number)) < 80, `${color} is dark`);
});

test('a party past its limit counts the rest', async (t) => {
  const widgets = [{ kind: 'party', group: 'Many', limit: 2 }];
  const { link, page } = await overlay(t, { profile: { widgets } });
  await link.push([...'abcde'].map((actor) => ({ actor, group: 'Many' })));
  await shows(page, '+3');
});

test('a loss leaves a trail and a pulse flashes, but not a change of character', async (t) => {
  const { link, page } = await overlay(t, { query: 'widgets=name,meters,pet' });
  await link.push([health('aria', 0.9), { actor: 'bram', pet: { name: 'Rook', pulse: 2 } }]);
  await link.push({ actor: 'aria', pet: { name: 'Mossy' } });
  await shows(page, 'Mossy');
  const animated = await watchAnimations(page);

  await link.push({ type: 'roster', focus: 'bram' });
  await shows(page, 'Rook');
  assert.deepEqual(await animated(), []);

  await link.push({ ...health('bram', 0.5), pet: { name: 'Rooky', pulse: 1 } });
  await shows(page, 'Rooky');
  assert.deepEqual(await animated(), ['flash', 'layer', 'trail']);
});

test('nothing eases or trails for a user who prefers reduced motion', async (t) => {
  const { link, page } = await overlay(t, { reducedMotion: 'reduce' });
  const animated = await watchAnimations(page);
  await link.push({ actor: 'aria', attributes: { Mana: 5 } });
  await shows(page, '5 / 80');
  assert.deepEqual(await animated(), []);
});

test('an alert goes on air if its rule says so', async (t) => {
  const alerts = [{ when: 'below', text: 'Ouch', onAir: true }];
  const { link, page } = await overlay(t, { profile: { alerts } });
  const animated = await watchAnimations(page);
  await link.push(health('aria', 0.1));
  await page.getByRole('alert').getByText('Ouch').waitFor();
  assert.ok((await animated()).includes('edge'));
});
