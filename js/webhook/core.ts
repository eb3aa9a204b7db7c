import { imports, link } from '#core/webhook/bindings';
import { lazyCore } from '../common/server-core.js';

/**
 * Must come before any call of the bindings. They are imported by name, so that a bundler drops the unused ones.
 * @internal
 */
export const startCore = lazyCore('webhook', { imports, link });
