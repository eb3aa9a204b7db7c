import type { Outcome, Snapshot } from '../index.js';
import type { IconName } from './icons.js';

interface Look {
  icon: IconName;
  tone: 'accent' | 'success' | 'warning' | 'danger' | 'neutral';
  /** Nothing more will happen, so the link to the shop is shown. */
  ended?: true;
  /** Money may have been sent for nothing. */
  unpaid?: true;
}

export type View =
  Exclude<Outcome, 'pending'> | 'loading' | 'waiting' | 'overdue' | 'notFound' | 'unavailable';

export const LOOKS: Record<View, Look> = {
  loading: { icon: 'spinner', tone: 'neutral' },
  waiting: { icon: 'hourglass', tone: 'accent' },
  overdue: { icon: 'hourglass', tone: 'warning' },
  checking: { icon: 'spinner', tone: 'accent' },
  unknown: { icon: 'dots', tone: 'accent' },
  paid: { icon: 'tick', tone: 'success', ended: true },
  expired: { icon: 'clock', tone: 'warning', ended: true, unpaid: true },
  cancelled: { icon: 'barred', tone: 'neutral', ended: true, unpaid: true },
  failed: { icon: 'cross', tone: 'danger', ended: true, unpaid: true },
  notFound: { icon: 'search', tone: 'neutral', ended: true },
  unavailable: { icon: 'warning', tone: 'neutral', ended: true },
};

/** The `Date` header has whole seconds, so each reply may move the deadline a little. */
const DEADLINE_JITTER_MS = 2000;

/** The view for a snapshot, given the one on show. */
export function viewOf({ phase, payment, error }: Snapshot, now: number, shown: View | undefined): View {
  if (phase === 'error' && error?.code === 'not_found') return 'notFound';
  // An address must not stay up on a page that would never learn of a payment to it.
  if (phase === 'error' || phase === 'stopped') return 'unavailable';
  if (!payment) return 'loading';
  if (payment.outcome !== 'pending') return payment.outcome;
  const margin = shown === 'overdue' ? DEADLINE_JITTER_MS : 0;
  return payment.expiresAt !== null && payment.expiresAt - now <= margin ? 'overdue' : 'waiting';
}
