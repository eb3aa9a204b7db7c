import type { EventStore } from '../common/store.js';
import { sleep } from '../common/timers.js';
import { awkwardTexts, expectEqual, type Rules, times } from './rule.js';

const LONG_MS = 600_000;
/** No rule needs anything to happen within this time, so a slow machine fails none. */
const SHORT_MS = 20;
const pastShort = () => sleep(SHORT_MS * 2);

/** @internal */
export const eventRules: Rules<EventStore> = {
  async 'a claim excludes others, and its owner may repeat it'(store, key) {
    expectEqual('the first claim', await store.claim(key, 'a', LONG_MS), 'claimed');
    expectEqual("another's claim", await store.claim(key, 'b', LONG_MS), 'busy');
    expectEqual("the owner's second claim", await store.claim(key, 'a', LONG_MS), 'claimed');
  },

  async 'of many claims at once exactly one wins'(store, key) {
    const states = await Promise.all(times(30, (owner) => store.claim(key, `${owner}`, LONG_MS)));
    expectEqual('30 claims', states.sort(), [...times(29, () => 'busy'), 'claimed']);
  },

  async 'a lapsed lease goes to the next owner, and the last cannot renew or release it'(store, key) {
    await store.claim(key, 'a', SHORT_MS);
    await pastShort();
    expectEqual("the next owner's claim", await store.claim(key, 'b', LONG_MS), 'claimed');
    await store.release(key, 'a');
    expectEqual("the last owner's claim", await store.claim(key, 'a', LONG_MS), 'busy');
  },

  async 'a renewal extends the lease'(store, key) {
    await store.claim(key, 'a', SHORT_MS);
    await store.claim(key, 'a', LONG_MS);
    await pastShort();
    expectEqual("another's claim", await store.claim(key, 'b', LONG_MS), 'busy');
  },

  async 'a release frees the key at once'(store, key) {
    await store.claim(key, 'a', LONG_MS);
    await store.release(key, 'a');
    expectEqual("another's claim", await store.claim(key, 'b', LONG_MS), 'claimed');
  },

  async 'a finished key outlasts its lease, a renewal and a release'(store, key) {
    await store.claim(key, 'a', SHORT_MS);
    await store.complete(key);
    await store.release(key, 'a');
    await pastShort();
    expectEqual("the owner's claim", await store.claim(key, 'a', LONG_MS), 'done');
    expectEqual("another's claim", await store.claim(key, 'b', LONG_MS), 'done');
  },

  async 'a key can be finished when nobody holds it'(store, key) {
    await store.complete(key, LONG_MS);
    expectEqual('a claim', await store.claim(key, 'a', LONG_MS), 'done');
  },

  async 'a finished key is forgotten after its retention'(store, key) {
    await store.claim(key, 'a', LONG_MS);
    await store.complete(key, SHORT_MS);
    await pastShort();
    expectEqual('a claim', await store.claim(key, 'b', LONG_MS), 'claimed');
  },

  async "events' keys are compared exactly, whatever they hold"(store, key) {
    for (const [owner, ending] of awkwardTexts().entries()) {
      const state = await store.claim(key + ending, `${owner}`, LONG_MS);
      expectEqual(`the first claim of a key ending in ${ending.slice(-20)}`, state, 'claimed');
    }
  },
};
