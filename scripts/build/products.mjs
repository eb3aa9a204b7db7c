/**
 * Each product is the cargo feature `wasm-<name>` and one .wasm file.
 * `optLevel` and `rustflags` go to rustc, and `wasmOpt` to wasm-opt.
 */
export const products = {
  watch: { optLevel: 'z', wasmOpt: ['-Oz', '--converge'], page: true },

  webhook: { optLevel: 3, wasmOpt: ['-O3'] },

  merchant: { optLevel: 's', wasmOpt: ['-Os'] },

  sandbox: { optLevel: 's', wasmOpt: ['-Os'] },
};
