import { compile, wasmModules } from '../lib/wasm-modules.js';
import webhook from '../wasm/webhook.base64.js';

Object.assign(wasmModules, { webhook: () => compile(webhook) });

export * from '../lib/providers.js';
