// The size and the start-up time of a Worker that only verifies.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Miniflare } from 'miniflare';
import { createVerifier } from 'tillwatch/webhook';
import { verifyingWorkers } from '../../harness/verifying-workers.mjs';
import { workerUpload } from '../../harness/worker-size.mjs';
import { root } from '../../scripts/run.mjs';
import { bundleWorker, WORKER_OPTIONS } from '../../scripts/workerd.mjs';
import { kilobytes, median } from './table.mjs';

const secret = btoa('words that stand for a benchmark secret');

function bundle(source) {
  const entry = join(root, 'target/bench/worker.mjs');
  mkdirSync(join(entry, '..'), { recursive: true });
  writeFileSync(entry, source);
  return bundleWorker(entry);
}

async function timeToFirstReply(modules, scheme) {
  const body = '{"id":"evt_1"}';
  const headers = createVerifier({ scheme, secret }).sign({ body });
  const start = performance.now();
  const worker = new Miniflare({ ...WORKER_OPTIONS, modules, bindings: { WEBHOOK_SECRET: secret } });
  const { status } = await worker.dispatchFetch('http://worker/', { method: 'POST', headers, body });
  const ms = performance.now() - start;
  await worker.dispose();
  if (status !== 200) throw new Error(`A ${scheme} delivery got ${status}`);
  return ms;
}

export async function coldStarts(rounds) {
  const runs = [];
  for (const [name, { scheme, source }] of Object.entries(verifyingWorkers)) {
    runs.push({ name, scheme, modules: await bundle(source), bytes: await workerUpload(source), times: [] });
  }
  for (let round = 0; round < rounds; round++) {
    for (const { scheme, modules, times } of runs) times.push(await timeToFirstReply(modules, scheme));
  }
  return runs.map(({ name, bytes, times }) => ({
    Library: name,
    'Gzipped, as wrangler counts': kilobytes(bytes),
    'Launch to first reply': `${median(times).toFixed(0)} ms`,
  }));
}
