import { wasmModules } from '../lib/wasm-modules.js';
import sandbox from '../wasm/sandbox.base64.js';
import webhook from '../wasm/webhook.base64.js';

Object.assign(wasmModules, { sandbox, webhook });

export * from '../lib/sandbox.js';
