// Bursts of calls that put the merchant client's pacing to work, in virtual time.
import { dedyx } from 'tillwatch/merchant';
import { createSandbox } from 'tillwatch/sandbox';
import { sleep } from './clock.mjs';

/**
 * Starts `creates` creates and `reads` reads at once. Each of `stores` gets a Dedyx client, and the clients
 * take the calls in turn. Returns how many were `refused` with a 429, the `seconds` taken, and each create as
 * it was `sent`.
 */
export async function burst(creates, reads, stores = [undefined]) {
  const sandbox = createSandbox({ provider: 'dedyx', latencyMs: 80 });
  const sent = [];
  let refused = 0;
  async function fetch(url, init) {
    if (init.body) sent.push({ order: JSON.parse(init.body).order, at: performance.now() });
    // A request takes a varying time to arrive, so the provider sees other gaps than the client left.
    await sleep(Math.random() * 200);
    const response = await sandbox.fetch(url, init);
    if (response.status === 429) refused++;
    return response;
  }
  const options = { ...sandbox.credentials, fetch, deadlineMs: 86_400_000, maxAttempts: 100 };
  const clients = stores.map((store) => dedyx({ ...options, store }));
  const client = (index) => clients[index % clients.length];
  const start = performance.now();
  await Promise.all([
    ...Array.from({ length: reads }, (_, index) => client(index).merchant.limits()),
    ...Array.from({ length: creates }, (_, order) =>
      client(order).payments.create({ order }, { idempotencyKey: `${order}` }),
    ),
  ]);
  sandbox.close();
  return { refused, seconds: (performance.now() - start) / 1000, sent };
}

/**
 * A connection to `store`, as one process would have. `before(operation)` is awaited ahead of each read
 * and write, and may delay or fail it. `counts` says how many of each were asked for.
 */
export function connectTo(store, before = () => {}) {
  const counts = { read: 0, write: 0 };
  function records(collection) {
    const through =
      (operation) =>
      async (...args) => {
        counts[operation]++;
        await before(operation, collection, ...args);
        return store.records(collection)[operation](...args);
      };
    return { read: through('read'), write: through('write') };
  }
  return { ...store, records, counts };
}
