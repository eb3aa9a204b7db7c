// Many viewers polling the sandbox's Dedyx, nginx included, in virtual time.
import { environmentManager, QueryClient, QueryObserver } from '@tanstack/query-core';
import { watchPayment } from 'tillwatch';
import { dedyx } from 'tillwatch/merchant';
import { createSandbox } from 'tillwatch/sandbox';
import { POLL_MS, simulate, sleep } from './clock.mjs';

// TanStack Query does not poll where it believes itself to be on a server.
environmentManager.setIsServer(() => false);

/** Each follows a payment, and resolves when it learns that it is paid. */
export const pollers = {
  tillwatch: (url, fetch) => watchPayment({ url, fetch }).finished(),

  // As its guide to polling has it: an interval, a throw on a bad status, and the default retries.
  'TanStack Query': (url, fetch) =>
    new Promise((resolve) => {
      const queryFn = async () => {
        const response = await fetch(url);
        if (!response.ok) throw new Error(`HTTP ${response.status}`);
        return response.json();
      };
      const options = {
        queryKey: [url],
        queryFn,
        refetchInterval: POLL_MS,
        gcTime: Number.POSITIVE_INFINITY,
      };
      const unsubscribe = new QueryObserver(new QueryClient(), options).subscribe(({ data }) => {
        if (data?.status === 'PAID') resolve(unsubscribe());
      });
    }),
};

/** What CORS lets a page see of a 429: all of it, the status without `Retry-After`, or only a network error. */
const REFUSAL_AS_SEEN = {
  readable: (response) => response,
  hidden: ({ status }) => new Response(null, { status }),
  opaque: () => Promise.reject(new TypeError('Failed to fetch')),
};

/**
 * The result depends on where in the provider's 60 s window a payment falls. The runs pay at even steps over
 * 8 minutes, and with a prime number of them each falls at a different point of the window.
 */
const RUNS = 37;

async function oneRun(poller, { viewers, oneAddress = false, refusal = 'readable' }, payAfterMs, totals) {
  const sandbox = createSandbox({ provider: 'dedyx', latencyMs: 80, lifetimeMs: 3_600_000 });
  const api = dedyx({ ...sandbox.credentials, fetch: sandbox.fetch });
  for (let count = oneAddress ? viewers : 1; count > 0; count--) {
    await api.payments.create({ amount: '5' }, { idempotencyKey: `order-${count}` });
  }
  const payments = sandbox.payments();
  const paidAt = performance.now() + payAfterMs;

  async function view(_, index) {
    const direct = sandbox.fetchFrom(`10.0.0.${oneAddress ? 0 : index}`);
    async function fetch(...request) {
      const response = await direct(...request);
      totals.requests++;
      if (response.ok) return response;
      totals.refused++;
      return REFUSAL_AS_SEEN[refusal](response);
    }
    await sleep(Math.random() * 4000);
    await poller(
      `${sandbox.credentials.baseUrl}/api/v1/payments/${payments[index % payments.length].token}`,
      fetch,
    );
    totals.delays.push(performance.now() - paidAt);
  }

  const paid = sleep(payAfterMs).then(() => Promise.all(payments.map(({ id }) => sandbox.pay(id))));
  await Promise.all([paid, ...Array.from({ length: viewers }, view)]);
  sandbox.close();
}

/**
 * Viewers arrive within 4 s of each other. The runs pay at times spread evenly from 2 to 10 minutes later.
 * Returns the share of requests `refused`, the mean `seconds` that a viewer took to learn of the payment, and
 * the count of `requests`.
 */
export async function simulateCrowd(poller, scenario, runs = RUNS) {
  const totals = { requests: 0, refused: 0, delays: [] };
  await simulate(async () => {
    for (let run = 0; run < runs; run++) {
      await oneRun(poller, scenario, (2 + (8 * (run + 0.5)) / runs) * 60_000, totals);
    }
  });
  const { requests, refused, delays } = totals;
  const seconds = delays.reduce((sum, delay) => sum + delay) / delays.length / 1000;
  return { requests, refused: refused / requests, seconds };
}
