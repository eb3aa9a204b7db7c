import type { Orders } from './orders.js';

/** The two bindings are in wrangler.json. Set the rest with `wrangler secret put`. */
export interface Env {
  EVENTS: DurableObjectNamespace;
  ORDERS: DurableObjectNamespace<Orders>;
  PROVIDER_URL: string;
  API_KEY: string;
  WEBHOOK_SECRET: string;
  /** Set only while one secret replaces another. */
  OLD_WEBHOOK_SECRET?: string;
}

export const ordersOf = (env: Env) => env.ORDERS.get(env.ORDERS.idFromName('orders'));
