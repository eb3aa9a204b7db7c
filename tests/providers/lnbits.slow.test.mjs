// Against the real server.
import assert from 'node:assert/strict';
import { text } from 'node:stream/consumers';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { lnbits } from 'tillwatch/providers';

import { startLnbits } from '../../harness/lnbits.mjs';
import { startWorker } from '../../scripts/workerd.mjs';
import { assertBetween } from '../support/assert.mjs';
import { serve } from '../support/server.mjs';
import { until } from '../support/until.mjs';
import { create, REFERENCE, read, refund, testConformance } from './support.mjs';
import { shopOn } from './till.mjs';

// A time with no zone, read as local, is then hours out.
process.env.TZ = 'Asia/Tokyo';

const server = await startLnbits();
const deliveries = [];
const shop = await serve(async (request, response) => {
  deliveries.push({ url: shop.url + request.url, body: await text(request) });
  response.end();
});
after(() => Promise.all([server.close(), shop.close()]));

const options = {
  baseUrl: server.baseUrl,
  apiKey: server.apiKey,
  adminKey: server.adminKey,
  webhookUrl: `${shop.url}/webhook?shop=1`,
  webhookSecret: 'made up & awkward+secret',
};
const provider = lnbits(options);
const pay = ({ uri }) => server.pay(uri);

/** The webhook that LNbits sent about a payment. */
async function delivery({ id }) {
  const { url, body } = await until(() => deliveries.find(({ body }) => body.includes(id)));
  return new Request(url, { method: 'POST', body });
}

const [refused, secrets] = [
  { amount: '1000000', currency: 'EUR' },
  [options.apiKey, options.adminKey, options.webhookSecret],
];
const refundDestination = (_, sats) => server.buyerInvoice(sats);
testConformance('lnbits', provider, { refused, secrets, pay, delivery, refundDestination }, 13);
testConformance('lnbits with short invoices', lnbits({ ...options, expirySeconds: 2 }), { expire() {} }, 7);

test('a euro price is asked for in sat, on Lightning', async () => {
  const created = await create(lnbits({ ...options, expirySeconds: 600 }));
  const { id, address, uri, expiresAt, ...payment } = created;
  assert.deepEqual(payment, {
    outcome: 'pending',
    status: 'pending',
    amount: '39840',
    currency: 'sat',
    received: '0',
    price: { amount: '24.9', currency: 'EUR' },
    paidAt: undefined,
    reference: REFERENCE,
    network: 'Lightning',
  });
  assert.match(address, /^lnbc398400n1/);
  assert.equal(uri, `lightning:${address}`);
  assertBetween(expiresAt - Date.now(), 500_000, 600_000);
  assert.deepEqual(await read(provider, id), created);
});

test('no price is rounded down, and only a converted one is reported', async () => {
  const inEuros = lnbits({ ...options, apiKey: await server.createWallet({ currency: 'EUR' }) });
  for (const [wallet, amount, currency, sats, price] of [
    [provider, '100.7', 'sat', '101', undefined],
    [provider, '100.000000000000000001', 'SAT', '101', undefined],
    [provider, '1e2', 'sat', '100', undefined],
    [provider, '0.00000029', 'btc', '29', { amount: '0.00000029', currency: 'BTC' }],
    [provider, '0.000001001', 'BTC', '101', { amount: '0.00000101', currency: 'BTC' }],
    [provider, '24.9004', 'eur', '39841', { amount: '24.901', currency: 'EUR' }],
    // LNbits leaves out `fiat_amount` when the price is in the wallet's own currency.
    [inEuros, '24.90', 'EUR', '39840', { amount: '24.9', currency: 'EUR' }],
    [inEuros, '8', 'USD', '10000', { amount: '8.0', currency: 'USD' }],
    [inEuros, '100', 'sat', '100', undefined],
  ]) {
    const payment = await read(wallet, (await create(wallet, { amount, currency })).id);
    assert.deepEqual([payment.amount, payment.price], [sats, price], `${amount} ${currency}`);
  }
});

test('the longest order id still fits in an invoice', async () => {
  assert.equal((await create(provider, { id: '😀'.repeat(256) })).outcome, 'pending');
});

test('each refusal says why, and a missing rate is worth another try', async () => {
  for (const [terms, code, message] of [
    [refused, 'refused', /520: Invoice amount \d+ sats is too high/],
    [{ amount: '0' }, 'refused', /520: Amountless/],
    [{ currency: 'XYZ' }, 'refused', /400: unit: The provided unit is not supported/],
    [{ currency: 'GBP' }, 'busy', /400: Could not get exchange rate/],
  ]) {
    await assert.rejects(create(provider, terms), { name: 'ProviderError', code, message });
  }
});

test('a wrong key or path is not taken for a missing payment, and reads nothing as paid', async () => {
  const payment = await create(provider);
  await pay(payment);
  const stranger = lnbits({ ...options, apiKey: 'another' });
  await assert.rejects(create(stranger), { code: 'refused', message: /404: Wallet not found/ });
  await assert.rejects(read(stranger, payment.id), { name: 'Error', message: /Check apiKey/ });
  await assert.rejects(read(lnbits({ ...options, baseUrl: `${server.baseUrl}/x` }), payment.id), {
    code: 'refused',
  });
  const neighbour = lnbits({ ...options, apiKey: await server.createWallet() });
  await assert.rejects(read(neighbour, payment.id), { name: 'Error', message: /in another wallet/ });
  await assert.rejects(read(provider, '0'.repeat(64)), { code: 'not_found' });
});

test('a delivery may have any of the secrets, and new invoices get the first', async () => {
  const rotated = lnbits({ ...options, webhookSecret: ['a newer secret', options.webhookSecret] });
  const [older, newer] = [await paidInvoice(), await paidInvoice(rotated)];
  for (const payment of [older, newer])
    assert.equal(await rotated.webhook(await delivery(payment)), payment.id);
  await assert.rejects(provider.webhook(await delivery(newer)), { code: 'signature_mismatch' });
});

async function paidInvoice(wallet = provider) {
  const payment = await create(wallet);
  await pay(payment);
  return payment;
}

/** How many sats the buyer's wallet gains while `work` runs. */
async function buyersGain(work) {
  const before = await server.buyerBalance();
  await work();
  return (await server.buyerBalance()) - before;
}

test("a refund reaches the buyer's wallet once, however its invoice was pasted and however often it is repeated", async () => {
  const payment = await paidInvoice();
  assertBetween(Date.now() - (await read(provider, payment.id)).paidAt, 0, 60_000);
  const invoice = await server.buyerInvoice(1000);
  const destination = ` LIGHTNING:${invoice.toUpperCase().replace(/.{72}/g, '$&\r\n')}\u00a0`;
  const terms = { amount: '1000.0', destination, key: 'one key' };
  let made;
  const gain = await buyersGain(async () => {
    made = await Promise.all([1, 2, 3].map(() => refund(provider, payment, terms)));
    made.push(await refund(provider, payment, terms));
  });
  const { refunds } = await read(provider, payment.id, null, [made[0].id]);
  assert.deepEqual([gain, made], [1000, Array(4).fill(refunds[0])]);
  assert.deepEqual([refunds[0].amount, refunds[0].status, refunds[0].key], ['1000', 'succeeded', 'one key']);
  assertBetween(Date.now() - refunds[0].at, 0, 60_000);
});

test('an invoice that is not fit for this refund is refused, and nothing is paid', async () => {
  const expired = await server.buyerInvoice(1000, { expirySeconds: 1 });
  const payment = await paidInvoice();
  const [used, own] = [
    await server.buyerInvoice(1000),
    await create(provider, { amount: '1000', currency: 'sat' }),
  ];
  await refund(provider, payment, { amount: '1000', destination: used });
  const paidByAnother = await create(lnbits({ ...options, apiKey: await server.createWallet() }), own);
  await pay(paidByAnother);
  await sleep(1500);
  const before = await server.shopBalance();
  for (const [destination, message, amount = '1000', wallet = provider] of [
    [await server.buyerInvoice(1001), /is for 1001 sat. Ask the buyer for a new invoice of exactly 1000 sat/],
    [await server.buyerInvoice(999), /is for 999 sat/],
    [used, /already paid that invoice/],
    [paidByAnother.address, /already paid/],
    [own.address, /the shop's own/],
    [expired, /has expired/],
    [await server.unreachableInvoice(), /is for any amount/],
    [used.slice(0, -1), /Failed to decode/],
    ['buyer@wallet.invalid', /needs a Lightning invoice/],
    [null, /needs a Lightning invoice/],
    [await server.buyerInvoice(900_000), /Insufficient balance/, '900000'],
    [await server.buyerInvoice(1000), /403/, '1000', lnbits({ ...options, adminKey: options.apiKey })],
    [
      await server.buyerInvoice(1000),
      /Wallet not found/,
      '1000',
      lnbits({ ...options, adminKey: 'another' }),
    ],
  ]) {
    await assert.rejects(refund(wallet, payment, { amount, destination }), {
      name: 'ProviderError',
      code: 'refused',
      message,
    });
  }
  assert.equal(await server.shopBalance(), before);
});

test('a refund that finds no route is refused, and a repeat of it has failed', async () => {
  const payment = await paidInvoice();
  const terms = { amount: '1000', destination: await server.unreachableInvoice(1000), key: 'no route' };
  const before = await server.shopBalance();
  await assert.rejects(refund(provider, payment, terms), { code: 'refused', message: /Payment failed/ });
  const { id, status } = await refund(provider, payment, terms);
  const { refunds } = await read(provider, payment.id, null, [id]);
  assert.deepEqual([status, refunds[0].status, await server.shopBalance()], ['failed', 'failed', before]);
});

/** The provider, with each reply to a refund's payment replaced by `instead()`, and all later ones too if `isLasting`. */
function spoiling(instead, isLasting = false) {
  let hasPaid = false;
  async function spoilingFetch(url, init) {
    const response = await fetch(url, init);
    const isPaying = init.body?.includes('"out":true');
    hasPaid ||= isPaying;
    return isPaying || (hasPaid && isLasting) ? instead() : response;
  }
  return lnbits({ ...options, fetch: spoilingFetch });
}

test('a refund that was paid is never taken for refused, whatever answer comes', async () => {
  const payment = await paidInvoice();
  const lost = () => Promise.reject(new Error('reset'));
  const refusal = () => Response.json({ detail: 'No.' }, { status: 400 });
  for (const instead of [lost, refusal]) {
    const terms = async () => ({ amount: '10', destination: await server.buyerInvoice(10) });
    assert.equal((await refund(spoiling(instead), payment, await terms())).status, 'succeeded');
    await assert.rejects(refund(spoiling(instead, true), payment, await terms()), {
      name: 'Error',
      message: /may have been sent/,
    });
  }
  const destination = await server.buyerInvoice(10);
  await assert.rejects(refund(lnbits({ ...options, fetch: lost }), payment, { amount: '10', destination }), {
    code: 'busy',
  });
});

test('without adminKey there is no refund, and only creates and refunds share a limit', () => {
  const { refund, limits, reversalWindowMs } = lnbits({ ...options, adminKey: undefined });
  assert.deepEqual(
    [refund, limits.flatMap(({ calls }) => calls), reversalWindowMs],
    [undefined, ['create', 'refund'], 0],
  );
});

/** Checks out, and waits for the invoice: on a busy machine it may take longer than `checkout` does. */
async function checkout(shop, terms) {
  const { id } = await shop.checkout(terms);
  return until(async () => {
    const order = await shop.till.order(id);
    return order.state !== 'queued' && order;
  });
}

test('through the till, a euro order ships once on its real webhook, and not on a false one', async () => {
  const shop = shopOn(provider);
  const order = await checkout(shop);
  const { amount, currency, price, priceCurrency, uri } = await shop.status(order);
  assert.deepEqual([amount, currency, price, priceCurrency], ['39840', 'sat', '24.90', 'EUR']);
  await server.pay(uri);
  const request = await delivery(order.payment);
  const forgery = new Request(`${options.webhookUrl}&secret=guess`, request.clone());
  assert.deepEqual([await shop.deliver(forgery), shop.shipped], [401, []]);
  assert.deepEqual([await shop.deliver(request.clone()), await shop.deliver(request)], [200, 200]);
  const told = shop.errors.map(({ cause }) => cause.code);
  assert.deepEqual(
    [await shop.standing(order), shop.shipped, told],
    [['fulfilled'], ['A'], ['signature_mismatch']],
  );
});

test('through the till, prices in BTC and in fractions of a sat are paid with no webhook', async () => {
  const shop = shopOn(lnbits({ baseUrl: server.baseUrl, apiKey: server.apiKey }));
  for (const [amount, currency] of [
    ['0.000001001', 'BTC'],
    ['100.7', 'sat'],
  ]) {
    const order = await checkout(shop, { id: currency, amount, currency });
    assert.equal((await shop.status(order)).amount, '101');
    await pay(order.payment);
    await shop.till.settle(order.payment.id);
    assert.deepEqual(await shop.standing(order), ['fulfilled']);
  }
});

test('through the till, an expired invoice ends its order, and the next checkout has another', async () => {
  let expirySeconds = 3;
  const shop = shopOn({
    ...provider,
    create: (request) => lnbits({ ...options, expirySeconds }).create(request),
  });
  const first = await checkout(shop);
  await until(async () => (await shop.till.order('A')).state === 'ended');
  expirySeconds = 600;
  const { state, payment } = await checkout(shop);
  assert.equal(state, 'waiting');
  assert.notEqual(payment.address, first.payment.address);
});

test('through the till, a 520 rejects the checkout', async () => {
  const shop = shopOn(provider);
  await assert.rejects(
    until(() => shop.checkout(refused).then(() => false)),
    { code: 'refused', message: /too high/ },
  );
});

async function fulfilledOrder(shop) {
  const order = await checkout(shop);
  await pay(order.payment);
  await shop.deliver(await delivery(order.payment));
  await until(async () => (await shop.standing(order))[0] === 'fulfilled');
  return shop.till.find(order.id);
}

test("through the till, a refund reaches the buyer's wallet once, and a wrong invoice changes nothing", async () => {
  const shop = shopOn(provider);
  const order = await fulfilledOrder(shop);
  const { revision } = order;
  const wrong = { revision, destination: await server.buyerInvoice(39_841) };
  await assert.rejects(shop.till.refund('A', wrong), { name: 'ProviderError', message: /exactly 39840 sat/ });
  assert.deepEqual(await shop.books(order), ['payment 39840']);

  const invoices = [await server.buyerInvoice(39_840), await server.buyerInvoice(39_840)];
  const seen = await shop.till.find('A');
  const clicks = () =>
    invoices.map((destination) => shop.till.refund('A', { revision: seen.revision, destination }));
  assert.equal(await buyersGain(() => Promise.allSettled(clicks())), 39_840);
  const { payment } = await shop.till.settle(order.payment.id);
  assert.deepEqual([payment.kept, payment.refunds.map(({ status }) => status)], ['0', ['succeeded']]);
  assert.deepEqual(
    [await shop.books(order), await shop.standing(order)],
    [['payment 39840', 'refund -39840'], ['fulfilled']],
  );
});

test('through the till, a payment that the store has lost comes before a person', async () => {
  const order = await checkout(shopOn(provider));
  await pay(order.payment);
  const [restored, other] = [shopOn(provider), shopOn(provider, { namespace: 'other' })];
  for (const shop of [restored, other]) assert.equal(await shop.deliver(await delivery(order.payment)), 200);
  assert.deepEqual([await restored.standing(order), restored.shipped], [['review', 'recovered'], []]);
  assert.equal(await other.till.find('A'), null);
});

test('the preimage is in no payment', async () => {
  const payment = await create(provider);
  await pay(payment);
  const { preimage } = JSON.parse(await (await delivery(payment)).json());
  assert.match(preimage, /^[\da-f]{64}$/);
  assert.ok(!JSON.stringify([payment, await read(provider, payment.id)]).includes(preimage));
});

test('it works in workerd too', async (t) => {
  const worker = await startWorker('tests/providers/worker.mjs', { bindings: { OPTIONS: options } });
  t.after(() => worker.dispose());
  const call = async (path, init) => (await fetch(new URL(path, await worker.ready), init)).json();
  const payment = await call('/create');
  await pay(payment);
  const request = await delivery(payment);
  const named = await call(new URL(request.url).search, { method: 'POST', body: await request.text() });
  const { outcome, received } = await call(`/read/${named}`);
  assert.deepEqual([named, outcome, received], [payment.id, 'paid', '39840']);
});
