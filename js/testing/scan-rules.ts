import type { Records, Store } from '../common/store.js';
import { awkwardTexts, expectEqual, type Rules, times, UNUSUAL_TEXTS } from './rule.js';

const LIMIT = 3;
const MOST_PAGES = 200;

async function fill(records: Records<unknown>, keys: string[]): Promise<void> {
  for (const key of keys) await records.write(key, { version: 1, value: '', due: {} });
}

/** Every key that a scan gives, once each and sorted. `between` runs after each page. */
async function scanAll(
  records: Records<unknown>,
  prefix: string,
  between?: (page: number) => Promise<unknown>,
) {
  const keys = new Set<string>();
  let cursor: string | null = null;
  for (let pages = 0; pages === 0 || cursor !== null; pages++) {
    expectEqual(`asking whether a scan ends within ${MOST_PAGES} pages`, pages < MOST_PAGES, true);
    const page = await records.scan({ prefix, cursor, limit: LIMIT });
    expectEqual('comparing the size of a page with its limit', page.keys.length <= LIMIT, true);
    for (const key of page.keys) keys.add(key);
    cursor = page.cursor;
    await between?.(pages);
  }
  return [...keys].sort();
}

/** @internal */
export const scanRules: Rules<Store<unknown>> = {
  async "a scan gives its collection's keys that begin with the prefix, whatever they hold"(
    store,
    collection,
  ) {
    const records = store.records(collection);
    expectEqual('a scan of an unused collection', await scanAll(records, ''), []);
    const keys = [...awkwardTexts(), ...UNUSUAL_TEXTS, 'a😀', 'a\uffff', 'b'];
    await fill(records, keys);
    await fill(store.records(`${collection} too`), ['another']);
    for (const prefix of ['', 'a', '%', '_', '\\', 'a\0', 'unused']) {
      const expected = keys.filter((key) => key.startsWith(prefix)).sort();
      expectEqual(`a scan for ${JSON.stringify(prefix)}`, await scanAll(records, prefix), expected);
    }
  },

  async 'a scan misses no key while records are rewritten and added'(store, collection) {
    const records = store.records(collection);
    const keys = times(12, (index) => `key ${index}`).sort();
    await fill(records, keys);
    const scanned = await scanAll(records, 'key', async (page) => {
      if (page > 2) return;
      await fill(records, [`key ${page} new`]);
      for (const key of keys.slice(0, LIMIT))
        await records.write(key, { version: page + 2, value: '', due: {} });
    });
    expectEqual(
      'the scan',
      scanned.filter((key) => !key.endsWith('new')),
      keys,
    );
  },
};
