import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import readline from 'node:readline';
import { fileURLToPath } from 'node:url';

const STAND_IN = fileURLToPath(new URL('../../bridges/brodgar.lua', import.meta.url));

/** The stand-in for the game's client, running the addon that is installed in `client`. */
export class Brodgar {
  static STORE = 'client/savedata/hudscope/hudscope.sqlite';

  static async install(box) {
    fs.mkdirSync(box.path('client/savedata/hudscope'), { recursive: true });
    box.write('client/hafen.jar', '');
    await box.output(['setup', 'haven', '--dir', 'client']);
  }

  constructor(box) {
    this.lua = spawn('lua5.2', [STAND_IN, box.path('client')], {
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    this.closed = once(this.lua, 'close');
    this.answers = readline.createInterface({ input: this.lua.stdout })[Symbol.asyncIterator]();
    box.atEnd(() => this.crash());
  }

  /** Takes one line of the stand-in's input, and returns its answer. */
  async step(step = {}) {
    this.lua.stdin.write(`${JSON.stringify(step)}\n`);
    const { value } = await this.answers.next();
    if (!value) throw new Error('the addon or its stand-in raised an error');
    return JSON.parse(value);
  }

  quit() {
    this.lua.stdin.end();
    return this.closed;
  }

  crash() {
    this.lua.kill('SIGKILL');
    return this.closed;
  }
}
