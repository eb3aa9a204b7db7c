// Runs every polling test again, on the JavaScript fallback, which is the core compiled by wasm2js.
import assert from 'node:assert/strict';
import { watchPayment } from 'tillwatch';

const reply = Response.json({ status: 'PAID' });
const { Module } = WebAssembly;
let refusals = 0;
WebAssembly.Module = function refuse() {
  refusals++;
  throw new WebAssembly.CompileError('Refused, as by a Content-Security-Policy');
};

// The fallback is a dynamic import, which takes real time, so it is loaded before any clock is faked.
await watchPayment({ url: '/status', fetch: async () => reply }).finished();
assert.equal(refusals, 1);
WebAssembly.Module = Module;

await import('./polling.test.mjs');
