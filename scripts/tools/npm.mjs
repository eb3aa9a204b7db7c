import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from '../run.mjs';

/** Runs `npm ci` in `dir`, unless its node_modules came from the lock file as it is now. */
export function installPackages(dir = root) {
  const lock = readFileSync(join(dir, 'package-lock.json'), 'utf8');
  const installed = join(dir, 'node_modules/.installed-lock');
  if (existsSync(installed) && readFileSync(installed, 'utf8') === lock) return;
  run('npm', ['ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'], {
    cwd: dir,
    shell: process.platform === 'win32',
  });
  writeFileSync(installed, lock);
}

/** Installs the packages that the checkout's folder `source` lists into `dir`, which is outside the checkout. */
export function installPackagesOf(source, dir) {
  for (const file of ['package.json', 'package-lock.json']) cpSync(join(root, source, file), join(dir, file));
  installPackages(dir);
}
