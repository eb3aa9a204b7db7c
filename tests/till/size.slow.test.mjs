import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { workerUpload } from '../../harness/worker-size.mjs';
import { assertBetween } from '../support/assert.mjs';

const WHOLE_SHOP = `
export { WebhookEvents } from 'tillwatch/cloudflare';
import { durableObjectStore } from 'tillwatch/cloudflare';
import { dedyx } from 'tillwatch/merchant';
import { lnbits } from 'tillwatch/providers';
import { basicAuth, staffPage } from 'tillwatch/staff';
import { createTill } from 'tillwatch/till';

export default { fetch: (_, env) => env.use(durableObjectStore, dedyx, lnbits, basicAuth, staffPage, createTill) };`;

test("the README's shop uploads 230 KB or less", async (t) => {
  const readme = readFileSync(new URL('../../README.md', import.meta.url), 'utf8');
  const [, shop] = [...readme.matchAll(/^```js\n(.*?)^```/gms)].find(([code]) =>
    code.includes('createTill('),
  );
  const bytes = await workerUpload(shop);
  t.diagnostic(`${bytes} bytes`);
  assertBetween(bytes, 0, 230_000);
});

test('a Worker with the till, providers, the staff page and a store uploads 310 KB or less', async (t) => {
  const bytes = await workerUpload(WHOLE_SHOP);
  t.diagnostic(`${bytes} bytes`);
  assertBetween(bytes, 0, 310_000);
});
