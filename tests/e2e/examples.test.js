import assert from 'node:assert/strict';
import fs from 'node:fs';
import http from 'node:http';
import test from 'node:test';
import { compile } from './support/compile.js';
import { barsOf, inProject } from './support/mods.js';
import { deafPort } from './support/peers.js';
import { Sandbox } from './support/sandbox.js';
import { listening } from './support/standins.js';
import { until } from './support/until.js';
import { assertHas } from './support/view.js';

const EXAMPLES = 'resources/sender/examples';

/** Every example plays the same fight: poison takes the hero from 100 to 40. */
async function assertFight(box, link, name) {
  const source = await until('the end of the fight', async () => {
    const now = await link.source('example');
    return now?.actors[0]?.attributes.Health === 40 && now;
  });
  assertHas(source, { name, actors: [{ name: 'Hero', effects: [] }] });
  assert.deepEqual(barsOf(source.actors[0]), { Health: '40/100' });
  assertHas(source.events, [{ kind: 'damage', actor: 'player', ability: 'Poison', amount: 60 }]);
  await link.child.stop();
  const midway = box.readLines('run.jsonl').find((line) => line.attributes?.Health > 40);
  const view = await box.dump('run.jsonl', '--at', String(midway.at));
  assertHas(view.sources[0].actors[0], { effects: [{ name: 'Poisoned', icon: 'poison' }] });
  assert.match(await box.output(['check', 'run.jsonl']), /^0 errors/m);
}

for (const [language, command] of [
  ['C++', () => [compile(`${EXAMPLES}/game.cpp`)]],
  ['Python', () => ['python3', inProject(`${EXAMPLES}/game.py`)]],
]) {
  test(`the ${language} example plays its fight, or says that it could not`, async (t) => {
    const box = new Sandbox(t);
    const link = await box.serve('--record', 'run.jsonl');
    const [program, ...args] = command();
    const play = (port) => box.spawn(program, [...args, `127.0.0.1:${port}`]).ended();
    const [heard, unheard] = await Promise.all([play(link.port), play(await deafPort(box))]);
    assertHas(heard, { status: 0, stderr: '' });
    await assertFight(box, link, `${language} example`);
    assert.equal(unheard.status, 1);
    assert.match(unheard.stderr, /^[^\n]*127\.0\.0\.1:\d+[^\n]*\n$/);
  });
}

test('the browser example plays its fight in Chromium', async (t) => {
  const box = new Sandbox(t);
  const link = await box.serve('--record', 'run.jsonl');
  const site = http.createServer((request, response) => {
    const name = request.url.split('?')[0];
    const type = { '/game.html': 'text/html', '/game.js': 'text/javascript' }[name];
    if (!type) return response.writeHead(404).end();
    response.writeHead(200, { 'content-type': type });
    response.end(fs.readFileSync(inProject(EXAMPLES + name)));
  });
  const { address } = await listening(box, site);

  const page = `http://${address}/game.html?address=127.0.0.1:${link.port}`;
  const flags = [
    '--headless',
    '--no-sandbox',
    '--disable-gpu',
    '--disable-background-networking',
    '--no-proxy-server',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    // Without this, a headless browser quits as soon as the page has loaded.
    '--remote-debugging-port=0',
    `--user-data-dir=${box.path('browser')}`,
  ];
  box.spawn('chromium', [...flags, page], { endWith: 'SIGTERM' });
  await assertFight(box, link, 'Browser example');
});
