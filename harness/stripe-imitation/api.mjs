// The endpoints of Stripe's API for Checkout Sessions, refunds and disputes.
/** @import Stripe from 'stripe' */
/** @import { Account, Held } from './account.mjs' */
import { ApiError } from './account.mjs';
import * as rules from './params.mjs';

const KEY_LIFE_SECONDS = 24 * 3600;

/**
 * @param {Held[]} all @param {Stripe.RefundListParams} params
 * @returns {Pick<Stripe.ApiList<Held>, 'object' | 'data' | 'has_more'>}
 */
function page(all, { limit = 10, starting_after, ...filter }) {
  if (!(limit >= 1 && limit <= 100))
    throw new ApiError(400, 'limit must be from 1 to 100.', { param: 'limit' });
  const matching = all.filter((one) =>
    Object.entries(filter).every(([name, value]) => Reflect.get(one, name) === value),
  );
  const rest = matching.slice(matching.findIndex(({ id }) => id === starting_after) + 1);
  return { object: 'list', data: rest.slice(0, limit), has_more: rest.length > limit };
}

/** Puts objects in place of their ids along a dotted path. @param {Account} account @param {any} reply @param {string} path */
function expand(account, reply, path) {
  let holder = reply;
  for (const name of path.split('.')) {
    if (holder.object === 'charge' && name === 'refunds')
      holder.refunds = page(account.all('refund'), { charge: holder.id });
    if (typeof holder[name] === 'string') holder[name] = structuredClone(account.objects.get(holder[name]));
    if (holder[name] === undefined) throw new ApiError(400, `This property cannot be expanded (${name}).`);
    holder = holder[name];
    if (holder === null) return;
  }
}

/**
 * Each endpoint first checks its parameters, and gives what is then to run. Stripe keeps the result of that run
 * under the idempotency key, whatever it is, but not a failure of the checks.
 * @param {Account} account
 * @returns {[route: string, known: unknown, check: (params: any, id: string, origin: string) => () => object][]}
 */
const endpoints = (account) => [
  [
    'POST /v1/checkout/sessions',
    rules.SESSION_CREATE,
    (params, _, origin) => {
      const { total, currency } = rules.checkSession(params, account.seconds);
      return () => account.createSession(params, total, currency, origin);
    },
  ],
  [
    'GET /v1/checkout/sessions',
    rules.SESSION_LIST,
    (params) => () => page(account.all('checkout.session'), params),
  ],
  ['GET /v1/checkout/sessions/([^/]+)', rules.RETRIEVE, (_, id) => () => account.get('checkout.session', id)],
  ['POST /v1/checkout/sessions/([^/]+)/expire', rules.RETRIEVE, (_, id) => () => account.expire(id)],
  [
    'POST /v1/refunds',
    rules.REFUND_CREATE,
    ({ charge: chargeId, payment_intent, amount, metadata = {} }) => {
      const id =
        chargeId ??
        account.get('payment_intent', rules.required(payment_intent, 'payment_intent')).latest_charge;
      const charge = account.get('charge', id);
      const asked = amount === undefined ? undefined : rules.amountIn(amount, 'amount', charge.currency);
      return () => account.refund(charge, asked, { ...metadata });
    },
  ],
  ['GET /v1/refunds', rules.CHARGE_LIST, (params) => () => page(account.all('refund'), params)],
  ['GET /v1/disputes', rules.CHARGE_LIST, (params) => () => page(account.all('dispute'), params)],
];

/** @param {() => object} run */
function resultOf(run) {
  try {
    return { status: 200, body: structuredClone(run()) };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return { status: error.status, body: error.body };
  }
}

/** Makes the function that answers a request and its body. @param {Account} account @param {string} apiKey */
export function createApi(account, apiKey) {
  /** @type {Map<string, { at: number, request: string, status: number, body: object }>} */
  const results = new Map();

  /** @param {Request} request @param {string} body */
  function answer({ method, url, headers }, body) {
    const { origin, pathname, search } = new URL(url);
    const given = headers.get('authorization')?.replace('Bearer ', '') ?? '';
    if (given !== apiKey)
      throw new ApiError(401, `Invalid API Key provided: ${given.slice(0, 8)}****${given.slice(-4)}`);
    if (body && !headers.get('content-type')?.startsWith('application/x-www-form-urlencoded'))
      throw new ApiError(400, 'The body must be a form.');

    const line = `${method} ${pathname}`;
    const key = method === 'POST' && headers.get('idempotency-key');
    const earlier = key && results.get(key);
    if (earlier && account.seconds < earlier.at + KEY_LIFE_SECONDS) {
      if (earlier.request !== line + body)
        throw new ApiError(400, 'This key was first used with other parameters.', {
          type: 'idempotency_error',
        });
      return Response.json(earlier.body, {
        status: earlier.status,
        headers: { 'idempotent-replayed': 'true' },
      });
    }

    for (const [route, known, check] of endpoints(account)) {
      const match = line.match(`^${route}$`);
      if (!match) continue;
      const { expand: paths = [], ...params } = rules.parseParams(method === 'POST' ? body : search, known);
      const result = resultOf(check(params, decodeURIComponent(match[1] ?? ''), origin));
      if (result.status === 200) for (const path of paths) expand(account, result.body, path);
      if (key) results.set(key, { at: account.seconds, request: line + body, ...result });
      return Response.json(result.body, { status: result.status });
    }
    throw new ApiError(404, `Unrecognized request URL (${line}).`);
  }

  return (/** @type {Request} */ request, /** @type {string} */ body) => {
    try {
      return answer(request, body);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      return Response.json(error.body, { status: error.status });
    }
  };
}
