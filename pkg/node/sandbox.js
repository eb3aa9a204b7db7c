import { compile, wasmModules } from '../lib/wasm-modules.js';
import sandbox from '../wasm/sandbox.base64.js';
import webhook from '../wasm/webhook.base64.js';

Object.assign(wasmModules, { sandbox: () => compile(sandbox), webhook: () => compile(webhook) });

export * from '../lib/sandbox.js';
