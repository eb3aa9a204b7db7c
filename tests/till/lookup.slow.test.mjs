// `lookup` on each real store, down to its tables.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import pg from 'pg';
import { postgresStore } from 'tillwatch/postgres';
import { DAY, simulate, sleep } from '../../harness/clock.mjs';
import { startPostgres } from '../../harness/postgres.mjs';
import { inNoTime, instantStore } from '../../harness/real-io.mjs';
import { dump, startStores } from '../stores/workerd.mjs';
import { listedIds, openSeveralShop, reconcileEvery } from './several-shop.mjs';
import { runSchedule } from './support.mjs';

const [server, cloudflare] = await Promise.all([startPostgres(), startStores()]);
const pool = new pg.Pool({ connectionString: server.url, idleTimeoutMillis: 0 });
after(() => Promise.all([pool.end().then(server.close), cloudflare.dispose()]));

const inWorkerd = (store) => [store, async () => JSON.stringify(await dump(store))];

/** Each store, and a way to get all its tables as text. */
const STORES = {
  PostgreSQL: [postgresStore(pool), () => server.dump(server.url)],
  D1: inWorkerd(cloudflare.open('d1')),
  'a Durable Object': inWorkerd(cloudflare.open('durable-object')),
};

for (const [kind, [store, everything]] of Object.entries(STORES)) {
  test(`on ${kind}, forget leaves no trace of lookup in any table`, () =>
    simulate(async () => {
      const shop = openSeveralShop({
        store: instantStore(store),
        card: { prepare: ({ order }) => JSON.stringify(order.lookup) },
        onPaid: ({ lookup }) => Promise.reject(new Error(`no such mailbox: ${lookup}`)),
      });
      shop.card.answer = (_, payment) => ({ ...payment, reply: '{"email":"lovelace@example.com"}' });
      await shop.checkout('card', 'hers', { lookup: ['Lovelace@Typo.example'] });
      await shop.checkout('lightning', 'his', { lookup: ['babbage@example.com'] });
      await shop.till.amend('hers', { lookup: ['Lovelace@Example.com', 'Ada Lovelace'] });
      await shop.pay('card', 'pay_1');
      await sleep(DAY).then(() => runSchedule(shop.till, 1));
      await reconcileEvery(DAY, 1, shop.restart({ onPaid() {} }));
      assert.deepEqual(await listedIds(shop.till, { lookup: ' ada lovelace', state: 'fulfilled' }), ['hers']);
      assert.match(await inNoTime(everything()), /no such mailbox: Lovelace/);

      await shop.till.forget('hers');
      await shop.refund('hers');
      const tables = await inNoTime(everything());
      assert.deepEqual(tables.match(/.{0,80}lovelace.{0,20}/gi), null);
      assert.match(tables, /babbage/);
    }));

  test(`on ${kind}, any text that lookup takes is stored, and finds only its order`, () =>
    simulate(async () => {
      const shop = openSeveralShop({ store: instantStore(store), namespace: 'texts' });
      const texts = [
        'ΐ'.repeat(254),
        '🎟'.repeat(127),
        `${'ß'.repeat(149)}a🎟`,
        "o'brien\\%_",
        'a\0b',
        'a\0c',
        'a',
      ];
      for (const [id, text] of texts.entries()) await shop.checkout('card', id, { lookup: [text] });
      for (const [id, lookup] of texts.entries())
        assert.deepEqual(
          await listedIds(shop.till, { lookup }),
          [String(id)],
          JSON.stringify(lookup.slice(-9)),
        );
      assert.deepEqual(await listedIds(shop.till, { lookup: '\ud83c' }), []);
    }));
}
