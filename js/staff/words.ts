// What staff are told that the till's terms mean, and how its values are shown.
import type { Outcome } from '../common/payment.js';
import type { Dispute, LedgerEntry, Order, OrderState, ProblemKind, Refund } from '../till.js';
import type { Calendar } from './calendar.js';
import { html, type Markup } from './markup.js';

export const STATES: Record<OrderState, string> = {
  queued: 'Being prepared',
  waiting: 'Waiting',
  checking: 'Being confirmed',
  paid: 'Paid, not fulfilled',
  fulfilled: 'Fulfilled',
  review: 'In review',
  ended: 'Ended',
};

export const PROBLEMS: Record<ProblemKind, string> = {
  underpaid: 'Underpaid',
  overpaid: 'Overpaid',
  paid_late: 'Paid late',
  paid_twice: 'Paid twice',
  paid_cancelled: 'Paid, but cancelled',
  paid_outdated: 'Paid on old terms',
  wrong_currency: 'Wrong currency',
  reversed: 'Reversed',
  refunded: 'Short after a refund',
  refund_failed: 'A refund failed',
  disputed: 'Disputed',
  recovered: 'Check before shipping',
  unreadable: 'Sum not known',
  stuck: 'Stuck',
  unfulfilled: 'Fulfilment is failing',
};

export const OUTCOMES: Record<Outcome, string> = {
  pending: 'Pending',
  checking: 'Being confirmed',
  paid: 'Paid',
  expired: 'Expired',
  cancelled: 'Cancelled',
  failed: 'Failed',
  unknown: 'Unknown',
};

export const REFUNDS: Record<Refund['status'], string> = {
  unknown: 'not known to have gone',
  pending: 'on its way',
  succeeded: 'sent',
  failed: 'failed',
};

export const REFUND_SOURCES: Record<Refund['source'], string> = {
  till: 'Made by the shop',
  outside: 'Sent by other means, and recorded',
  provider: 'Made at the provider',
};

export const DISPUTES: Record<Dispute['status'], string> = {
  open: 'open, and held back meanwhile',
  lost: 'lost, so the buyer has the money',
  won: 'won, so the shop keeps the money',
};

const ENTRIES: Record<LedgerEntry['kind'], { in: string; out: string }> = {
  payment: { in: 'Payment', out: 'Payment taken back' },
  refund: { in: 'Refund undone', out: 'Refund' },
  chargeback: { in: 'Chargeback undone', out: 'Chargeback' },
};

export const entryName = ({ kind, amount }: LedgerEntry): string =>
  ENTRIES[kind][amount.startsWith('-') ? 'out' : 'in'];

/** A provider's name, or its account if the till has no name for it. */
export const providerOf = ({ provider, account }: Pick<LedgerEntry, 'provider' | 'account'>): string =>
  provider ?? account;

/** Text from outside, isolated so that a right-to-left mark in it cannot reorder the sums around it. */
export const quoted = (text: string): Markup => html`<bdi>${text}</bdi>`;

export const code = (text: string): Markup => html`<code>${quoted(text)}</code>`;

export const count = (number: number, noun: string): string =>
  `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;

/** The time on the shop's clocks. Every page names their zone. */
export function time(at: number, calendar: Calendar): Markup {
  const timestamp = calendar.timestamp(at);
  return html`<time datetime="${timestamp}">${timestamp.slice(0, 19).replace('T', ' ')}</time>`;
}

export const badges = ({ state, cancelled }: Order): Markup =>
  html`<span class="badge ${state}">${STATES[state]}</span>${cancelled && html` <span class="badge">Cancelled</span>`}`;

/** An error's message, without the name of this package, which means nothing to staff. */
export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message.replace(/^tillwatch: (.)/, (_, first: string) => first.toUpperCase());
}
