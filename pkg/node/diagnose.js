import { compile, wasmModules } from '../lib/wasm-modules.js';
import diagnose from '../wasm/diagnose.base64.js';

Object.assign(wasmModules, { diagnose: () => compile(diagnose) });

export * from '../lib/diagnose.js';
