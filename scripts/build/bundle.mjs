// Bundles js/ into pkg/. Each product is built once: entries.mjs adds what differs between runtimes.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { build } from 'esbuild';
import { root } from '../run.mjs';
import { panelAssets } from './panel.mjs';
import { serverEntries } from './products.mjs';

/** No chunk does anything on import, so a user's bundler would drop these lines too, but with a warning for each. */
const BARE_CHUNK_IMPORT = /^import "[./\w]*\/chunk-\w+\.js";\n/gm;

async function bundle(entryPoints) {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints,
    outdir: 'pkg',
    bundle: true,
    splitting: true,
    format: 'esm',
    target: 'es2022',
    chunkNames: 'chunks/[name]-[hash]',
    external: ['react', 'node:*'],
    plugins: [panelAssets],
    logLevel: 'warning',
    write: false,
  });
  for (const { path, text } of outputFiles) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text.replace(BARE_CHUNK_IMPORT, ''));
  }
}

export async function bundleAll() {
  await bundle(['index', 'element', 'react'].map((name) => `js/${name}.ts`));
  const products = Object.entries(serverEntries).map(([name, cores]) => ({
    in: `js/${name}.ts`,
    out: cores.length > 0 ? `lib/${name}` : name,
  }));
  await bundle([
    ...products,
    { in: 'js/cli.ts', out: 'lib/cli' },
    { in: 'js/common/wasm-modules.ts', out: 'lib/wasm-modules' },
  ]);
}
