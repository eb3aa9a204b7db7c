import assert from 'node:assert/strict';
import { test } from 'node:test';
import { memoryStore } from 'tillwatch/webhook';
import { MINUTE, simulate, sleep } from '../../harness/clock.mjs';
import {
  CUTS,
  countingCalls,
  cutOffAfter,
  riseDuring,
  throughCalls,
  totalOf,
} from '../../harness/store-calls.mjs';
import { newOrder, openShop } from '../../harness/till.mjs';
import { fixture, restore } from './fixtures/records.mjs';
import { assertOpensWhole } from './fixtures/stored-shop.mjs';
import { runSchedule, shopTest } from './support.mjs';

// What a till stored in format 1, with one order in each of five states. An order's id is its state. Never rewrite it.
const stored = fixture('format-1');

shopTest('orders of format 1 are read in full, by id, by token and as problems', async (shop) => {
  await restore(shop.store, stored);
  await assertOpensWhole(shop, stored);
  for (const order of stored.orders) assert.equal((await shop.status(order)).returnUrl, order.returnUrl);
});

shopTest(
  'what format 1 left unfinished is finished, with its key, its payments and its serial',
  async (shop) => {
    await restore(shop.store, stored);
    const details = Object.fromEntries(stored.orders.map(({ payment }) => [payment.id, payment.body]));
    const waiting = stored.orders.find(({ id }) => id === 'waiting').payment;
    Object.assign(details[waiting.id], { status: 'PAID', paid_amount: waiting.amount });
    shop.intercept = ({ kind, url }) =>
      Response.json(
        kind === 'create'
          ? { id: `new_${shop.requests.length}` }
          : (details[url.split('/').at(-2)] ?? { status: 'CHECKING' }),
      );

    assert.equal((await shop.till.settle(waiting.id)).state, 'fulfilled');
    await sleep(5000);
    await shop.till.reconcile();
    assert.deepEqual([shop.shipped, shop.reported, shop.errors], [['waiting', 'paid'], [], []]);
    assert.deepEqual(
      shop.sent('create').map(({ key, body }) => ({ key, body })),
      [stored.createInDoubt],
    );
    await shop.addTill({ body: (_, { serial }) => ({ serial }) }).checkout(newOrder('new'));
    assert.equal(shop.sent('create').at(-1).body, '{"serial":7}');
  },
);

shopTest('an order of a later format is refused, and left as it is', async (shop) => {
  await restore(shop.store, stored, (value) => value.replace('"format":1', '"format":4'));
  await assert.rejects(shop.till.checkout(newOrder('waiting')), {
    code: 'damaged',
    message: /(newer|later) release/,
  });
  await runSchedule(shop.till, 2);
  assert.equal((await shop.store.records('till/shop').read('order/waiting')).version, 1);
});

/** A shop with each kind of work due: a lost webhook, a create whose reply was lost, and a short payment to report. */
async function shopWithWorkDue() {
  const shop = Object.assign(openShop(), { losesWebhooks: true });
  for (const [id, amount] of [['paid'], ['short', '1.00']]) {
    await shop.sandbox.pay((await shop.till.checkout(newOrder(id))).payment.id, { amount });
  }
  shop.intercept = (_, send) => send().then(() => Promise.reject(new TypeError('fetch failed')));
  await shop.till.checkout(newOrder('doubted'));
  await sleep(MINUTE);
  shop.intercept = (_, send) => send();
  return shop;
}

for (const cut of Object.keys(CUTS)) {
  test(`a reconcile that ${cut} at any one store call loses nothing, and the next goes on`, () =>
    simulate(async () => {
      for (let calls = 0, isCut = true; isCut; calls++) {
        const shop = await shopWithWorkDue();
        const store = cutOffAfter(shop.store, calls, cut);
        shop
          .addTill({ store })
          .reconcile()
          .catch(() => {});
        await sleep(MINUTE);
        await runSchedule(shop.addTill({ store: throughCalls(shop.store) }), 2);
        const orders = await Promise.all(['paid', 'short', 'doubted'].map(shop.till.find));
        // A hook that ran just before the cut runs again, since this store has no transactions.
        const [shipped, reported] = [shop.shipped, shop.reported].map((all) => [...new Set(all)]);
        assert.deepEqual(
          [orders.map(({ state }) => state), shipped, reported, shop.sandbox.payments().length],
          [['fulfilled', 'review', 'waiting'], ['paid'], ['short underpaid'], 3],
          `cut after ${calls} calls`,
        );
        shop.sandbox.close();
        ({ isCut } = store);
      }
    }));
}

test('no step makes more calls to the store than this', () =>
  simulate(async () => {
    const calls = {};
    const shop = openShop({ store: countingCalls(memoryStore(), calls) });
    const { till, sandbox } = shop;
    // The first sale and the first run also set the namespace up.
    await sandbox.pay((await till.checkout(newOrder('first'))).payment.id);
    await runSchedule(till, 1);
    let order;
    for (const [name, most, step] of [
      ['checkout', 9, async () => (order = await till.checkout(newOrder(1)))],
      ['status', 2, () => shop.status(order)],
      ['a status that reads', 4, () => sleep(4000).then(() => shop.status(order))],
      ['a reconcile of one', 8, () => sleep(MINUTE).then(() => till.reconcile())],
      ['settle', 11, () => sandbox.pay(order.payment.id)],
      ['an idle reconcile', 3, () => sleep(MINUTE).then(() => till.reconcile())],
    ]) {
      const made = await riseDuring(calls, step);
      assert.ok(totalOf(made) <= most, `${name} made ${JSON.stringify(made)}`);
    }
    assert.deepEqual(shop.shipped, ['first', '1']);
  }));

test('a slow store gets several tries at a contested record, and not endless ones', () =>
  simulate(async () => {
    const memory = memoryStore();
    let rivals = 0;
    const store = throughCalls(memory, async (call, { method, collection, args: [key, record] }) => {
      if (method !== 'write' || !key.startsWith('order/') || rivals-- <= 0) return call();
      await sleep(11_000);
      const records = memory.records(collection);
      await records.write(key, { ...record, value: (await records.read(key)).value });
      return call();
    });
    const { till } = openShop({ store });
    await till.checkout(newOrder(1));
    rivals = Infinity;
    await assert.rejects(till.cancel('1'), /too many writers/);
    rivals = 3;
    assert.equal((await till.cancel('1')).cancelled, true);
  }));
