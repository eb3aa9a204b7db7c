import { wasmModules } from '../lib/wasm-modules.js';
import till from '../wasm/till.wasm?module';
import merchant from '../wasm/merchant.wasm?module';

Object.assign(wasmModules, { till, merchant });

export * from '../lib/till.js';
