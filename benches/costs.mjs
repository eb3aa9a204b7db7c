// What a shop's work costs each store, in virtual time at Dedyx's limits.
import { onNode, startCloudflare, startMeteredPostgres } from './support/metered-stores.mjs';
import { printTable } from './support/table.mjs';

const WORK = [
  ['An order paid after two minutes on its page', 'paidOrder'],
  ['A page left open until its payment expires', 'pageUntilExpiry'],
  ['A page never closed, which listens for an hour more', 'pageNeverClosed'],
  ['An idle reconcile', 'reconcileOf', { open: 0 }],
  ['A reconcile that reads 40 payments', 'reconcileOf', { open: 40 }],
];

const cloudflare = await startCloudflare();
const postgres = await startMeteredPostgres();
const rows = [];
try {
  for (const [name, ...work] of WORK) rows.push({ Work: name, ...(await measure(...work)) });
} finally {
  await Promise.all([cloudflare.close(), postgres.close()]);
}
printTable('Store calls, with holdMs: 25000', rows);

async function measure(workload, options) {
  const costs = [
    await onNode(workload, options),
    await onNode(workload, { ...options, processes: 8 }),
    await cloudflare.on('durable-object', workload, options),
    await cloudflare.on('d1', workload, options),
    await postgres.on(workload, options),
  ];
  const [memory, spread, object, d1, pool] = costs;
  return {
    Memory: memory.calls,
    'At 8 processes': spread.calls,
    'Durable Object (rows written)': `${object.calls} (${object.rowsWritten ?? 0})`,
    'D1 (statements)': `${d1.calls} (${d1.statements})`,
    'PostgreSQL (statements + echoes)': `${pool.calls} (${pool.statements} + ${pool.echoes ?? 0})`,
    'Requests to the shop': memory.requests,
    '429s': costs.reduce((sum, { refused }) => sum + refused, 0),
  };
}
