import { wasmModules } from '../lib/wasm-modules.js';
import merchant from '../wasm/merchant.wasm?module';
import webhook from '../wasm/webhook.wasm?module';

Object.assign(wasmModules, { merchant, webhook });

export * from '../lib/merchant.js';
