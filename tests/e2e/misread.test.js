// Ordinary input that was once misread, whatever the game.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { fault, faultPath } from './support/fixtures.js';
import { profileFile, put } from './support/looks.js';
import { jsonLines, parseLines } from './support/messages.js';
import { Sandbox, serve } from './support/sandbox.js';
import { assertHas } from './support/view.js';
import { Viewer, focusOf } from './support/viewer.js';

async function actorsAfter(t, messages, ...args) {
  const box = new Sandbox(t);
  const file = typeof messages === 'string' ? faultPath(messages) : box.write('a.jsonl', messages);
  return (await box.dump(file, ...args)).sources[0].actors;
}

test('a colour may count from 0 to 1', async (t) => {
  const segments = [{ color: '#ff3333ff' }];
  assertHas(await actorsAfter(t, 'float-colour.jsonl'), [{ meters: [{ segments }] }]);
  const colors = [
    [{ r: 1, g: 0, b: 0 }, '#ff0000ff'],
    [{ r: 0, g: 0, b: 0, a: 0.5 }, '#00000080'],
    [{ r: 255, g: 51, b: 51, a: 1 }, '#ff3333ff'],
    [{ r: 1, g: 0.2, b: 0.2, a: 255 }, '#ff3333ff'],
    [{ r: 1, g: 1, b: 1, a: 255 }, '#010101ff'],
    [{ r: 2, g: 0, b: 0, a: 2 }, '#02000002'],
  ];
  const [actor] = await actorsAfter(t, [{ meters: colors.map(([color]) => ({ color })) }]);
  assert.deepEqual(
    actor.meters.map((meter) => meter.segments[0].color),
    colors.map(([, text]) => text),
  );
});

test('segments that hold nothing leave the value', async (t) => {
  assertHas(await actorsAfter(t, 'empty-segments.jsonl'), [{ meters: [{ value: 0.8 }] }]);
  const meters = [{}, false, [null]].map((segments) => ({ value: 0.8, segments }));
  assertHas(await actorsAfter(t, [{ meters }]), [{ meters: meters.map(() => ({ value: 0.8 })) }]);
});

test('a number sent as text is that number', async (t) => {
  const [actor] = await actorsAfter(t, [
    { type: 'hello', protocol: '1', effectUi: [{ tag: 'A' }], bars: [{ attribute: 'S', max: '60' }] },
    { t: '5', seq: '1', attributes: { S: '30.5' }, meters: [{ value: '2.5e-1' }] },
    { effects: [{ tags: ['A'], stacks: '3', remaining: '8' }] },
  ]);
  assertHas(actor, {
    attributes: { S: 30.5 },
    bars: [{ max: 60 }],
    meters: [{ value: 0.25 }],
    effects: [{ stacks: 3, remaining: 8 }],
  });
  const link = await serve(t);
  for (const value of ['', '1,5', 'NaN', 'inf', '1e999', '0x10', '5 hp']) {
    assert.equal((await link.post({ meters: [{ value }] })).status, 400, value);
  }
});

test("an unknown type's source does not stick", async (t) => {
  const { stdout } = await new Sandbox(t).run(['dump', faultPath('source-hijack.jsonl')]);
  assertHas(JSON.parse(stdout).sources, [{ id: 'game', actors: [{ attributes: { Health: 94 } }] }]);
});

test('an unsigned id of 64 bits keeps every digit, in a cut too', async (t) => {
  const box = new Sandbox(t);
  const file = faultPath('unsigned-64-bit-id.jsonl');
  await box.output(['export', file, '-o', 'cut.hud.jsonl']);
  for (const name of [file, 'cut.hud.jsonl']) {
    assertHas((await box.dump(name)).sources[0].actors, [{ id: '18446744073709551614' }, { id: '7' }]);
  }
});

test('a zero byte after a message, and UTF-16, are taken in a body as in a file', async (t) => {
  const link = await serve(t);
  await link.push(fault('trailing-nul.body'));
  await link.push(Buffer.from('{"actor":"b"}\0{"actor":"c"}\0'));
  await link.push(Buffer.from('[{"actor":"体"}]', 'utf16le'));
  assertHas((await link.source()).actors, [{ name: 'Ann' }, { id: 'b' }, { id: 'c' }, { id: '体' }]);
});

test('a name cut in the middle of a character costs that character alone', async (t) => {
  const link = await serve(t);
  await link.push(fault('cs2-cut-name.json'), '/gsi');
  const actors = [{ name: 'Ann\uFFFD' }, { name: 'Bo' }];
  assertHas((await link.source('cs2')).actors, actors);
  assertHas(await actorsAfter(t, 'cs2-cut-name.json'), actors);
});

test('a message, a file and a profile name the same mistake in the same words', async (t) => {
  const link = await serve(t);
  const { box } = link;
  for (const [text, cause] of [
    [fault('decimal-comma.jsonl').toString().split('\n')[1], /decimal comma/],
    [fault('godot-infinity.jsonl').toString().split('\n')[1], /too large/],
    [fault('percent-encoded.body').toString(), /percent-encoded/],
    ['{"t":1} // why', /a comment/],
    ['{"t":/* why not */1}', /a comment/],
    ['{"t":-Infinity}', /too large/],
    ['{"t":NaN}', /NaN/],
    ['{"t":1,}', /comma before/],
    ["{'t':1}", /single or curly/],
    ['{“t”:1}', /single or curly/],
    ['{"dead":True}', /another language/],
    ['{t:1}', /without quotes/],
    ['{"name":"it\'s 0,5 // NaN" "t":1}', /comma or bracket|missing value separator|unterminated/],
  ]) {
    assert.match((await link.post(text)).json.errors[0].message, cause);
    assert.match((await box.run(['check', box.write('a.jsonl', ['{"name":"A"}', text])])).stdout, cause);
    put(box, profileFile('Odd'), text);
    assert.match((await box.run(['profile', 'list'])).stderr, cause);
  }
});

test('a game that comes back with an earlier clock starts afresh', async (t) => {
  assertHas(await actorsAfter(t, 'game-restarted.hud.jsonl'), [{ id: 'new' }]);
  const lines = parseLines(fault('game-restarted.hud.jsonl').toString());
  const back = (...messages) => [...lines.slice(0, -1), ...messages];
  assertHas(await actorsAfter(t, back({ t: 5019, actor: 'new' })), [{ id: 'old' }, { id: 'new' }]);
  assertHas(await actorsAfter(t, back({ actor: 'early' }, { t: 0 })), [{ id: 'early' }]);
  assertHas(await actorsAfter(t, back({ t: 0, actor: 'old' })), [{ effects: [], meters: [] }]);

  // A cut made between its return and its first `t` knows as much.
  const box = new Sandbox(t);
  box.write('a.jsonl', back({ at: 30, t: 0, actor: 'new' }));
  await box.output(['export', 'a.jsonl', '--from', '25', '-o', 'cut.hud.jsonl']);
  assertHas((await box.dump('cut.hud.jsonl')).sources[0].actors, [{ id: 'new' }]);
});

test("a console bar follows the player, and another character's stays", async (t) => {
  assertHas(await actorsAfter(t, 'respawn.jsonl'), [{ id: 'pawn2', bars: [{ value: 120 }] }]);
  const actors = await actorsAfter(t, [
    ...['me', 'foe', 'next'].map((actor) => ({ actor, attributes: { S: 1 } })),
    { type: 'local', action: 'bar', source: 'game', actor: 'foe', bar: { attribute: 'S' } },
    { type: 'roster', actors: ['next'] },
  ]);
  assertHas(actors, [{ bars: [] }]);
});

test('captures joined end to end follow each other, and one stray post moves nothing', async (t) => {
  const box = new Sandbox(t);
  const post = (at) => ({
    at,
    body: { provider: { appid: 730 }, allplayers: { 1: { team: 'T', state: { health: 100 - at } } } },
  });
  const lengthOf = async (...moments) => (await box.dump(box.write('a.jsonl', moments.map(post)))).at;
  assert.equal(await lengthOf(0, 10, 20, 0, 10, 30), 51);
  assert.equal(await lengthOf(0, 10, 20, 0, 21, 30), 30);
});

test('recordings joined end to end follow each other, each with its own characters', async (t) => {
  const box = new Sandbox(t);
  const recording = (actor) =>
    jsonLines([{ type: 'recording', format: 1, at: 0 }, { at: 1, actor }, { at: 9, actor, dead: true }]);
  box.write('both.jsonl', recording('first') + recording('second'));
  await box.output(['export', 'both.jsonl', '-o', 'cut.hud.jsonl']);
  for (const file of ['both.jsonl', 'cut.hud.jsonl']) {
    assertHas(await box.dump(file, '--at', '12'), { sources: [{ actors: [{ id: 'second', dead: false }] }] });
    assert.equal((await box.dump(file)).at, 19);
  }
});

test('text stays text for a spreadsheet', async (t) => {
  const box = new Sandbox(t);
  const csv = (file, ...args) => box.output(['export', file, ...args, '-o', '-']);
  assert.match(await csv(faultPath('cs2-steam-ids-in-excel.jsonl'), '--excel'), /,'76561190000000011,/);
  const file = box.write('a.jsonl', ['007', '1-2', '1e5', '12'].map((actor) => ({ actor, name: 'A' })));
  const actorsIn = (text) => [...new Set(text.split('\r\n').slice(1).map((row) => row.split(',')[3]))];
  assert.deepEqual(actorsIn(await csv(file, '--excel')).filter(Boolean), ["'007", "'1-2", "'1e5", '12']);
  assert.deepEqual(actorsIn(await csv(file)).filter(Boolean), ['007', '1-2', '1e5', '12']);
});

test('a name that draws nothing counts as none, and accents keep to their line', async (t) => {
  for (const actor of await actorsAfter(t, 'cs2-invisible-name.jsonl')) assert.match(actor.name, /\w/);
  const blanks = ['\u3164', '\u2800', '\u200B\u200D', '\u{E0021}', ' \u00A0', '\u0301'];
  const actors = await actorsAfter(t, blanks.map((name, index) => ({ actor: index, name })));
  assertHas(actors, blanks.map((_, index) => ({ name: `${index}` })));

  const link = await serve(t);
  const phone = await Viewer.open(link, 'monitor');
  for (const [sent, shown] of [
    [`A${'\u0301\u0316'.repeat(40)}nn`, 'A\u0301\u0316nn'],
    [`ก${'\u0E47'.repeat(40)}`, `ก${'\u0E47'.repeat(3)}`],
    ['Vie\u0323\u0302t', 'Vie\u0323\u0302t'],
    ['\u202EBo', 'Bo'],
  ]) {
    await link.push({ name: sent });
    await phone.sees(shown, (scene) => focusOf(scene) === shown);
  }
});

test("a game's escape sequences reach no terminal", async (t) => {
  const box = new Sandbox(t);
  const name = 'A\u001b[2J\u009b31m\u007f';
  const file = box.write('a.jsonl', [{ actor: name, name, meters: [{ value: 2 }], [name]: 1 }]);
  for (const args of [
    ['dump'],
    ['check'],
    ['check', '--format', 'json'],
    ['check', '--format', 'junit'],
    ['export', '-o', '-'],
    ['export', '-o', '-', '--format', 'recording'],
  ]) {
    const { stdout, stderr } = await box.run([...args, file]);
    assert.match(stdout, /A\\u001b/, args.join(' '));
    assert.doesNotMatch(stdout + stderr, /[^\P{Cc}\r\n]/u, args.join(' '));
  }
  assert.equal(JSON.parse((await box.run(['dump', file])).stdout).sources[0].actors[0].name, name);
});

test('a per cent sign in a path is only a number where it is meant as one', async (t) => {
  const box = new Sandbox(t);
  const clip = ['render', '--demo', '--view', 'overlay', '--size', '64x64', '--to', '1', '--fps', '1'];
  for (const [output, frame] of [
    ['100%done/clip', '100%done/clip/000001.png'],
    ['50%d/a%03d.png', '50%d/a001.png'],
    ['100%done.png', '100%done-000001.png'],
  ]) {
    assert.equal((await box.run([...clip, '-o', output])).status, 0);
    assert.ok(fs.existsSync(box.path(frame)), frame);
  }
  for (const video of ['a.mov', 'a.webm']) {
    assert.equal((await box.run([...clip, '-o', video])).status, 0);
    const { stdout } = await box.spawn('ffprobe', ['-of', 'json', '-show_streams', video]).ended();
    const tags = { color_space: 'bt709', color_primaries: 'bt709', color_transfer: 'bt709' };
    assertHas(JSON.parse(stdout).streams, [tags], video);
  }
});

test('each JUnit case names its file', async (t) => {
  const box = new Sandbox(t);
  const xml = await box.output(['check', box.write('a.jsonl', [{ name: 'A' }]), '--format', 'junit']);
  assert.equal(xml.match(/<testcase [^>]*file="a\.jsonl"/g).length, xml.match(/<testcase /g).length);
});
