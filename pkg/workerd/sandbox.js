import { wasmModules } from '../lib/wasm-modules.js';
import sandbox from '../wasm/sandbox.wasm';
import webhook from '../wasm/webhook.wasm';

Object.assign(wasmModules, { sandbox, webhook });

export * from '../lib/sandbox.js';
