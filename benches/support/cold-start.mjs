// The least Worker that verifies a delivery with each library.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { transformSync } from 'esbuild';
import { Miniflare } from 'miniflare';
import { createVerifier } from 'tillwatch/webhook';
import { root } from '../../scripts/run.mjs';
import { bundleWorker, WORKER_OPTIONS } from '../../scripts/workerd.mjs';
import { kilobytes, median } from './table.mjs';

const secret = btoa('words that stand for a benchmark secret');

/** An import, a scheme, and an expression that is truthy if `request` verifies. */
const workers = {
  'no library': ['', 'github', 'await request.text()'],
  tillwatch: [
    "import { createVerifier } from 'tillwatch/webhook';",
    'stripe',
    "await createVerifier({ scheme: 'stripe', secret }).verify(request)",
  ],
  stripe: [
    "import Stripe from 'stripe';",
    'stripe',
    "await Stripe.webhooks.constructEventAsync(await request.text(), request.headers.get('stripe-signature'), secret)",
  ],
  octokit: [
    "import { verify } from '@octokit/webhooks-methods';",
    'github',
    "await verify(secret, await request.text(), request.headers.get('x-hub-signature-256'))",
  ],
  standardwebhooks: [
    "import { Webhook } from 'standardwebhooks';",
    'standard',
    'new Webhook(secret).verify(await request.text(), Object.fromEntries(request.headers))',
  ],
};

function bundle([imports, , expression]) {
  const entry = join(root, 'target/bench/worker.mjs');
  mkdirSync(join(entry, '..'), { recursive: true });
  const fetch = `async fetch(request) { return new Response(null, { status: ${expression} ? 204 : 401 }); }`;
  writeFileSync(entry, `${imports} const secret = '${secret}'; export default { ${fetch} };`);
  return bundleWorker(entry);
}

async function timeToFirstReply(modules, scheme) {
  const body = '{"id":"evt_1"}';
  const headers = createVerifier({ scheme, secret }).sign({ body });
  const start = performance.now();
  const worker = new Miniflare({ ...WORKER_OPTIONS, modules });
  const { status } = await worker.dispatchFetch('http://worker/', { method: 'POST', headers, body });
  const ms = performance.now() - start;
  await worker.dispose();
  if (status !== 204) throw new Error(`A ${scheme} delivery got ${status}`);
  return ms;
}

export async function coldStarts(rounds) {
  const runs = [];
  for (const [name, worker] of Object.entries(workers))
    runs.push({ name, modules: await bundle(worker), times: [] });
  for (let round = 0; round < rounds; round++) {
    for (const { name, modules, times } of runs)
      times.push(await timeToFirstReply(modules, workers[name][1]));
  }
  const gzipped = ({ type, contents }) =>
    gzipSync(type === 'ESModule' ? transformSync(contents, { minify: true }).code : contents, { level: 9 })
      .length;
  return runs.map(({ name, modules, times }) => ({
    Library: name,
    'Minified and gzipped': kilobytes(modules.map(gzipped).reduce((a, b) => a + b)),
    'Launch to first reply': `${median(times).toFixed(0)} ms`,
  }));
}
