// Finds or installs a Rust toolchain with the wasm32 target, and the tools that are written in Rust.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { probe, root, run } from '../run.mjs';
import { cacheDir, prependPath } from './cache.mjs';
import { condaInstall } from './conda.mjs';

export const WASM_TARGET = 'wasm32-unknown-unknown';

const CONDA_RUST = '1.96.0';
const condaDir = join(cacheDir, 'env');
const cargoDir = join(cacheDir, 'cargo');

/** These tools run for a moment each, so compiling them quickly matters more than their speed. */
function cargoInstall(args) {
  const profile = ['opt-level=1', 'lto=false', 'codegen-units=16'];
  run('cargo', [
    ...['install', '--force', `--root=${cargoDir}`, ...args],
    ...profile.map((setting) => `--config=profile.release.${setting}`),
  ]);
}

function hasToolchain() {
  const library = probe('rustc', ['--print=target-libdir', `--target=${WASM_TARGET}`]);
  return existsSync(library ?? '') && ['clippy', 'fmt'].every((tool) => probe('cargo', [tool, '--version']));
}

function installToolchain() {
  console.log('Installing Rust for WebAssembly…');
  probe('rustup', ['target', 'add', WASM_TARGET]);
  probe('rustup', ['component', 'add', 'clippy', 'rustfmt']);
  if (
    hasToolchain() ||
    condaInstall(condaDir, [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`])
  )
    return;
  throw new Error(
    `Rust for WebAssembly is missing. Install rustup and run \`rustup target add ${WASM_TARGET}\`, or install micromamba.`,
  );
}

/** Puts all that the build needs on the `PATH`, installing what is missing. */
export function useBuildTools() {
  for (const dir of [join(condaDir, 'bin'), join(cargoDir, 'bin'), join(root, 'node_modules/.bin')]) {
    prependPath(dir);
  }
  if (!hasToolchain()) installToolchain();

  // The tool that reads the bindings must have exactly the version of the crate that wrote them.
  const [, version] = readFileSync(join(root, 'Cargo.lock'), 'utf8').match(
    /^name = "wasm-bindgen"\nversion = "(.+?)"/m,
  );
  if (probe('wasm-bindgen', ['--version']) !== `wasm-bindgen ${version}`) {
    cargoInstall(['wasm-bindgen-cli', `--version=${version}`]);
  }
}

/** Installs the tools that only the tests need. conda-forge has them compiled already. */
export function installTestTools() {
  const missing = ['wasm-pack', 'geckodriver', 'cargo-deny'].filter((tool) => !probe(tool, ['--version']));
  if (missing.length > 0 && !condaInstall(condaDir, missing)) cargoInstall(missing);
}
