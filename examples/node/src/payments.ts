// The till, and what the shop does when an order is paid, refunded or ends.
import { createTill } from 'tillwatch/till';
import { providersOf, quote } from '../../storefront/gateway.ts';
import { store } from './database.ts';
import { settings } from './env.ts';
import { stockIn } from './stock.ts';

/**
 * All of its state is in the database, so any number of processes can run this shop together.
 * What a hook writes through `tx` commits with the order's new state, or not at all.
 */
export const till = createTill({
  providers: providersOf(settings),
  quote,
  allowFree: true,
  store,
  namespace: 'shop',
  holdMs: 25_000,
  async onPaid({ id }, { tx }) {
    // Staff may fulfil an order that had ended, and so had given its unit back.
    if (!(await stockIn(tx).reserve(id))) throw new Error('The product is sold out');
    // The warehouse reads `data` from the till. A copy here would outlast the order's erasure.
    await tx.query('INSERT INTO shipments (order_id) VALUES ($1)', [id]);
  },
  onRefund: ({ id }, { entry: { amount, currency }, tx }) =>
    tx.query('INSERT INTO credit_notes (order_id, amount, currency) VALUES ($1, $2, $3)', [
      id,
      amount,
      currency,
    ]),
  onEnded: ({ id }, { tx }) => stockIn(tx).release(id),
  onProblem: ({ id }, { message }) => console.warn(`Order ${id} needs a person: ${message}`),
});
