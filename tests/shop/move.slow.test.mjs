// Follows "Moving from the earlier example" in the Worker's README, from the released example itself.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Miniflare, Response } from 'miniflare';
import { createSandbox } from 'tillwatch/sandbox';
import { root, run } from '../../scripts/run.mjs';
import { RELEASED, releasedText } from '../../scripts/test/released/checkout.mjs';
import { bundleWorker, WORKER_OPTIONS } from '../../scripts/workerd.mjs';
import { blocksOf } from './manual.mjs';

const folder = join(root, 'target/move');
const [stopped, binding, move] = blocksOf('examples/worker/README.md').slice(-3);
const oldConfig = JSON.parse(releasedText('examples/worker/wrangler.json'));
const newConfig = JSON.parse(readFileSync(join(root, 'examples/worker/wrangler.json'), 'utf8'));

/** Both shops' sources, with the README's changes. */
function layOut() {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(join(folder, 'old'), { recursive: true });
  run('git', ['archive', `--output=${folder}/old.tar`, `${RELEASED}:examples/worker/src`]);
  run('tar', ['-xf', `${folder}/old.tar`, '-C', join(folder, 'old')]);
  writeFileSync(join(folder, 'old/stopped.js'), stopped.code);
  for (const path of ['storefront', 'worker/src'])
    cpSync(join(root, 'examples', path), join(folder, path), { recursive: true });
  writeFileSync(join(folder, 'worker', move.file), move.code);
  const index = join(folder, 'worker/src/index.ts');
  const source = readFileSync(index, 'utf8').replace(/async scheduled.*/, '$& await moveOldOrders(env);');
  writeFileSync(index, `import { moveOldOrders } from './move.js';\n${source}`);
}

async function workerOf(sandbox, config, entry, moreBindings = []) {
  const objects = [...config.durable_objects.bindings, ...moreBindings].map(
    ({ name, class_name, script_name }) => [
      name,
      { className: class_name, scriptName: script_name, useSQLite: true },
    ],
  );
  const { baseUrl, apiKey } = sandbox.credentials;
  return {
    ...WORKER_OPTIONS,
    name: config.name,
    modules: await bundleWorker(join(folder, entry)),
    durableObjects: Object.fromEntries(objects),
    kvNamespaces: ['SHIPMENTS'],
    bindings: { PROVIDER_URL: baseUrl, API_KEY: apiKey, WEBHOOK_SECRET: sandbox.secrets().webhookSecret },
    async outboundService(request) {
      const { url, method, headers } = request;
      const reply = await sandbox.fetch(url, {
        method,
        headers: [...headers],
        body: (await request.text()) || null,
      });
      return new Response(await reply.text(), { status: reply.status, headers: [...reply.headers] });
    },
  };
}

test("the old shop's open orders are adopted, and none is shipped by both", async (t) => {
  layOut();
  const sandbox = createSandbox({ provider: 'dedyx' });
  const shared = { ...WORKER_OPTIONS, durableObjectsPersist: join(folder, 'state') };
  const shops = new Miniflare({ ...shared, workers: [await workerOf(sandbox, oldConfig, 'old/index.ts')] });
  t.after(() => shops.dispose());
  const visit = (id, method) =>
    shops.dispatchFetch(`http://shop.invalid/orders/${id}`, { method, redirect: 'manual' });
  const runSchedule = async () => assert.equal((await (await shops.getWorker()).scheduled()).outcome, 'ok');

  const [shippedByOld, paidMeanwhile, unpaid] = [randomUUID(), randomUUID(), randomUUID()];
  for (const id of [shippedByOld, paidMeanwhile, unpaid]) await visit(id, 'POST');
  const payments = sandbox.payments();
  await sandbox.pay(payments[0].id);
  await runSchedule();
  await sandbox.pay(payments[1].id);

  const workers = [
    await workerOf(sandbox, newConfig, 'worker/src/index.ts', [JSON.parse(binding.code)]),
    await workerOf(sandbox, oldConfig, 'old/stopped.js'),
  ];
  await shops.setOptions({ ...shared, workers });
  await runSchedule();
  await runSchedule();

  const { keys } = await (await shops.getKVNamespace('SHIPMENTS')).list();
  assert.deepEqual(
    keys.map(({ name }) => name),
    [paidMeanwhile],
  );
  assert.match(await (await visit(unpaid, 'GET')).text(), /Waiting for your payment/);
  await visit(unpaid, 'POST');
  assert.equal(sandbox.payments().length, 3);
});
