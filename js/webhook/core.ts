import * as bindings from '#core/webhook/bindings';
import wasm from '#core/webhook/wasm';
import { lazyCore } from '../shared/server-core.js';

/** @internal */
export const core = lazyCore(bindings, wasm);
