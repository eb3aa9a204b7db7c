import * as bindings from '#core/webhook/bindings';
import { lazyCore } from '../common/server-core.js';

/** @internal */
export const core = lazyCore('webhook', bindings);
