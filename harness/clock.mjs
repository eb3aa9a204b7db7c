import FakeTimers from '@sinonjs/fake-timers';
import { seededRandom } from './random.mjs';

/** Where every virtual clock starts. */
export const START = Date.UTC(2027, 0, 10);

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** The mean time between two polls of a buyer's page. */
export const POLL_MS = 3900;

/** Replaces the clocks and timers, as a user's tests would. The caller must `uninstall()` it. */
const installClock = () =>
  FakeTimers.install({
    now: START,
    toFake: ['Date', 'performance', 'setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'],
  });

/** A virtual clock for the length of one test. */
export function fakeClock(t) {
  const clock = installClock();
  t.after(() => clock.uninstall());
  return clock;
}

/** Waits on whichever clock is installed. */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Jumps from timer to timer until `promise` settles, and settles as it does. */
export async function runUntil(clock, promise) {
  let settled = false;
  const note = () => (settled = true);
  promise.then(note, note);
  for (let idle = 0; !settled; idle++) {
    if (idle > 100) throw new Error('The promise is pending, and no timer is left to settle it');
    await new Promise(setImmediate);
    if (clock.countTimers() > 0) idle = 0;
    if (!settled) clock.next();
  }
  return promise;
}

/** Runs `work` to its end on a virtual clock, with `Math.random` seeded. */
export async function simulate(work) {
  const [clock, { random }] = [installClock(), Math];
  Math.random = seededRandom(1);
  try {
    return await runUntil(clock, work());
  } finally {
    clock.uninstall();
    Math.random = random;
  }
}
