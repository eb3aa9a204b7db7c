import { wasmModules } from '../lib/wasm-modules.js';
import till from '../wasm/till.wasm';
import merchant from '../wasm/merchant.wasm';

Object.assign(wasmModules, { till, merchant });

export * from '../lib/till.js';
