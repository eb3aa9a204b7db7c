import type { Records, Store } from '../common/store.js';
import { within } from '../common/timers.js';
import { expectEqual, open, outcomeOf, type Rules } from './rule.js';

/** A store with one connection makes others wait for its transaction. This is how long we wait to find that out. */
const BLOCKED_AFTER_MS = 300;

const record = (version: number) => ({ version, value: `value ${version}`, due: { queue: version } });

/** @internal */
export const transactionRules: Rules<Store<unknown>> = {
  async 'a transaction sees its own writes, commits them, and resolves as its work does'(store, collection) {
    const records = open(store, collection);
    const seen = await records.transaction(async (_tx, inside) => {
      await inside.write('key', record(1));
      return inside.read('key');
    });
    expectEqual('the transaction', seen, { version: 1, value: 'value 1' });
    expectEqual('a read afterwards', await records.read('key'), seen);
    expectEqual('a count afterwards', await records.count('queue', 1), 1);
  },

  async 'a transaction whose work rejects leaves nothing, and rejects with that error'(store, collection) {
    const records = open(store, collection);
    const failure = new Error('the work failed');
    const outcome = await records
      .transaction(async (_tx, inside) => {
        await inside.write('key', record(1));
        throw failure;
      })
      .catch((error) => error);
    expectEqual("comparing the transaction's error with the work's", outcome === failure, true);
    expectEqual('a read afterwards', await records.read('key'), null);
    expectEqual('a count afterwards', await records.count('queue', 1), 0);
  },

  async 'a transaction sees what others commit meanwhile, or makes them wait'(store, collection) {
    const records = open(store, collection);
    await records.write('key', record(1));
    let outside: Promise<boolean> | undefined;
    await records.transaction(async (_tx, inside) => {
      await inside.read('key');
      outside = records.write('key', record(2));
      if (!(await within(BLOCKED_AFTER_MS, outside))) return;
      expectEqual("a write of the other's version", await inside.write('key', record(2)), false);
      expectEqual('a second read', await inside.read('key'), { version: 2, value: 'value 2' });
      expectEqual('a write of the next version', await inside.write('key', record(3)), true);
    });
    expectEqual("the other's write", await outside, true);
  },

  async 'an aborted transaction rejects without waiting for its work, and leaves nothing'(store, collection) {
    const records = open(store, collection);
    const stop = new AbortController();
    let resume = () => {};
    const hang = new Promise<void>((resolve) => (resume = resolve));
    let working: Promise<unknown> = hang;
    async function work(inside: Records): Promise<void> {
      await inside.write('early', record(1));
      stop.abort();
      await hang;
      await inside.write('late', record(1));
    }
    const outcome = await outcomeOf(
      records.transaction((_tx, inside) => (working = work(inside)), { signal: stop.signal }),
    );
    resume();
    expectEqual('the transaction', outcome, 'rejected');
    await outcomeOf(working);
    expectEqual('a count afterwards', await records.count('queue', 1), 0);
  },
};
