// The sandbox, the example Worker in workerd, and the payment page, behind one loopback address.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { createRequestListener } from '@remix-run/node-fetch-server';
import { createSandbox } from 'tillwatch/sandbox';
import { root } from '../run.mjs';
import { startWorker } from '../workerd.mjs';
import { paymentPage } from './payment-page.mjs';
import { simulator } from './simulator.mjs';

const SHOP = join(root, 'examples/worker');

/** Starts the example as its wrangler.json describes it. */
function startShop(bindings, options) {
  const config = JSON.parse(readFileSync(join(SHOP, 'wrangler.json'), 'utf8'));
  const objects = config.durable_objects.bindings.map(({ name, class_name }) => [
    name,
    { className: class_name, useSQLite: true },
  ]);
  return startWorker(join(SHOP, config.main), {
    compatibilityDate: config.compatibility_date,
    durableObjects: Object.fromEntries(objects),
    bindings,
    ...options,
  });
}

async function forward(shop, request) {
  const { url, method } = request;
  const body = request.body && (await request.arrayBuffer());
  const reply = await shop.dispatchFetch(url, {
    method,
    headers: [...request.headers],
    body,
    redirect: 'manual',
  });
  return new Response(await reply.arrayBuffer(), { status: reply.status, headers: [...reply.headers] });
}

/** Takes any free port if `port` is busy. `sandboxOptions` and `workerOptions` are for tests. */
export async function startDemo({ port = 0, sandboxOptions = {}, workerOptions = {} } = {}) {
  const server = createServer();
  const listen = (number) => once(server.listen(number, '127.0.0.1'), 'listening');
  await listen(port).catch(() => listen(0));
  const url = `http://127.0.0.1:${server.address().port}`;

  const sandbox = createSandbox({
    provider: 'dedyx',
    paymentUrl: `${url}/pay/?token={token}`,
    webhook: { url: `${url}/webhook`, deliver: fetch },
    ...sandboxOptions,
  });
  const { apiKey } = sandbox.credentials;
  const bindings = { PROVIDER_URL: url, API_KEY: apiKey, WEBHOOK_SECRET: sandbox.secrets().webhookSecret };
  const shop = await startShop(bindings, workerOptions);

  const routes = { api: sandbox.fetch, pay: paymentPage, simulator: simulator(sandbox) };
  const answer = (request) => {
    const [, first] = new URL(request.url).pathname.split('/');
    return Object.hasOwn(routes, first) ? routes[first](request) : forward(shop, request);
  };
  server.on('request', createRequestListener(answer));

  return {
    url,
    sandbox,
    runSchedule: async () => (await shop.getWorker()).scheduled(),
    async close() {
      sandbox.close();
      server.close().closeAllConnections();
      await shop.dispose();
    },
  };
}
