// A shop that runs as the README's Worker does, with real pages, against the sandbox's real limits. Run it in virtual time.
import { watchPayment } from 'tillwatch';
import { dedyx, xh } from 'tillwatch/merchant';
import { createSandbox } from 'tillwatch/sandbox';
import { createTill } from 'tillwatch/till';
import { memoryStore } from 'tillwatch/webhook';
import { MINUTE } from './clock.mjs';
import { anyOf } from './random.mjs';
import { countingCalls } from './store-calls.mjs';
import { FIELDS, newOrder, statusUrl } from './till.mjs';

/**
 * Each request goes to any of `processes` processes, and makes a till and a client of its own. `pageWatch` takes
 * the place of `watchPayment`. `other` is a second `Provider` for the till to have, under that name.
 *
 * The shop counts the `requests` made of it, its store `calls`, the requests that the provider `refused`, and the
 * `pageErrors`. It lists its `creates`, the orders `shipped`, and its `errors`.
 */
export function busyShop({
  provider = 'dedyx',
  processes = 1,
  store = memoryStore(),
  other,
  pageWatch = watchPayment,
  losesWebhooks = false,
  isScheduled = true,
} = {}) {
  const sandbox = createSandbox({ provider, latencyMs: 80, webhook: { deliver } });
  const webhook = { scheme: 'standard', secret: sandbox.secrets().webhookSecret, paymentId: 'data.id' };
  const calls = {};
  const stores = Array.from({ length: processes }, () => countingCalls(store, calls));
  const naming = other && { provider: 'main' };

  async function fetch(url, init) {
    const response = await sandbox.fetch(url, init);
    shop.refused += Number(response.status === 429);
    if (response.ok && init.body) shop.creates.push({ id: JSON.parse(init.body).order, at: Date.now() });
    return response;
  }

  function till() {
    shop.requests++;
    const api = { dedyx, xh }[provider]({ ...sandbox.credentials, fetch });
    const body = ({ id, amount, currency }) => ({ order: id, amount, currency });
    const main = api.provider({ fields: FIELDS, body, webhook });
    return createTill({
      ...(other ? { providers: { main, other } } : { provider: main }),
      store: anyOf(stores),
      namespace: 'shop',
      holdMs: 25_000,
      onPaid: ({ id }) => shop.shipped.push({ id, at: Date.now() }),
      onProblem() {},
      onError: (error) => shop.errors.push(error),
    });
  }

  function deliver(request) {
    return shop.losesWebhooks ? new Response() : till().webhook(request, naming);
  }

  const schedule = isScheduled ? setInterval(() => till().reconcile(), MINUTE) : undefined;
  const shop = {
    sandbox,
    calls,
    fetch,
    stores,
    losesWebhooks,
    requests: 0,
    refused: 0,
    pageErrors: 0,
    creates: [],
    shipped: [],
    errors: [],
    till,
    checkout: (id) => till().checkout({ ...newOrder(id), ...naming }),
    /** Opens an order's page. `stop()` closes it. */
    watch({ token }) {
      const page = pageWatch({
        url: statusUrl(token),
        fetch: (url, { signal }) => till().status(new Request(url, { signal })),
      });
      page.subscribe(({ error }) => (shop.pageErrors += Number(error !== null)));
      return page;
    },
    close() {
      clearInterval(schedule);
      sandbox.close();
    },
  };
  return shop;
}

/** Resolves with the time of the page's first snapshot whose payment passes `test`. */
export const whenShown = (page, test) =>
  new Promise((resolve) => page.subscribe(({ payment }) => payment && test(payment) && resolve(Date.now())));

export const isPaid = ({ outcome }) => outcome === 'paid';

export const hasAddress = ({ address }) => address !== null;
