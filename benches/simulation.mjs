// The till with staff, fickle buyers and providers that misbehave, in virtual time.
// Its arguments are the number of orders, the first seed, and the share of buyers who do anything but pay in full.
// Each seed runs one shop, so a seed that fails can be run again alone: `node benches/simulation.mjs 1 SEED`.
import { replay } from '../harness/simulation/chance.mjs';
import { troubledShop } from '../harness/simulation/run.mjs';
import { SHOPS } from '../harness/simulation/shops.mjs';
import { ownCpuMs } from './support/cpu-time.mjs';
import { printTable } from './support/table.mjs';

const [orders = 100_000, firstSeed = 0, troubleShare = 0.1] = process.argv.slice(2).map(Number);
if (!(orders >= 1 && Number.isInteger(firstSeed) && troubleShare >= 0 && troubleShare <= 1))
  throw new Error('The arguments are a number of orders, a seed and a share from 0 to 1');

/** In a long outage each order costs days of failed reads, and the sandbox costs as much as the till. */
function ordersFor({ hasLongOutage, providers }) {
  return hasLongOutage || Object.values(providers)[0].sandbox ? 200 : 1000;
}

const shops = Object.entries(SHOPS);
const totals = { orders: 0, deaths: 0, entries: 0 };
const [allMet, allWrong] = [{}, {}];
function add(sums, counts) {
  for (const [name, count] of Object.entries(counts)) sums[name] = (sums[name] ?? 0) + count;
}

for (let seed = firstSeed; totals.orders < orders; seed++) {
  const [name, shop] = shops[seed % shops.length];
  const count = ordersFor(shop);
  const { deaths, entries, wrong, stories, met } = await replay(seed, () =>
    troubledShop(shop, count, { troubleShare }),
  );
  add(totals, { orders: count, deaths, entries });
  add(allMet, met);
  add(allWrong, wrong);
  console.error(`Seed ${seed}, ${name}: ${totals.orders} orders so far`);
  for (const [fault, told] of Object.entries(stories)) console.error(`${fault}:\n${told.join('\n\n')}`);
}

const met = (pattern) =>
  Object.entries(allMet).reduce((sum, [name, times]) => sum + (pattern.test(name) ? times : 0), 0);
const broken = Object.entries(allWrong).map(([name, times]) => `${times} ${name}`);
printTable('Shops in which everything goes wrong', [
  {
    Orders: totals.orders,
    Deaths: totals.deaths,
    Problems: met(/^problem /),
    Decisions: met(/ taken$/),
    'Refunds by staff': met(/^refund (outside )?taken$/),
    Disputes: met(/^dispute open$/),
    'Ledger entries': totals.entries,
    'Promises broken': broken.join(', ') || 'none',
    CPU: `${(ownCpuMs() / 1000).toFixed(0)} s`,
  },
]);
printTable("Payments, by how their ledger entries compare with their provider's totals", [
  Object.fromEntries(Object.entries(allMet).filter(([name]) => name.startsWith('books '))),
]);
if (broken.length > 0) process.exitCode = 1;
