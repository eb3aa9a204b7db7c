import assert from 'node:assert/strict';
import { test } from 'node:test';
import { stripe } from 'tillwatch/providers';
import { HOUR, MINUTE, POLL_MS, simulate, sleep } from '../../harness/clock.mjs';
import { imitateStripe } from '../../harness/stripe-imitation/index.mjs';
import { cardShop, runFor, testCardRules } from './card-rules.mjs';
import { importSample } from './sample.mjs';
import { testConformance } from './support.mjs';
import { shopOn } from './till.mjs';

/** `intercept` may answer a request in Stripe's place. */
function start({ intercept, ...options } = {}) {
  const server = imitateStripe();
  const fetch = async (url, init) => (await intercept?.(url, init)) ?? server.fetch(url, init);
  const disputes = new Map();
  return {
    ...server,
    provider: stripe({ ...server.options, fetch, ...options }),
    withWrongKey: () => stripe({ ...server.options, apiKey: 'sk_test_another' }),
    refund: (payment, amount) => server.refund(payment, amount && amount * 100),
    dispute: (payment) => disputes.set(payment.id, server.openDispute(payment)),
    winDispute: ({ id }) => server.winDispute(disputes.get(id)),
    loseDispute: ({ id }) => server.loseDispute(disputes.get(id)),
    count: () => server.account.all('checkout.session').length,
    balance: () => Math.round((server.totals().EUR ?? 0) * 100),
    reads: () => server.requests.filter((request) => request.startsWith('GET')).length,
  };
}

{
  const { provider, options, pay, expire, delivery, refund, dispute, winDispute } = start();
  const [refused, secrets] = [{ amount: '0.10', currency: 'EUR' }, [options.apiKey, options.webhookSecret]];
  const controls = { pay, expire, delivery, refundThere: (payment) => refund(payment), dispute, winDispute };
  testConformance('stripe', provider, { refused, secrets, ...controls }, 18);
}

testCardRules('stripe', start);

function shopTest(name, work, options) {
  test(name, (t) =>
    simulate(() => {
      const server = start(options);
      return work(cardShop(server), server, t);
    }),
  );
}

shopTest('an abandoned session costs few reads in all its life', async (shop, server, t) => {
  const order = await shop.order('A');
  await runFor(shop.till, 25 * HOUR);
  await runFor(shop.till, 7 * 24 * HOUR, HOUR);
  t.diagnostic(`${server.reads()} reads`);
  assert.deepEqual(await shop.standing(order), ['ended']);
  assert.ok(server.reads() <= 10, `${server.reads()} reads`);
});

shopTest(
  "a page that is left open for an hour stays far within a sale's ration of 500 reads",
  async (shop, server, t) => {
    const order = await shop.order('A');
    for (let passed = 0; passed < HOUR; passed += POLL_MS)
      await Promise.all([shop.status(order), sleep(POLL_MS)]);
    t.diagnostic(`${server.reads()} reads`);
    assert.ok(server.reads() <= 50, `${server.reads()} reads`);
  },
);

shopTest('a bank debit that fails ends the order, which can then be paid by card', async (shop, server) => {
  const order = await shop.order('A');
  server.payDelayed(order.payment);
  await shop.hear(order);
  server.bounce(order.payment);
  await shop.hear(order);
  assert.deepEqual(await shop.standing(order), ['ended']);
  await shop.buy('A');
  assert.deepEqual([await shop.books(), shop.shipped, shop.told], [['A payment 199 EUR'], ['A'], []]);
});

shopTest(
  'a dispute of the whole sum after a part refund takes the books below zero, as at Stripe',
  async (shop, server) => {
    const order = await shop.buy('A');
    server.refund(order.payment, '50');
    server.dispute(order.payment);
    await shop.hear(order);
    assert.equal((await shop.books()).length, 3);
    assert.ok(shop.told.includes('A disputed'));
  },
);

shopTest(
  "every event of a sale and its refund is answered, and another application's costs no read",
  async (shop, server) => {
    const other = await shopOn(server.provider, { namespace: 'other' }).checkout();
    server.expire(other.payment);
    const reads = server.reads();
    assert.deepEqual(await server.deliver(shop.till.webhook), [200]);
    assert.equal(server.reads(), reads);
    const { revision } = await shop.buy('A');
    await shop.till.refund('A', { revision, amount: '50' });
    assert.deepEqual(await server.deliver(shop.till.webhook), [200, 200, 200, 200]);
    assert.deepEqual([await shop.books(), shop.errors], [['A payment 199 EUR', 'A refund -50 EUR'], []]);
  },
);

shopTest('a delivery about a refund is sent again if Stripe cannot say whose it is', async (shop, server) => {
  const order = await shop.buy('A');
  server.refund(order.payment);
  server.goDown();
  assert.equal(await shop.deliver(server.delivery(order.payment)), 503);
});

shopTest('a refund that Stripe refused, in a reply that was lost, leaves the books', async (shop, server) => {
  const order = await shop.buy('A');
  server.loseReply();
  // Unknown to the till's reads, as a refusal for want of funds would be.
  server.account.chargeOf(order.payment.id).amount_refunded = 19900;
  await shop.till
    .refund('A', { revision: order.revision, amount: '50' })
    .catch(({ code }) => assert.equal(code, 'refused'));
  await runFor(shop.till, HOUR);
  assert.deepEqual(await shop.books(), ['A payment 199 EUR', 'A refund -50 EUR', 'A refund 50 EUR']);
});

{
  let spent;
  function intercept(_url, { headers: { 'idempotency-key': key } }) {
    const headers = spent ? { 'idempotent-replayed': 'true' } : {};
    spent ??= key;
    return key === spent
      ? Response.json({ error: { message: 'It broke' } }, { status: 500, headers })
      : undefined;
  }
  shopTest(
    'a create whose 500 Stripe would replay all day gets a new key',
    async (shop) => {
      const order = await shop.order('A');
      await runFor(shop.till, 5 * MINUTE);
      assert.deepEqual([await shop.standing(order), shop.told], [['waiting'], []]);
    },
    { intercept },
  );
}

shopTest(
  'a create whose deadline went stale in an outage gets a new one',
  async (shop, server) => {
    server.goDown();
    const order = await shop.order('A');
    await runFor(shop.till, 8 * MINUTE);
    server.comeBack();
    await runFor(shop.till, 15 * MINUTE);
    assert.deepEqual(await shop.standing(order), ['waiting']);
  },
  { expiryMinutes: 35 },
);

test('the sample of docs/stripe.md makes a session that returns to the shop', async (t) => {
  const server = imitateStripe();
  globalThis.env = { STRIPE_KEY: server.options.apiKey, STRIPE_WEBHOOK_SECRET: server.options.webhookSecret };
  t.after(() => delete globalThis.env);
  t.mock.method(globalThis, 'fetch', server.fetch);
  const { mock } = t.mock.method(console, 'log', () => {});
  await importSample('stripe', 'Take a payment');
  const [{ url, success_url }] = server.account.all('checkout.session');
  assert.deepEqual([mock.calls[0].arguments[1], success_url], [url, 'https://shop.example/orders/17']);
});

for (const apiKey of ['sk_test_made-up', 'sk_live_made-up']) {
  test(`with ${apiKey}, 60 checkouts at once keep within 25 requests a second`, () =>
    simulate(async () => {
      const [server, times] = [imitateStripe({ apiKey }), []];
      const fetch = (url, init) => times.push(Date.now()) && server.fetch(url, init);
      const shop = shopOn(stripe({ ...server.options, fetch }));
      await Promise.all(Array.from({ length: 60 }, (_, id) => shop.checkout({ id })));
      await runFor(shop.till, 2 * MINUTE);
      assert.equal(server.account.all('checkout.session').length, 60);
      assert.ok(times.slice(25).every((time, index) => time - times[index] >= 1000));
    }));
}
