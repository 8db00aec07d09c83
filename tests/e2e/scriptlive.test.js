import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { fileURLToPath } from 'node:url';
import { times } from './support/messages.js';
import { Sandbox } from './support/sandbox.js';
import { until } from './support/until.js';
import { assertHas } from './support/view.js';
import { openWindow } from './support/window.js';

const example = (name) =>
  fileURLToPath(new URL(`../../resources/scripts/${name}.lua`, import.meta.url));
const meter = (value) => ({ meters: [{ res: 'hp', value }] });
const fill = (view) => view.sources[0].actors[0].meters[0].value;
const deriving = (name) =>
  `hud.event():on("SessionAdded", function(s) hud.derive(s, "${name}", 1) end)`;

function hasAttributes(link, names) {
  const probe = async () => Object.keys((await link.attributes()) ?? {}).join() === names;
  return until(`the attributes "${names}"`, probe);
}

test('serve shows a script every change, runs its timers and prints its log', async (t) => {
  const box = new Sandbox(t);
  const script = `local n = 0
    hud.timer():after(0.05, function() print("timer") end)
    hud.event():on("MeterChanged", function(meter) n = n + 1; assert(meter:widget() == nil) end)
    hud.event():on("Marked", print)
    hud.event():on("Disable", function() print("changes", n) end)`;
  const link = await box.serve('--script', box.write('s.lua', script));
  await link.child.printed(/^timer$/m);
  await link.push(times(2001, (n) => meter(n % 2)));
  await link.push({ type: 'mark', text: 'sent' });
  await link.child.printed(/^sent$/m);
  const { status, stdout, stderr } = await link.child.stop();
  assert.match(stdout, /^listening on .*\ntimer\nsent\nchanges 2000\n$/);
  assert.deepEqual({ status, stderr }, { status: 0, stderr: '' });
});

test('what scripts do is recorded, plays without them, and is not relayed', async (t) => {
  const box = new Sandbox(t);
  const rule = `hud.event():on("MeterChanged", function() hud.mark("hit"); hud.expect(false, "hurt") end)`;
  const scripts = [example('damage-per-second'), example('low-health'), box.write('rule.lua', rule)];
  const link = await box.serve('--record', 'r.hud.jsonl', ...scripts.flatMap((s) => ['--script', s]));
  await link.push([100, 20].map((Health) => ({ attributes: { Health, MaxHealth: 100 } })));
  await until('the derived attributes', async () => (await link.attributes()).TimeToDeath);
  const relay = await link.connect('/relay');
  assert.doesNotMatch(JSON.stringify(await relay.takeThrough((it) => it.type === 'snapshot')), /DamagePerSecond/);
  assert.match((await link.child.stop()).stderr, /^rule.lua:1: hurt\n$/);

  const lines = box.readLines('r.hud.jsonl');
  const lineOf = (action) => lines.find((line) => line.action === action);
  assertHas(lineOf('alert'), { script: 'low-health.lua', text: 'player is at 20% health' });
  const { at } = lines.find((line) => line.attribute === 'TimeToDeath');
  assertHas((await box.dump('r.hud.jsonl', '--at', `${at}`)).sources[0].actors[0], {
    attributes: { DamagePerSecond: 16, TimeToDeath: 1.25 },
    bars: [{ name: 'Damage taken /s', value: 16 }],
  });
  const csv = await box.output(['export', 'r.hud.jsonl', '-o', '-']);
  assert.match(csv, /attribute,DamagePerSecond,,16\r/);
  assert.match(csv, /mark,,,hit\r/);

  await box.output(['export', 'r.hud.jsonl', '--anonymize', '--keep-text', '-o', 'anonymous.hud.jsonl']);
  for (const args of [['r.hud.jsonl'], ['r.hud.jsonl', '--script', 'rule.lua'], ['anonymous.hud.jsonl']]) {
    const { stdout } = await box.run(['check', ...args, '--format', 'json']);
    assertHas(JSON.parse(stdout).findings, [{ message: 'rule.lua:1: hurt' }]);
  }
});

test('a frozen meter stands still on the HUD, and the recording keeps its true values', async (t) => {
  const box = new Sandbox(t);
  const script = `hafen.event():message():on("set", function(ev)
    if ev:widget():type() == "IMeter" then ev:preventDefault() end end)`;
  const link = await box.serve('--record', 'r.hud.jsonl', '--script', box.write('s.lua', script));
  await link.push([meter(0.9), meter(0.5)]);
  await until('the meter to freeze', async () => fill(await link.state()) === 0.9);
  await link.push(meter(0.25));
  assert.equal(fill(await link.state()), 0.9);
  box.write('s.lua', '-- nothing');
  await until('the meter to thaw', async () => fill(await link.state()) === 0.25);
  await link.child.stop();
  const sent = box.readLines('r.hud.jsonl').filter((line) => !line.type);
  assert.deepEqual(sent.map((line) => line.meters[0].value), [0.9, 0.5, 0.25]);
});

test("a profile's scripts come from the user's folder, and reload on save", async (t) => {
  const box = new Sandbox(t);
  const folder = 'config/hudscope';
  for (const name of ['scripts', 'profiles']) {
    fs.mkdirSync(box.path(`${folder}/${name}`), { recursive: true });
  }
  const name = (...scripts) =>
    box.write(`${folder}/profiles/Default.json`, JSON.stringify({ type: 'profile', format: 1, scripts }));
  box.write(`${folder}/scripts/mine.lua`, deriving('First'));
  box.write(`${folder}/scripts/idle.lua`, deriving('Unnamed'));
  box.write(`${folder}/outside.lua`, deriving('Outside'));
  name('mine.lua', '../outside.lua');
  const link = await box.serve();
  await link.push(meter(1));
  await hasAttributes(link, 'First');
  await until('the refusal', () => /outside.lua.* script folder/.test(link.child.stderr));

  // As editors save: beside it, then over it.
  for (const [text, attributes] of [['if', ''], [deriving('Second'), 'Second']]) {
    fs.renameSync(box.path(box.write('new.lua', text)), box.path(`${folder}/scripts/mine.lua`));
    await hasAttributes(link, attributes);
  }
  assert.match(link.child.stderr, /mine.lua:1: unexpected symbol/);
  name();
  await hasAttributes(link, '');
});

test('an alert reaches the overlay only where the script says so', async (t) => {
  const box = new Sandbox(t);
  const script = `hud.event():on("MeterChanged", function()
    hud.alert("for me")
    hud.timer():after(0, function() hud.alert("for all", { onAir = true }) end) end)`;
  const link = await box.serve('--script', box.write('s.lua', script));
  await link.push(meter(1));
  const overlay = await link.connect('/watch?page=overlay');
  overlay.ws.on('message', () => overlay.ws.send('next'));
  await overlay.takeThrough(() => true);
  await link.push(meter(0.9));
  const frames = await overlay.takeThrough((frame) => JSON.stringify(frame).includes('for all'));
  assert.doesNotMatch(JSON.stringify(frames), /for me/);
});

test('a script stuck in a pattern holds up neither the HUD nor its exit', async (t) => {
  const box = new Sandbox(t);
  const stuck = 'print("in")\n;("a"):rep(99):find(("a-"):rep(40) .. "b")';
  const link = await box.serve('--script', box.write('stuck.lua', stuck));
  await link.child.printed(/^in$/m);
  await link.push(meter(0.5));
  assert.equal(fill(await link.state()), 0.5);
  await until('the report', () => /^stuck.lua:2: stopped/.test(link.child.stderr));
  assert.equal((await link.child.stop()).status, 0);
});

test('the dashboard runs a script over the file that it opens, with widgets', async (t) => {
  const box = new Sandbox(t);
  const script = `hud.event():on("MeterChanged", function(meter, session)
    hud.derive(session, meter:widget():type(), hud.now()) end)
    hud.expect(false, "loaded")`;
  const file = box.write('a.jsonl', [{ at: 0, ...meter(1) }, { at: 0.25, ...meter(0.5) }]);
  const link = await openWindow(box, file, '--script', box.write('s.lua', script));
  await hasAttributes(link, 'IMeter');
  assert.deepEqual(await link.attributes(), { IMeter: 0.25 });
  const { status, stderr } = await link.child.stop();
  assert.deepEqual([status, stderr.match(/loaded/g)], [0, ['loaded']]);
});
