// A real pg_dump, taken while a shop is at work, and what the shop does once that is restored.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import pg from 'pg';
import { postgresStore } from 'tillwatch/postgres';
import { DAY, HOUR, MINUTE, simulate, sleep } from '../../harness/clock.mjs';
import { startPostgres } from '../../harness/postgres.mjs';
import { inNoTime, instantStore } from '../../harness/real-io.mjs';
import { idsOf, openSeveralShop, reconcileEvery } from './several-shop.mjs';
import { collect, kindsOf } from './support.mjs';

const GATEWAYS = ['card', 'lightning'];

const paymentsOf = (shop) =>
  GATEWAYS.flatMap((provider) =>
    [...shop[provider].payments.values()].map((each) => ({ ...each, provider })),
  );

const total = (sums) => sums.reduce((sum, { amount }) => sum + Math.round(amount * 100), 0);

// Each step is given the shop, the order's id, and the order as the step before left it.
const buy = (provider) => (shop, id) => shop.checkout(provider, id, { data: 'size M' });
const amend = (changes) => (shop, id) => shop.till.amend(id, changes);
const pay =
  (place) =>
  (shop, _, { payments }) =>
    shop.pay(payments.at(place).provider, payments.at(place).id);
const cancel = (shop, id) => shop.till.cancel(id);
const refund = (shop, id) => shop.refund(id);
const refundByHand = (shop, id) => shop.refund(id, { outside: true });

const STORIES = {
  paid: [buy('card'), pay(-1)],
  amended: [buy('card'), amend({ amount: '49.80', data: 'size L' }), pay(-1)],
  twice: [buy('lightning'), amend({ provider: 'card' }), pay(-1), pay(0)],
  returned: [buy('card'), pay(-1), refund],
  cancelled: [buy('lightning'), cancel, pay(-1), refund],
  'by hand': [buy('lightning'), cancel, pay(-1), refundByHand],
};

/** In each round one more buyer begins each story, and all who have begun take their next step at once. */
function trade(shop) {
  const buyers = [];
  return async function round() {
    for (const [name, steps] of Object.entries(STORIES))
      buyers.push({ id: `${name} ${buyers.length}`, steps: [...steps] });
    const busy = buyers.filter(({ steps }) => steps.length > 0);
    await Promise.all(
      busy.map(async (buyer) => (buyer.order = await buyer.steps.shift()(shop, buyer.id, buyer.order))),
    );
    await sleep(1000);
  };
}

/** Delivers a webhook for each payment that has had money, and again each minute until it is accepted. */
async function deliverAll(shop) {
  let owed = paymentsOf(shop).filter(({ outcome }) => outcome === 'paid');
  for (let minute = 0; minute < 60 && owed.length > 0; minute++) {
    const statuses = await Promise.all(owed.map(({ provider, id }) => shop.deliver(provider, id)));
    owed = owed.filter((_, index) => statuses[index] !== 200);
    await sleep(MINUTE + 1000);
  }
  assert.deepEqual(owed, []);
}

test('after a restore, every sum is on an order or before a person, and nothing from before ships', async (t) => {
  const server = await startPostgres();
  const pools = [];
  t.after(() => Promise.all(pools.map((pool) => pool.end())).then(server.close));
  function storeAt(connectionString) {
    pools.push(new pg.Pool({ connectionString, idleTimeoutMillis: 0 }));
    return instantStore(postgresStore(pools.at(-1)));
  }
  async function restore(shop, backup) {
    shop.store = storeAt(await inNoTime(server.restore(backup)));
    shop.shipped.length = 0;
    return shop.restart();
  }

  await simulate(async () => {
    const shop = openSeveralShop({ store: storeAt(server.url), card: { keyRetentionMs: DAY } });
    const round = trade(shop);
    for (let rounds = 0; rounds < 4; rounds++) await round();
    const [backup] = await Promise.all([inNoTime(server.dump(server.url)), round()]);
    for (let rounds = 0; rounds < 4; rounds++) await round();
    const before = await collect(shop.till.orders());
    assert.deepEqual(shop.errors, []);
    // While the shop is down, its buyers pay all that is open.
    for (const { provider, id, outcome } of paymentsOf(shop))
      if (outcome === 'pending') shop[provider].receive(id);

    // Without restored(), this backup does ship what was refunded.
    await restore(shop, backup);
    await reconcileEvery(MINUTE, 1, shop.till);
    assert.ok(idsOf(shop.shipped).some((id) => id.startsWith('by hand')));

    const till = await restore(shop, backup);
    const inBackup = new Map((await collect(till.orders())).map((order) => [order.id, order]));
    assert.ok(inBackup.size < before.length);
    await till.restored();
    await sleep(1000);
    const refundsSent = GATEWAYS.flatMap((name) => shop[name].made('refund')).length;
    await shop.pay('card', (await shop.checkout('card', 'new')).payment.id);
    await deliverAll(shop);
    await reconcileEvery(HOUR, 2, till);
    assert.deepEqual(idsOf(shop.shipped), ['new']);
    assert.equal(GATEWAYS.flatMap((name) => shop[name].made('refund')).length, refundsSent);

    const [orders, ledger, troubled] = await Promise.all(
      [till.orders(), till.ledger(), till.problems()].map(collect),
    );
    assert.deepEqual(idsOf(orders).sort(), ['new', ...idsOf(before)].sort());
    for (const { provider, id, outcome, received, refunds, reference } of paymentsOf(shop)) {
      if (outcome !== 'paid') continue;
      const order = orders.find((each) => reference.endsWith(`:${each.id}`));
      const payment = order.payments.find((each) => each.provider === provider && each.id === id);
      const story = `${provider} ${id} of "${order.id}", which is ${order.state} with [${kindsOf(order)}]`;
      const byHand = payment.refunds.filter(({ source }) => source === 'outside');
      const kept = total([{ amount: received }]) - total([...refunds, ...byHand]);
      assert.equal(
        total(ledger.filter((entry) => entry.provider === provider && entry.paymentId === id)),
        kept,
        story,
      );

      const hasPaid =
        order.state === 'fulfilled' && order.paidBy.account === payment.account && order.paidBy.id === id;
      const isBeforePerson = troubled
        .find((each) => each.id === order.id)
        ?.problems.some(({ account, paymentId }) => account === payment.account && paymentId === id);
      assert.ok(kept === 0 || hasPaid || isBeforePerson, story);
    }
    t.diagnostic(
      `${before.length} orders, ${inBackup.size} in the backup, ${troubled.length} before a person`,
    );
  });
});
