// Bundles js/ into pkg/, once for each way that a runtime gets its WebAssembly.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { root } from '../run.mjs';
import { coreDir } from './core.mjs';
import { panelAssets } from './panel.mjs';

const SERVER_ENTRIES = ['webhook', 'merchant', 'sandbox'];

const wasmFile = (name) => join(coreDir(name), 'core.wasm');

/** Resolves `#core/<name>/wasm` to the module that `source(name)` writes. */
function wasmAs(source) {
  return {
    name: 'wasm',
    setup(bundler) {
      bundler.onResolve({ filter: /\.wasm(\?module)?$/ }, ({ path }) => ({ path, external: true }));
      bundler.onResolve({ filter: /^#core\/\w+\/wasm$/ }, ({ path }) => ({
        path: path.split('/')[1],
        namespace: 'wasm',
      }));
      bundler.onLoad({ filter: /./, namespace: 'wasm' }, ({ path }) => ({ contents: source(path) }));
    },
  };
}

const inline = wasmAs((name) => `export default '${readFileSync(wasmFile(name), 'base64')}';`);
const imported = (suffix) => wasmAs((name) => `export { default } from '../wasm/${name}.wasm${suffix}';`);

function bundle(entries, outdir, plugin, options = {}) {
  return build({
    absWorkingDir: root,
    entryPoints: entries.map((entry) => `js/${entry}.ts`),
    outdir,
    bundle: true,
    splitting: true,
    format: 'esm',
    target: 'es2022',
    chunkNames: 'chunks/[name]-[hash]',
    external: ['react', 'node:*'],
    plugins: [plugin, panelAssets],
    logLevel: 'warning',
    ...options,
  });
}

export async function bundleAll() {
  await bundle(['index', 'element', 'react'], 'pkg', inline);
  await bundle([...SERVER_ENTRIES, 'cloudflare', 'cli'], 'pkg', inline);
  await bundle(SERVER_ENTRIES, 'pkg/workerd', imported(''), { splitting: false });
  await bundle(SERVER_ENTRIES, 'pkg/edge-light', imported('?module'), { splitting: false });
  for (const name of SERVER_ENTRIES) {
    copyFileSync(wasmFile(name), join(root, `pkg/wasm/${name}.wasm`));
  }
}
