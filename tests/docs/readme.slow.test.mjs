import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createRequestListener } from '@remix-run/node-fetch-server';
import { createSandbox } from 'tillwatch/sandbox';
import { root } from '../../scripts/run.mjs';
import { startWorker } from '../../scripts/workerd.mjs';
import { serve } from '../support/server.mjs';
import { until } from '../support/until.mjs';
import { pages } from './pages.mjs';

test("the README's shop, as printed, ships one order by its webhook and one by its schedule", async (t) => {
  const { code } = pages[0].samples.find(({ language }) => language === 'ts');
  const entry = join(root, 'target/samples/readme-shop.ts');
  mkdirSync(join(entry, '..'), { recursive: true });
  writeFileSync(entry, code);

  const deliver = async (request) =>
    fetch(new URL('/webhook', await worker.ready), {
      method: 'POST',
      headers: request.headers,
      body: await request.text(),
    });
  const sandbox = createSandbox({ provider: 'dedyx', webhook: { deliver } });
  const provider = await serve(createRequestListener(sandbox.fetch));
  let log = '';
  const worker = await startWorker(entry, {
    durableObjects: { STORE: { className: 'WebhookEvents', useSQLite: true } },
    bindings: {
      PROVIDER_URL: provider.url,
      API_KEY: sandbox.credentials.apiKey,
      WEBHOOK_SECRET: sandbox.secrets().webhookSecret,
    },
    handleRuntimeStdio: (stdout) => stdout.on('data', (chunk) => (log += chunk)),
  });
  t.after(() => Promise.all([sandbox.close(), worker.dispose(), provider.close()]));
  const text = async (path, method) => (await fetch(new URL(path, await worker.ready), { method })).text();

  for (const losesWebhook of [false, true]) {
    const [buy, id] = (await text('/')).match(/\/buy\/([\w-]+)/);
    const [status] = (await text(buy, 'POST')).match(/\/status\/\w+/);
    const { address } = await until(() =>
      text(status)
        .then(JSON.parse)
        .then((reply) => reply.address && reply),
    );
    if (losesWebhook) sandbox.failNext('lost_webhook');
    await sandbox.pay(sandbox.payments().find((payment) => payment.address === address).id);
    if (losesWebhook) await (await worker.getWorker()).scheduled();
    await until(() => log.includes(`Ship order ${id}`));
    assert.equal(JSON.parse(await text(status)).status, 'paid');
  }
  assert.equal(log.match(/Ship order/g).length, 2);
});
