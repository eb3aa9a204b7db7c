// The till, and what the shop does when an order is paid, refunded or ends.
import { durableObjectStore } from 'tillwatch/cloudflare';
import { createTill, type Till } from 'tillwatch/till';
import { providersOf, quote } from '../../storefront/gateway.ts';
import type { Env } from './env.ts';
import { stockOf } from './stock.ts';

/** A till keeps nothing in memory, so each request makes its own. A hook may run more than once, so its work has a key. */
export const tillOf = (env: Env): Till =>
  createTill({
    providers: providersOf(env),
    quote,
    allowFree: true,
    store: durableObjectStore(env.STORE),
    namespace: 'shop',
    holdMs: 25_000,
    async onPaid({ id }) {
      // Staff may fulfil an order that had ended, and so had given its unit back.
      if (!(await stockOf(env).reserve(id))) throw new Error('The product is sold out');
      // The warehouse reads `data` from the till. A copy here would outlast the order's erasure.
      await env.SHIPMENTS.put(id, 'to send');
    },
    onRefund: ({ id }, { entry }) =>
      env.CREDIT_NOTES.put(`${id}/${entry.id}`, `${entry.amount} ${entry.currency}`),
    onEnded: ({ id }) => stockOf(env).release(id),
    onProblem: ({ id }, { message }) => console.warn(`Order ${id} needs a person: ${message}`),
  });
