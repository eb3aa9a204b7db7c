// Finding, listing and forgetting orders, and the shop's health.
import assert from 'node:assert/strict';
import { HOUR, MINUTE, START, sleep } from '../../harness/clock.mjs';
import { newOrder } from '../../harness/till.mjs';
import { EUROS, ownShopTest, SATS } from './own-shop.mjs';
import { decide, kindsOf, listProblems, runSchedule, shopTest } from './support.mjs';

async function idsOf(orders, most = Number.POSITIVE_INFINITY) {
  const ids = [];
  for await (const { id } of orders) if (ids.push(id) === most) break;
  return ids;
}

/** Every value in the till's collection. */
async function everything({ store }) {
  const records = store.records('till/shop');
  const { keys } = await records.scan({ prefix: '', cursor: null, limit: 1000 });
  return (await Promise.all(keys.map((key) => records.read(key)))).map(({ value }) => value).join('\n');
}

ownShopTest('find takes an id, a token or a payment id as pasted, and reads no provider', async (shop) => {
  const order = await shop.till.checkout(EUROS);
  await sleep(MINUTE);
  for (const text of [1, '1', ' 1\n', `\u00a0${order.token.toUpperCase()} `, '\tpay_1 '])
    assert.deepEqual(await shop.till.find(text), order);
  for (const text of ['', ' ', '2', 'x'.repeat(1e6), '0'.repeat(32)])
    assert.equal(await shop.till.find(text), null);
  assert.deepEqual(shop.made('read'), []);
});

ownShopTest('orders lists newest first, by state and date, a page at a time', async (shop) => {
  const all = [];
  for (let id = 1; id <= 120; id++) {
    all.unshift((await shop.till.checkout({ ...EUROS, id })).id);
    if (id % 2 === 0) await shop.pay(`pay_${id}`);
    await sleep(1000);
  }
  const list = (query, most) => idsOf(shop.till.orders(query), most);
  assert.deepEqual(await list(), all);
  assert.deepEqual(
    await list({ state: 'fulfilled', after: '100' }),
    all.filter((id) => id % 2 === 0 && id < 100),
  );
  assert.deepEqual(await list({ from: START + 2000, to: new Date(START + 5000) }), ['5', '4', '3']);
  assert.deepEqual(await list({ to: START + 5000, after: '4' }), ['3', '2', '1']);
  for (const [query, message] of [
    [{ state: 'open' }, /query.state/],
    [{ from: new Date('soon') }, /query.from/],
    [{ to: '2027' }, /query.to/],
  ]) {
    await assert.rejects(list(query), { name: 'TypeError', message });
  }
  await assert.rejects(list({ after: 'none' }), { name: 'TillError', code: 'not_found' });
});

ownShopTest('a record that cannot be read is reported, and the rest are listed', async (shop) => {
  for (const id of [1, 2, 3])
    await shop.till.checkout({ ...EUROS, id }).then(() => shop.pay(`pay_${id}`, '1'));
  const records = shop.store.records('till/shop');
  const due = { 'own.invalid:443/problems': START, 'own.invalid:443/all': 0 };
  await records.write('order/2', { version: (await records.read('order/2')).version + 1, value: '{', due });
  assert.deepEqual(
    (await listProblems(shop.till)).map(({ id }) => id),
    ['1', '3'],
  );
  assert.match(shop.errors[0].message, /the order 2 is left out of a list.*damaged/);
  const skipped = [];
  assert.deepEqual(
    [await idsOf(shop.till.orders({ onUnreadable: (id) => skipped.push(id) })), skipped],
    [['1', '3'], ['2']],
  );
});

ownShopTest('the history and the times tell an order’s story', async (shop) => {
  await shop.till.checkout(EUROS);
  await sleep(MINUTE);
  await shop.pay('pay_1', '39000');
  await sleep(MINUTE);
  const order = await decide(shop.till, 1, 'fulfil', { by: 'staff' });
  assert.deepEqual(
    [order.createdAt, order.paidAt, order.fulfilledAt],
    [START, START + 2 * MINUTE, START + 2 * MINUTE],
  );
  assert.deepEqual(
    order.history.map(({ at, type, message }) => `${(at - START) / MINUTE} ${type}: ${message}`),
    [
      '0 state: The order is queued for a payment',
      '0 payment: A payment for 39840 sat was made',
      '0 state: The order is waiting for the buyer to pay',
      '1 money: 39000 sat has come in all',
      "1 payment: The payment's status is now paid",
      '1 state: The order is in review',
      '1 problem: Only 39000 sat came for an order of 39840 sat. Its price is 24.90 EUR',
      '2 decision: It was decided to fulfil the order, with 39000 sat received',
      '2 state: The order is paid',
      '2 state: The order is fulfilled',
    ],
  );
});

ownShopTest('a long history drops decisions last', async (shop) => {
  await shop.till.checkout(EUROS);
  await shop.till.amend(1, { amount: '30' }, { by: 'staff' });
  for (let count = 0; count < 40; count++)
    await sleep(16 * MINUTE).then(() => shop.till.checkout({ ...EUROS, amount: '30' }));
  const { history } = await shop.till.find(1);
  assert.deepEqual([history.length, history[0].by], [64, 'staff']);
});

shopTest(
  'after forget, the erased text is in no record, and late money is still reported',
  { body: ({ amount, currency, data }) => ({ amount, currency, email: data.email }) },
  async (shop) => {
    const order = { ...newOrder(1), returnUrl: '/private', data: { email: 'private@buyer.invalid' } };
    shop.sandbox.failNext('lost_reply');
    await shop.till.checkout(order);
    for (let count = 0; count < 8; count++)
      await shop.sandbox.expire((await shop.till.checkout(order)).payment.id);
    await shop.till.cancel(1, { note: 'a private reason' });
    await assert.rejects(shop.till.forget(1), { code: 'not_allowed', message: /not finished/ });
    await sleep(25 * HOUR);
    await runSchedule(shop.till, 2);
    assert.match(await everything(shop), /private/);
    const forgotten = await shop.till.forget(1);
    assert.deepEqual([forgotten.data, forgotten.returnUrl, forgotten.forgotten], [null, null, true]);

    await shop.sandbox.pay(shop.sandbox.payments()[0].id, { late: true });
    assert.deepEqual([shop.reported, shop.shipped], [['1 paid_cancelled'], []]);
    for (const call of [() => shop.till.checkout(order), () => decide(shop.till, 1, 'fulfil')]) {
      await assert.rejects(call, { code: 'not_allowed', message: /forgotten/ });
    }
    assert.doesNotMatch((await everything(shop)).replace("order's private data", ''), /private/);
  },
);

ownShopTest(
  'retentionMs forgets an order that long after it finished',
  { retentionMs: HOUR },
  async (shop) => {
    for (const id of ['paid', 'left']) await shop.till.checkout({ ...EUROS, id, data: 'private' });
    await shop.pay('pay_1');
    const dataOf = async (id) => (await shop.till.find(id)).data;
    await runSchedule(shop.till, 60);
    assert.equal(await dataOf('paid'), 'private');
    await shop.till.reconcile();
    assert.deepEqual([await dataOf('paid'), await dataOf('left')], [null, 'private']);
    for (let hour = 0; hour < 26; hour++) await sleep(HOUR).then(() => shop.till.reconcile());
    assert.deepEqual(
      [await dataOf('left'), kindsOf(await shop.pay('pay_2')), shop.shipped],
      [null, ['paid_late'], ['paid']],
    );
  },
);

ownShopTest(
  'health is ok for a shop that keeps up, and says when the schedule has stopped or is behind',
  async (shop) => {
    assert.match((await shop.till.health()).reasons.join(), /reconcile has never run/);
    for (let id = 1; id <= 60; id++) await shop.till.checkout({ ...EUROS, id });
    await shop.pay('pay_1', '1');
    await runSchedule(shop.till, 10);
    assert.deepEqual(await shop.till.health(), {
      ok: true,
      reasons: [],
      lastReconcileAt: Date.now() - MINUTE,
      scheduleStopped: false,
      problems: 1,
      backfilling: false,
      restoredAt: null,
    });
    await sleep(4 * MINUTE);
    assert.deepEqual((await shop.till.health()).reasons, ['reconcile has not run for 5 minutes']);
    await runSchedule(shop.till, 17, { max: 1 });
    assert.match((await shop.till.health()).reasons.join('|'), /^due work is \d+ minutes late[^|]*$/);
  },
);

ownShopTest('one payment that cannot be read is no outage', async (shop) => {
  await shop.till.checkout(EUROS);
  shop.answer = (_, payment) => (payment.id === 'pay_1' ? null : payment);
  for (let id = 2; id < 14; id++) {
    await shop.till.checkout({ ...EUROS, id });
    await shop.pay(`pay_${id}`, SATS);
    await runSchedule(shop.till, 1);
    assert.deepEqual((await shop.till.health()).reasons, []);
  }
});
