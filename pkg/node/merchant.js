import { wasmModules } from '../lib/wasm-modules.js';
import merchant from '../wasm/merchant.base64.js';

Object.assign(wasmModules, { merchant });

export * from '../lib/merchant.js';
