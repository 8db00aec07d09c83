import { spawn } from 'node:child_process';
import { until } from './until.js';

/** A process of the test's own, with what it has printed so far. */
export class Child {
  stdout = '';
  stderr = '';
  /** The exit code, or the name of the signal that ended it. */
  status;

  constructor(command, args, { input, ...options }) {
    this.label = [command, ...args].join(' ');
    this.process = spawn(command, args, options);
    for (const stream of ['stdout', 'stderr']) {
      this.process[stream].setEncoding('utf8').on('data', (text) => (this[stream] += text));
    }
    this.process.on('error', (error) => (this.stderr += error.message));
    this.process.on('close', (code, signal) => (this.status = code ?? signal));
    // A program that rejects its arguments never reads its input.
    this.process.stdin.on('error', () => {}).end(input);
  }

  /** The match, once standard output has one. */
  printed(pattern) {
    return until(`${pattern} from ${this.label}`, () => {
      const match = pattern.exec(this.stdout);
      if (!match && this.status !== undefined) {
        throw new Error(`${this.label} ended with ${this.status}: ${this.stderr}`);
      }
      return match;
    });
  }

  async ended() {
    await until(`the end of ${this.label}`, () => this.status !== undefined);
    return this;
  }

  stop(signal = 'SIGTERM') {
    this.process.kill(signal);
    this.process.kill('SIGCONT'); // One that a test has suspended would never notice.
    return this.ended();
  }
}
