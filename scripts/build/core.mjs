// Compiles one product into target/core/<name>/, which TypeScript imports as `#core/<name>/…`.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { probe, root, run } from '../run.mjs';
import { WASM_TARGET } from '../tools/rust.mjs';
import { finishPageCore } from './page-core.mjs';
import { products } from './products.mjs';
import { digest } from './stamp.mjs';

/** The standard library comes compiled with these, whatever we ask of our own code. */
const FEATURES = ['--enable-bulk-memory', '--enable-nontrapping-float-to-int', '--enable-sign-ext'];

export const coreDir = (name) => join(root, 'target/core', name);

/** Panic messages hold the paths of dependencies, which would differ from one machine to the next. */
function remapRegistryPaths() {
  const sources = join(process.env.CARGO_HOME ?? join(homedir(), '.cargo'), 'registry/src');
  return readdirSync(sources).map((registry) => `--remap-path-prefix=${join(sources, registry)}=crates`);
}

function compile(name) {
  const { optLevel, rustflags = [] } = products[name];
  run('cargo', ['fetch', '--locked', '--quiet']);
  // With `mvp` here and `strip` in the profile, wasm-bindgen emits no externref glue, which wasm2js
  // cannot translate and Safari before 16.4 cannot run. Either setting alone is not enough.
  const flags = ['-Ctarget-cpu=mvp', ...rustflags, ...remapRegistryPaths()];
  const command = ['rustc', '--lib', '--release', '--locked', '--quiet', '--crate-type=cdylib'];
  const target = [`--target=${WASM_TARGET}`, '--target-dir=target'];
  const features = ['--no-default-features', `--features=wasm-${name}`];
  const profile = `--config=profile.release.opt-level=${JSON.stringify(optLevel)}`;
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join('\x1f') };
  run('cargo', [...command, ...target, ...features, profile], { env });
  return join(root, 'target', WASM_TARGET, 'release/tillwatch.wasm');
}

/** Gives the imports and exports of `dir`/core.wasm short names, and returns each one's old and new name. */
function shortenNames(dir) {
  const passes = ['--minify-imports-and-exports-and-modules', '--strip-target-features'];
  const options = { cwd: dir, stdio: ['ignore', 'pipe', 'inherit'] };
  return JSON.parse(
    run('wasm-opt', [...FEATURES, '--enable-simd', ...passes, 'core.wasm', '-o', 'core.wasm'], options),
  );
}

/** wasm-bindgen's glue, with the two exports that let us instantiate the module ourselves. */
function finishServerCore(dir, renamed) {
  const read = (file) => readFileSync(join(dir, file), 'utf8');
  const exports = new Map(renamed.exports);
  let glue = read('raw_bg.js')
    .replace(/\bwasm\.(\w+)/g, (_, name) => `wasm.${exports.get(name)}`)
    // It copies ASCII text a character at a time. For a long text, the runtime's encoder is much faster.
    .replace('for (; offset < len; offset++)', 'for (; offset < len && offset < 512; offset++)');
  // Each import becomes a method under its short name, since wrangler keeps the names of functions, hash and all.
  const methods = renamed.imports.map(([, name, short]) => {
    const [declaration, rest] = glue.match(new RegExp(`^export function ${name}(\\([\\s\\S]*?^\\}.*)$`, 'm'));
    glue = glue.replace(declaration, '');
    return short + rest;
  });
  writeFileSync(
    join(dir, 'bindings.js'),
    `${glue.replaceAll('export function __w', 'function __w')}
export const imports = { a: { ${methods.join(',\n')} } };
export const link = __wbg_set_wasm;`,
  );
  writeFileSync(
    join(dir, 'bindings.d.ts'),
    `${read('raw.d.ts')}
export const imports: WebAssembly.Imports;
export function link(exports: WebAssembly.Exports): void;`,
  );
}

/** Cargo cannot tell that a product is up to date, since the products' flags evict each other's output. */
function fingerprint(name) {
  const product = products[name];
  const others = Object.keys(products).filter((other) => other !== name && other !== product.uses);
  const isAnothers = (file) => others.some((other) => file.match(`^src/(wasm/)?${other}\\b`));
  const inputs = digest(
    [
      'src',
      'Cargo.toml',
      'Cargo.lock',
      'scripts/build/core.mjs',
      ...(product.page ? ['scripts/build/page-core.mjs'] : []),
    ],
    isAnothers,
  );
  return [
    inputs,
    JSON.stringify(product),
    probe('rustc', ['--version']),
    probe('wasm-opt', ['--version']),
  ].join(' ');
}

export function buildCore(name) {
  const { wasmOpt, page } = products[name];
  const dir = coreDir(name);
  const [stamp, current] = [join(dir, 'fingerprint'), fingerprint(name)];
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === current) return;
  rmSync(dir, { recursive: true, force: true });
  mkdirSync(dir, { recursive: true });
  // Every server has `encodeInto`, so its glue needs no stand-in for it.
  const encoder = page ? [] : ['--encode-into=always'];
  run('wasm-bindgen', [compile(name), '--target=bundler', ...encoder, '--out-name=raw', `--out-dir=${dir}`]);
  run('wasm-opt', [...FEATURES, ...wasmOpt, '--strip-producers', 'raw_bg.wasm', '-o', 'core.wasm'], {
    cwd: dir,
  });
  const renamed = shortenNames(dir);
  if (page) finishPageCore(dir, FEATURES, renamed);
  else finishServerCore(dir, renamed);
  writeFileSync(stamp, current);
}
