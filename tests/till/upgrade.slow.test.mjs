// The orders of earlier releases on every real store. upgrade.test.mjs has them in memory.
import { after, test } from 'node:test';
import pg from 'pg';
import { postgresStore } from 'tillwatch/postgres';
import { simulate } from '../../harness/clock.mjs';
import { startPostgres } from '../../harness/postgres.mjs';
import { instantStore } from '../../harness/real-io.mjs';
import { startStores } from '../stores/workerd.mjs';
import { fixture } from './fixtures/records.mjs';
import { assertOwnOrdersGoOn, storedOwnShop } from './fixtures/stored-own-shop.mjs';
import { assertGoesOnToTheEnd, assertOpensWhole, storedShop } from './fixtures/stored-shop.mjs';

const [server, cloudflare] = await Promise.all([startPostgres(), startStores()]);
const pool = new pg.Pool({ connectionString: server.url, idleTimeoutMillis: 0 });
after(() => Promise.all([pool.end().then(server.close), cloudflare.dispose()]));

/** A part of `store` in which one fixture meets no other. */
const partOf = (store, name) =>
  instantStore({ ...store, records: (collection) => store.records(`${name} ${collection}`) });

for (const [kind, store, provider] of [
  ['PostgreSQL', postgresStore(pool), 'dedyx'],
  ['a Durable Object', cloudflare.open('durable-object'), 'dedyx'],
  ['D1', cloudflare.open('d1'), 'xh'],
]) {
  for (const [name, open, assertGoesOn, options] of [
    [`b392204-${provider}`, storedShop, assertGoesOnToTheEnd, { provider }],
    [`8c1337c-${provider}`, storedShop, assertGoesOnToTheEnd, { provider }],
    ['8c1337c-own', storedOwnShop, assertOwnOrdersGoOn],
  ]) {
    test(`on ${kind}, the orders of ${name} open whole at once, and go on to their end`, () =>
      simulate(async () => {
        const stored = fixture(name);
        const shop = await open(stored, { ...options, store: partOf(store, name) });
        await assertOpensWhole(shop, stored);
        await assertGoesOn(shop, stored);
      }));
  }
}
