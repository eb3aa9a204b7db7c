// Stores again the orders that are in an earlier format, or under a former name of an account. That puts each in
// today's queues, and its money in the ledger. It is done an order at a time, so a run that is cut off loses nothing.
import type { Purpose } from '#core/till/bindings';
import type { QueuePlace } from '../common/store.js';
import { isFormat1Name } from './accounts.js';
import { hasCode } from './error.js';
import { EVER, ORDER_PREFIX, type QueueName, queueOf } from './records.js';
import type { Setup } from './setup.js';
import { Visit } from './visit.js';

/** Progress is stored after each page of a scan, so a page is few enough calls for any host. */
const PAGE = 10;
/** A page of a scan may hold no order at all, and a damaged order stays at the head of its queues. This bounds both. */
const MOST_WASTED = 10;
/** Format 1 had no queue `due`. The most pressing come first. */
const FORMAT_1_QUEUES: QueueName[] = ['hooks', 'followUp', 'deadline', 'ended', 'problems'];

/** Upgrades `most` orders at most. Those with work under a former name come first, since no run would find that. */
export async function upgrade(setup: Setup, most: number): Promise<void> {
  const { accounts } = setup;
  let left = most;
  for (const account of accounts.all) {
    for (const name of accounts.idsOf(account).slice(1)) {
      const queues = !isFormat1Name(name)
        ? (['due'] as const)
        : accounts.isBackfilling()
          ? FORMAT_1_QUEUES
          : [];
      for (const queue of queues) left -= await drain(setup, account.id, queueOf(name, queue), left);
    }
  }
  if (accounts.isBackfilling()) await scan(setup, left);
}

/** Moves up to `most` records out of a queue, and says how many. */
async function drain(setup: Setup, account: string, queue: string, most: number): Promise<number> {
  let [moved, damaged] = [0, 0];
  let after: QueuePlace | undefined;
  while (moved < most && damaged < most * MOST_WASTED) {
    const limit = most - moved;
    const places = await setup.records.list(queue, { until: EVER, limit, after });
    for (const { key, at, orderId, retired } of places) {
      const purpose: Purpose =
        retired === null
          ? 'upgrade'
          : { reconcile: { account, since: Date.now(), retired, recoveredAt: null } };
      if (await storeAgain(setup, orderId, purpose)) moved++;
      else damaged++;
      after = { key, at };
    }
    if (places.length < limit) break;
  }
  return moved;
}

/** Goes on through the keys of all orders. It starts again if the former names have changed. */
async function scan(setup: Setup, most: number): Promise<void> {
  const { records, roster, accounts } = setup;
  const before = roster.known?.upgrade;
  const names = accounts.formerIds();
  let cursor = before && String(before.names) === String(names) ? before.cursor : null;
  for (let left = most, emptyPages = 0; left > 0 && emptyPages < MOST_WASTED; ) {
    const page = await records.collection.scan({ prefix: ORDER_PREFIX, cursor, limit: Math.min(left, PAGE) });
    for (const key of page.keys) await storeAgain(setup, key.slice(ORDER_PREFIX.length), 'upgrade');
    cursor = page.cursor;
    await roster.noteAfterReading({ upgraded: { names, cursor, isDone: cursor === null } });
    if (cursor === null) return;
    left -= page.keys.length;
    emptyPages += Number(page.keys.length === 0);
  }
}

/** Says whether the record could be read. A failure of the store rejects, and the next run tries again. */
async function storeAgain(setup: Setup, orderId: string, purpose: Purpose): Promise<boolean> {
  // No request is made here: the work that is due is then found in the account's own queues.
  const visit = new Visit(setup, orderId, purpose, {
    allowance: { take: () => false, giveBack() {} },
    hasReadRoster: true,
  });
  try {
    await visit.run();
  } catch (error) {
    if (!hasCode(error, 'damaged')) throw error;
    setup.report(error);
    return false;
  }
  // Lists go by the roster, and format 1 kept none.
  const foreign = (await visit.order())?.payments.find((payment) => payment.foreign);
  if (foreign) await setup.roster.noteOnce({ enrolled: foreign.account });
  return true;
}
