import type { Outcome, Snapshot } from '../index.js';
import { tillReplyOf } from '../watch/till-reply.js';
import { balanceOf } from './balance.js';

/** The name of a screen of the panel. A later release may add more. */
export type View =
  | Exclude<Outcome, 'pending'>
  | 'loading'
  | 'preparing'
  | 'waiting'
  | 'topUp'
  | 'overdue'
  | 'review'
  | 'underpaid'
  | 'mismatch'
  | 'refunded'
  | 'notFound'
  | 'unavailable';

/**
 * What the choice of a view depends on, beside the payment.
 * @internal
 */
export interface Showing {
  /** The view on show. */
  view?: View;
  /** The buyer has chosen to pay although the device's clock says that the time is up. */
  overruledClock?: boolean;
}

/** The `Date` header has whole seconds, so each reply may move the deadline a little. */
const DEADLINE_JITTER_MS = 2000;

/** Once the panel has said that time is up, so small a move must not bring the address back. */
function isOverdue(expiresAt: number | null, now: number, { view, overruledClock }: Showing): boolean {
  const margin = view === 'overdue' || view === 'underpaid' ? DEADLINE_JITTER_MS : 0;
  return expiresAt !== null && expiresAt - now <= margin && !overruledClock;
}

/**
 * The view for a snapshot. `topUp` says whether the provider takes the rest of a part payment.
 * @internal
 */
export function viewOf(
  { phase, payment, error }: Snapshot,
  topUp: boolean,
  showing: Showing,
  now: number,
): View {
  if (phase === 'error' && error?.code === 'not_found') return 'notFound';
  // An address must not stay up on a page that would never learn of a payment to it.
  if (phase === 'error' || phase === 'stopped') return 'unavailable';
  // "Not found" stays up during another try, so that its link does not vanish under a finger.
  if (!payment) return showing.view === 'notFound' && !error ? 'notFound' : 'loading';

  const { outcome, address, expiresAt } = payment;
  const till = tillReplyOf(payment);
  if (till?.stage === 'queued') return 'preparing';
  if (till?.stage === 'review') return 'review';
  if (till?.ending === 'refunded' || till?.ending === 'disputed') return 'refunded';

  const { arrived, missing, mayDiffer } = balanceOf(payment);
  // A till takes its address down at zero, which the countdown may reach a moment later.
  const overdue = till?.expiresIn === 0 || isOverdue(expiresAt, now, showing);
  if (mayDiffer && outcome === 'paid') return 'mismatch';
  // Nothing is missing from an order that the till has ended, whatever came for it.
  if (missing && !till?.ending && (arrived || outcome === 'paid')) {
    return topUp && address && outcome === 'pending' && !overdue ? 'topUp' : 'underpaid';
  }
  if (outcome !== 'pending') return outcome;
  if (arrived) return 'checking';
  return overdue ? 'overdue' : 'waiting';
}
