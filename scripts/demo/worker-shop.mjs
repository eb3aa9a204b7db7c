// Runs examples/worker in workerd, as its wrangler.json describes it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../run.mjs';
import { startWorker } from '../workerd.mjs';

const EXAMPLE = join(root, 'examples/worker');

/**
 * `bindings` are the Worker's secrets, `main` is another entry file, and further options go to Miniflare.
 * The result's `scheduleFailure` says so if the latest scheduled run failed.
 */
export async function startWorkerShop(bindings, { scheduleMs = 60_000, main, ...options } = {}) {
  const config = JSON.parse(readFileSync(join(EXAMPLE, 'wrangler.json'), 'utf8'));
  const objects = config.durable_objects.bindings.map(({ name, class_name }) => [
    name,
    { className: class_name, useSQLite: true },
  ]);
  const worker = await startWorker(main ?? join(EXAMPLE, config.main), {
    compatibilityDate: config.compatibility_date,
    compatibilityFlags: config.compatibility_flags,
    durableObjects: Object.fromEntries(objects),
    kvNamespaces: config.kv_namespaces.map(({ binding }) => binding),
    assets: {
      directory: join(root, config.assets.directory.replace('node_modules/tillwatch/', '')),
      routerConfig: { has_user_worker: true },
    },
    bindings,
    ...options,
  });
  const { origin } = await worker.ready;

  // workerd leaves cron triggers to whoever runs it.
  async function runSchedule() {
    const { outcome } = await (await worker.getWorker())
      .scheduled()
      .catch((error) => ({ outcome: error.message }));
    shop.scheduleFailure = outcome === 'ok' ? null : `The shop’s scheduled run failed: ${outcome}`;
    if (shop.scheduleFailure) console.error(shop.scheduleFailure);
  }
  const schedule = setInterval(runSchedule, scheduleMs);
  const shop = {
    url: origin,
    worker,
    close() {
      clearInterval(schedule);
      return worker.dispose();
    },
  };
  await runSchedule();
  return shop;
}
