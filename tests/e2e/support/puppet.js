import { spawn } from 'node:child_process';
import { once } from 'node:events';
import readline from 'node:readline';
import { PATIENCE_MS } from './until.js';

/** A program that answers each line of its input with a line of JSON. */
export class Puppet {
  stderr = '';

  constructor(box, command, args, env = {}) {
    this.process = spawn(command, args, { cwd: box.folder, env: { ...box.env, ...env } });
    this.process.stderr.on('data', (text) => (this.stderr += text));
    this.process.on('error', (error) => (this.stderr += error.message));
    this.process.stdin.on('error', () => {});
    this.lines = readline.createInterface(this.process.stdout)[Symbol.asyncIterator]();
    box.atEnd(() => this.process.kill('SIGKILL'));
  }

  async ask(line) {
    this.process.stdin.write(`${line.replaceAll('\n', ' ')}\n`);
    const { value } = await this.#patiently(this.lines.next());
    if (value === undefined) throw new Error(`no answer to "${line}": ${this.stderr}`);
    return JSON.parse(value);
  }

  /** Closes its input, and returns its exit code or signal. */
  async end() {
    this.process.stdin.end();
    const [code, signal] = await this.#patiently(once(this.process, 'close'));
    return code ?? signal;
  }

  #patiently(promise) {
    const timer = setTimeout(() => this.process.kill('SIGKILL'), PATIENCE_MS);
    return promise.finally(() => clearTimeout(timer));
  }
}
