// All of the shop's payment logic. The names of the fields and the signature's scheme are the sandbox's,
// since the Dedyx documentation that we have gives neither. Check them before going live.
import { addAmounts, dedyx } from 'tillwatch/merchant';
import { createTill } from 'tillwatch/till';
import { createVerifier, createWebhookHandler } from 'tillwatch/webhook';
import { store } from './database.ts';
import { required } from './env.ts';

/** All of its state is in the database, so any number of processes can run this shop together. */
export const till = createTill({
  api: dedyx({ baseUrl: required('PROVIDER_URL'), apiKey: required('API_KEY') }),
  store,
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
  // `tx` is the transaction that marks the order fulfilled, so this row is written exactly once.
  onPaid: ({ id, data }, { tx }) =>
    tx.query('INSERT INTO shipments (order_id, contents) VALUES ($1, $2)', [id, data]),
  onProblem: (order, { message }) => console.warn(`Order ${order.id} needs a person: ${message}`),
});

/** An event only says which payment to look at. The till then asks the provider itself. */
export const handleWebhook = createWebhookHandler({
  verifier: createVerifier({
    scheme: 'standard',
    secret: [required('WEBHOOK_SECRET'), process.env.OLD_WEBHOOK_SECRET],
  }),
  store,
  namespace: 'shop',
  onEvent: (delivery) => till.settle(delivery.json<{ data: { id: string } }>().data.id),
});
