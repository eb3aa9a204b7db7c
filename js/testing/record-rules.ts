import type { Store } from '../common/store.js';
import { awkwardTexts, expectEqual, type Rules, times, UNUSUAL_TEXTS } from './rule.js';

/** @internal */
export const recordRules: Rules<Store<unknown>> = {
  async 'a record is null until written, and then reads as its latest write'(store, collection) {
    expectEqual('a read before any write', await store.records(collection).read('key'), null);
    for (const version of [1, 2, 3]) {
      const record = { version, value: `value ${version}` };
      expectEqual('a write', await store.records(collection).write('key', { ...record, due: {} }), true);
      expectEqual('a read', await store.records(collection).read('key'), record);
    }
  },

  async 'a write of any version but the next is refused, and changes nothing'(store, collection) {
    const records = store.records(collection);
    const write = (version: number) => records.write('key', { version, value: 'lost', due: { lost: 1 } });
    expectEqual('a first write of version 2', await write(2), false);
    expectEqual('a read', await records.read('key'), null);

    for (const version of [1, 2]) await records.write('key', { version, value: 'kept', due: { kept: 1 } });
    for (const version of [1, 2, 4]) expectEqual(`version ${version} over 2`, await write(version), false);
    expectEqual('a read', await records.read('key'), { version: 2, value: 'kept' });
    expectEqual("the count of the record's queue", await records.count('kept', 1), 1);
    expectEqual("the count of the refused writes' queue", await records.count('lost', 1), 0);
  },

  async 'of many writes at once exactly one wins, with its value and its places'(store, collection) {
    const records = store.records(collection);
    for (const version of [1, 2, 3]) {
      const write = (writer: number) =>
        records.write('key', { version, value: `${writer}`, due: { shared: writer, [`own ${writer}`]: 0 } });
      const results = await Promise.all(times(12, write));
      expectEqual('the count of winners', results.filter(Boolean).length, 1);

      const winner = results.indexOf(true);
      expectEqual('a read', await records.read('key'), { version, value: `${winner}` });
      expectEqual('a list', await records.list('shared', { until: 99, limit: 99 }), [
        { key: 'key', at: winner },
      ]);
      const counts = await Promise.all(times(12, (writer) => records.count(`own ${writer}`, 0)));
      expectEqual("the counts of the writers' own queues", counts, results.map(Number));
    }
  },

  async "records' keys and values may hold any text"(store, collection) {
    const records = store.records(collection);
    const texts = [...awkwardTexts(), ...UNUSUAL_TEXTS];
    for (const text of texts) {
      const written = await records.write(text, { version: 1, value: text, due: {} });
      expectEqual(`the first write of ${JSON.stringify(text.slice(-20))}`, written, true);
    }
    for (const text of texts) expectEqual('a read', await records.read(text), { version: 1, value: text });
  },

  async 'a value of 200 KB is kept whole'(store, collection) {
    const records = store.records(collection);
    const value = JSON.stringify(times(5000, () => `é${crypto.randomUUID()}`));
    await records.write('key', { version: 1, value, due: {} });
    expectEqual("the value's length", (await records.read('key'))?.value.length, value.length);
    expectEqual('a read', await records.read('key'), { version: 1, value });
  },

  async 'collections share no keys and no queues, with each other or with events'(store, unique) {
    // Joined with a colon or with nothing, two of these pairs would be one.
    const pairs = [
      [unique, 'a:b'],
      [`${unique}:a`, 'b'],
      [`${unique}a`, ':b'],
      [`${unique}A`, ':b'],
    ] as const;
    for (const [collection, key] of pairs) {
      const record = { version: 1, value: collection, due: { [key]: 1 } };
      expectEqual('a first write', await store.records(collection).write(key, record), true);
    }
    for (const [collection, key] of pairs) {
      const records = store.records(collection);
      expectEqual('a read', await records.read(key), { version: 1, value: collection });
      expectEqual('a list', await records.list(key, { until: 1, limit: 9 }), [{ key, at: 1 }]);
      expectEqual('a count', await records.count(key, 1), 1);
    }
    await store.complete(unique);
    expectEqual("a read of an event's key", await store.records(unique).read(unique), null);
  },
};
