// The suite can fail: each fault that is put into a sound provider is caught, by the check that is about it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { btcpay } from 'tillwatch/providers';
import { providerConformance } from 'tillwatch/testing';
import { WebhookError } from 'tillwatch/webhook';
import { imitateBtcpay } from './imitations/btcpay.mjs';
import { PRICE } from './support.mjs';

const changed =
  (call, change) =>
  async (...args) => {
    const payment = await call(...args);
    return { ...payment, ...change(payment) };
  };
const creating =
  (change) =>
  ({ create }) => ({ create: changed(create, change) });
const reading =
  (change) =>
  ({ read }) => ({ read: changed(read, change) });
const refunding =
  (change) =>
  ({ refund }) => ({ refund: changed(refund, change) });
const invoiceIdIn = async (request) => (await request.json()).invoiceId;

for (const [fault, spoil, rule, message] of [
  ['has no account', () => ({ account: '' }), 'names its account', /account/],
  [
    'limits nothing',
    () => ({ limits: [{ size: 5, windowMs: 1000, calls: ['get'] }] }),
    'names its account',
    /calls/,
  ],
  [
    'gives an amount as a number',
    creating(() => ({ amount: 0.0003984 })),
    'a new payment',
    /amount is not decimal text/,
  ],
  [
    'gives a deadline in seconds',
    creating(({ expiresAt }) => ({ expiresAt: expiresAt / 1000 })),
    'a new payment',
    /milliseconds/,
  ],
  [
    'gives nowhere to pay',
    creating(() => ({ address: null, uri: null, url: null })),
    'a new payment',
    /no address/,
  ],
  ['hangs', () => ({ create: () => new Promise(() => {}) }), 'a new payment', /did not answer/],
  [
    'hides its conversion',
    creating(() => ({ price: undefined })),
    'asks for the price',
    /is for 0.0003984 BTC/,
  ],
  [
    'asks in cents',
    creating(() => ({ price: { ...PRICE, amount: '2490' } })),
    'asks for the price',
    /is for 2490 EUR/,
  ],
  [
    'rounds down',
    creating(() => ({ price: { ...PRICE, amount: '24' } })),
    'asks for the price',
    /is for 24 EUR/,
  ],
  [
    'reads another payment',
    ({ read }) => ({ read: (_, context) => read('Invoice1', context) }),
    'each key',
    /Invoice1.*Invoice2/,
  ],
  ['claims keys that it lacks', () => ({ keyRetentionMs: Infinity }), 'a repeated key', /repeated create/],
  ['makes up a payment', () => ({ read: async () => ({}) }), 'does not exist', /succeeded/],
  [
    'throws a refusal as a doubt',
    ({ create }) => ({ create: (request) => create(request).catch(() => Promise.reject(new Error('No.'))) }),
    'a refusal',
    /not a ProviderError/,
  ],
  ['never says paid', reading(() => ({ outcome: 'checking' })), 'paid in full', /gave checking/],
  ['counts in other units', reading(() => ({ received: '39840' })), 'paid in full', /has received 39840/],
  ['says that all is paid', reading(() => ({ outcome: 'paid' })), 'paid in full', /nobody paid/],
  [
    'gives paidAt in seconds',
    reading(() => ({ paidAt: 1_800_000_000 })),
    'paid in full',
    /paidAt is not a time/,
  ],
  ['links to a script', creating(() => ({ url: 'javascript:pay()' })), 'a new payment', /url is not https/],
  ['drops the reference', reading(() => ({ reference: null })), 'its reference', /reference null/],
  [
    'changes the letter case of the reference',
    reading(({ reference }) => ({ reference: reference.toLowerCase() })),
    'its reference',
    /reference "tillwatch:10:café/,
  ],
  ['says that it lists refunds', () => ({ listsRefunds: true }), 'its reference', /no list of refunds/],
  [
    'hides a lost payment',
    ({ webhook }) => ({
      webhook: (request, context) =>
        webhook(request, { ...context, isOurs: (id) => context.isOurs(id, null) }),
    }),
    'a true webhook',
    /hides a payment/,
  ],
  [
    'asks the till before it verifies',
    ({ webhook }) => ({
      webhook: async (request, context) => {
        await context.isOurs(await invoiceIdIn(request.clone()), null);
        return webhook(request, context);
      },
    }),
    'a false webhook',
    /passed to isOurs/,
  ],
  [
    'refunds all when asked for a part',
    ({ refund }) => ({ refund: (request) => refund({ ...request, amount: '0.0003984' }) }),
    'each refund',
    /is for 0.0003984/,
  ],
  [
    'gives a refund with a sign',
    refunding(({ amount }) => ({ amount: `-${amount}` })),
    'each refund',
    /above zero/,
  ],
  [
    'gives a refund a status of its own',
    refunding(() => ({ status: 'done' })),
    'each refund',
    /status is not/,
  ],
  ['gives a refund another key', refunding(() => ({ key: 'mine' })), 'each refund', /refund's key/],
  ['forgets its refunds', reading(() => ({ refunds: [] })), 'each refund', /not each refund$/],
  [
    'lists a refund twice',
    reading(({ refunds = [] }) => ({
      refunds: [...refunds, ...refunds.map((one) => ({ ...one, id: 'Copy' }))],
    })),
    'each refund',
    /read's refunds/,
  ],
  [
    'takes refunds off what it received',
    reading(({ refunds }) => refunds && { received: '0.0003586' }),
    'each refund',
    /all that arrived/,
  ],
  [
    'calls a refunded payment failed',
    reading(({ refunds }) => refunds && { outcome: 'failed' }),
    'each refund',
    /stay paid/,
  ],
  [
    'claims refund keys that it lacks',
    () => ({ refundKeyRetentionMs: Infinity }),
    'goes once',
    /two refunds/,
  ],
  [
    'never sees a refund arrive',
    reading(({ refunds }) => ({ refunds: refunds?.map((refund) => ({ ...refund, status: 'pending' })) })),
    'reads as succeeded',
    /not a refund that has succeeded$/,
  ],
  [
    'takes a part for the whole',
    reading(({ amount }) => ({ received: amount })),
    'a part payment',
    /a part of/,
  ],
  ['calls an expiry a failure', reading(() => ({ outcome: 'failed' })), 'expires empty', /gave failed/],
  ['does not cancel', () => ({ cancel: async () => {} }), 'cancelled', /gave pending/],
  ['names the event', () => ({ webhook: async () => 'Delivery1' }), 'a true webhook', /Delivery1/],
  ['verifies nothing', () => ({ webhook: invoiceIdIn }), 'a false webhook', /no signature succeeded/],
  [
    'takes any signature',
    () => ({
      webhook: (request) =>
        request.headers.has('btcpay-sig')
          ? invoiceIdIn(request)
          : Promise.reject(new WebhookError('missing_signature', 'No.')),
    }),
    'a false webhook',
    /wrong signature succeeded/,
  ],
  [
    'puts its key in its account',
    (_, { apiKey }) => ({ account: apiKey }),
    'no secret',
    /account holds a secret/,
  ],
]) {
  test(`a provider that ${fault} fails`, async () => {
    const { options, pay, payPart, expire, delivery, pullPayments } = imitateBtcpay();
    const sound = btcpay(options);
    const means = {
      refused: { amount: '1.004', currency: 'EUR' },
      settleRefund: (refund) => pullPayments.claim(refund),
      secrets: [options.apiKey],
      pay,
      payPart,
      expire,
      delivery,
    };
    // Only the faults that never answer, or never change, wait for this.
    const timeoutMs = /did not answer|gave [a-z]+$|^not .*\$$/.test(message.source) ? 500 : undefined;
    const checks = providerConformance(
      { ...sound, ...spoil(sound, options) },
      { ...PRICE, ...means, timeoutMs },
    );
    await assert.rejects(checks.find(({ name }) => name.includes(rule)).run(), message);
  });
}

/** A provider for cards that passes what goes back through `spoil`, with the means to make it go back. */
function cards(spoil) {
  const { options, pay } = imitateBtcpay();
  const { refund: _, ...sound } = btcpay(options);
  const back = new Map();
  const set =
    (name, status) =>
    ({ id, amount }) =>
      back.set(id, { [name]: [{ id: 'Back1', amount, status }] });
  const read = changed(sound.read, ({ id }) => back.has(id) && spoil(back.get(id)));
  const means = {
    refundThere: set('refunds', 'succeeded'),
    dispute: set('disputes', 'open'),
    winDispute: set('disputes', 'won'),
  };
  return providerConformance({ ...sound, read }, { ...PRICE, pay, ...means, timeoutMs: 500 });
}

const each = (name, change) => (back) => ({ [name]: back[name].map((one) => ({ ...one, ...change(one) })) });

for (const [fault, spoil, rule, message] of [
  ['misses a refund in its dashboard', () => ({}), 'made at the provider', /not a refund$/],
  [
    'lists a refund in cents',
    each('refunds', () => ({ amount: '39840' })),
    'made at the provider',
    /sum of the refunds/,
  ],
  [
    'makes up ids for refunds',
    each('refunds', () => ({ id: crypto.randomUUID() })),
    'made at the provider',
    /second read/,
  ],
  ['misses a dispute', () => ({}), 'a dispute', /not a dispute that is open/],
  [
    'lists a dispute in cents',
    each('disputes', () => ({ amount: '39840' })),
    'a dispute',
    /disputes of 39840/,
  ],
  [
    'never sees a win',
    each('disputes', () => ({ status: 'open' })),
    'a dispute',
    /not a dispute that is won/,
  ],
  [
    'drops a dispute that is won',
    ({ disputes }) => disputes[0].status === 'open' && { disputes },
    'a dispute',
    /won dispute's id/,
  ],
  [
    'lists a dispute as a refund too',
    ({ disputes }) => ({ disputes, refunds: [{ ...disputes[0], status: 'succeeded' }] }),
    'a dispute',
    /disputed payment's refunds/,
  ],
]) {
  test(`a provider that ${fault} fails`, async () => {
    const check = (checks) => checks.find(({ name }) => name.includes(`${rule} is listed`)).run();
    await check(cards((back) => back));
    await assert.rejects(check(cards(spoil)), message);
  });
}

test('the author of a provider that reports no refunds and keeps no reference is told so', async (t) => {
  const warn = t.mock.method(console, 'warn', () => {});
  const sound = btcpay(imitateBtcpay().options);
  for (const { run } of providerConformance(sound, PRICE)) await run();
  assert.equal(warn.mock.callCount(), 0);

  const read = changed(sound.read, () => ({ reference: undefined }));
  for (const { run } of providerConformance({ ...sound, read, refund: undefined }, PRICE)) await run();
  const told = warn.mock.calls.map(({ arguments: [message] }) => message.match(/The provider (.*?)\./)[1]);
  assert.deepEqual(told, ['reports no refunds', 'keeps no reference']);
});

test('a create that gives only an id is read', async () => {
  const sound = btcpay(imitateBtcpay().options);
  const create = async (request) => ({ id: (await sound.create(request)).id });
  const checks = providerConformance({ ...sound, create }, PRICE);
  assert.equal(checks.length, 6);
  for (const { run } of checks) await run();
});

test('a wrong argument is a TypeError that names it', () => {
  const provider = btcpay(imitateBtcpay().options);
  assert.throws(() => providerConformance({}, PRICE), /provider must be/);
  assert.throws(() => providerConformance(provider, { ...PRICE, amount: 24.9 }), /options.amount must be/);
  assert.throws(() => providerConformance(provider, {}), /options.amount and options.currency are required/);
  assert.throws(() => providerConformance(provider, { ...PRICE, delivery() {} }), /options.delivery needs/);
  const needing = { ...provider, refundDestination: 'bank account' };
  assert.throws(
    () => providerConformance(needing, { ...PRICE, pay() {} }),
    /refundDestination is missing.*bank account/,
  );
});
