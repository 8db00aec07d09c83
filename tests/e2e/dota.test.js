// What needs the whole program. The adapter's rules are tested in tests/rules.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { Sandbox, serve } from './support/sandbox.js';
import { assertHas } from './support/view.js';

/** @param {number} clock @param {object[]} events */
const post = (clock, events = []) => ({
  provider: { appid: 570 },
  map: { matchid: '7', game_time: clock, clock_time: clock, paused: true },
  player: { name: 'Kim', team_name: 'dire' },
  events,
});
const SLAIN = post(900, [{ event_type: 'roshan_killed', game_time: 890 }]);

/** @param {Sandbox} box @param {string} text */
function setConstants(box, text) {
  fs.mkdirSync(box.path('config/hudscope'), { recursive: true });
  box.write('config/hudscope/constants.json', text);
}

/** @param {{match: {timers: {id: string, remaining: number}[]}}} source */
const timersOf = ({ match }) => Object.fromEntries(match.timers.map((it) => [it.id, it.remaining]));

test("the user's constants take the place of the shipped ones, one by one", async (t) => {
  const box = new Sandbox(t);
  const file = box.write('posts.jsonl', [SLAIN]);
  const shipped = timersOf((await box.dump(file)).sources[0]);
  assertHas(shipped, { roshan: 470, 'rune.bounty': 60, 'rune.power': 60 });

  setConstants(box, '\uFEFF{"dota2": {"patch": "mine", "roshanEarliest": 240, "bountyRunes": 0}}');
  assertHas(timersOf((await box.dump(file)).sources[0]), {
    ...shipped,
    roshan: 230,
    'rune.bounty': undefined,
  });
});

test('a fault in the constants is reported with its place', async (t) => {
  const box = new Sandbox(t);
  const file = box.write('posts.jsonl', [SLAIN]);
  for (const [text, message] of [
    ['{"dota2": {"aegis": "long"}}', /constants\.json: dota2\.aegis: expected .*"long"/],
    ['{"dota2": {"aegis": -1}}', /constants\.json: dota2\.aegis: expected .*86400/],
    ['{"dota2": {"aegis": false}}', /constants\.json: dota2\.aegis: expected /],
    ['{"dota2": {"ageis": 9}}', /constants\.json: dota2\.ageis: .*did you mean "aegis"/],
    ['{"wow": {}}', /constants\.json: wow: .*one of cs2, dota2/],
    ['{"cs2": 40}', /constants\.json: cs2: expected an object/],
    ['{\n"cs2": {"bomb": 40,}}', /constants\.json: line 2, column \d+: /],
    [' '.repeat(70000), /constants\.json: it is larger than 64 KiB/],
  ]) {
    setConstants(box, text);
    const { status, stderr } = await box.run(['dump', file]);
    assert.notEqual(status, 0);
    assert.match(stderr, message);
  }
});

test('a live game runs on the shipped constants if the own are faulty', async (t) => {
  const box = new Sandbox(t);
  setConstants(box, '{"dota2": {"roshanEarliest": 240, "aegis": "long"}}');
  const link = await box.serve();
  await link.push(SLAIN, '/gsi');
  assertHas(timersOf(await link.source('dota2')), { roshan: 470 });
  const { stderr } = await link.child.stop('SIGTERM');
  assert.match(stderr, /constants\.json: dota2\.aegis: /);
});

test('no chat reaches the view or a recording', async (t) => {
  const link = await serve(t, '--record', 'live.hud.jsonl');
  const events = [
    { event_type: 'chat_message', game_time: 901, player_id: 1, message: 'secret' },
    { event_type: 'generic_event', game_time: 901, data: '{"type":"secret"}' },
    { event_type: 'bounty_rune_pickup', game_time: 901, team: 'secret', message: 'secret' },
  ];
  await link.push(post(900), '/gsi');
  await link.push(post(901, events), '/gsi');
  const cutShort = JSON.stringify(post(902, events)).slice(0, -1);
  assert.equal((await link.request('POST', '/gsi', { body: cutShort })).status, 400);
  const source = await link.source('dota2');
  assertHas(source.events, [{ kind: 'objective', text: 'Bounty rune taken' }]);
  await link.child.stop('SIGTERM');
  assert.match(link.box.read('live.hud.jsonl'), /Bounty rune taken/);
  assert.doesNotMatch(link.box.read('live.hud.jsonl') + JSON.stringify(source), /secret/);
});
