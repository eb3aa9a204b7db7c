// A merchant client that creates payments in a faulty sandbox, in virtual time.
import { ApiError, dedyx, idempotencyKeyFor, xh } from 'tillwatch/merchant';
import { createSandbox } from 'tillwatch/sandbox';

/** Every fault that a request can meet. */
export const FAULTS = [
  'lost_request',
  'lost_reply',
  'hang',
  'hang_after_write',
  'unavailable',
  'bad_gateway',
  'bad_gateway_after_write',
];

/** A sandbox whose `fetch` meets a fault on one attempt in five, and counts what it sees. */
export function faultySandbox(provider) {
  const sandbox = createSandbox({ provider, latencyMs: 80 });
  const seen = { attempts: 0, faults: 0, refused: 0 };
  async function fetch(...request) {
    seen.attempts++;
    if (Math.random() < 0.2) sandbox.failNext(FAULTS[seen.faults++ % FAULTS.length]);
    const response = await sandbox.fetch(...request);
    if (response.status === 429) seen.refused++;
    return response;
  }
  return { sandbox, fetch, seen };
}

/** When each order's payments were made. */
export function paymentTimes(sandbox, orders) {
  const times = Array.from({ length: orders }, () => []);
  for (const { requestBody, createdAt } of sandbox.payments())
    times[JSON.parse(requestBody).order].push(createdAt);
  return times;
}

/** Runs `place(order)` for each order, eight at a time. */
export async function eachOrder(orders, place) {
  const queue = Array(orders).keys();
  const work = async () => {
    for (const order of queue) await place(order);
  };
  await Promise.all(Array.from({ length: 8 }, work));
}

/**
 * Creates a payment for each of `valid` orders, repeating a call until it succeeds. About every 50 orders the
 * process dies: its calls are cut off, and a new client that remembers nothing takes their orders up again.
 * Each client gets `options`.
 *
 * A failure is "definite" if its code says that the call made no payment. One invalid order is added for every
 * 50 valid ones, so that there are such failures to check.
 */
export async function placeOrders(provider, valid, options = {}) {
  const { sandbox, fetch, seen } = faultySandbox(provider);
  const orders = valid + valid / 50;
  const totals = { restarts: 0, unknown: 0 };
  const definite = [];

  function boot() {
    const death = new AbortController();
    return {
      death,
      api: { dedyx, xh }[provider]({ ...sandbox.credentials, ...options, fetch, signal: death.signal }),
    };
  }
  let running = boot();
  function restart() {
    running.death.abort();
    running = boot();
    totals.restarts++;
  }

  await eachOrder(orders, async (order) => {
    if (Math.random() < 0.02) setTimeout(restart, Math.random() * 2000);
    for (;;) {
      const [{ api, death }, from] = [running, Date.now()];
      const body = { order, amount: order < valid ? '5.00' : '0' };
      const result = await api.payments
        .create(body, { idempotencyKey: idempotencyKeyFor('payment', order, 1) })
        .catch((error) => (error instanceof ApiError ? error : Promise.reject(error)));
      if (death.signal.aborted) continue;
      if (result.code === 'outcome_unknown') totals.unknown++;
      else if (result.code) definite.push({ order, code: result.code, from, to: Date.now() });
      if (!result.code || result.code === 'invalid') return;
    }
  });

  const times = paymentTimes(sandbox, orders);
  const { credentials } = sandbox;
  sandbox.close();
  return {
    ...seen,
    ...totals,
    credentials,
    doubled: times.filter(({ length }) => length > 1).length,
    lost: times.slice(0, valid).filter(({ length }) => length === 0).length,
    definite: definite.length,
    // Definite failures of calls during which the payment was made after all.
    falselyDefinite: definite.filter(
      ({ order, from, to }) => from <= times[order][0] && times[order][0] <= to,
    ).length,
    // The codes of definite failures where an earlier call had made the payment, which a later one cannot know.
    refusedRepeats: definite.filter(({ order, from }) => times[order][0] < from).map(({ code }) => code),
  };
}
