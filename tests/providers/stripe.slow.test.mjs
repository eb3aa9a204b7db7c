import assert from 'node:assert/strict';
import { test } from 'node:test';
import { imitateStripe } from '../../harness/stripe-imitation/index.mjs';
import { startWorker } from '../../scripts/workerd.mjs';

test('in workerd, over HTTP and in real time, an order is paid, refunded in part and disputed', async (t) => {
  const server = imitateStripe();
  const { url: baseUrl, close } = await server.serve();
  t.after(close);
  const { fetch: _, ...texts } = server.options;
  const worker = await startWorker('tests/providers/stripe-worker.mjs', {
    bindings: { OPTIONS: { ...texts, baseUrl } },
  });
  t.after(() => worker.dispose());
  const shop = await worker.ready;
  const visit = async (path) => (await fetch(new URL(path, shop))).json();
  const deliver = async () =>
    assert.deepEqual(new Set(await server.deliver(new URL('/webhook', shop).href)), new Set([200]));

  const { payment } = await visit('/');
  await fetch(payment.url, { method: 'POST', redirect: 'manual' });
  await deliver();
  await visit('/refund');
  server.openDispute(payment, { amount: 2000 });
  await deliver();
  const { state, ledger } = await visit('/');
  assert.deepEqual(
    [state, ledger.map(({ amount }) => amount), server.totals()],
    ['fulfilled', ['199.00', '-50.00', '-20.00'], { EUR: '129.00' }],
  );
});
