// The examples' pages in this process, for what needs days to pass or a part to fail.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { build } from 'esbuild';
import { stripe } from 'tillwatch/providers';
import { createTill } from 'tillwatch/till';
import { memoryStore } from 'tillwatch/webhook';
import { DAY } from '../../harness/clock.mjs';
import { imitateStripe } from '../../harness/stripe-imitation/index.mjs';
import { root } from '../../scripts/run.mjs';
import { orderAt } from './browsing.mjs';

const outfile = join(root, 'target/storefront/routes.mjs');
const entryPoints = [join(root, 'examples/storefront/routes.ts')];
await build({ entryPoints, outfile, bundle: true, format: 'esm', packages: 'external', tsconfigRaw: {} });
const { storefront } = await import(outfile);

/** A shop with one order that waits to be paid by card. */
async function withOrder() {
  const provider = imitateStripe();
  const providers = { card: stripe(provider.options) };
  const till = createTill({
    providers,
    store: memoryStore(),
    namespace: 'shop',
    onPaid() {},
    onProblem() {},
    onError() {},
  });
  const stock = { left: async () => 1, reserve: async () => true, release: async () => {} };
  const send = (path, init) =>
    storefront(new Request(`https://shop.invalid${path}`, init), { till, stock, settings: {} });
  const read = async (path, init) => (await send(path, init)).text();
  const { id, link } = orderAt(await read('/'));
  const buy = () => send(link, { method: 'POST', body: 'way=card&email=ann@example.com' });
  await buy();
  return { provider, till, stock, send, read, buy, id, link, payment: (await till.find(id)).payment };
}

test('an erased order is closed, and an old form gives it no payment', async (t) => {
  t.mock.timers.enable({ apis: ['Date'], now: Date.now() });
  const { provider, till, read, buy, id, link, payment } = await withOrder();
  provider.expire(payment);
  await till.settle(payment.id, { provider: 'card' });
  assert.match(await read(link), /Start a new payment/);
  t.mock.timers.tick(2 * DAY);
  await till.reconcile();
  await till.forget(id);

  const page = await read(link);
  assert.match(page, /This order is closed/);
  assert.doesNotMatch(page, /<button/);
  assert.equal((await buy()).headers.get('location'), `${link}?notice=unchanged`);
  assert.equal(provider.account.all('checkout.session').length, 1);
});

test('a refund that fails is not called a refund', async () => {
  const { provider, till, read, link, payment } = await withOrder();
  const settle = () => till.settle(payment.id, { provider: 'card' });
  provider.pay(payment);
  await settle();
  const refund = provider.refund(payment);
  await settle();
  assert.match(await read(link), /24\.90 EUR has been refunded/);
  provider.failRefund(refund);
  await settle();
  const page = await read(link);
  assert.match(page, /24\.90 EUR could not be refunded/);
  assert.doesNotMatch(page, /Refunded|has been refunded/);
});

test('text in the query stays text', async () => {
  const { read, link } = await withOrder();
  const page = await read(`${link}?${new URLSearchParams({ notice: 'constructor', voucher: '"><b>x' })}`);
  assert.match(page, /value="&#34;&#62;&#60;b&#62;x"/);
  assert.doesNotMatch(page, /role="alert"/);
});

test('the front page links only to an order that the shop has', async () => {
  const { read, link } = await withOrder();
  const remembering = (known) => read('/', { headers: { cookie: `theme=dark; order=${known}` } });
  assert.match(await remembering(link), /See your latest order/);
  assert.doesNotMatch(await remembering(orderAt(await read('/')).link), /See your latest order/);
});

test('with the database down, a buyer is told not to pay again', async (t) => {
  t.mock.method(console, 'error', () => {});
  const { stock, buy } = await withOrder();
  stock.reserve = () => Promise.reject(new Error('The database is down'));
  const reply = await buy();
  assert.equal(reply.status, 503);
  assert.match(await reply.text(), /do not pay again/);
});
