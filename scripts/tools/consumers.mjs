// The bundlers and runtimes that the packed tarball is tried with. They live outside the checkout.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { cacheDir } from './cache.mjs';
import { condaInstall } from './conda.mjs';
import { installPackagesOf } from './npm.mjs';

export const consumersDir = join(cacheDir, 'consumers');

/** Node of this major version: the one that is running, the one in `TILLWATCH_NODE<major>`, or conda-forge's. */
export function nodePath(major) {
  if (process.versions.node.startsWith(`${major}.`)) return process.execPath;
  const [variable, folder] = [`TILLWATCH_NODE${major}`, join(cacheDir, `node${major}`)];
  if (process.env[variable]) return process.env[variable];
  const path = join(folder, 'bin/node');
  if (existsSync(path) || condaInstall(folder, [`nodejs=${major}`])) return path;
  throw new Error(`Node ${major} is missing. Give its path in ${variable}, or install micromamba.`);
}

export function installConsumers() {
  installPackagesOf('tests/consumers', consumersDir);
  for (const major of [20, 24]) nodePath(major);
}
