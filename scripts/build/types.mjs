// Type-checks js/, and keeps only the declarations that an entry point leads to.
import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from '../run.mjs';

export function buildTypes() {
  run('tsc', []);
  const { exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const reached = new Set(Object.values(exports).flatMap(({ types }) => (types ? join(root, types) : [])));
  for (const file of reached) {
    for (const [, path] of readFileSync(file, 'utf8').matchAll(/['"](\.\.?\/.*?)\.js['"]/g)) {
      reached.add(join(file, '..', `${path}.d.ts`));
    }
  }
  for (const name of readdirSync(join(root, 'pkg/types'), { recursive: true })) {
    const path = join(root, 'pkg/types', name);
    if (!reached.has(path) && statSync(path).isFile()) rmSync(path);
  }
}
