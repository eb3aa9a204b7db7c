// All of the shop's payment logic. The names of the fields and the signature's scheme are the sandbox's,
// since the Dedyx documentation that we have gives neither. Check them before going live.
import { durableObjectStore } from 'tillwatch/cloudflare';
import { addAmounts, dedyx } from 'tillwatch/merchant';
import { createTill, type Till } from 'tillwatch/till';
import { createVerifier, createWebhookHandler } from 'tillwatch/webhook';
import type { Env } from './env.ts';

/** A till keeps nothing in memory, so each request makes its own. */
export const tillOf = (env: Env): Till =>
  createTill({
    api: dedyx({ baseUrl: env.PROVIDER_URL, apiKey: env.API_KEY }),
    store: durableObjectStore(env.STORE),
    namespace: 'shop',
    fields: {
      id: 'id',
      amount: 'amount',
      currency: 'currency',
      received: 'paid_amount',
      address: 'address',
      network: 'network',
    },
    // Dedyx refuses a second open payment of the same amount on one wallet address. So each payment
    // gets its own last digits: 24.90 becomes 24.900001, then 24.900002, and so on.
    body: ({ id, amount, currency }, { serial }) => ({
      order_id: id,
      amount: addAmounts(amount, `${serial % 10_000}e-6`),
      currency,
    }),
    // This may run more than once. Keyed by the order's id, it still makes one shipment.
    onPaid: (order) => env.SHIPMENTS.put(order.id, JSON.stringify(order.data)),
    onProblem: (order, { message }) => console.warn(`Order ${order.id} needs a person: ${message}`),
  });

/** An event only says which payment to look at. The till then asks the provider itself. */
export const handleWebhook = createWebhookHandler<Env>({
  verifier: (env) =>
    createVerifier({ scheme: 'standard', secret: [env.WEBHOOK_SECRET, env.OLD_WEBHOOK_SECRET] }),
  store: (env) => durableObjectStore(env.STORE),
  namespace: 'shop',
  onEvent: (delivery, { env }) => tillOf(env).settle(delivery.json<{ data: { id: string } }>().data.id),
});
