// The panel on a till's status URL, with nothing else configured. Real tills are in orders.slow.test.mjs.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HOUR } from '../../harness/clock.mjs';
import { useBrowser } from './support/browser.mjs';
import { part, wakeUp } from './support/scenes.mjs';
import { ADDRESS, MEMO, NOW, tillReply, URI_WITH_MEMO } from './support/site.mjs';

const visit = useBrowser();
const TAG = '<till-payment url="/api/v1/payments/tok" return-url="/"></till-payment>';

test('an order goes from queued to paid, on a device whose clock is wrong', async (t) => {
  const { site, page, open, next, warnings } = await visit(t);
  await page.clock.setSystemTime(NOW + 3_600_000);
  site.answer(tillReply('pending', { stage: 'queued' }));
  await open(TAG);
  assert.match(
    await part(page, 'preparing').innerText(),
    /^Preparing your payment\s+Do not send anything yet/,
  );

  const details = { network: 'TRON', address: ADDRESS, memo: MEMO };
  await next(tillReply('pending', { ...details, uri: URI_WITH_MEMO, expiresIn: 600 }));
  for (const [name, value] of Object.entries(details))
    assert.equal(await part(page, name).innerText(), value);
  assert.equal(await part(page, 'wallet').getAttribute('href'), URI_WITH_MEMO);
  assert.equal(await part(page, 'countdown').textContent(), 'Time left 10:00');

  await next(tillReply('paid', { received: '149.90', returnUrl: '/orders/7' }));
  assert.equal(await part(part(page, 'paid'), 'return').getAttribute('href'), `${site.url}/orders/7`);
  assert.deepEqual(warnings, []);
});

test('the review view suits a buyer who paid in full, in part or not at all, and polling goes on', async (t) => {
  const { site, page, open, next } = await visit(t);
  for (const [received, title, amounts] of [
    ['149.90', 'The shop is checking your payment', ['149.90', '149.90']],
    ['100', 'The shop is checking your payment', ['149.90', '100', '49.90']],
    ['0', 'Please contact the shop', ['149.90']],
    [null, 'Please contact the shop', ['149.90']],
  ]) {
    site.answer(tillReply('checking', { stage: 'review', received }));
    await open(TAG);
    const text = await part(page, 'review').innerText();
    assert.match(text, RegExp(`^${title}.*If you have paid, do not pay again`, 's'));
    assert.deepEqual(text.match(/[\d.]+(?= USDT)/g), amounts);
  }
  await next(tillReply('paid'));
  await part(page, 'paid').waitFor();
});

test("with no address, it leads to the provider's page in another tab, and only while there is time", async (t) => {
  const { site, page, open } = await visit(t);
  site.answer(tillReply('pending', { paymentUrl: `${site.url}/provider`, expiresIn: 3 }));
  await open(TAG);
  const link = page.getByRole('link', { name: 'Go to the payment page' });
  assert.deepEqual(await link.evaluate(({ href, target }) => [href, target]), [
    `${site.url}/provider`,
    '_blank',
  ]);
  assert.doesNotMatch(await part(page, 'waiting').innerText(), /Send exactly/);
  await page.clock.runFor(3000);
  assert.match(await part(page, 'overdue').innerText(), /^Time is up/);
  assert.equal(await link.count(), 0);
});

test("a reply's links run no script, and count only in a till's reply", async (t) => {
  const { site, page, open } = await visit(t);
  for (const more of [
    { paymentUrl: 'javascript:void 0', returnUrl: 'javascript:void 0', refundUrl: 'javascript:void 0' },
    { paymentUrl: '/other', returnUrl: '/other', refundUrl: '/other', stage: 'review', format: 'another/1' },
  ]) {
    site.answer(tillReply('pending', { ...more, amount: null }));
    await open(TAG);
    await part(page, 'waiting').waitFor();
    assert.deepEqual(await page.getByRole('link').evaluateAll((links) => links.map(({ href }) => href)), [
      `${site.url}/`,
    ]);
  }
});

test('a reply with only the first members of tillwatch-status/1 opens', async (t) => {
  const { site, page, open, next, warnings } = await visit(t);
  const first = (status, more) => tillReply(status, { price: undefined, priceCurrency: undefined, ...more });
  site.answer(first('pending', { address: ADDRESS, expiresIn: 600 }));
  await open(TAG);
  assert.match(await part(page, 'waiting').innerText(), RegExp(`10:00.*149\\.90 USDT.*${ADDRESS}`, 's'));
  await next(first('checking', { stage: 'review', received: '1.00' }));
  assert.equal(await part(part(page, 'review'), 'missing').innerText(), '148.90');
  await next(first('paid'));
  assert.match(await part(page, 'paid').innerText(), /^Payment received\s+Thank you/);
  assert.deepEqual(warnings, []);
});

test('a national currency has its capitals and usual decimals, and no sum loses a digit', async (t) => {
  const { site, page, open } = await visit(t);
  for (const [amount, currency, shown] of [
    ['24.9', 'eur', '24.90 EUR'],
    ['199', 'Eur', '199.00 EUR'],
    ['57.1234', 'EUR', '57.1234 EUR'],
    ['500', 'jpy', '500 JPY'],
    ['1.5', 'KWD', '1.500 KWD'],
    ['12345678901234567890.1', 'usd', '12345678901234567890.10 USD'],
    ['24,9', 'EUR', '24,9 EUR'],
    ['40000', 'sat', '40000 sat'],
    ['0.5', 'BTC', '0.5 BTC'],
    ['1', 'usdt', '1 usdt'],
  ]) {
    site.answer(tillReply('checking', { amount, currency, price: amount, priceCurrency: currency }));
    await open(TAG);
    assert.equal(await part(page, 'amount').locator('..').innerText(), shown);
  }
  site.answer(tillReply('checking', { price: '24.9', priceCurrency: 'eur' }));
  await open(TAG);
  assert.equal(await part(page, 'price').innerText(), '24.90 EUR');
});

test('a till that cannot reach its provider gets the same notice as a failed request', async (t) => {
  const { site, page, open, next } = await visit(t);
  const waiting = (more) => tillReply('pending', { address: ADDRESS, ...more });
  site.answer(waiting());
  await open(TAG);
  await part(page, 'waiting').waitFor();
  await next(waiting({ stale: true }));
  await part(page, 'connection').waitFor();
  assert.match(
    await part(page, 'connection').innerText(),
    /^Can’t update the status\s+If you have paid, do not pay again\.\s+Check now$/,
  );
  await next(waiting());
  await page.getByRole('status').getByText('The status is up to date again').waitFor();
  assert.equal(await part(page, 'connection').isVisible(), false);
});

test('a paid order is followed until it ships, and then asked about only when the buyer returns', async (t) => {
  const { site, page, panel, open, next } = await visit(t);
  site.answer(tillReply('paid', { unfulfilled: true }));
  await open(TAG);
  await part(page, 'paid').waitFor();
  await next(tillReply('paid'), 30_000);
  await page.waitForFunction(
    (panel) => !panel.snapshot.payment.body.unfulfilled,
    await panel.elementHandle(),
  );
  site.answer(tillReply('paid', { refunded: '50' }));
  await page.clock.fastForward(HOUR);
  await wakeUp(page);
  await page.getByRole('status').getByText('Money has been returned').waitFor();
  assert.equal(site.polls(), 3);
});

test('a buyer who is offered a new payment can still claim the refund of an earlier one', async (t) => {
  const { site, page, open } = await visit(t);
  site.answer(
    tillReply('pending', { address: ADDRESS, refunded: '1', refundPending: true, refundUrl: '/claim' }),
  );
  await open(TAG);
  assert.equal(await part(part(page, 'waiting'), 'claim-refund').getAttribute('href'), `${site.url}/claim`);
});
