// The benchmarks' workloads at a smaller size, in virtual time, and one check in real time.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import pg from 'pg';
import { dedyx } from 'tillwatch/merchant';
import { postgresStore } from 'tillwatch/postgres';
import { busyShop, hasAddress, whenShown } from '../../harness/busy-shop.mjs';
import { MINUTE, simulate, sleep } from '../../harness/clock.mjs';
import { panelWatch } from '../../harness/panel-watch.mjs';
import { startPostgres } from '../../harness/postgres.mjs';
import { newOrder, openShop } from '../../harness/till.mjs';
import { pageUntilExpiry, paidOrder, reconcileOf } from '../../harness/till-costs.mjs';
import { afterLeavers, overload, rush, watchedOrders } from '../../harness/till-crowds.mjs';
import { besideOutage } from '../../harness/till-outage.mjs';
import { assertBetween } from '../support/assert.mjs';

for (const [name, crowd, mostMean, mostLongest] of [
  ['20 viewers of one payment', { viewers: 20 }, 0.3, 1],
  ['10 buyers at xh', { provider: 'xh', orders: 10 }, 0.3, 1],
  ['10 buyers, with every webhook lost,', { orders: 10, losesWebhooks: true }, 8, 20],
]) {
  test(`${name} get no 429, and learn in ${mostMean} s on average`, async () => {
    const { refused, pageErrors, mean, longest } = await simulate(() => watchedOrders(crowd));
    assert.deepEqual([refused, pageErrors], [0, 0]);
    assertBetween(mean, 0, mostMean);
    assertBetween(longest, 0, mostLongest);
  });
}

test('of 70 checkouts at once, each is answered within 3 s and gets its payment in turn', async () => {
  const { refused, payments, overtaken, slowestAnswer, lastServed } = await simulate(() => rush(70));
  assert.deepEqual({ refused, payments, overtaken }, { refused: 0, payments: 70, overtaken: 0 });
  assertBetween(slowestAnswer, 0, 3);
  assertBetween(lastServed, 0, 135);
});

test('a buyer who comes a minute after 200 have checked out and left has a payment within 30 s', async () => {
  const { refused, seconds } = await simulate(() => afterLeavers({ leavers: 200 }));
  assert.equal(refused, 0);
  assertBetween(seconds, 0, 30);
});

test('at twice the create limit, 90 % of it goes to buyers who are there', async () => {
  const { refused, periods } = await simulate(() =>
    overload({ perMinute: 60, periods: 1, periodMs: 2.5 * MINUTE, processes: 2 }),
  );
  assert.equal(refused, 0);
  assertBetween(periods[0].share, 0.9, 1);
});

for (const [name, most, workload, options] of [
  ['an order paid after two minutes', 60, paidOrder],
  ['that order, at eight processes,', 85, paidOrder, { processes: 8 }],
  ['a page left open until its payment expires', 300, pageUntilExpiry],
  ['a reconcile that reads 40 payments', 157, reconcileOf, { open: 40 }],
]) {
  test(`${name} makes ${most} store calls at most`, async () => {
    const { calls, refused } = await simulate(() => workload({ pageWatch: panelWatch, ...options }));
    assert.equal(refused, 0);
    assertBetween(calls, 1, most);
  });
}

test('a provider that hangs, with 200 orders waiting on it, delays no buyer at another', async () => {
  const alone = await simulate(() => besideOutage({ waiting: 0, buyers: 2 }));
  const beside = await simulate(() => besideOutage({ waiting: 200, buyers: 2 }));
  for (const wait of ['payment', 'news', 'reconcile']) assertBetween(beside[wait], 0, alone[wait] + 0.1);
});

test('a till, and a client that shares its store from another process, draw no 429 together', () =>
  simulate(async () => {
    const shop = busyShop({ processes: 2 });
    const api = dedyx({ ...shop.sandbox.credentials, fetch: shop.fetch, store: shop.stores[1] });
    const patient = { maxWaitMs: 5 * MINUTE };
    async function buyer(_, id) {
      const page = shop.watch(await shop.checkout(id));
      await Promise.all([whenShown(page, hasAddress), sleep(2 * MINUTE)]);
      page.stop();
    }
    async function invoice(_, id) {
      await api.payments.create({ amount: '5' }, { ...patient, idempotencyKey: `invoice-${id}` });
      for (let read = 0; read < 8; read++)
        await api.payments.details(shop.sandbox.payments()[id].id, patient);
    }
    await Promise.all([buyer, invoice].flatMap((work) => Array.from({ length: 25 }, work)));
    assert.deepEqual([shop.refused, shop.creates.length, shop.errors], [0, 50, []]);
    shop.close();
  }));

test('in real time on PostgreSQL, 60 checkouts from two processes make 30 payments and get no 429', async (t) => {
  const postgres = await startPostgres();
  const pools = [1, 2].map(() => new pg.Pool({ connectionString: postgres.url }));
  const shop = openShop();
  t.after(() =>
    Promise.all(pools.map((pool) => pool.end()))
      .then(() => postgres.close())
      .then(shop.sandbox.close),
  );
  const tills = pools.map((pool) => shop.addTill({ store: postgresStore(pool) }));
  const work = [];
  const ctx = { waitUntil: (promise) => work.push(promise) };
  // On a slow machine a checkout gives up on its answer, and its work goes on.
  const checkout = (_, id) =>
    tills[id % 2].checkout(newOrder(id), { ctx }).catch((error) => assert.equal(error.code, 'unavailable'));
  await Promise.all(Array.from({ length: 60 }, checkout));
  await Promise.all(work);
  assert.deepEqual([shop.sandbox.payments().length, shop.refusals(), shop.errors], [30, 0, []]);
});
