// Starts the shop of routes.mjs on a real store, and gives one way to use it wherever it runs.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { root } from '../../scripts/run.mjs';
import { startWorker } from '../../scripts/workerd.mjs';
import { PRICE } from '../till.mjs';
import { shopRoutes } from './routes.mjs';

const here = (file) => join(root, 'harness/real-shop', file);

function remoteControl(url, send = fetch) {
  const post = (path, body) => send(new URL(path, url), { method: 'POST', body });
  async function call(...args) {
    const response = await post('/call', JSON.stringify(args));
    if (response.ok) return response.json();
    throw Object.assign(new Error(), await response.json());
  }
  const shop = {
    url,
    /** Calls a method of the till, or a command of the routes. */
    call,
    /** Checks out until there is a payment, which on a busy machine may take longer than one call waits. */
    async checkout(order) {
      const made = await shop.call('checkout', order).catch((error) => {
        if (error.code !== 'unavailable') throw error;
      });
      return made && made.state !== 'queued' ? made : shop.checkout(order);
    },
    /** A page's request, which is held if it sends back the `mark` of a reply. */
    async status({ token }, { mark, signal } = {}) {
      const query = mark ? `?${new URLSearchParams({ mark })}` : '';
      const response = await send(new URL(`/status/${token}${query}`, url), { signal });
      if (!response.ok) throw new Error(`A status request got ${response.status}: ${await response.text()}`);
      return response.json();
    },
    /** The buyer pays, and the shop is not told. */
    pay: ({ payment }) => shop.call('setPayment', payment.id, { outcome: 'paid', received: PRICE }),
    async webhook({ payment }) {
      const response = await post('/webhook', payment.id);
      const answer = await response.text();
      if (!response.ok) throw new Error(`A webhook got ${response.status}: ${answer}`);
    },
  };
  return shop;
}

export function shopInThisProcess(store, options) {
  const answer = shopRoutes(store, options);
  return remoteControl('https://shop.invalid', (url, init) => answer(new Request(url, init)));
}

/** `busyConnections()` says how many of its pool's are in use. */
export async function shopInOwnProcess(databaseUrl, options = {}) {
  const child = fork(here('node.mjs'), [databaseUrl, JSON.stringify(options)], { execArgv: [] });
  const url = await new Promise((resolve, reject) =>
    child.once('message', resolve).once('exit', () => reject(new Error('The shop ended before it listened'))),
  );
  return {
    ...remoteControl(url),
    busyConnections: async () => child.send('pool') && (await once(child, 'message'))[0],
    close: () => child.kill() && once(child, 'exit'),
  };
}

/** `kind` is `durable-object` or `d1`. `sql` runs a statement in the Durable Object that holds the orders. */
export async function shopInWorkerd(kind, options = {}, entry = here('worker.mjs')) {
  const worker = await startWorker(entry, {
    compatibilityFlags: ['enable_request_signal'],
    durableObjects: { EVENTS: { className: 'OpenObject', useSQLite: true } },
    d1Databases: ['DB'],
    bindings: { KIND: kind, OPTIONS: options },
  });
  // Miniflare opens a connection for each request. One that is kept alive may be dropped after a long statement.
  const sql = async (...statement) =>
    (
      await worker.dispatchFetch('http://shop/sql', { method: 'POST', body: JSON.stringify(statement) })
    ).json();
  return { ...remoteControl((await worker.ready).origin), sql, close: () => worker.dispose() };
}
