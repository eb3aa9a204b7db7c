// What `npm test` does, in order. A step marked `quick` is also part of `npm run test:quick`.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { products } from '../build/products.mjs';
import { root, run } from '../run.mjs';
import { WASM_TARGET } from '../tools/rust.mjs';
import { testDriver } from './driver.mjs';

const FUZZ = '--manifest-path=fuzz/Cargo.toml';

const clippy = (...args) => run('cargo', ['clippy', '--locked', '--quiet', ...args, '--', '-Dwarnings']);

/** Runs tests/<area>/*.test.mjs. Those named `.slow.` need a browser, a server or real seconds. */
function testJavaScript({ slow }) {
  const files = readdirSync(join(root, 'tests'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name }) => readdirSync(join(root, 'tests', name)).map((file) => `tests/${name}/${file}`))
    .filter((file) => file.endsWith('.test.mjs') && file.includes('.slow.') === slow);
  run(process.execPath, ['--test', '--test-reporter=spec', '--test-concurrency=2', ...files]);
}

export const steps = {
  format: {
    quick: true,
    run() {
      run('cargo', ['fmt', '--check']);
      run('cargo', ['fmt', '--check', FUZZ]);
      run('biome', ['check', '--error-on-warnings']);
    },
  },
  clippy: {
    run() {
      clippy('--all-targets');
      clippy(FUZZ, '--no-default-features', '--target-dir=target');
      for (const product of Object.keys(products)) {
        // The till has no feature apart from its bindings.
        if (product !== 'till') clippy('--no-default-features', `--features=${product}`);
        clippy('--no-default-features', `--features=wasm-${product}`, `--target=${WASM_TARGET}`);
      }
      clippy('--tests', '--features=wasm-watch', `--target=${WASM_TARGET}`);
    },
  },
  build: {
    quick: true,
    run() {
      run(process.execPath, ['scripts/build.mjs']);
      for (const example of ['worker', 'node']) run('tsc', ['-p', `examples/${example}`]);
    },
  },
  rust: { quick: true, run: () => run('cargo', ['test', '--locked', '--quiet']) },
  node: { quick: true, run: () => testJavaScript({ slow: false }) },
  crate: {
    run() {
      const env = { ...process.env, RUSTDOCFLAGS: '-Dwarnings' };
      run('cargo', ['doc', '--locked', '--quiet', '--no-deps'], { env });
      run('cargo', ['package', '--locked', '--quiet', '--allow-dirty']);
      run('cargo', ['deny', '--all-features', 'check', 'licenses']);
    },
  },
  reference: { run: () => run(process.execPath, ['scripts/reference.mjs', '--check']) },
  driver: { run: testDriver },
  real: { run: () => testJavaScript({ slow: true }) },
  released: { run: () => run(process.execPath, ['scripts/test/released.mjs']) },
};
