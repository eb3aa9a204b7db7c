// The form that each answer of a provider must have.

import { isLess } from '../common/decimal.js';
import { isText } from '../common/options.js';
import type { ProviderDispute, ProviderPayment, ProviderRefund } from '../till/provider/types.js';

const OUTCOMES = ['pending', 'checking', 'paid', 'expired', 'cancelled', 'failed', 'unknown'];
const STATUSES = { refund: ['pending', 'succeeded', 'failed'], dispute: ['open', 'lost', 'won'] };
const LONGEST_ID = 256;
/** In 1973. Any time of today that is given in seconds is less. */
const EARLIEST_TIME = 1e11;

/** @internal */
export function expect(holds: unknown, otherwise: string): asserts holds {
  if (!holds) throw new Error(otherwise);
}

/** @internal */
export const isDecimal = (value: unknown): value is string =>
  typeof value === 'string' && /^\d{1,40}(\.\d{1,40})?$/.test(value);

/** Checks the members of what a call `gave`. One that is `null` or left out passes as a time, a text or a link. */
function membersOf(gave: string) {
  const member = (name: string, holds: boolean, wanted: string) =>
    expect(holds, `${gave} whose ${name} is not ${wanted}`);
  return {
    member,
    id: (id: unknown) =>
      member('id', isText(id) && id.length <= LONGEST_ID, `text of ${LONGEST_ID} characters at most`),
    oneOf: (name: string, value: string, choices: string[]) =>
      member(name, choices.includes(value), `one of ${choices.join(', ')}`),
    time: (name: string, time: number | null | undefined) =>
      member(
        name,
        time == null || (Number.isFinite(time) && time > EARLIEST_TIME),
        'a time in epoch milliseconds',
      ),
    link: (url: string | null | undefined) =>
      member('url', !url || /^https?:\/\//i.test(url), 'https: or http:'),
  };
}

/** @internal */
export function checkReversal(
  call: string,
  kind: 'refund' | 'dispute',
  given: ProviderRefund | ProviderDispute,
): void {
  expect(given && typeof given === 'object', `${call} gave no ${kind}`);
  const check = membersOf(`${call} gave a ${kind}`);
  check.id(given.id);
  check.member('amount', isDecimal(given.amount) && isLess('0', given.amount), 'decimal text above zero');
  check.oneOf('status', given.status, STATUSES[kind]);
  check.time('at', given.at);
  if ('url' in given) check.link(given.url);
}

/** @internal */
export function checkPayment(call: string, payment: ProviderPayment): void {
  expect(payment && typeof payment === 'object', `${call} gave no payment`);
  expect(!payment.unreadable, `${call} gave a payment that is unreadable: ${payment.unreadable}`);
  const { received, price, refunds = [], disputes = [] } = payment;
  const check = membersOf(`${call} gave a payment`);
  check.id(payment.id);
  check.oneOf('outcome', payment.outcome, OUTCOMES);
  check.member('amount', isDecimal(payment.amount), 'decimal text');
  check.member('currency', isText(payment.currency), 'text');
  check.member('received', received === null || isDecimal(received), 'decimal text or null');
  check.member(
    'price',
    !price || (isDecimal(price.amount) && isText(price.currency)),
    'decimal text and a currency',
  );
  check.time('expiresAt', payment.expiresAt);
  check.time('paidAt', payment.paidAt);
  for (const name of ['status', 'reference', 'network', 'address', 'memo', 'uri', 'url'] as const) {
    check.member(name, typeof (payment[name] ?? '') === 'string', 'text');
  }
  check.link(payment.url);
  for (const [kind, list] of [
    ['refund', refunds],
    ['dispute', disputes],
  ] as const) {
    check.member(`${kind}s`, Array.isArray(list), 'a list');
    for (const entry of list) checkReversal(call, kind, entry);
    expect(new Set(list.map(({ id }) => id)).size === list.length, `${call} gave two ${kind}s with one id`);
  }
}
