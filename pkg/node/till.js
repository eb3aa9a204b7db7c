import { compile, wasmModules } from '../lib/wasm-modules.js';
import till from '../wasm/till.base64.js';

Object.assign(wasmModules, { till: () => compile(till) });

export * from '../lib/till.js';
