// `api.provider`, called as the till calls it. tests/till has the two together.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { idempotencyKeyFor, readPayment } from 'tillwatch/merchant';
import { ProviderError } from 'tillwatch/till';
import { memoryStore } from 'tillwatch/webhook';
import { countingCalls } from '../../harness/store-calls.mjs';
import { FIELDS } from '../../harness/till.mjs';
import { KEY, reply, setUpClient } from './support.mjs';

const OPTIONS = { fields: FIELDS, body: () => ({}) };
const { signal } = new AbortController();
const CREATE = { key: KEY, prepared: '{ "amount": "24.90" }', signal };
const PAYMENT = { id: 'a', status: 'PENDING', amount: '24.90', currency: 'USDT', paid_amount: null };

test('the account and the pacer have the names under which they are stored', (t) => {
  const { connect } = setUpClient(t, 'dedyx', { baseUrl: 'https://pay.invalid' });
  const namesOf = (client) => {
    const { account, pacing } = connect(client).provider(OPTIONS);
    return [account, pacing.id];
  };
  assert.deepEqual(namesOf(), ['dedyx@pay.invalid:443', 'e6123623-2a5a-51ae-982a-cef35ce648b7']);
  assert.deepEqual(namesOf({ baseUrl: 'http://localhost:8080/api/v1/', account: 'second' }), [
    'dedyx@localhost:8080/second',
    idempotencyKeyFor('dedyx', 'http://localhost:8080/api/v1', 'second'),
  ]);
});

test("xh's account has its key's mode, and xh cannot cancel", (t) => {
  const { connect, sandbox } = setUpClient(t, 'xh');
  const providers = [connect(), connect(sandbox.secrets().live)].map((api) => api.provider(OPTIONS));
  assert.deepEqual(
    providers.map(({ account, cancel, refund, keyRetentionMs }) => [account, cancel, refund, keyRetentionMs]),
    ['test', 'live'].map((mode) => [`xh-${mode}@sandbox.invalid:443`, undefined, undefined, Infinity]),
  );
});

test('it is plain data and functions, with the limits under the ids that the client counts them by', (t) => {
  const store = memoryStore();
  const { api } = setUpClient(t, 'dedyx', { store });
  const provider = api.provider(OPTIONS);
  assert.deepEqual([api, provider].flatMap(Object.getOwnPropertySymbols), []);
  assert.equal(provider.pacing.store, store);
  assert.deepEqual(
    provider.limits.map(({ id, size, windowMs, calls }) => `${id}: ${size} in ${windowMs} of ${calls}`),
    [
      '0: 30 in 60000 of create',
      '8: 30 in 3000 of create,read,cancel',
      '2: 120 in 60000 of read',
      '11: 20 in 3000 of read,cancel',
      '1: 60 in 60000 of cancel',
    ],
  );
});

test('a create sends the prepared text once, as it is, and takes no second turn in the store', async (t) => {
  const calls = {};
  const store = countingCalls(memoryStore(), calls);
  const { api, requests, failure } = setUpClient(t, 'dedyx', { store, script: [reply(503)] });
  const error = await failure(api.provider(OPTIONS).create(CREATE));
  assert.deepEqual([error.name, error.code], ['ApiError', 'outcome_unknown']);
  assert.deepEqual([requests.map(({ body }) => body), calls], [[CREATE.prepared], {}]);
});

test('body gets the quote, the serial and the reference, which fields.reference finds again', async (t) => {
  const { api, run } = setUpClient(t, 'dedyx');
  const body = ({ id }, { quote, serial, reference }) => ({ ...quote, id, serial, note: reference });
  const provider = api.provider({ fields: { ...FIELDS, reference: 'note' }, body });
  const request = { order: { id: '17' }, amount: '5', currency: 'BTC', serial: 3, reference: 'shop/17' };
  const prepared = await provider.prepare(request);
  assert.equal(prepared, '{"amount":"5","currency":"BTC","id":"17","serial":3,"note":"shop/17"}');

  const ours = await run(provider.create({ ...CREATE, prepared }));
  const another = await run(provider.create({ ...CREATE, key: 'another' }));
  const referenceOf = async (provider, { id }) => (await run(provider.read(id, { signal }))).reference;
  assert.equal(await referenceOf(provider, ours), 'shop/17');
  assert.equal(await referenceOf(provider, another), null);
  assert.equal(await referenceOf(api.provider(OPTIONS), ours), undefined);
});

const BUSY_ADDRESS = 'Finish the current payment with this amount on this address first';
for (const [name, answer, expected] of [
  ['401', reply(401), { code: 'refused' }],
  ['404', reply(404), { code: 'not_found' }],
  ["nginx's 429", reply(429, '<html>'), { code: 'busy' }],
  ['429 with a time', reply(429, {}, { 'retry-after': '7' }), { code: 'busy' }],
  [
    '403 for the quota',
    reply(403, { detail: { code: 'daily_quota_exhausted' } }),
    { code: 'refused', final: true },
  ],
  ['403 for the account', reply(403, { detail: { code: 'account_inactive' } }), { code: 'refused' }],
  ['409 for a busy address', reply(409, { detail: BUSY_ADDRESS }), { code: 'refused', clashes: true }],
]) {
  test(`Dedyx's answer ${name} is a ProviderError`, async (t) => {
    const { api, failure } = setUpClient(t, 'dedyx', { script: [answer] });
    const error = await failure(api.provider(OPTIONS).create(CREATE));
    assert.ok(error instanceof ProviderError);
    const { code, final, clashes, retryAfterMs, cause } = error;
    assert.deepEqual({ code, final, clashes }, { final: false, clashes: false, ...expected });
    assert.deepEqual([cause.name, retryAfterMs > 0], ['ApiError', code === 'busy']);
  });
}

test('a way to pay that only one of the two replies has draws no warning, and one in neither does', async (t) => {
  const script = [reply(201, { ...PAYMENT, address: 'T' }), reply(200, { ...PAYMENT, memo: '7' })];
  const { api, run } = setUpClient(t, 'dedyx', { script });
  const provider = api.provider({ ...OPTIONS, fields: { ...FIELDS, memo: 'memo', network: 'chain' } });
  // The buyer must not see the address before the memo is known.
  const { outcome, address } = await run(provider.create(CREATE));
  assert.deepEqual([outcome, address], ['unknown', 'T']);
  const { warnings } = await run(provider.read('a', { signal }));
  assert.deepEqual(warnings, ['fields.network (chain) matches nothing in its details']);
});

const send = (api) => api.refunds.create({ amount: '5' }, { idempotencyKey: KEY, maxAttempts: 1 });
for (const [name, script, refund, isRefusal] of [
  ['xh refuses it', [reply(422)], send, true],
  ['its reply is lost', [reply(502)], send, false],
  [
    'a read after it is refused',
    [reply(201), reply(404)],
    (api) => send(api).then(() => api.payments.details('a')),
    false,
  ],
  ['its reply cannot be read', [reply(201)], async (api) => readPayment((await send(api)).text), false],
]) {
  test(`a refund ${isRefusal ? 'has done nothing' : 'is in doubt'} if ${name}`, async (t) => {
    const { api, failure } = setUpClient(t, 'xh', { script });
    const provider = api.provider({ ...OPTIONS, refund: () => refund(api) });
    const error = await failure(provider.refund({ key: KEY }));
    assert.deepEqual(
      [error.name, provider.refundKeyRetentionMs],
      [isRefusal ? 'ProviderError' : 'ApiError', 0],
    );
  });
}

test('a wrong or missing option is a TypeError that names it', (t) => {
  const { api } = setUpClient(t, 'dedyx');
  for (const [change, message] of [
    [{ fields: undefined }, /options.fields is required/],
    [{ body: undefined }, /options.body is required/],
    [{ fields: { ...FIELDS, received: undefined } }, /fields.received is required.*or null/],
    [{ fields: { ...FIELDS, id: undefined } }, /fields.id is required/],
    [{ fields: { ...FIELDS, price: 'price' } }, /priceCurrency go together/],
    [{ keyRetentionMs: 0 }, /keyRetentionMs/],
    [{ webhook: { scheme: 'standard', secret: 'words' } }, /options.webhook must be/],
    [{ webhook: { scheme: 'standard', secret: undefined, paymentId: 'id' } }, /secret is missing/],
    [{ refund: true }, /options.refund must be a function/],
    [{ onPaid() {} }, /options.onPaid is unknown/],
  ]) {
    assert.throws(() => api.provider({ ...OPTIONS, ...change }), { name: 'TypeError', message });
  }
});
