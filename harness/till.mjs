// A shop on the till and the sandbox, for tests and benchmarks in virtual time.
import { dedyx, xh } from 'tillwatch/merchant';
import { createSandbox } from 'tillwatch/sandbox';
import { createTill } from 'tillwatch/till';
import { memoryStore } from 'tillwatch/webhook';

export const PRICE = '24.90';

export const FIELDS = {
  id: 'id',
  amount: 'amount',
  currency: 'currency',
  received: 'paid_amount',
  address: 'address',
};

export const newOrder = (id) => ({ id: String(id), amount: PRICE, currency: 'USDT' });

export const statusUrl = (token) => `https://shop.invalid/status/${token}`;

/** A till with a client of its own, as one process has. `options` are the till's, and those of `api.provider`. */
export function tillOn({ provider, credentials, fetch, store }, options = {}) {
  const {
    api = { dedyx, xh }[provider]({ ...credentials, fetch }),
    fields = FIELDS,
    body = ({ id, amount, currency }) => ({ order: id, amount, currency }),
    statuses,
    decimals,
    webhook,
    keyRetentionMs,
    refund,
    ...tillOptions
  } = options;
  return createTill({
    provider: api.provider({ fields, body, statuses, decimals, webhook, keyRetentionMs, refund }),
    store,
    namespace: 'shop',
    ...tillOptions,
  });
}

function kindOf(url, { method }) {
  if (method === 'GET') return 'read';
  return url.endsWith('/cancel') ? 'cancel' : 'create';
}

/**
 * A sandbox, a store, and `tills` tills on them, each standing for a process.
 *
 * The shop logs its `requests` to the provider, the orders `shipped` by `onPaid`, the problems `reported` to
 * `onProblem`, and its `errors`. A test can set `losesWebhooks`, or replace `intercept(request, send)` to
 * answer in the provider's place.
 */
export function openShop({
  provider = 'dedyx',
  tills = 1,
  store = memoryStore(),
  sandbox: sandboxOptions,
  ...options
} = {}) {
  async function deliver(request) {
    const { data } = await request.json();
    if (!shop.losesWebhooks) await shop.anyTill().settle(data.id);
    return new Response();
  }
  const sandbox = createSandbox({ provider, webhook: { deliver }, ...sandboxOptions });

  async function fetch(url, init) {
    const key = new Headers(init.headers).get('idempotency-key');
    const request = { kind: kindOf(url, init), url, key, body: init.body, at: Date.now() };
    shop.requests.push(request);
    const response = await shop.intercept(request, () => sandbox.fetch(url, init));
    request.status = response.status;
    return response;
  }

  const shop = {
    sandbox,
    store,
    losesWebhooks: false,
    intercept: (_request, send) => send(),
    requests: [],
    shipped: [],
    reported: [],
    errors: [],
    sent: (kind) => shop.requests.filter((request) => request.kind === kind),
    refusals: () => shop.requests.filter(({ status }) => status === 429).length,
    anyTill: () => shop.tills[Math.floor(Math.random() * tills)],
    addTill: (more) =>
      tillOn(
        { provider, credentials: sandbox.credentials, fetch, store },
        {
          onPaid: ({ id }) => shop.shipped.push(id),
          onProblem: ({ id }, { kind }) => shop.reported.push(`${id} ${kind}`),
          onError: (error) => shop.errors.push(error),
          ...options,
          ...more,
        },
      ),
    /** The status as the buyer's page gets it. */
    status: async ({ token }) => (await shop.anyTill().status(new Request(statusUrl(token)))).json(),
  };
  shop.tills = Array.from({ length: tills }, () => shop.addTill());
  shop.till = shop.tills[0];
  return shop;
}
