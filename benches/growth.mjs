// How the merchant client's CPU time and memory grow with the work. The figures include the sandbox.
import { simulate } from '../harness/clock.mjs';
import { placeOrders } from '../harness/orders.mjs';
import { burst } from '../harness/pacing.mjs';
import { measureInOwnProcess } from './support/own-process.mjs';
import { printTable } from './support/table.mjs';

async function orders(provider, count) {
  const { restarts, doubled, lost, falselyDefinite, refusedRepeats } = await placeOrders(provider, count);
  const wrong = `${doubled} doubled, ${lost} lost, ${falselyDefinite} wrongly definite`;
  return `${restarts} restarts, ${wrong}, ${refusedRepeats.length} refused repeats`;
}

async function atOnce(creates, reads) {
  const { refused, seconds } = await burst(creates, reads);
  return `${refused} refused, done in ${seconds.toFixed(0)} virtual seconds`;
}

const workloads = {
  'One call': () => atOnce(1, 0),
  '100 creates and 120 reads at once': () => atOnce(100, 120),
  '1,000 creates and 1,200 reads at once': () => atOnce(1000, 1200),
  '10,000 Dedyx orders': () => orders('dedyx', 10_000),
  '100,000 Dedyx orders': () => orders('dedyx', 100_000),
  '10,000 xh orders': () => orders('xh', 10_000),
  '100,000 xh orders': () => orders('xh', 100_000),
};

const name = process.argv[2];
if (name) {
  const result = await simulate(workloads[name]);
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const cost = {
    CPU: `${((userCPUTime + systemCPUTime) / 1e6).toFixed(1)} s`,
    'Peak memory': `${Math.round(maxRSS / 1024)} MiB`,
  };
  console.log(JSON.stringify({ Work: name, Result: result, ...cost }));
} else {
  printTable('Ten times the work', Object.keys(workloads).map(measureInOwnProcess));
}
