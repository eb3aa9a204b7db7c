import { type Env, ordersOf } from './env.js';
import { createPayment } from './provider.js';
import { settle } from './settle.js';

export const PRODUCT = { name: 'A kilo of coffee', amount: '24.90', currency: 'USDT' };

/** Returns where to send the buyer. A second click gets the same payment, unless that has ended unpaid. */
export async function checkout(env: Env, orderId: string): Promise<string> {
  const orders = ordersOf(env);
  const order = await orders.open(orderId, PRODUCT.amount, PRODUCT.currency);
  if (order.state !== 'open') return `/orders/${orderId}`;

  const last = await orders.lastPayment(orderId);
  if (last) {
    const standing = await settle(env, last, 'checkout');
    if (standing !== 'unpaid') return standing === 'waiting' ? last.url : `/orders/${orderId}`;
  }
  // The number advances only past a payment that is stored and over, so never after an error.
  const number = (last?.number ?? 0) + 1;
  const { id, url } = await createPayment(env, order, number);
  await orders.addPayment({ id, orderId, number, url });
  return url;
}
