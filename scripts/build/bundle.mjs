// Bundles js/ into pkg/. Each product is built once: entries.mjs adds what differs between runtimes.
import { build } from 'esbuild';
import { root } from '../run.mjs';
import { panelAssets } from './panel.mjs';
import { serverEntries } from './products.mjs';

function bundle(entryPoints) {
  return build({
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
  });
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
