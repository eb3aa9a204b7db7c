import * as bindings from '#core/till/bindings';
import { lazyCore } from '../common/server-core.js';
import { TillError } from './error.js';

/** @internal */
export const core = lazyCore('till', bindings);

let isWarm = false;

/**
 * A runtime compiles each of the core's functions when it is first called. This has it compile those that read and
 * write a record, so that a Worker which makes its till at start-up does not pay for that in its first request.
 * @internal
 */
export function warmUp(): void {
  if (isWarm) return;
  const { changed } = core().note(null, [{ enrolled: '' }], 0);
  core().note(changed, [], 0);
  isWarm = true;
}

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
