import { wasmModules } from '../lib/wasm-modules.js';
import till from '../wasm/till.base64.js';
import merchant from '../wasm/merchant.base64.js';

Object.assign(wasmModules, { till, merchant });

export * from '../lib/till.js';
