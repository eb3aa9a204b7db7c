import { test } from 'node:test';
import { workerUpload } from '../../harness/worker-size.mjs';
import { assertBetween } from '../support/assert.mjs';

const WHOLE_SHOP = `
export { WebhookEvents } from 'tillwatch/cloudflare';
import { durableObjectStore } from 'tillwatch/cloudflare';
import { dedyx } from 'tillwatch/merchant';
import { createTill } from 'tillwatch/till';
import { createVerifier, createWebhookHandler } from 'tillwatch/webhook';

export default { fetch: (_, env) => env.use(durableObjectStore, dedyx, createTill, createVerifier, createWebhookHandler) };`;

test('a Worker with the till, a client, the handler and a store uploads 200 KB or less', async (t) => {
  const bytes = await workerUpload(WHOLE_SHOP);
  t.diagnostic(`${bytes} bytes`);
  assertBetween(bytes, 190_000, 200_000);
});
