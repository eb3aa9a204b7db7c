// The ledger: what an entry holds, the day that it falls on, and how the entries of all orders are listed.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { memoryStore } from 'tillwatch/webhook';
import { DAY, HOUR, MINUTE, START, simulate, sleep } from '../../harness/clock.mjs';
import { CUTS, cutOffAfter, throughCalls } from '../../harness/store-calls.mjs';
import { EUROS, SATS } from './own-shop.mjs';
import {
  assertBooksAgree,
  DOLLARS,
  linesOf,
  openRefundingShop,
  refundTest,
  runFor,
} from './refunding-shop.mjs';
import { collect, counting, decide, runSchedule } from './support.mjs';

const orderIds = async (till, period) => (await collect(till.ledger(period))).map(({ orderId }) => orderId);

refundTest('an entry says what moved, in the payment’s currency, and for which order', async (shop) => {
  assert.deepEqual((await shop.till.checkout(EUROS)).ledger, []);
  await sleep(MINUTE);
  const [{ id, ...entry }] = (await shop.pay('pay_1')).ledger;
  assert.equal(typeof id, 'string');
  assert.deepEqual(entry, {
    at: START + MINUTE,
    recordedAt: START + MINUTE,
    kind: 'payment',
    amount: SATS,
    currency: 'SAT',
    orderId: '1',
    paymentId: 'pay_1',
    account: 'own.invalid:443',
    provider: null,
    price: { amount: '24.90', currency: 'EUR' },
  });
});

refundTest('every change of a sum is a new entry, and no earlier one changes', async (shop) => {
  let { ledger } = await shop.till.checkout(DOLLARS);
  for (const [step, line] of [
    [() => shop.tell('pay_1', { outcome: 'checking', received: '100.00' }), 'payment 100.00'],
    [() => shop.tell('pay_1', { received: '100' })],
    [() => shop.tell('pay_1', { received: '90.00' }), 'payment -10.00'],
    [() => shop.pay('pay_1'), 'payment 109.00'],
    [() => shop.refundThere('50', { status: 'pending' }), 'refund -50.00'],
    [() => shop.changeRefund(0, { amount: '30', status: 'succeeded' }), 'refund 20.00'],
    [() => shop.changeRefund(0, { status: 'failed' }), 'refund 30.00'],
    [() => shop.dispute('open', '100'), 'chargeback -100.00'],
    [() => shop.dispute('lost', '120'), 'chargeback -20.00'],
    [() => decide(shop.till, 1, 'dismiss')],
    [() => shop.dispute('won', '120'), 'chargeback 120.00'],
  ]) {
    const order = await sleep(MINUTE).then(step);
    assert.deepEqual(order.ledger.slice(0, ledger.length), ledger);
    assert.deepEqual(linesOf(order).slice(ledger.length), line ? [line] : []);
    ({ ledger } = order);
  }
});

refundTest('sums keep every digit', async (shop) => {
  const amount = '1.000000000000000001';
  await shop.sell(amount, { id: 1, amount, currency: 'ETH' });
  const { ledger, payment } = await shop.refund({ amount: '0.000000000000000002' });
  assert.deepEqual(
    [...ledger.map((entry) => entry.amount), payment.kept],
    [amount, '-0.000000000000000002', '0.999999999999999999'],
  );
});

refundTest('where a provider never says what came, a paid payment’s amount is booked', async (shop) => {
  shop.atBirth = { received: null };
  await shop.till.checkout(DOLLARS);
  assert.deepEqual(linesOf(await shop.tell('pay_1', { outcome: 'checking' })), []);
  assert.deepEqual(linesOf(await shop.tell('pay_1', { outcome: 'paid' })), ['payment 199.00']);
  assert.deepEqual(linesOf(await shop.tell('pay_1', { outcome: 'failed' })), [
    'payment 199.00',
    'payment -199.00',
  ]);
});

refundTest(
  'money that changes its currency is taken off in the old one, and booked in the new',
  async (shop) => {
    await shop.till.checkout(DOLLARS);
    await shop.tell('pay_1', { outcome: 'checking', received: '100.00' });
    const { ledger } = await shop.tell('pay_1', { outcome: 'paid', currency: 'TRX', received: '199.00' });
    assert.deepEqual(
      ledger.map(({ amount, currency }) => `${amount} ${currency}`),
      ['100.00 USD', '-100.00 USD', '199.00 TRX'],
    );
  },
);

refundTest('an entry keeps the price of its time, and dismissed money stays on the books', async (shop) => {
  await shop.sell('100.00');
  await decide(shop.till, 1, 'dismiss');
  await shop.till.amend(1, { amount: '99.00' });
  const { ledger } = await shop.sell(undefined, { ...DOLLARS, amount: '99.00' });
  assert.deepEqual(
    ledger.map(({ amount, price }) => [amount, price.amount]),
    [
      ['100.00', '199.00'],
      ['99.00', '99.00'],
    ],
  );
});

const MOVEMENTS = {
  payment: (shop, paidAt) => shop.tell('pay_1', { outcome: 'paid', received: '199.00', paidAt }),
  refund: (shop, at) => shop.pay('pay_1').then(() => shop.refundThere('50', { at })),
  chargeback: (shop, at) => shop.pay('pay_1').then(() => shop.dispute('open', '50', { at })),
};

for (const [kind, move] of Object.entries(MOVEMENTS)) {
  test(`a ${kind} takes the provider’s time only if that is at most three days earlier`, () =>
    simulate(async () => {
      for (const [ago, taken] of [
        [HOUR, HOUR],
        [HOUR + 0.25, HOUR],
        [3 * DAY, 3 * DAY],
        [3 * DAY + 1, 0],
        [-HOUR, 0],
      ]) {
        const shop = openRefundingShop();
        await shop.till.checkout(DOLLARS);
        await sleep(4 * DAY);
        const { at, recordedAt } = (await move(shop, Date.now() - ago)).ledger.at(-1);
        assert.deepEqual([recordedAt - at, recordedAt], [taken, Date.now()], `${ago} ms ago`);
        await assertBooksAgree(shop.till);
      }
    }));
}

refundTest('only a first entry takes the provider’s time', async (shop) => {
  const at = START + MINUTE;
  await shop.till.checkout(DOLLARS);
  await sleep(HOUR);
  await shop.tell('pay_1', { outcome: 'paid', received: '199.00', paidAt: at });
  await shop.refundThere('50', { at });
  await shop.dispute('open', '20', { at });
  await sleep(HOUR);
  await shop.tell('pay_1', { received: '200.00' });
  await shop.changeRefund(0, { status: 'failed' });
  const { ledger } = await shop.dispute('won', '20', { at });
  assert.deepEqual(
    ledger.map((entry) => entry.at),
    [at, at, at, Date.now(), Date.now(), Date.now()],
  );
});

refundTest('entries are listed oldest first by at, with from included and to not', async (shop) => {
  for (const id of ['a', 'b', 'c']) await shop.till.checkout({ ...DOLLARS, id });
  await sleep(DAY);
  const paid = (id, hour) =>
    shop.tell(id, { outcome: 'paid', received: '199.00', paidAt: START + hour * HOUR });
  await paid('pay_1', 3)
    .then(() => paid('pay_2', 1))
    .then(() => paid('pay_3', 2));
  const [one, two, three] = [1, 2, 3].map((hour) => START + hour * HOUR);
  for (const [period, expected] of [
    [undefined, 'bca'],
    [{ from: two }, 'ca'],
    [{ from: two + 1 }, 'a'],
    [{ to: two }, 'b'],
    [{ to: two + 1 }, 'bc'],
    [{ from: new Date(one), to: new Date(three) }, 'bc'],
    [{ from: two, to: two }, ''],
    [{ from: 0 }, 'bca'],
    [{ to: 0 }, ''],
  ]) {
    assert.equal((await orderIds(shop.till, period)).join(''), expected, JSON.stringify(period));
  }
});

refundTest('a wrong period is a TypeError that names it', async ({ till }) => {
  for (const [period, message] of [
    [{ from: '2027-01-01' }, /from/],
    [{ to: new Date('never') }, /to/],
    [{ to: Number.NaN }, /to/],
    [{ since: 0 }, /since/],
  ]) {
    await assert.rejects(async () => collect(till.ledger(period)), { name: 'TypeError', message });
  }
});

refundTest('one order’s entries of one instant are listed as they came, and all ids differ', async (shop) => {
  for (const id of ['1', '1/1', '1:1']) await shop.sell(undefined, { ...DOLLARS, id });
  for (let cents = 1; cents <= 12; cents++) await shop.refund({ amount: (cents / 100).toFixed(2) });
  const entries = await collect(shop.till.ledger());
  assert.deepEqual(
    entries.filter(({ orderId }) => orderId === '1'),
    (await shop.till.find(1)).ledger,
  );
  assert.equal(new Set(entries.map(({ id }) => id)).size, 15);
});

test('a long ledger costs one list for each 500, and a short period one, with none lost between pages', () =>
  simulate(async () => {
    const store = counting(memoryStore());
    const shop = openRefundingShop({ store, onRefund: undefined });
    const refunds = Array.from({ length: 50 }, (_, id) => ({
      id: `${id}`,
      amount: '1',
      status: 'succeeded',
    }));
    shop.atBirth = { refunds };
    for (let id = 1; id <= 21; id++) await shop.sell(undefined, { ...DOLLARS, id });
    await sleep(1000);
    await shop.tell('pay_1', { received: '200.00' });

    const costOf = async (period, length) => {
      const { list, read = 0 } = await store.during(async () => {
        const entries = await collect(shop.till.ledger(period));
        assert.deepEqual([entries.length, new Set(entries.map(({ id }) => id)).size], [length, length]);
      });
      assert.ok(read <= 1, `${read} reads`);
      return list;
    };
    assert.deepEqual([await costOf({}, 21 * 51 + 1), await costOf({ from: Date.now() }, 1)], [3, 1]);
  }));

refundTest('a store that lists no values gives the same ledger', async (shop) => {
  await shop.sell();
  const { ledger } = await shop.refund({ amount: '50' });
  const store = throughCalls(shop.store, async (call, { method }) =>
    method === 'list' ? (await call()).map(({ key, at }) => ({ key, at })) : call(),
  );
  assert.deepEqual(await collect(shop.addTill({ store }).ledger()), ledger);
});

refundTest(
  'forget and retentionMs leave every entry, and no destination',
  { retentionMs: DAY },
  async (shop) => {
    for (const id of [1, 2]) {
      await shop.sell(undefined, { ...DOLLARS, id });
      await shop.refund({ amount: '50', destination: 'a private wallet', note: 'a private reason' }, id);
    }
    const before = await collect(shop.till.ledger());
    await shop.till.forget(1);
    await runFor(shop.till, 2 * DAY);
    assert.equal((await shop.till.find(2)).forgotten, true);
    assert.deepEqual([before.length, await collect(shop.till.ledger())], [4, before]);
    const records = shop.store.records('till/shop');
    const { keys } = await records.scan({ prefix: '', cursor: null, limit: 100 });
    const stored = JSON.stringify(await Promise.all(keys.map((key) => records.read(key))));
    assert.deepEqual([/pay_2/.test(stored), /a private/.test(stored)], [true, false]);
  },
);

for (const cut of Object.keys(CUTS)) {
  test(`a webhook that ${cut} at any store call leaves each entry in the ledger once`, () =>
    simulate(async () => {
      for (let calls = 0, isCut = true; isCut; calls++) {
        const shop = openRefundingShop();
        await shop.till.checkout(DOLLARS);
        const refunds = [{ id: 're_1', amount: '1', status: 'succeeded' }];
        shop.change('pay_1', { outcome: 'paid', received: '200.00', refunds });
        const store = cutOffAfter(shop.store, calls, cut);
        shop
          .addTill({ store })
          .settle('pay_1')
          .catch(() => {});
        await runSchedule(shop.till, 5);
        const ledger = await collect(shop.till.ledger());
        assert.deepEqual(linesOf({ ledger }), ['payment 200.00', 'refund -1.00'], `cut after ${calls} calls`);
        assert.equal(new Set(shop.heard.map(({ id }) => id)).size, 1);
        ({ isCut } = store);
      }
    }));
}
