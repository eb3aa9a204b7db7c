// The pages and settings that the manual prints, run as printed.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { test } from 'node:test';
import { root } from '../../scripts/run.mjs';
import { CLI } from '../cli/support.mjs';
import { pages } from '../docs/pages.mjs';
import { startProgram } from '../support/program.mjs';
import { useBrowser } from './support/browser.mjs';
import { part } from './support/scenes.mjs';
import { tillReply } from './support/site.mjs';

const visit = useBrowser();

const printed = (page, kind) =>
  pages
    .find(({ path }) => path === `docs/${page}.md`)
    .samples.flatMap(({ language, code }) => (language === kind ? code : []));

/** Runs the sandbox command, and creates a payment in it. `pointed` gives a sample that sandbox's port. */
async function paymentAtSandbox(t) {
  const sandbox = startProgram(t, process.execPath, [CLI, 'sandbox', '--port=0']);
  await sandbox.printed(/To pay/);
  const [apiKey, baseUrl] = ['apiKey', 'baseUrl'].map((name) => sandbox.output().match(`${name} +(.*)`)[1]);
  const response = await fetch(`${baseUrl}/api/v1/payments`, {
    method: 'POST',
    headers: { 'x-api-key': apiKey, 'idempotency-key': randomUUID(), 'content-type': 'application/json' },
    body: '{"amount": "12.50", "currency": "USDT"}',
  });
  return {
    payment: await response.json(),
    pay: (amount) => fetch(`${baseUrl}/sandbox/payments/latest/pay?amount=${amount}`, { method: 'POST' }),
    pointed: (code) => code.replace('http://127.0.0.1:8790', baseUrl),
  };
}

test("the panel's markup, and the config.json for a till", async (t) => {
  const { site, page, open, panel, errors } = await visit(t);
  site.replies.set('/status/TOKEN', tillReply('pending'));
  site.replies.set('/logo.svg', { body: '<svg xmlns="http://www.w3.org/2000/svg"/>' });
  assert.equal(printed('payment-page', 'html').length, 2);
  for (const markup of printed('payment-page', 'html')) {
    await open(markup, markup.includes('<script') ? '' : undefined);
    await panel.getByText('149.90').waitFor();
  }
  site.replies.set('/config.json', { body: printed('payment-page', 'json')[0] });
  await page.goto(`${site.url}/?token=TOKEN`);
  await panel.getByText('149.90').waitFor();
  assert.deepEqual(errors, []);
});

test('the config.json for the sandbox shows all of a payment, and a short one as short', async (t) => {
  const { payment, pay, pointed } = await paymentAtSandbox(t);
  const { site, page, warnings } = await visit(t);
  site.replies.set('/config.json', { body: pointed(printed('payment-page', 'json')[1]) });
  await page.goto(`${site.url}/?token=${payment.public_token}`);
  assert.match(
    await part(page, 'waiting').innerText(),
    RegExp(`Send exactly\\s+${payment.amount} USDT.*${payment.address}.*${payment.network}`, 's'),
  );
  await pay('1.00');
  await page.clock.fastForward(4000);
  assert.match(await part(page, 'underpaid').innerText(), /Received\s+1\.00 USDT/);
  assert.deepEqual(warnings, []);
});

test('the page that watches a payment', async (t) => {
  const { payment, pay, pointed } = await paymentAtSandbox(t);
  const { site, page, warnings } = await visit(t);
  await page.route('**/node_modules/tillwatch/**', (route) =>
    route.fulfill({
      path: route
        .request()
        .url()
        .replace(/.*node_modules\/tillwatch/, root),
    }),
  );
  site.replies.set('/index.html', { body: pointed(printed('watching', 'html')[0]) });
  const says = (text) => page.getByRole('status').getByText(text).waitFor();
  await page.goto(`${site.url}/?token=${payment.public_token}`);
  await says(RegExp(`^pending: received [0.]+ of ${payment.amount} USDT$`));
  await pay(payment.amount);
  await page.clock.fastForward(4000);
  await says(`paid: received ${payment.amount} of ${payment.amount} USDT`);
  await page.goto(`${site.url}/?token=wrong`);
  await says('Cannot check the payment');
  assert.deepEqual(warnings, []);
});
