// What the built-in stores do beyond the conformance suite.
import assert from 'node:assert/strict';

/** A store may leave values out, at the cost of a read for each. Ours never do. */
export async function assertListsValues(store) {
  const records = store.records('values');
  await records.write('key', { version: 1, value: 'a\0b', due: { queue: 1 } });
  const list = (withValues) => records.list('queue', { until: 1, limit: 9, withValues });
  assert.deepEqual(await list(true), [{ key: 'key', at: 1, value: 'a\0b' }]);
  assert.deepEqual(await list(false), [{ key: 'key', at: 1 }]);
}

/** `allTables` gives every row of the store as text. */
export async function assertForgetsQueues(store, allTables) {
  const records = store.records('forgetting');
  const address = 'анна@example.com';
  await records.write('key', { version: 1, value: '', due: { [`lookup/${address}`]: 1, all: 1 } });
  assert.ok((await allTables()).includes(address));
  await records.write('key', { version: 2, value: '', due: { all: 1 } });
  assert.ok(!(await allTables()).includes(address));
}
