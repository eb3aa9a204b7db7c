// A buyer chooses how to pay, goes back, and changes their mind.
import assert from 'node:assert/strict';
import { VOUCHER } from '../../../scripts/demo/bar.mjs';
import { until } from '../../support/until.mjs';
import {
  changeOrder,
  follow,
  heading,
  inBar,
  inPage,
  inPanel,
  nextOrder,
  order,
  orderAt,
  postOrder,
  press,
  returnToShop,
} from '../browsing.mjs';

export const choosingRules = ({ url, network, buy, device, paymentsOf, problemPage, shipped, staffOn }) => ({
  async 'Buy, Back, Buy leads to the same payment, and corrects the e-mail address'(t) {
    const { page, id } = await buy(await device(t), 'with USDT', { email: 'bob@example.con' });
    await page.goBack();
    assert.equal(await page.getByLabel('E-mail address').inputValue(), 'bob@example.con');
    const again = await buy(page, 'with USDT', { email: 'bob@example.com' });
    assert.deepEqual([again.id, paymentsOf(id).length], [id, 1]);
    await staffOn(t, id, { searching: ' Bob@Example.com ' });
  },

  async 'Back and Buy in another way asks first, and cancels nothing until the buyer says yes'(t) {
    const { page, id } = await buy(await device(t));
    await page.goBack();
    await order(page, 'Buy by card');
    await inPage(page, 'Change how you pay?');
    assert.deepEqual([network.paymentsOf(id).length, paymentsOf(id)[0].status], [1, 'pending']);
    await follow(page, 'No, keep');
    await inPanel(page, 'SANDBOX0');
    await page.goBack();
    await press(page, 'Yes, pay by card');
    const opened = page.context().waitForEvent('page');
    await follow(page, 'Go to the payment page');
    const cardPage = await opened;
    await press(cardPage, 'Pay');
    await heading(cardPage, 'On its way');
    await inPage(cardPage, 'Received: 24.90 EUR');
    await inPanel(page, 'Payment received');
    await until(() => paymentsOf(id)[0].status === 'cancelled');
    assert.equal(await shipped(id), 1);
  },

  async 'Back and Buy after a finished order says which order that is, and leads to a new one'(t) {
    const { page, id } = await buy(await device(t));
    await press(page, 'Pay');
    await inPanel(page, 'Payment received');
    await page.goBack();
    await order(page, 'Buy with USDT');
    await inPage(page, 'the order that you placed earlier');
    await follow(page, 'Start another order');
    assert.notEqual((await buy(page)).id, id);
  },

  async 'a change of coin replaces the payment, also in another tab, and the price stays in euros'(t) {
    const { page, id, payment } = await buy(await device(t));
    assert.match(`${payment.amount} ${payment.currency}`, /^26\.89\d* USDT$/);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await inPanel(other, payment.amount);
    await changeOrder(page, 'Pay with TRX');
    for (const tab of [page, other]) await inPanel(tab, /112\.05/);
    await inPanel(page, /24\.90\sEUR/);
    await until(() => paymentsOf(id)[0].status === 'cancelled');
    await press(page, 'Pay');
    await inPanel(other, 'Payment received');
    assert.deepEqual([paymentsOf(id)[1].currency, await until(() => shipped(id))], ['TRX', 1]);
  },

  async 'a voucher makes an order free, with no payment, and a wrong one makes no order'(t) {
    const page = await device(t);
    await page.goto('/');
    await order(page, 'Use the voucher', { voucher: 'GUESS' });
    await inPage(page, 'not a voucher that we know');
    assert.equal(await page.getByRole('link', { name: 'See your latest order' }).count(), 0);
    await order(page, 'Use the voucher', { voucher: ` ${VOUCHER.toLowerCase()} ` });
    await heading(page, 'On its way');
    await inPage(page, 'coffee, free');
    const { id } = orderAt(page.url());
    assert.deepEqual([network.paymentsOf(id).length, await shipped(id)], [0, 1]);
  },

  async 'a voucher typed after Back asks first, and then takes the place of the payment'(t) {
    const { page, id } = await buy(await device(t));
    await page.goBack();
    await order(page, 'Use the voucher', { voucher: VOUCHER });
    await press(page, 'Yes, use the voucher');
    await heading(page, 'On its way');
    await until(() => paymentsOf(id)[0].status === 'cancelled');
    assert.equal(await shipped(id), 1);
  },

  async 'a form without a proper address or way makes no order'() {
    const placed = await nextOrder(url);
    for (const [fields, notice] of [
      [{ email: '' }, 'email'],
      [{ email: 'ann' }, 'email'],
      [{ email: `${'a'.repeat(250)}@example.com` }, 'email'],
      [{ way: 'Lightning' }, 'failed'],
    ]) {
      assert.equal(await postOrder(url, placed, fields), `/?notice=${notice}`);
    }
    assert.equal((await fetch(url + placed.link)).status, 404);
  },

  async 'a cancelled order invites no payment in any tab, and money that still comes goes to the staff'(t) {
    const { page, id } = await buy(await device(t));
    const other = await page.context().newPage();
    await other.goto(page.url());
    await inPanel(other, 'SANDBOX0');
    await changeOrder(page, 'Cancel the order');
    await inPage(page, 'Do not pay for this order');
    await inPanel(other, /cancelled/i);
    await other.getByText('Change or cancel').waitFor({ state: 'detached' });
    for (const tab of [page, other]) {
      assert.doesNotMatch(await tab.locator('main').ariaSnapshot(), /new payment/);
    }

    await inBar(page, 'Pay anyway');
    await inPage(page, 'will not be shipped');
    await problemPage(t, id, /Paid, but cancelled/);
    assert.equal(await shipped(id), 0);
  },

  async 'cancelling on a stale page of a paid order says that it is paid'(t) {
    // With no script, the page stays as it was.
    const { link, id } = await buy(await device(t));
    const stale = await device(t, { javaScriptEnabled: false });
    await stale.goto(link);
    await network.paymentsOf(id)[0].actions.Pay();
    await until(() => shipped(id));
    await changeOrder(stale, 'Cancel the order');
    await inPage(stale, 'not cancelled, because it had been paid');
    await heading(stale, 'On its way');
  },

  async 'the payment link works on a small phone, which returns to the order'(t) {
    const { page, id } = await buy(await device(t));
    const phone = await device(t, { viewport: { width: 320, height: 568 }, isMobile: true });
    const assertFits = async () =>
      assert.equal(await phone.evaluate(() => document.documentElement.scrollWidth), 320);
    await phone.goto(page.url());
    await inPanel(phone, 'SANDBOX0');
    await assertFits();
    await press(phone, 'Pay');
    await inPanel(phone, 'Payment received');
    await returnToShop(phone);
    await heading(phone, 'On its way');
    await heading(phone, `Order ${id}`);
    await assertFits();
    await follow(phone, 'Back to the shop');
    await assertFits();
    assert.notEqual((await buy(phone)).id, id);
  },
});
