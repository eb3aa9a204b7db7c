// Refunds and the ledger on each real store.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { postgresStore } from 'tillwatch/postgres';
import { HOUR } from '../../harness/clock.mjs';
import { startPostgres } from '../../harness/postgres.mjs';
import { shopInThisProcess, shopInWorkerd } from '../../harness/real-shop/start.mjs';
import { newOrder } from '../../harness/till.mjs';
import { until } from '../support/until.mjs';
import { LOSES_ANSWER, refundingProvider } from './real-refunds/provider.mjs';
import { linesOf, standingOf } from './refunding-shop.mjs';

const WORKER = fileURLToPath(new URL('real-refunds/worker.mjs', import.meta.url));

const postgres = await startPostgres();
after(postgres.close);

async function shopOnPostgres(options, wrap = (store) => store) {
  const pool = new pg.Pool({ connectionString: await postgres.createDatabase() });
  const store = wrap(postgresStore(pool));
  const provider = refundingProvider(store.records('provider'));
  const shop = shopInThisProcess(store, { provider, onError() {}, onProblem() {}, ...options });
  return { ...shop, pool, close: () => pool.end() };
}

/** Resolves with a fulfilled order. */
async function sell(shop, id) {
  const order = await shop.checkout(newOrder(id));
  await shop.pay(order);
  return shop.call('settle', order.payment.id);
}

for (const [kind, open] of Object.entries({
  PostgreSQL: shopOnPostgres,
  'Durable Object': () => shopInWorkerd('durable-object', {}, WORKER),
  D1: () => shopInWorkerd('d1', {}, WORKER),
})) {
  test(kind, async (t) => {
    const shop = await open();
    t.after(shop.close);
    const { revision, payment } = await sell(shop, 'a');
    const settle = () => shop.call('settle', payment.id);

    await t.test('of five clicks at once, one refunds', async () => {
      const click = () => shop.call('refund', 'a', { revision, amount: '5.00' });
      const outcomes = await Promise.allSettled(Array.from({ length: 5 }, click));
      const codes = outcomes.map(({ reason }) => (reason ? (reason.code ?? reason.message) : 'done'));
      assert.deepEqual(codes.sort(), ['done', 'stale', 'stale', 'stale', 'stale']);
      assert.deepEqual(linesOf(await settle()), ['payment 24.90', 'refund -5.00']);
    });

    await t.test('a refund whose answer is lost is found in the provider’s list', async () => {
      const { revision } = await shop.call('find', 'a');
      await shop.call('refund', 'a', { revision, amount: '5.00', destination: LOSES_ANSWER });
      const order = await settle();
      assert.deepEqual(
        [standingOf(order), order.payment.kept, order.payment.refunds.map(({ status }) => status)],
        [['fulfilled'], '14.90', ['succeeded', 'succeeded']],
      );
    });

    await t.test('the ledger is in the order of at, keeps to a period, and outlasts forget', async () => {
      const at = Date.now() - HOUR;
      const dispute = { id: 'd', amount: '10.00', at };
      for (const status of ['open', 'won']) {
        await shop.call('setPayment', payment.id, { disputes: [{ ...dispute, status }] });
        await settle();
      }
      const [paid, first, second, lost, won] = (await shop.call('forget', 'a')).ledger;
      assert.deepEqual(await shop.call('ledger', {}), [lost, paid, first, second, won]);
      assert.deepEqual(await shop.call('ledger', { from: at, to: paid.at }), [lost]);
      assert.deepEqual(await shop.call('ledger', { from: second.at }), [second, won]);
    });
  });
}

test('on PostgreSQL, what onRefund writes through tx happens once, though it fails and its lease lapses', async (t) => {
  let runs = 0;
  async function onRefund(_, { entry, tx }) {
    await tx.query('INSERT INTO credits VALUES ($1)', [entry.amount]);
    if (++runs === 1) throw new Error('the accounts are closed');
    await until(() => runs === 3);
  }
  // Every claim succeeds, as if each lease had lapsed.
  const shop = await shopOnPostgres({ onRefund }, (store) => ({ ...store, claim: async () => 'claimed' }));
  t.after(shop.close);
  await shop.pool.query('CREATE TABLE credits (amount text)');
  const credits = async () => (await shop.pool.query('SELECT * FROM credits')).rows;

  const { revision, payment } = await sell(shop, 'a');
  await shop.call('refund', 'a', { revision, amount: '5.00' });
  assert.deepEqual([runs, await credits()], [1, []]);
  await Promise.all([shop.call('settle', payment.id), shop.call('settle', payment.id)]);
  await shop.call('settle', payment.id);
  assert.deepEqual([runs, await credits()], [3, [{ amount: '-5.00' }]]);
});
