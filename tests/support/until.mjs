import { setTimeout as sleep } from 'node:timers/promises';

/** Resolves with the first truthy value of `condition`, waiting as long as a very busy machine could need. */
export async function until(condition, seconds = 60) {
  for (const start = Date.now(); Date.now() - start < seconds * 1000; await sleep(20)) {
    const value = await condition();
    if (value) return value;
  }
  throw new Error(`still false after ${seconds} s: ${condition}`);
}
