import assert from 'node:assert/strict';
import { test } from 'node:test';
import pg from 'pg';
import { dedyx } from 'tillwatch/merchant';
import { postgresStore } from 'tillwatch/postgres';
import { createSandbox } from 'tillwatch/sandbox';
import { connectTo } from '../../harness/pacing.mjs';
import { startPostgres } from '../../harness/postgres.mjs';
import { freshKey, times } from './support.mjs';

test('in real time on PostgreSQL, 8 pools send exactly 30 of 100 creates, and draw no 429', async (t) => {
  const server = await startPostgres();
  const connectionString = await server.createDatabase();
  const pools = times(8, () => new pg.Pool({ connectionString, max: 2 }));
  const sandbox = createSandbox({ provider: 'dedyx' });
  t.after(async () => {
    sandbox.close();
    await Promise.all(pools.map((pool) => pool.end()));
    await server.close();
  });
  const stores = pools.map((pool) => connectTo(postgresStore(pool)));
  // Connecting and making the tables is not what is tested, and on a busy machine could pass for an outage.
  for (const store of stores) await store.records('warm-up').read('nothing');

  const start = performance.now();
  const results = await Promise.allSettled(
    times(100, (index) => {
      const api = dedyx({
        ...sandbox.credentials,
        fetch: sandbox.fetch,
        store: stores[index % 8],
        maxWaitMs: 0,
      });
      return api.payments.create({ index }, freshKey());
    }),
  );
  const writes = stores.reduce((sum, { counts }) => sum + counts.write, 0);
  t.diagnostic(`${Math.round(performance.now() - start)} ms, ${writes} writes`);
  const refusals = results.flatMap(({ reason }) => (reason ? [[reason.code, reason.status]] : []));
  assert.deepEqual(refusals, Array(70).fill(['rate_limited', null]));
  assert.equal(sandbox.payments().length, 30);
});
