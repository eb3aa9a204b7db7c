import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { createRequestListener } from '@remix-run/node-fetch-server';
import axe from 'axe-core';
import { openBackOffice } from '../../harness/back-office.mjs';
import { launchChromium } from '../support/chromium.mjs';
import { serve } from '../support/server.mjs';
import { PAID, SHORT } from './support.mjs';

const { handle, place, report, till, shipped, refundRequests } = openBackOffice({
  timeZone: 'Europe/Berlin',
  providers: { card: {}, lightning: { refundDestination: 'Lightning invoice' } },
});
const server = await serve(createRequestListener((request) => handle(request)));
const browser = await launchChromium();
after(() => Promise.all([browser.close(), server.close()]));

const HOME = `${server.url}/any/path/`;
const LONG_ID = '3e866104-52b1-4a7e-9d0c-7f3a1c2b9e55';
const BY_CARD = { provider: 'card' };
const LONG_SUM = { ...BY_CARD, amount: '12345.123456789012345678', currency: 'USDT_ARBITRUM' };
await till.reconcile();
await place('1041', PAID, { provider: 'lightning', currency: 'EUR', lookup: ['ann@example.com'] });
await place('1042', undefined, BY_CARD);
const disputes = [{ id: 'dispute-1', amount: '10.00', status: 'open' }];
const refunds = [
  { id: 'refund-0', amount: '5.00', status: 'pending', url: `https://pay.invalid/claim/${LONG_ID}` },
];
await place('1043', { ...PAID, disputes, refunds }, { ...BY_CARD, currency: 'EUR' });
await place(LONG_ID, { outcome: 'expired' }, { ...LONG_SUM, data: { product: 'A kilo of coffee' } });
await place(LONG_ID, SHORT, LONG_SUM);

async function device(t, options) {
  const context = await browser.newContext(options);
  t.after(() => context.close());
  return context.newPage();
}

const follow = (page, name) => page.getByRole('link', { name }).click();
const decisionsOn = async (id) => (await till.find(id)).history.filter(({ type }) => type === 'decision');

for (const [colorScheme, width] of [
  ['dark', 360],
  ['light', 1100],
]) {
  test(`every view fits ${width} px, passes axe in the ${colorScheme} theme, and loads nothing`, async (t) => {
    const page = await device(t, { colorScheme, viewport: { width, height: 740 } });
    await page.addInitScript(axe.source);
    const loaded = [];
    page.on('request', (request) => request.isNavigationRequest() || loaded.push(request.url()));
    const id = `changing-${colorScheme}`;
    const { payment } = await place(id, SHORT, BY_CARD);

    const steps = {
      problems: () => page.goto(HOME),
      orders: () => follow(page, 'All orders'),
      order: () => follow(page, LONG_ID),
      books: () => follow(page, 'Books').then(() => page.getByText('EUR by day').click()),
      disputed: () => page.goto(`${HOME}?order=1043`),
      amend: () => page.goto(`${HOME}?order=1042`).then(() => follow(page, 'Amend…')),
      refund: () => page.goto(`${HOME}?order=1041`).then(() => follow(page, 'Refund…')),
      async ambiguous() {
        await page.getByLabel('Amount').fill('1,000');
        await page.getByRole('button', { name: 'Continue' }).click();
        await page.getByText('Which do you mean?').waitFor();
      },
      async refunding() {
        await page.getByLabel('1.00 EUR').check();
        await page.getByLabel('Lightning invoice').fill(`lnbc1${'example'.repeat(40)}`);
        await page.getByRole('button', { name: 'Continue' }).click();
        await page.getByText('What will happen').waitFor();
      },
      search: () => page.goto(`${HOME}?q=3e866104`),
      refusal: () => page.goto(`${HOME}?view=orders&from=soon`),
      confirmation: () => page.goto(`${HOME}?order=${id}`).then(() => follow(page, 'Dismiss…')),
      async stale() {
        await report(payment.id, { received: '24.00' }, 'card');
        await page.getByLabel('Note').fill('Refunded by bank transfer');
        await page.getByRole('button', { name: 'Yes, dismiss' }).click();
        await page.getByText('This order has changed').waitFor();
      },
    };
    for (const [name, step] of Object.entries(steps)) {
      await step();
      await page.waitForLoadState();
      const found = await page.evaluate(async () => ({
        violations: (await axe.run({ preload: false })).violations.map(
          ({ id, nodes }) => `${id}: ${nodes[0].html}`,
        ),
        width: document.documentElement.scrollWidth,
        isDark: Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)) < 128,
      }));
      assert.deepEqual(found, { violations: [], width, isDark: colorScheme === 'dark' }, name);
      if (process.env.TILLWATCH_PICTURES) {
        await page.screenshot({
          path: `${process.env.TILLWATCH_PICTURES}/${name}-${width}.png`,
          fullPage: true,
        });
      }
    }
    assert.deepEqual(loaded, []);
  });
}

test('by keyboard and with no JavaScript: find, decide, refund, go back, reload, and export', async (t) => {
  await place('2001', SHORT, BY_CARD);
  await place('2002', PAID, { provider: 'lightning', lookup: ['bob@example.com'] });
  const page = await device(t, { javaScriptEnabled: false });
  async function tabTo(role, name) {
    const focused = page.getByRole(role, { name }).and(page.locator(':focus'));
    await page.getByRole(role, { name }).waitFor();
    for (let presses = 0; (await focused.count()) === 0; presses++) {
      assert.ok(presses < 40, `Tab does not reach ${name}`);
      await page.keyboard.press('Tab');
    }
  }
  await page.goto(HOME);
  await tabTo('searchbox', 'Order, e-mail');
  await page.keyboard.type(' Order 2001\n');
  await tabTo('link', 'Fulfil…');
  await page.keyboard.press('Enter');
  await tabTo('textbox', 'Note');
  await page.keyboard.type('Agreed by phone');
  await tabTo('button', 'Yes, fulfil');
  await page.keyboard.press('Enter');
  await page.getByText('Your decision is recorded').waitFor();
  await page.reload();
  await page.goBack();
  await page.getByText('You have already decided').waitFor();
  assert.deepEqual(
    (await decisionsOn('2001')).map(({ note }) => note),
    ['Agreed by phone'],
  );

  await tabTo('searchbox', 'Order, e-mail');
  await page.keyboard.type('Bob@example.com\n');
  await tabTo('link', 'Refund…');
  await page.keyboard.press('Enter');
  await tabTo('textbox', 'Amount');
  await page.keyboard.type('4,90');
  await tabTo('textbox', 'Lightning invoice');
  await page.keyboard.type('lnbc1example\n');
  await tabTo('button', 'Yes, refund');
  await page.keyboard.press('Enter');
  await page.getByText('Your decision is recorded').waitFor();
  await page.goBack();
  await page.getByText('You have already decided').waitFor();
  assert.deepEqual(
    refundRequests.map(({ amount, destination }) => [Number(amount), destination]),
    [[4.9, 'lnbc1example']],
  );

  await page.goto(`${HOME}?view=ledger&from=2020-01-01&to=2020-01-31`);
  await page.getByLabel('Last day').fill('2099-01-31');
  await tabTo('button', 'Export');
  const [file] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('Enter')]);
  assert.match(readFileSync(await file.path(), 'utf8'), /^\uFEFFat,order_id,.*,2002,refund,-4\.90?,USDT,/s);
});

test('a double click decides one order once, and never reaches through to the next page', async (t) => {
  for (const id of ['3001', '3002']) await place(id, SHORT, BY_CARD);
  const page = await device(t, { viewport: { width: 1100, height: 1100 } });
  await page.goto(`${HOME}?order=3001`);
  await follow(page, 'Fulfil…');
  const button = page.getByRole('button', { name: 'Yes, fulfil' });
  const takesClicksAtFirst = await button.evaluate((button) => {
    // This starts the page's first moments again.
    button.replaceWith(button);
    const { x, y } = button.getBoundingClientRect();
    return document.elementFromPoint(x + 10, y + 10) === button;
  });
  assert.equal(takesClicksAtFirst, false);

  await button.dblclick();
  await page.getByText(/Your decision is recorded|You have already decided/).waitFor();
  assert.deepEqual([(await decisionsOn('3001')).length, await decisionsOn('3002')], [1, []]);
  assert.equal(shipped.filter((id) => id === '3001').length, 1);
});
