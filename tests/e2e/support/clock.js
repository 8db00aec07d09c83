import fs from 'node:fs';

/** Has every program that the sandbox starts from now on load a library first. */
export function preload(box, library) {
  box.env.LD_PRELOAD = [box.env.LD_PRELOAD, library].filter(Boolean).join(':');
}

/** The clocks of every program that a sandbox starts from now on, through libfaketime. */
export class Clock {
  #seconds = 0;

  /** One that does not run moves only by `advance`, so no time-out depends on the machine's speed. */
  constructor(box, { runs = false } = {}) {
    Object.assign(this, { box, runs });
    this.advance(0);
    preload(box, '/usr/$LIB/faketime/libfaketimeMT.so.1');
    Object.assign(box.env, {
      FAKETIME_TIMESTAMP_FILE: box.path('clock'),
      FAKETIME_NO_CACHE: '1',
      // Or the sanitizer's allocator asks for the time, for which libfaketime allocates.
      ASAN_OPTIONS: `${box.env.ASAN_OPTIONS ?? ''}:allocator_release_to_os_interval_ms=-1`,
    });
  }

  /** A program that sleeps notices only when something wakes it. */
  advance(seconds) {
    this.#seconds += seconds;
    const date = new Date(Date.UTC(2030, 0, 1) + this.#seconds * 1000).toISOString();
    this.box.write('clock.new', this.runs ? `+${this.#seconds}` : date.slice(0, 19).replace('T', ' '));
    fs.renameSync(this.box.path('clock.new'), this.box.path('clock'));
  }
}
