// Doubles the rate of updates to each store until one fails, or one in a hundred takes over a second.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import pg from 'pg';
import { postgresStore } from 'tillwatch/postgres';
import { memoryStore } from 'tillwatch/webhook';
import { startPostgres } from '../harness/postgres.mjs';
import { root } from '../scripts/run.mjs';
import { bundleWorker, startWorker } from '../scripts/workerd.mjs';
import { printTable } from './support/table.mjs';

// The same bundle runs in Node and in workerd.
const LOAD = join(root, 'benches/support/store-load.mjs');
const [{ contents }] = await bundleWorker(LOAD);
const { applyLoad } = await import(`data:text/javascript,${encodeURIComponent(contents)}`);

const folder = mkdtempSync(join(tmpdir(), 'tillwatch-'));

const inNode = (store, close) => ({ apply: (load) => applyLoad(store, load), close });

async function inWorkerd(binding) {
  const worker = await startWorker(LOAD, {
    durableObjects: { EVENTS: { className: 'WebhookEvents', useSQLite: true } },
    d1Databases: ['DB'],
    defaultPersistRoot: join(folder, binding),
  });
  const post = (body) => worker.dispatchFetch('http://load/', { method: 'POST', body: JSON.stringify(body) });
  return { apply: async (load) => (await post({ binding, load })).json(), close: () => worker.dispose() };
}

/** Each but the first keeps its data on disk. */
const stores = {
  Memory: () => inNode(memoryStore()),
  'Durable Object, in workerd': () => inWorkerd('EVENTS'),
  'D1, in workerd': () => inWorkerd('DB'),
  async 'PostgreSQL, 10 connections'() {
    const server = await startPostgres({ fsync: 'on' });
    const pool = new pg.Pool({ connectionString: server.url });
    return inNode(postgresStore(pool), () => pool.end().then(server.close));
  },
  async PGlite() {
    const database = await PGlite.create(join(folder, 'pglite'));
    return inNode(postgresStore(database), () => database.close());
  },
};

async function highestRate(apply, keys) {
  let held = 'none';
  for (let rate = 25; ; rate *= 2) {
    const { failed, p99 } = await apply({ rate, keys });
    if (failed > 0 || p99 > 1000) return held;
    held = `${rate.toLocaleString('en')} (${Math.round(p99)} ms)`;
  }
}

const rows = [];
for (const [name, open] of Object.entries(stores)) {
  const { apply, close } = await open();
  await apply({ rate: 10, keys: 10 }); // to warm it up
  rows.push({
    Store: name,
    '10,000 separate records': await highestRate(apply, 10_000),
    'One contested record': await highestRate(apply, 1),
  });
  await close?.();
}
rmSync(folder, { recursive: true });
printTable(
  'Updates a second that each store holds (and their 99th percentile); twice that it does not',
  rows,
);
