import { storefront } from '../../storefront/routes.ts';
import type { Env } from './env.ts';
import { handleWebhook, tillOf } from './payments.ts';

export { WebhookEvents } from 'tillwatch/cloudflare';

export default {
  fetch(request, env, ctx) {
    if (new URL(request.url).pathname === '/webhook') return handleWebhook(request, { env, ctx });
    return storefront(request, { till: tillOf(env), staffPassword: env.STAFF_PASSWORD, ctx });
  },

  // Finds the payments whose webhook never came, and tries failed work again.
  async scheduled(_controller, env, ctx) {
    await tillOf(env).reconcile({ ctx });
  },
} satisfies ExportedHandler<Env>;
