import { wasmModules } from '../lib/wasm-modules.js';
import webhook from '../wasm/webhook.base64.js';

Object.assign(wasmModules, { webhook });

export * from '../lib/webhook.js';
