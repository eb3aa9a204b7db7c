// The till's guides, followed step by step with their own samples and sums.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PGlite } from '@electric-sql/pglite';
import { postgresStore } from 'tillwatch/postgres';
import { stripe } from 'tillwatch/providers';
import { createSandbox } from 'tillwatch/sandbox';
import { memoryStore } from 'tillwatch/webhook';
import { simulate } from '../../harness/clock.mjs';
import { imitateStripe } from '../../harness/stripe-imitation/index.mjs';
import { shopOn } from '../providers/till.mjs';
import { importFrom } from './guides.mjs';
import { pages } from './pages.mjs';

const TICKET = { amount: '199.00', currency: 'EUR' };
const { refundFifty, onRefund, decide, healthRoute, tillOf } = Object.assign(
  {},
  await importFrom('refunds', 'refundFifty'),
  await importFrom('refunds', 'credit_notes'),
  await importFrom('problems', 'till.resolve'),
  await importFrom('operations', 'healthRoute'),
  await importFrom('tenants', 'tillOf', { DEDYX_URL: 'https://dedyx.invalid' }),
);

function cardShop(options, server = imitateStripe()) {
  const shop = shopOn(stripe(server.options), options);
  const tell = () => server.deliver((request) => shop.till.webhook(request));
  async function sell(terms) {
    const { id, payment } = await shop.checkout({ ...TICKET, ...terms });
    server.pay(payment.id);
    await tell();
    return shop.till.find(id);
  }
  return { ...shop, server, tell, sell };
}

/** An empty PostgreSQL in this process, or a copy of a `backup`. */
function database(t, backup) {
  const db = new PGlite({ loadDataDir: backup });
  t.after(() => db.close());
  return db;
}

test('a refund, a dispute and a win give the ledger that the guide prints, and a credit note each', async (t) => {
  const db = database(t);
  await db.exec(`CREATE TABLE credit_notes (id text PRIMARY KEY, amount text);
    CREATE TABLE tickets (order_id text, valid boolean); INSERT INTO tickets VALUES ('A', true)`);
  const { till, server, sell, tell, standing } = cardShop({ store: postgresStore(db), onRefund });
  const seen = await sell();

  const { payment } = await refundFifty(till, seen, 'Ann');
  assert.deepEqual([payment.received, payment.kept], ['199.00', '149.00']);
  await assert.rejects(refundFifty(till, seen, 'Ann'), { code: 'stale' });
  const dispute = server.openDispute(payment.id, { amount: 14900 });
  await tell();
  assert.deepEqual(await standing(seen), ['fulfilled', 'disputed']);
  server.winDispute(dispute);
  await tell();
  assert.deepEqual(await standing(seen), ['fulfilled']);

  const { prose } = pages.find(({ path }) => path === 'docs/refunds.md');
  const printed = [...prose.matchAll(/\| `(\w+)` \| (-?[\d.]+) \|/g)].map(([, ...entry]) => entry);
  const { ledger } = await till.find('A');
  assert.deepEqual(
    ledger.map(({ kind, amount }) => [kind, amount]),
    printed,
  );
  const column = async (query) => (await db.query(query, [], { rowMode: 'array' })).rows.flat();
  assert.deepEqual(await column('SELECT amount FROM credit_notes ORDER BY id'), [
    '-50.00',
    '-149.00',
    '149.00',
  ]);
  assert.deepEqual(await column('SELECT valid FROM tickets'), [false]);
});

test("after Monday's backup is restored, nothing ships twice, and a lost order ships with its data", async (t) => {
  const db = database(t);
  const before = cardShop({ store: postgresStore(db) });
  const orders = ['old', 'shipped', 'unshipped'].map((id) => ({ id, ...TICKET, data: { seat: id } }));
  await before.checkout(orders[0]);
  const backup = await db.dumpDataDir('none');
  const paymentIds = [];
  for (const order of orders) paymentIds.push((await before.sell(order)).paidBy.id);

  const shipped = [];
  const options = { store: postgresStore(database(t, backup)), onPaid: ({ data }) => shipped.push(data) };
  const { till, standing } = cardShop(options, before.server);
  await till.restored();
  for (const paymentId of paymentIds) {
    assert.deepEqual(await standing(await till.settle(paymentId)), ['review', 'recovered']);
  }
  await till.adopt(orders[0], paymentIds[0], { fulfilled: true });
  await till.adopt(orders[1], paymentIds[1], { fulfilled: true });
  const seen = await till.adopt(orders[2], paymentIds[2]);
  assert.equal((await decide(till, { ...seen, revision: 0 }, 'fulfil', 'Ann')).state, 'review');
  await decide(till, seen, 'fulfil', 'Ann');

  for (const order of orders) assert.deepEqual(await standing(order), ['fulfilled']);
  assert.deepEqual(shipped, [{ seat: 'unshipped' }]);
});

test('the health route fails until the schedule runs', async (t) => {
  t.mock.method(console, 'error', () => {});
  const { till } = cardShop();
  assert.equal((await healthRoute(till)).status, 503);
  await till.reconcile();
  assert.equal((await healthRoute(till)).status, 200);
});

test("two Dedyx merchants in one process each have an order 17, and neither waits for the other's limit", (t) =>
  simulate(async () => {
    const store = memoryStore();
    const [acme, bolt] = ['acme', 'bolt'].map((id) => {
      const deliver = (request) => till().webhook(request);
      const sandbox = createSandbox({ provider: 'dedyx', webhook: { deliver } });
      const shipped = [];
      const tenant = {
        id,
        ...sandbox.secrets(),
        apiKey: `made-up-key-of-${id}`,
        ship: (order) => shipped.push(order.id),
      };
      const till = () => tillOf(tenant, store);
      const buy = (order) => till().checkout({ id: order, amount: `${order + 1}.00`, currency: 'USDT' });
      return { ...tenant, sandbox, shipped, buy };
    });
    t.mock.method(globalThis, 'fetch', (url, init) => {
      // Every sandbox has the same key, so each tenant's own only finds its sandbox.
      const headers = new Headers(init.headers);
      const { sandbox } = [acme, bolt].find(({ apiKey }) => apiKey === headers.get('x-api-key'));
      headers.set('x-api-key', sandbox.credentials.apiKey);
      return sandbox.fetch(url, { ...init, headers });
    });

    for (let order = 0; order < 30; order++) assert.equal((await acme.buy(order)).state, 'waiting');
    assert.equal((await acme.buy(30)).state, 'queued');
    const { state, payment } = await bolt.buy(17);
    assert.equal(state, 'waiting');
    await bolt.sandbox.pay(payment.id);
    assert.deepEqual([acme.shipped, bolt.shipped], [[], ['17']]);
    for (const { sandbox } of [acme, bolt]) await sandbox.close();
  }));
