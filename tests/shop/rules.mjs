// What a buyer and the staff must find in either example, in Chromium.
import assert from 'node:assert/strict';
import { launchChromium } from '../support/chromium.mjs';
import { until } from '../support/until.mjs';
import { devicesOf, inPage, inPanel, order, orderAt, postOrder } from './browsing.mjs';
import { backOfficeRules } from './rules/back-office.mjs';
import { choosingRules } from './rules/choosing.mjs';
import { payingRules } from './rules/paying.mjs';
import { wholeShopRules } from './rules/whole-shop.mjs';

/** The example, with all that the rules do to it. */
function helpersFor(example, browser) {
  const { url, providers, shipmentsOf } = example;
  const { sandbox } = providers.crypto;
  const { device, staffOn } = devicesOf(browser, url);
  const paymentsOf = (id) => sandbox.payments().filter(({ requestBody }) => requestBody.includes(id));
  return {
    ...example,
    sandbox,
    device,
    staffOn,
    /** An order's payments at the sandbox. */
    paymentsOf,
    shipped: async (id) => (await shipmentsOf(id)).length,

    /** Buys from the front page, and waits until the panel shows how to pay. */
    async buy(page, way = 'with USDT', fields = {}) {
      if (page.url() !== `${url}/`) await page.goto('/');
      await order(page, `Buy ${way}`, fields);
      await inPanel(page, way === 'by card' ? 'Go to the payment page' : 'SANDBOX0');
      const placed = orderAt(page.url());
      return { page, ...placed, payment: paymentsOf(placed.id).at(-1) };
    },

    /** Checks out with no browser, again if need be, until the order has a payment. */
    paymentFor: (placed) => until(() => postOrder(url, placed).then(() => paymentsOf(placed.id)[0])),

    /** The order's page for staff, which must name this problem. */
    async problemPage(t, id, problem) {
      const staff = await staffOn(t, id);
      assert.match(await staff.locator('main').innerText(), problem);
      return staff;
    },

    /** Waits until both the payment's page and the order's say this, and leaves the buyer on the order's. */
    async onBothPages(page, link, text) {
      for (const path of [`${link}/pay`, link]) {
        await page.goto(path);
        await inPage(page, text);
      }
    },
  };
}

/** Runs the rules as subtests of `t`. Of those about single buyers, it runs the ones whose names match `buyers`. */
export async function checkShop(t, example, buyers = /./) {
  const browser = await launchChromium();
  t.after(() => browser.close());
  const shop = helpersFor(example, browser);

  const single = Object.entries({ ...choosingRules(shop), ...payingRules(shop), ...backOfficeRules(shop) });
  await t.test('buyers', { concurrency: 4 }, (t) =>
    Promise.all(single.filter(([name]) => buyers.test(name)).map(([name, rule]) => t.test(name, rule))),
  );
  for (const [name, rule] of Object.entries(wholeShopRules(shop))) await t.test(name, rule);
}
