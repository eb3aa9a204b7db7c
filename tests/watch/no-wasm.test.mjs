// Runs every polling test again, on the wasm2js translation of the core.
import assert from 'node:assert/strict';
import { watchPayment } from 'tillwatch';

const reply = Response.json({ status: 'PAID' });
const { Module } = WebAssembly;
let refusals = 0;
WebAssembly.Module = function refuse() {
  refusals++;
  throw new WebAssembly.CompileError('Refused, as by a Content-Security-Policy');
};

// The translation is a dynamic import, which takes real time.
await watchPayment({ url: '/status', fetch: async () => reply }).finished();
assert.equal(refusals, 1);
WebAssembly.Module = Module;

await import('./polling.test.mjs');
