// The main job on a server: take a payment with the separate parts, and then sell an order through the till.
import { watchPayment } from 'tillwatch';
import { dedyx, idempotencyKeyFor, readPayment } from 'tillwatch/merchant';
import { createSandbox } from 'tillwatch/sandbox';
import { createTill } from 'tillwatch/till';
import { createVerifier, createWebhookHandler, memoryStore } from 'tillwatch/webhook';

const signing = { scheme: 'stripe', secret: 'plain words for a test key' };

export const mainJob = async () => `${await takePayment()}, ${await sellOrder()}`;

async function takePayment() {
  const fulfilled = [];
  const deliver = createWebhookHandler({
    verifier: createVerifier(signing),
    store: memoryStore(),
    namespace: 'shop',
    async onEvent(delivery) {
      const { text } = await api.payments.details(delivery.json().data.id);
      fulfilled.push(readPayment(text, { fields: { amount: 'amount' } }).amount);
    },
  });
  const sandbox = createSandbox({ provider: 'dedyx', webhook: { ...signing, deliver } });
  const { credentials, fetch } = sandbox;
  const api = dedyx({ ...credentials, fetch });

  // Long enough for the runtime's own HMAC to be used.
  const order = { amount: '5.00', note: 'x'.repeat(40_000) };
  const { data } = await api.payments.create(order, { idempotencyKey: idempotencyKeyFor('payment', 1, 1) });
  sandbox.failNext('duplicate_webhook');
  await sandbox.pay(data.id);
  const { payment } = await watchPayment({
    baseUrl: credentials.baseUrl,
    token: data.public_token,
    fetch,
  }).finished();
  sandbox.close();
  return `${payment.outcome} ${fulfilled}`;
}

async function sellOrder() {
  const [store, shipped] = [memoryStore(), []];
  const deliver = createWebhookHandler({
    verifier: createVerifier(signing),
    store,
    namespace: 'shop',
    onEvent: (delivery) => till.settle(delivery.json().data.id),
  });
  const sandbox = createSandbox({ provider: 'dedyx', webhook: { ...signing, deliver } });
  const till = createTill({
    provider: dedyx({ ...sandbox.credentials, fetch: sandbox.fetch }).provider({
      fields: {
        id: 'id',
        amount: 'amount',
        currency: 'currency',
        received: 'paid_amount',
        address: 'address',
      },
      body: ({ amount, currency }) => ({ amount, currency }),
    }),
    store,
    namespace: 'shop',
    onPaid: (order) => shipped.push(order.id),
  });

  const { payment } = await till.checkout({ id: 'order-1', amount: '24.90', currency: 'USDT' });
  await sandbox.pay(payment.id);
  const { state } = await till.order('order-1');
  sandbox.close();
  return `${state} ${shipped}`;
}
