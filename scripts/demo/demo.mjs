// An example shop and the sandbox behind one loopback address, with a bar on each page that plays the buyer.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createRequestListener } from '@remix-run/node-fetch-server';
import { createSandbox } from 'tillwatch/sandbox';
import { startNodeShop } from './node-shop.mjs';
import { simulator, withBar } from './simulator.mjs';
import { startWorkerShop } from './worker-shop.mjs';

export const STAFF = { username: 'staff', password: 'sandbox' };

/**
 * `example` is `worker` or `node`. It takes any free port if `port` is busy.
 * Without a `databaseUrl`, the Node example keeps its data in memory, as the sandbox does.
 */
export async function startDemo({ example, port = 0, databaseUrl }) {
  const server = createServer();
  const listen = (number) => once(server.listen(number, '127.0.0.1'), 'listening');
  await listen(port).catch(() => listen(0));
  const url = `http://127.0.0.1:${server.address().port}`;

  const sandbox = createSandbox({
    provider: 'dedyx',
    paymentUrl: `${url}/pay/{token}`,
    wallet: { address: 'SANDBOX0the0one0address0of0the0shop' },
    webhook: { url: `${url}/webhook`, deliver: fetch },
  });
  const settings = {
    PROVIDER_URL: url,
    API_KEY: sandbox.credentials.apiKey,
    WEBHOOK_SECRET: sandbox.secrets().webhookSecret,
    STAFF_PASSWORD: STAFF.password,
  };
  const shop = await (example === 'node' ? startNodeShop(settings, databaseUrl) : startWorkerShop(settings));

  const routes = { api: sandbox.fetch, pay: sandbox.fetch, simulator: simulator(sandbox) };
  async function answer(request) {
    const [, first] = new URL(request.url).pathname.split('/');
    return Object.hasOwn(routes, first) ? routes[first](request) : withBar(await forward(request, shop.url));
  }
  server.on('request', createRequestListener(answer));

  return {
    url,
    sandbox,
    shop,
    async close() {
      sandbox.close();
      server.close().closeAllConnections();
      await shop.close();
    },
  };
}

async function forward(request, origin) {
  const { pathname, search } = new URL(request.url);
  const headers = new Headers(request.headers);
  // `fetch` would unpack a compressed reply, and leave the header that says it is packed.
  headers.set('accept-encoding', 'identity');
  // workerd drops a connection whose request's body went unread, which would fail the next request on it.
  headers.set('connection', 'close');
  headers.delete('transfer-encoding');
  const body = request.body && (await request.arrayBuffer());
  return fetch(origin + pathname + search, { method: request.method, headers, body, redirect: 'manual' });
}
