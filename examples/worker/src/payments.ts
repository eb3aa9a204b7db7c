// The till, and what the shop does when an order is paid or ends.
import { durableObjectStore } from 'tillwatch/cloudflare';
import { createTill, type Till } from 'tillwatch/till';
import { gateway } from '../../storefront/gateway.ts';
import type { Env } from './env.ts';
import { stockOf } from './stock.ts';

/** A till keeps nothing in memory, so each request makes its own. Either hook may run more than once. */
export const tillOf = (env: Env): Till =>
  createTill({
    ...gateway(env),
    store: durableObjectStore(env.STORE),
    namespace: 'shop',
    holdMs: 25_000,
    async onPaid({ id, data }) {
      // Staff may fulfil an order that had ended, and so had given its unit back.
      if (!(await stockOf(env).reserve(id))) throw new Error('The product is sold out');
      // Keyed by the order's id, this makes one shipment however often it runs.
      await env.SHIPMENTS.put(id, JSON.stringify(data));
    },
    onEnded: ({ id }) => stockOf(env).release(id),
    onProblem: ({ id }, { message }) => console.warn(`Order ${id} needs a person: ${message}`),
  });
