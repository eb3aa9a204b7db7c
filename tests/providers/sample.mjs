import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { root } from '../../scripts/run.mjs';
import { blocksOf } from '../shop/manual.mjs';

/** Runs the first sample under a heading of the manual, exactly as printed, and resolves with its exports. */
export function importSample(page, title) {
  const { code } = blocksOf(`docs/${page}.md`).find(({ heading }) => heading === title);
  const file = join(root, `target/${page}.mjs`);
  mkdirSync(join(root, 'target'), { recursive: true });
  writeFileSync(file, transformSync(code, { loader: 'ts' }).code);
  return import(file);
}
