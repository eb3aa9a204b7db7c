import { within } from '../common/timers.js';
import type { TillContext } from './types.js';

/** A buyer is promised an answer within 3 s, and the network needs a little of that. */
const ANSWER_WITHIN_MS = 2750;
/** How long a provider, or a function that makes its request, may take. */
const CALL_WITHIN_MS = 15_000;

/** Lets `work` run to its end, even after the reply has gone or the caller has hung up. */
export function keepAlive<T>(work: Promise<T>, context: TillContext): Promise<T> {
  context.ctx?.waitUntil(work.catch(() => {}));
  return work;
}

/** Settles as `work` does, or resolves with `undefined` when a buyer has waited long enough. */
export const inTime = <T>(work: Promise<T>): Promise<T | undefined> => within(ANSWER_WITHIN_MS, work);

/** Rejects if `work` hangs, whether or not it heeds its signal. `subject` begins the error's message. */
export async function withTimeout<T>(
  subject: string,
  work: (signal: AbortSignal) => T | Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  const run = async () => ({ result: await work(controller.signal) });
  const finished = await within(CALL_WITHIN_MS, run());
  if (finished) return finished.result;
  const error = new Error(`${subject} gave no answer in ${CALL_WITHIN_MS / 1000} s`);
  controller.abort(error);
  throw error;
}
