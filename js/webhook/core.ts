import { imports, link } from '#core/webhook/bindings';
import { lazyCore } from '../common/server-core.js';
import type { Body } from './body.js';
import type { Scheme } from './schemes.js';

/**
 * A verifier's options, copied so that they cannot change. The core may read them again at any call.
 * @internal
 */
export interface Setup {
  readonly scheme: Scheme | string;
  readonly secrets: readonly Body[];
  readonly toleranceSeconds: number | undefined;
  readonly url: string | undefined;
  readonly idField: string | undefined;
}

/**
 * Must come before any call of the bindings. They are imported by name, so that a bundler drops the unused ones.
 * @internal
 */
export const startCore = lazyCore('webhook', { imports, link });
