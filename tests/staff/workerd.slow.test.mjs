// workerd enforces none of Cloudflare's limits, so the calls are counted.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { shopInWorkerd } from '../../harness/real-shop/start.mjs';
import { SQLITE, seedOrders } from '../../harness/seed-orders.mjs';
import { download } from './support.mjs';

const ENTRY = fileURLToPath(new URL('worker.mjs', import.meta.url));

/** The tightest limit: the queries of one request on D1's free plan. */
const FREE_QUERIES = 50;

for (const kind of ['d1', 'durable-object']) {
  test(`on ${kind}, 10,000 entries come in one file and add up on one page, within ${FREE_QUERIES} calls`, async (t) => {
    const shop = await shopInWorkerd(kind, {}, ENTRY);
    t.after(() => shop.close());
    // The original and one later order make it 10,000.
    await seedOrders({ ...shop, dialect: SQLITE }, 9998);
    await shop.call('reconcile');

    async function ask({ url }) {
      const response = await fetch(`${shop.url}/staff${new URL(url).search}`);
      const calls = Number(response.headers.get('x-calls'));
      t.diagnostic(`${new URL(url).search}: ${calls} calls`);
      assert.ok(calls > 0 && calls <= FREE_QUERIES, `${url}: ${calls} calls`);
      return response;
    }
    const page = async (query) => (await ask({ url: `${shop.url}/${query}` })).text();

    const days = '?view=ledger&from=2020-01-01&to=2099-12-31';
    const { ids, rows, warning } = await download(ask, `${days}&export=csv`);
    assert.deepEqual([ids.length, new Set(ids).size, warning], [10_000, 10_000, undefined]);
    assert.match(`${rows[0].at} ${rows[0].provider} ${rows[0].amount}`, /\+0[12]:00 coins 24\.90$/);
    assert.match(await page(days), /<strong><bdi class="sum">249000 USDT/);
    assert.match(await page('?view=orders'), /Next page/);
  });
}
