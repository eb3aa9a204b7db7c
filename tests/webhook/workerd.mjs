import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { root } from '../../scripts/run.mjs';
import { startWorker } from '../../scripts/workerd.mjs';

export const STORES = ['durable-object', 'd1'];

/** Starts `worker.mjs`. `recorder` is the URL that its `onEvent` calls, and `storage` a folder to keep its data in. */
export async function startReceiver({ recorder, storage } = {}) {
  const worker = await startWorker(join(root, 'tests/webhook/worker.mjs'), {
    durableObjects: { EVENTS: { className: 'WebhookEvents', useSQLite: true } },
    d1Databases: ['DB'],
    serviceBindings: recorder
      ? { RECORDER: { external: { address: new URL(recorder).host, http: {} } } }
      : {},
    defaultPersistRoot: storage,
    // This bypasses Miniflare's own routing Worker, which would double the work and hide a reset.
    unsafeDirectSockets: [{ host: '127.0.0.1' }],
  });
  const base = await worker.unsafeGetDirectURL();
  // workerd closes a connection after 5 s of silence, and would race a request that reused it.
  const agent = new Agent({ keepAlive: true, timeout: 1500 });

  const open = (route, query, { headers, body } = {}) =>
    request(new URL(`${route}?${new URLSearchParams(query)}`, base), { method: 'POST', headers, agent }).end(
      body,
    );

  async function post(...args) {
    const [response] = await once(open(...args), 'response');
    return { status: response.statusCode, text: await text(response) };
  }

  return {
    open,
    post,
    json: async (...args) => JSON.parse((await post(...args)).text),
    dispose() {
      agent.destroy();
      return worker.dispose();
    },
  };
}
