import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { probe, run } from '../run.mjs';

/** Installs from conda-forge into `folder`, and returns false if no program here can. */
export function condaInstall(folder, packages) {
  const conda = ['micromamba', 'mamba', 'conda'].find((name) => probe(name, ['--version']));
  if (!conda) return false;
  const verb = existsSync(join(folder, 'conda-meta')) ? 'install' : 'create';
  run(conda, [
    verb,
    '--yes',
    '--quiet',
    '-p',
    folder,
    '--override-channels',
    '-c',
    'conda-forge',
    ...packages,
  ]);
  return true;
}
