import type { Purpose } from '#core/till/bindings';
import { within } from '../common/timers.js';
import { toDecision } from './arguments.js';
import { dueWork, type Lane } from './due-work.js';
import { type Place, queueOf } from './records.js';
import type { Setup } from './setup.js';
import { keepAlive } from './timing.js';
import type { Reconciled, TillContext } from './types.js';
import { upgrade } from './upgrade.js';
import { Visit } from './visit.js';

/** A Worker may have six requests waiting for their headers. */
const READS_AT_ONCE = 5;
const HOOKS_AT_ONCE = 3;
/** A run starts no visit after this long, and leaves any that hangs to itself, so that it ends before the next begins. */
const LONGEST_RUN_MS = 45_000;

/** One run: up to `max` orders that need a provider, and as many that need only their hooks, upgrading or forgetting. */
export async function reconcile(setup: Setup, max: number, context: TillContext): Promise<Reconciled> {
  const { records, roster, accounts } = setup;
  const since = Date.now();
  const counts = { orders: 0, requests: 0, fulfilled: 0, failures: 0 };
  function fail(error: unknown): void {
    counts.failures++;
    setup.report(error);
  }

  await roster.read();
  await accounts.enrol();
  await upgrade(setup, Math.max(max, 1)).catch(fail);
  const lanes = await dueWork(setup, max);
  const expired = await pastRetention(setup, Math.max(max, 1));

  /** The requests that no order has reserved, for those that need more than one. */
  let spare = max - lanes.flatMap(({ planned }) => planned).length;

  /** Each planned order has one request reserved, so that no other order can use up its queue's share. */
  async function visitOrder(orderId: string, purpose: Purpose, reserved: number): Promise<void> {
    if (Date.now() >= since + LONGEST_RUN_MS) return;
    const allowance = {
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
    };
    const visit = new Visit(setup, orderId, purpose, { allowance, hasReadRoster: true });
    counts.orders++;
    await visit.run().catch(fail);
    spare += reserved;
    counts.failures += visit.failures;
    counts.fulfilled += Number(visit.hasFulfilled);
  }

  function workOn({ account, isFailing, recoveredAt, planned, hooksOnly }: Lane): Promise<void>[] {
    const visit = ({ orderId, retired }: Place, reserved: number) =>
      visitOrder(orderId, { reconcile: { account, since, retired, recoveredAt } }, reserved);
    // Requests that hang would take the connections of the providers that answer.
    const atOnce = isFailing && accounts.all.length > 1 ? 1 : READS_AT_ONCE;
    return [
      forEachInParallel(atOnce, planned, (place) => visit(place, 1)),
      forEachInParallel(HOOKS_AT_ONCE, hooksOnly, (place) => visit(place, 0)),
    ];
  }

  const work = Promise.all([
    ...lanes.flatMap(workOn),
    forEachInParallel(1, expired, ({ orderId }) =>
      visitOrder(orderId, { decide: toDecision('forget', {}) }, 0),
    ),
  ]);
  await within(Math.max(0, since + LONGEST_RUN_MS - Date.now()), keepAlive(work, context));
  // An open payment is due again from the moment that it is read.
  const backlogs = await Promise.all(
    lanes
      .filter(({ account }) => accounts.find(account))
      .filter(({ planned, hooksOnly }) => planned.length + hooksOnly.length > 0 || max < lanes.length)
      .map(({ account }) => records.collection.count(queueOf(account, 'due'), since - 1)),
  );
  await roster.noteAfterReading(...accounts.all.map(({ id }) => ({ reconciled: id })));
  return { ...counts, backlog: backlogs.reduce((sum, count) => sum + count, 0) };
}

/** The finished orders that `retentionMs` says to forget. */
async function pastRetention({ records, accounts, options }: Setup, limit: number): Promise<Place[]> {
  const until = Date.now() - (options.retentionMs ?? Number.POSITIVE_INFINITY);
  if (until <= 0) return [];
  const lists = await Promise.all(
    [...accounts.all.map(({ id }) => id), ...accounts.abandonedIds()].map((id) =>
      records.list(queueOf(id, 'finished'), { until, limit }),
    ),
  );
  return lists.flat().slice(0, limit);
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
