// The merchant client's retries beside those of Stripe's SDK, and what tracing costs.
import Stripe from 'stripe';
import { dedyx, idempotencyKeyFor } from 'tillwatch/merchant';
import { simulate, sleep } from '../harness/clock.mjs';
import { eachOrder, faultySandbox, paymentTimes } from '../harness/orders.mjs';
import { printTable } from './support/table.mjs';

/** Each gets five attempts of 15 s, and the same derived key. */
const creators = {
  tillwatch(credentials, fetch) {
    const api = dedyx({ ...credentials, fetch });
    return (order, idempotencyKey) => api.payments.create({ order }, { idempotencyKey });
  },

  // Stripe's own retry loop, with each request and error put into the shape that the other side expects.
  stripe({ baseUrl, apiKey }, fetch) {
    async function translate(_url, { headers, body, signal }) {
      const response = await fetch(`${baseUrl}/api/v1/payments`, {
        method: 'POST',
        headers: { 'X-API-Key': apiKey, 'Idempotency-Key': new Headers(headers).get('Idempotency-Key') },
        body: JSON.stringify({ order: Number(new URLSearchParams(body).get('order')) }),
        signal,
      });
      return response.ok ? response : Response.json({ error: {} }, response);
    }
    const options = { maxNetworkRetries: 4, timeout: 15_000, telemetry: false };
    const stripe = new Stripe('no key', { ...options, httpClient: Stripe.createFetchHttpClient(translate) });
    return (order, idempotencyKey) => stripe.paymentIntents.create({ order }, { idempotencyKey });
  },
};

/** One call for each of 1,000 orders, with no second try by the caller. */
async function oneCallEach(name, pauseMs) {
  const { sandbox, fetch, seen } = faultySandbox('dedyx');
  const create = creators[name](sandbox.credentials, fetch);
  const errors = new Map();
  await eachOrder(1000, async (order) => {
    await create(order, idempotencyKeyFor('payment', order, 1)).catch((error) => errors.set(order, error));
    await sleep(Math.random() * 2 * pauseMs);
  });
  const times = paymentTimes(sandbox, 1000);
  const isDefinite = ({ code, statusCode }) =>
    name === 'stripe' ? statusCode < 500 : code !== 'outcome_unknown';
  return {
    Failed: errors.size,
    '429s': seen.refused,
    Doubled: times.filter(({ length }) => length > 1).length,
    'Refused, yet created': [...errors].filter(([order, error]) => isDefinite(error) && times[order].length)
      .length,
  };
}

const retries = [];
for (const [load, pauseMs] of Object.entries({ 'a quarter of the limit': 64_000, 'at the limit': 16_000 })) {
  for (const name in creators)
    retries.push({ Load: load, Client: name, ...(await simulate(() => oneCallEach(name, pauseMs))) });
}
printTable('1,000 creates, with a fault on one attempt in five', retries);

/** Microseconds for each of many calls that are answered at once. Each has a new client, so none waits. */
async function timeCalls(options) {
  const [count, start] = [500, performance.now()];
  const fetch = async () => Response.json({});
  for (let call = 0; call < count; call++) {
    await dedyx({ baseUrl: 'https://pay.invalid', apiKey: 'words', fetch, ...options }).merchant.limits();
  }
  return ((performance.now() - start) * 1000) / count;
}

const hooks = { Absent: {}, 'Does nothing': { onTrace() {} } };
const best = {};
for (let round = 0; round < 20; round++) {
  for (const name in hooks)
    best[name] = Math.min(best[name] ?? Number.POSITIVE_INFINITY, await timeCalls(hooks[name]));
}
printTable(
  'A new client and one call, at the best of 20 rounds',
  Object.entries(best).map(([name, time]) => ({ onTrace: name, Time: `${time.toFixed(0)} µs` })),
);
