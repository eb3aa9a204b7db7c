// A buyer pays: in full, short, late, twice or not at all.
import assert from 'node:assert/strict';
import { until } from '../../support/until.mjs';
import {
  changeOrder,
  decide,
  follow,
  heading,
  inBar,
  inPage,
  inPanel,
  openBar,
  order,
  press,
  refund,
  returnToShop,
} from '../browsing.mjs';

export const payingRules = ({
  url,
  sandbox,
  buy,
  device,
  onBothPages,
  paymentsOf,
  problemPage,
  shipped,
}) => ({
  async 'an open part payment reads the same on both pages, and an old tab cannot cancel it'(t) {
    const { page, link, payment } = await buy(await device(t));
    await sandbox.receive(payment.id, { total: '10.00' });
    assert.match(await (await fetch(`${url}${link}/cancel`, { method: 'POST' })).text(), /not cancelled/);
    await onBothPages(page, link, 'Received: 10.00 USDT');
    await onBothPages(page, link, 'Do not send more for now');
    assert.equal(await page.locator('main button').count(), 0);
  },

  async 'two tabs on one wallet address can both pay, and each returns to its own order'(t) {
    const one = await buy(await device(t));
    const other = await buy(await one.page.context().newPage());
    assert.equal(one.payment.address, other.payment.address);
    await press(one.page, 'Pay');
    await inPanel(one.page, 'Payment received');
    await returnToShop(one.page);
    await heading(one.page, 'On its way');
    await heading(one.page, `Order ${one.id}`);
    assert.deepEqual([await shipped(one.id), await shipped(other.id)], [1, 0]);
    await press(other.page, 'Pay');
    await until(() => shipped(other.id));
  },

  async 'with every webhook lost, the order page follows the payment by itself'(t) {
    const { page, id } = await buy(await device(t));
    await follow(page, 'See your order');
    await heading(page, 'Waiting for your payment');
    await (await openBar(page)).getByLabel('Lose this order’s webhooks').check();
    await inBar(page, 'Send, unconfirmed');
    await heading(page, 'Your payment is being confirmed');
    assert.equal(await page.locator('main button').count(), 0);
    await inBar(page, 'Confirm');
    await heading(page, 'On its way');
    await page.getByText('A webhook from the Dedyx sandbox was lost').waitFor();
    assert.equal(await shipped(id), 1);
  },

  async 'a transfer that was seen and then expired is told of, and no new payment is invited'(t) {
    const { page, id, payment } = await buy(await device(t));
    await sandbox.check(payment.id);
    await sandbox.expire(payment.id);
    await returnToShop(page);
    await heading(page, 'A transfer was on its way');
    assert.equal(await page.locator('main button').count(), 0);
    await page.goBack();
    await page.goBack();
    await order(page, 'Buy with USDT');
    await heading(page, 'A transfer was on its way');
    assert.equal(paymentsOf(id).length, 1);
  },

  async 'a short payment shows what came, what is missing and whom to ask, until staff fulfil it'(t) {
    const { page, id } = await buy(await device(t));
    await inBar(page, 'Pay short');
    const part = (name) => page.locator(`till-payment [part~=${name}]`);
    assert.match(await part('missing').innerText(), /25\.89/);
    assert.match(await part('received').innerText(), /1\.00/);
    assert.match(await part('support').getAttribute('href'), new RegExp(`^mailto:.*${id}`));
    await returnToShop(page);
    await heading(page, 'We are checking your payment');
    assert.equal(await shipped(id), 0);

    await decide(await problemPage(t, id, /Underpaid/), 'Fulfil');
    await heading(page, 'On its way');
    assert.equal(await shipped(id), 1);
  },

  async 'a payment that expires partly paid gets no new one, until staff dismiss it'(t) {
    const { page, id, link, payment } = await buy(await device(t));
    await sandbox.receive(payment.id, { total: '24.00' });
    await sandbox.expire(payment.id);
    await page.goBack();
    await order(page, 'Buy with USDT');
    await heading(page, 'We are checking your payment');
    assert.match(await page.locator('section').innerText(), /24\.00 USDT/);
    assert.equal(paymentsOf(id).length, 1);

    await decide(await problemPage(t, id, /Underpaid/), 'Dismiss');
    await press(page, 'Start a new payment with USDT');
    await inPanel(page, 'SANDBOX0');
    await onBothPages(page, link, '24.00 USDT does not count towards this order');
    assert.deepEqual([paymentsOf(id).length, await shipped(id)], [2, 0]);
  },

  async 'a late payment goes to the staff, and the buyer is not asked again'(t) {
    const { page, id } = await buy(await device(t));
    await inBar(page, 'Pay late');
    await inPanel(page, 'The shop is checking your payment');
    await follow(page, 'See your order');
    await heading(page, 'We are checking your payment');
    await problemPage(t, id, /Paid late/);
  },

  async 'an expired payment is replaced, at another provider too'(t) {
    const { page, id } = await buy(await device(t), 'by card');
    await inBar(page, 'Expire');
    await page.locator('till-payment [part~=expired]').waitFor();
    await returnToShop(page);
    await press(page, 'Start a new payment with TRX');
    await inPanel(page, 'SANDBOX0');
    await press(page, 'Pay');
    assert.equal(await until(() => shipped(id)), 1);
  },

  async 'paying both providers ships once, and the second sum goes back from its problem'(t) {
    const { page, id, link, payment } = await buy(await device(t));
    await changeOrder(page, 'Pay by card');
    await inPanel(page, 'Go to the payment page');
    await press(page, 'Pay');
    await inPanel(page, 'Payment received');
    await inBar(page, 'Pay anyway');
    await onBothPages(page, link, 'The order was paid without it');

    await refund(await problemPage(t, id, /Paid twice/), {}, `Refund ${payment.amount} USDT`);
    await inPage(page, `${payment.amount} USDT has been refunded`);
    await heading(page, 'On its way');
    assert.equal(await shipped(id), 1);
  },

  async 'the bar says so when it is offline, and works again afterwards'(t) {
    const { page } = await buy(await device(t));
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.getByRole('button', { name: 'Pay', exact: true }).waitFor();
    await page.context().setOffline(true);
    await press(page, 'Pay');
    await page.getByText('The demo cannot be reached').waitFor();
    await page.context().setOffline(false);
    await press(page, 'Pay');
    await inPanel(page, 'Payment received');
    assert.deepEqual(errors, []);
  },
});
