// A till on Dedyx, for benches/reconcile.mjs. Each request says how far the clock has been put forward.
import { durableObjectStore } from 'tillwatch/cloudflare';
import { dedyx } from 'tillwatch/merchant';
import { createTill } from 'tillwatch/till';
import { memoryStore } from 'tillwatch/webhook';

export { WebhookEvents } from 'tillwatch/cloudflare';

const memory = memoryStore();
const realNow = Date.now;

export default {
  async fetch(request, env) {
    const { aheadMs, method, argument } = await request.json();
    Date.now = () => realNow() + aheadMs;
    const till = createTill({
      provider: dedyx(env.CREDENTIALS).provider({
        fields: env.FIELDS,
        body: ({ amount, currency }) => ({ amount, currency }),
      }),
      store: env.STORE ? durableObjectStore(env.STORE) : memory,
      namespace: 'shop',
      onPaid() {},
    });
    return Response.json(await till[method](argument));
  },
};
