import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import test from 'node:test';
import { fileURLToPath } from 'node:url';
import { times } from './support/messages.js';
import { Sandbox } from './support/sandbox.js';
import { assertHas } from './support/view.js';

const example = (name) =>
  fileURLToPath(new URL(`../../resources/scripts/${name}.lua`, import.meta.url));
const health = (at, Health, more) => ({ at, attributes: { Health, MaxHealth: 100 }, ...more });

/** Checks the lines with each script, given as its text or as the path of an example. */
function check(t, lines, scripts, ...args) {
  const box = new Sandbox(t);
  const paths = [scripts]
    .flat()
    .map((script, n) => (script.endsWith('.lua') ? script : box.write(`s${n + 1}.lua`, script)));
  const options = paths.flatMap((path) => ['--script', path]);
  return box.run(['check', box.write('a.jsonl', lines), ...options, ...args]);
}

test('a script loads before the first message, sees every change and logs', async (t) => {
  const script = `print(hud.session():count())
    hafen.event():on("MeterChanged", function(m) hafen.log():write(m:info().value) end)
    hud.event():on("Disable", function() print("end\\27", hud.now()) end)`;
  const lines = times(1001, (n) => ({ at: 7, meters: [{ res: 'hp', value: n % 2 }] }));
  const { status, stdout } = await check(t, lines, script);
  assert.equal(stdout, `0\n${'1\n0\n'.repeat(500)}end\\u001b 7\n0 errors, 0 warnings\n`);
  assert.equal(status, 0);
});

test("numbers and letters do not follow the user's locale", async (t) => {
  const box = new Sandbox(t);
  execFileSync('localedef', ['-i', 'de_DE', '-f', 'ISO-8859-1', box.path('de_DE')]);
  Object.assign(box.env, { LOCPATH: box.folder, LC_ALL: 'de_DE' });
  assert.equal(`${execFileSync('locale', ['decimal_point'], { env: box.env })}`, ',\n');
  const script = `local function show()
      print(tostring(1.5), 2.0 .. "", ("%.2f"):format(0.25), tonumber("0.5"), tonumber("0,5"),
        "B" < "a", ("ä"):lower() == "ä")
    end
    show()
    hud.timer():after(1, show)`;
  const file = box.write('a.jsonl', [health(0, 1), health(2, 1)]);
  const { stdout } = await box.run(['check', file, '--script', box.write('s.lua', script)]);
  assert.equal(stdout, `${'1.5 2.0 0.25 0.5 nil true true\n'.repeat(2)}0 errors, 0 warnings\n`);
});

test('the logs of several scripts come in the order of the recording', async (t) => {
  const ticker = (name, seconds) => `hud.timer():every(${seconds}, function() print("${name}") end)`;
  const { stdout } = await check(t, [{ at: 0, name: 'A' }, { at: 6 }], [ticker('a', 2), ticker('b', 2.5)]);
  assert.equal(stdout, 'a\nb\na\nb\na\n0 errors, 0 warnings\n');
});

test('a failed expectation has its time and line, and the log stays inside reports', async (t) => {
  const script = `print("<hello>")\nhud.timer():after(1.5, function()\n hud.expect(false, "no") end)`;
  const lines = [health(0, 9), health(1, 8), health(2, 7)];
  const { status, stdout } = await check(t, lines, script, '--format', 'json');
  assertHas(JSON.parse(stdout), {
    log: ['<hello>'],
    findings: [
      { id: 'expectation-failed', severity: 'error', at: 1.5, line: 2, message: 's1.lua:3: no' },
    ],
  });
  assert.equal(status, 1);
  const junit = await check(t, lines, script, '--format', 'junit');
  assert.match(junit.stdout, /^<\?xml[^]*s1.lua:3: no[^]*<system-out>&lt;hello&gt;\n/);
  assert.equal((await check(t, lines, script, '--disable', 'expectation-failed')).status, 0);
});

for (const [name, code, reason] of [
  ['does not compile', 'if', /s1.lua:2: unexpected symbol/],
  ['opens a file', 'io.open("x", "w")', /s1.lua:2: .*global 'io'/],
  ['loops', 'while true do pcall(function() while true do end end) end', /s1.lua:2: stopped/],
  ['is stuck in a pattern', '("a"):rep(99):find(("a-"):rep(40) .. "b")', /s1.lua:2: stopped/],
]) {
  test(`a script that ${name} fails the check, and the others still run`, async (t) => {
    const other = 'hud.event():on("Disable", function() print("other") end)';
    const { status, stdout } = await check(t, [health(0, 1)], [`\n${code}`, other]);
    assert.match(stdout, reason);
    assert.match(stdout, /^other\n.*\[script-error\].*\n1 error, 0 warnings\n$/);
    assert.equal(status, 1);
  });
}

test('a script that cannot be read is a wrong call', async (t) => {
  const box = new Sandbox(t);
  for (const command of [['check', '--demo'], ['serve', '--port', '0']]) {
    const { status, stderr } = await box.run([...command, '--script', 'missing.lua']);
    assert.match(stderr, /cannot read the script missing.lua/);
    assert.equal(status, 2);
  }
});

test('the low-health example warns once for each dip', async (t) => {
  const dips = [100, 29, 20, 35, 25, 45, 10, 0].map((value, at) => health(at, value));
  const others = [health(9, 5, { actor: 'off-screen' })];
  const { stdout } = await check(t, [...dips, ...others], example('low-health'));
  assert.equal(stdout, 'player is at 29% health\nplayer is at 10% health\n0 errors, 0 warnings\n');
});

test('the assertion example fails on a planted bug, and passes without it', async (t) => {
  const hello = { type: 'hello', effectUi: [{ tag: 'Haste', kind: 'buff' }] };
  const run = (...bugs) => {
    const life = [hello, health(0, 50), health(1, 0, { dead: true })];
    const revival = health(9, 100, { dead: false, effects: [{ tags: ['Haste'] }] });
    return check(t, [...life, ...bugs, revival], example('dead-stay-dead'));
  };
  assertHas(await run(), { status: 0, stdout: '0 errors, 0 warnings\n' });
  const { status, stdout } = await run(health(2, 5), { at: 3, effects: [{ tags: ['Haste'] }] });
  assert.match(stdout, /^a.jsonl:4: error: game\/player: dead-stay-dead.lua:\d+: healed from 0 to 5/);
  assert.match(stdout, /gained Haste while dead \[expectation-failed\] at 00:03.000\n2 errors/);
  assert.equal(status, 1);
});

test('the damage example follows its window on the replayed clock', async (t) => {
  // The example's own text, with a probe after it.
  const script = `${fs.readFileSync(example('damage-per-second'))}
    for _, at in ipairs({ 2.2, 6.2, 7.7 }) do
      hud.timer():after(at, function()
        local derived = hud.session():current():attribute()
        local time = derived:get("TimeToDeath")
        print(derived:get("DamagePerSecond"):value(), time and time:value())
      end)
    end`;
  const lines = [health(0, 100), health(1, 90), health(1.5, 95), health(2, 80), { at: 9 }];
  const { stdout } = await check(t, lines, script);
  assert.match(stdout, /^5 16\n3 26.6+7\n0 nil\n0 errors/);
});
