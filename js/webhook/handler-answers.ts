// What the handler says to a sender, and what it calls that in a trace.
import { WebhookError, type WebhookErrorCode } from './error.js';
import type { DeliveryTrace } from './handler-options.js';

/** @internal */
export interface Answer extends Pick<DeliveryTrace, 'outcome' | 'code'> {
  readonly response: Response;
  readonly eventId?: string;
}

/**
 * An answer whose body is only its code, so that a stranger learns nothing more.
 * @internal
 */
export const plainAnswer = (outcome: Answer['outcome'], code: string, init?: ResponseInit): Answer => ({
  outcome,
  code,
  response: new Response(code, init),
});

/** @internal */
export const failure = (code: string): Answer => plainAnswer('failed', code, { status: 500 });

/** These mean that the receiver is set up wrongly. Every other `WebhookError` is the sender's doing. */
const OUR_FAULTS: WebhookErrorCode[] = ['body_not_raw', 'missing_id'];

/** @internal */
export const isRefusal = (error: unknown): boolean =>
  error instanceof WebhookError && !OUR_FAULTS.includes(error.code);

/**
 * The answer to an error that came before the event was claimed.
 * @internal
 */
export function answerToError(error: unknown, refusalStatus: number): Answer {
  if (!(error instanceof WebhookError)) return failure('setup_failed');
  const { code } = error;
  if (!isRefusal(error)) return failure(code);
  if (code === 'method_not_allowed')
    return plainAnswer('refused', code, { status: 405, headers: { allow: 'POST' } });
  return plainAnswer('refused', code, { status: code === 'body_too_large' ? 413 : refusalStatus });
}

/**
 * Not `instanceof`: some servers replace the global `Response`, and a failure taken for a success loses its event.
 * @internal
 */
export const isResponse = (value: unknown): value is Response =>
  typeof (value as Response | undefined)?.status === 'number' &&
  typeof (value as Response).arrayBuffer === 'function';
