// The main job on a server: create a payment, watch it, and act on its webhook.
import { watchPayment } from 'tillwatch';
import { dedyx, idempotencyKeyFor, readPayment } from 'tillwatch/merchant';
import { createSandbox } from 'tillwatch/sandbox';
import { createVerifier, createWebhookHandler, memoryStore } from 'tillwatch/webhook';

export async function mainJob() {
  const signing = { scheme: 'stripe', secret: 'plain words for a test key' };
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
