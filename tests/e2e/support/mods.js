import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { Puppet } from './puppet.js';
import { Sandbox } from './sandbox.js';

export const inProject = (name) => fileURLToPath(new URL(`../../../${name}`, import.meta.url));

/** Copies a bridge into the sandbox and points it at a port, as `hudscope setup` does. */
export function installMod(box, game, folder, port) {
  fs.cpSync(inProject(`resources/bridges/${game}`), box.path(folder), { recursive: true });
  let addresses = 0;
  for (const file of box.filesIn(folder)) {
    const parts = box.read(file).split('127.0.0.1:7483');
    addresses += parts.length - 1;
    box.write(file, parts.join(`127.0.0.1:${port}`));
  }
  assert.equal(addresses, 1, 'a bridge names its address once');
}

/**
 * A mod under Lua 5.1, in the stand-in for its game. The game's time passes only when the test says
 * so. Its posts go to `link`, or fail while that is undefined.
 */
export class ModdedGame {
  /** Every post, with its `body` and the `status` of its reply. */
  posts = [];
  log = [];
  #unanswered = [];

  static async start(t, game, ...args) {
    const box = new Sandbox(t);
    const link = await box.serve('--record', 'run.jsonl');
    return new ModdedGame(box, link, game, args);
  }

  constructor(box, link, game, args) {
    Object.assign(this, { box, link, game, url: link.url('/push', 'http') });
    const folder = path.join('mods', 'hudscope');
    installMod(box, game, folder, link.port);
    const standIn = inProject(`tests/bridges/${game}.lua`);
    this.puppet = new Puppet(box, 'lua5.1', [standIn, folder, ...args], {
      LUA_PATH: `${inProject('tests/bridges')}/?.lua`,
    });
  }

  /** Runs Lua in the stand-in, and answers no post. */
  async run(code) {
    const { value, error, posts, log } = await this.puppet.ask(code);
    for (const { id, url, hex } of posts) {
      assert.equal(url, this.url);
      const post = { id, body: Buffer.from(hex, 'hex') };
      this.posts.push(post);
      this.#unanswered.push(post);
    }
    this.log.push(...log);
    if (error) throw new Error(error);
    return value;
  }

  async answer() {
    for (const post of this.#unanswered.splice(0)) {
      const headers = { 'content-type': 'application/x-www-form-urlencoded' };
      const reply = await this.link?.request('POST', '/push', { body: post.body, headers });
      post.status = reply?.status ?? 0;
      const text = JSON.stringify(reply?.json) ?? '';
      await this.run(`reply(${post.id}, ${post.status}, [==[${text}]==])`);
    }
  }

  /** Runs Lua, lets time pass while posts are answered, and returns what Hudscope then shows. */
  async play(code, seconds = 0.25) {
    await this.run(code);
    for (let passed = 0; passed < seconds; passed += 0.25) {
      await this.answer();
      await this.run('advance(0.25)');
    }
    await this.answer();
    return this.link?.source(this.game);
  }

  /** The events in the recording, once Hudscope has stopped. */
  events() {
    return this.box.readLines('run.jsonl').filter(({ type }) => type === 'event');
  }

  /** Stops Hudscope, and asserts that neither it nor the mod found anything wrong. */
  async assertFaultless() {
    await this.link.child.stop();
    const { status, stdout } = await this.box.run(['check', 'run.jsonl']);
    assert.deepEqual([status, stdout, this.log], [0, '0 errors, 0 warnings\n', []]);
  }
}

/** An actor's bars as `name: 'value/max'`, or the value alone for a tile. */
export function barsOf(actor) {
  const text = ({ value, max }) => (max === null ? `${value}` : `${value}/${max}`);
  return Object.fromEntries(actor.bars.map((bar) => [bar.name, text(bar)]));
}

export const effectsOf = (actor) => actor.effects.map((effect) => effect.name);
