// What any release has stored must open in every later one. fixtures/make.mjs tells where each fixture came from.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import pg from 'pg';
import { postgresStore } from 'tillwatch/postgres';
import { startPostgres } from '../../harness/postgres.mjs';
import { assertRecords, DELIVERIES, FINISHED_KEY, writeRecords } from './fixtures/contents.mjs';
import { dump, KINDS, restore, startStores } from './workerd.mjs';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
const [events, records] = ['events', 'records'].map((name) =>
  JSON.parse(fixture(`cloudflare-${name}-v1.json`)),
);

async function emptyStores(t) {
  const stores = await startStores();
  t.after(stores.dispose);
  return KINDS.map((kind) => [kind, stores.open(kind)]);
}

test('on Cloudflare, what release 0.1.0 finished stays finished, and records need no migration', async (t) => {
  assert.equal(Object.keys(events['durable-object']).length, 16);
  for (const [kind, store] of await emptyStores(t)) {
    await restore(store, events[kind]);
    await writeRecords(store);
    await assertRecords(store);
    const replies = await Promise.all(DELIVERIES.map((delivery) => store.deliver(...delivery)));
    assert.deepEqual([...new Set(replies)], ['duplicate'], kind);
    assert.equal(await store.deliver({ namespace: 'shop' }, '{"id":"a new event"}'), 'handled');
  }
});

test('on Cloudflare, records of version 1 are read in full', async (t) => {
  for (const [kind, store] of await emptyStores(t)) {
    await restore(store, records[kind]);
    await assertRecords(store);
  }
});

test('on Cloudflare, records are still written as version 1', async (t) => {
  const rowsOf = (databases) => Object.entries(databases).map(([name, { tables }]) => [name, tables]);
  for (const [kind, store] of await emptyStores(t)) {
    await writeRecords(store);
    assert.deepEqual(rowsOf(await dump(store)), rowsOf(records[kind]));
  }
});

test('on PostgreSQL, version 1 is read in full, and is still what is written', async (t) => {
  const server = await startPostgres();
  const urls = [server.url, await server.createDatabase()];
  const [old, fresh] = urls.map((connectionString) => new pg.Pool({ connectionString }));
  t.after(() => Promise.all([old.end(), fresh.end()]).then(server.close));
  await old.query(fixture('postgres-v1.sql'));
  await writeRecords(postgresStore(fresh));
  await postgresStore(fresh).complete(FINISHED_KEY);

  for (const table of ['events', 'records', 'queues']) {
    const rowsIn = async (pool) =>
      (await pool.query(`SELECT * FROM tillwatch_${table}_v1 ORDER BY 1, 2, 3`)).rows;
    assert.notDeepEqual(await rowsIn(old), []);
    assert.deepEqual(await rowsIn(fresh), await rowsIn(old));
  }
  await assertRecords(postgresStore(old));
  assert.equal(await postgresStore(old).claim(FINISHED_KEY, 'owner', 1000), 'done');
});
