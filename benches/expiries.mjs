// Whether an order's record and its cost stop growing, however many payments it has had.
import { MINUTE, simulate, sleep } from '../harness/clock.mjs';
import { newOrder, openShop } from '../harness/till.mjs';
import { ownCpuMs } from './support/cpu-time.mjs';
import { kilobytes, median, printTable } from './support/table.mjs';

/** One order is checked out and left to expire, again and again. Each time, `reconcile` then finds that it has. */
async function expiries(counts) {
  const { till, store, sandbox } = openShop();
  const [rows, times] = [[], []];
  while (rows.length < counts.length) {
    await till.checkout(newOrder(1));
    await sleep(16 * MINUTE);
    const start = ownCpuMs();
    await till.reconcile();
    if (!counts.includes(times.push(ownCpuMs() - start))) continue;
    rows.push({
      Payments: sandbox.payments().length,
      Record: kilobytes((await store.records('till/shop').read('order/1')).value.length),
      'CPU to reconcile, median of the last 21': `${median(times.slice(-21)).toFixed(1)} ms`,
    });
  }
  sandbox.close();
  return rows;
}

// The looks a day after each payment's end begin with the 90th.
printTable('One order that expires again and again', await simulate(() => expiries([50, 150, 500])));
