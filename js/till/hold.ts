// Holds a status request until the page has something to learn.
import type { Step } from '#core/till/bindings';
import type { Records, StoredRecord, WaitOptions } from '../common/store.js';
import { within } from '../common/timers.js';
import { unlessAborted } from '../common/unless-aborted.js';
import { ORDER_PREFIX } from './records.js';
import type { Setup } from './setup.js';
import { inTime, keepAlive } from './timing.js';
import type { TillContext } from './types.js';
import type { Visit } from './visit.js';

/** How often a store that cannot wake a request is read, so that news comes within 4 s. */
const LOOK_EVERY_MS = 3500;

interface HeldRequest {
  readonly orderId: string;
  /** The mark of what the page shows. */
  readonly mark: string;
  readonly until: number;
  /** Aborts if the buyer hangs up. */
  readonly signal: AbortSignal;
  readonly context: TillContext;
  /** Makes another visit for this request. */
  visit(known: StoredRecord | null | undefined): Visit;
}

/**
 * Resolves with the step to answer with. Two things lead to a new visit: the store says that the order has changed,
 * or the core's time comes, as for the next read. The first does not wait for a visit that the second has begun.
 */
export async function hold(setup: Setup, first: Visit, request: HeldRequest): Promise<Step> {
  const { orderId, mark, until, context } = request;
  const stop = new AbortController();
  let [step, stored] = [first.latest as Step, first.stored];
  let change: Promise<{ record: StoredRecord | null }> | undefined;

  /** Visits the order, and keeps what was found by the time that `patience` gives up. */
  async function revisit(known: typeof stored, patience: (running: Promise<Step>) => Promise<unknown>) {
    const visit = request.visit(known);
    const running = keepAlive(visit.run(), context);
    running.catch(setup.report);
    await patience(running);
    if (visit.latest) [step, stored] = [visit.latest, visit.stored];
  }

  try {
    while (step.reply?.mark === mark && Date.now() < until) {
      const options = { version: stored?.version ?? 0, ms: until - Date.now(), signal: stop.signal };
      change ??= waitFor(setup.records.collection, ORDER_PREFIX + orderId, options).then((record) => ({
        record,
      }));
      const changed = unlessAborted(request.signal, change);
      const isDueFirst = step.againAt !== null && step.againAt < until;
      const news = await (isDueFirst ? within((step.againAt as number) - Date.now(), changed) : changed);
      if (news) {
        change = undefined;
        await revisit(news.record, inTime);
      } else {
        await revisit(stored, (running) => Promise.race([running, changed]));
      }
    }
  } catch {
    // The buyer has hung up, or the store has failed. The page asks again, and a plain request reports what lasts.
  } finally {
    stop.abort();
  }
  return step;
}

async function waitFor(
  records: Records<unknown>,
  key: string,
  options: WaitOptions,
): Promise<StoredRecord | null> {
  if (records.wait) return records.wait(key, options);
  const until = Date.now() + options.ms;
  const aborted = unlessAborted(options.signal, new Promise<never>(() => {}));
  for (;;) {
    await within(Math.min(LOOK_EVERY_MS, until - Date.now()), aborted);
    const record = await records.read(key);
    if (record?.version !== options.version || Date.now() >= until) return record;
  }
}
