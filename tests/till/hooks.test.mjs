import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dedyx } from 'tillwatch/merchant';
import { createTill } from 'tillwatch/till';
import { memoryStore } from 'tillwatch/webhook';
import { MINUTE, sleep } from '../../harness/clock.mjs';
import { FIELDS, newOrder } from '../../harness/till.mjs';
import { kindsOf, runSchedule, shopTest } from './support.mjs';

/** A paid order whose webhook is lost, and a till with these hooks. */
async function paidOrder(shop, hooks, payment) {
  shop.losesWebhooks = true;
  const order = await shop.till.checkout(newOrder(1));
  await shop.sandbox.pay(order.payment.id, payment);
  return { till: shop.addTill(hooks), id: order.payment.id, order };
}

shopTest('onPaid runs in one place at a time, however long it takes', async (shop) => {
  let runs = 0;
  async function onPaid(order, { signal, tx }) {
    runs++;
    await sleep(5 * MINUTE);
    assert.deepEqual([order.state, signal.aborted, tx], ['paid', false, undefined]);
  }
  const { till, id } = await paidOrder(shop, { onPaid });
  await Promise.all([till.settle(id), till.settle(id), runSchedule(till, 7)]);
  assert.deepEqual([runs, (await till.order(1)).state, shop.errors], [1, 'fulfilled', []]);
});

shopTest('a failure of onPaid frees the lease at once, and polling does not repeat it', async (shop) => {
  const failure = new Error('no stock');
  let runs = 0;
  const { till, id, order } = await paidOrder(shop, {
    onPaid: () => (++runs < 3 ? Promise.reject(failure) : null),
  });
  assert.equal((await till.settle(id)).state, 'paid');
  await sleep(5000);
  assert.deepEqual(
    [(await shop.status(order)).status, (await till.order(1)).state, runs],
    ['paid', 'paid', 1],
  );
  assert.equal((await till.settle(id)).state, 'paid');
  assert.deepEqual(await till.reconcile(), { orders: 1, requests: 0, fulfilled: 1, failures: 0, backlog: 0 });
  assert.deepEqual(shop.errors, [failure, failure]);
});

shopTest(
  'ten minutes of onPaid failing raise the problem "unfulfilled", which a success clears',
  async (shop) => {
    const { till } = await paidOrder(shop, { onPaid: () => Promise.reject(new Error('no stock \ud800')) });
    await runSchedule(till, 10);
    assert.deepEqual(shop.reported, []);
    await runSchedule(till, 3);
    assert.deepEqual(shop.reported, ['1 unfulfilled']);
    assert.match((await till.order(1)).problems[0].message, /no stock/);
    await shop.till.reconcile();
    assert.deepEqual([shop.shipped, kindsOf(await till.order(1))], [['1'], []]);
  },
);

shopTest('an onPaid that hangs is told to stop, and another run takes over', async (shop) => {
  let signal;
  const onPaid = (_, context) => new Promise(() => ({ signal } = context));
  const { till, id } = await paidOrder(shop, { onPaid });
  till.settle(id);
  await sleep(1000);
  await runSchedule(shop.till, 13);
  assert.deepEqual([signal.aborted, shop.shipped], [true, ['1']]);
});

shopTest('onProblem runs until it has succeeded, and then no more', async (shop) => {
  let runs = 0;
  const onProblem = () => (++runs < 3 ? Promise.reject(new Error('no mail')) : null);
  const { till } = await paidOrder(shop, { onProblem }, { amount: '1' });
  await runSchedule(till, 8);
  assert.equal(runs, 3);
});

shopTest('onTrace gets each change of state, and one that throws harms nothing', async (shop) => {
  const events = [];
  const till = shop.addTill({
    onTrace(event) {
      events.push(event);
      throw new Error('no collector');
    },
  });
  shop.losesWebhooks = true;
  const { payment } = await till.checkout({ ...newOrder(1), data: 'private' });
  await shop.sandbox.pay(payment.id);
  await till.settle(payment.id);
  const states = [null, 'queued', 'waiting', 'paid', 'fulfilled'];
  const changes = states
    .slice(1)
    .map((to, at) => ({ type: 'order', at: Date.now(), orderId: '1', from: states[at], to }));
  assert.deepEqual(events, changes);
});

shopTest(
  'ctx keeps alive the work that outlasts the answer',
  { sandbox: { latencyMs: 6000 } },
  async (shop) => {
    const kept = [];
    const order = await shop.till.checkout(newOrder(1), {
      ctx: { waitUntil: (promise) => kept.push(promise) },
    });
    assert.equal(order.state, 'queued');
    await Promise.all(kept);
    assert.equal((await shop.status(order)).address, shop.sandbox.payments()[0].address);
  },
);

const api = dedyx({ baseUrl: 'https://pay.invalid', apiKey: 'words', fetch: assert.fail });
const provider = api.provider({ fields: FIELDS, body: () => ({}) });
const options = { provider, store: memoryStore(), namespace: 'shop', onPaid() {} };

test('a wrong or missing option is a TypeError that names it', () => {
  const { records: _, ...eventStore } = memoryStore();
  for (const [change, message] of [
    [{ store: eventStore }, /options.store must be a store with records/],
    [{ onPaid: undefined }, /options.onPaid is required/],
    [{ onPayed() {} }, /options.onPayed is unknown/],
    [{ provider: undefined }, /options.provider/],
    [{ provider: undefined, api }, /api\.provider\(/],
    [{ fields: FIELDS }, /api\.provider\(/],
    [{ tolerancePercent: 11 }, /tolerancePercent must be a number from 0 to 10/],
    [{ holdMs: 10 }, /holdMs/],
    [{ formerAccounts: 'dedyx' }, /formerAccounts/],
  ]) {
    assert.throws(() => createTill({ ...options, ...change }), { name: 'TypeError', message });
  }
});

test('a wrong argument is a TypeError that names it, and stores nothing', async () => {
  const till = createTill(options);
  for (const [change, message] of [
    ...[24.9, '24,90', '0', '-1', ' 1', '1e999999999', undefined].map((amount) => [
      { amount },
      /order.amount/,
    ]),
    ...['', undefined, 1.5, 'x'.repeat(257)].map((id) => [{ id }, /order.id/]),
    ...[new Map([[1, 2]]), { sum: Number.NaN }, 'x'.repeat(70_000)].map((data) => [{ data }, /order.data/]),
    [{ currency: '' }, /order.currency/],
    [{ price: '1' }, /order.price is unknown/],
  ]) {
    await assert.rejects(till.checkout({ ...newOrder(1), ...change }), { name: 'TypeError', message });
  }
  await assert.rejects(till.settle(undefined), { name: 'TypeError', message: /paymentId/ });
  await assert.rejects(till.resolve(1, 'ship', { revision: 1 }), { name: 'TypeError', message: /decision/ });
  await assert.rejects(till.resolve(1, 'fulfil', { revision: 1 }), {
    code: 'not_found',
    message: /no order 1/,
  });
  await assert.rejects(till.reconcile({ max: -1 }), { name: 'TypeError', message: /max/ });
  assert.equal(await till.order(1), null);
});
