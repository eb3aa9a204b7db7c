import { wasmModules } from '../lib/wasm-modules.js';
import till from '../wasm/till.wasm';

Object.assign(wasmModules, { till });

export * from '../lib/till.js';
