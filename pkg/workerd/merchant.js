import { wasmModules } from '../lib/wasm-modules.js';
import merchant from '../wasm/merchant.wasm';
import webhook from '../wasm/webhook.wasm';

Object.assign(wasmModules, { merchant, webhook });

export * from '../lib/merchant.js';
