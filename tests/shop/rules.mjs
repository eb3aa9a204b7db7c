// What a buyer and the staff must find in either example, in Chromium.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { createVerifier } from 'tillwatch/webhook';
import { STAFF } from '../../scripts/demo/demo.mjs';
import { launchChromium } from '../support/chromium.mjs';
import { until } from '../support/until.mjs';

const heading = (page, name) => page.getByRole('heading', { name }).waitFor();
const inPanel = (page, text) => page.locator('till-payment').getByText(text).first().waitFor();
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const returnToShop = (page) => page.locator('till-payment [part~=return]').click();
const nameOf = (id) => `Order ${id.slice(0, 8)}`;

/** Runs every rule as a subtest of `t`. `shipmentsOf(orderId)` resolves with how often an order was shipped. */
export async function checkShop(t, { url, sandbox }, shipmentsOf) {
  const browser = await launchChromium();
  t.after(() => browser.close());

  const paymentsOf = (id) => sandbox.payments().filter(({ requestBody }) => requestBody.includes(id));
  const checkOut = (id) => fetch(`${url}/orders/${id}`, { method: 'POST', redirect: 'manual' });

  /** Checks out with no browser, again if need be, until the order has a payment. */
  const paymentFor = (id) => until(() => checkOut(id).then(() => paymentsOf(id)[0]));

  /** A page on a device of its own. */
  async function device(t, options) {
    const context = await browser.newContext({ baseURL: url, ...options });
    t.after(() => context.close());
    context.setDefaultTimeout(60_000);
    return context.newPage();
  }

  /** Buys from the front page, and waits until the panel shows where to pay. */
  async function buy(page) {
    if (page.url() !== `${url}/`) await page.goto('/');
    await press(page, 'Buy');
    await inPanel(page, 'SANDBOX0');
    const [, id] = page.url().match(/orders\/(.*)\/pay$/);
    return { page, id, payment: paymentsOf(id).at(-1) };
  }

  /** The order's card on the staff page, once it names this problem. */
  async function problemCard(t, id, kind) {
    const staff = await device(t, { httpCredentials: STAFF });
    await staff.goto('/staff');
    const card = staff.locator('section', { hasText: nameOf(id) });
    assert.match(await card.innerText(), kind);
    return card;
  }

  const independentRules = {
    async 'Buy, Back, Buy leads to the same payment'(t) {
      const first = await buy(await device(t));
      await first.page.goBack();
      const again = await buy(first.page);
      assert.deepEqual([again.id, paymentsOf(first.id).length], [first.id, 1]);
    },

    async 'two tabs on one wallet address can both pay, and each returns to its own order'(t) {
      const one = await buy(await device(t));
      const other = await buy(await one.page.context().newPage());
      assert.equal(one.payment.address, other.payment.address);
      await press(one.page, 'Pay');
      await inPanel(one.page, 'Payment received');
      await returnToShop(one.page);
      await heading(one.page, 'On its way');
      await heading(one.page, nameOf(one.id));
      assert.deepEqual([await shipmentsOf(one.id), await shipmentsOf(other.id)], [1, 0]);
      await press(other.page, 'Pay');
      await until(() => shipmentsOf(other.id));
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
      await heading(phone, nameOf(id));
      await assertFits();
      await phone.getByRole('link', { name: 'Back to the shop' }).click();
      assert.notEqual((await buy(phone)).id, id);
    },

    async 'with every webhook lost, the order page follows the payment by itself'(t) {
      const { page, id, payment } = await buy(await device(t));
      await page.getByRole('link', { name: 'See your order' }).click();
      await heading(page, 'Waiting for your payment');
      sandbox.failNext('lost_webhook');
      await sandbox.check(payment.id);
      await heading(page, 'Your payment is being confirmed');
      assert.equal(await page.locator('main button').count(), 0);
      sandbox.failNext('lost_webhook');
      await sandbox.pay(payment.id);
      await heading(page, 'On its way');
      assert.equal(await shipmentsOf(id), 1);
    },

    async 'the bar can lose the webhook, and the panel learns of the payment anyway'(t) {
      const { page, id } = await buy(await device(t));
      await page.getByLabel('Lose the webhook').check();
      await press(page, 'Pay');
      await page.getByText('The webhook payment.paid has not reached the shop').waitFor();
      await inPanel(page, 'Payment received');
      await until(() => shipmentsOf(id));
    },

    async 'a short payment shows what came, what is missing and whom to ask, until staff fulfil it'(t) {
      const { page, id } = await buy(await device(t));
      await press(page, 'Pay short');
      const part = (name) => page.locator(`till-payment [part~=${name}]`);
      assert.match(await part('missing').innerText(), /23\.9/);
      assert.match(await part('received').innerText(), /1\.00/);
      assert.match(await part('support').getAttribute('href'), new RegExp(`^mailto:.*${id}`));
      await returnToShop(page);
      await heading(page, 'We are checking your payment');
      assert.equal(await shipmentsOf(id), 0);

      const card = await problemCard(t, id, /underpaid/);
      await press(card, 'Fulfil');
      await card.waitFor({ state: 'detached' });
      await heading(page, 'On its way');
      assert.equal(await shipmentsOf(id), 1);
    },

    async 'a payment that expires partly paid gets no new one, until staff dismiss it'(t) {
      const { page, id, payment } = await buy(await device(t));
      await sandbox.receive(payment.id, { total: '24.00' });
      await sandbox.expire(payment.id);
      await page.goBack();
      await press(page, 'Buy');
      await heading(page, 'We are checking your payment');
      assert.match(await page.locator('section').innerText(), /24\.00 USDT/);
      assert.equal(paymentsOf(id).length, 1);

      await press(await problemCard(t, id, /underpaid/), 'Dismiss');
      await press(page, 'Start a new payment');
      await inPanel(page, 'SANDBOX0');
      assert.deepEqual([paymentsOf(id).length, await shipmentsOf(id)], [2, 0]);
    },

    async 'a late payment goes to the staff, and the buyer is not asked again'(t) {
      const { page, id } = await buy(await device(t));
      await press(page, 'Pay late');
      await page.getByText('verified the webhook payment.received').waitFor();
      await page.getByRole('link', { name: 'See your order' }).click();
      await heading(page, 'We are checking your payment');
      await problemCard(t, id, /paid_late/);
    },

    async 'an expired payment is replaced, and if both are paid the order ships once and staff are told'(t) {
      const { page, id, payment } = await buy(await device(t));
      await sandbox.expire(payment.id);
      await returnToShop(page);
      await press(page, 'Start a new payment');
      await inPanel(page, 'SANDBOX0');
      await sandbox.pay(paymentsOf(id)[1].id);
      await sandbox.pay(payment.id, { late: true });
      await problemCard(t, id, /paid_twice/);
      assert.equal(await shipmentsOf(id), 1);
    },

    async "an unreadable amount goes to the staff with the field's name, and stays text"(t) {
      const id = randomUUID();
      await sandbox.pay((await paymentFor(id)).id, { amount: '24,90<hr>' });
      const card = await problemCard(t, id, /unreadable.*(received|paid_amount).*24,90<hr>/);
      assert.equal(await card.locator('hr').count(), 0);
    },
  };
  await t.test('buyers', { concurrency: 4 }, (t) =>
    Promise.all(Object.entries(independentRules).map(([name, rule]) => t.test(name, rule))),
  );

  // The rest go one at a time, since a fault or a spent limit would strike any buyer.
  await t.test('after a lost reply, a buyer who comes back too late gets a live payment', async (t) => {
    const id = randomUUID();
    sandbox.failNext('bad_gateway_after_write');
    await checkOut(id);
    await sandbox.expire(paymentsOf(id)[0].id);
    const page = await device(t);
    await page.goto(`/orders/${id}/pay`);
    await inPanel(page, 'SANDBOX0');
    const [unseen, live] = paymentsOf(id);
    assert.deepEqual([unseen.status, live.status], ['expired', 'pending']);
    await inPanel(page, live.amount);
  });

  await t.test('a refused checkout can be tried again, as the same order', async (t) => {
    const page = await device(t);
    sandbox.setAccount({ access: 'creation_paused' });
    await page.goto('/');
    await press(page, 'Buy');
    await page.getByText('We cannot start a payment').waitFor();
    const refused = page.url();
    sandbox.setAccount({ access: 'open' });
    await press(page, 'Try again');
    await inPanel(page, 'SANDBOX0');
    assert.equal(page.url(), `${refused}/pay`);
  });

  await t.test('a webhook that says "paid" ships nothing that the provider does not confirm', async () => {
    const id = randomUUID();
    const payment = await paymentFor(id);
    const body = JSON.stringify({ type: 'payment.paid', data: { id: payment.id, status: 'PAID' } });
    const post = async (secret) => {
      const headers = createVerifier({ scheme: 'standard', secret }).sign({ body });
      return (await fetch(`${url}/webhook`, { method: 'POST', headers, body })).status;
    };
    assert.deepEqual(
      [await post(btoa('someone else')), await post(sandbox.secrets().webhookSecret)],
      [401, 200],
    );
    assert.equal(await shipmentsOf(id), 0);
  });

  await t.test('the staff page needs its password, and takes decisions only from itself', async () => {
    const ask = async (password, init = {}) => {
      const headers = { authorization: `Basic ${btoa(`staff:${password}`)}`, ...init.headers };
      return (await fetch(`${url}/staff`, { ...init, headers })).status;
    };
    const post = (site) => ({
      method: 'POST',
      headers: { 'sec-fetch-site': site },
      body: 'order=1&decision=maybe',
    });
    assert.equal((await fetch(`${url}/staff`)).status, 401);
    assert.deepEqual([await ask('wrong'), await ask('wrong', post('same-origin'))], [401, 401]);
    assert.equal(await ask(STAFF.password, post('cross-site')), 403);
    assert.equal(await ask(STAFF.password, post('same-origin')), 400);
  });

  await t.test("past the provider's limit, a buyer is told that the payment is being prepared", async (t) => {
    const page = await device(t);
    await page.goto('/');
    await Promise.all(Array.from({ length: 60 }, () => checkOut(randomUUID())));
    await press(page, 'Buy');
    await inPanel(page, /preparing/i);
    await page.getByRole('link', { name: 'See your order' }).click();
    await heading(page, 'Preparing your payment');
  });
}
