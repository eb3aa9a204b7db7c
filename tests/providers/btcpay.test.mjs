import assert from 'node:assert/strict';
import { test } from 'node:test';
import { btcpay } from 'tillwatch/providers';
import { assertBetween } from '../support/assert.mjs';
import { imitateBtcpay } from './imitations/btcpay.mjs';
import { create, deliverToStranger, REFERENCE, read, refund, testConformance } from './support.mjs';

function start(store, options) {
  const server = imitateBtcpay(store);
  return [server, btcpay({ ...server.options, ...options })];
}

for (const [title, isOld, method] of [
  ['btcpay', false, 'BTC-CHAIN'],
  ["btcpay on an older server, with the store's first method,", true, undefined],
]) {
  const [{ options, pay, payPart, expire, delivery, pullPayments }, provider] = start({ isOld });
  const [refused, secrets] = [{ amount: '1.004', currency: 'EUR' }, [options.apiKey, options.webhookSecret]];
  const means = { pay, payPart, expire, delivery, settleRefund: (refund) => pullPayments.claim(refund) };
  testConformance(title, provider, { method, refused, secrets, ...means }, 15);
}

test('a euro price is paid in coin on the chosen method, although the store is lazy', async () => {
  const [server, provider] = start({}, { expiryMinutes: 30 });
  const { expiresAt, ...payment } = await create(provider, {
    method: 'btc-chain',
    returnUrl: 'https://shop.invalid/a',
  });
  assert.deepEqual(payment, {
    id: 'Invoice1',
    outcome: 'pending',
    status: 'New',
    amount: '0.00039840',
    currency: 'BTC',
    received: '0.00000000',
    price: { amount: '24.9', currency: 'EUR' },
    paidAt: undefined,
    reference: REFERENCE,
    network: 'Bitcoin',
    address: 'bcrt1qinvoice1',
    uri: 'bitcoin:bcrt1qinvoice1?amount=0.00039840',
    url: 'https://btcpay.invalid/shop/i/Invoice1',
  });
  assertBetween(expiresAt - Date.now(), 25 * 60_000, 30 * 60_000);
  const { metadata, checkout } = JSON.parse(server.requests[0].body);
  assert.deepEqual([metadata.orderId, checkout.redirectURL], ['A-17', 'https://shop.invalid/a']);
});

test('a price in BTC is not converted, and keeps every digit', async () => {
  const [server, provider] = start();
  const payment = await create(provider, { amount: '0.000123456789012345678', currency: 'btc' });
  assert.deepEqual([payment.price, payment.network], [undefined, 'Bitcoin']);
  assert.equal(JSON.parse(server.requests[0].body).amount, '0.000123456789012345678');
});

test('a read is one request on a recent server, and two on an older one', async () => {
  for (const [isOld, requests] of [
    [false, 1],
    [true, 2],
  ]) {
    const [server, provider] = start({ isOld });
    const { id } = await create(provider);
    server.requests.length = 0;
    await read(provider, id);
    assert.equal(server.requests.length, requests);
  }
});

test('each status has its outcome, and what came is reported whatever the status says', async () => {
  const [server, provider] = start();
  for (const [happen, expected] of [
    [(payment) => server.send(payment), ['checking', 'Processing', '0.00039840']],
    [(payment) => server.mark(payment, 'Settled'), ['paid', 'Settled (Marked)', '0.00000000']],
    [(payment) => server.mark(payment, 'Invalid'), ['failed', 'Invalid (Marked)', '0.00000000']],
    [(payment) => server.mark(payment, 'constructor'), ['unknown', 'constructor (Marked)', '0.00000000']],
    [
      (payment) => server.expire(payment) && server.pay(payment),
      ['expired', 'Expired (PaidLate)', '0.00039840'],
    ],
  ]) {
    const payment = await create(provider);
    happen(payment);
    const { outcome, status, received } = await read(provider, payment.id);
    assert.deepEqual([outcome, status, received], expected);
  }
});

test('an unknown invoice is not_found, and one that the key may not view is not', async () => {
  await assert.rejects(read(start({ isOld: true })[1], 'Nobody'), { code: 'not_found' });
  await assert.rejects(read(start()[1], 'Nobody'), { code: 'not_found' });
  await assert.rejects(read(start({}, { storeId: 'Forbidden' })[1], 'Nobody'), {
    code: 'refused',
    message: /403: Insufficient API Permissions/,
  });
  await assert.rejects(read(start({}, { baseUrl: 'https://btcpay.invalid' })[1], 'Nobody'), {
    name: 'Error',
  });
});

test('a method that the server lacks is refused by name', async () => {
  const message = /422: Checkout.PaymentMethods\[0\]: Invalid PaymentMethodId/;
  await assert.rejects(create(start()[1], { method: 'DOGE-CHAIN' }), { code: 'refused', message });
});

test('a failure after the invoice was made is no refusal', async () => {
  const { options } = imitateBtcpay();
  const fetch = (url, init) => (init.body ? options.fetch(url, init) : new Response('', { status: 429 }));
  await assert.rejects(create(btcpay({ ...options, fetch })), {
    name: 'Error',
    message: /could not be read.*429/,
  });
});

test('an event about no invoice names no payment', async () => {
  const [server, provider] = start();
  assert.equal(await provider.webhook(server.delivery({ id: undefined })), null);
});

test('a delivery is checked against the till by its signed reference, and may use any of the secrets', async () => {
  const [server, provider] = start(
    {},
    { webhookSecret: ['a newer secret', undefined, 'made-up-btcpay-secret'] },
  );
  const payment = await create(provider);
  for (const secret of ['a newer secret', undefined])
    assert.deepEqual(await deliverToStranger(provider, server.delivery(payment, secret)), [
      null,
      [[payment.id, REFERENCE]],
    ]);
});

test('an invoice that was made with no reference has none', async () => {
  const [, provider] = start();
  assert.equal((await read(provider, (await create(provider, { reference: undefined })).id)).reference, null);
});

test('a price that BTCPay would round down is refused, and one that it rounds up is not', async () => {
  const [, provider] = start();
  await assert.rejects(create(provider, { amount: '57.1034' }), {
    code: 'refused',
    message: 'BTCPay rounds 57.1034 EUR down to 57.10. Give the price with 2 decimals at most',
  });
  assert.equal((await create(provider, { amount: '57.1264' })).price.amount, '57.13');
});

test('a missing rate or node may pass, and a price below the dust limit will not', async () => {
  const [server, provider] = start();
  await assert.rejects(create(provider, { amount: '0.10', method: 'BTC-CHAIN' }), {
    code: 'refused',
    message: /dust/,
  });
  server.state.hasRates = false;
  await assert.rejects(create(provider), { code: 'busy', message: /Unable to get rate/ });
  for (const [log, code] of [
    ['BTC-CHAIN: Payment method unavailable (Full node not available)', 'busy'],
    ['', 'busy'],
    ['Info Creation of invoice starting', 'refused'],
  ]) {
    const message = `Error retrieving a matching payment method or rate.\n${log}`;
    const fetch = () => Response.json({ code: 'generic-error', message }, { status: 400 });
    await assert.rejects(create(start({}, { fetch })[1]), { code });
  }
});

test('a fraction of a sat too much is dropped, and whole ones are not', async () => {
  const [server, provider] = start();
  for (const [sats, received] of [
    [39_840.4, '0.0003984'],
    [39_841, '0.00039841'],
    [39_845.9, '0.00039845'],
  ]) {
    const payment = await create(provider, { method: 'BTC-LN' });
    server.pay(payment, sats);
    assert.equal((await read(provider, payment.id)).received, received);
  }
});

async function paid(store, method) {
  const [server, provider] = start(store);
  const payment = await create(provider);
  server.pay(payment, undefined, method);
  return { server, provider, payment };
}

test('a paid invoice says when, and its refund is a link to claim in the way that it was paid', async () => {
  const { server, provider, payment } = await paid({}, 'BTC-LN');
  assertBetween(Date.now() - (await read(provider, payment.id)).paidAt, 0, 60_000);
  const { at, ...made } = await refund(provider, payment, { amount: '0.0001', currency: 'btc' });
  const url = 'https://btcpay.invalid/shop/pull-payments/PullPayment1';
  assert.deepEqual(made, { id: 'PullPayment1', amount: '0.0001', status: 'pending', url });
  assert.equal(server.pullPayments.all.get(made.id).payoutMethodId, 'BTC-LN');
  assert.equal(await provider.webhook(server.payoutDelivery(made)), payment.id);
  assert.equal(await provider.webhook(server.payoutDelivery({ id: '__test__' })), null);
});

for (const [story, claims, isArchived, ...expected] of [
  ['is unclaimed', [], false, ['0.0003', 'pending', true]],
  ['awaits approval', [['0.0003', 'AwaitingApproval']], false, ['0.0003', 'pending', true]],
  ['had its claim cancelled', [['0.0003', 'Cancelled']], false, ['0.0003', 'pending', true]],
  ['is half paid', [['0.0001', 'Completed']], false, ['0.0003', 'pending', true]],
  [
    'is paid in two claims',
    [
      ['0.0001', 'Completed'],
      ['0.0002', 'Completed'],
    ],
    false,
    ['0.0003', 'succeeded', false],
  ],
  ['is paid and archived', [['0.0003', 'Completed']], true, ['0.0003', 'succeeded', false]],
  ['is archived while it is being paid', [['0.0003', 'InProgress']], true, ['0.0003', 'pending', false]],
  ['is archived unpaid', [['0.0003', 'AwaitingPayment']], true, ['0.0003', 'failed', false]],
  [
    'is archived half paid',
    [['0.0001', 'Completed']],
    true,
    ['0.0001', 'succeeded', false],
    ['0.0002', 'failed', false],
  ],
]) {
  test(`a refund that ${story} is ${expected.map(([, status]) => status).join(' and ')}`, async () => {
    const { server, provider, payment } = await paid();
    const made = await refund(provider, payment, { amount: '0.0003' });
    for (const [amount, state] of claims) server.pullPayments.claim(made, { amount, state });
    if (isArchived) server.pullPayments.archive(made);
    const { refunds } = await read(provider, payment.id, null, [made.id]);
    assert.deepEqual(
      refunds.map(({ amount, status, url }) => [amount, status, Boolean(url)]),
      expected,
    );
    const again = await read(
      provider,
      payment.id,
      null,
      refunds.map(({ id }) => id),
    );
    assert.deepEqual(again.refunds, refunds);
  });
}

test('only a refund that certainly made no link is a ProviderError, and none is ever repeated', async () => {
  const { server, provider, payment } = await paid();
  await assert.rejects(refund(provider, await create(provider)), {
    code: 'refused',
    message: /Cannot refund/,
  });
  const unpermitted = await paid({ canRefund: false });
  await assert.rejects(refund(unpermitted.provider, unpermitted.payment), {
    code: 'refused',
    message: /403/,
  });

  const losing = (method) => async (url, init) => {
    const response = await server.options.fetch(url, init);
    return init.method === method ? Promise.reject(new Error('reset')) : response;
  };
  await assert.rejects(refund(btcpay({ ...server.options, fetch: losing('GET') }), payment), {
    code: 'busy',
  });
  assert.equal(server.pullPayments.all.size, 0);
  await assert.rejects(refund(btcpay({ ...server.options, fetch: losing('POST') }), payment), {
    name: 'Error',
  });
  assert.equal(provider.refundKeyRetentionMs ?? provider.keyRetentionMs, undefined);
});
