import type { Payment } from '../index.js';

/** What a reply of `till.status` holds beside the members of a `Payment`. */
export interface TillReply {
  stage: 'queued' | 'review' | null;
  /** The provider's own page, when there is no other way to pay. */
  paymentUrl: string | null;
  returnUrl: string | null;
}

/** The reply that a payment was read from, if a till sent it. */
export function tillReplyOf(payment: Payment | null): TillReply | undefined {
  const body = payment?.body as (TillReply & { format: unknown }) | undefined;
  return body?.format === 'tillwatch-status/1' ? body : undefined;
}
