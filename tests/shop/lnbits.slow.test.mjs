// The whole job on real input: a price in euros, a real LNbits, and a second wallet that pays the code on the screen.
import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { postgresStore } from 'tillwatch/postgres';
import { lnbits } from 'tillwatch/providers';
import { createTill } from 'tillwatch/till';
import { scan } from '../panel/support/scan.mjs';
import { launchChromium } from '../support/chromium.mjs';
import { until } from '../support/until.mjs';
import {
  changeOrder,
  devicesOf,
  follow,
  heading,
  inBar,
  inPage,
  inPanel,
  nextOrder,
  order,
  orderAt,
  press,
  refund,
  returnToShop,
} from './browsing.mjs';
import { startNodeExample } from './examples.mjs';

// The Node example adds a row for each shipment, so a second one would show.
const example = await startNodeExample({ after }, { lnbits: true });
const { url, network, pool, settings } = example;
const wallets = example.providers.lightning.lnbits;
const browser = await launchChromium();
after(() => browser.close());

const { device, staffOn } = devicesOf(browser, url);
const orderOn = (page) => orderAt(page.url()).id;
const shipmentsOf = async (page) => (await example.shipmentsOf(orderOn(page))).length;
const repliesAbout = (page) =>
  network.deliveries.filter(({ order }) => order === orderOn(page)).map(({ status }) => status);

/** Reads the code from a picture of the screen, once the panel asks for 24.90 EUR at 1,600 sat each. */
async function scanInvoice(page) {
  await inPanel(page, /39840/);
  await inPanel(page, /24\.90\sEUR/);
  const { data: link } = await scan(page);
  assert.match(link, /^lightning:lnbc398400n1/i);
  return { link, invoice: link.slice('lightning:'.length).toLowerCase() };
}

async function buy(t) {
  const page = await device(t);
  await page.goto('/');
  await order(page, 'Buy with Lightning');
  return page;
}

/** Checks out as another process of the shop would, but with an invoice that lasts seconds and not an hour. */
function checkOutBriefly({ id, link }) {
  const provider = lnbits({ baseUrl: settings.LNBITS_URL, apiKey: settings.LNBITS_KEY, expirySeconds: 20 });
  const till = createTill({ provider, store: postgresStore(pool), namespace: 'shop', onPaid: assert.fail });
  const terms = { id, amount: '24.90', currency: 'EUR', returnUrl: link };
  return until(async () => (await till.checkout(terms)).payment);
}

async function assertShippedOnce(page) {
  await inPanel(page, 'Payment received');
  await follow(page, 'See your order');
  await heading(page, 'On its way');
  await page.getByText('Received: 39840 sat').waitFor();
  assert.equal(await shipmentsOf(page), 1);
}

describe('a shop with a price in euros, on a real LNbits', { concurrency: true }, () => {
  test('the scanned invoice is paid, its webhook ships the order once, and the panel says paid', async (t) => {
    const page = await buy(t);
    const code = await scanInvoice(page);
    assert.equal(await shipmentsOf(page), 0);
    await wallets.pay(code.link);
    await until(() => repliesAbout(page).length > 0);
    assert.deepEqual(new Set(repliesAbout(page)), new Set([200]));
    await assertShippedOnce(page);
    const staff = await staffOn(t, orderOn(page));
    assert.match(await staff.locator('main').innerText(), /Fulfilled.*24\.90 EUR.*39840 sat/is);
  });

  test('the webhook alone ships the order of a buyer who has closed the tab', async (t) => {
    const page = await buy(t);
    const code = await scanInvoice(page);
    await page.close();
    await wallets.pay(code.link);
    await until(() => repliesAbout(page).includes(200));
    assert.equal(await shipmentsOf(page), 1);
  });

  test('with the webhook lost, the panel still says paid, and the order ships once', async (t) => {
    const page = await buy(t);
    const code = await scanInvoice(page);
    network.losing.add(orderOn(page));
    await wallets.pay(code.link);
    await assertShippedOnce(page);
    assert.deepEqual(new Set(repliesAbout(page)), new Set([null]));
  });

  test('after an expiry the buyer gets a new invoice, pays that, and the order ships once', async (t) => {
    const [page, placed] = [await device(t), await nextOrder(url)];
    const expired = await checkOutBriefly(placed);
    await page.goto(`${placed.link}/pay`);
    await page.locator('till-payment [part~=expired]').waitFor({ timeout: 120_000 });
    await returnToShop(page);
    await press(page, 'Start a new payment with Lightning');
    const fresh = await scanInvoice(page);
    assert.notEqual(fresh.invoice, expired.address);
    assert.equal(await shipmentsOf(page), 0);
    await wallets.pay(fresh.link);
    await assertShippedOnce(page);
  });

  test('a cancelled invoice still takes money, so the buyer is told not to pay it, and is told when they have', async (t) => {
    const page = await buy(t);
    const code = await scanInvoice(page);
    await changeOrder(page, 'Cancel the order');
    await inPage(page, 'Do not pay for this order');
    await page.goBack();
    await inPanel(page, 'Order cancelled');
    assert.doesNotMatch(await page.locator('main').ariaSnapshot(), /no longer be/);
    await wallets.pay(code.link);
    await follow(page, 'See your order');
    await inPage(page, 'will not be shipped');
    assert.equal(await shipmentsOf(page), 0);
  });
});

// This goes alone, since it watches the wallet that every buyer shares.
test('a buyer who switches to a card and pays both gets the sats back in their wallet', async (t) => {
  const before = await wallets.buyerBalance();
  const page = await buy(t);
  await scanInvoice(page);
  await changeOrder(page, 'Pay by card');
  await inPanel(page, 'Go to the payment page');
  await press(page, 'Pay');
  await inPanel(page, 'Payment received');
  await inBar(page, 'Pay');
  await page.getByText(`wallet holds ${before - 39840} sat`).waitFor();

  page.once('dialog', (dialog) => dialog.accept(dialog.defaultValue()));
  await inBar(page, 'Make an invoice for a refund…');
  const invoice = await page.getByText(/^lnbc/).innerText();
  await until(() => repliesAbout(page).length > 1);
  await refund(await staffOn(t, orderOn(page)), { 'Lightning invoice': invoice }, /Refund 39840 sat/i);
  await page.getByText(`wallet holds ${before} sat`).waitFor();
  await follow(page, 'See your order');
  await inPage(page, /39840 sat has been refunded/i);
  assert.equal(await shipmentsOf(page), 1);
});
