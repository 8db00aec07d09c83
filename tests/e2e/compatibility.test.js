import assert from 'node:assert/strict';
import test from 'node:test';
import { fileURLToPath } from 'node:url';
import { Sandbox } from './support/sandbox.js';
import { assertHas } from './support/view.js';

// Written by version 0.1.0, with every line type of its format. Never regenerate it.
const FORMAT_1 = fileURLToPath(new URL('fixtures/format-1.hud.jsonl', import.meta.url));

test('a recording in format 1 opens whole', async (t) => {
  const box = new Sandbox(t);
  const { status, stdout, stderr } = await box.run(['dump', FORMAT_1]);
  assert.equal(status, 0);
  assert.equal(stderr, `${FORMAT_1}:5: meters: expected a list, got "full"\n`);

  const aria = {
    id: 'aria',
    name: 'Aria',
    player: 'One',
    group: 'Party',
    meters: [{ res: 'hp', segments: [{ value: 0.9, color: '#7a1f1fff' }, { value: 0.6 }] }],
    bars: [
      { id: 'Mana', value: 20, max: 80, color: 'mana' },
      { id: 'MaxMana', value: 80, max: null },
    ],
    effects: [
      { name: 'Poisoned', stacks: 3, remaining: 25 },
      { name: 'Burning', kind: 'debuff', stacks: 2, remaining: 34.5, remainingFraction: 0.8625 },
    ],
    pet: { name: 'Moss', health: 170, status: 2, pulseCount: 1, lastPulse: 2, symbol: 0x7bb765f7 },
  };
  assertHas(JSON.parse(stdout), {
    at: 4,
    sources: [{ name: 'Old Game', time: 105.5, stale: true, actors: [aria] }],
  });

  const csv = await box.run(['export', FORMAT_1, '-o', '-']);
  assert.match(csv.stdout, /^1\.5,,,,mark,,,Marked\r$/m);
});
