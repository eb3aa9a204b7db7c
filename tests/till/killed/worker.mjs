import { d1Store, durableObjectStore } from 'tillwatch/cloudflare';
import { answer } from './routes.mjs';

export { WebhookEvents } from 'tillwatch/cloudflare';

export default {
  fetch: (request, env, ctx) =>
    answer(request, {
      store: env.STORE === 'd1' ? d1Store(env.DB) : durableObjectStore(env.EVENTS),
      onPaid: async ({ id }) => (await fetch(`${env.WAREHOUSE_URL}/ship/${id}`)).text(),
      ctx,
    }),
};
