// pkg/build.json ties pkg/ to the source that it was built from. Comparing with a fresh build cannot:
// another version of Rust gives other bytes.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../run.mjs';

const STAMP = 'pkg/build.json';
const SOURCES = [
  ...['src', 'Cargo.toml', 'Cargo.lock'],
  ...['js', 'package.json', 'package-lock.json', 'tsconfig.json'],
  ...['scripts/build', 'scripts/build.mjs'],
];

function filesAt(path) {
  if (!statSync(join(root, path)).isDirectory()) return [path];
  return readdirSync(join(root, path))
    .filter((name) => !name.startsWith('.'))
    .flatMap((name) => filesAt(`${path}/${name}`));
}

/** A hash of the files at `paths`, but for those that `isLeftOut` picks. */
export function digest(paths, isLeftOut = (file) => file === STAMP) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesAt).sort()) {
    if (!isLeftOut(file)) hash.update(`${file}\0`).update(readFileSync(join(root, file)));
  }
  return hash.digest('hex');
}

const measure = () => ({ source: digest(SOURCES), output: digest(['pkg']) });

export function writeStamp() {
  writeFileSync(join(root, STAMP), `${JSON.stringify(measure(), null, 2)}\n`);
}

/** Why pkg/ is not the build of the source beside it, or `undefined` if it is. */
export function staleness() {
  if (!existsSync(join(root, STAMP))) return 'pkg/ has no stamp';
  const stamp = JSON.parse(readFileSync(join(root, STAMP), 'utf8'));
  const { source, output } = measure();
  if (source !== stamp.source) return 'the source has changed since pkg/ was built';
  if (output !== stamp.output) return 'pkg/ has changed since it was built';
}
