// What staff are told that the till's terms mean, and how its values are shown.
import type { Outcome } from '../common/payment.js';
import type { Order, OrderPayment, OrderState, ProblemKind } from '../till.js';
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
  unreadable: 'Unreadable',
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

/** An amount is text, and is more than zero if it has any other digit. */
export const isSomething = (amount: string | null): amount is string => /[1-9]/.test(amount ?? '');

/** Whether money has come on it. Some providers never say how much, and then their word "paid" counts. */
export const hasMoney = ({ received, otherMoney, outcome }: OrderPayment): boolean =>
  isSomething(received) || otherMoney !== undefined || (received === null && outcome === 'paid');

/** Text from outside, isolated so that a right-to-left mark in it cannot reorder the sums around it. */
export const quoted = (text: string): Markup => html`<bdi>${text}</bdi>`;

export const sum = (amount: string, currency: string | null): Markup =>
  html`<bdi class="sum">${amount} ${currency}</bdi>`;

/** All that has come on a payment that `hasMoney`. */
export function allThatCame({ received, otherMoney, amount, currency, outcome }: OrderPayment): Markup {
  const counted = received ?? (outcome === 'paid' ? (amount ?? '?') : '0');
  return html`${sum(counted, currency)}${otherMoney && html` and ${quoted(otherMoney)}`}`;
}

export const count = (number: number, noun: string): string =>
  `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;

export function time(at: number): Markup {
  const iso = new Date(at).toJSON() ?? '';
  return html`<time datetime="${iso}">${iso.slice(0, 19).replace('T', ' ')} UTC</time>`;
}

export const badges = ({ state, cancelled }: Order): Markup =>
  html`<span class="badge ${state}">${STATES[state]}</span>${cancelled && html` <span class="badge">Cancelled</span>`}`;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
