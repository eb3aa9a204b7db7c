// What a shop's work costs its store. Each workload takes `busyShop`'s options, and runs in virtual time.
import { busyShop, isPaid, whenShown } from './busy-shop.mjs';
import { HOUR, MINUTE, sleep } from './clock.mjs';
import { seededRandom } from './random.mjs';
import { riseDuring, totalOf } from './store-calls.mjs';

/** The sandbox's payments last this long. */
const LIFETIME_MS = 15 * MINUTE;

/** The panel listens for an hour after an expiry. */
const PAGE_IS_QUIET_MS = LIFETIME_MS + HOUR + MINUTE;

/** Checks out, and keeps the page open for `staysMs`. One who `pays` then does so, and sees it paid. */
async function buyer(shop, id, { staysMs, pays = false }) {
  const order = await shop.checkout(id);
  const page = shop.watch(order);
  await sleep(staysMs);
  if (pays) await Promise.all([shop.sandbox.pay(order.payment.id), whenShown(page, isPaid)]);
  page.stop();
}

/**
 * Runs `work` on a shop that has made a sale and a scheduled run, so that nothing is done for the first time.
 * Resolves with its store `calls`, its `requests`, and the rise of each count in `meter`, which the caller's store keeps.
 */
async function costOf({ meter = {}, ...options }, work, prepare = () => {}) {
  const shop = busyShop({ isScheduled: false, ...options });
  await buyer(shop, 'first', { staysMs: 1000, pays: true });
  await shop.till().reconcile();
  await prepare(shop);
  await sleep(MINUTE);
  const requestsBefore = shop.requests;
  let calls;
  const measured = await riseDuring(meter, async () => {
    calls = await riseDuring(shop.calls, () => work(shop));
  });
  shop.close();
  if (shop.errors.length > 0) throw shop.errors[0];
  return {
    calls: totalOf(calls),
    requests: shop.requests - requestsBefore,
    refused: shop.refused,
    ...measured,
  };
}

export const paidOrder = (options) =>
  costOf(options, (shop) => buyer(shop, 'paid', { staysMs: 2 * MINUTE, pays: true }));

const openPage = (staysMs) => (options) => costOf(options, (shop) => buyer(shop, 'open', { staysMs }));

/** The page is closed once it has had time to say that the payment has expired. */
export const pageUntilExpiry = openPage(LIFETIME_MS + 15_000);

export const pageNeverClosed = openPage(PAGE_IS_QUIET_MS);

/** A run of `reconcile` with this `max`, which finds `open` payments that nobody watches. */
export const reconcileOf = ({ open, max = 40, ...options }) =>
  costOf(
    options,
    async (shop) => {
      const { requests } = await shop.till().reconcile({ max });
      if (requests !== Math.min(open, max)) throw new Error(`reconcile read ${requests} of ${open} payments`);
    },
    async (shop) => {
      for (let id = 0; id < open; id++) await Promise.all([shop.checkout(id), sleep(2100)]);
    },
  );

/**
 * `orders` checkouts, evenly over `minutes`, with the schedule running. Of ten buyers, seven pay after 30 to 210 s,
 * two leave after 10 to 60 s, and one never closes the page. The buyers are the same for every store.
 * The count ends with the last minute, so a short run leaves out some of what its orders will cost.
 */
export function trading({ minutes = 24 * 60, orders = minutes, ...options }) {
  const random = seededRandom(7);
  const habits = Array.from({ length: orders }, () => {
    const [kind, span] = [random(), random()];
    if (kind < 0.7) return { staysMs: 30_000 + span * 180_000, pays: true };
    return { staysMs: kind < 0.9 ? 10_000 + span * 50_000 : PAGE_IS_QUIET_MS };
  });
  const gapMs = (minutes * MINUTE) / orders;
  return costOf({ ...options, isScheduled: true }, async (shop) => {
    for (const [id, habit] of habits.entries()) {
      const delayMs = random() * gapMs;
      await sleep(delayMs);
      void buyer(shop, id, habit);
      await sleep(gapMs - delayMs);
    }
  });
}

/** By name, for a caller in another process. */
export const WORKLOADS = { paidOrder, pageUntilExpiry, pageNeverClosed, reconcileOf, trading };
