// The crate in a user's project, which has a lock file of its own and takes the registry's current versions.
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/run.mjs';
import { WASM_TARGET } from '../../scripts/tools/rust.mjs';
import { pages } from '../docs/pages.mjs';
import { cargo } from './cargo.mjs';

const FEATURES = ['watch', 'webhook', 'merchant', 'sandbox'];
const FOR_WASM = `--target=${WASM_TARGET}`;

/** A project that had `dependencies` before it added this crate. Its features turn on those of the same names. */
function project(name, ...dependencies) {
  const folder = join(root, 'target/crate-users', name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  cpSync(join(root, 'tests/crate/user'), folder, { recursive: true });
  const manifest = join(folder, 'Cargo.toml');
  writeFileSync(manifest, `[package]\nname = "${name}"\nedition = "2024"\n\n[workspace]\n`);
  for (const dependency of dependencies) cargo(folder, 'add', dependency);
  cargo(folder, 'add', 'tillwatch', `--path=${root}`, '--no-default-features');
  const features = FEATURES.map((feature) => `${feature} = ["tillwatch/${feature}"]`);
  writeFileSync(manifest, `\n[features]\n${features.join('\n')}\n`, { flag: 'a' });
  return {
    append: (code) => writeFileSync(join(folder, 'src/lib.rs'), code, { flag: 'a' }),
    check: (...args) => cargo(folder, 'check', ...args),
    versionOf: (crate) => cargo(folder, 'pkgid', crate).trim().split('@').at(-1),
  };
}

test('each feature is enough on its own, and all of them work together', () => {
  const { check } = project('alone');
  for (const features of [...FEATURES, FEATURES.join()]) check(`--features=${features}`);
});

test("the manual's Rust samples compile", () => {
  const { append, check } = project('manual');
  const samples = pages.flatMap((page) => page.samples).filter(({ language }) => language === 'rust');
  assert.ok(samples.length > 0);
  for (const [at, { code }] of samples.entries()) append(`pub mod sample_${at} {\n${code}}\n`);
  check('--all-features');
});

test('it builds for a Worker beside the current workers-rs and wasm-bindgen, with its bindings or without', () => {
  const { check } = project('beside-workers', 'worker', 'wasm-bindgen');
  check(FOR_WASM, '--all-features');
  check(FOR_WASM, `--features=${FEATURES.map((feature) => `tillwatch/wasm-${feature}`)}`);
});

test('it builds with the oldest wasm-bindgen that its manifest allows', () => {
  const [, oldest] = readFileSync(join(root, 'Cargo.toml'), 'utf8').match(
    /^wasm-bindgen = \{ version = "([\d.]+)"/m,
  );
  const { check, versionOf } = project('beside-oldest', `wasm-bindgen@=${oldest}`);
  check(FOR_WASM, `--features=${FEATURES.map((feature) => `${feature},tillwatch/wasm-${feature}`)}`);
  assert.equal(versionOf('wasm-bindgen'), oldest);
});
