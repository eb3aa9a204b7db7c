import assert from 'node:assert/strict';
import { test } from 'node:test';
import { nowpayments } from 'tillwatch/providers';
import { assertBetween } from '../support/assert.mjs';
import { imitateNowpayments } from './imitations/nowpayments.mjs';
import { create, deliverToStranger, REFERENCE, read, testConformance } from './support.mjs';

const method = 'usdttrc20';

function start(options) {
  const server = imitateNowpayments();
  return [server, nowpayments({ ...server.options, ...options })];
}

{
  const [{ options, pay, payPart, expire, delivery, refundThere }, provider] = start();
  const [refused, secrets] = [{ amount: '0.10', currency: 'EUR' }, [options.apiKey, options.ipnSecret]];
  testConformance(
    'nowpayments',
    provider,
    { method, refused, secrets, pay, payPart, expire, delivery, refundThere },
    14,
  );
}

test('a euro price is paid in the chosen coin, with its network and memo', async () => {
  const [server, provider] = start({ fixedRate: true });
  const { expiresAt, ...payment } = await create(provider, { method: 'XRP' });
  assert.deepEqual(payment, {
    id: '5000000001',
    outcome: 'pending',
    status: 'waiting',
    amount: '49.8',
    currency: 'XRP',
    received: '0',
    price: { amount: '24.9', currency: 'EUR' },
    paidAt: undefined,
    refunds: [],
    reference: REFERENCE,
    network: 'XRP',
    address: 'Address1',
    memo: '4000000001',
  });
  assertBetween(expiresAt - Date.now(), 5 * 60_000, 10 * 60_000);
  const { order_id, ipn_callback_url } = JSON.parse(server.requests[0].body);
  assert.deepEqual([order_id, ipn_callback_url], ['A-17', server.options.webhookUrl]);
});

test('a price in the coin itself is asked for as it is', async () => {
  const { amount, price } = await create(start()[1], { currency: 'USDTTRC20', method });
  assert.deepEqual([amount, price], ['24.9', undefined]);
});

test('no amount or id passes through a float, going out or coming in', async () => {
  let sent;
  const reply = `{"payment_id":18446744073709551615,"payment_status":"waiting","price_amount":12345678901234567.89,
    "price_currency":"eur","pay_amount":0.123456789012345678,"pay_currency":"eth","actually_paid":1e-7}`;
  const fetch = (_, { body }) => {
    sent = body;
    return new Response(reply);
  };
  const { id, amount, received, price } = await create(start({ fetch })[1], {
    amount: '012345678901234567.890',
    method: 'eth',
  });
  assert.match(sent, /^\{"price_amount":12345678901234567\.89,"/);
  assert.deepEqual(
    [id, amount, received, price.amount],
    ['18446744073709551615', '0.123456789012345678', '0.0000001', '12345678901234567.89'],
  );
});

test('each status has its outcome', async () => {
  const [server, provider] = start();
  const payment = await create(provider, { method });
  for (const [outcome, statuses] of Object.entries({
    checking: ['confirming', 'confirmed', 'sending'],
    failed: ['failed', 'refunded', 'partially_paid'],
    cancelled: ['cancelled', 'canceled'],
    unknown: ['held'],
  })) {
    for (const status of statuses) {
      server.set(payment, { payment_status: status });
      assert.equal((await read(provider, payment.id)).outcome, outcome, status);
    }
  }
});

test('an order with no method is refused without a request', async () => {
  const [server, provider] = start();
  await assert.rejects(create(provider), { code: 'refused', message: /needs the order's method/ });
  assert.deepEqual(server.requests, []);
});

test("an unknown payment is not_found, and one of the till's own or a wrong key or path isn't", async () => {
  await assert.rejects(read(start()[1], '7'), { code: 'not_found' });
  await assert.rejects(read(start()[1], '7', method), {
    name: 'Error',
    message: /only to the key that made it/,
  });
  await assert.rejects(read(start({ apiKey: 'another' })[1], '7'), {
    code: 'refused',
    message: /Invalid api key/,
  });
  await assert.rejects(read(start({ baseUrl: 'https://nowpayments.invalid/x' })[1], '7'), {
    code: 'refused',
  });
});

test('refunded is a refund of all that came, and a payment that was paid stays so', async () => {
  const [server, provider] = start();
  for (const [pay, outcome, amount] of [
    [server.pay, 'paid', '31.125'],
    [server.payPart, 'failed', '15.5625'],
  ]) {
    const payment = await create(provider, { method });
    pay(payment);
    assertBetween(Date.now() - (await read(provider, payment.id)).paidAt, 0, 60_000);
    const { updated_at } = server.refundThere(payment);
    const now = await read(provider, payment.id);
    const refunds = [{ id: payment.id, amount, status: 'succeeded', at: Date.parse(updated_at) }];
    assert.deepEqual([now.outcome, now.received, now.refunds], [outcome, amount, refunds]);
  }
});

test("a delivery is checked against the till by its reference, but a deposit's shows none", async () => {
  const [server, provider] = start({ ipnSecret: ['a newer secret', 'made-up-ipn-secret'] });
  const payment = await create(provider, { method });
  const { id } = payment;
  assert.deepEqual(await deliverToStranger(provider, server.delivery(payment)), [null, [[id, REFERENCE]]]);
  assert.deepEqual(await deliverToStranger(provider, server.delivery(server.deposit(payment, 1))), [id, []]);
  server.set(payment, { order_description: null });
  assert.deepEqual(await deliverToStranger(provider, server.delivery(payment, 'a newer secret')), [
    null,
    [[id, null]],
  ]);
  assert.equal((await read(provider, id)).reference, null);
});

test('a further deposit helps to pay only once it has finished, and in the same coin', async () => {
  const [server, provider] = start();
  for (const [status, coin, ...expected] of [
    ['finished', method, '100', [], undefined],
    ['confirming', method, '40', [], undefined],
    ['refunded', method, '100', ['60'], undefined],
    ['failed', method, '40', [], '60 USDTTRC20 (failed deposit ID)'],
    ['partially_paid', method, '40', [], '60 USDTTRC20 (partially_paid deposit ID)'],
    ['finished', 'xrp', '40', [], '60 XRP (deposit ID)'],
    ['refunded', 'xrp', '40', [], undefined],
  ]) {
    const payment = await create(provider, { method });
    server.set(payment, { payment_status: 'finished', actually_paid: 40 });
    const deposit = server.deposit(payment, 60, coin);
    server.set(deposit, { payment_status: status });
    const { received, refunds, otherMoney } = await read(provider, payment.id);
    const actual = [received, refunds.map(({ amount }) => amount), otherMoney?.replace(deposit.id, 'ID')];
    assert.deepEqual(actual, expected, `${status} ${coin}`);
    const without = nowpayments({ ...server.options, countRepeatDeposits: false });
    assert.equal((await read(without, payment.id)).received, '40');
  }
});

test('a hidden deposit and a sixth are named, and not added', async () => {
  const [server, provider] = start();
  const [hidden, many] = [await create(provider, { method }), await create(provider, { method })];
  server.set(hidden, { payment_extra_ids: [7, 8] });
  for (let count = 0; count < 6; count++) server.pay(server.deposit(many, 1));
  for (const [payment, ...expected] of [
    [hidden, '0', 'an unknown sum (deposit 7) and an unknown sum (deposit 8)'],
    [many, '5', 'the rest of 6 further deposits'],
  ]) {
    const { received, otherMoney } = await read(provider, payment.id);
    assert.deepEqual([received, otherMoney], expected);
  }
});
