import { wasmModules } from '../lib/wasm-modules.js';
import webhook from '../wasm/webhook.wasm';

Object.assign(wasmModules, { webhook });

export * from '../lib/providers.js';
