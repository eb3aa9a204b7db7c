import { wasmModules } from '../lib/wasm-modules.js';
import sandbox from '../wasm/sandbox.wasm?module';
import webhook from '../wasm/webhook.wasm?module';

Object.assign(wasmModules, { sandbox, webhook });

export * from '../lib/sandbox.js';
