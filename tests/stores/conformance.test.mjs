// The suite passes the store in memory, and each of its rules fails some store that is broken on purpose.
import assert from 'node:assert/strict';
import { getEventListeners } from 'node:events';
import { test } from 'node:test';
import { storeConformance } from 'tillwatch/testing';
import { memoryStore } from 'tillwatch/webhook';
import { fakeClock, runUntil } from '../../harness/clock.mjs';

for (const { name, run } of storeConformance(memoryStore())) test(`memory: ${name}`, run);

/** A store in memory with some methods replaced. */
function withEvents(replace) {
  const store = memoryStore();
  return { ...store, ...replace(store) };
}

const withRecords = (replace) =>
  withEvents((store) => ({
    records: (name) => ({ ...store.records(name), ...replace(store.records(name)) }),
  }));

const withKeys = (alter) =>
  withRecords((records) => ({
    read: (key) => records.read(alter(key)),
    write: (key, record) => records.write(alter(key), record),
  }));

const withRange = (alter) =>
  withRecords(({ list }) => ({ list: (queue, range) => list(queue, alter(range)) }));

/** Writes over whichever version is stored. */
async function overwrite(records, key, record) {
  for (;;) {
    const version = ((await records.read(key))?.version ?? 0) + 1;
    if (await records.write(key, { ...record, version })) return true;
  }
}

/** Each fault, with the start of the rule that must catch it. */
const broken = {
  'refuses its own owner': [
    'a claim excludes',
    withEvents(({ claim }) => ({ claim: (key, _owner, ms) => claim(key, crypto.randomUUID(), ms) })),
  ],
  'looks, and then claims': [
    'of many claims',
    withEvents(({ claim }) => {
      const seen = new Set();
      return {
        async claim(key, ...rest) {
          const isFree = !seen.has(key);
          const state = await claim(key, ...rest);
          seen.add(key);
          return isFree ? 'claimed' : state;
        },
      };
    }),
  ],
  'never lets a lease lapse': [
    'a lapsed lease',
    withEvents(({ claim }) => ({ claim: (key, owner) => claim(key, owner, 1e9) })),
  ],
  'cuts leases short': [
    'a renewal extends',
    withEvents(({ claim }) => ({ claim: (key, owner) => claim(key, owner, 20) })),
  ],
  'ignores a release': ['a release frees', withEvents(() => ({ release: async () => {} }))],
  'forgets finished keys': [
    'a finished key outlasts',
    withEvents(({ complete }) => ({ complete: (key, ms = 1) => complete(key, ms) })),
  ],
  'ignores a completion': ['a key can be finished', withEvents(() => ({ complete: async () => {} }))],
  'ignores retention': [
    'a finished key is forgotten',
    withEvents(({ complete }) => ({ complete: (key) => complete(key) })),
  ],
  'ignores letter case': [
    "events' keys",
    withEvents(({ claim }) => ({ claim: (key, ...rest) => claim(key.toLowerCase(), ...rest) })),
  ],
  'reads from a cache': [
    'a record is null',
    withEvents((store) => {
      const cache = {};
      const read = (name, key) => (cache[name + key] ??= store.records(name).read(key));
      return { records: (name) => ({ ...store.records(name), read: (key) => read(name, key) }) };
    }),
  ],
  'takes any version': [
    'a write of any version',
    withRecords((records) => ({ write: (key, record) => overwrite(records, key, record) })),
  ],
  'checks the version, and then writes': [
    'of many writes',
    withRecords((records) => ({
      write: async (key, record) =>
        record.version === ((await records.read(key))?.version ?? 0) + 1 && overwrite(records, key, record),
    })),
  ],
  'cuts keys at 255 characters': ["records' keys", withKeys((key) => key.slice(0, 255))],
  'cuts keys at a NUL': ["records' keys", withKeys((key) => key.split('\0')[0])],
  'cuts values at 64 KB': [
    'a value of 200 KB',
    withRecords(({ write }) => ({
      write: (key, record) => write(key, { ...record, value: record.value.slice(0, 65_535) }),
    })),
  ],
  'has one collection': ['collections share', withEvents((store) => ({ records: () => store.records('') }))],
  "orders keys by a language's rules": [
    'a queue is ordered',
    withRecords(({ list }) => ({
      list: async (...args) =>
        (await list(...args)).sort((a, b) => a.at - b.at || a.key.localeCompare(b.key)),
    })),
  ],
  'leaves out what is due just then': [
    'a list and a count',
    withRange((range) => ({ ...range, until: range.until - 1 })),
  ],
  'ignores the limit': ['a list stops', withRange((range) => ({ ...range, limit: 1000 }))],
  'looks for the place that it starts after': [
    'a list can start',
    withRecords(({ list }) => ({
      async list(queue, { after, ...range }) {
        const places = await list(queue, range);
        return places.slice(places.findIndex(({ key }) => key === after?.key) + 1);
      },
    })),
  ],
  'lists 100 at most': ['a list gives pages', withRange((range) => ({ ...range, limit: 100 }))],
  "lists a record's first value": [
    'a list gives pages',
    withRecords(({ list }) => ({
      list: async (...args) =>
        (await list(...args)).map((place) => ({
          ...place,
          value: place.value.replace('rewritten', 'value 501'),
        })),
    })),
  ],
  "cuts a queue's name at 255 characters": [
    "a queue's name",
    withRecords(({ write, list }) => ({
      list: (queue, range) => list(queue.slice(0, 255), range),
      write(key, record) {
        const due = Object.entries(record.due).map(([queue, at]) => [queue.slice(0, 255), at]);
        return write(key, { ...record, due: Object.fromEntries(due) });
      },
    })),
  ],
  'pages by time alone': [
    'pages list each key',
    withRange((range) => ({ ...range, after: range.after && { at: range.after.at + 1, key: '' } })),
  ],
  'keeps a record in its old queues': [
    'a write moves',
    withRecords(({ write }) => {
      const due = {};
      const merge = (key, record) => (due[key] = { ...due[key], ...record.due });
      return { write: (key, record) => write(key, { ...record, due: merge(key, record) }) };
    }),
  ],
  'takes a prefix for a pattern': [
    'a scan gives',
    withRecords(({ scan }) => ({
      scan: (range) => scan({ ...range, prefix: range.prefix.replace('%', '') }),
    })),
  ],
  'scans by position, the latest write last': [
    'a scan misses',
    withRecords(({ write }) => {
      let keys = [];
      return {
        write(key, record) {
          keys = [...keys.filter((other) => other !== key), key];
          return write(key, record);
        },
        async scan({ cursor, limit }) {
          const end = Number(cursor) + limit;
          return { keys: keys.slice(Number(cursor), end), cursor: end < keys.length ? `${end}` : null };
        },
      };
    }),
  ],
  'never commits': [
    'a transaction sees its own',
    withRecords(() => ({ transaction: (work) => work(null, memoryStore().records('')) })),
  ],
  'never rolls back': [
    'a transaction whose work rejects',
    withRecords((records) => ({ transaction: (work) => work(null, records) })),
  ],
  'reads from a snapshot in a transaction': [
    'a transaction sees what others',
    withRecords((records) => ({
      transaction(work) {
        const snapshot = {};
        return work(null, { ...records, read: (key) => (snapshot[key] ??= records.read(key)) });
      },
    })),
  ],
  "ignores a transaction's signal": [
    'an aborted transaction',
    withRecords((records) => ({ transaction: (work) => work(null, records) })),
  ],
  'waits whatever the version': [
    'a wait for any version',
    withRecords(({ read, wait }) => ({
      wait: async (key, options) => wait(key, { ...options, version: (await read(key))?.version ?? 0 }),
    })),
  ],
  'wakes nobody': [
    'a write that wakes',
    withRecords(({ write }) => ({ write: (key, record) => write(key, { ...record, wakes: false }) })),
  ],
  'never waits': ['a wait with no news', withRecords(({ read }) => ({ wait: read }))],
  "ignores a wait's signal": [
    'an aborted wait',
    withRecords(({ wait }) => ({
      wait: (key, options) => wait(key, { ...options, signal: new AbortController().signal }),
    })),
  ],
};

for (const [fault, [rule, store]] of Object.entries(broken)) {
  test(`the suite fails a store that ${fault}`, async (t) => {
    const { run } = storeConformance(store).find(({ name }) => name.startsWith(rule));
    await assert.rejects(runUntil(fakeClock(t), run()), /gave .*, not /);
  });
}

test('every rule of the suite catches at least one of the broken stores', () => {
  const rules = storeConformance(broken['never commits'][1]).map(({ name }) => name);
  const shown = Object.values(broken).map(([start]) => rules.find((rule) => rule.startsWith(start)));
  assert.deepEqual([...new Set(shown)], rules);
});

test('a store may lack `wait` and `transaction`, but not `scan`', async () => {
  const checks = storeConformance(withRecords(() => ({ scan: undefined, wait: undefined })));
  assert.deepEqual(
    checks.filter(({ name }) => /\b(wait|transaction)\b/.test(name)),
    [],
  );
  await assert.rejects(checks.find(({ name }) => name.startsWith('a scan')).run(), /scan is not a function/);
});

test('in memory, a wait that ends in any way leaves no timer and no listener', async (t) => {
  const [clock, records, stop] = [fakeClock(t), memoryStore().records('shop'), new AbortController()];
  const wait = (key, ms) => records.wait(key, { version: 0, ms, signal: stop.signal });
  const [woken, timedOut] = [wait('woken', 9000), wait('timed out', 1000)];
  await clock.tickAsync(1000);
  await records.write('woken', { version: 1, value: '', due: {}, wakes: true });
  await Promise.all([woken, timedOut, clock.tickAsync(0)]);
  assert.deepEqual([clock.countTimers(), getEventListeners(stop.signal, 'abort')], [0, []]);
  const aborted = wait('aborted', 9000);
  stop.abort();
  await assert.rejects(aborted, { name: 'AbortError' });
  assert.equal(clock.countTimers(), 0);
});

test('a store of events alone gets only their rules, and may be a class', async () => {
  class Events {
    #store = memoryStore();
    claim(...args) {
      return this.#store.claim(...args);
    }
    complete(...args) {
      return this.#store.complete(...args);
    }
    release(...args) {
      return this.#store.release(...args);
    }
  }
  const checks = storeConformance(new Events());
  assert.ok(checks.length > 0 && checks.length < storeConformance(memoryStore()).length);
  await Promise.all(checks.map(({ run }) => run()));
});

test('anything but a store is a TypeError', () => {
  assert.throws(() => storeConformance(memoryStore), { name: 'TypeError', message: /store must be/ });
});
