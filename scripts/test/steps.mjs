// What `npm test` does. A step marked `quick` is also part of `npm run test:quick`.
import { readdirSync } from 'node:fs';
import { constants, getPriority, setPriority } from 'node:os';
import { join } from 'node:path';
import { products } from '../build/products.mjs';
import { root, run } from '../run.mjs';
import { WASM_TARGET } from '../tools/rust.mjs';
import { testDriver } from './driver.mjs';

const FUZZ = '--manifest-path=fuzz/Cargo.toml';

const clippy = (...args) => run('cargo', ['clippy', '--locked', '--quiet', ...args, '--', '-Dwarnings']);

/** Every tests/<area>/*.test.mjs. */
const testFiles = readdirSync(join(root, 'tests'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .flatMap(({ name }) => readdirSync(join(root, 'tests', name)).map((file) => `tests/${name}/${file}`))
  .filter((file) => file.endsWith('.test.mjs'));

/** A slow test needs a browser, a server or real seconds. */
const isSlow = (file) => file.includes('.slow.');

/** The slow tests that depend on real timers. They mostly wait, and need a core promptly when they wake. */
const TIMER_TESTS = [
  'tests/merchant/postgres.slow.test.mjs',
  'tests/merchant/workerd.slow.test.mjs',
  'tests/sandbox/nginx.slow.test.mjs',
  'tests/watch/browser.slow.test.mjs',
  'tests/watch/crowds.slow.test.mjs',
];

function testJavaScript(files, concurrency) {
  run(process.execPath, ['--test', '--test-reporter=spec', `--test-concurrency=${concurrency}`, ...files]);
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
        // These two have no feature apart from their bindings.
        if (!['till', 'diagnose'].includes(product)) clippy('--no-default-features', `--features=${product}`);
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
  node: {
    quick: true,
    run: () =>
      testJavaScript(
        testFiles.filter((file) => !isSlow(file)),
        2,
      ),
  },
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
  real: {
    run() {
      // This keeps every core busy, so it gives way to `timers`, which runs beside it.
      setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
      testJavaScript(
        testFiles.filter((file) => isSlow(file) && !TIMER_TESTS.includes(file)),
        2,
      );
    },
  },
  timers: { run: () => testJavaScript(TIMER_TESTS, 1) },
};

/**
 * The order of the steps. Each stage starts when the one before has passed. Its lanes run side by side, since
 * most steps leave a core idle for part of their time. Whatever uses pkg/ must come after `build`.
 */
export const stages = [
  [['format']],
  [
    ['build', 'node', 'reference', 'crate'],
    ['clippy', 'rust', 'driver'],
  ],
  [['real'], ['timers']],
];
