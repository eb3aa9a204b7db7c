// An order on its way into the core, and on its way out.
import type { Changes, Decision, OrderView, PaymentView, Terms, Verb } from '#core/till/bindings';
import {
  checkedElsewhere,
  checkOptions,
  hasMethods,
  identifier,
  isText,
  isWellFormed,
  isWholeNumber,
  type Rule,
  type Rules,
  refuse,
} from '../common/options.js';
import { encodeBody } from '../merchant/encode.js';
import type { Amendment, DecisionContext, Order, OrderPayment } from './order-types.js';
import { LONGEST_ID } from './provider/gateway.js';
import type { NewOrder } from './types.js';

const LONGEST_DATA = 64 * 1024;

const textUpTo = (length: number, example: string): Rule => [
  (value) => isText(value) && value === value.trim() && value.length <= length && isWellFormed(value),
  `a string such as '${example}', of ${length} characters at most`,
];
const orNull = ([test, expected]: Rule): Rule => [(value) => value === null || test(value), expected];
const wordsUpTo = (length: number): Rule =>
  orNull([
    (value) => typeof value === 'string' && value.length <= length,
    `a string of ${length} characters at most`,
  ]);

export const ctx: Rule = [(value) => hasMethods(value, 'waitUntil'), 'an object with waitUntil'];

const amendmentRules: Rules<Amendment> = {
  amount: textUpTo(100, '19.90'),
  currency: textUpTo(100, 'USDT'),
  method: orNull(textUpTo(100, 'BTC-LN')),
  data: checkedElsewhere,
};

const orderRules: Rules<NewOrder> = {
  id: checkedElsewhere,
  ...amendmentRules,
  returnUrl: orNull(textUpTo(2048, '/orders/17')),
};

const decisionRules: Rules<Omit<DecisionContext, 'ctx'>> = {
  revision: [(value) => isWholeNumber(value, 0, 2 ** 32 - 1), "an order's revision, as a number"],
  by: wordsUpTo(200),
  note: wordsUpTo(1000),
};

/** An id as text, if it is short enough to be stored. */
export function shortId(name: string, value: unknown): string {
  const id = identifier(name, value);
  return id.length <= LONGEST_ID ? id : refuse(`${name} must have ${LONGEST_ID} characters at most`);
}

export function toTerms(order: NewOrder): Terms {
  checkOptions(order, orderRules, 'order');
  return {
    id: shortId('order.id', order.id),
    amount: order.amount ?? refuse('order.amount is required'),
    currency: order.currency ?? refuse('order.currency is required'),
    method: order.method ?? null,
    returnUrl: order.returnUrl ?? null,
    data: encodeData('order.data', order.data ?? null),
  };
}

export function toChanges(changes: Amendment): Changes {
  checkOptions(changes, amendmentRules, 'changes');
  const { amount = null, currency = null, method, data } = changes;
  return {
    amount,
    currency,
    method: method ?? null,
    clearsMethod: method === null,
    data: data === undefined ? null : encodeData('changes.data', data),
  };
}

export function toDecision(verb: Verb, context: DecisionContext | undefined): Decision {
  // The context may be a runtime's own, with other members.
  const { revision, by, note } = context ?? {};
  checkOptions({ revision, by, note }, decisionRules);
  return { verb, revision: revision ?? null, by: by?.trim() || null, note: note?.trim() || null };
}

function encodeData(name: string, data: unknown): string {
  try {
    // `encodeBody` refuses what JSON would silently lose. It takes no bare number or string, hence the array.
    const text = encodeBody([data]).slice(1, -1);
    if (new TextEncoder().encode(text).length <= LONGEST_DATA) return text;
  } catch (cause) {
    throw new TypeError(`tillwatch: ${name} holds something that JSON cannot; see the cause`, { cause });
  }
  return refuse(`${name} must be 64 KiB of JSON at most; keep the rest under the order’s id`);
}

export function toOrder({ terms, ...view }: OrderView): Order {
  const payments = view.payments.map(toPayment);
  return { ...terms, data: JSON.parse(terms.data), ...view, payment: payments.at(-1) ?? null, payments };
}

function toPayment({ reading, ...own }: PaymentView): OrderPayment {
  const { unreadable: _, price: __, reply, ...values } = reading;
  return { ...own, ...values, body: reply === null ? null : JSON.parse(reply) };
}
