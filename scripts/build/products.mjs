/** Flattening and rebuilding the control flow finds savings that `-Oz` alone does not. */
const SMALLEST = ['-Oz', '--flatten', '--rereloop', '-Oz', '-Oz'];

/**
 * Each product is the cargo feature `wasm-<name>` and one .wasm file.
 * `optLevel` and `rustflags` go to rustc, and `wasmOpt` to wasm-opt. `uses` names another product whose Rust it includes.
 */
export const products = {
  // The page's core has no recursion, and a small stack puts its data at short addresses. The stack grows down
  // and stays well above the first 1,024 bytes, which is what `--low-memory-unused` promises.
  watch: {
    optLevel: 'z',
    rustflags: [
      '-Clink-arg=-zstack-size=4096',
      '-Ctarget-feature=+bulk-memory,+nontrapping-fptoint,+sign-ext',
    ],
    wasmOpt: [
      '--zero-filled-memory',
      '--traps-never-happen',
      '--low-memory-unused',
      ...SMALLEST,
      '--converge',
    ],
    page: true,
  },

  // Cargo.toml keeps the hashing at opt-level 3. SIMD makes it a quarter faster, and every server runtime has it.
  // The core needs little stack, and a small one puts its data at short addresses. A little more inlining than
  // `z` allows lets the compiler drop checks that cannot fail.
  webhook: {
    optLevel: 'z',
    rustflags: [
      '-Ctarget-feature=+simd128',
      '-Clink-arg=-zstack-size=65536',
      '-Cllvm-args=-inline-threshold=25',
    ],
    wasmOpt: ['--enable-simd', '--zero-filled-memory', '--low-memory-unused', ...SMALLEST],
  },

  diagnose: { optLevel: 's', wasmOpt: ['-Os'], uses: 'webhook' },

  merchant: {
    optLevel: 'z',
    rustflags: ['-Clink-arg=-zstack-size=32768'],
    wasmOpt: ['--zero-filled-memory', ...SMALLEST],
  },

  till: {
    optLevel: 'z',
    wasmOpt: ['--zero-filled-memory', '--low-memory-unused', '-Oz', '-Oz'],
    uses: 'merchant',
  },

  sandbox: { optLevel: 's', wasmOpt: ['-Os'] },
};

/** The entry points for servers, each with the cores that it runs. */
export const serverEntries = {
  webhook: ['webhook'],
  diagnose: ['diagnose'],
  merchant: ['merchant', 'webhook'],
  till: ['till'],
  providers: ['webhook'],
  staff: [],
  sandbox: ['sandbox', 'webhook'],
  cloudflare: [],
  postgres: [],
  testing: [],
};
