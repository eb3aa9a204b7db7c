import assert from 'node:assert/strict';
import { test } from 'node:test';
import { d1Store, durableObjectStore } from 'tillwatch/cloudflare';
import { memoryStore } from 'tillwatch/webhook';
import { testStore } from './store-rules.mjs';

testStore('memory', memoryStore());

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
