import * as bindings from '#core/webhook/bindings';
import wasm from '#core/webhook/wasm';
import { lazyCore } from '../common/server-core.js';

/** @internal */
export const core = lazyCore(bindings, wasm);
