import {
  compile,
  fromBase64,
  wasmModules
} from "../chunks/chunk-6FP5UDMK.js";
export {
  compile,
  fromBase64,
  wasmModules
};
