// A shop's two routes, and one through which a test or a benchmark calls its till. It runs in Node and in a Worker.
import { createTill } from 'tillwatch/till';
import { storedProvider } from './provider.mjs';

/** Where the till keeps this shop's orders. */
export const COLLECTION = 'till/shop';

async function take(items, most = Number.POSITIVE_INFINITY) {
  const taken = [];
  for await (const item of items) if (taken.push(item) >= most) break;
  return taken;
}

/** Every record of a collection, by key. */
async function dump(records) {
  const values = {};
  for (let cursor = null, isFirst = true; isFirst || cursor !== null; isFirst = false) {
    const page = await records.scan({ prefix: '', cursor, limit: 100 });
    for (const key of page.keys) values[key] = (await records.read(key)).value;
    cursor = page.cursor;
  }
  return values;
}

/** Gives a function that answers a request. `latencyMs` is the provider's, and the other options are the till's. */
export function shopRoutes(store, { latencyMs, ...options } = {}) {
  const provider = storedProvider(store.records('provider'), { latencyMs });
  const till = createTill({ provider, store, namespace: 'shop', onPaid() {}, ...options });
  const commands = {
    orders: (query, most) => take(till.orders(query), most),
    ledger: (period, most) => take(till.ledger(period), most),
    setPayment: provider.set,
    dump: () => dump(store.records(COLLECTION)),
  };

  return async (request, ctx) => {
    const { pathname } = new URL(request.url);
    if (pathname.startsWith('/status/')) return till.status(request, { ctx });
    if (pathname === '/webhook') return till.webhook(request, { ctx });
    const [name, ...args] = await request.json();
    try {
      return Response.json((await (commands[name] ?? till[name])(...args)) ?? null);
    } catch (error) {
      return Response.json({ message: error.message, name: error.name, code: error.code }, { status: 500 });
    }
  };
}
