import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import Ajv from 'ajv/dist/2020.js';
import { HELLO, PAUSED_GAME, UPDATE, parseLines, times } from './support/messages.js';
import { mutationsOf, nested } from './support/mutations.js';
import { Sandbox, serve } from './support/sandbox.js';

const schema = JSON.parse(
  fs.readFileSync(new URL('../../resources/schema/message.schema.json', import.meta.url)),
);
const isValid = new Ajv({ strictTypes: false }).compile(schema);

const COMMON = { source: 'game', t: 1.5, rate: 1, seq: 3 };
const BAR = HELLO.bars[0];
const GREETING = {
  protocol: 1,
  name: 'My Game',
  heartbeat: 2,
  effectUi: [{ ...HELLO.effectUi[0], showElapsed: false }],
  bars: [BAR],
};
const EFFECT = { ...UPDATE.effects[0], inhibited: false, remaining: 3, fraction: 0.5 };
const PET = {
  ...UPDATE.pet,
  ...{ id: 'p', bonusPercent: 0.5, maxBonus: 20, status: 2, pulse: 1, overtime: true },
  ...{ symbol: 'feet_horseshoe', symbol2: 5, skin: -1 },
};
const ACTOR = {
  ...UPDATE,
  player: 'Sam',
  dead: false,
  meters: [{ ...UPDATE.meters[0], value: 0.5, color: '#102030' }],
  effects: [EFFECT],
  bars: [{ ...BAR, max: 80, color: { r: 1, g: 2, b: 3, a: 4 } }],
  pet: PET,
};

/** Every field of every type. */
const FULL = {
  update: { type: 'update', ...COMMON, ...ACTOR },
  hello: { type: 'hello', ...COMMON, ...GREETING, warnings: false },
  roster: { type: 'roster', ...COMMON, actors: ['aria', 'bram'], focus: 'aria' },
  mark: { type: 'mark', ...COMMON, text: 'boss phase 2' },
  ping: { type: 'ping', ...COMMON },
  reset: { type: 'reset', ...COMMON },
  unknown: { type: 'weather', ...COMMON, meters: 'anything' },
  snapshot: {
    type: 'snapshot',
    ...COMMON,
    continues: false,
    extends: false,
    state: {
      ...GREETING,
      ...{ focus: 'aria', silentFor: 1, disconnectedFor: 1, leftAt: 4, refusedFor: 2, behind: true },
      clock: { time: 5, age: 1, rate: 1, setByGame: true },
      actors: [
        {
          ...ACTOR,
          effects: [{ ...EFFECT, inferred: { firstListed: 1, end: 4, length: 3, ceiling: 2 } }],
          pet: { ...PET, pulseCount: 3, lastPulse: 2 },
          leftOver: true,
        },
      ],
    },
  },
};

/** Whether Hudscope accepts each message, each on a source that it has just forgotten. */
async function verdicts(link, messages) {
  const all = [];
  for (let from = 0; from < messages.length; from += 200) {
    const batch = messages.slice(from, from + 200);
    const { json } = await link.post(
      batch.flatMap((it) => [{ type: 'reset', source: 'game' }, it]),
    );
    assert.equal(json.accepted + json.errors.length, 2 * batch.length);
    const refused = new Set(json.errors.map((error) => error.index));
    all.push(...batch.map((_, index) => !refused.has(2 * index + 1)));
  }
  return all;
}

async function assertVerdict(link, message, expected) {
  const [decoder] = await verdicts(link, [message]);
  const label = JSON.stringify(message).slice(0, 120);
  assert.deepEqual({ label, schema: isValid(message), decoder }, { label, ...expected });
}

const ACCEPTED = { schema: true, decoder: true };
const REFUSED = { schema: false, decoder: false };

for (const [type, full] of Object.entries(FULL)) {
  test(`schema and decoder agree on every mutation of ${type}`, async (t) => {
    const link = await serve(t, '--history-minutes', '0');
    await assertVerdict(link, full, ACCEPTED);
    const cases = [...mutationsOf(full)];
    const accepted = await verdicts(
      link,
      cases.map((it) => it.message),
    );
    const disputes = cases.flatMap(({ label, message }, index) =>
      isValid(message) === accepted[index] ? [] : `${label}: decoder says ${accepted[index]}`,
    );
    assert.deepEqual(disputes, []);
    assert.ok(accepted.includes(true) && accepted.includes(false));
  });
}

test('the mutated examples hold every field that the schema names', () => {
  const examples = JSON.stringify(FULL);
  const fields = new Set();
  JSON.stringify(schema, (key, value) => {
    if (key === 'properties') Object.keys(value).forEach((field) => fields.add(field));
    return value;
  });
  assert.ok(fields.has('hideWithoutAttribute'));
  assert.deepEqual(
    [...fields].filter((field) => !examples.includes(`"${field}":`)),
    [],
  );
});

test("both accept the contract's conventions", async (t) => {
  const link = await serve(t);
  for (const message of [
    ...PAUSED_GAME,
    {},
    { meters: [{ res: 'hp', value: 0.8 }] },
    { meters: [{}, { value: 1.2, segments: [null, false, {}, []] }] },
    { meters: {}, effects: {}, bars: {}, attributes: [], pet: [] },
    { meters: false, effects: false, bars: false, attributes: false, pet: false, name: false },
    { type: null, source: null, actor: null, meters: null, pet: null, t: null },
    { actor: 7, source: 9, effects: [{ id: 3, tags: ['A'], duration: -1 }] },
    { attributes: { Mana: false, Health: null } },
    { type: 'hello', effectUi: [{ tag: 'A', kind: 'odd', icon: 'odd' }] },
    { type: 'hello', bars: [{ attribute: 'A', color: 'odd' }] },
    { pet: { conditions: ['odd'] } },
    { type: 'roster', focus: 'nobody' },
  ]) {
    await assertVerdict(link, message, ACCEPTED);
  }
});

test('both refuse what is not a message or lacks a required field', async (t) => {
  const link = await serve(t);
  for (const message of [
    ...[null, 3, 'text', true],
    { effects: [{ id: 'a' }] },
    { bars: [{ id: 'a' }] },
    { type: 'hello', effectUi: [{ name: 'a' }] },
    { type: 'hello', protocol: 2 },
    { type: 'roster', actors: ['a', 'a'] },
    { type: 'snapshot' },
  ]) {
    await assertVerdict(link, message, REFUSED);
  }
});

test('both draw the limit of each list in the same place', async (t) => {
  const link = await serve(t);
  const bars = (n) => times(n, (i) => ({ attribute: `a${i}` }));
  for (const [limit, make] of [
    [256, (n) => ({ meters: times(n, () => ({})) })],
    [64, (n) => ({ meters: [{ segments: times(n, () => ({})) }] })],
    [1024, (n) => ({ effects: times(n, () => ({ tags: ['A'] })) })],
    [256, (n) => ({ bars: bars(n) })],
    [256, (n) => ({ type: 'hello', bars: bars(n) })],
    [20000, (n) => ({ type: 'hello', effectUi: times(n, (i) => ({ tag: `t${i}` })) })],
    [2048, (n) => ({ type: 'roster', actors: times(n, String) })],
    [2048, (n) => ({ type: 'snapshot', state: { actors: times(n, (actor) => ({ actor })) } })],
  ]) {
    await assertVerdict(link, make(limit), ACCEPTED);
    await assertVerdict(link, make(limit + 1), REFUSED);
  }
});

test('the decoder alone refuses what the schema says it does not express', async (t) => {
  const link = await serve(t);
  const attributes = (n) => ({ attributes: Object.fromEntries(times(n, (i) => [`a${i}`, i])) });
  await assertVerdict(link, { deep: nested(32) }, ACCEPTED);
  await assertVerdict(link, attributes(4096), ACCEPTED);
  for (const message of [
    { deep: nested(33) },
    attributes(4097),
    { meters: [{ id: 7 }, { id: '7' }] },
    { effects: times(2, () => ({ id: 'e', tags: ['A'] })) },
    { bars: [{ attribute: 'Mana' }, { id: 'MANA', attribute: 'Other' }] },
    { type: 'roster', actors: [7, '7'] },
  ]) {
    await assertVerdict(link, message, { schema: true, decoder: false });
  }
});

test('what Hudscope writes itself fits the schema', async (t) => {
  const cut = ['export', '--demo', '--from', '20', '--format', 'recording', '-o', '-'];
  const lines = parseLines(await new Sandbox(t).output(cut));
  assert.ok(lines.some((line) => line.type === 'snapshot') && lines.some((line) => line.meters));
  assert.deepEqual(
    lines.filter((line) => !isValid(line)),
    [],
  );
});
