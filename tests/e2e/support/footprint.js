import assert from 'node:assert/strict';
import fs from 'node:fs';
import { MIB } from './messages.js';
import { HUDSCOPE } from './sandbox.js';
import { until } from './until.js';

/** A build under AddressSanitizer is slow, reserves terabytes and holds on to what is freed. */
export const SANITIZED = Boolean(process.env.HUDSCOPE_SANITIZED);

/** Starts hudscope with 2 GiB of address space, a minute of processor time and further limits. */
export function spawnCapped(box, args, { limits = [], ...options } = {}) {
  const caps = ['--cpu=60', ...(SANITIZED ? [] : [`--as=${2048 * MIB}`]), ...limits];
  return box.spawn('prlimit', [...caps, HUDSCOPE, ...args], options);
}

export const serveCapped = (box, ...args) =>
  box.linkTo(spawnCapped(box, ['serve', '--port', '0', ...args]));

/** What a running Hudscope holds, compared with when this was made. */
export class Footprint {
  constructor({ child }) {
    this.folder = `/proc/${child.process.pid}`;
    fs.writeFileSync(`${this.folder}/clear_refs`, '5'); // Forgets the peak so far.
    this.socketsAtFirst = this.#sockets();
    this.memoryAtFirst = this.mebibytes('VmRSS');
  }

  mebibytes(field) {
    const status = fs.readFileSync(`${this.folder}/status`, 'utf8');
    return new RegExp(`^${field}:\\s+(\\d+) kB`, 'm').exec(status)[1] / 1024;
  }

  descriptors() {
    return fs.readdirSync(`${this.folder}/fd`).flatMap((name) => {
      try {
        return [fs.readlinkSync(`${this.folder}/fd/${name}`)];
      } catch {
        return []; // It has just been closed.
      }
    });
  }

  #sockets() {
    return this.descriptors().filter((target) => target.startsWith('socket:')).length;
  }

  get newSockets() {
    return this.#sockets() - this.socketsAtFirst;
  }

  holdsNewSockets(count) {
    return until(`${count} more sockets than at first`, () => this.newSockets === count);
  }

  assertPeakWithin(mebibytes) {
    const growth = this.mebibytes('VmHWM') - this.memoryAtFirst;
    assert.ok(SANITIZED || growth < mebibytes, `its memory grew by ${growth.toFixed(1)} MiB`);
  }
}
