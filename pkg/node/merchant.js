import { compile, wasmModules } from '../lib/wasm-modules.js';
import merchant from '../wasm/merchant.base64.js';
import webhook from '../wasm/webhook.base64.js';

Object.assign(wasmModules, { merchant: () => compile(merchant), webhook: () => compile(webhook) });

export * from '../lib/merchant.js';
