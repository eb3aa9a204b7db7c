import { within } from '../common/timers.js';
import type { TillContext } from './types.js';

/** A buyer is promised an answer within 3 s, and the network needs a little of that. */
const ANSWER_WITHIN_MS = 2750;

/** Lets `work` run to its end, even after the reply has gone or the caller has hung up. */
export function keepAlive<T>(work: Promise<T>, context: TillContext | undefined): Promise<T> {
  context?.ctx?.waitUntil(work.catch(() => {}));
  return work;
}

/** Settles as `work` does, or resolves with `undefined` when a buyer has waited long enough. */
export const inTime = <T>(work: Promise<T>): Promise<T | undefined> => within(ANSWER_WITHIN_MS, work);
