import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { root } from '../scripts/run.mjs';
import { consumersDir, nodePath } from '../scripts/tools/consumers.mjs';
import { WORKER_OPTIONS } from '../scripts/workerd.mjs';

const WRANGLER = join(consumersDir, 'node_modules/wrangler/bin/wrangler.js');
const OFFLINE = { WRANGLER_SEND_METRICS: 'false', WRANGLER_HIDE_BANNER: 'true', NO_COLOR: '1' };

/**
 * The gzipped bytes that `wrangler deploy --dry-run --minify` counts for a Worker of this `source`.
 * It may import `tillwatch/…`, which is this checkout's build, and any development dependency.
 */
export async function workerUpload(source) {
  mkdirSync(join(root, 'target'), { recursive: true });
  const folder = mkdtempSync(join(root, 'target/worker-size-'));
  try {
    writeFileSync(join(folder, 'worker.js'), source);
    const config = { name: 'size', main: 'worker.js', compatibility_date: WORKER_OPTIONS.compatibilityDate };
    writeFileSync(join(folder, 'wrangler.json'), JSON.stringify(config));
    const { stdout } = await promisify(execFile)(
      nodePath(24),
      [WRANGLER, 'deploy', '--dry-run', '--minify'],
      { cwd: folder, env: { ...process.env, ...OFFLINE } },
    );
    const [, kibibytes] = stdout.match(/gzip: ([\d.]+) KiB/) ?? [];
    if (!kibibytes) throw new Error(`wrangler gave no size:\n${stdout}`);
    return Math.round(kibibytes * 1024);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
