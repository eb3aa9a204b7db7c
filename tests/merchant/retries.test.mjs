import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dedyx } from 'tillwatch/merchant';
import { START } from '../../harness/clock.mjs';
import { assertBetween } from '../support/assert.mjs';
import { fixedKey, freshKey, KEY, reply, setUpClient } from './support.mjs';

test('with one attempt, a dropped connection is one request and outcome_unknown', async (t) => {
  const { api, sandbox, requests, failure } = setUpClient(t, 'dedyx', { maxAttempts: 1 });
  sandbox.failNext('lost_reply');
  assert.equal((await failure(api.payments.create({}, fixedKey))).code, 'outcome_unknown');
  assert.deepEqual([requests.length, sandbox.payments().length], [1, 1]);
});

test('every attempt sends the same key and bytes, even if the caller changes the body', async (t) => {
  const { api, sandbox, requests, run } = setUpClient(t, 'xh');
  for (const fault of ['lost_request', 'hang_after_write', 'unavailable', 'bad_gateway'])
    sandbox.failNext(fault);
  const body = { amount: '5.00' };
  const call = api.payments.create(body, fixedKey);
  body.amount = '6.00';
  assert.equal((await run(call)).replayed, true);
  const sent = requests.map(({ headers, body }) => [headers['Idempotency-Key'], body]);
  assert.deepEqual(sent, Array(5).fill([KEY, '{"amount":"5.00"}']));
});

test("a create's key is not sent with the next call, and its header can be renamed", async (t) => {
  const { api, requests } = setUpClient(t, 'dedyx', { idempotencyHeader: 'X-Once' });
  await api.payments.cancel((await api.payments.create({}, fixedKey)).data.id);
  assert.deepEqual(
    requests.map(({ headers }) => Object.keys(headers).find((name) => headers[name] === KEY)),
    ['X-Once', undefined],
  );
});

for (const [name, next] of Object.entries({
  'an HTML 502': reply(502, '<html>'),
  'a 401': reply(401),
  'a 429': reply(429),
})) {
  test(`a lost reply and then ${name} is outcome_unknown, with the key`, async (t) => {
    const script = [() => Promise.reject(new TypeError('fetch failed')), next];
    const { api, run } = setUpClient(t, 'dedyx', { script, maxAttempts: 2 });
    await assert.rejects(run(api.payments.create({}, fixedKey)), { code: 'outcome_unknown', ...fixedKey });
  });
}

test('an unreadable 2xx is outcome_unknown for a write, and bad_response for a read', async (t) => {
  const { api, failure } = setUpClient(t, 'dedyx', {
    script: Array(2).fill(reply(200, '<html>')),
    maxAttempts: 1,
  });
  assert.equal((await failure(api.payments.create({}, fixedKey))).code, 'outcome_unknown');
  assert.equal((await failure(api.merchant.limits())).code, 'bad_response');
});

const rotation = { rotationSecret: 'words for a rotation', rotationHeader: 'X-Rotate' };
const afterA503 = [
  ['a GET', (api) => api.merchant.limits(), 5, 'unavailable'],
  ['a PUT', (api) => api.webhook.set({}), 5, 'outcome_unknown'],
  ['a cancel', (api) => api.payments.cancel('p'), 1, 'outcome_unknown'],
  ['an idempotent cancel', (api) => api.payments.cancel('p', { idempotent: true }), 5, 'outcome_unknown'],
  ['a rotation', (api) => api.merchant.rotateKey(rotation, { idempotent: true }), 1, 'outcome_unknown'],
  ["a webhook key's rotation", (api) => api.webhook.rotateKey(), 1, 'outcome_unknown'],
  ['retryEvent', (api) => api.webhook.retryEvent('e'), 1, 'outcome_unknown'],
];
for (const [name, call, attempts, code] of afterA503) {
  test(`under 503s, ${name} is sent ${attempts} times and ends as ${code}`, async (t) => {
    const { api, requests, failure, clock } = setUpClient(t, 'dedyx', { script: Array(9).fill(reply(503)) });
    assert.deepEqual(
      [(await failure(call(api))).code, requests.length, clock.countTimers()],
      [code, attempts, 0],
    );
  });
}

const waits = [
  ['Retry-After', { 'retry-after': '17', 'ratelimit-reset': '50' }, 17_000, 18_001],
  ['RateLimit-Reset', { 'ratelimit-reset': '38' }, 38_000, 39_001],
  [
    "X-RateLimit-Reset, by the server's clock",
    { 'x-ratelimit-reset': '1020', date: new Date(1e6).toUTCString() },
    20_000,
    21_001,
  ],
  ['X-RateLimit-Reset alone', { 'x-ratelimit-reset': `${START / 1000 + 9}` }, 9000, 10_001],
  ['no header', {}, 400, 501],
];
for (const [name, headers, least, most] of waits) {
  test(`a 429 with ${name} is waited out`, async (t) => {
    const { api, requests, run } = setUpClient(t, 'xh', { script: [reply(429, '<html>', headers)] });
    await run(api.payments.create({}, fixedKey));
    assertBetween(requests[1].at, least, most);
  });
}

test('a wait past the deadline fails at once, and pauses only calls of its own kind', async (t) => {
  const { api, requests } = setUpClient(t, 'dedyx', { script: [reply(429, {}, { 'retry-after': '600' })] });
  for (const _ of [1, 2])
    await assert.rejects(api.merchant.limits(), { code: 'rate_limited', retryAfterMs: 600_000 });
  await api.payments.create({}, fixedKey);
  assert.equal(requests.length, 2);
});

test('a reply with no requests remaining pauses calls of its kind until the reset', async (t) => {
  const script = [
    reply(201, {}, { 'ratelimit-limit': '120', 'ratelimit-remaining': '0', 'ratelimit-reset': '30' }),
  ];
  const { api, requests, run } = setUpClient(t, 'xh', { script });
  await api.payments.create({}, freshKey());
  await run(api.payments.create({}, freshKey()));
  assert.equal(requests[1].at, 30_000);
});

for (const [name, reset, pauseMs] of [
  ['in milliseconds', { 'x-ratelimit-reset': `${START + 20_000}` }, 20_000],
  ['a day away', { 'x-ratelimit-reset': `${START / 1000 + 86_400}` }, 60_000],
  ['as a Unix time where seconds belong', { 'ratelimit-reset': `${START / 1000}` }, 60_000],
]) {
  for (const status of [201, 429]) {
    test(`a ${status} with a reset ${name} pauses calls of its kind for ${pauseMs} ms`, async (t) => {
      const script = [reply(status, {}, { 'x-ratelimit-remaining': '0', ...reset })];
      const { api, requests, run } = setUpClient(t, 'xh', { script, maxAttempts: 1 });
      await api.payments.create({}, freshKey()).catch(() => {});
      await run(api.payments.create({}, freshKey()));
      assert.equal(requests[1].at, pauseMs);
    });
  }
}

test('the deadline cuts an attempt short', async (t) => {
  const { api, sandbox, failure } = setUpClient(t, 'dedyx', { deadlineMs: 20_000 });
  sandbox.failNext('hang', 5);
  assert.deepEqual([(await failure(api.merchant.limits())).code, performance.now()], ['unavailable', 20_000]);
});

test('an abort is aborted before a write is sent, and outcome_unknown after', async (t) => {
  const { api, sandbox, requests, failure } = setUpClient(t, 'dedyx');
  assert.equal(
    (await failure(api.payments.create({}, { ...fixedKey, signal: AbortSignal.abort() }))).code,
    'aborted',
  );
  assert.equal(requests.length, 0);
  sandbox.failNext('hang_after_write');
  const controller = new AbortController();
  setTimeout(() => controller.abort(), 1000);
  assert.equal(
    (await failure(api.payments.create({}, { ...fixedKey, signal: controller.signal }))).code,
    'outcome_unknown',
  );
  assert.equal(requests.length, 1);
});

test("fake timers that leave `performance` alone, such as Node's own, drive the waits too", async (t) => {
  t.mock.timers.enable({ apis: ['setTimeout', 'Date'] });
  const replies = [reply(429, {}, { 'retry-after': '60' }), reply(200)];
  const call = dedyx({
    baseUrl: 'https://pay.invalid',
    apiKey: 'words',
    fetch: async () => replies.shift()(),
  }).merchant.limits();
  for (let seconds = 0; seconds < 63; seconds++) {
    await new Promise(setImmediate);
    t.mock.timers.tick(1000);
  }
  assert.equal(replies.length, 0);
  assert.equal((await call).status, 200);
});
