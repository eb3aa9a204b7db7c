import { join } from 'node:path';
import { root } from '../scripts/run.mjs';
import { startWorker } from '../scripts/workerd.mjs';
import { coldStarts } from './support/cold-start.mjs';
import { median, printTable } from './support/table.mjs';
import { contenders, repeat } from './support/verifiers.mjs';

const SIZES = { '300 B': 300, '1 KiB': 1024, '8 KiB': 8192, '64 KiB': 65_536 };
const SDKS = ['stripe', 'octokit', 'standardwebhooks'];
const [WARM_UPS, ROUNDS] = [10, 61];

/** The contenders take turns, so that noise falls on all alike. A batch of none measures the overhead. */
async function compare(runBatch) {
  async function time(...batch) {
    const start = performance.now();
    await runBatch(...batch);
    return (performance.now() - start) * 1000;
  }
  const rows = [];
  for (const [size, bytes] of Object.entries(SIZES)) {
    const times = Math.round(2e6 / (bytes + 2500));
    const samples = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
    for (let round = -WARM_UPS; round < ROUNDS; round++) {
      for (const name in samples) {
        const micros = ((await time(name, bytes, times)) - (await time(name, bytes, 0))) / times;
        if (round >= 0) samples[name].push(micros);
      }
    }
    const lead = (name) => median(samples[name].map((micros, round) => micros / samples.tillwatch[round]));
    rows.push({
      Body: size,
      ...Object.fromEntries(
        Object.entries(samples).map(([name, micros]) => [name, median(micros).toFixed(1)]),
      ),
      'Against the fastest SDK': `${Math.min(...SDKS.map(lead)).toFixed(2)}×`,
    });
  }
  return rows;
}

const worker = await startWorker(join(root, 'benches/support/verifiers.mjs'));
async function inWorkerd(...batch) {
  const reply = await worker.dispatchFetch('http://bench/', { method: 'POST', body: JSON.stringify(batch) });
  const text = await reply.text();
  if (!reply.ok) throw new Error(text);
}
printTable('Verify and parse in workerd, µs', await compare(inWorkerd).finally(() => worker.dispose()));
printTable(`Verify and parse in Node ${process.versions.node}, µs`, await compare(repeat));
printTable('A Worker that only verifies', await coldStarts(15));
