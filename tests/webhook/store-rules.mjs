import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

const LONG = 600_000;
/** Runs on the real clock, since workerd's cannot be faked. No rule needs anything to happen within it. */
const SHORT = 20;
const pastShort = () => sleep(SHORT * 2);

const rules = {
  async 'a claim excludes others, and its owner may repeat it'({ claim }, key) {
    const states = [await claim(key, 'a', LONG), await claim(key, 'b', LONG), await claim(key, 'a', LONG)];
    assert.deepEqual(states, ['claimed', 'busy', 'claimed']);
  },

  async 'of many claims at once exactly one wins'({ claim }, key) {
    const states = await Promise.all(Array.from({ length: 30 }, (_, owner) => claim(key, `${owner}`, LONG)));
    assert.deepEqual(states.sort(), [...Array(29).fill('busy'), 'claimed']);
  },

  async 'a lapsed lease goes to the next owner, and the last cannot renew or release it'(
    { claim, release },
    key,
  ) {
    await claim(key, 'a', SHORT);
    await pastShort();
    assert.equal(await claim(key, 'b', LONG), 'claimed');
    await release(key, 'a');
    assert.equal(await claim(key, 'a', LONG), 'busy');
  },

  async 'a renewal extends the lease'({ claim }, key) {
    await claim(key, 'a', SHORT);
    await claim(key, 'a', LONG);
    await pastShort();
    assert.equal(await claim(key, 'b', LONG), 'busy');
  },

  async 'a release frees the key at once'({ claim, release }, key) {
    await claim(key, 'a', LONG);
    await release(key, 'a');
    assert.equal(await claim(key, 'b', LONG), 'claimed');
  },

  async 'a finished key outlasts its lease, a renewal and a release'({ claim, complete, release }, key) {
    await claim(key, 'a', SHORT);
    await complete(key);
    await release(key, 'a');
    await pastShort();
    assert.deepEqual([await claim(key, 'a', LONG), await claim(key, 'b', LONG)], ['done', 'done']);
  },

  async 'a key can be finished when nobody holds it'({ claim, complete }, key) {
    await complete(key, LONG);
    assert.equal(await claim(key, 'a', LONG), 'done');
  },

  async 'a finished key is forgotten after its retention'({ claim, complete }, key) {
    await claim(key, 'a', LONG);
    await complete(key, SHORT);
    await pastShort();
    assert.equal(await claim(key, 'b', LONG), 'claimed');
  },

  async 'keys are compared exactly, whatever they hold'({ claim }, key) {
    for (const ending of ['a', 'A', 'a ', '%', "'; --", '?x#/..', 'é', 'e\u0301', '😀', 'x'.repeat(5000)]) {
      assert.equal(await claim(key + ending, ending, LONG), 'claimed', ending);
    }
  },
};

/** The conformance suite: what every `EventStore` must do. */
export function testStore(name, store) {
  for (const [rule, check] of Object.entries(rules))
    test(`${name}: ${rule}`, () => check(store, randomUUID()));
}
