import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { PGlite } from '@electric-sql/pglite';
import pg from 'pg';
import { postgresStore } from 'tillwatch/postgres';
import { storeConformance } from 'tillwatch/testing';
import { until } from '../support/until.mjs';
import { bouncer, column, connect, server } from './databases.mjs';
import { assertForgetsQueues, assertListsValues } from './support.mjs';

const record = (version, due = {}) => ({ version, value: `value ${version}`, due });

const pool = connect(server.url);
const english = await server.createDatabase("TEMPLATE template0 LOCALE_PROVIDER icu ICU_LOCALE 'en'");
const strictPool = connect(english, { options: '-c default_transaction_isolation=serializable' });
const pglite = await PGlite.create();
after(() => pglite.close());

for (const [kind, database] of Object.entries({
  PostgreSQL: pool,
  'PostgreSQL, serializable and sorting in English': strictPool,
  PgBouncer: connect(bouncer.through(await server.createDatabase())),
  PGlite: pglite,
})) {
  for (const { name, run } of storeConformance(postgresStore(database))) test(`${kind}: ${name}`, run);
}

test('a list gives values only if it is asked for them', () => assertListsValues(postgresStore(pool)));

test('no table holds the name of an empty queue', () =>
  assertForgetsQueues(postgresStore(pool), async () => {
    const rows = ['events', 'records', 'queues'].map(
      (name) => `SELECT row::text FROM tillwatch_${name}_v1 AS row`,
    );
    return (await column(pool, rows.join(' UNION ALL '))).join();
  }));

test('many connections may make the tables at once, whichever call comes first', async () => {
  const calls = [
    (store, key) => store.claim(key, 'owner', 1000).then((state) => state === 'claimed'),
    (store, key) => store.records('shop').write(key, record(1, { queue: 1 })),
    (store, key) => store.records('shop').transaction((_tx, inside) => inside.write(key, record(1))),
  ];
  for (let round = 0; round < 3; round++) {
    const connectionString = await server.createDatabase();
    const pools = Array.from({ length: 9 }, () => new pg.Pool({ connectionString }));
    await Promise.all(pools.map((each) => each.query('SELECT')));
    const results = await Promise.allSettled(
      pools.map((each, at) => calls[at % 3](postgresStore(each), `${at}`)),
    );
    await Promise.all(pools.map((each) => each.end()));
    assert.deepEqual(results, Array(9).fill({ status: 'fulfilled', value: true }));
  }
});

test('a role that may only read can read, list and count, since those write and create nothing', async () => {
  await postgresStore(pool)
    .records('shown')
    .write('key', record(1, { queue: 1 }));
  await pool.query('CREATE ROLE reader LOGIN; GRANT SELECT ON ALL TABLES IN SCHEMA public TO reader');
  const records = postgresStore(connect(server.url.replace('tillwatch@', 'reader@'))).records('shown');
  assert.equal((await records.read('key')).version, 1);
  assert.equal((await records.list('queue', { until: 1, limit: 9 })).length, 1);
  assert.equal(await records.count('queue', 1), 1);
  await assert.rejects(records.write('key', record(2)), /permission denied/);
});

test("new tables are closed to the web's roles, and stay open to the shop's", async () => {
  const url = await server.createDatabase();
  await connect(url).query(`CREATE ROLE anon LOGIN; CREATE ROLE authenticated LOGIN; CREATE ROLE worker LOGIN;
    ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT ALL ON TABLES TO anon, authenticated, worker`);
  await postgresStore(connect(url)).records('shop').write('key', record(1));
  const as = (role) => connect(url.replace('tillwatch@', `${role}@`));
  for (const pool of ['anon', 'authenticated'].map(as)) {
    for (const table of ['events', 'records', 'queues']) {
      await assert.rejects(pool.query(`SELECT FROM tillwatch_${table}_v1`), /permission denied/);
    }
  }
  const records = postgresStore(as('worker')).records('shop');
  assert.equal(
    await records.transaction((_tx, inside) => inside.write('key', { ...record(2), wakes: true })),
    true,
  );
});

test('a connection that dies, idle or in a transaction, ends no process and is not kept', async () => {
  const single = connect(server.url, { max: 1, application_name: 'doomed' });
  const records = postgresStore(single).records('dying');
  const sessions = "FROM pg_stat_activity WHERE application_name = 'doomed'";
  async function kill() {
    assert.deepEqual(await column(pool, `SELECT pg_terminate_backend(pid) ${sessions}`), [true]);
    await until(async () => (await column(pool, `SELECT pid ${sessions}`)).length === 0);
  }

  await records.read('key');
  await kill();
  await until(() => single.totalCount === 0);

  const dying = records.transaction(async (_tx, inside) => {
    await inside.write('key', record(1));
    await kill();
  });
  await assert.rejects(dying, /connection/i);
  assert.equal(single.totalCount, 0);
  assert.equal(await records.write('key', record(1)), true);
});

test('a pool has one store, and many transactions leave no listeners behind', async () => {
  const single = connect(server.url, { max: 1 });
  assert.equal(postgresStore(single), postgresStore(single));
  assert.notEqual(postgresStore(single), postgresStore(pool));
  const counts = new Set();
  for (let request = 0; request < 5; request++) {
    const count = async (tx) => counts.add(`${single.listenerCount('error')} ${tx.listenerCount('error')}`);
    await postgresStore(single).records('shop').transaction(count);
  }
  assert.equal(counts.size, 1);
});

test('a write neither rewrites nor locks a queue entry that has not changed', async () => {
  const records = postgresStore(pool).records('costs');
  // PostgreSQL changes a row's xmin when it is rewritten, and its xmax when it is locked.
  const rowVersions = () =>
    column(
      pool,
      "SELECT xmin || ' ' || xmax FROM tillwatch_queues_v1 WHERE collection = 'costs' ORDER BY queue",
    );
  await records.write('key', record(1, { moves: 1, stays: 1 }));
  const [moves, stays] = await rowVersions();
  await records.write('key', record(2, { moves: 2, stays: 1 }));
  const now = await rowVersions();
  assert.deepEqual([now[0] === moves, now[1]], [false, stays]);
});

test('beside 50,000 rows, every statement reads only a few pages', async () => {
  const crowded = connect(await server.createDatabase());
  await postgresStore(crowded)
    .records('shop')
    .write('early', record(1, { queue: 1 }));
  const keys = "FROM (SELECT 'key ' || n AS key FROM generate_series(10000, 59999) AS n) AS keys";
  await crowded.query(`
    INSERT INTO tillwatch_events_v1 SELECT sha256(key::bytea), key, NULL, now() + interval '1 day' ${keys};
    INSERT INTO tillwatch_records_v1 SELECT 'shop', sha256(key::bytea), key, 1, '' ${keys};
    INSERT INTO tillwatch_queues_v1 SELECT 'shop', sha256(key::bytea), 'queue', key, 5 ${keys};
    ANALYZE`);

  const pages = [];
  async function explain(sql, values) {
    const { rows } = await crowded.query(`EXPLAIN (ANALYZE, BUFFERS, FORMAT JSON) ${sql}`, values);
    const [{ Plan }] = rows[0]['QUERY PLAN'];
    pages.push(Plan['Shared Hit Blocks'] + Plan['Shared Read Blocks']);
    return { rows: [] };
  }
  const store = postgresStore({ query: explain, connect() {} });
  const records = store.records('shop');
  await store.claim('new', 'owner', 1000);
  await records.read('early');
  await records.count('queue', 4);
  await records.list('queue', { until: 9, limit: 5 });
  await records.list('queue', { until: 9, limit: 5, after: { key: 'key 40000', at: 5 } });
  await records.list('queue', { until: 9, limit: 5, after: { key: '', at: 5 }, withValues: true });
  await records.list('queue', { until: 4, limit: 500, withValues: true });
  await records.list('another', { until: 9, limit: 500, withValues: true });
  await records.scan({ prefix: 'none', cursor: '80', limit: 5 });
  await records.write('early', record(2, { other: 1 }));
  assert.ok(pages.length >= 10 && pages.every((count) => count > 0 && count < 60), `${pages}`);
});

test('a claim removes expired events, and no others', async () => {
  const store = postgresStore(pool);
  await store.complete('swept: never');
  await store.complete('swept: later', 600_000);
  await store.complete('swept: finished', 1);
  await store.claim('swept: crashed', 'owner', 1);
  const keys = () => column(pool, "SELECT key FROM tillwatch_events_v1 WHERE key LIKE 'swept%' ORDER BY key");
  await until(async () => (await store.claim('another', 'owner', 1000)) && (await keys()).length <= 2);
  assert.deepEqual(await keys(), ['swept: later', 'swept: never']);
});

test('anything but a pool or PGlite is a TypeError that says so', () => {
  for (const wrong of [undefined, server.url, {}, Promise.resolve(pglite)]) {
    assert.throws(() => postgresStore(wrong), { name: 'TypeError', message: /Pool, or a PGlite/ });
  }
  // Neon's HTTP driver is a function with these two members.
  const neon = Object.assign(() => {}, { query() {}, transaction() {} });
  assert.throws(() => postgresStore(neon), { name: 'TypeError', message: /Neon.*use its Pool/ });
  assert.throws(() => postgresStore(new pg.Client(server.url)), {
    name: 'TypeError',
    message: /not a Client/,
  });
});
