import { join } from 'node:path';
import { run } from '../../scripts/run.mjs';
import { cacheDir } from '../../scripts/tools/cache.mjs';
import { useBuildTools } from '../../scripts/tools/rust.mjs';

useBuildTools();

/** The users' projects share what they compile. Their dependencies take minutes, so they are kept with the tools. */
export const targetDir = join(cacheDir, 'crate-users');

/** What cargo prints in `folder`. Throws if it fails. */
export const cargo = (folder, ...args) =>
  run('cargo', ['--quiet', ...args], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...process.env, CARGO_TARGET_DIR: targetDir },
  });
