// Runs a Worker in real workerd, on loopback. Used by `npm start`, the tests and the benchmarks.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { Miniflare } from 'miniflare';
import { root } from './run.mjs';

export const WORKER_OPTIONS = {
  modulesRoot: '/',
  compatibilityDate: '2026-04-01',
  host: '127.0.0.1',
  port: 0,
  cf: false,
};

/** Bundles a Worker as wrangler does: by the `workerd` export condition, each .wasm file a module of its own. */
export async function bundleWorker(entry) {
  const wasmModules = new Map();
  const wasm = {
    name: 'wasm',
    setup(bundler) {
      bundler.onResolve({ filter: /\.wasm$/ }, ({ path, resolveDir }) => {
        wasmModules.set(basename(path), readFileSync(join(resolveDir, path)));
        return { path: `./${basename(path)}`, external: true };
      });
      // A Worker with its own package.json, such as the example, still gets this checkout's build.
      bundler.onResolve({ filter: /^tillwatch(\/|$)/ }, ({ path, kind, pluginData }) =>
        pluginData ? undefined : bundler.resolve(path, { kind, resolveDir: root, pluginData: true }),
      );
    },
  };
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [entry],
    bundle: true,
    write: false,
    format: 'esm',
    conditions: ['workerd', 'worker', 'browser'],
    external: ['cloudflare:*', 'node:*'],
    plugins: [wasm],
  });
  return [
    { type: 'ESModule', path: '/worker.js', contents: outputFiles[0].text },
    ...[...wasmModules].map(([name, contents]) => ({ type: 'CompiledWasm', path: `/${name}`, contents })),
  ];
}

/** Starts the Worker at `entry` with these Miniflare options. `await worker.ready` is its URL; `dispose()` ends it. */
export async function startWorker(entry, options = {}) {
  const worker = new Miniflare({ ...WORKER_OPTIONS, modules: await bundleWorker(entry), ...options });
  await worker.ready;
  return worker;
}
