import * as bindings from '#core/merchant/bindings';
import { lazyCore } from '../common/server-core.js';

/** @internal */
export const core = lazyCore('merchant', bindings);
