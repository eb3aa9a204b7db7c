// Buyers at one of a till's two providers, while the other is down. Run it in virtual time.
import { memoryStore } from 'tillwatch/webhook';
import { busyShop, hasAddress, isPaid, whenShown } from './busy-shop.mjs';
import { MINUTE, sleep } from './clock.mjs';
import { storedProvider } from './real-shop/provider.mjs';
import { newOrder } from './till.mjs';

/** What a call to a provider that is down may do. */
export const OUTAGES = {
  hangs: ({ signal }) =>
    new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason))),
  'refuses connections': () => Promise.reject(new Error('connection refused')),
};

/** One in this many of the waiting orders has its page open. */
const ORDERS_TO_A_PAGE = 20;

/** Half of `count` orders get a payment before the provider goes down, and half ask for one afterwards. */
async function strand(shop, count, goDown) {
  const checkOut = (half) =>
    Promise.all(
      Array.from({ length: count / 2 }, async (_, at) => {
        await sleep((at / count) * MINUTE);
        return shop.till().checkout({ ...newOrder(`${half} ${at}`), provider: 'other' });
      }),
    );
  const early = await checkOut('early');
  goDown();
  const orders = [...early, ...(await checkOut('late'))];
  return orders.filter((_, at) => at % ORDERS_TO_A_PAGE === 0).map(shop.watch);
}

/** The milliseconds until a buyer's page shows an address, and from their payment until it shows that. */
async function buyAndWatch(shop, id) {
  const start = Date.now();
  const page = shop.watch(await shop.checkout(id));
  const payment = (await whenShown(page, hasAddress)) - start;
  await sleep(10_000);
  const paidAt = Date.now();
  const [heardAt] = await Promise.all([
    whenShown(page, isPaid),
    shop.sandbox.pay(shop.sandbox.payments().at(-1).id),
  ]);
  page.stop();
  return { payment, news: heardAt - paidAt };
}

/** The milliseconds until an order ships whose buyer paid and left, and whose webhook was lost. */
async function buyAndLeave(shop, id) {
  const { payment } = await shop.checkout(id);
  shop.losesWebhooks = true;
  await shop.sandbox.pay(payment.id);
  shop.losesWebhooks = false;
  const paidAt = Date.now();
  const shipment = () => shop.shipped.find((each) => each.id === id);
  while (!shipment() && Date.now() < paidAt + 30 * MINUTE) await sleep(1000);
  return (shipment()?.at ?? Number.POSITIVE_INFINITY) - paidAt;
}

/**
 * `waiting` orders wait on a provider that has one of the `OUTAGES`, and `buyers` pairs of buyers come to the other.
 * Gives the longest that any waited, in seconds: for their `payment`, for the `news` of it, and for `reconcile`.
 */
export async function besideOutage({ waiting, outage = 'hangs', buyers = 5 }) {
  const working = storedProvider(memoryStore().records('payments'));
  let isDown = false;
  const other = {
    account: 'other',
    keyRetentionMs: working.keyRetentionMs,
    create: (request) => (isDown ? OUTAGES[outage](request) : working.create(request)),
    read: (id, context) => (isDown ? OUTAGES[outage](context) : working.read(id)),
  };
  const shop = busyShop({ processes: 8, other });
  const [pages] = await Promise.all([strand(shop, waiting, () => (isDown = true)), sleep(2 * MINUTE)]);

  // Buyers come at set times, so that every run meets the schedule at the same points of its minute.
  const buyer = async (_, at) => {
    await sleep(at * 67_000);
    const watching = await buyAndWatch(shop, `watches ${at}`);
    return { ...watching, reconcile: await buyAndLeave(shop, `leaves ${at}`) };
  };
  const waits = await Promise.all(Array.from({ length: buyers }, buyer));
  for (const page of pages) page.stop();
  shop.close();
  const longest = (name) => Math.max(...waits.map((each) => each[name])) / 1000;
  return { payment: longest('payment'), news: longest('news'), reconcile: longest('reconcile') };
}
