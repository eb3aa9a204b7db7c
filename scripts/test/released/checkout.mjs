// Lays out the released commit in target/released/, with today's package in place of its own.
import { cpSync, mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { probe, root, run } from '../../run.mjs';

export const RELEASED = 'e349f46ebb6a0aa46fa7dbc0083528131c07bdd3';

export const releasedDir = join(root, 'target/released');

/** The tests import `tillwatch`, which Node resolves through the nearest package.json. */
const PACKAGE = ['package.json', 'pkg'];

/** With these the released tests use the headless shell too, which saves minutes. */
const BROWSER_LAUNCHER = ['tests/support/chromium.mjs', 'scripts/tools/programs.mjs'];

/** A file as it was released. */
export const releasedText = (path) => run('git', ['show', `${RELEASED}:${path}`], { stdio: 'pipe' });

/** The paths of the released files below `folder` that end in `ending`. */
export const releasedFiles = (folder, ending) =>
  readdirSync(join(releasedDir, folder), { recursive: true })
    .filter((file) => file.endsWith(ending))
    .map((file) => `${folder}/${file}`)
    .sort();

export function checkOut() {
  if (probe('git', ['cat-file', '-t', RELEASED]) !== 'commit') {
    throw new Error(`The released commit ${RELEASED} is not in this clone. Run \`git fetch --unshallow\`.`);
  }
  rmSync(releasedDir, { recursive: true, force: true });
  mkdirSync(releasedDir, { recursive: true });
  run('git', ['archive', `--output=${releasedDir}.tar`, RELEASED, '.', ':!pkg', ':!js']);
  run('tar', ['-xf', `${releasedDir}.tar`, '-C', releasedDir]);
  for (const path of [...PACKAGE, ...BROWSER_LAUNCHER])
    cpSync(join(root, path), join(releasedDir, path), { recursive: true });
  symlinkSync(join(root, 'node_modules'), join(releasedDir, 'node_modules'));
}
