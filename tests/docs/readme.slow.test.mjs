// Runs the README's shop as printed, in workerd with the example's wrangler.json, against a real LNbits.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { RATES, startLnbits } from '../../harness/lnbits.mjs';
import { freePort } from '../../harness/port.mjs';
import { root } from '../../scripts/run.mjs';
import { startWorker } from '../../scripts/workerd.mjs';
import { sample } from '../hosts/samples.mjs';
import { until } from '../support/until.mjs';

const entry = join(root, 'target/samples/readme-shop.js');
mkdirSync(join(entry, '..'), { recursive: true });
writeFileSync(entry, sample('README.md', 'createTill'));
const config = JSON.parse(readFileSync(join(root, 'examples/worker/wrangler.json'), 'utf8'));

async function startShop(t, lnbits, { losesWebhooks = false } = {}) {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const [{ name, class_name }] = config.durable_objects.bindings;
  const shipped = [];
  const worker = await startWorker(entry, {
    port,
    compatibilityDate: config.compatibility_date,
    compatibilityFlags: config.compatibility_flags,
    durableObjects: { [name]: { className: class_name, useSQLite: true } },
    bindings: {
      LNBITS_URL: lnbits.baseUrl,
      API_KEY: lnbits.apiKey,
      WEBHOOK_URL: losesWebhooks ? `${lnbits.baseUrl}/nowhere` : `${origin}/webhook`,
      SECRET: 'made up for this test',
    },
    handleStructuredLogs: ({ message }) => void shipped.push(message.replace(/^Ship /, '')),
  });
  t.after(() => worker.dispose());
  const text = async (path, method) => (await fetch(origin + path, { method })).text();

  /** Presses Buy, and gives the order's id, its status route, and the reply that has its invoice. */
  async function buy() {
    const [action, id] = (await text('/')).match(/\/buy\/([\w-]+)/);
    const [path] = (await text(action, 'POST')).match(/\/status\/\w+/);
    const status = async (query = '') => JSON.parse(await text(path + query));
    return { id, status, shown: await until(() => status().then((reply) => reply.uri && reply)) };
  }
  return { buy, shipped, runSchedule: async () => (await worker.getWorker()).scheduled() };
}

test("the README's shop", async (t) => {
  const lnbits = await startLnbits();
  t.after(lnbits.close);

  await t.test('takes euros from two buyers at once, and ships each by its webhook', async (t) => {
    const { buy, shipped } = await startShop(t, lnbits);
    const buyers = await Promise.all([buy(), buy()]);
    for (const { id, status, shown } of buyers) {
      const { amount, currency, price, priceCurrency, holdMs } = shown;
      assert.deepEqual(
        [Number(amount), currency, price, priceCurrency, holdMs],
        [Math.round((24.9 / RATES.EUR) * 1e8), 'sat', '24.90', 'EUR', 25_000],
      );
      await lnbits.pay(shown.uri);
      // Nothing has asked for the status, so only the webhook can have shipped it.
      await until(() => shipped.includes(id));
      assert.equal((await status(`?mark=${shown.mark}`)).status, 'paid');
    }
    assert.deepEqual(
      shipped,
      buyers.map(({ id }) => id),
    );
  });

  await t.test('ships by its schedule when the webhook is lost', async (t) => {
    const { buy, shipped, runSchedule } = await startShop(t, lnbits, { losesWebhooks: true });
    const { id, shown } = await buy();
    await lnbits.pay(shown.uri);
    assert.deepEqual(shipped, []);
    await until(() => runSchedule().then(() => shipped.length > 0));
    assert.deepEqual(shipped, [id]);
  });
});
