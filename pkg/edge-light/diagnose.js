import { wasmModules } from '../lib/wasm-modules.js';
import diagnose from '../wasm/diagnose.wasm?module';

Object.assign(wasmModules, { diagnose });

export * from '../lib/diagnose.js';
