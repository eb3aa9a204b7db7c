// Minifies the built element into pkg/script/, for pages with no bundler.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { root } from '../run.mjs';

const outdir = join(root, 'pkg/script');

const integrityOf = (file) =>
  `sha384-${createHash('sha384')
    .update(readFileSync(join(outdir, file)))
    .digest('base64')}`;

export async function buildScript() {
  await build({
    absWorkingDir: root,
    entryPoints: { 'till-payment': 'pkg/element.js' },
    outdir,
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    chunkNames: 'no-wasm-[hash]',
    logLevel: 'warning',
  });
  const files = readdirSync(outdir).sort();
  // A chunk that the two had in common would load on every page, and outside the tag's `integrity`.
  if (files.length !== 2)
    throw new Error(`Expected the script and its fallback, but got ${files.join(', ')}`);
  const hashes = Object.fromEntries(files.map((file) => [file, integrityOf(file)]));
  writeFileSync(join(outdir, 'integrity.json'), `${JSON.stringify(hashes, null, 2)}\n`);
}
