import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { PGlite } from '@electric-sql/pglite';
import pg from 'pg';
import { postgresStore } from 'tillwatch/postgres';
import { startPostgres } from '../../harness/postgres.mjs';
import { newOrder, openShop } from '../../harness/till.mjs';
import { until } from '../support/until.mjs';

const postgres = await startPostgres();
after(postgres.close);

const databases = {
  PostgreSQL: async () => new pg.Pool({ connectionString: await postgres.createDatabase() }),
  PGlite: () => PGlite.create(),
};
for (const [name, connect] of Object.entries(databases)) {
  test(`${name}: what onPaid writes through tx happens once, though it fails and its lease lapses`, async (t) => {
    const database = await connect();
    t.after(() => (database.end ?? database.close).call(database));
    await database.query('CREATE TABLE shipments (order_id text)');
    let runs = 0;
    const shop = openShop({
      // Every claim succeeds, as if each lease had lapsed.
      store: { ...postgresStore(database), claim: async () => 'claimed' },
      async onPaid({ id }, { tx }) {
        await tx.query('INSERT INTO shipments VALUES ($1)', [id]);
        if (++runs === 1) throw new Error('no stock');
        // PGlite has one connection, so there the runs follow each other.
        if (name === 'PostgreSQL') await until(() => runs === 3);
      },
    });
    t.after(shop.sandbox.close);
    const { payment } = await shop.till.checkout(newOrder(1));
    await shop.sandbox.pay(payment.id);
    assert.deepEqual((await database.query('SELECT * FROM shipments')).rows, []);
    const orders = await Promise.all([shop.till.settle(payment.id), shop.till.settle(payment.id)]);
    assert.deepEqual(
      orders.map(({ state }) => state),
      ['fulfilled', 'fulfilled'],
    );
    assert.deepEqual(
      [(await database.query('SELECT * FROM shipments')).rows, shop.errors.length],
      [[{ order_id: '1' }], 1],
    );
  });
}
