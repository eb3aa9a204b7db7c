import * as bindings from '#core/till/bindings';
import { lazyCore } from '../common/server-core.js';

/** @internal */
export const core = lazyCore('till', bindings);
