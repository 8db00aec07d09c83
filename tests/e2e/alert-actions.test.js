// What alerts do outside Hudscope.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import test from 'node:test';
import { PHONE, openPage, shows } from './support/browser.js';
import { fixture } from './support/fixtures.js';
import { listen, writeWebhooks } from './support/listener.js';
import { times } from './support/messages.js';
import { writeProfile } from './support/party.js';
import { Sandbox } from './support/sandbox.js';
import { until } from './support/until.js';
import { openWindow } from './support/window.js';

const ANN = { name: 'Ann', attributes: { Health: 1234.5, MaxHealth: 2000 } };
const event = (text, more) => ({ type: 'event', kind: 'objective', text, ...more });
const onEvent = (more) => ({ id: 'news', when: 'event', cooldown: 0, ...more });

async function withWebhook(t, { profile, webhook, answer, args = [] } = {}) {
  const box = new Sandbox(t);
  const tool = await listen(box, answer);
  writeWebhooks(box, [{ name: 'Tool', ...webhook, address: `http://${tool.host}${webhook?.address ?? '/secret'}` }]);
  writeProfile(box, 'Default', { format: 3, alerts: [onEvent({ webhook: 'Tool' })], ...profile });
  const link = await box.serve(...args);
  return { box, tool, link };
}

/** An event is news only to an alert that has seen its game before, which a first call proves. */
async function greet({ link, tool }, source = 'game') {
  await link.push({ ...ANN, source });
  const before = tool.calls.length;
  await until('a first call', async () => {
    await link.push(event('hello', { source }));
    await new Promise((resolve) => setTimeout(resolve, 300));
    return tool.calls.length > before;
  });
  await new Promise((resolve) => setTimeout(resolve, 300));
  return tool.calls.splice(0);
}

test("a webhook is called, and a game's text stays text in its body", async (t) => {
  const set = await withWebhook(t);
  await greet(set);
  const text = '"},{"a":1 @everyone **x** {name}';
  await set.link.push(event(text));
  const [{ method, url, body }] = await set.tool.called(1);
  assert.deepEqual({ method, url }, { method: 'POST', url: '/secret' });
  assert.deepEqual(body, {
    alert: 'news',
    text,
    source: 'game',
    name: 'Ann',
    content: '"},{"a"\\:1 \\@everyone \\*\\*x\\*\\* {name}',
    allowed_mentions: { parse: [] },
  });
});

test('and in an address, and in a body of the user', async (t) => {
  const webhook = { address: '/a/{text}/b?hp={Health}&why={text}&no={Missing}', body: '{"n":1,"list":[{"why":"It is {text}"}]}' };
  const set = await withWebhook(t, { webhook });
  await greet(set);
  await set.link.push(event('a/b?c=d&e#%41 "雪"'));
  await set.tool.called(1);
  await set.link.push(event('..'));
  const [first, second] = await set.tool.called(2);
  const encoded = 'a%2Fb%3Fc%3Dd%26e%23%2541%20%22%E9%9B%AA%22';
  assert.equal(first.url, `/a/${encoded}/b?hp=1234.5&why=${encoded}&no=`);
  assert.deepEqual(first.body, { n: 1, list: [{ why: 'It is a/b?c=d&e#%41 "雪"' }] });
  assert.match(second.url, /^\/a\/_\/b/);
});

test("a webhook waits for the stream's delay, and names nobody who is hidden", async (t) => {
  const set = await withWebhook(t, { profile: { overlay: { delay: 2, playerNames: 'replace' } } });
  await set.link.push(ANN);
  await set.link.state();
  await new Promise((resolve) => setTimeout(resolve, 500));
  const sent = Date.now();
  await set.link.push(event('Ann took the flag'));
  const [call] = await set.tool.called(1);
  assert.ok(call.at - sent >= 2000, `${call.at - sent} ms`);
  assert.equal(call.body.text, 'Player 1 took the flag');
  assert.doesNotMatch(JSON.stringify(call), /Ann/);
});

test('a replay calls nothing and marks nothing, whichever way it is played', async (t) => {
  const alerts = [onEvent({ webhook: 'Tool', mark: true })];
  const file = new Sandbox(t);
  const run = (source) => file.path(file.write(`${source}.jsonl`, [{ ...ANN, source, at: 0 }, { ...event('old'), at: 0.5 }, { at: 1, name: 'Done' }]));
  const set = await withWebhook(t, { profile: { alerts }, args: [run('served'), '--record', 'run.hud.jsonl'] });
  await set.box.output(['replay', run('sent'), '--to', set.link.url('/push')]);
  await until('both ends', async () => (await set.link.state()).sources.filter(({ actors }) => actors[0].name === 'Done').length === 2);

  const calls = await greet(set, 'live');
  assert.deepEqual([...new Set(calls.map(({ body }) => body.source))], ['live']);
  await set.link.child.stop();
  const marks = set.box.readLines('run.hud.jsonl').filter(({ action }) => action === 'mark');
  assert.deepEqual([...new Set(marks.map(({ text }) => text))], ['hello']);
});

test('a failure is told once, with its cause and without the address', async (t) => {
  const set = await withWebhook(t, { answer: (request, response) => response.writeHead(302, { location: '/elsewhere' }).end() });
  await greet(set);
  for (const count of [1, 2]) {
    await set.link.push(event('again'));
    await set.tool.called(count);
  }
  const { stderr } = await set.link.child.stop();
  assert.equal(stderr, 'The webhook Tool failed: it answered with status 302.\n');
  assert.ok(set.tool.calls.every(({ url }) => url === '/secret'));
});

test('a tool that never answers holds nothing up, and calls are limited', async (t) => {
  const alerts = times(30, (i) => onEvent({ id: i, webhook: 'Tool' }));
  const set = await withWebhook(t, { profile: { alerts }, answer: () => {} });
  await set.link.push(ANN);
  await until('a call', async () => (await set.link.push(event('now')), set.tool.calls.length));
  await set.link.push({ attributes: { Health: 7 } });
  assert.equal((await set.link.attributes()).Health, 7);
  await until('the time limit', () => set.link.child.stderr.includes('no answer'));
  const { stderr } = await set.link.child.stop();
  assert.deepEqual(stderr.trim().split('\n'), [
    'The webhook Tool was called more than 10 times in 10 s, so some calls were left out.',
    'The webhook Tool failed: it gave no answer within 5 s.',
  ]);
  assert.ok(set.tool.calls.length <= 10);
});

test('the first file of webhooks still works, and a damaged one is named but not quoted', async (t) => {
  const box = new Sandbox(t);
  const tool = await listen(box);
  writeProfile(box, 'Default', { format: 3, alerts: [onEvent({ webhook: 'Clip' }), onEvent({ id: 'b', webhook: 'Light' })] });
  const file = 'config/hudscope/webhooks.json';
  // As Notepad saves it.
  box.write(file, Buffer.from(`\uFEFF${fixture('webhooks-1.json').replaceAll('127.0.0.1:7474', tool.host)}`, 'utf16le'));
  const link = await box.serve();
  const calls = await greet({ link, tool });
  assert.deepEqual(calls.find(({ method }) => method === 'POST').body, { action: { name: 'Clip' }, args: { why: 'hello' } });
  assert.equal(calls.find(({ method }) => method === 'GET').url, '/light?health=1234.5');

  writeWebhooks(box, [{ name: 'Clip', address: 'htp://secret' }]);
  await link.push(event('again'));
  await until('the fault', () => link.child.stderr);
  assert.match((await link.child.stop()).stderr, /^\S+webhooks.json: webhooks\[0\].address: expected http[^\n]*\n$/);
  assert.doesNotMatch(link.child.stderr, /secret/);
});

test('an export has no address, and an import does nothing outside until it is allowed', async (t) => {
  const set = await withWebhook(t);
  const exported = await set.box.output(['profile', 'export', 'Default']);
  assert.doesNotMatch(exported, /secret|127\.0\.0\.1/);
  await set.link.child.stop();

  const shared = JSON.parse(exported);
  shared.alerts[0].mark = true;
  await set.box.output(['profile', 'import', set.box.write('Shared.json', JSON.stringify(shared))]);
  const link = await set.box.serve('--profile', 'Shared', '--record', 'run.hud.jsonl');
  await link.push(ANN);
  await until('a mark', async () => (await link.push(event('quiet')), set.box.read('run.hud.jsonl').includes('"mark"')));

  const imported = JSON.parse(set.box.read('config/hudscope/profiles/Shared.json'));
  assert.equal(imported.outsideActions, false);
  assert.deepEqual(set.tool.calls, []);
  writeProfile(set.box, 'Shared', { ...imported, outsideActions: true });
  await greet({ link, tool: set.tool });
});

test('the phone vibrates only for the alerts that ask for it', async (t) => {
  const box = new Sandbox(t);
  const alerts = [onEvent({ match: 'quiet', vibrate: false }), onEvent({ id: 'b', match: 'loud' })];
  writeProfile(box, 'Default', { format: 3, alerts });
  const link = await box.serve();
  await link.push(ANN);
  const page = await openPage(t, link.url('/monitor', 'http'), PHONE);
  await page.evaluate(() => {
    globalThis.buzzes = 0;
    navigator.vibrate = () => (globalThis.buzzes += 1);
  });
  await page.locator('#sound').tap();
  await link.push(event('Psst', { kind: 'quiet' }));
  await shows(page, 'Psst');
  assert.equal(await page.evaluate(() => globalThis.buzzes), 0);
  await link.push(event('Hey', { kind: 'loud' }));
  await until('a vibration', () => page.evaluate(() => globalThis.buzzes === 1));
});

/** A sound server with no hardware. Returns a reader of what has been played, as 8 kHz samples. */
async function startSpeakers(box) {
  box.env.PULSE_SERVER = `unix:${box.path('pulse')}`;
  box.env.DBUS_SESSION_BUS_ADDRESS = `unix:path=${box.path('no-bus')}`;
  const modules = ['module-null-sink sink_name=out', `module-native-protocol-unix auth-anonymous=1 socket=${box.path('pulse')}`];
  box.spawn('pulseaudio', ['-n', '--exit-idle-time=-1', '--use-pid-file=no', ...modules.flatMap((it) => ['-L', it])]);
  await until('the sound server', () => fs.existsSync(box.path('pulse')));
  box.spawn('sh', ['-c', 'exec parec -d out.monitor --format=s16le --rate=8000 --channels=1 --latency-msec=50 >played.raw']);
  await until('the recorder', () => fs.existsSync(box.path('played.raw')) && fs.statSync(box.path('played.raw')).size);
  return () => {
    const bytes = fs.readFileSync(box.path('played.raw'));
    return times(bytes.length >> 1, (i) => bytes.readInt16LE(2 * i));
  };
}

/** For each tenth of a second that is not silent, how often the signal crosses zero. */
const loudTenths = (samples) =>
  times(Math.floor(samples.length / 800), (i) => samples.slice(800 * i, 800 * (i + 1)))
    .filter((tenth) => tenth.some((it) => Math.abs(it) > 500))
    .map((tenth) => tenth.filter((it, i) => i > 0 && it < 0 !== tenth[i - 1] < 0).length);

const AUDIBLE = { skip: Boolean(process.env.HUDSCOPE_SILENT_QT) && 'this Qt has no sound or speech' };

test('an alert is really spoken', AUDIBLE, async (t) => {
  const box = new Sandbox(t);
  const played = await startSpeakers(box);
  const text = 'Roshan may be back in thirty seconds, so <b>gather</b> at the pit';
  writeProfile(box, 'Default', { format: 3, alerts: [{ when: 'below', text, speak: true }] });
  const link = await openWindow(box);
  await link.push(ANN);
  await link.state();
  assert.deepEqual(loudTenths(played()), []);
  await link.push({ attributes: { Health: 1 } });
  await until('two seconds of sound', () => loudTenths(played()).length >= 20);
  // A tone would keep to one pitch.
  assert.ok(new Set(loudTenths(played())).size > 10);
  assert.doesNotMatch((await link.child.stop()).stderr, /could not/);
});

test("the user's own sound is really played, and a missing file or speaker says so", AUDIBLE, async (t) => {
  const box = new Sandbox(t);
  const played = await startSpeakers(box);
  fs.mkdirSync(box.path('data/hudscope/sounds'), { recursive: true });
  execFileSync('ffmpeg', ['-v', 'error', '-f', 'lavfi', '-i', 'sine=frequency=1000:duration=2', box.path('data/hudscope/sounds/horn.mp3')]);
  const alerts = [{ when: 'below', sound: 'horn.mp3' }, { when: 'above', threshold: 99, sound: 'gone.wav' }];
  writeProfile(box, 'Default', { format: 3, alerts });
  const link = await openWindow(box);
  await link.push({ attributes: { Health: 1, MaxHealth: 100 } });
  await until('a second of 1 kHz', () => loudTenths(played()).filter((crossings) => Math.abs(crossings - 200) < 3).length >= 10);
  await link.push({ attributes: { Health: 100 } });
  await until('the failure', () => /The sound gone.wav could not be played: \S+ has no such file/.test(link.child.stderr));

  await link.child.stop();
  box.env.PULSE_SERVER = `unix:${box.path('no-pulse')}`;
  const mute = await openWindow(box);
  await mute.push({ attributes: { Health: 1, MaxHealth: 100 } });
  await until('the failure', () => /horn.mp3 could not be played: No speaker/.test(mute.child.stderr));
});

test('a built-in sound is really played, and with no speakers it says so', AUDIBLE, async (t) => {
  const sound = async (box) => {
    writeProfile(box, 'Default', { format: 3, alerts: [{ when: 'below', sound: 'alarm' }] });
    const link = await openWindow(box);
    await link.push({ attributes: { Health: 1, MaxHealth: 100 } });
    return link;
  };
  const loud = new Sandbox(t);
  const played = await startSpeakers(loud);
  const link = await sound(loud);
  await until('the sound', () => loudTenths(played()).length > 0);
  assert.doesNotMatch(link.child.stderr, /could not/);

  const mute = new Sandbox(t);
  mute.env.PULSE_SERVER = `unix:${mute.path('no-pulse')}`;
  const { child } = await sound(mute);
  await until('the failure', () => /could not be played: No speaker/.test(child.stderr));
});

test('with nothing to speak through, it says why once', async (t) => {
  const box = new Sandbox(t);
  box.env.PULSE_SERVER = `unix:${box.path('no-pulse')}`;
  const alerts = [{ when: 'below', speak: true, mark: true, cooldown: 0 }];
  writeProfile(box, 'Default', { format: 3, alerts });
  const link = await openWindow(box, '--record', 'run.hud.jsonl');
  const marks = () => box.read('run.hud.jsonl').split('"mark"').length - 1;
  await until('three firings', async () => {
    for (const Health of [100, 1]) {
      await link.push({ attributes: { Health, MaxHealth: 100 } });
      await new Promise((resolve) => setTimeout(resolve, 200));
    }
    return marks() >= 3 && link.child.stderr.includes('could not be spoken');
  });
  const { status, stderr } = await link.child.stop();
  assert.equal(status, 0, stderr);
  assert.equal(stderr.match(/An alert could not be spoken: .+/g).length, 1, stderr);
});
