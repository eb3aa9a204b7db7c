import { durableObjectStore } from 'tillwatch/cloudflare';
import { createVerifier, createWebhookHandler } from 'tillwatch/webhook';
import { type Env, ordersOf } from './env.js';
import { paymentIdOf, scheme } from './provider.js';
import { settle } from './settle.js';

export const handleWebhook = createWebhookHandler<Env>({
  verifier: (env) => createVerifier({ scheme, secret: [env.WEBHOOK_SECRET, env.OLD_WEBHOOK_SECRET] }),
  store: (env) => durableObjectStore(env.EVENTS),
  namespace: 'shop',
  // An event says only which payment to look at, so the order in which events come does not matter.
  async onEvent(delivery, { env }) {
    const record = await ordersOf(env).payment(paymentIdOf(delivery));
    // It may have overtaken the checkout that is storing this payment.
    if (!record) return new Response('unknown_payment', { status: 503 });
    await settle(env, record, 'webhook');
  },
});
