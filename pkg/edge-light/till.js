import { wasmModules } from '../lib/wasm-modules.js';
import till from '../wasm/till.wasm?module';

Object.assign(wasmModules, { till });

export * from '../lib/till.js';
