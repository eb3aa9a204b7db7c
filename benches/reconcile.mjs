// What one run of `reconcile` takes of Cloudflare's limits, by its `max`.
import { fileURLToPath } from 'node:url';
import { createSandbox } from 'tillwatch/sandbox';
import { HOUR, MINUTE } from '../harness/clock.mjs';
import { FIELDS, newOrder } from '../harness/till.mjs';
import { workerdPid } from '../harness/workerd-pid.mjs';
import { startWorker } from '../scripts/workerd.mjs';
import { cpuMsOf } from './support/cpu-time.mjs';
import { startCloudflare } from './support/metered-stores.mjs';
import { median, printTable } from './support/table.mjs';

const MAXES = [1, 2, 5, 10, 20, 40];
const OPEN_PAYMENTS = 41;
/** Few enough that all are made within the payments' first hour, after which they are read less often. */
const RUNS = 5;

/** The CPU time of a Worker's calls. The provider is in this process, and so is not counted. */
async function cpuTimes(bindings) {
  const sandbox = createSandbox({
    provider: 'dedyx',
    nginx: false,
    rateLimits: false,
    lifetimeMs: 24 * HOUR,
  });
  const worker = await startWorker(
    fileURLToPath(new URL('support/reconciling-worker.mjs', import.meta.url)),
    {
      ...bindings,
      bindings: { CREDENTIALS: sandbox.credentials, FIELDS },
      async outboundService(request) {
        const { url, method, headers } = request;
        return sandbox.fetch(url, {
          method,
          headers: [...headers],
          body: (await request.text()) || undefined,
        });
      },
    },
  );
  const pid = workerdPid();
  let aheadMs = 0;
  async function time(afterMs, method, argument) {
    aheadMs += afterMs;
    const [body, before] = [JSON.stringify({ aheadMs, method, argument }), cpuMsOf(pid)];
    const answer = await (await worker.dispatchFetch('http://shop/', { method: 'POST', body })).json();
    if (argument.max && answer.requests !== argument.max) throw new Error(JSON.stringify(answer));
    return cpuMsOf(pid) - before;
  }
  async function repeat(count, work) {
    const times = [];
    while (times.length < count) times.push(await work(times.length));
    return times;
  }

  const [first, ...idle] = await repeat(1 + RUNS, () => time(MINUTE, 'reconcile', {}));
  const checkouts = await repeat(OPEN_PAYMENTS, (id) => time(2100, 'checkout', newOrder(id)));
  const times = { first, idle: median(idle), checkout: median(checkouts) };
  for (const max of MAXES.toReversed())
    times[max] = median(await repeat(RUNS, () => time(MINUTE + 2000, 'reconcile', { max })));
  await worker.dispose();
  sandbox.close();
  return times;
}

const alone = await cpuTimes();
const withObject = await cpuTimes({
  durableObjects: { STORE: { className: 'WebhookEvents', useSQLite: true } },
});
const cpu = (name) => ({
  'CPU, store in memory': `${alone[name].toFixed(1)} ms`,
  "CPU, with a Durable Object's own": `${withObject[name].toFixed(1)} ms`,
});

const cloudflare = await startCloudflare();
const rows = [];
for (const max of MAXES) {
  const { calls, statements, rowsWritten } = await cloudflare.on('d1', 'reconcileOf', {
    open: OPEN_PAYMENTS,
    max,
  });
  rows.push({
    max,
    'Store calls': calls,
    'D1 statements': statements,
    'Rows written': rowsWritten,
    ...cpu(max),
  });
}
await cloudflare.close();

printTable(`A reconcile in workerd that finds ${OPEN_PAYMENTS} payments open`, rows);
printTable('Other calls in workerd', [
  { Call: "An isolate's first, an idle reconcile", ...cpu('first') },
  { Call: 'An idle reconcile', ...cpu('idle') },
  { Call: 'A checkout', ...cpu('checkout') },
]);
