// Stripe's own SDK is the judge of the imitation: its types, its client over HTTP, and its check of deliveries.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import Stripe from 'stripe';
import { imitateStripe } from '../../harness/stripe-imitation/index.mjs';
import { root } from '../../scripts/run.mjs';

const SESSION = {
  mode: 'payment',
  success_url: 'https://shop.invalid/thanks',
  line_items: [
    { quantity: 2, price_data: { currency: 'eur', unit_amount: 9950, product_data: { name: 'Ticket' } } },
  ],
};

async function start(t, settings) {
  const server = imitateStripe(settings);
  const { url, close } = await server.serve();
  t.after(close);
  const { hostname: host, port } = new URL(url);
  const connect = (key) =>
    new Stripe(key, { host, port, protocol: 'http', maxNetworkRetries: 0, telemetry: false });
  const sdk = connect(server.options.apiKey);
  return { server, sdk, connect, sessions: sdk.checkout.sessions };
}

test("its objects, parameters and events have the SDK's types", () => {
  const flags =
    '--ignoreConfig --noEmit --allowJs --checkJs --strict --skipLibCheck --module preserve --types node';
  const args = [...flags.split(' '), 'harness/stripe-imitation/index.mjs'];
  const { status, stdout } = spawnSync(join(root, 'node_modules/.bin/tsc'), args, {
    cwd: root,
    encoding: 'utf8',
  });
  assert.deepEqual([stdout, status], ['', 0]);
});

test('the SDK makes a session, the buyer pays on its page, and the SDK finds the charge', async (t) => {
  const { server, sessions } = await start(t);
  const { id, url, amount_total, payment_intent } = await sessions.create(SESSION);
  assert.deepEqual([amount_total, payment_intent], [19900, null]);
  const sentOn = await fetch(url, { method: 'POST', redirect: 'manual' });
  assert.equal(sentOn.headers.get('location'), SESSION.success_url);

  const paid = await sessions.retrieve(id, { expand: ['payment_intent.latest_charge'] });
  const { latest_charge: charge, id: intent } = paid.payment_intent;
  assert.deepEqual(
    [paid.payment_status, paid.url, charge.paid, charge.refunds],
    ['paid', null, true, undefined],
  );
  assert.equal((await sessions.list({ payment_intent: intent })).data[0].id, id);
  assert.deepEqual(server.totals(), { EUR: '199.00' });
});

test('the SDK pages through refunds and disputes, and the totals follow them', async (t) => {
  let now = Date.UTC(2027, 0, 31);
  const { server, sdk, sessions } = await start(t, { now: () => now });
  const session = await sessions.create(SESSION);
  server.pay(session);
  const { payment_intent } = await sessions.retrieve(session.id);
  now = Date.UTC(2027, 1, 1);
  for (let count = 0; count < 11; count++) server.refund(session, 100);
  server.failRefund(await sdk.refunds.create({ payment_intent, amount: 5000 }));
  const refunds = await sdk.refunds.list({ payment_intent }).autoPagingToArray({ limit: 100 });
  assert.deepEqual([refunds.length, refunds[0].status], [12, 'failed']);

  const dispute = server.openDispute(session, { amount: 2000 });
  await assert.rejects(sdk.refunds.create({ payment_intent }), { code: 'charge_disputed' });
  assert.deepEqual(
    [server.totals({ to: now }), server.totals({ from: now })],
    [{ EUR: '199.00' }, { EUR: '-31.00' }],
  );
  server.winDispute(dispute);
  assert.equal((await sdk.disputes.list({ payment_intent })).data[0].status, 'won');
  assert.deepEqual(server.totals(), { EUR: '188.00' });
});

test('the SDK retries a lost reply with its key, and gets the same session', async (t) => {
  const { server, sessions } = await start(t);
  server.loseReply();
  const session = await sessions.create(SESSION, { idempotencyKey: 'key' });
  assert.equal(session.lastResponse.headers['idempotent-replayed'], 'true');
  assert.deepEqual([server.requests.length, server.account.all('checkout.session').length], [2, 1]);
});

test('the SDK knows each of its errors', async (t) => {
  const { sessions, connect } = await start(t);
  const { id } = await sessions.create(SESSION, { idempotencyKey: 'key' });
  await sessions.expire(id);
  const invalid = (code) => ({ type: 'StripeInvalidRequestError', code });
  await assert.rejects(sessions.expire(id), invalid(undefined));
  await assert.rejects(sessions.retrieve('cs_test_0'), invalid('resource_missing'));
  await assert.rejects(sessions.create({ ...SESSION, colour: 'red' }), invalid('parameter_unknown'));
  await assert.rejects(sessions.create({ ...SESSION, success_url: '/thanks' }), invalid('url_invalid'));
  await assert.rejects(sessions.create({ ...SESSION, metadata: { a: 'b' } }, { idempotencyKey: 'key' }), {
    type: 'StripeIdempotencyError',
  });
  await assert.rejects(connect('sk_test_another').checkout.sessions.retrieve(id), {
    type: 'StripeAuthenticationError',
  });
});

test('the SDK accepts its deliveries, which are sent until one is answered', async (t) => {
  const { server, sdk, sessions } = await start(t);
  const session = await sessions.create(SESSION);
  server.payDelayed(session);
  server.clear(session);
  assert.deepEqual(await server.deliver(async () => new Response(null, { status: 503 })), [503, 503, 503]);
  const events = [];
  async function receive(request) {
    const signature = request.headers.get('stripe-signature');
    const { type, data } = sdk.webhooks.constructEvent(
      await request.text(),
      signature,
      server.options.webhookSecret,
    );
    events.push([type, data.object.payment_status]);
    return new Response();
  }
  await server.deliver(receive);
  await server.deliver(receive);
  assert.deepEqual(events, [
    ['checkout.session.completed', 'unpaid'],
    ['charge.succeeded', undefined],
    ['checkout.session.async_payment_succeeded', 'paid'],
  ]);
});
