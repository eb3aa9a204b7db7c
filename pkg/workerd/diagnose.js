import { wasmModules } from '../lib/wasm-modules.js';
import diagnose from '../wasm/diagnose.wasm';

Object.assign(wasmModules, { diagnose });

export * from '../lib/diagnose.js';
