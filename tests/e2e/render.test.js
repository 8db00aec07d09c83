import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { Sandbox } from './support/sandbox.js';

const sizeOf = (png) => `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;

async function render(box, ...args) {
  const file = box.write('game.jsonl', [
    { at: 0, meters: [{ res: 'hp', value: 0.9 }] },
    { at: 2, meters: [{ res: 'hp', value: 0.1 }] },
  ]);
  await box.output(['render', file, '-o', 'out.png', ...args]);
  const png = fs.readFileSync(box.path('out.png'));
  assert.equal(png.toString('latin1', 1, 4), 'PNG');
  return png;
}

test('render draws either view, 1280x720 by default, at the moment asked for', async (t) => {
  const box = new Sandbox(t);
  const pictures = new Set();
  for (const view of ['monitor', 'inspector']) {
    for (const at of ['1', '2']) {
      const png = await render(box, '--view', view, '--at', at);
      assert.equal(sizeOf(png), '1280x720');
      pictures.add(png.toString('base64'));
    }
  }
  assert.equal(pictures.size, 4);
});

test('--size is in pixels, whatever the scaling of the desktop', async (t) => {
  const box = new Sandbox(t);
  assert.equal(
    sizeOf(await render(box, '--size', '1080x1920', '--view', 'inspector')),
    '1080x1920',
  );
  box.env.QT_SCALE_FACTOR = '2';
  assert.equal(sizeOf(await render(box, '--size', '480x320')), '480x320');
});
