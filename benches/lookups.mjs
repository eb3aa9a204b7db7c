// Whether finding and listing costs the same beside 100,000 orders as beside 1,000, and on a list's last page as on its first.
import assert from 'node:assert/strict';
import pg from 'pg';
import { postgresStore } from 'tillwatch/postgres';
import { openBackOffice, STAFF_URL } from '../harness/back-office.mjs';
import { startPostgres } from '../harness/postgres.mjs';
import { shopInThisProcess, shopInWorkerd } from '../harness/real-shop/start.mjs';
import { copyOf, POSTGRES, SQLITE, seedOrders } from '../harness/seed-orders.mjs';
import { countingCalls, riseDuring, totalOf } from '../harness/store-calls.mjs';
import { median, printTable } from './support/table.mjs';

const SIZES = [1000, 100_000];
const PAGE = 50;
const ROUNDS = 41;
const PROBLEMS = 10_000;

const server = await startPostgres();

const stores = {
  async PostgreSQL() {
    const pool = new pg.Pool({ connectionString: await server.createDatabase() });
    const sql = async (statement) => (await pool.query(statement)).rows;
    const store = postgresStore(pool);
    return { ...shopInThisProcess(store), store, sql, dialect: POSTGRES, close: () => pool.end() };
  },
  'Durable Object': async () => ({ ...(await shopInWorkerd('durable-object')), dialect: SQLITE }),
};

/** Each call checks its answer. Copy number 1 is the newest, and `size` the oldest. */
const calls = {
  async '`find`, by payment id'({ shop, size, original }) {
    const copy = copyOf(original, 1 + Math.floor(Math.random() * size));
    assert.equal((await shop.call('find', copy.paymentId)).id, copy.id);
  },
  async '`health`'({ shop }) {
    assert.deepEqual((await shop.call('health')).reasons, []);
  },
  async '`orders`, the first page'({ shop }) {
    assert.equal((await shop.call('orders', {}, PAGE)).length, PAGE);
  },
  async '`orders`, the last page'({ shop, size, original }) {
    const page = await shop.call('orders', { after: copyOf(original, size - PAGE).id }, PAGE);
    assert.deepEqual([page.length, page.at(-1).id], [PAGE, copyOf(original, size).id]);
  },
  async '`ledger`, a page of 500'({ shop, original }) {
    const { at } = original.ledger[0];
    const page = await shop.call('ledger', { from: at - 750, to: at - 250 });
    assert.deepEqual([page.length, page[0].orderId], [500, copyOf(original, 750).id]);
  },
};

/** The median time of each call. They take turns, so that a busy moment slows all of them. */
async function timeInTurns(turns) {
  const times = turns.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, call] of turns.entries()) {
      const start = performance.now();
      await call();
      times[index].push(performance.now() - start);
    }
  }
  return times.map(median);
}

async function besideOtherOrders() {
  const rows = [];
  for (const [name, open] of Object.entries(stores)) {
    const shops = [];
    for (const size of SIZES) {
      const shop = await open();
      shops.push({ shop, size, original: await seedOrders(shop, size) });
    }
    for (const { shop } of shops) await shop.call('reconcile');
    for (const [label, call] of Object.entries(calls)) {
      const [few, many] = await timeInTurns(shops.map((each) => () => call(each)));
      rows.push({
        Store: name,
        Call: label,
        'Beside 1,000': `${few.toFixed(1)} ms`,
        'Beside 100,000': `${many.toFixed(1)} ms`,
        Ratio: (many / few).toFixed(2),
      });
    }
    for (const { shop } of shops) await shop.close();
  }
  return rows;
}

/** The books' first page also adds all their entries up, so their second stands for it here. */
async function firstAndLastPages() {
  const shop = await stores.PostgreSQL();
  const original = await seedOrders(shop, PROBLEMS, '30');
  const counts = {};
  const { handle } = openBackOffice({
    store: countingCalls(shop.store, counts),
    provider: { account: 'stored' },
  });
  const afterEntry = (number) => `&from=&after=${original.ledger[0].at - number}-1`;
  const lists = {
    'Needs a person': ['problems', '', `&after=${copyOf(original, 100).id}`],
    'All orders': ['orders', '', `&after=${copyOf(original, PROBLEMS - 100).id}`],
    Books: ['ledger', afterEntry(PROBLEMS - 49), afterEntry(600)],
  };
  const rows = [];
  for (const [List, [view, ...places]] of Object.entries(lists)) {
    const turns = places.map((place) => async () => {
      const page = await handle(new Request(`${STAFF_URL}?view=${view}${place}`));
      assert.match(await page.text(), /Next page/);
    });
    const [first, last] = await timeInTurns(turns);
    const cost = async (ms, turn) =>
      `${ms.toFixed(1)} ms, ${totalOf(await riseDuring(counts, turn))} store calls`;
    rows.push({
      List,
      'At its start': await cost(first, turns[0]),
      'Near its end': await cost(last, turns[1]),
      Ratio: (last / first).toFixed(2),
    });
  }
  await shop.close();
  return rows;
}

try {
  printTable(
    `Finding and listing: the median of ${ROUNDS} calls, with ${PAGE} orders to a page`,
    await besideOtherOrders(),
  );
  printTable(
    `The staff page’s lists of ${PROBLEMS.toLocaleString('en')}, on PostgreSQL`,
    await firstAndLastPages(),
  );
} finally {
  await server.close();
}
