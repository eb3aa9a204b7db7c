import * as bindings from '#core/merchant/bindings';
import wasm from '#core/merchant/wasm';
import { lazyCore } from '../common/server-core.js';

/** @internal */
export const core = lazyCore(bindings, wasm);
