import { identifier } from '../common/options.js';
import { core } from './core.js';

/** A random idempotency key. Store it with the order before you use it, or a restart will make another. */
export function newIdempotencyKey(): string {
  return crypto.randomUUID();
}

/**
 * The idempotency key of one `occurrence` of an `operation` on `id`: the same UUID in every process
 * and every release. `17` and `'17'` give the same key.
 *
 * Advance `occurrence` for a new operation, such as a changed amount, a replacement for an expired
 * payment, or next month's charge. Never advance it after an error.
 */
export function idempotencyKeyFor(
  operation: string | number,
  id: string | number,
  occurrence: string | number,
): string {
  return core().idempotencyKeyFor(
    identifier('operation', operation),
    identifier('id', id),
    identifier('occurrence', occurrence),
  );
}
