// Each example in the demo, with a way to see what its hooks have written.
import pg from 'pg';
import { startPostgres } from '../../harness/postgres.mjs';
import { startDemo } from '../../scripts/demo/demo.mjs';
import { startNodeShop } from '../../scripts/demo/node-shop.mjs';
import { startWorkerShop } from '../../scripts/demo/worker-shop.mjs';

/**
 * `shipmentsOf(id)` resolves with what the warehouse was told, and `creditNotesOf(id)` with sums such as `-5.00 EUR`.
 * `options` are the demo's.
 */
export async function startNodeExample(t, options) {
  const postgres = await startPostgres();
  const demo = await startDemo((settings) => startNodeShop(settings, postgres.url), options);
  const pool = new pg.Pool({ connectionString: postgres.url });
  t.after(async () => {
    await Promise.all([demo.close(), pool.end()]);
    await postgres.close();
  });
  const rows = async (table, id) =>
    (await pool.query(`SELECT * FROM ${table} WHERE order_id = $1 ORDER BY id`, [id])).rows;
  return {
    ...demo,
    pool,
    shipmentsOf: (id) => rows('shipments', id),
    creditNotesOf: async (id) =>
      (await rows('credit_notes', id)).map((row) => `${row.amount} ${row.currency}`),
  };
}

/** The same for the Worker. `options` are the shop's. */
export async function startWorkerExample(t, options) {
  const demo = await startDemo((settings) => startWorkerShop(settings, options));
  t.after(demo.close);
  async function values(binding, prefix) {
    const namespace = await demo.shop.worker.getKVNamespace(binding);
    return Promise.all((await namespace.list({ prefix })).keys.map(({ name }) => namespace.get(name)));
  }
  return {
    ...demo,
    shipmentsOf: (id) => values('SHIPMENTS', id),
    creditNotesOf: (id) => values('CREDIT_NOTES', id),
  };
}
