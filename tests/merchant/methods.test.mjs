import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inspect } from 'node:util';
import {
  compareAmounts,
  dedyx,
  idempotencyKeyFor,
  newIdempotencyKey,
  readPayment,
  xh,
} from 'tillwatch/merchant';
import { START } from '../../harness/clock.mjs';
import { fixedKey, freshKey, reply, setUpClient } from './support.mjs';

const lines = (requests) => requests.map(({ method, url }) => `${method} ${url.split('/api/v1')[1]}`);

test('every Dedyx method reaches its documented endpoint, and succeeds', async (t) => {
  const { api, connect, sandbox, requests, run, failure } = setUpClient(t, 'dedyx');
  const { data, replayed, rateLimit } = await api.payments.create({ amount: '5.00' }, fixedKey);
  assert.deepEqual([replayed, rateLimit], [null, null]);
  await api.payments.details(data.id);
  await api.payments.cancel(data.id);
  await api.payments.list({ limit: 5, note: 'a&b=c', absent: undefined });
  await api.payments.page();
  const [event] = (await api.payments.webhooks(data.id)).data;
  await api.merchant.limits();
  await api.webhook.set({ url: 'https://shop.invalid/hook' });
  await api.webhook.get();
  await api.webhook.rotateKey();
  await api.webhook.retryEvent(event.id);
  const rotated = await run(api.merchant.rotateKey(sandbox.secrets().rotation));
  assert.deepEqual(lines(requests), [
    'POST /payments',
    `GET /payments/${data.id}/details`,
    `POST /payments/${data.id}/cancel`,
    'GET /payments?limit=5&note=a%26b%3Dc',
    'GET /payments/page',
    `GET /payments/${data.id}/webhooks`,
    'GET /merchant/limits',
    'PUT /merchant/webhook',
    'GET /merchant/webhook',
    'POST /merchant/webhook/rotate-key',
    `POST /merchant/webhook/events/${event.id}/retry`,
    'POST /merchant/rotate-key',
  ]);
  assert.equal((await failure(api.merchant.limits())).code, 'unauthorized');
  assert.equal((await connect({ apiKey: rotated.data.api_key }).merchant.limits()).status, 200);
  assert.deepEqual(new Set(requests.map(({ redirect }) => redirect)), new Set(['manual']));
});

test('every xh method reaches its documented endpoint, and reports replays and limits', async (t) => {
  const { api, connect, sandbox, requests } = setUpClient(t, 'xh');
  const [first, again] = [await api.payments.create({}, fixedKey), await api.payments.create({}, fixedKey)];
  assert.deepEqual([first.replayed, again.replayed, again.text], [false, true, first.text]);
  assert.deepEqual(again.rateLimit, { limit: 120, remaining: 118, resetAt: START + 60_000 });
  await api.exchanges.create({}, freshKey());
  const subscription = (await api.subscriptions.create({}, freshKey())).data.id;
  await api.subscriptions.charge(subscription, {}, freshKey());
  await api.subscriptions.cancel(subscription);
  const refund = (await api.refunds.create({}, freshKey())).data.id;
  await api.refunds.cancel(refund);
  await api.kyc.register({}, freshKey());
  await api.request('get', `payments/${first.data.id}`);
  assert.equal((await api.payments.details(first.data.id)).data.id, first.data.id);
  assert.deepEqual(lines(requests).slice(1), [
    'POST /payments',
    'POST /exchanges',
    'POST /subscriptions',
    `POST /subscriptions/${subscription}/charges`,
    `POST /subscriptions/${subscription}/cancel`,
    'POST /refunds',
    `POST /refunds/${refund}/cancel`,
    'POST /kyc/register',
    `GET /payments/${first.data.id}`,
    `GET /payments/${first.data.id}`,
  ]);
  assert.deepEqual([api.mode, connect(sandbox.secrets().live).mode], ['test', 'live']);
});

const refusals = [
  [
    'dedyx',
    409,
    { detail: 'Finish the current payment' },
    { code: 'conflict', message: 'Finish the current payment' },
  ],
  [
    'dedyx',
    403,
    { detail: { code: 'beta_expired', message: 'Over' } },
    { code: 'forbidden', providerCode: 'beta_expired' },
  ],
  [
    'dedyx',
    422,
    { detail: [{ loc: ['body', 'items', 0], msg: 'Bad' }] },
    { code: 'invalid', fields: [{ field: 'items.0', message: 'Bad' }] },
  ],
  [
    'dedyx',
    413,
    '<html><title>413 Too Large</title></html>',
    { code: 'too_large', message: 'HTTP 413: 413 Too Large' },
  ],
  ['dedyx', 404, '', { code: 'not_found' }],
  ['dedyx', 302, '', { code: 'bad_response', message: /redirect/ }],
  [
    'xh',
    400,
    { error: { code: 'VALIDATION_ERROR', message: 'No' } },
    { code: 'invalid', providerCode: 'VALIDATION_ERROR', message: 'No' },
  ],
];
for (const [provider, status, body, expected] of refusals) {
  test(`${provider}'s ${status} is ${expected.code}, and is not retried`, async (t) => {
    const { api, requests } = setUpClient(t, provider, { script: [reply(status, body)] });
    await assert.rejects(api.payments.create({}, fixedKey), {
      name: 'ApiError',
      status,
      ...fixedKey,
      ...expected,
    });
    assert.equal(requests.length, 1);
  });
}

test('what cannot be right is refused before anything is sent', async (t) => {
  const { api, sandbox, requests } = setUpClient(t, 'xh');
  const make = (more) => async () => xh({ ...sandbox.credentials, ...more });
  const mistakes = [
    [make({ apiKey: 'key' }), /xh_live_/],
    [make({ apiSecret: 'f'.repeat(63) }), /64 hexadecimal/],
    [make({ apiSecret: undefined }), /apiSecret is missing/],
    [make({ baseUrl: 'http://pay.invalid' }), /https:/],
    [make({ timeout: 5 }), /timeout is unknown/],
    [make({ maxWaitMs: -1 }), /maxWaitMs must be 0, or/],
    [make({ store: { claim() {} } }), /store must be a store with records/],
    [() => api.request('POST', '/%70ayments', { body: {} }), /idempotencyKey is required/],
    [() => api.payments.create({}), /idempotencyKey is required/],
    [() => api.request('POST', '/Payments/', { body: {} }), /idempotencyKey is required/],
    [() => api.payments.create({}, { idempotencyKey: 'order-17' }), /UUID/],
    [() => api.payments.create({ amount: Number.NaN }, fixedKey), /"amount" in the body is NaN/],
    [() => api.refunds.cancel('../payments'), /change the path/],
    [() => api.refunds.cancel(undefined), /id must be/],
    [() => api.request('GET', '/a', { headers: { a: 'b\r\nc: d' } }), /printable ASCII/],
  ];
  for (const [call, message] of mistakes) await assert.rejects(call, { name: 'TypeError', message });
  assert.deepEqual(requests, []);
});

test('a Dedyx body may be 64 KiB, counted in bytes', async (t) => {
  const { api, requests } = setUpClient(t, 'dedyx');
  const note = 'я'.repeat((65_536 - '{"n":""}'.length) / 2);
  await assert.rejects(api.payments.create({ n: `${note}!` }, fixedKey), { code: 'too_large' });
  await api.payments.create({ n: note }, fixedKey);
  assert.equal(requests.length, 1);
});

test('no credential is in a client or an error, even one that the server echoes', async () => {
  const apiKey = 'words that stand for a key';
  const api = dedyx({
    baseUrl: 'https://pay.invalid',
    apiKey,
    fetch: reply(401, { detail: `Bad key ${apiKey}` }),
  });
  const error = await api.merchant.limits().catch((error) => error);
  assert.equal(error.message, 'Bad key [hidden]');
  assert.ok(!inspect([api, error], { showHidden: true, depth: 9 }).includes(apiKey));
});

test('a body that JSON would silently alter is refused, naming the member', async (t) => {
  const { api, requests } = setUpClient(t, 'xh');
  const lost = [
    [new Date('never'), 'an invalid Date'],
    [new Map([['a', 1]]), 'of type Map'],
    [new Set([1]), 'of type Set'],
    [new Uint8Array(2), 'of type Uint8Array'],
    [new URLSearchParams('a=1'), 'of type URLSearchParams'],
    [Promise.resolve(5), 'a promise'],
    [Number.NaN, 'NaN'],
    [Object(Number.POSITIVE_INFINITY), 'Infinity'],
    [5n, 'a bigint'],
  ];
  for (const [price, fault] of lost) {
    const message = new RegExp(`"price" in the body is ${fault}.* \\(at items.0.price\\)`);
    await assert.rejects(api.payments.create({ items: [{ price }] }, fixedKey), {
      name: 'TypeError',
      message,
    });
  }
  await assert.rejects(api.payments.create({ tags: [undefined] }, fixedKey), /at tags.0/);
  await assert.rejects(api.payments.create(Promise.resolve({}), fixedKey), /body must be a plain object/);

  const sum = { toJSON: () => '5.00' };
  await api.payments.create(
    { at: new Date(0), url: new URL('https://a.invalid'), sum, no: undefined, n: null },
    fixedKey,
  );
  assert.deepEqual(
    requests.map(({ body }) => body),
    ['{"at":"1970-01-01T00:00:00.000Z","url":"https://a.invalid/","sum":"5.00","n":null}'],
  );
});

test('only credentials are hidden in an error, in their escaped forms too', async (t) => {
  const apiKey = 'words/for "a" key&more';
  const { api, script, failure } = setUpClient(t, 'dedyx', { apiKey });
  const messageOf = async (detail, call) => {
    script.push(reply(400, { detail }));
    return (await failure(call())).message;
  };
  const headers = {
    Accept: 'application/json',
    'X-Request-Id': 'request-17',
    Authorization: 'Bearer proxy-words',
  };
  const read = () => api.merchant.limits({ headers });
  assert.equal(
    await messageOf('request-17: Accept must be application/json; proxy-words is wrong', read),
    'request-17: Accept must be application/json; [hidden] is wrong',
  );
  for (const echo of [
    JSON.stringify(apiKey).slice(1, -1),
    encodeURIComponent(apiKey),
    String(new URLSearchParams({ k: apiKey })).slice(2),
    'words&#x2F;for &quot;a&quot; key&amp;more',
  ]) {
    assert.equal(await messageOf(`Bad key ${echo}.`, read), 'Bad key [hidden].');
  }
  const rotate = () =>
    api.merchant.rotateKey({ rotationHeader: 'X-R', rotationSecret: 'rotation-words' }, { headers });
  assert.equal(await messageOf('rotation-words, application/json', rotate), '[hidden], application/json');
});

test('derived keys are the same in every release', () => {
  // From Python's uuid.uuid5 and json.dumps.
  const pinned = {
    '01d91613-adbc-54b1-87e4-4cc9f72af1f7': ['payment', 'order-17', 1],
    '6f29dda2-bc5e-5874-9185-5c1f021c56da': ['refund', 'заказ "7"\\/\n\x7f\u2028😀', '2027-01'],
    'da15acf8-c564-5cbe-bebf-4042db29404c': ['a","b', 'c', 'd'],
    '4f64df66-1773-55a0-9311-48303c67bd45': ['a', 'b","c', 'd'],
    '2bfacb22-8a77-50a8-bfdf-063e3565928c': ['x', '\x01\t', -5],
  };
  for (const [key, parts] of Object.entries(pinned)) assert.equal(idempotencyKeyFor(...parts), key);
  for (const id of [undefined, '', 1.5, 2 ** 53, '\ud800', {}]) {
    assert.throws(() => idempotencyKeyFor('payment', id, 1), TypeError);
  }
  assert.notEqual(newIdempotencyKey(), newIdempotencyKey());
});

test('amounts are read and compared exactly, and a missing one is never enough', () => {
  const { amount } = readPayment('{"status": "paid", "sum": 0.30000000000000001}', {
    fields: { amount: 'sum' },
  });
  assert.deepEqual(
    ['0.3', '00.300000000000000010', '1'].map((other) => compareAmounts(amount, other)),
    [1, 0, -1],
  );
  for (const wrong of [null, 5, '5,00', '']) assert.throws(() => compareAmounts(wrong, '5'), TypeError);
  assert.throws(() => readPayment('{"data": {"status": "paid"}}'), {
    code: 'bad_response',
    message: /fields\.status/,
  });
});
