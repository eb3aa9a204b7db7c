import { storefront } from '../../storefront/routes.ts';
import type { Env } from './env.ts';
import { tillOf } from './payments.ts';
import { stockOf } from './stock.ts';

export { WebhookEvents } from 'tillwatch/cloudflare';
export { StockRoom } from './stock.ts';

export default {
  fetch: (request, env, ctx) =>
    storefront(request, { till: tillOf(env), stock: stockOf(env), settings: env, ctx }),

  // Finds the payments whose webhook never came, and tries failed work again.
  async scheduled(_controller, env, ctx) {
    await tillOf(env).reconcile({ ctx });
  },
} satisfies ExportedHandler<Env>;
