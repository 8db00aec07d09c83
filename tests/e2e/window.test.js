import assert from 'node:assert/strict';
import test from 'node:test';
import {
  DOTA_CAPTURES,
  heroesInPost,
  heroesInView,
  needsCaptures,
  unpack,
} from './support/captures.js';
import { Sandbox } from './support/sandbox.js';
import { until } from './support/until.js';
import { openWindow, widestRow } from './support/window.js';

const magentaBar = (value) => ({ meters: [{ res: 'hp', value, color: '#ff00ff' }] });
// A fill may be shaded, and nothing else in the window comes near this hue.
const isMagenta = (r, g, b) => r > 170 && b > 170 && g < 70;

const CLIENTS = {
  async ws(link) {
    const socket = await link.connect();
    return async (message) => assert.deepEqual(await socket.exchange(message), []);
  },
  curl(link) {
    return async (message) => {
      const args = [
        '-sS',
        '--noproxy',
        '*',
        '-d',
        JSON.stringify(message),
        link.url('/push', 'http'),
      ];
      const { stdout } = await link.box.spawn('curl', args).ended();
      assert.deepEqual(JSON.parse(stdout), { accepted: 1, errors: [], warnings: [] });
    };
  },
};

for (const [name, client] of Object.entries(CLIENTS)) {
  test(`pushes from ${name} draw a bar in the real window, shrink it and remove it`, async (t) => {
    const box = new Sandbox(t);
    const link = await openWindow(box, '--no-animations');
    const push = await client(link);
    const width = () => widestRow(box, isMagenta);
    assert.equal(width(), 0);

    await push(magentaBar(0.8));
    await until('a bar', () => width() > 200);
    const full = width();
    await push(magentaBar(0.2));
    await until('a quarter of the bar', () => Math.abs(width() / full - 0.25) < 0.05);
    await push({ meters: false });
    await until('no bar', () => width() === 0);

    const { status, stderr } = await link.child.stop();
    assert.deepEqual({ status, stderr }, { status: 0, stderr: '' });
  });
}

for (const name of DOTA_CAPTURES) {
  test(`${name} gives every hero's health and mana in the window`, needsCaptures, async (t) => {
    const box = new Sandbox(t);
    const posts = box.readLines(unpack(box, name));
    const link = await openWindow(box);
    let heroes = 0;
    for (const [index, { body }] of posts.entries()) {
      await link.push(body, '/gsi');
      const expected = heroesInPost(body);
      assert.deepEqual({ index, ...heroesInView(await link.state()) }, { index, ...expected });
      heroes += Object.keys(expected).length;
    }
    assert.ok(heroes > 500, `only ${heroes} heroes were compared`);
    const { status, stderr } = await link.child.stop();
    assert.deepEqual({ status, stderr }, { status: 0, stderr: '' });
  });
}
