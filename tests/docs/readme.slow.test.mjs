// Runs the README's programs as printed, and the guides' that need a real LNbits too.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import pg from 'pg';
import { RATES, startLnbits } from '../../harness/lnbits.mjs';
import { freePort } from '../../harness/port.mjs';
import { startPostgres } from '../../harness/postgres.mjs';
import { imitateStripe } from '../../harness/stripe-imitation/index.mjs';
import { root } from '../../scripts/run.mjs';
import { startWorker } from '../../scripts/workerd.mjs';
import { deliver, SECRETS, sample, writeJavaScript } from '../hosts/samples.mjs';
import { until } from '../support/until.mjs';
import { importFrom } from './guides.mjs';

const config = JSON.parse(sample('README.md', '"durable_objects"'));
const save = (name, text) =>
  writeJavaScript(join(root, 'target/samples/readme', name), sample('README.md', text));

test("the README's page is the one that tests/panel/manual runs in a browser", () => {
  assert.equal(sample('README.md', 'watchPayment'), sample('docs/watching.md', '<!doctype html>'));
});

test("the README's verifier is the one whose size is measured, and answers 401 to all but Stripe", async (t) => {
  assert.equal(sample('README.md', 'createVerifier'), sample('docs/webhooks.md', 'The event is genuine'));
  const worker = await startWorker(save('verifier.js', 'createVerifier'), { bindings: SECRETS });
  t.after(() => worker.dispose());
  const origin = await worker.ready;
  assert.equal(await deliver(origin, '{"id":"evt_1"}'), '200 received evt_1');
  assert.equal(await deliver(origin, '{"id":"evt_1"}', { key: 'another key' }), '401 signature_mismatch');
  assert.equal((await fetch(origin)).status, 401);
});

async function startShop(t, lnbits, { losesWebhooks = false } = {}) {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const [{ name, class_name }] = config.durable_objects.bindings;
  const shipped = [];
  const worker = await startWorker(save(config.main, 'createTill'), {
    port,
    compatibilityDate: config.compatibility_date,
    compatibilityFlags: config.compatibility_flags,
    assets: {
      directory: config.assets.directory.replace('node_modules/tillwatch', root),
      routerConfig: { has_user_worker: true },
    },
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
    const [, script, path] = (await text(action, 'POST')).match(/src="(.+?)".*url="(.+?)"/);
    assert.match(await text(script), /customElements/);
    const status = async (query = '') => JSON.parse(await text(path + query));
    return { id, status, shown: await until(() => status().then((reply) => reply.uri && reply)) };
  }
  return { buy, shipped, runSchedule: async () => (await worker.getWorker()).scheduled() };
}

test('on LNbits', async (t) => {
  const lnbits = await startLnbits();
  t.after(lnbits.close);

  await t.test("the README's shop takes euros from two buyers, and ships each by its webhook", async (t) => {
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

  await t.test('it ships by its schedule when the webhook is lost', async (t) => {
    const { buy, shipped, runSchedule } = await startShop(t, lnbits, { losesWebhooks: true });
    const { id, shown } = await buy();
    await lnbits.pay(shown.uri);
    assert.deepEqual(shipped, []);
    await until(() => runSchedule().then(() => shipped.length > 0));
    assert.deepEqual(shipped, [id]);
  });

  const [LNBITS_URL, SECRET] = [lnbits.baseUrl, 'made up for this test'];

  await t.test("the till's guide ships order 17 into PostgreSQL", async (t) => {
    const postgres = await startPostgres();
    const client = new pg.Client(postgres.url);
    await client.connect();
    const connects = t.mock.method(pg.Pool.prototype, 'connect');
    t.after(() => Promise.all([client.end(), connects.mock.calls[0]?.this.end()]).then(postgres.close));
    await client.query('CREATE TABLE shipments (order_id text)');
    t.mock.method(console, 'log', () => {});
    const webhook = { WEBHOOK_URL: `${LNBITS_URL}/nowhere`, SECRET };
    const env = { LNBITS_URL, API_KEY: lnbits.apiKey, ...webhook, DATABASE_URL: postgres.url };
    const { till } = await importFrom('till', 'createTill', env);
    const { id, uri } = await until(async () => (await till.order('17')).payment);
    await lnbits.pay(uri);
    await until(async () => (await till.settle(id)).state === 'fulfilled');
    assert.deepEqual((await client.query('SELECT order_id FROM shipments')).rows, [{ order_id: '17' }]);
  });

  await t.test('the guide to several providers ships a free order, and one that switched', async (t) => {
    const [card, realFetch] = [imitateStripe(), globalThis.fetch];
    t.mock.method(globalThis, 'fetch', (url, init) =>
      (String(url).startsWith(LNBITS_URL) ? realFetch : card.fetch)(url, init),
    );
    const { mock } = t.mock.method(console, 'log', () => {});
    const { till, cardWebhook } = await importFrom('several-providers', 'createTill', {
      STRIPE_KEY: card.options.apiKey,
      STRIPE_SECRET: card.options.webhookSecret,
      LNBITS_URL,
      LNBITS_KEY: lnbits.apiKey,
      LNBITS_SECRET: SECRET,
      SHOP_URL: LNBITS_URL,
    });
    assert.deepEqual(await card.deliver(cardWebhook), [200], 'the session was cancelled');
    const { id, uri } = await until(async () => (await till.order('17')).payments[1]);
    await lnbits.pay(uri);
    await until(async () => (await till.settle(id, { provider: 'lightning' })).state === 'fulfilled');
    assert.deepEqual(
      mock.calls.map((call) => call.arguments.join(' ')),
      ['Ship 18 paid by voucher', 'Ship 17 paid by lightning'],
    );
  });
});
