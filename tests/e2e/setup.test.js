import assert from 'node:assert/strict';
import fs from 'node:fs';
import http from 'node:http';
import test from 'node:test';
import { Link } from './support/link.js';
import { HUDSCOPE, Sandbox } from './support/sandbox.js';
import { listening } from './support/standins.js';
import { until } from './support/until.js';
import { assertHas } from './support/view.js';

const DOTA = 'home/.local/share/Steam/steamapps/common/dota 2 beta';
const CFG = `${DOTA}/game/dota/cfg/gamestate_integration/gamestate_integration_hudscope.cfg`;

function withDota(t) {
  const box = new Sandbox(t);
  fs.mkdirSync(box.path(`${DOTA}/game/dota/cfg`), { recursive: true });
  return box;
}

async function freePort(box) {
  const link = await box.serve();
  await link.child.stop();
  return `${link.port}`;
}

/** Posts as the game would, going by its cfg file alone. */
function postAsDota(box) {
  const [, port, path] = /"uri" "http:\/\/127\.0\.0\.1:(\d+)(.*)"/.exec(box.read(CFG));
  const token = /"token" "(.*)"/.exec(box.read(CFG))?.[1];
  return new Link(box, null, Number(port)).post({ provider: { appid: 570 }, auth: { token } }, path);
}

test('games are listed, previewed, installed and removed, with no waiting', async (t) => {
  const box = withDota(t);
  const list = await box.output(['setup']);
  assert.deepEqual(list.match(/^[\w-]+/gm), [
    'dota2', 'cs2', 'league', 'rocket-league', 'elite', 'forza', 'war-thunder', 'beat-saber',
    'dst', 'haven', 'luanti', 'wow', 'json', 'own',
  ]);
  assert.match(list, /^dota2 +Dota 2 +found: .*dota 2 beta\ncs2 .* not found$/m);

  const preview = await box.output(['setup', 'dota2', '--dry-run', '--require-token']);
  assert.match(preview, /create +\/.*hudscope\.cfg\n[^]*127\.0\.0\.1:7483\/gsi/);
  assert.deepEqual(box.filesIn('.'), []);

  assert.match(await box.output(['setup', 'dota2']), /Installed[^]*-gamestateintegration[^]*--wait/);
  assert.doesNotMatch(box.read(CFG), /auth/);
  assert.match(await box.output(['setup']), /^dota2 .* set up: /m);

  assert.match(await box.output(['setup', 'dota2', '--remove', '--dry-run']), /delete .*\.cfg/);
  assert.deepEqual(box.filesIn('home'), [CFG]);
  assert.match(await box.output(['setup', 'dota2', '--remove']), /Removed/);
  assert.deepEqual(box.filesIn('.'), []);
  assert.match(await box.output(['setup', 'dota2', '--remove']), /nothing to remove/);
});

test('games that need no files get their instructions', async (t) => {
  const box = new Sandbox(t);
  assert.match(await box.output(['setup', 'wow']), /Advanced Combat Logging[^]*\/combatlog/);
  assert.match(await box.output(['setup', 'own', '--port', '7001']), /curl .*:7001\/push\n/);
  assert.deepEqual(box.filesIn('.'), []);
});

for (const flags of [[], ['--require-token']]) {
  test(`a running Hudscope confirms the first data ${flags}`, async (t) => {
    const box = withDota(t);
    const link = await box.serve('--demo', ...flags);
    const args = ['setup', 'dota2', '--port', `${link.port}`, ...flags, '--wait'];
    assertHas(await box.run([...args, '1']), { status: 1 });
    const setup = box.spawn(HUDSCOPE, [...args, '40']);
    await setup.printed(/Waiting/);
    assertHas(await postAsDota(box), { status: 200 });
    assertHas(await setup.ended(), { status: 0, stderr: '' });
    assert.match(setup.stdout, /Dota 2 is connected\.\n$/);
    assert.ok(!setup.stdout.includes(await box.token('push')));
  });
}

test('with none running, the command listens itself', async (t) => {
  const box = withDota(t);
  const setup = box.spawn(HUDSCOPE, ['setup', 'dota2', '--port', await freePort(box), '--wait=40']);
  await until('the port', () => /holds port/.test(setup.stderr));
  assertHas(await postAsDota(box), { status: 200 });
  assertHas(await setup.ended(), { status: 0 });
});

test('on a terminal it waits unless told not to', async (t) => {
  const box = withDota(t);
  const command = `exec "${HUDSCOPE}" setup dota2 --port ${await freePort(box)}`;
  const onTerminal = (more) => ['-qec', command + more, '/dev/null'];
  const unwaiting = await box.spawn('script', onTerminal(' --no-wait')).ended();
  assert.match(unwaiting.stdout, /Installed/);
  assert.doesNotMatch(unwaiting.stdout, /Waiting/);

  const waiting = box.spawn('script', onTerminal(''), { endWith: 'SIGTERM' });
  await waiting.printed(/holds port/);
  await postAsDota(box);
  await waiting.printed(/is connected/);
});

test('a port that cannot confirm is named, with what to do', async (t) => {
  const box = withDota(t);
  const other = await listening(box, http.createServer((_, response) => response.end('hello')));
  for (const [port, advice] of [
    [other.port, /does not answer as your Hudscope.*--port/],
    [(await box.serve('--require-token')).port, /again with --require-token/],
  ]) {
    const { status, stderr } = await box.run(['setup', 'dota2', `--port=${port}`, '--wait=40']);
    assert.equal(status, 2);
    assert.match(stderr, advice);
  }
});

test('a wrong call says why, and writes nothing', async (t) => {
  const box = withDota(t);
  for (const [args, why] of [
    [['dota'], /no game "dota"; choose one of dota2, cs2/],
    [['cs2'], /not found; name its folder with --dir/],
    [['cs2', '--dir', 'home/.local/share/Steam'], /library that does not hold Counter-Strike 2/],
    [['dota2', '--dir', 'typo'], /no folder .*typo/],
    [['dota2', '--dir', ''], /--dir is required/],
    [['dota2', '--port', '0'], /--port: expected/],
    [['dota2', '--port', '80.5'], /--port: expected/],
    [['dota2', '--wait', '5', '--remove'], /cannot be used together/],
    [['wow', '--wait', '5'], /not read live/],
    [['--remove'], /needs a GAME/],
  ]) {
    const { status, stderr } = await box.run(['setup', ...args]);
    assert.equal(status, 2, args.join(' '));
    assert.match(stderr, why);
  }
  assert.deepEqual(box.filesIn('.'), []);
});
