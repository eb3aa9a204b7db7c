import type { Queue } from '#core/till/bindings';
import { core } from './core.js';
import type { Setup } from './setup.js';
import type { Reconciled } from './types.js';
import { Visit } from './visit.js';

/** A Worker may have six requests waiting for their headers. */
const READS_AT_ONCE = 5;
/** On PostgreSQL each holds a connection, so this leaves most of a default pool free. */
const HOOKS_AT_ONCE = 3;
const MOST_HOOKS = 100;

/** One run: up to `max` orders that need the provider, and those that need only their hooks. */
export async function reconcile(setup: Setup, max: number): Promise<Reconciled> {
  const { records, report } = setup;
  const since = Date.now();
  const due = async (queue: Queue, limit = max) =>
    limit > 0 ? (await records.list(queue, { until: since, limit })).map(({ orderId }) => orderId) : [];
  const [deadline, followUp, open, ended, hooks] = await Promise.all([
    due('deadline'),
    due('followUp'),
    due('open'),
    due('ended'),
    due('hooks', MOST_HOOKS),
  ]);
  const planned = core().plan({ deadline, followUp, open, ended }, max);
  const counts = { orders: 0, requests: 0, fulfilled: 0, failures: 0 };
  /** The requests that no order has reserved, for those that need more than one. */
  let spare = max - planned.length;

  /** Each planned order has one request reserved, so that no other order can use up its queue's share. */
  async function visitOrder(orderId: string, reserved: number): Promise<void> {
    const visit = new Visit(setup, orderId, 'reconcile', {
      since,
      take() {
        if (reserved + spare === 0) return false;
        if (reserved > 0) reserved--;
        else spare--;
        counts.requests++;
        return true;
      },
      giveBack() {
        reserved++;
        counts.requests--;
      },
    });
    await visit.run().catch((error: unknown) => {
      counts.failures++;
      report(error);
    });
    spare += reserved;
    counts.orders++;
    counts.failures += visit.failures;
    counts.fulfilled += Number(visit.hasFulfilled);
  }

  const hooksOnly = hooks.filter((orderId) => !planned.includes(orderId));
  await Promise.all([
    forEachInParallel(READS_AT_ONCE, planned, (orderId) => visitOrder(orderId, 1)),
    forEachInParallel(HOOKS_AT_ONCE, hooksOnly, (orderId) => visitOrder(orderId, 0)),
  ]);
  return { ...counts, backlog: await backlog(setup, since) };
}

/** How much was due when the run began, and still is. */
async function backlog({ records }: Setup, since: number): Promise<number> {
  const [deadline, open, ...others] = await Promise.all([
    records.count('deadline', since),
    // An open payment is due again from the moment that it is read.
    records.count('open', since - 1),
    ...(['followUp', 'ended', 'hooks'] as const).map((queue) => records.count(queue, since)),
  ]);
  // A payment that has just passed its deadline is in both of the first two.
  return others.reduce((sum, count) => sum + count, Math.max(deadline, open));
}

async function forEachInParallel<T>(
  atOnce: number,
  items: T[],
  work: (item: T) => Promise<void>,
): Promise<void> {
  const rest = items.values();
  const worker = async () => {
    for (const item of rest) await work(item);
  };
  await Promise.all(Array.from({ length: atOnce }, worker));
}
