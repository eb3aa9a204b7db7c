// js/common/wasm-modules.ts
var wasmModules = {};

export {
  wasmModules
};
