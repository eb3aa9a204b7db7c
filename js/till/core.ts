import * as bindings from '#core/till/bindings';
import { lazyCore } from '../common/server-core.js';
import { TillError } from './error.js';

/** @internal */
export const core = lazyCore('till', bindings);

/**
 * Runs `work`, which hands the core a stored record. If the core cannot read that, the error names the `record`.
 * @internal
 */
export function opening<T>(record: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (Object(error).code !== 'damaged') throw error;
    throw new TillError('damaged', `tillwatch: the stored record of ${record} ${(error as Error).message}`);
  }
}
