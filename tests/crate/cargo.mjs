import { join } from 'node:path';
import { root, run } from '../../scripts/run.mjs';
import { useBuildTools } from '../../scripts/tools/rust.mjs';

useBuildTools();

/** The users' projects share what they compile. */
export const targetDir = join(root, 'target/crate-users/target');

/** What cargo prints in `folder`. Throws if it fails. */
export const cargo = (folder, ...args) =>
  run('cargo', ['--quiet', ...args], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...process.env, CARGO_TARGET_DIR: targetDir },
  });
