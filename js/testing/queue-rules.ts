import type { QueuePlace, Records, Store } from '../common/store.js';
import { awkwardTexts, expectEqual, type Rules, times, UNUSUAL_TEXTS } from './rule.js';

const EVERYTHING = { until: Number.MAX_SAFE_INTEGER, limit: 1000 };

/** The longest page that the till asks for. */
const PAGE = 500;

/** Random characters of four bytes each, which a database cannot compress to fit an index. */
const wideText = (length: number) =>
  String.fromCodePoint(...times(length, () => 0x20000 + Math.floor(Math.random() * 0xa000)));

/** Writes a record for each place, last first, so that the order of writing is not the right one. */
async function fill(records: Records<unknown>, places: QueuePlace[]): Promise<void> {
  for (const { key, at, value = '' } of [...places].reverse()) {
    await records.write(key, { version: 1, value, due: { queue: at } });
  }
}

/** @internal */
export const queueRules: Rules<Store<unknown>> = {
  async 'a queue is ordered by time, and then by the character codes of its keys'(store, collection) {
    const records = store.records(collection);
    const places = [
      { key: 'z', at: 0 },
      { key: 'y', at: 9 },
      ...['10', '9', 'B', '_', 'a', 'a b', 'ab'].map((key) => ({ key, at: 10 })),
      { key: 'x', at: Date.UTC(2100, 0) + 1 },
      { key: 'w', at: Number.MAX_SAFE_INTEGER },
    ];
    await fill(records, places);
    expectEqual('a list', await records.list('queue', EVERYTHING), places);
  },

  async 'a list and a count include what is due at `until`, and nothing later'(store, collection) {
    const records = store.records(collection);
    const places = [10, 20, 30].map((at) => ({ key: `at ${at}`, at }));
    await fill(records, places);
    for (const until of [9, 10, 19.5, 20, 29, Number.POSITIVE_INFINITY]) {
      const due = places.filter(({ at }) => at <= until);
      expectEqual(`a list until ${until}`, await records.list('queue', { until, limit: 9 }), due);
      expectEqual(`a count until ${until}`, await records.count('queue', until), due.length);
    }
    expectEqual('a list of an unused queue', await records.list('unused', EVERYTHING), []);
    expectEqual('a count of an unused queue', await records.count('unused', 99), 0);
  },

  async 'a list stops at its limit, and goes on after a place, even one that has gone'(store, collection) {
    const records = store.records(collection);
    const [first, second, ...rest] = [
      { key: 'b', at: 1 },
      { key: 'c', at: 1 },
      { key: 'd', at: 1 },
      { key: 'a', at: 2 },
    ] as const;
    await fill(records, [first, second, ...rest]);
    expectEqual('a list of 0', await records.list('queue', { until: 9, limit: 0 }), []);
    expectEqual('a list of 2', await records.list('queue', { until: 9, limit: 2 }), [first, second]);
    const nextPage = () => records.list('queue', { ...EVERYTHING, after: second });
    expectEqual('the next page', await nextPage(), rest);
    await records.write(second.key, { version: 2, value: '', due: {} });
    expectEqual('the page after a place that has gone', await nextPage(), rest);
  },

  async 'a list can start at any time, after a place that no record ever had'(store, collection) {
    const records = store.records(collection);
    const places = [10, 20, 20, 30].map((at, index) => ({ key: `key ${index}`, at }));
    await fill(records, places);
    for (const from of [0, 10, 11, 20, 30, 31]) {
      const range = { until: 29, limit: 9, after: { key: '', at: from } };
      const expected = places.filter(({ at }) => at >= from && at <= range.until);
      expectEqual(`a list from ${from}`, await records.list('queue', range), expected);
    }
  },

  async 'a list gives pages of 500, and with `withValues` the latest values or none'(store, collection) {
    const records = store.records(collection);
    const values = [...awkwardTexts(), ...UNUSUAL_TEXTS];
    const places = times(PAGE + 2, (at) => ({ key: `key ${at}`, at, value: values[at] ?? `value ${at}` }));
    await fill(records, places);
    await records.write('key 501', { version: 2, value: 'rewritten', due: { queue: 501 } });
    await fill(store.records(`${collection} too`), [
      { key: 'key 500', at: 500, value: 'of another collection' },
    ]);
    const expected = [places.slice(0, PAGE), [places[PAGE], { key: 'key 501', at: 501, value: 'rewritten' }]];

    let after: QueuePlace | undefined;
    for (const wanted of expected as QueuePlace[][]) {
      const page = await records.list('queue', { ...EVERYTHING, limit: PAGE, after, withValues: true });
      expectEqual("a page's length", page.length, wanted.length);
      for (const [index, { key, at, value = wanted[index]?.value }] of page.entries()) {
        expectEqual('a place', { key, at, value }, wanted[index]);
      }
      after = page.at(-1);
    }
  },

  async "a queue's name may hold any text, of up to 1,100 bytes"(store, collection) {
    const records = store.records(collection);
    const [key, long] = [wideText(256), wideText(274)];
    const short = [...awkwardTexts(), ...UNUSUAL_TEXTS].filter(({ length }) => length < 100);
    const queues = [...short, `${long}😀`, `${long}😁`];
    const due = Object.fromEntries(queues.map((queue, at) => [queue, at]));
    await records.write(key, { version: 1, value: '', due });
    for (const [at, queue] of queues.entries()) {
      expectEqual(`a list of ${JSON.stringify(queue.slice(-20))}`, await records.list(queue, EVERYTHING), [
        { key, at },
      ]);
    }
    await records.write(key, { version: 2, value: '', due: {} });
    for (const queue of queues) expectEqual('a count once it has left', await records.count(queue, 99), 0);
  },

  async 'pages list each key once, whatever it holds'(store, collection) {
    const records = store.records(collection);
    const keys = [...awkwardTexts(), ...UNUSUAL_TEXTS];
    await fill(
      records,
      keys.map((key) => ({ key, at: 1 })),
    );
    const listed: QueuePlace[] = [];
    for (let pages = 0; pages <= keys.length; pages++) {
      listed.push(...(await records.list('queue', { until: 1, limit: 1, after: listed.at(-1) })));
    }
    expectEqual('the pages', listed.map(({ key }) => key).sort(), keys.sort());
  },

  async 'a write moves a record in the queues that it names, and takes it out of the rest'(
    store,
    collection,
  ) {
    const records = store.records(collection);
    const queues = ['stays', 'moves', 'leaves', 'joins'];
    const neighbour = { key: 'neighbour', at: 0 };
    const due = Object.fromEntries(queues.map((queue) => [queue, neighbour.at]));
    await records.write(neighbour.key, { version: 1, value: '', due });

    const steps: Record<string, number>[] = [
      { stays: 1, moves: 5, leaves: 3 },
      { stays: 1, moves: 2, joins: 4 },
      {},
    ];
    for (const [step, due] of steps.entries()) {
      await records.write('key', { version: step + 1, value: '', due });
      for (const queue of queues) {
        const expected = queue in due ? [neighbour, { key: 'key', at: due[queue] }] : [neighbour];
        expectEqual(`a list of "${queue}"`, await records.list(queue, EVERYTHING), expected);
      }
    }
  },
};
