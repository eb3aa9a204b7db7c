import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { memoryStore } from 'tillwatch/webhook';
import { simulate, sleep } from '../../harness/clock.mjs';
import { burst, connectTo } from '../../harness/pacing.mjs';
import { FIELDS } from '../../harness/till.mjs';
import { assertBetween } from '../support/assert.mjs';
import { freshKey, reply, setUpClient, startAndCancel, times } from './support.mjs';

const never = () => new Promise(() => {});
const accountOf = (client) => client.provider({ fields: FIELDS, body: () => ({}) }).pacing;
const recordsOf = (store, client) => store.records(`pacing:${accountOf(client).id}`);
const create = (client, options) => client.payments.create({}, { ...freshKey(), ...options });

test('100 creates at once from 8 clients on one store draw no 429, and go in order', async () => {
  const { refused, seconds, sent } = await simulate(() => burst(100, 0, Array(8).fill(memoryStore())));
  assert.equal(refused, 0);
  assert.deepEqual(
    sent.map(({ order }) => order),
    times(100, (order) => order),
  );
  assertBetween(seconds, 180, 182);
});

test('8 processes that race for a slow store draw no 429, and each keeps its own calls in order', async () => {
  const database = memoryStore();
  const stores = times(8, () => connectTo(database, () => sleep(10 + Math.random() * 20)));
  const { refused, sent } = await simulate(() => burst(100, 0, stores));
  assert.deepEqual([refused, sent.length], [0, 100]);
  for (let process = 0; process < 8; process++) {
    const own = sent.filter(({ order }) => order % 8 === process).sort((a, b) => a.order - b.order);
    const minutes = own.map(({ at }) => Math.floor(at / 60_000));
    assert.deepEqual(minutes, minutes.toSorted());
  }
});

test('a call writes twice, a refused call never, and calls at once share their writes', async (t) => {
  const store = connectTo(memoryStore(), () => sleep(5));
  const { connect, requests, run } = setUpClient(t, 'dedyx', { store, maxWaitMs: 0 });
  await run(create(connect()));
  assert.deepEqual(store.counts, { read: 2, write: 2 });
  await run(Promise.allSettled(times(100, () => create(connect()))));
  assert.equal(requests.length, 30);
  const writes = store.counts.write;
  assertBetween(writes, 4, 6);
  await assert.rejects(run(create(connect())), { code: 'rate_limited', status: null });
  assert.equal(store.counts.write, writes);
});

test('a 429 that one client gets pauses the others, also through a store given to one call', async (t) => {
  const store = memoryStore();
  const { connect, requests, run } = setUpClient(t, 'dedyx', {
    script: [reply(429, {}, { 'retry-after': '17' })],
  });
  await assert.rejects(create(connect(), { store, maxAttempts: 1 }), { status: 429 });
  await run(create(connect(), { store }));
  assert.equal(requests[1].at, 17_000);
});

test("Dedyx's keys share an account unless it is named, and each of xh's has its own", (t) => {
  const { api, connect } = setUpClient(t, 'dedyx');
  const idOf = (options) => accountOf(connect(options)).id;
  assert.equal(idOf({ apiKey: 'words for a newer key' }), idOf());
  assert.equal(new Set([idOf(), idOf({ account: 'other' }), idOf({ baseUrl: 'https://b.invalid' })]).size, 3);
  assert.equal(accountOf({ ...api }).id, idOf());
});

test("xh's keys are paced apart, and the store learns no credential", async (t) => {
  const seen = [];
  const store = connectTo(memoryStore(), (...call) => void seen.push(call));
  const { api, connect, sandbox } = setUpClient(t, 'xh', { store, maxWaitMs: 0 });
  const read = (client) => client.request('GET', '/payments');
  await Promise.all(times(60, () => read(api)));
  await assert.rejects(read(connect()), { code: 'rate_limited', status: null });
  await read(connect(sandbox.secrets().live));

  const values = seen
    .filter(([operation]) => operation === 'write')
    .map(([, , , { value }]) => atob(value.slice(2)));
  assert.ok(values.length > 0);
  const { apiKey, apiSecret } = sandbox.credentials;
  for (const secret of [apiKey, apiSecret]) assert.ok(!(JSON.stringify(seen) + values).includes(secret));
});

for (const [state, fault, delayMs] of [
  ['fails', () => Promise.reject(new Error('down')), 0],
  ['hangs', never, 1000],
]) {
  test(`while the store ${state}, each client paces alone, and they share again once it is back`, async (t) => {
    let isDown = false;
    const store = connectTo(memoryStore(), () => isDown && fault());
    const { api, connect, requests, clock, run } = setUpClient(t, 'dedyx', { store, maxWaitMs: 0 });
    await Promise.all(times(10, () => create(api)));
    isDown = true;
    await run(Promise.all(times(19, () => create(api))));
    await create(api);
    assert.deepEqual([requests.length, performance.now()], [30, delayMs]);
    await assert.rejects(create(api), { code: 'rate_limited', status: null });

    isDown = false;
    await clock.tickAsync(61_000);
    await Promise.all(times(30, () => create(connect())));
    await assert.rejects(create(connect()), { code: 'rate_limited', status: null });
  });
}

test('a store that hangs once takes only a part of a short deadline, and is used again', async (t) => {
  const faults = [never];
  const events = [];
  const store = connectTo(memoryStore(), () => faults.shift()?.());
  const { api, requests, run } = setUpClient(t, 'dedyx', { store, deadlineMs: 400 });
  await run(create(api));
  await run(create(api, { onTrace: (event) => events.push(event) }));
  assert.deepEqual([requests.map(({ at }) => at), events[0].shared], [[100, 100], true]);
});

test('when the call that was writing for the others is cancelled, another takes over', async (t) => {
  const faults = [never];
  const store = connectTo(memoryStore(), () => faults.shift()?.());
  const events = [];
  const { connect, clock, run } = setUpClient(t, 'dedyx', { store });
  await startAndCancel(t, clock, () => create(connect()));
  await run(create(connect(), { onTrace: (event) => events.push(event) }));
  assert.deepEqual([events[0].shared, performance.now()], [true, 500]);
});

test('a create that is aborted while the store gives it a turn is unsent, and frees its slot', async (t) => {
  const { api, requests, run } = setUpClient(t, 'dedyx', {
    store: connectTo(memoryStore(), () => sleep(20)),
  });
  const controller = new AbortController();
  setTimeout(() => controller.abort(), 30);
  await assert.rejects(run(create(api, { signal: controller.signal })), { code: 'aborted' });
  await run(Promise.all(times(30, () => create(api, { maxWaitMs: 0 }))));
  assert.equal(requests.length, 30);
});

test("a damaged record is replaced, and a later release's is left alone", async (t) => {
  const store = memoryStore();
  const { api } = setUpClient(t, 'dedyx', { store });
  const records = recordsOf(store, api);
  for (const [value, after] of [
    ['1:////', /^1:A/],
    ['nonsense', /^1:A/],
    ['2:new', /^2:new$/],
  ]) {
    await records.write('pacer', {
      version: ((await records.read('pacer'))?.version ?? 0) + 1,
      value,
      due: {},
    });
    await create(api);
    assert.match((await records.read('pacer')).value, after);
  }
});

test('a record of format 1 keeps its used slots, its waiting calls and its pause after a 429', async (t) => {
  const { baseUrl, collection, key, value } = JSON.parse(
    readFileSync(new URL('pacer-1.json', import.meta.url)),
  );
  const store = memoryStore();
  await store.records(collection).write(key, { version: 1, value, due: {} });
  const { api } = setUpClient(t, 'dedyx', { baseUrl, store, maxWaitMs: 0 });
  await assert.rejects(create(api), { retryAfterMs: 120_000 });
  await assert.rejects(api.merchant.limits(), { retryAfterMs: 17_000 });
});
