import type { Payment } from '../index.js';
import { tillReplyOf } from '../watch/till-reply.js';
import { balanceOf } from './balance.js';
import type { Showing, View } from './view.js';

/** What the buyer has seen and done since they began to follow this payment. */
export interface Seen extends Showing {
  /** The provider has shown signs of a transfer, so the buyer has probably paid. */
  sawTransfer?: boolean | undefined;
  /** What a till last told the buyer to send, and where. */
  details?: string | undefined;
  /** The till has given other details before those, which the buyer may have used. */
  sawOtherDetails?: boolean | undefined;
  /** The countdown has been seen running. */
  sawCountdown?: boolean;
}

// Storage may be forbidden or full. The panel then remembers only until the page is left.

/** What this tab has kept for the status at `url`. */
export function recall(url: string): Seen {
  try {
    return { ...JSON.parse(sessionStorage[`tillwatch ${url}`]) };
  } catch {
    return {};
  }
}

/** Keeps what a reload must not make the panel forget, for as long as this tab is open. */
export function remember(url: string, { view, overruledClock, ...seen }: Seen): void {
  try {
    sessionStorage[`tillwatch ${url}`] = JSON.stringify(seen);
  } catch {}
}

/** Adds to `seen` what a view is about to show of a payment. */
export function note(seen: Seen, view: View, payment: Payment | null): void {
  const till = tillReplyOf(payment);
  if (payment && till && view === 'waiting') {
    const { amount, currency, address, memo, uri } = payment;
    const details = String([amount, currency, address, memo, uri, till.paymentUrl]);
    if (seen.details && seen.details !== details) {
      seen.sawOtherDetails = true;
      seen.sawTransfer = false;
    }
    seen.details = details;
  }
  seen.sawTransfer ||= view === 'checking' || view === 'review' || balanceOf(payment).arrived;
  if (till?.ending === 'dismissed' || view === 'refunded') {
    // What came before has been dealt with, so the buyer starts afresh.
    seen.sawTransfer = seen.details = seen.sawOtherDetails = undefined;
  }
  seen.view = view;
}
