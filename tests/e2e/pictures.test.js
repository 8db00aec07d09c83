// The games' own pictures and the user's, from the archive to each screen.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { test } from 'node:test';
import { install, setUp, texture, vectorGraphic } from './support/archive.js';
import { LAN_HOST, newPage, openPage } from './support/browser.js';
import { Desktop } from './support/desktop.js';
import { Footprint } from './support/footprint.js';
import { put, putProfile } from './support/looks.js';
import { times } from './support/messages.js';
import { decode, isMagenta } from './support/picture.js';
import { Sandbox } from './support/sandbox.js';
import { until } from './support/until.js';

const AXE = 'dota2:hero:axe';
const RIFLE = 'cs2:weapon:ak47';
const MAGENTA = [255, 0, 255];
const CYAN = [0, 255, 255];
const isCyan = ([r, g, b, a]) => r < 30 && g > 240 && b > 240 && a > 240;

const dota = (color, format) => ({
  'panorama/images/heroes/npc_dota_hero_axe_png.vtex_c': texture([128, 72], () => color, format),
  'resource/localization/abilities_english.txt': '"lang" { "Tokens" { "npc_dota_hero_axe:n" "Mogul" } }',
});
const shape = (inside) => `<svg xmlns="http://www.w3.org/2000/svg" width="96" height="32">${inside}</svg>`;
const box96 = (fill) => `<rect width="96" height="32" fill="${fill}"/>`;
const CS2 = { 'panorama/images/icons/equipment/ak47.vsvg_c': vectorGraphic(shape(box96('#fff'))) };

/** One effect, with that icon. */
const showing = (icon, name = 'As sent') => [
  { type: 'hello', effectUi: [{ tag: 'T', name, icon, kind: 'buff' }] },
  { effects: [{ tags: ['T'] }] },
];
const effectIn = (view) => view.sources[0].actors[0].effects[0];

const addPicture = (box, name, content) => put(box, `data/hudscope/icons/${name}`, content);

/** A picture in one colour, as another program would save it. */
async function saved(box, color, suffix) {
  const made = await box.spawn('ffmpeg', ['-v', 'error', '-f', 'lavfi', '-i', `color=${color}:s=40x30`, '-frames:v', '1', '-y', `made.${suffix}`]).ended();
  assert.equal(made.status, 0, made.stderr);
  return fs.readFileSync(box.path(`made.${suffix}`));
}

async function pictureOf(box, png) {
  const [picture] = await decode(box, ['-i', box.write('got.png', png)], [png.readUInt32BE(16), png.readUInt32BE(20)]);
  return picture;
}

const ask = (link, name, options) => fetch(link.url(`/picture/${name}`, 'http'), options);

async function get(link, name) {
  const reply = await ask(link, name);
  assert.deepEqual([reply.status, reply.headers.get('content-type')], [200, 'image/png'], name);
  return pictureOf(link.box, Buffer.from(await reply.arrayBuffer()));
}

const pageShows = (box, page, what, fits) =>
  until(what, async () => (await pictureOf(box, await page.screenshot({ omitBackground: true }))).count(fits) > 30);

async function rendered(box, ...args) {
  const { status, stderr } = await box.run(['render', 'game.jsonl', '--size', '960x540', '-o', 'out.png', ...args]);
  assert.equal(status, 0, stderr);
  return { stderr, picture: await pictureOf(box, fs.readFileSync(box.path('out.png'))) };
}

test('GET /picture/NAME', async (t) => {
  const box = new Sandbox(t);
  await setUp(box, 'dota2', dota(MAGENTA));
  await setUp(box, 'cs2', CS2);
  const link = await box.serve();

  await t.test('gives a PNG at its own size, from the first moment', async () => {
    const axe = await get(link, AXE);
    assert.deepEqual([axe.width, axe.height, axe.share(isMagenta)], [128, 72, 1]);
    const [own, larger] = [await get(link, encodeURIComponent(RIFLE)), await get(link, `${RIFLE}?size=192`)];
    assert.deepEqual([own.width, own.height, larger.width, larger.height], [96, 32, 192, 64]);
    assert.ok((await get(link, 'flame')).count(([, , , alpha]) => alpha > 0) > 0);
  });

  await t.test('gives 404 for any other name, and for a path', async () => {
    fs.writeFileSync(box.path('data/hudscope/secret.png'), await saved(box, 'cyan', 'png'));
    for (const name of ['', 'dota2:hero:lina', 'dota2:hero:icons%2Faxe', '..%2Fsecret', '..:secret', `${AXE}%00`, box.path('data/hudscope/secret')]) {
      assert.equal((await link.request('GET', `/picture/${name}`)).status, 404, name);
    }
  });

  await t.test('keeps the order of the requests on one connection', async () => {
    const requests = [`HEAD /picture/${AXE}`, 'GET /state', 'HEAD /picture/no:such', `HEAD /picture/${RIFLE}`];
    const socket = net.connect(link.port, '127.0.0.1');
    box.atEnd(() => socket.destroy());
    let reply = '';
    socket.on('data', (chunk) => (reply += chunk)).write(requests.map((it) => `${it} HTTP/1.1\r\n\r\n`).join(''));
    const kinds = () => [...reply.matchAll(/HTTP\/1.1 (\d+).*\r\nContent-Type: \w+\/(\w+)/g)].map(([, status, type]) => `${status} ${type}`);
    await until('four replies', () => kinds().length === 4);
    assert.deepEqual(kinds(), ['200 png', '200 json', '404 json', '200 png']);
  });

  await t.test('takes any of the tokens from a peer that is not local', async () => {
    const statusWith = async (query) => (await ask(link, AXE + query, { method: 'HEAD', headers: { via: 'proxy' } })).status;
    assert.deepEqual([await statusWith(''), await statusWith('?token=wrong')], [403, 403]);
    for (const kind of ['overlay', 'watch', 'push']) assert.equal(await statusWith(`?token=${await box.token(kind)}`), 200, kind);
  });

  await t.test("gives the user's picture before the game's, in any format", async () => {
    for (const suffix of ['jpg', 'webp', 'png']) {
      addPicture(box, `mine/${suffix}.${suffix}`, await saved(box, 'cyan', suffix));
      assert.equal((await get(link, `mine:${suffix}`)).share(isCyan), 1, suffix);
    }
    addPicture(box, 'dota2/hero/axe.svg', shape(`${box96('#0ff')}<text y="20">There are no fonts</text>`));
    await until("the user's picture", async () => (await get(link, AXE)).share(isCyan) === 1);
  });
  assert.equal(link.child.stderr, '');
});

test("a game's pictures and names reach the view once it is set up", async (t) => {
  const box = new Sandbox(t);
  const link = await box.serve();
  await link.push(showing(AXE));
  const shown = async () => {
    const { name, icon } = effectIn(await link.state());
    return `${name} ${icon}`;
  };
  assert.equal(await shown(), 'As sent null');
  await setUp(box, 'dota2', dota(MAGENTA));
  await until('the picture and its name', async () => (await shown()) === `Mogul ${AXE}`);
  await box.output(['setup', 'dota2', '--remove']);
  await until('neither', async () => (await shown()) === 'As sent null');
});

test('the pages fetch pictures with their own token, and follow an update of the game', async (t) => {
  const box = new Sandbox(t);
  await setUp(box, 'dota2', dota(MAGENTA));
  const link = await box.serve();
  await link.push(showing(AXE));
  const address = async (page, kind) => `http://${LAN_HOST}:${link.port}/${page}?token=${await box.token(kind)}`;
  const pages = [await openPage(t, await address('overlay', 'overlay')), await openPage(t, await address('monitor', 'watch')), await newPage(t)];
  await box.output(['page', '--port', `${link.port}`, '-o', 'page.html']);
  await pages[2].goto(`file://${box.path('page.html')}`);
  for (const page of pages) await pageShows(box, page, 'the picture', isMagenta);
  install(box, 'dota2', dota(CYAN));
  for (const page of pages) await pageShows(box, page, 'the new picture', isCyan);
  assert.equal(link.child.stderr, '');
});

test('a page tints a silhouette with the paint of its place', async (t) => {
  const box = new Sandbox(t);
  await setUp(box, 'cs2', CS2);
  putProfile(box, { colors: { positive: '#ff00ff', text: '#ff00ff' } });
  const link = await box.serve();
  await link.push(showing(RIFLE));
  const page = await openPage(t, link.url('/overlay', 'http'));
  const icon = page.locator(`[data-icon="${RIFLE}"]`);
  await until('a wide magenta bar', async () => {
    const picture = await pictureOf(box, await icon.screenshot());
    const [x, y] = [picture.width >> 1, picture.height >> 1];
    return isMagenta(picture.at(1, y)) && isMagenta(picture.at(x, y)) && !isMagenta(picture.at(x, 2));
  });
});

test('the windows draw a picture, and follow an update of the game', async (t) => {
  const box = new Sandbox(t);
  await setUp(box, 'dota2', dota(MAGENTA));
  const desktop = await Desktop.start(box);
  const link = await desktop.openHudscope('--overlay', 'capture', '--no-animations');
  await link.push(showing(AXE));
  const windows = [await desktop.window('Hudscope'), await desktop.window('Hudscope Overlay')];
  const show = async (what, fits) => {
    for (const { id } of windows) await desktop.picture(id, what, (it) => it.count(([r, g, b]) => fits([r, g, b, 255])) > 30);
  };
  await show('the picture', isMagenta);
  install(box, 'dota2', dota(CYAN));
  await show('the new picture', isCyan);
  assert.equal(link.child.stderr, '');
});

test('a picture that cannot be decoded gives way, and says why once', async (t) => {
  const box = new Sandbox(t);
  await setUp(box, 'dota2', dota(MAGENTA, 20));
  const link = await box.serve();
  await link.push(showing(AXE));
  for (let i = 0; i < 3; i++) assert.equal((await link.request('GET', `/picture/${AXE}`)).status, 404);
  await until('the name alone', async () => {
    const { name, icon } = effectIn(await link.state());
    return name === 'Mogul' && icon === null;
  });
  await link.child.stop();
  assert.match(link.child.stderr, /^[^\n]*dota2:hero:axe cannot be drawn: \S+pak01_dir.vpk: its pixel format 20 is unknown\n$/);
});

test('commands that draw or dump once wait for the pictures', async (t) => {
  const box = new Sandbox(t);
  box.write('game.jsonl', showing(AXE));
  assert.doesNotMatch(await box.output(['check', 'game.jsonl']), /unknown-name/);
  const folder = await setUp(box, 'dota2', dota(MAGENTA), 100_000);
  const { name, icon } = effectIn(await box.dump('game.jsonl'));
  assert.deepEqual([name, icon], ['Mogul', AXE]);

  box.write('game.jsonl', showing(AXE, 'Mogul'));
  for (const view of ['monitor', 'overlay']) {
    install(box, 'dota2', dota(MAGENTA), 100_000);
    const whole = await rendered(box, '--view', view);
    assert.equal(whole.stderr, '');
    assert.ok(whole.picture.count(isMagenta) > 10, view);

    // Damaged, it looks as if the game had none.
    const part = path.join(folder, 'pak01_000.vpk');
    fs.writeFileSync(part, fs.readFileSync(part).fill(0, 100, 200));
    const damaged = await rendered(box, '--view', view);
    assert.match(damaged.stderr, /^[^\n]*its checksum is wrong\n$/);
    install(box, 'dota2', {});
    assert.ok(damaged.picture.bytes.equals((await rendered(box, '--view', view)).picture.bytes), view);
  }
});

test('an archive of 400,000 files, with as many pictures and names as a game has, takes under 20 MB', async (t) => {
  const box = new Sandbox(t);
  const link = await box.serve();
  await link.push(showing('dota2:ability:number_2499'));
  const files = Object.fromEntries(times(2500, (i) => [`panorama/images/spellicons/number_${i}_png.vtex_c`, texture([1, 1], () => CYAN)]));
  const tokens = times(2500, (i) => ['', '_Description', ...times(12, (j) => `_note${j}`)].map((end) => `"DOTA_Tooltip_ability_number_${i}${end}" "${end ? 'word '.repeat(22) : `Number ${i}`}"\n`));
  files['resource/localization/abilities_english.txt'] = files['resource/localization/dota_english.txt'] = tokens.flat().join('');
  const footprint = new Footprint(link);
  await setUp(box, 'dota2', files, 400_000);
  await until('the last name', async () => effectIn(await link.state()).name === 'Number 2499');
  assert.equal((await get(link, 'dota2:ability:number_2499')).share(isCyan), 1);
  t.diagnostic(`peak growth: ${(footprint.mebibytes('VmHWM') - footprint.memoryAtFirst).toFixed(1)} MiB`);
  footprint.assertPeakWithin(20e6 / 2 ** 20);
});
