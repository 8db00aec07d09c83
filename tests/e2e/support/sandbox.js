import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { Child } from './child.js';
import { Link } from './link.js';
import { jsonLines, parseLines } from './messages.js';

export const HUDSCOPE = path.resolve(
  process.env.HUDSCOPE || fileURLToPath(new URL('../../../build/hudscope', import.meta.url)),
);

/** A sanitizer looks for leaks only in a program that ends by itself. */
const usualEnd = (command) =>
  command === HUDSCOPE && process.env.HUDSCOPE_SANITIZED ? 'SIGTERM' : 'SIGKILL';

const DESKTOP = /^(DISPLAY|WAYLAND_DISPLAY|DBUS_.*|XDG_.*|QT_QPA_PLATFORM.*|QT_.*SCALE.*)$/;

/** A user with an empty home folder and no display. All that it starts ends with the test. */
export class Sandbox {
  #cleanups = [];

  constructor(t) {
    this.folder = fs.mkdtempSync(path.join(os.tmpdir(), 'hudscope-e2e-'));
    this.env = Object.fromEntries(
      Object.entries(process.env).filter(([key]) => !DESKTOP.test(key)),
    );
    this.env.LC_ALL = 'C.UTF-8';
    for (const [variable, name] of Object.entries({
      HOME: 'home',
      TMPDIR: 'tmp',
      XDG_CACHE_HOME: 'cache',
      XDG_CONFIG_HOME: 'config',
      XDG_DATA_HOME: 'data',
      XDG_RUNTIME_DIR: 'run',
    })) {
      this.env[variable] = this.path(name);
      fs.mkdirSync(this.path(name), { mode: 0o700 });
    }
    t.after(async () => {
      for (const cleanup of this.#cleanups.reverse()) await cleanup();
      fs.rmSync(this.folder, { recursive: true, force: true });
    });
  }

  atEnd(cleanup) {
    this.#cleanups.push(cleanup);
  }

  path(name) {
    return path.join(this.folder, name);
  }

  /** Writes text, bytes or a list of messages, and returns the name. */
  write(name, content) {
    fs.writeFileSync(this.path(name), Array.isArray(content) ? jsonLines(content) : content);
    return name;
  }

  read(name) {
    return fs.readFileSync(this.path(name), 'utf8');
  }

  readLines(name) {
    return parseLines(this.read(name));
  }

  /** The names of all files below a folder. */
  filesIn(folder) {
    return fs.readdirSync(this.path(folder), { withFileTypes: true }).flatMap((entry) => {
      const name = path.join(folder, entry.name);
      return entry.isDirectory() ? this.filesIn(name) : [name];
    });
  }

  spawn(command, args, { input, endWith = usualEnd(command) } = {}) {
    const child = new Child(command, args, { cwd: this.folder, env: this.env, input });
    this.atEnd(() => child.stop(endWith));
    return child;
  }

  /** Runs hudscope to its end. */
  run(args, options) {
    return this.spawn(HUDSCOPE, args, options).ended();
  }

  /** What a run prints, which must succeed with no warning. */
  async output(args, options) {
    const { status, stdout, stderr } = await this.run(args, options);
    assert.deepEqual({ status, stderr }, { status: 0, stderr: '' });
    return stdout;
  }

  async dump(...args) {
    return JSON.parse(await this.output(['dump', ...args]));
  }

  async token(...args) {
    return (await this.output(['token', ...args])).trim();
  }

  serve(...args) {
    return this.linkTo(this.spawn(HUDSCOPE, ['serve', '--port', '0', ...args]));
  }

  async linkTo(child) {
    const [, port] = await child.printed(/^listening on 127\.0\.0\.1:(\d+)\n/);
    return new Link(this, child, Number(port));
  }
}

/** A `hudscope serve` in a sandbox of its own. */
export function serve(t, ...args) {
  return new Sandbox(t).serve(...args);
}
