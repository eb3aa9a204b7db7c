// Today's till takes over what earlier releases stored. fixtures/make.mjs tells where each fixture came from.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dedyx } from 'tillwatch/merchant';
import { memoryStore } from 'tillwatch/webhook';
import { MINUTE, simulate, sleep } from '../../harness/clock.mjs';
import { CUTS, cutOffAfter, throughCalls } from '../../harness/store-calls.mjs';
import { newOrder } from '../../harness/till.mjs';
import { fixture } from './fixtures/records.mjs';
import { assertRefundOrdersGoOn, storedRefundShop } from './fixtures/refund-orders.mjs';
import { assertOwnOrdersGoOn, storedOwnShop } from './fixtures/stored-own-shop.mjs';
import {
  assertGoesOnToTheEnd,
  assertLedgerIsListed,
  assertOpensWhole,
  finishBackfill,
  idsOf,
  listOrders,
  storedShop,
} from './fixtures/stored-shop.mjs';
import { collect, runSchedule } from './support.mjs';

const stored = fixture('b392204-dedyx');
const virtualTest = (name, work) => test(name, () => simulate(work));

/** The fixture, with only these orders. */
function only(...ids) {
  const isKept = ({ key, value }) =>
    key === 'line' || ids.includes(value) || ids.includes(key.slice('order/'.length));
  return { ...stored, records: stored.records.filter(isKept) };
}

for (const [name, provider] of [
  ['b392204-dedyx', 'dedyx'],
  ['b392204-xh', 'xh'],
  ['b392204-then-8c1337c', 'dedyx'],
  ['8c1337c-dedyx', 'dedyx'],
  ['8c1337c-xh', 'xh'],
]) {
  virtualTest(`the orders of ${name} open whole at once, and go on to their end`, async () => {
    const stored = fixture(name);
    const shop = await storedShop(stored, { provider });
    await assertOpensWhole(shop, stored);
    await assertGoesOnToTheEnd(shop, stored);
  });
}

for (const [name, open, assertGoesOn] of [
  ['8c1337c-own', storedOwnShop, assertOwnOrdersGoOn],
  ['format-3-own', storedOwnShop, assertOwnOrdersGoOn],
  ['format-3-refunds', storedRefundShop, assertRefundOrdersGoOn],
]) {
  virtualTest(`the orders of ${name} open whole at once, and all that they are owed is done`, async () => {
    const stored = fixture(name);
    const shop = await open(stored);
    await assertOpensWhole(shop, stored);
    await assertGoesOn(shop, stored);
  });
}

virtualTest(
  'the orders of 8c1337c are listed before any reconcile, and the ledger is whole once it says so',
  async () => {
    const stored = fixture('8c1337c-dedyx');
    const { till } = await storedShop(stored);
    assert.deepEqual(idsOf(await listOrders(till)).reverse(), idsOf(stored.orders));
    assert.equal((await till.health()).backfilling, true);
    await finishBackfill(till);
    await assertLedgerIsListed(till, stored);
  },
);

for (const name of ['b392204-dedyx', '8c1337c-dedyx']) {
  virtualTest(
    `four processes and every webhook meet the orders of ${name} at once, and none ships twice`,
    async () => {
      const stored = fixture(name);
      const shop = await storedShop(stored);
      const slowly = (call) => sleep(Math.random() * 20).then(call);
      const tills = [1, 2, 3, 4].map(() => shop.addTill({ store: throughCalls(shop.store, slowly) }));
      const paymentIds = stored.orders.flatMap(({ payments }) => idsOf(payments));
      await Promise.all([
        ...tills.map((till) => runSchedule(till, 6)),
        ...paymentIds.map((id, at) => tills[at % 4].settle(id)),
      ]);
      const owed = stored.orders.filter(({ state }) => state === 'paid');
      assert.deepEqual([shop.shipped.toSorted(), shop.errors], [idsOf(owed).sort(), []]);
      const entries = await assertLedgerIsListed(shop.till, stored);
      assert.deepEqual(
        entries.filter(({ recordedAt }) => recordedAt > stored.at),
        [],
      );
    },
  );
}

virtualTest('a payment that 8c1337c retired still finds its order', async () => {
  const stored = fixture('8c1337c-dedyx');
  const { till } = await storedShop(stored);
  const retired = Object.values(stored.details).find(({ order }) => order === 'retired');
  assert.equal((await till.find(retired.id)).id, 'retired');
});

virtualTest('what staff decided under b392204 stands, and covers no money that comes after', async () => {
  const shop = await storedShop(only('dismissed', 'approved', 'withheld'));
  const after = async (paymentId) => {
    const { state, problems } = await shop.till.settle(paymentId);
    return [state, ...problems.map(({ kind }) => kind)];
  };
  const [dismissed, approved] = await Promise.all(['dismissed', 'approved'].map(shop.till.find));
  assert.deepEqual(await after(dismissed.payment.id), ['ended']);
  assert.deepEqual(await after(approved.payment.id), ['fulfilled']);
  // The 20.00 that was dismissed has been refunded, so 4.90 more does not pay for the order.
  assert.deepEqual(await after(shop.pay('dismissed')), ['review', 'underpaid']);
  assert.deepEqual(await after(shop.pay('withheld')), ['fulfilled', 'paid_twice']);
  assert.deepEqual(shop.shipped, []);
});

virtualTest('the backfill rewrites no more than max orders in a run, and then all are listed', async () => {
  let rewritten = 0;
  const store = throughCalls(memoryStore(), (call, { method, args: [, record] }) => {
    // The fixture's records are all of version 1.
    if (method === 'write' && record.version === 2 && record.value.startsWith('{"format":3')) rewritten++;
    return call();
  });
  const { till } = await storedShop(stored, { store });
  assert.deepEqual([await listOrders(till), (await till.health()).backfilling], [[], true]);
  for (let run = 0; (await till.health()).backfilling; run++) {
    rewritten = 0;
    const [{ requests }] = await runSchedule(till, 1, { max: 4 });
    assert.ok(
      rewritten <= 4 && requests <= 4 && run < 20,
      `run ${run}: ${rewritten} orders, ${requests} requests`,
    );
  }
  assert.deepEqual(idsOf(await listOrders(till)).reverse(), idsOf(stored.orders));
  assert.deepEqual(
    idsOf(await listOrders(till, { state: 'review' })).reverse(),
    idsOf(stored.orders.filter(({ state }) => state === 'review')),
  );
});

for (const cut of Object.keys(CUTS)) {
  virtualTest(`a backfill that ${cut} at any one store call loses nothing`, async () => {
    const ids = ['fulfilled', 'paid'];
    for (let calls = 0, isCut = true; isCut; calls++) {
      const shop = await storedShop(only(...ids));
      const store = cutOffAfter(shop.store, calls, cut);
      shop
        .addTill({ store })
        .reconcile()
        .catch(() => {});
      await sleep(2 * MINUTE);
      // The clock goes on from case to case, and a hook that is an hour old is retried within five minutes.
      await runSchedule(shop.till, 5);
      const orders = (await listOrders(shop.till)).map(({ id, state }) => `${id} ${state}`);
      assert.deepEqual(orders, ['paid fulfilled', 'fulfilled fulfilled'], `at call ${calls}`);
      assert.deepEqual([...new Set(shop.shipped)], ['paid']);
      const entries = await collect(shop.till.ledger());
      assert.deepEqual(
        entries.map(({ orderId }) => orderId),
        ids,
        `at call ${calls}`,
      );
      ({ isCut } = store);
    }
  });
}

virtualTest('a backfill ends, and due work is done, even if the host cuts every run short', async () => {
  const shop = await storedShop(stored);
  // The fixture has 23 orders, so no run can look at them all.
  const cutShort = () => shop.addTill({ store: cutOffAfter(shop.store, 25, 'is refused') }).reconcile();
  for (let run = 0; run < 30 && (await shop.till.health()).backfilling; run++) {
    await Promise.allSettled([cutShort(), sleep(MINUTE)]);
  }
  assert.equal((await shop.till.health()).backfilling, false);
  for (let run = 0; run < 20 && !shop.shipped.includes('paid'); run++) {
    await Promise.allSettled([cutShort(), sleep(MINUTE)]);
  }
  assert.deepEqual([(await listOrders(shop.till)).length, shop.shipped.includes('paid')], [23, true]);
});

virtualTest('a damaged order of b392204 is reported, and holds up no other', async () => {
  const damage = (record) =>
    record.key === 'order/unfulfilled' ? { ...record, value: '{"format":1}' } : record;
  const { records } = only('unfulfilled', 'paid', 'fulfilled');
  const shop = await storedShop({ ...stored, records: records.map(damage) });
  await runSchedule(shop.till, 12, { max: 2 });
  assert.deepEqual([idsOf(await listOrders(shop.till)), shop.shipped], [['paid', 'fulfilled'], ['paid']]);
  assert.match(String(shop.errors[0]), /damaged/);
});

virtualTest(
  'the first account to meet the orders of b392204 claims them all, and another ships none',
  async () => {
    const shop = await storedShop(only('waiting', 'paid'));
    const api = dedyx({ ...shop.sandbox.credentials, baseUrl: 'https://live.invalid', fetch: assert.fail });
    const other = shop.addTill({ api, store: throughCalls(shop.store) });
    await shop.till.order('waiting');

    await assert.rejects(other.checkout(newOrder('waiting')), {
      code: 'foreign',
      message: /dedyx@.*formerAccounts/,
    });
    await runSchedule(other, 2);
    assert.deepEqual(shop.shipped, []);
    assert.match((await other.health()).reasons.join(), /has unfinished orders here/);
    await shop.till.reconcile();
    assert.deepEqual(shop.shipped, ['paid']);
  },
);
