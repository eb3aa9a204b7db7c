import type { Payment } from '../common/payment.js';

/** What a reply of `till.status` holds beside the members of a `Payment`. Each sum is decimal text. */
export interface TillReply {
  /** What the buyer is waiting for, when that is the shop: a payment to be made, or a person. */
  stage: 'queued' | 'review' | null;
  /** Seconds left to pay. */
  expiresIn: number | null;
  /** The provider's own page, when there is no other way to pay. */
  paymentUrl: string | null;
  returnUrl: string | null;
  /** The order's price. A free order is `paid`, with a price of zero. */
  price?: string;
  priceCurrency?: string;
  /** A queued order waits behind other buyers. */
  inLine?: true;
  waitMinutes?: number;
  /**
   * Why an order that is not paid is not one to simply start again.
   *
   * - `cancelled`: it is called off. Money that has come all the same is `extra`.
   * - `dismissed`: staff have dealt with the money that came, so the buyer may pay afresh.
   * - `transferSeen`: a transfer was on its way, and the provider has not said what became of it.
   * - `refunded`, `disputed`: all its money has gone back. The status is `cancelled`, even if it has shipped.
   * - `erased`: the shop has erased it, and it can get no new payment.
   */
  ending?: 'cancelled' | 'dismissed' | 'transferSeen' | 'refunded' | 'disputed' | 'erased';
  /** The order is cancelled, but its provider may still take money for it. */
  stillOpen?: true;
  /** A transfer was on its way to an earlier payment of this order, and may yet arrive. */
  earlierTransfer?: true;
  /** The order is paid, and `onPaid` has yet to succeed, so staff may still cancel it. */
  unfulfilled?: true;
  /** What has gone back, or is on its way, by refunds and disputes. It has been taken off `received`. */
  refunded?: string;
  /** Comes with `refunded`. */
  refundedCurrency?: string;
  /** Some of `refunded` is still on its way. */
  refundPending?: true;
  /** Where the buyer claims a pending refund. */
  refundUrl?: string;
  /** Money that the shop still holds beyond the price. On a cancelled order, it is all that the shop holds. */
  extra?: string;
  /** Comes with `extra`. It differs from `currency` if a second payment was in another coin. */
  extraCurrency?: string;
  /** The till cannot reach the provider, so the rest of this reply may be out of date. */
  stale?: true;
  /** How long the till holds a request that carries `mark`, while it has nothing new to say. */
  holdMs?: number;
  mark?: string;
}

/** The reply that a payment was read from, if a till sent it. */
export function tillReplyOf(payment: Payment | null): TillReply | undefined {
  const body = payment?.body as (TillReply & { format: unknown }) | undefined;
  return body?.format === 'tillwatch-status/1' ? body : undefined;
}
