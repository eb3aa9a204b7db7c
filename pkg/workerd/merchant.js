import { wasmModules } from '../lib/wasm-modules.js';
import merchant from '../wasm/merchant.wasm';

Object.assign(wasmModules, { merchant });

export * from '../lib/merchant.js';
