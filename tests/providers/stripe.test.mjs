import assert from 'node:assert/strict';
import { test } from 'node:test';
import Stripe from 'stripe';
import { stripe } from 'tillwatch/providers';
import { fakeClock, HOUR, MINUTE, START } from '../../harness/clock.mjs';
import { imitateStripe } from '../../harness/stripe-imitation/index.mjs';
import { deliverToStranger, read, refund } from './support.mjs';

const signal = new AbortController().signal;

const requestFor = ({ id = 'A-17', returnUrl = null, ...terms } = {}) => ({
  order: { id, returnUrl },
  amount: '199',
  currency: 'eur',
  method: null,
  serial: 1,
  reference: `shop/${id}`,
  ...terms,
});

/** A provider on an imitation. `intercept` may answer a request in Stripe's place, or change its answer. */
function start({ intercept = (_request, ask) => ask(), ...options } = {}) {
  const server = imitateStripe();
  const fetch = async (url, init) => intercept({ url, ...init }, () => server.fetch(url, init));
  const provider = stripe({ ...server.options, fetch, ...options });
  async function create(terms, key = crypto.randomUUID()) {
    const request = requestFor(terms);
    return provider.create({ ...request, key, prepared: await provider.prepare(request), signal });
  }
  return {
    server,
    provider,
    create,
    read: ({ id }) => read(provider, id),
    async paid(terms) {
      const payment = await create(terms);
      server.pay(payment);
      return payment;
    },
    refund: (payment, amount) => refund(provider, payment, { amount, key: 'refund-key' }),
    session: ({ id }) => server.account.get('checkout.session', id),
    /** How many requests `work` makes. */
    async cost(work) {
      const before = server.requests.length;
      await work();
      return server.requests.length - before;
    },
  };
}

const failure = (status, error, headers) => Response.json({ error }, { status, headers });
const isInDoubt = (error) => error.name === 'Error';

test("the account names the server, the user's name for it, and the key's mode", () => {
  const accountOf = (apiKey, baseUrl) => stripe({ apiKey, account: 'tickets', baseUrl }).account;
  assert.deepEqual(
    [
      accountOf('sk_live_made-up'),
      accountOf('rk_live_other'),
      accountOf('rk_test_a_live_b', 'http://localhost:12111/v1'),
    ],
    [
      'stripe https://api.stripe.com/v1 tickets live',
      'stripe https://api.stripe.com/v1 tickets live',
      'stripe http://localhost:12111/v1 tickets test',
    ],
  );
});

test('a wrong option is a TypeError that names it, and quotes no value', () => {
  for (const wrong of [
    { apiKey: 'pk_live_made-up' },
    { apiKey: 'whsec_made-up' },
    { apiKey: 'sk_test_made-up\n' },
    { account: undefined },
    { webhookSecret: [] },
    { shopUrl: 'made-up.example' },
    { shopUrl: 'javascript:made-up' },
    { expiryMinutes: 30 },
    { baseUrl: 'http://made-up.invalid' },
    { secret: 'made-up' },
  ]) {
    assert.throws(
      () => stripe({ apiKey: 'sk_test_made-up', account: 'tickets', ...wrong }),
      ({ name, message }) =>
        name === 'TypeError' &&
        message.includes(`options.${Object.keys(wrong)}`) &&
        !message.includes('made-up'),
      JSON.stringify(wrong),
    );
  }
});

test("every request pins the SDK's version of the API", async () => {
  const versions = new Set();
  const { paid, refund } = start({
    intercept: ({ headers }, ask) => versions.add(headers['stripe-version']) && ask(),
  });
  await refund(await paid(), '1');
  assert.deepEqual([...versions], [Stripe.API_VERSION]);
});

test("each currency is sent in Stripe's unit, and shown with its usual decimals", async () => {
  const { create, session } = start();
  for (const [amount, currency, sent, shown] of [
    ['24.9', 'eur', 2490, '24.90'],
    ['199', 'EUR', 19900, '199.00'],
    ['19.990000', 'USD', 1999, '19.99'],
    ['999999.99', 'USD', 99999999, '999999.99'],
    ['1500.00', 'JPY', 1500, '1500'],
    ['1500', 'ISK', 150000, '1500'],
    ['5000', 'UGX', 500000, '5000'],
    ['1500.5', 'HUF', 150050, '1500.50'],
    ['5.12', 'KWD', 5120, '5.120'],
  ]) {
    const payment = await create({ amount, currency });
    assert.deepEqual(
      [session(payment).amount_total, payment.amount, payment.currency],
      [sent, shown, currency.toUpperCase()],
    );
  }
});

test('a price or refund with too many decimals is refused, and Stripe is not asked', async () => {
  const { server, create, refund } = start();
  for (const [amount, currency, message] of [
    ['24.905', 'eur', /EUR with 2 decimals at most, and 24.905 has 3/],
    ['1500.5', 'JPY', /JPY with no decimals, and 1500.5 has 1/],
    ['1500.5', 'ISK', /no decimals/],
    ['5.124', 'KWD', /2 decimals at most/],
  ]) {
    await assert.rejects(create({ amount, currency }), { code: 'refused', message });
    await assert.rejects(refund({ id: 'cs_test_1', currency }, amount), {
      code: 'refused',
      message,
      final: true,
    });
  }
  assert.deepEqual(server.requests, []);
});

test("the buyer returns to the order's returnUrl, read against shopUrl", async () => {
  const { create, session } = start({ shopUrl: 'https://shop.invalid/en/' });
  for (const [returnUrl, address] of [
    ['/orders/17?a=1&b=2', 'https://shop.invalid/orders/17?a=1&b=2'],
    ['https://other.invalid/thanks', 'https://other.invalid/thanks'],
    [null, 'https://shop.invalid/en/'],
    ['javascript:alert(1)', 'https://shop.invalid/en/'],
  ]) {
    const { success_url, cancel_url } = session(await create({ returnUrl }));
    assert.deepEqual([success_url, cancel_url], [address, address]);
  }
});

test('with no shopUrl and no whole returnUrl, the refusal says what to set', async () => {
  const { create } = start({ shopUrl: undefined });
  await assert.rejects(create({ returnUrl: '/orders/17' }), { code: 'refused', message: /shopUrl/ });
  assert.equal((await create({ returnUrl: 'https://shop.invalid/orders/17' })).outcome, 'pending');
});

test("an order's id and method stay text in the form", async () => {
  const { create, read, session } = start();
  const id = 'a&mode=setup 100% [é]';
  const payment = await create({ id, method: 'CARD' });
  assert.equal((await read(payment)).reference, `shop/${id}`);
  assert.deepEqual(session(payment).allowed_payment_method_types, ['card']);
});

test('a repeated create sends the same bytes, though the clock and the order have moved on', async (t) => {
  const clock = fakeClock(t);
  const { server, provider } = start({ expiryMinutes: 60 });
  const prepared = provider.prepare(requestFor({ returnUrl: '/old' }));
  const attempt = () =>
    provider.create({ ...requestFor({ returnUrl: '/new' }), key: 'key', prepared, signal });
  server.loseReply();
  await assert.rejects(attempt(), isInDoubt);
  clock.tick(5 * MINUTE);
  assert.equal((await attempt()).expiresAt, START + HOUR);
  assert.equal(server.account.all('checkout.session').length, 1);
});

test('a declined card leaves the session open, and a paid one has its time', async (t) => {
  const clock = fakeClock(t);
  const { server, create, read } = start();
  const payment = await create();
  server.decline(payment);
  const { outcome, received, paidAt, url } = await read(payment);
  assert.deepEqual([outcome, received, paidAt, url], ['pending', '0.00', null, payment.url]);
  clock.tick(MINUTE);
  server.pay(payment);
  clock.tick(HOUR);
  const paid = await read(payment);
  assert.deepEqual([paid.outcome, paid.received, paid.paidAt], ['paid', '199.00', START + MINUTE]);
  assert.doesNotMatch(JSON.stringify(paid), /secret/);
});

test('a bank debit is checking until it clears or fails, and is never dated when it began', async () => {
  const { server, create, read } = start();
  const standing = async (payment) => {
    const { outcome, received, paidAt } = await read(payment);
    return [outcome, received, paidAt];
  };
  const [good, bad] = [await create(), await create()];
  for (const payment of [good, bad]) server.payDelayed(payment);
  assert.deepEqual(await standing(good), ['checking', '0.00', null]);
  server.clear(good);
  server.bounce(bad);
  assert.deepEqual(await standing(good), ['paid', '199.00', null]);
  assert.deepEqual(await standing(bad), ['failed', '0.00', null]);
});

test('a read takes one request, and more only for a dispute or an eleventh refund', async () => {
  const { server, paid, read, cost } = start();
  const payment = await paid();
  const made = Array.from({ length: 10 }, () => server.refund(payment, 1).id);
  assert.equal(await cost(() => read(payment)), 1);
  while (made.length < 111) made.push(server.refund(payment, 1).id);
  assert.equal(await cost(() => read(payment)), 3);
  server.openDispute(payment);
  assert.equal(await cost(() => read(payment)), 4);
  const { received, refunds } = await read(payment);
  assert.deepEqual([received, refunds.map(({ id }) => id)], ['199.00', made]);
});

test('a list that never ends, or a sum that is not whole, is a failed read', async () => {
  let change;
  const { server, paid, read } = start({
    intercept: async (_request, ask) =>
      new Response((await (await ask()).text()).replace(...(change ?? ['', '']))),
  });
  const payment = await paid();
  server.refund(payment, 5000);
  change = ['"has_more":false', '"has_more":true'];
  await assert.rejects(read(payment), /does not move on/);
  change = ['"amount":5000', '"amount":50.5'];
  await assert.rejects(read(payment), /not a whole number/);
});

test("each of a refund's statuses has its meaning, and only the till's have a key", async () => {
  const { server, create, read, refund } = start();
  const payment = await create();
  server.payDelayed(payment);
  server.clear(payment);
  assert.equal((await refund(payment, '0.5')).status, 'pending');
  for (const status of ['requires_action', 'succeeded', 'failed', 'canceled'])
    server.account.updateRefund(server.refund(payment, 1000).id, status);
  assert.deepEqual(
    (await read(payment)).refunds.map(({ amount, status, key }) => [amount, status, key]),
    [
      ['0.50', 'pending', 'refund-key'],
      ['10.00', 'pending', undefined],
      ['10.00', 'succeeded', undefined],
      ['10.00', 'failed', undefined],
      ['10.00', 'failed', undefined],
    ],
  );
});

test('a refund whose reply was lost is not made again, even after Stripe has forgotten its key', async (t) => {
  const clock = fakeClock(t);
  const { server, paid, refund } = start();
  const payment = await paid();
  server.loseReply();
  await assert.rejects(refund(payment, '50'), isInDoubt);
  clock.tick(48 * HOUR);
  const { amount, status, at } = await refund(payment, '50');
  assert.deepEqual([amount, status, at, server.totals()], ['50.00', 'succeeded', START, { EUR: '149.00' }]);
});

test('two attempts at once make one refund', async () => {
  const { server, paid, refund } = start();
  const payment = await paid();
  const [first, second] = await Promise.all([refund(payment, '50'), refund(payment, '50')]);
  assert.deepEqual([first.id, server.totals()], [second.id, { EUR: '149.00' }]);
});

test("a refund's refusal is final only when Stripe replays it as the key's first result", async () => {
  const { server, paid, refund } = start();
  const payment = await paid();
  server.refund(payment);
  await assert.rejects(refund(payment, '50'), {
    code: 'refused',
    message: /already been refunded/,
    final: false,
  });
  await assert.rejects(refund(payment, '50'), { code: 'refused', final: true });
});

test('no other answer to a refund is final', async () => {
  let answer;
  const { paid, refund } = start({
    intercept: ({ url }, ask) => (url.endsWith('/refunds') ? answer : ask()),
  });
  const payment = await paid();
  const replayed = { 'idempotent-replayed': 'true' };
  for (const [status, error, headers, expected] of [
    [400, { type: 'idempotency_error' }, {}, { code: 'refused', final: false }],
    [401, {}, {}, { code: 'refused', final: false }],
    [409, { code: 'idempotency_key_in_use' }, {}, { code: 'busy', final: false }],
    [429, { code: 'lock_timeout' }, {}, { code: 'busy', final: false }],
    [424, {}, replayed, isInDoubt],
    [500, { type: 'api_error' }, replayed, isInDoubt],
  ]) {
    answer = failure(status, { message: 'No', ...error }, headers);
    await assert.rejects(refund(payment, '50'), expected, String(status));
  }
});

test('a refund that could not be sent is not in doubt', async () => {
  const { server, create, paid, refund } = start();
  const payment = await paid();
  await assert.rejects(refund(await create(), '50'), { code: 'refused' });
  await assert.rejects(refund({ ...payment, currency: 'JPY' }, '50'), { code: 'refused', message: /JPY/ });
  server.goDown();
  await assert.rejects(refund(payment, '50'), { code: 'busy', final: false });
  assert.deepEqual(server.totals(), { EUR: '199.00' });
});

test('a dispute counts from when it takes the money, and an inquiry takes none', async (t) => {
  const clock = fakeClock(t);
  const { server, paid, read } = start();
  const payment = await paid();
  const { id } = server.openDispute(payment, { status: 'warning_needs_response', amount: 9900 });
  assert.deepEqual((await read(payment)).disputes, []);
  clock.tick(HOUR);
  for (const [theirs, status] of Object.entries({
    needs_response: 'open',
    under_review: 'open',
    lost: 'lost',
    appeal_under_review: 'open',
    a_later_status: 'open',
    prevented: 'lost',
    won: 'won',
  })) {
    server.account.updateDispute(id, theirs);
    assert.deepEqual(
      (await read(payment)).disputes,
      [{ id, amount: '99.00', status, at: START + HOUR }],
      theirs,
    );
  }
});

test("a dispute in another currency goes before a person, and is not taken for the payment's", async () => {
  const { server, paid, read } = start();
  const payment = await paid();
  server.openDispute(payment, { amount: 31000, currency: 'jpy' });
  const { unreadable, disputes } = await read(payment);
  assert.match(unreadable, /du_\d+ takes money back in JPY/);
  assert.deepEqual(disputes, []);
});

test('a wrong key is refused, and no part of it is quoted', async () => {
  const { create, read } = start({ apiKey: 'sk_test_made-up-wxyz' });
  const refused = { code: 'refused', message: 'Stripe answered 401: Invalid API Key provided: [secret]' };
  await assert.rejects(create(), refused);
  await assert.rejects(read({ id: 'cs_test_1' }), refused);
});

test('only a missing session is not_found, and not a wrong path', async () => {
  await assert.rejects(start().read({ id: 'cs_test_0/../?' }), { code: 'not_found' });
  await assert.rejects(start({ baseUrl: 'https://stripe.invalid/wrong' }).read({ id: 'cs_test_0' }), {
    code: 'refused',
  });
});

test('a delivery about a session costs no request, and one about its money costs one', async () => {
  const { server, provider, paid, cost } = start();
  await paid();
  const payment = await paid();
  const names = async () => assert.equal(await provider.webhook(server.delivery(payment)), payment.id);
  assert.equal(await cost(names), 0);
  const refund = server.refund(payment, 100);
  assert.equal(await cost(names), 1);
  server.failRefund(refund);
  assert.equal(await cost(names), 1);
  server.openDispute(payment);
  assert.equal(await cost(names), 1);
});

test("another application's session, and any other event, names no payment", async () => {
  const { server, provider, paid } = start();
  const payment = await paid();
  assert.deepEqual(await deliverToStranger(provider, server.delivery(payment)), [
    null,
    [[payment.id, 'shop/A-17']],
  ]);
  const { event } = server.account.events.at(-1);
  for (const object of [
    { object: 'customer', id: 'cus_1' },
    { object: 'charge', payment_intent: null },
    { object: 'refund', payment_intent: 'pi_0' },
    undefined,
  ]) {
    event.data.object = object;
    assert.equal(await provider.webhook(server.delivery(payment)), null);
  }
});

test('either secret of a list verifies, and a false delivery asks Stripe nothing', async () => {
  const { server, provider, paid, cost } = start({ webhookSecret: ['whsec_new', undefined, 'whsec_old'] });
  const payment = await paid();
  server.refund(payment);
  for (const secret of ['whsec_new', 'whsec_old'])
    assert.equal(await provider.webhook(server.delivery(payment, secret)), payment.id);
  const forged = () =>
    assert.rejects(provider.webhook(server.delivery(payment, 'whsec_other')), { name: 'WebhookError' });
  assert.equal(await cost(forged), 0);
  assert.equal(start({ webhookSecret: undefined }).provider.webhook, undefined);
});
