import { setTimeout as sleep } from 'node:timers/promises';

/** Only a failing test ever waits this long, so it can allow for a very busy machine. */
export const PATIENCE_MS = 45_000;

/** Polls until `probe` gives something truthy, and returns that. */
export async function until(what, probe) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const result = await probe();
    if (result) return result;
    if (Date.now() > deadline) throw new Error(`gave up waiting for ${what}`);
    await sleep(10);
  }
}
