// Bundles and minifies the element into pkg/script/, for pages with no bundler.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { root } from '../run.mjs';
import { panelAssets } from './panel.mjs';

const SCRIPT = 'till-payment.js';
const outdir = join(root, 'pkg/script');

const integrityOf = (file) =>
  `sha384-${createHash('sha384')
    .update(readFileSync(join(outdir, file)))
    .digest('base64')}`;

export async function buildScript() {
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: { 'till-payment': 'js/element.ts' },
    outdir,
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    // A module is always read as UTF-8, and escapes would triple the size of a language's letters.
    charset: 'utf8',
    target: 'es2022',
    chunkNames: '[name]-[hash]',
    plugins: [panelAssets],
    metafile: true,
    logLevel: 'warning',
  });
  const { imports } = metafile.outputs[`pkg/script/${SCRIPT}`];
  // Such a chunk would load on every page, and outside the tag's `integrity`.
  const shared = imports.find(({ kind }) => kind === 'import-statement');
  if (shared) throw new Error(`${SCRIPT} must be whole, but it imports ${shared.path}`);
  const files = new Set([SCRIPT, ...imports.map(({ path }) => basename(path))]);
  const hashes = Object.fromEntries([...files].map((file) => [file, integrityOf(file)]));
  writeFileSync(join(outdir, 'integrity.json'), `${JSON.stringify(hashes, null, 2)}\n`);
}
