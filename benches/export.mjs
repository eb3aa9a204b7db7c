// How the memory and time of the staff page's export grow with the list. PostgreSQL holds the orders, in another process.
import assert from 'node:assert/strict';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import pg from 'pg';
import { postgresStore } from 'tillwatch/postgres';
import { openBackOffice, STAFF_URL } from '../harness/back-office.mjs';
import { startPostgres } from '../harness/postgres.mjs';
import { shopInThisProcess } from '../harness/real-shop/start.mjs';
import { copyOf, POSTGRES, seedOrders } from '../harness/seed-orders.mjs';
import { measureInOwnProcess } from './support/own-process.mjs';
import { printTable } from './support/table.mjs';

const SIZES = [1000, 10_000, 100_000];
const ALL = SIZES.at(-1);

const mebibytes = (bytes) => `${(bytes / 2 ** 20).toFixed(1)} MiB`;

/** The address of a file of the last `size` rows of each list. The ledger ends in the original and one later order. */
const LISTS = {
  Books: (original, size) => `view=ledger&after=${original.ledger[0].at - (size - 1)}-1`,
  Orders: (original, size) =>
    `view=orders&after=${size === ALL ? original.id : copyOf(original, ALL - size).id}`,
};

async function measure(store, { list, size, query }) {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc');
  const { handle, till } = openBackOffice({
    store,
    timeZone: 'Europe/Berlin',
    provider: { account: 'stored' },
  });
  // Otherwise a long benchmark's files would end in a warning that the schedule has stopped.
  await till.reconcile({ max: 0 });
  const start = performance.now();
  const { body } = await handle(new Request(`${STAFF_URL}?${query}&export=csv`));
  let [lines, bytes, live, nextSample] = [0, 0, 0, 0];
  for await (const piece of body) {
    bytes += piece.length;
    for (const byte of piece) if (byte === 10) lines += 1;
    if (lines < nextSample) continue;
    nextSample += size / 10;
    collectGarbage();
    const { heapUsed, external } = process.memoryUsage();
    live = Math.max(live, heapUsed + external);
  }
  assert.equal(lines, size + 1, 'The file must have a header, and a row for each item');
  return {
    List: list,
    Rows: size.toLocaleString('en'),
    File: mebibytes(bytes),
    Time: `${((performance.now() - start) / 1000).toFixed(1)} s`,
    'Most live memory, of ten samples': mebibytes(live),
    'Peak memory': mebibytes(process.resourceUsage().maxRSS * 1024),
  };
}

const job = process.argv[2] && JSON.parse(process.argv[2]);
const postgres = job ? null : await startPostgres();
const { url } = job ?? postgres;
const pool = new pg.Pool({ connectionString: url });
try {
  if (job) console.log(JSON.stringify(await measure(postgresStore(pool), job)));
  else {
    const sql = async (statement) => (await pool.query(statement)).rows;
    const original = await seedOrders(
      { ...shopInThisProcess(postgresStore(pool)), sql, dialect: POSTGRES },
      ALL,
    );
    const rows = Object.entries(LISTS).flatMap(([list, queryOf]) =>
      SIZES.map((size) =>
        measureInOwnProcess(JSON.stringify({ url, list, size, query: queryOf(original, size) })),
      ),
    );
    printTable('Exporting as CSV, from PostgreSQL', rows);
  }
} finally {
  await pool.end();
  await postgres?.close();
}
