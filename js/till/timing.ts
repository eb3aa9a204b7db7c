import type { TillContext } from './types.js';

/** A buyer hears within 3 s. The rest of that is for the network. */
const ANSWER_WITHIN_MS = 2750;

export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Lets `work` run to its end, even after the reply has gone or the caller has hung up. */
export function keepAlive<T>(work: Promise<T>, context: TillContext | undefined): Promise<T> {
  context?.ctx?.waitUntil(work.catch(() => {}));
  return work;
}

/** Settles as `work` does, or resolves with `undefined` when a buyer has waited long enough. */
export async function inTime<T>(work: Promise<T>): Promise<T | undefined> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<undefined>((resolve) => {
    timer = setTimeout(resolve, ANSWER_WITHIN_MS, undefined);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}
