import {
  wasmModules
} from "../chunks/chunk-BPMM2CGY.js";
export {
  wasmModules
};
