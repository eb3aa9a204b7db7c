// Checks what a provider answers, and puts it in the core's terms. That is the shop's code or a stranger's, so
// nothing of it is taken on trust.
import type { Details, ListedDispute, ListedRefund, Reading } from '#core/till/bindings';
import { isText, isWellFormed } from '../../common/options.js';
import { core } from '../core.js';
import type { Money } from '../order-types.js';
import { shortened } from './failure.js';
import type { ProviderDispute, ProviderPayment, ProviderRefund } from './types.js';

/** Every store can index a key of this length. */
export const LONGEST_ID = 256;
/** The latest time that a `Date` holds. */
export const END_OF_TIME = 8.64e15;

const OUTCOMES = ['pending', 'checking', 'paid', 'expired', 'cancelled', 'failed', 'unknown'];
const TEXTS = ['network', 'address', 'memo', 'uri', 'url', 'unreadable', 'reply'] as const;
/** An order's record holds each refund and dispute, and has to stay small enough for any store. */
const MOST_LISTED = 500;
const LONGEST_LINK = 2048;

/** Why an answer cannot be used, in words that follow a colon. */
export class BadAnswer {
  constructor(readonly why: string) {}
}

/** A payment of which nothing is known. */
export const BLANK: Reading = {
  outcome: 'unknown',
  status: 'unknown',
  amount: null,
  currency: null,
  received: null,
  unreadable: null,
  price: null,
  network: null,
  address: null,
  memo: null,
  uri: null,
  url: null,
  expiresAt: null,
  reply: null,
};

export const isId = (id: unknown): id is string => isText(id) && id.length <= LONGEST_ID && isWellFormed(id);
export const isAmount = (amount: unknown): amount is string =>
  typeof amount === 'string' && core().isAmount(amount);
export const isAboveZero = (amount: unknown): amount is string =>
  typeof amount === 'string' && core().isAboveZero(amount);

/** Whether `value` is `{ amount, currency }`, with the amount as decimal text. */
export const isMoney = (value: unknown): value is Money =>
  isAmount((value as Money | undefined)?.amount) && isText((value as Money).currency);

const isOptionalText = (value: unknown) => value == null || typeof value === 'string';
const isOptionalTime = (value: unknown) => value == null || Number.isFinite(value);
const toTime = (ms: number | null | undefined) =>
  ms == null ? null : Math.round(Math.min(Math.max(ms, 0), END_OF_TIME));

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function need(isSound: boolean, why: string): void {
  if (!isSound) throw new BadAnswer(why);
}

/** A payment may leave its amount and currency empty, if an earlier answer gave them or it is `unreadable`. */
export function toReading(payment: ProviderPayment): Reading {
  const { outcome, status, amount, currency, received, otherMoney, unreadable, price, expiresAt } = payment;
  const isSum = (value: unknown) => (unreadable ? typeof value === 'string' : isAmount(value));
  need(OUTCOMES.includes(outcome), `its outcome is none of ${OUTCOMES.join(', ')}`);
  need(amount === '' || isSum(amount), "its amount is not decimal text, such as '24.90'");
  need(typeof currency === 'string', 'it has no currency');
  need(received === null || isSum(received), 'its received is neither decimal text nor null');
  need(
    price == null || isMoney(price),
    'its price is not { amount, currency }, with the amount as decimal text',
  );
  need(isOptionalTime(expiresAt), 'its expiresAt is no time in epoch milliseconds');
  for (const name of [...TEXTS, 'status', 'otherMoney', 'reference'] as const) {
    need(isOptionalText(payment[name]), `its ${name} is no string`);
  }
  need(!payment.reply || isJson(payment.reply), 'its reply is not JSON text');
  try {
    return core().checkReading({
      ...BLANK,
      ...Object.fromEntries(TEXTS.map((name) => [name, payment[name] || null])),
      ...{ outcome, status: status || outcome, amount: amount || null, currency: currency || null, received },
      ...(otherMoney && { otherMoney }),
      ...(unreadable && { unreadable: shortened(unreadable) }),
      price: price ? { amount: price.amount, currency: price.currency } : null,
      expiresAt: toTime(expiresAt),
    });
  } catch (why) {
    throw typeof why === 'string' ? new BadAnswer(why) : why;
  }
}

function checkListed(what: string, listed: ProviderRefund | ProviderDispute, statuses: string[]): void {
  need(isId(listed?.id), `${what} has no id, as text of ${LONGEST_ID} characters at most`);
  need(isAboveZero(listed.amount), `${what} has no amount above zero, as decimal text`);
  need(statuses.includes(listed.status), `${what} has a status that is none of ${statuses.join(', ')}`);
  need(isOptionalTime(listed.at), `${what} has an at that is no time in epoch milliseconds`);
}

export function toRefund(refund: ProviderRefund): ListedRefund {
  checkListed('a refund', refund, ['pending', 'succeeded', 'failed']);
  const { id, amount, status, at, key, url } = refund;
  need(isOptionalText(key) && isOptionalText(url), 'a refund has a key or url that is no string');
  need((url ?? '').length <= LONGEST_LINK, `a refund has a url of more than ${LONGEST_LINK} characters`);
  return { id, amount, status, at: toTime(at), key: key || null, url: url || null };
}

function toDispute(dispute: ProviderDispute): ListedDispute {
  checkListed('a dispute', dispute, ['open', 'lost', 'won']);
  return { id: dispute.id, amount: dispute.amount, status: dispute.status, at: toTime(dispute.at) };
}

/** Leaves out each item that cannot be used, and adds the reason to `faults`. */
function toList<Given, Listed extends { id: string }>(
  name: string,
  given: readonly Given[],
  convert: (item: Given) => Listed,
  faults: string[],
): Listed[] {
  if (!Array.isArray(given) || given.length > MOST_LISTED) {
    faults.push(`its ${name} are no list of ${MOST_LISTED} at most`);
    return [];
  }
  const listed = new Map<string, Listed>();
  for (const item of given) {
    try {
      const converted = convert(item);
      need(!listed.has(converted.id), `two of its ${name} have one id`);
      listed.set(converted.id, converted);
    } catch (error) {
      if (!(error instanceof BadAnswer)) throw error;
      faults.push(error.why);
    }
  }
  return [...listed.values()];
}

/** A bad refund or dispute does not fail the read: the payment is recorded, and goes before a person. */
export function toDetails(payment: ProviderPayment): Details {
  const reading = toReading(payment);
  need(Boolean(reading.currency ?? reading.unreadable) || !core().showsMoney(reading), 'it has no currency');
  need(isOptionalTime(payment.paidAt), 'its paidAt is no time in epoch milliseconds');
  const warnings = [payment.warnings ?? []].flat().filter(isText).map(shortened);
  if (payment.url && !reading.url)
    warnings.push('its url is not that of a web page, so no buyer is sent to it');
  const faults: string[] = [];
  const refunds = toList('refunds', payment.refunds ?? [], toRefund, faults);
  const disputes = toList('disputes', payment.disputes ?? [], toDispute, faults);
  const others = faults.length > 1 ? `, and ${faults.length - 1} more cannot be read` : '';
  const fault = faults.length > 0 ? faults[0] + others : null;
  return { reading, paidAt: toTime(payment.paidAt), refunds, disputes, fault, warnings };
}
