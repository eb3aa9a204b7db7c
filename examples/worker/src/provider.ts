// All that this shop assumes about Dedyx. Only `payment_url` is documented: the other names are the
// sandbox's, so check each against a real reply before going live.
import { type DedyxClient, dedyx, idempotencyKeyFor, type Payment, readPayment } from 'tillwatch/merchant';
import type { Delivery, VerifierOptions } from 'tillwatch/webhook';
import type { Env } from './env.js';
import type { Order } from './orders.js';

/** `tillwatch diagnose` prints the real one. */
export const scheme: VerifierOptions['scheme'] = 'standard';

/** `amount` is what was received, not what was asked for. */
const layout = { fields: { amount: 'paid_amount', currency: 'currency' } };

export const paymentIdOf = (delivery: Delivery): string => delivery.json<{ data: { id: string } }>().data.id;

let client: DedyxClient | undefined;

/** One client for the isolate, so that its requests are paced together. Someone is always waiting on them. */
function api(env: Env): DedyxClient {
  client ??= dedyx({ baseUrl: env.PROVIDER_URL, apiKey: env.API_KEY, timeoutMs: 8_000, deadlineMs: 25_000 });
  return client;
}

/** However often it is called, there is one payment for each order and number. */
export async function createPayment(
  env: Env,
  order: Order,
  number: number,
): Promise<{ id: string; url: string }> {
  const { data } = await api(env).payments.create<{ id: string; payment_url: string }>(
    { amount: order.amount, currency: order.currency, order_id: order.id },
    { idempotencyKey: idempotencyKeyFor('payment', order.id, number) },
  );
  return { id: data.id, url: new URL(data.payment_url).href };
}

export async function fetchPayment(env: Env, id: string): Promise<Payment> {
  return readPayment((await api(env).payments.details(id)).text, layout);
}
