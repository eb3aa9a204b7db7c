// The example Worker in workerd, against the sandbox over HTTP.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { after, test } from 'node:test';
import { createVerifier } from 'tillwatch/webhook';
import { startDemo } from '../../scripts/demo/demo.mjs';
import { until } from '../support/until.mjs';

let log = '';
const demo = await startDemo({
  workerOptions: {
    handleRuntimeStdio: (...streams) => streams.map((stream) => stream.on('data', (chunk) => (log += chunk))),
  },
});
const { sandbox } = demo;
after(() => demo.close());

function newOrder() {
  const id = randomUUID();
  const url = `${demo.url}/orders/${id}`;
  return {
    checkout: () => fetch(url, { method: 'POST', redirect: 'manual' }),
    page: async () => (await fetch(url)).text(),
    payments: () => sandbox.payments().filter(({ requestBody }) => requestBody.includes(id)),
    /** What the Worker's conditional write has let through for this order. */
    conclusions: () => log.match(new RegExp(`(?<=order ${id}: ).*\\)`, 'g')) ?? [],
  };
}

async function awaitingPayment() {
  const order = newOrder();
  await order.checkout();
  return { ...order, paymentId: order.payments()[0].id };
}

const eventsOf = (id) => sandbox.events().filter(({ paymentId }) => paymentId === id);

async function assertConcluded(order, conclusion) {
  await until(() => order.conclusions().length > 0);
  assert.deepEqual(order.conclusions(), [conclusion]);
}

test('clicks at once, and a click later, all lead to one payment', async () => {
  const order = newOrder();
  const replies = [...(await Promise.all([1, 2, 3].map(order.checkout))), await order.checkout()];
  const [payment, ...more] = order.payments();
  assert.deepEqual(more, []);
  for (const reply of replies)
    assert.equal(reply.headers.get('location'), `${demo.url}/pay/?token=${payment.token}`);
});

test('a reply lost after the write makes no second payment, even when the buyer has to click again', async () => {
  const order = newOrder();
  sandbox.failNext('bad_gateway_after_write', 5);
  const failed = await order.checkout();
  assert.match(await failed.text(), /Try again/);
  assert.equal((await order.checkout()).status, 303);
  assert.equal(order.payments().length, 1);
});

test('an expired payment is replaced once, and the replacement fulfils the order', async () => {
  const order = await awaitingPayment();
  await sandbox.expire(order.paymentId);
  await Promise.all([order.checkout(), order.checkout()]);
  assert.deepEqual(
    order.payments().map(({ status }) => status),
    ['expired', 'pending'],
  );
  await sandbox.pay(order.payments()[1].id);
  assert.match(await order.page(), /Order fulfilled/);
});

test('duplicated webhooks, the schedule and another click fulfil an order once', async () => {
  const order = await awaitingPayment();
  sandbox.failNext('duplicate_webhook');
  await sandbox.pay(order.paymentId);
  assert.equal(eventsOf(order.paymentId)[0].attempts.length, 2);
  await Promise.all([demo.runSchedule(), order.checkout()]);
  await assertConcluded(order, 'fulfilled (webhook)');
  assert.equal(order.payments().length, 1);
});

test('"checking" after "paid" undoes nothing', async () => {
  const order = await awaitingPayment();
  sandbox.failNext('reorder_webhook');
  await sandbox.check(order.paymentId);
  assert.deepEqual(eventsOf(order.paymentId)[0].attempts, []);
  await sandbox.pay(order.paymentId);
  assert.deepEqual(
    eventsOf(order.paymentId).map(({ attempts }) => attempts),
    [[200], [200]],
  );
  await assertConcluded(order, 'fulfilled (webhook)');
  assert.match(await order.page(), /Order fulfilled/);
});

test('the schedule settles an order whose webhook never came', async () => {
  const order = await awaitingPayment();
  sandbox.failNext('lost_webhook');
  await sandbox.pay(order.paymentId);
  assert.match(await order.page(), /Not paid yet/);
  await Promise.all([demo.runSchedule(), demo.runSchedule()]);
  await assertConcluded(order, 'fulfilled (schedule)');
});

test('an underpayment goes to review, and the buyer is not asked to pay again', async () => {
  const order = await awaitingPayment();
  await sandbox.pay(order.paymentId, { amount: '24.899999999999999999' });
  await assertConcluded(order, 'review (webhook)');
  await order.checkout();
  assert.equal(order.payments().length, 1);
  assert.match(await order.page(), /Do not pay again/);
});

test('a webhook that says "paid" fulfils nothing that the provider does not confirm', async () => {
  const order = await awaitingPayment();
  const body = JSON.stringify({ type: 'payment.paid', data: { id: order.paymentId, status: 'PAID' } });
  const post = (secret) => {
    const headers = createVerifier({ scheme: 'standard', secret }).sign({ body });
    return fetch(`${demo.url}/webhook`, { method: 'POST', headers, body });
  };
  assert.equal((await post(btoa('someone else'))).status, 401);
  assert.equal((await post(sandbox.secrets().webhookSecret)).status, 200);
  assert.match(await order.page(), /Not paid yet/);
});
