import { compareAmounts, type Payment } from 'tillwatch/merchant';
import { type Env, ordersOf } from './env.js';
import type { Order, PaymentRecord, Prompt } from './orders.js';
import { fetchPayment } from './provider.js';

/** `unpaid` is final, so only then may another payment take this one's place. */
type Standing = 'waiting' | 'paid' | 'unpaid';

const covers = ({ amount, currency }: Payment, order: Order): boolean =>
  currency === order.currency && amount !== null && compareAmounts(amount, order.amount) >= 0;

/** Brings an order up to date with the provider's own word. It is safe to run at any time, any number of times. */
export async function settle(env: Env, record: PaymentRecord, prompt: Prompt): Promise<Standing> {
  const orders = ordersOf(env);
  const payment = await fetchPayment(env, record.id);
  if (['pending', 'checking', 'unknown'].includes(payment.outcome)) return 'waiting';

  if (payment.outcome === 'paid') {
    const order = (await orders.order(record.orderId)) as Order;
    const state = covers(payment, order) ? 'fulfilled' : 'review';
    if (await orders.conclude(order.id, state, prompt))
      console.log(`order ${order.id}: ${state} (${prompt})`);
  }
  await orders.markSettled(record.id);
  return payment.outcome === 'paid' ? 'paid' : 'unpaid';
}

/** Catches the payments whose webhook never came. One that fails does not hold up the others. */
export async function settleOverdue(env: Env): Promise<void> {
  const records = await ordersOf(env).takeUnsettled(20);
  await Promise.all(records.map((record) => settle(env, record, 'schedule').catch(console.error)));
}
