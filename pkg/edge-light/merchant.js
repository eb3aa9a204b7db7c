import { wasmModules } from '../lib/wasm-modules.js';
import merchant from '../wasm/merchant.wasm?module';

Object.assign(wasmModules, { merchant });

export * from '../lib/merchant.js';
