// The samples of docs/merchant.md, as printed, against the sandbox.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { xh } from 'tillwatch/merchant';
import { createSandbox } from 'tillwatch/sandbox';
import { createTill } from 'tillwatch/till';
import { memoryStore } from 'tillwatch/webhook';
import { newOrder, openShop } from '../../harness/till.mjs';
import { root } from '../../scripts/run.mjs';
import { sample, writeJavaScript } from '../hosts/samples.mjs';

const importSample = (name, run = '') =>
  import(
    writeJavaScript(
      join(root, `target/merchant/${name}${run}.js`),
      sample('docs/merchant.md', `// ${name}.ts\n`),
    )
  );

/** A sandbox of Dedyx, which the samples find through the environment and the global `fetch`. */
function openDedyx(t, webhook) {
  const sandbox = createSandbox({ provider: 'dedyx', webhook });
  t.after(sandbox.close);
  t.mock.method(globalThis, 'fetch', sandbox.fetch);
  const { baseUrl, apiKey } = sandbox.credentials;
  Object.assign(process.env, {
    DEDYX_URL: baseUrl,
    DEDYX_API_KEY: apiKey,
    WEBHOOK_SECRET: sandbox.secrets().webhookSecret,
  });
  return sandbox;
}

test('the provider takes an order to fulfilment, by its webhook', async (t) => {
  const sandbox = openDedyx(t, { deliver: (request) => till.webhook(request) });
  const { provider } = await importSample('provider');
  const till = createTill({ provider, store: memoryStore(), namespace: 'shop', onPaid() {} });
  await sandbox.pay((await till.checkout(newOrder(17))).payment.id);
  assert.equal((await till.find(17)).state, 'fulfilled');
});

test('the create makes one payment in two runs', async (t) => {
  const sandbox = openDedyx(t);
  const { mock } = t.mock.method(console, 'log', () => {});
  for (const run of [1, 2]) await importSample('create', run);
  const printed = mock.calls.map((call) => call.arguments[0].id);
  assert.deepEqual([printed, sandbox.payments().length], [Array(2).fill(sandbox.payments()[0].id), 1]);
});

test('the refund function sends money back, and a refusal changes nothing', async (t) => {
  const { refundThrough } = await importSample('refund');
  const shop = openShop({ provider: 'xh' });
  t.after(shop.sandbox.close);
  const api = xh({ ...shop.sandbox.credentials, fetch: shop.sandbox.fetch });
  const till = shop.addTill({ refund: refundThrough(api) });
  await shop.sandbox.pay((await till.checkout(newOrder(17))).payment.id);

  const locked = xh({ ...shop.sandbox.credentials, apiSecret: '0'.repeat(64), fetch: shop.sandbox.fetch });
  const refundAt = async (till) =>
    till.refund(17, { revision: (await till.find(17)).revision, amount: '5.00' });
  await assert.rejects(refundAt(shop.addTill({ refund: refundThrough(locked) })), {
    name: 'ProviderError',
    code: 'refused',
  });
  const { ledger, payment } = await refundAt(till);
  assert.deepEqual(
    ledger.map(({ amount }) => Number(amount)),
    [24.9, -5],
  );
  assert.deepEqual(
    payment.refunds.map(({ status }) => status),
    ['succeeded'],
  );
});
