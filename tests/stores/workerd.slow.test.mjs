import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { storeConformance } from 'tillwatch/testing';
import { until } from '../support/until.mjs';
import { assertForgetsQueues, assertListsValues } from './support.mjs';
import { dump, KINDS, startStores } from './workerd.mjs';

const stores = await startStores();
after(stores.dispose);

for (const kind of KINDS) {
  const store = stores.open(kind);

  // Each rule runs inside workerd.
  for (const { name } of storeConformance(store)) test(`${kind}: ${name}`, () => store.check(name));

  /** The rows of the events whose keys begin with `start`. */
  async function eventRows(start) {
    const sql = 'SELECT * FROM tillwatch_events_v1 WHERE key LIKE ?';
    const found = await Promise.all(
      (await store.databases()).map((name) => store.sql(name, sql, `${start}%`)),
    );
    return found.flat().sort((a, b) => a.key.localeCompare(b.key));
  }

  async function rowsTouchedBy(work) {
    const before = await store.rowsTouched();
    await work();
    const now = await store.rowsTouched();
    return { read: now.read - before.read, written: now.written - before.written };
  }

  test(`${kind}: every request gets the same store`, async () => {
    assert.deepEqual([await store.isOneStore(), await store.isOneStore()], [true, true]);
  });

  test(`${kind}: a list gives values only if it is asked for them`, () => assertListsValues(store));

  test(`${kind}: no table holds the name of an empty queue`, () =>
    assertForgetsQueues(store, async () => JSON.stringify(await dump(store))));

  test(`${kind}: events are stored as documented`, async () => {
    const before = Date.now();
    await store.claim('format 1', 'owner', 600_000);
    await store.complete('format 2');
    const [lease, finished] = await eventRows('format');
    assert.deepEqual(finished, { key: 'format 2', owner: null, expires_at: null });
    assert.equal(lease.owner, 'owner');
    assert.ok(Math.abs(lease.expires_at - (before + 600_000)) < 60_000);
  });

  test(`${kind}: expired events are removed, and no others`, async () => {
    await store.complete('swept: never');
    await store.complete('swept: later', 600_000);
    for (let id = 0; id < 20; id++) {
      await store.complete(`swept: finished ${id}`, 300);
      await store.claim(`swept: crashed ${id}`, 'owner', 300);
    }
    await until(async () => {
      // D1 has no alarms, so it sweeps when other events come.
      if (kind === 'd1') await store.claim('another event', 'owner', 600_000);
      return (await eventRows('swept')).length <= 2;
    });
    assert.deepEqual(
      (await eventRows('swept')).map(({ key }) => key),
      ['swept: later', 'swept: never'],
    );
  });

  test(`${kind}: a write touches its record and the queue entries that change, and a refused one nothing`, async () => {
    const records = store.records('costs');
    const cost = async (version, due) =>
      (await rowsTouchedBy(() => records.write('key', { version, value: `${version}`, due }))).written;
    await cost(1, { a: 1, b: 1, c: 1 });
    assert.equal(await cost(2, { a: 1, b: 1, c: 1 }), 1);
    // A queue entry costs two: its row, and its index.
    assert.equal(await cost(3, { a: 1, b: 1, c: 2 }), 3);
    assert.equal(await cost(3, { d: 1 }), 0);
  });

  test(`${kind}: beside 20,000 records, a read, a list and a count touch only what they give`, async () => {
    const records = store.records('crowded');
    await records.write('early', { version: 1, value: '', due: { queue: 1 } });
    await store.sql(
      'tillwatch-records-crowded',
      `WITH RECURSIVE n (i) AS (SELECT 10000 UNION ALL SELECT i + 1 FROM n WHERE i < 29999)
       INSERT INTO tillwatch_queues_v1 SELECT 'crowded', 'key ' || i, 'queue', 5 FROM n`,
    );
    await store.sql(
      'tillwatch-records-crowded',
      "INSERT INTO tillwatch_records_v1 SELECT collection, key, 1, key FROM tillwatch_queues_v1 WHERE collection = 'crowded' AND at = 5",
    );
    const after = { key: 'key 20000', at: 5 };
    const { read, written } = await rowsTouchedBy(async () => {
      assert.equal((await records.read('early')).version, 1);
      assert.equal(await records.count('queue', 4), 1);
      assert.equal((await records.list('queue', { until: 9, limit: 5 })).length, 5);
      assert.equal((await records.list('queue', { until: 9, limit: 5, after }))[0].key, 'key 20001');
      const [{ value }] = await records.list('queue', { until: 9, limit: 5, after, withValues: true });
      assert.equal(value, 'key 20001');
      assert.deepEqual(await records.list('another', { until: 9, limit: 5, withValues: true }), []);
    });
    assert.equal(written, 0);
    assert.ok(read >= 22 && read < 45, `${read} rows were read`);
  });
}

test("durable-object: one request's write wakes another's wait only if it says so", async () => {
  const store = stores.open('durable-object');
  const records = store.records('news');
  await records.write('key', { version: 1, value: '', due: {} });
  const { read } = await store.rowsTouched();
  const waiting = records.wait('key', { version: 1, ms: 600_000 });
  await until(async () => (await store.rowsTouched()).read > read);
  await records.write('key', { version: 2, value: 'quiet', due: {} });
  await records.write('key', { version: 3, value: 'news', due: {}, wakes: true });
  assert.deepEqual(await waiting, { version: 3, value: 'news' });
});

test('d1: a database restored to a time before the tables gets them again', async () => {
  const store = stores.open('d1');
  const write = () => store.records('restored').write('key', { version: 1, value: '', due: {} });
  await Promise.all([write(), store.complete('restored')]);
  for (const name of ['events', 'records', 'queues'])
    await store.sql('DB', `DROP TABLE tillwatch_${name}_v1`);
  assert.deepEqual([await write(), await store.claim('restored', 'owner', 1000)], [true, 'claimed']);
});
