// Crowds of buyers at eight tills on one store, against the sandbox's real limits. Run each in virtual time.
import { watchPayment } from 'tillwatch';
import { sleep } from './clock.mjs';
import { newOrder, openShop, statusUrl } from './till.mjs';

/** Dedyx allows 30 creates a minute, and this stays just below that. */
const CHECKOUT_GAP_MS = 2100;

/** A little more than the longest time between two polls of a page. */
const ONE_POLL_MS = 4200;

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** A shop whose schedule runs until `close()`, and whose buyers' pages go to any of its tills. */
function busyShop(provider) {
  const shop = openShop({ provider, tills: 8, sandbox: { latencyMs: 80 } });
  const schedule = setInterval(() => shop.anyTill().reconcile(), 60_000);
  return Object.assign(shop, {
    pageErrors: 0,
    watch({ token }) {
      const watch = watchPayment({
        url: statusUrl(token),
        fetch: (url) => shop.anyTill().status(new Request(url)),
      });
      watch.subscribe(({ error }) => (shop.pageErrors += Number(error !== null)));
      return watch;
    },
    close() {
      clearInterval(schedule);
      shop.sandbox.close();
    },
  });
}

/** Resolves with the time of the first snapshot whose payment passes `test`. */
const whenShown = (watch, test) =>
  new Promise((resolve) => watch.subscribe(({ payment }) => payment && test(payment) && resolve(Date.now())));

/** Opens a page within 4 s, and resolves with the time at which it learns that the order is paid. */
async function whenSeenPaid(shop, order) {
  await sleep(Math.random() * 4000);
  return whenShown(shop.watch(order), ({ outcome }) => outcome === 'paid');
}

/**
 * Makes `orders` orders, each watched on `viewers` pages. Starting a minute after the last is made, they are
 * paid at random times. Returns how many requests the provider `refused`, the `pageErrors`, and the `mean`
 * and `longest` seconds that a page took to learn of its payment.
 */
export async function watchedOrders({ provider = 'dedyx', orders = 1, viewers = 1, losesWebhooks = false }) {
  const shop = Object.assign(busyShop(provider), { losesWebhooks });
  const watched = [];
  for (let id = 0; id < orders; id++) {
    const order = await shop.anyTill().checkout(newOrder(id));
    watched.push({ order, pages: Array.from({ length: viewers }, () => whenSeenPaid(shop, order)) });
    await sleep(CHECKOUT_GAP_MS);
  }
  // The till reads each payment when it is paid, so payments are spread at least as widely as checkouts.
  const spanMs = Math.max(120_000, orders * CHECKOUT_GAP_MS);
  const delays = await Promise.all(
    watched.map(async ({ order, pages }, at) => {
      await sleep(60_000 + ((at + Math.random()) / orders) * spanMs);
      const paidAt = Date.now();
      await shop.sandbox.pay(order.payment.id);
      return (await Promise.all(pages)).map((time) => (time - paidAt) / 1000);
    }),
  );
  shop.close();
  const seconds = delays.flat();
  return {
    refused: shop.refusals(),
    pageErrors: shop.pageErrors,
    mean: mean(seconds),
    longest: Math.max(...seconds),
  };
}

/** `count` checkouts at one instant. Each buyer's page then polls until it has an address. */
export async function rush(count) {
  const shop = busyShop('dedyx');
  const start = Date.now();
  const buyers = await Promise.all(
    Array.from({ length: count }, async (_, id) => {
      const order = await shop.tills[id % 8].checkout(newOrder(id));
      const answered = Date.now() - start;
      const watch = shop.watch(order);
      const served = (await whenShown(watch, ({ address }) => address !== null)) - start;
      watch.stop();
      return { answered, served };
    }),
  );
  const payments = shop.sandbox.payments().length;
  shop.close();
  // A queued order gets its payment on its page's next poll. Buyers served within one poll of each other may
  // therefore swap places, which does not count as overtaking.
  const isOvertaken = ({ served }, at) =>
    buyers.slice(at).some((later) => later.served < served - ONE_POLL_MS);
  return {
    refused: shop.refusals(),
    payments,
    slowestAnswer: Math.max(...buyers.map(({ answered }) => answered)) / 1000,
    lastServed: Math.max(...buyers.map(({ served }) => served)) / 1000,
    overtaken: buyers.filter(isOvertaken).length,
  };
}
