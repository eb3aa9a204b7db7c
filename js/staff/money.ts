// How sums are shown, and what a payment's sums mean. Every sum is decimal text, and none is ever rounded.
import { isLess } from '../common/decimal.js';
import type { Order, OrderPayment } from '../till.js';
import { html, type Markup } from './markup.js';
import { quoted } from './words.js';

/** Each national currency's decimals, once they have been asked for. */
let decimalsByCode: Map<string, number | undefined> | undefined;

/** How many decimals a currency is written with, or `undefined` for a coin, which has no such custom. */
export function usualDecimals(code: string): number | undefined {
  decimalsByCode ??= new Map(Intl.supportedValuesOf('currency').map((known) => [known, undefined]));
  const currency = code.toUpperCase();
  if (decimalsByCode.has(currency) && decimalsByCode.get(currency) === undefined) {
    const format = new Intl.NumberFormat('en', { style: 'currency', currency });
    decimalsByCode.set(currency, format.resolvedOptions().maximumFractionDigits);
  }
  return decimalsByCode.get(currency);
}

/** With its currency's usual decimals, or more if it has more: 24.9 EUR is `24.90`, and 500.00 JPY is `500`. */
export function usualForm(amount: string, currency: string | null): string {
  const decimals = usualDecimals(currency ?? '');
  const [, whole, digits = ''] = /^(-?\d+)(?:\.(\d*?)0*)?$/.exec(amount) ?? [];
  if (decimals === undefined || whole === undefined) return amount;
  const fraction = digits.padEnd(decimals, '0');
  return fraction ? `${whole}.${fraction}` : whole;
}

export const money = (amount: string, currency: string | null): Markup =>
  html`<bdi class="sum">${usualForm(amount, currency)} ${currency?.toUpperCase()}</bdi>`;

/** The till's messages quote an order's sums as the shop or the provider wrote them, such as `199 eur`. */
export function withUsualSums(message: string, { currency, payments }: Order): string {
  const currencies = [currency, ...payments.map((payment) => payment.currency)].map((each) =>
    each?.toUpperCase(),
  );
  return message.replace(/(?<![\w.,-])(\d+(?:\.\d+)?) (\w+)/g, (text, amount: string, word: string) =>
    currencies.includes(word.toUpperCase()) ? `${usualForm(amount, word)} ${word.toUpperCase()}` : text,
  );
}

/** An amount is text, and is more than zero if it has any other digit. */
export const isSomething = (amount: string | null): amount is string => /[1-9]/.test(amount ?? '');

/** Whether money has come on it. Some providers never say how much, and then their word "paid" counts. */
export const hasMoney = ({ received, otherMoney, outcome }: OrderPayment): boolean =>
  isSomething(received) || otherMoney !== undefined || (received === null && outcome === 'paid');

/** Whether it keeps money that nobody has dismissed. */
export const hasMoneyThatCounts = ({ kept, dismissed }: OrderPayment): boolean =>
  isLess(dismissed ?? '0', kept);

/** Whether some of its money has gone back, or is held back in a dispute. */
export const hasGoneBack = ({ refunds, disputes }: OrderPayment): boolean =>
  refunds.some(({ status }) => status !== 'failed') || disputes.some(({ status }) => status !== 'won');

/** All that has come on a payment that `hasMoney`. */
export function allThatCame({ received, otherMoney, amount, currency, outcome }: OrderPayment): Markup {
  const counted = received ?? (outcome === 'paid' ? (amount ?? '?') : '0');
  return html`${money(counted, currency)}${otherMoney && html` and ${quoted(otherMoney)}`}`;
}

/** What the buyer was asked to send. If they sent another coin, the provider may since report that coin as asked. */
export function askedOf(payment: OrderPayment): Pick<OrderPayment, 'amount' | 'currency'> {
  const { required, currency } = payment;
  return required && required.currency.toUpperCase() !== currency?.toUpperCase() ? required : payment;
}
