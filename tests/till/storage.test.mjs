import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { memoryStore } from 'tillwatch/webhook';
import { sleep } from '../../harness/clock.mjs';
import { newOrder } from '../../harness/till.mjs';
import { counting, listProblems, shopTest } from './support.mjs';

// What a till stored in format 1, with one order in each state. An order's id is its state. Never rewrite it.
const stored = JSON.parse(readFileSync(new URL('fixtures/format-1.json', import.meta.url), 'utf8'));

async function restore({ store }, edit = (value) => value) {
  for (const { collection, key, value, due } of stored.records) {
    await store.records(collection).write(key, { version: 1, value: edit(value), due });
  }
}

shopTest('orders of format 1 are read in full, by id, by token and as problems', async (shop) => {
  await restore(shop);
  for (const order of stored.orders) {
    assert.deepEqual([await shop.till.order(order.id), order.state], [order, order.id]);
    assert.equal((await shop.status(order)).returnUrl, order.returnUrl);
  }
  assert.deepEqual(
    (await listProblems(shop.till)).map(({ id }) => id),
    ['review'],
  );
  assert.deepEqual([stored.orders.length, shop.requests, shop.shipped], [5, [], []]);
});

shopTest(
  'what format 1 left unfinished is finished, with its key, its payments and its serial',
  async (shop) => {
    await restore(shop);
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

shopTest(
  'an order of a later format is refused, and left as it is',
  { store: counting(memoryStore()) },
  async (shop) => {
    await restore(shop, (value) => value.replace('"format":1', '"format":2'));
    const calls = await shop.store.during(() =>
      assert.rejects(shop.till.checkout(newOrder('waiting')), /newer release/),
    );
    assert.deepEqual(calls, { read: 1 });
  },
);

shopTest(
  'each step makes exactly these calls to the store',
  { store: counting(memoryStore()) },
  async (shop) => {
    const { till, store, sandbox } = shop;
    let order;
    const costs = {
      checkout: await store.during(async () => (order = await till.checkout(newOrder(1)))),
      status: await store.during(() => shop.status(order)),
      statusThatReads: await store.during(() => sleep(4000).then(() => shop.status(order))),
      reconcileOfOne: await store.during(() => till.reconcile()),
      settle: await store.during(() => sandbox.pay(order.payment.id)),
      reconcileOfNone: await store.during(() => till.reconcile()),
    };
    // The manual quotes these counts, so change it with them.
    assert.deepEqual(costs, {
      checkout: { read: 7, write: 8 },
      status: { read: 2 },
      statusThatReads: { read: 6, write: 4 },
      reconcileOfOne: { list: 5, count: 5, read: 5, write: 4 },
      settle: { read: 7, write: 5, claim: 1, release: 1 },
      reconcileOfNone: { list: 5, count: 5 },
    });
  },
);
