// The till under crowds of buyers, a rush of checkouts, and every kind of fault, in virtual time.
import { memoryStore } from 'tillwatch/webhook';
import { simulate, sleep } from '../harness/clock.mjs';
import { newOrder, openShop } from '../harness/till.mjs';
import { rush, watchedOrders } from '../harness/till-crowds.mjs';
import { troubledShop } from '../harness/till-troubles.mjs';
import { measureInOwnProcess } from './support/own-process.mjs';
import { median, printTable } from './support/table.mjs';

const seconds = (value) => `${value.toFixed(1)} s`;
const cpuMs = () => Object.values(process.cpuUsage()).reduce((sum, micros) => sum + micros / 1000, 0);

async function crowd(name, runs, options) {
  const results = await simulate(async () => {
    const all = [];
    while (all.length < runs) all.push(await watchedOrders(options));
    return all;
  });
  const total = (key) => results.reduce((sum, result) => sum + result[key], 0);
  return {
    Crowd: name,
    '429s': total('refused'),
    'Errors on pages': total('pageErrors'),
    'Mean time to learn': seconds(total('mean') / runs),
    Longest: seconds(Math.max(...results.map(({ longest }) => longest))),
  };
}

/** The median CPU time of `reconcile` over 20 open orders: in an empty store, and in `store`, which is full. */
async function reconcileCosts(store) {
  // Another provider keeps these payments' ids apart from those in `store`. The namespace is the same, so the
  // orders go into the same collection.
  const shops = [memoryStore(), store].map((each) =>
    openShop({ provider: 'xh', store: each, sandbox: { lifetimeMs: 86_400_000 } }),
  );
  for (const { till } of shops) for (let id = 0; id < 20; id++) await till.checkout(newOrder(`open ${id}`));
  const times = [[], []];
  for (let round = 0; round < 31; round++) {
    for (const [at, { till }] of shops.entries()) {
      const start = cpuMs();
      await till.reconcile();
      times[at].push(cpuMs() - start);
    }
    await sleep(61_000);
  }
  return times.map(median);
}

async function troubles(count) {
  const store = memoryStore();
  const { deaths, requests, refused, wrong, outcomes } = await troubledShop('dedyx', count, store);
  const cost = {
    CPU: seconds(cpuMs() / 1000),
    'Peak memory': `${Math.round(process.resourceUsage().maxRSS / 1024)} MiB`,
  };
  const [inEmptyStore, inFullStore] = await reconcileCosts(store);
  const list = (counts) =>
    Object.entries(counts)
      .map(([name, number]) => `${number} ${name}`)
      .join(', ');
  return {
    Orders: count,
    Requests: requests,
    '429s': refused,
    Deaths: deaths,
    Outcomes: list(outcomes),
    Wrong: list(wrong),
    ...cost,
    'reconcile beside them, against an empty store': `${(inFullStore / inEmptyStore).toFixed(2)}×`,
  };
}

const count = process.argv[2];
if (count) {
  console.log(JSON.stringify(await simulate(() => troubles(Number(count)))));
} else {
  printTable('Buyers who watch their orders, at eight tills on one store', [
    await crowd('50 viewers of one payment', 15, { viewers: 50 }),
    await crowd('50 viewers, every webhook lost', 15, { viewers: 50, losesWebhooks: true }),
    await crowd('200 buyers at Dedyx', 1, { orders: 200 }),
    await crowd('20 buyers at xh', 10, { provider: 'xh', orders: 20 }),
  ]);
  const { refused, payments, overtaken, slowestAnswer, lastServed } = await simulate(() => rush(100));
  printTable('100 checkouts at once', [
    {
      '429s': refused,
      Payments: payments,
      'Slowest answer': seconds(slowestAnswer),
      Overtaken: overtaken,
      'Last payment after': seconds(lastServed),
    },
  ]);
  printTable('A shop in which everything goes wrong', ['10000', '100000'].map(measureInOwnProcess));
}
