// Errors, as the core records them.
import type { Failure } from '#core/till/bindings';
import { messageOf } from '../error.js';
import type { ProviderError } from './error.js';

const LONGEST_MESSAGE = 500;

/** An error that came from the provider, and so may say what became of an attempt. */
export class FailedRequest {
  constructor(readonly error: unknown) {}
}

/** By name, since a provider may come with its own copy of the package. */
export const isProviderError = (error: unknown): error is ProviderError =>
  error instanceof Error &&
  error.name === 'ProviderError' &&
  ['refused', 'busy', 'not_found'].includes((error as ProviderError).code);

/** The core takes only well-formed text, and cutting may split a character. */
export const shortened = (text: string): string =>
  text.slice(0, LONGEST_MESSAGE).replace(/\p{Surrogate}/gu, '\uFFFD');

/** Unless the provider has said otherwise, whatever was tried may have taken effect. */
export function toFailure(caught: unknown): Failure {
  const error = caught instanceof FailedRequest ? caught.error : caught;
  const known = caught instanceof FailedRequest && isProviderError(error) ? error : undefined;
  const delayMs = Number(known?.retryAfterMs);
  return {
    kind: known?.code ?? 'unknown',
    message: shortened(messageOf(error)),
    retryAfterMs: delayMs > 0 ? Math.ceil(Math.min(delayMs, 2 ** 31)) : null,
    isFinal: known?.final === true,
    clashes: known?.clashes === true,
  };
}
