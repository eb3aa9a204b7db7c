// Verifying a webhook with tillwatch and with the providers' SDKs: time, size and start-up.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { verifyingWorkers } from '../harness/verifying-workers.mjs';
import { root } from '../scripts/run.mjs';
import { installConsumers } from '../scripts/tools/consumers.mjs';
import { startWorker } from '../scripts/workerd.mjs';
import { coldStarts } from './support/cold-start.mjs';
import { median, printTable } from './support/table.mjs';

mkdirSync(join(root, 'target/bench'), { recursive: true });
writeFileSync(join(root, 'target/bench/documented-worker.mjs'), verifyingWorkers.tillwatch.source);
const { contenders, repeat } = await import('./support/verifiers.mjs');

const SIZES = { '300 B': 300, '1 KiB': 1024, '8 KiB': 8192, '64 KiB': 65_536 };
const SDKS = ['stripe', 'octokit', 'standardwebhooks'];
const [WARM_UPS, ROUNDS] = [10, 61];

/** The contenders take turns, so that noise affects all alike. An empty batch's time is taken off as overhead. */
async function compare(input, runBatch) {
  async function time(...batch) {
    const start = performance.now();
    await runBatch(input, ...batch);
    return (performance.now() - start) * 1000;
  }
  const rows = [];
  for (const [size, bytes] of Object.entries(SIZES)) {
    // Fewer calls for a larger body or a whole `Request`, so that all batches take about as long.
    const times = Math.round(2e6 / (bytes + (input === 'text' ? 2500 : 15_000)));
    const samples = Object.fromEntries(Object.keys(contenders[input]).map((name) => [name, []]));
    for (let round = -WARM_UPS; round < ROUNDS; round++) {
      for (const name in samples) {
        const micros = ((await time(name, bytes, times)) - (await time(name, bytes, 0))) / times;
        if (round >= 0) samples[name].push(micros);
      }
    }
    const speedUp = (ours, sdk) => median(samples[sdk].map((micros, round) => micros / samples[ours][round]));
    const speedUps = Object.keys(samples)
      .filter((name) => name.startsWith('tillwatch'))
      .map((ours) => [
        `${ours} against the fastest SDK`,
        `${Math.min(...SDKS.map((sdk) => speedUp(ours, sdk))).toFixed(2)}×`,
      ]);
    rows.push({
      Body: size,
      ...Object.fromEntries(
        Object.entries(samples).map(([name, micros]) => [name, median(micros).toFixed(1)]),
      ),
      ...Object.fromEntries(speedUps),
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
try {
  for (const [runtime, runBatch] of Object.entries({
    workerd: inWorkerd,
    [`Node ${process.versions.node}`]: repeat,
  })) {
    for (const input of Object.keys(contenders)) {
      printTable(`Verify and parse from ${input} in ${runtime}, µs`, await compare(input, runBatch));
    }
  }
} finally {
  await worker.dispose();
}
installConsumers();
printTable('A Worker that only verifies', await coldStarts(15));
