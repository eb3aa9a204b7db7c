// The Cloudflare stores on made-up bindings, for the errors that workerd never gives.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { d1Store, durableObjectStore } from 'tillwatch/cloudflare';
import { fakeClock, runUntil } from '../../harness/clock.mjs';
import { assertBetween } from '../support/assert.mjs';

test('a binding that is missing is a TypeError at once', () => {
  assert.throws(() => durableObjectStore(undefined), {
    name: 'TypeError',
    message: /Durable Object binding/,
  });
  assert.throws(() => d1Store(undefined), { name: 'TypeError', message: /D1 binding/ });
});

test('keys go to the same 16 shards in every release, and evenly', async () => {
  const names = [];
  const { release } = durableObjectStore({
    idFromName: (name) => names.push(name),
    get: () => ({ fetch: async () => ({ ok: true, text: async () => '' }) }),
  });
  // FNV-1a's published values for these are 0x811c9dc5, 0xe40c292c and 0xbf9cf968.
  for (const key of ['', 'a', 'foobar']) await release(key, 'owner');
  assert.deepEqual(names.splice(0), ['tillwatch-events-8', 'tillwatch-events-14', 'tillwatch-events-11']);

  for (let id = 0; id < 3200; id++) await release(`["shop","${id}"]`, 'owner');
  const loads = [...new Set(names)].map((shard) => names.filter((name) => name === shard).length);
  assert.ok(loads.length === 16 && Math.max(...loads) < 300, `${loads}`);
});

const cloudflareError = (flags, message = 'internal error') => Object.assign(new Error(message), flags);

/** A store whose first stubs throw `errors` in turn, and whose later ones give `answer`. */
function failingObjects(errors, answer) {
  const stubs = [];
  const get = () => {
    const error = errors[stubs.length];
    stubs.push({ at: Date.now(), fetch: async () => (error ? Promise.reject(error) : new Response(answer)) });
    return stubs.at(-1);
  };
  return { store: durableObjectStore({ idFromName: (name) => name, get }), stubs };
}

const repeatableCalls = {
  claim: (store) => store.claim('key', 'owner', 1000),
  complete: (store) => store.complete('key'),
  release: (store) => store.release('key', 'owner'),
  read: (store) => store.records('shop').read('key'),
  list: (store) => store.records('shop').list('queue', { until: 1, limit: 1 }),
  count: (store) => store.records('shop').count('queue', 1),
  scan: (store) => store.records('shop').scan({ prefix: '', cursor: null, limit: 1 }),
};

for (const [name, call] of Object.entries(repeatableCalls)) {
  test(`${name} backs off and tries a new stub, only after an error that is retryable and not overloaded`, async (t) => {
    const clock = fakeClock(t);
    const resets = (count) => Array.from({ length: count }, () => cloudflareError({ retryable: true }));
    const passing = failingObjects(resets(3), { list: '[]', scan: '{"keys":[]}' }[name] ?? 'null');
    await runUntil(clock, call(passing.store));
    for (const [retry, longestMs] of [100, 200, 400].entries()) {
      assertBetween(passing.stubs[retry + 1].at - passing.stubs[retry].at, longestMs / 2, longestMs);
    }

    for (const errors of [
      resets(4),
      [cloudflareError({ retryable: true, overloaded: true })],
      [cloudflareError({})],
    ]) {
      const { store, stubs } = failingObjects(errors);
      await assert.rejects(runUntil(clock, call(store)), errors.at(-1));
      assert.equal(stubs.length, errors.length);
    }
  });
}

const write = (store) => store.records('shop').write('key', { version: 1, value: '', due: {} });

test("a record's write is never repeated, since it may have happened", async () => {
  const { store, stubs } = failingObjects([cloudflareError({ retryable: true })], 'false');
  await assert.rejects(write(store), { retryable: true });
  assert.equal(stubs.length, 1);
});

test('a wait that is aborted while it backs off ends at once, and asks no more', async (t) => {
  const [clock, stop] = [fakeClock(t), new AbortController()];
  const { store, stubs } = failingObjects([cloudflareError({ retryable: true })], 'null');
  const waiting = store.records('shop').wait('key', { version: 0, ms: 25_000, signal: stop.signal });
  await clock.tickAsync(10);
  stop.abort();
  await assert.rejects(waiting, { name: 'AbortError' });
  await clock.tickAsync(1000);
  assert.equal(stubs.length, 1);
});

test('a wait that a deploy cuts goes on for the time that it has left', async (t) => {
  const [clock, asked] = [fakeClock(t), []];
  async function fetch(_url, { body }) {
    if (asked.push(JSON.parse(body).ms) > 1) return new Response('null');
    clock.tick(10_000);
    throw cloudflareError({ retryable: true });
  }
  const records = durableObjectStore({ idFromName() {}, get: () => ({ fetch }) }).records('shop');
  const waiting = records.wait('key', { version: 0, ms: 25_000, signal: new AbortController().signal });
  assert.equal(await runUntil(clock, waiting), null);
  assert.equal(asked[0], 25_000);
  assertBetween(asked[1], 14_900, 14_950);
});

test('D1 is sent a failed write once, and its overload error gets the overloaded flag of a Durable Object', async () => {
  for (const [message, overloaded] of [
    ['D1_ERROR: Network connection lost.', undefined],
    ['D1_ERROR: D1 DB is overloaded. Too many requests queued.', true],
  ]) {
    let batches = 0;
    const batch = () => Promise.reject(cloudflareError({ attempt: ++batches }, message));
    const error = await write(d1Store({ prepare: () => ({ bind() {} }), batch })).catch((thrown) => thrown);
    assert.deepEqual([error.message, error.overloaded, batches], [message, overloaded, 1]);
  }
});
