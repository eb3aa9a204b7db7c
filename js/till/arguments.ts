// Checks the arguments of the till's methods, and puts them in the core's terms.
import type { Changes, Decision, Verb } from '#core/till/bindings';
import { losslessJson } from '../common/lossless-json.js';
import {
  checkedElsewhere,
  checkOptions,
  flag,
  hasMethods,
  identifier,
  isText,
  isWellFormed,
  isWholeNumber,
  type Rule,
  type Rules,
  refuse,
} from '../common/options.js';
import { sortedJson } from '../common/sorted-json.js';
import type { Amendment, NewOrder, Order } from './order-types.js';
import { isAboveZero, isAmount, LONGEST_ID } from './provider/answers.js';
import type { Setup } from './setup.js';
import type {
  AdoptContext,
  DecisionContext,
  Period,
  ProviderContext,
  RefundOptions,
  TillContext,
} from './types.js';

const LONGEST_DATA = 64 * 1024;
const DEEPEST_DATA = 32;
const MOST_LOOKUPS = 5;
const LONGEST_LOOKUP = 254;

const isTextUpTo = (length: number, value: unknown): value is string =>
  isText(value) && value.length <= length && isWellFormed(value);
const textUpTo = (length: number, example: string): Rule => [
  (value) => isTextUpTo(length, value) && value === value.trim(),
  `a string such as '${example}', of ${length} characters at most`,
];
const orNull = ([test, expected]: Rule): Rule => [(value) => value === null || test(value), expected];
const wordsUpTo = (length: number): Rule =>
  orNull([
    (value) => typeof value === 'string' && value.length <= length,
    `a string of ${length} characters at most`,
  ]);

const time: Rule = [
  (value) => (typeof value === 'number' || value instanceof Date) && !Number.isNaN(new Date(value).getTime()),
  'a valid Date, or a time in epoch milliseconds',
];

export const periodRules: Rules<Period> = { from: time, to: time };
export const contextRules: Rules<TillContext> = {
  ctx: [(value) => hasMethods(value, 'waitUntil'), 'an object with waitUntil'],
};
export const providerRules: Rules<ProviderContext> = { ...contextRules, provider: checkedElsewhere };
export const adoptRules: Rules<AdoptContext> = { ...providerRules, fulfilled: flag };
export const decisionRules: Rules<DecisionContext> = {
  ...contextRules,
  revision: [(value) => isWholeNumber(value, 0, 2 ** 32 - 1), "an order's revision, as a number"],
  by: wordsUpTo(200),
  note: wordsUpTo(1000),
};
export const refundRules: Rules<RefundOptions> = {
  ...decisionRules,
  amount: [isAboveZero, "a decimal above zero, as text such as '19.90'"],
  currency: textUpTo(100, 'EUR'),
  paymentId: checkedElsewhere,
  provider: checkedElsewhere,
  destination: wordsUpTo(8192),
  outside: flag,
};

const amendmentRules: Rules<Amendment> = {
  amount: textUpTo(100, '19.90'),
  currency: textUpTo(100, 'USDT'),
  provider: checkedElsewhere,
  method: orNull(textUpTo(100, 'BTC-LN')),
  returnUrl: orNull(textUpTo(2048, '/orders/17')),
  data: checkedElsewhere,
  lookup: [
    (value) =>
      Array.isArray(value) &&
      value.length <= MOST_LOOKUPS &&
      value.every((each) => typeof each === 'string' && isTextUpTo(LONGEST_LOOKUP, each.trim())),
    `a list of up to ${MOST_LOOKUPS} non-empty strings, of ${LONGEST_LOOKUP} characters at most`,
  ],
};

/** Checks a method's last argument. A Worker's own `ctx` has no members to object to, so it is looked for. */
export function checkContext<T extends TillContext>(context: T, rules: Rules<T>, path = 'options'): void {
  if (hasMethods(context, 'waitUntil'))
    refuse('pass the ExecutionContext as { ctx }, or waitUntil is not used');
  checkOptions(context, rules, path);
}

/** An id as text, if it is short enough to be stored. */
export function shortId(name: string, value: unknown): string {
  const id = identifier(name, value);
  return id.length <= LONGEST_ID ? id : refuse(`${name} must have ${LONGEST_ID} characters at most`);
}

/** A new order's id and terms. Here `null` is as good as leaving a term out, but for `data`. */
export function toTerms(setup: Setup, order: NewOrder): { id: string; given: Changes } {
  checkOptions(order, { id: checkedElsewhere, ...amendmentRules }, 'order');
  const { id, method, returnUrl, ...others } = order;
  const orderId = shortId('order.id', id);
  for (const name of ['amount', 'currency'] as const) {
    if (order[name] === undefined) refuse(`order.${name} is required`);
  }
  const terms = { ...others, method: method ?? undefined, returnUrl: returnUrl ?? undefined };
  return { id: orderId, given: toChanges(setup, terms, 'order') };
}

export function toChanges({ options, accounts }: Setup, changes: Amendment, path: string): Changes {
  checkOptions(changes, amendmentRules, path);
  const { amount, currency, provider, method, returnUrl, data, lookup } = changes;
  if (amount !== undefined && !(isAboveZero(amount) || (isAmount(amount) && options.allowFree))) {
    const hint = isAmount(amount) ? '. If an order may be free, set the option allowFree' : '';
    refuse(`${path}.amount must be a decimal above zero and below 1e100, such as '19.90'${hint}`);
  }
  const emptyIfNull = (value: string | null | undefined) => (value === undefined ? null : (value ?? ''));
  return {
    amount: amount ?? null,
    currency: currency ?? null,
    account: provider === undefined ? null : accounts.named(provider, `${path}.provider`).id,
    method: emptyIfNull(method),
    returnUrl: emptyIfNull(returnUrl),
    data: data === undefined ? null : encodeData(`${path}.data`, data),
    lookup: lookup?.map((each) => each.trim()) ?? null,
  };
}

/** The core compares data as text, so the stored data with its members in another order is given as it is stored. */
export function inStoredWords(changes: Changes, stored: Order | null): Changes {
  const isSame =
    stored && changes.data !== null && sortedJson(stored.data) === sortedJson(JSON.parse(changes.data));
  return isSame ? { ...changes, data: JSON.stringify(stored.data) } : changes;
}

export function toDecision(verb: Verb, { revision, by, note }: DecisionContext): Decision {
  return { verb, revision: revision ?? null, by: by?.trim() || null, note: note?.trim() || null };
}

export function toRefund({ accounts }: Setup, options: RefundOptions): Verb {
  const { amount = null, currency = null, paymentId, provider, destination, outside = false } = options;
  return {
    refund: {
      key: crypto.randomUUID(),
      amount,
      currency,
      paymentId: paymentId === undefined ? null : shortId('options.paymentId', paymentId),
      account: provider === undefined ? null : accounts.named(provider, 'options.provider').id,
      destination: destination?.trim() || null,
      isOutside: outside,
    },
  };
}

export function requireRevision({ revision }: DecisionContext): void {
  if (revision !== undefined) return;
  refuse(
    'options.revision is required: pass the order.revision that the person saw, so that they decide on no other money',
  );
}

const isDeeperThan = (levels: number, value: unknown): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (levels === 0 || Object.values(value).some((member) => isDeeperThan(levels - 1, member)));

function encodeData(name: string, data: unknown): string {
  let json: string;
  try {
    // In a list, a bare function or symbol is refused too.
    json = losslessJson(name, [data]).slice(1, -1);
  } catch (cause) {
    throw new TypeError(`tillwatch: ${name} holds something that JSON cannot; see the cause`, { cause });
  }
  if (new TextEncoder().encode(json).length > LONGEST_DATA) {
    refuse(`${name} must be 64 KiB of JSON at most; keep the rest under the order’s id`);
  }
  return isDeeperThan(DEEPEST_DATA, JSON.parse(json))
    ? refuse(`${name} must be ${DEEPEST_DATA} levels deep at most`)
    : json;
}
