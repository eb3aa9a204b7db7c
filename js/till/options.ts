import { ACCOUNT } from '../common/account.js';
import {
  callable,
  checkOptions,
  hasMethods,
  isText,
  isWholeNumber,
  type Rule,
  type Rules,
  refuse,
} from '../common/options.js';
import { type Field, type Fields, field, layoutRules, type PaymentLayout } from '../common/payment.js';
import type { Store } from '../common/store.js';
import type { DedyxClient } from '../merchant/dedyx.js';
import type { RequestBody } from '../merchant/types.js';
import type { XhClient } from '../merchant/xh.js';
import type { Order, OrderTrace, Problem } from './types.js';

/** Where each value is in the provider's replies. A wrong guess could cost money, so four have no default. */
export interface TillFields extends Omit<Fields, 'received'> {
  /** The payment's id, in the reply to a create. */
  readonly id: Field;
  /** What the payment asks for. */
  readonly amount: Field;
  /** The currency of `amount` and `received`. */
  readonly currency: Field;
  /** What has arrived. `null` says that the provider never reports it: then a paid payment's `amount` counts. */
  readonly received: Field | null;
  /** The provider's own page for the payment. `payment_url` by default. */
  readonly url?: Field | undefined;
}

/** The options of `createTill`. `Data` is the type of your orders' `data`, and `Tx` comes from the store. */
export interface TillOptions<Data = unknown, Tx = undefined> extends Omit<PaymentLayout, 'fields'> {
  /** The provider's client. Its calls are paced through `store`, unless it has a store of its own. */
  api: DedyxClient | XhClient;
  /** Holds the orders. */
  store: Store<Tx>;
  /** Keeps these orders apart from others in the store. Changing it forgets them all. */
  namespace: string;
  /** Where each value is in the provider's replies. */
  fields: TillFields;
  /**
   * Makes the body of the provider's create. `serial` rises with each new body in the namespace: vary the
   * address or the last digits by it, if two open payments may not share an address and an amount.
   */
  body: (order: Order<Data>, context: { serial: number }) => RequestBody | Promise<RequestBody>;
  /**
   * Fulfils a paid order. It runs until it has succeeded, so key its work by `order.id`. On PostgreSQL, what it
   * writes through `tx` happens exactly once. `signal` aborts if another run may have started.
   */
  onPaid: (order: Order<Data>, context: { signal: AbortSignal; tx: Tx }) => unknown;
  /** Tells a person of a new problem. It runs until it has succeeded. By default it calls `console.warn`. */
  onProblem?: ((order: Order<Data>, problem: Problem) => unknown) | undefined;
  /** Is told of each failure that the till does not throw, because it will try again. By default it calls `console.error`. */
  onError?: ((error: unknown) => unknown) | undefined;
  /** Gets each order's changes of state. */
  onTrace?: ((event: OrderTrace) => unknown) | undefined;
  /** How long the provider surely remembers an idempotency key. An hour by default. */
  keyRetentionMs?: number | undefined;
}

const LONGEST_NAMESPACE = 100;

const fieldOrNull: Rule = [(value) => value === null || field[0](value), `${field[1]}, or null`];

const rules: Rules<TillOptions<unknown, unknown>> = {
  ...layoutRules,
  api: [(value) => ACCOUNT in Object(value), 'a client made by dedyx() or xh()'],
  store: [
    (value) => hasMethods(value, 'records', 'claim', 'release'),
    'a store with records, such as durableObjectStore(binding) or postgresStore(pool)',
  ],
  namespace: [
    (value) => isText(value) && value.length <= LONGEST_NAMESPACE,
    `a non-empty string of ${LONGEST_NAMESPACE} characters at most`,
  ],
  fields: { ...(layoutRules.fields as Rules<Fields>), id: field, received: fieldOrNull, url: field },
  body: callable,
  onPaid: callable,
  onProblem: callable,
  onError: callable,
  onTrace: callable,
  keyRetentionMs: [(value) => isWholeNumber(value, 1, Number.MAX_SAFE_INTEGER), 'a positive whole number'],
};

/** @internal */
export function checkTillOptions(options: TillOptions<unknown, unknown>): void {
  checkOptions(options, rules);
  for (const name of ['api', 'store', 'namespace', 'fields', 'body', 'onPaid'] as const) {
    if (options[name] === undefined) refuse(`options.${name} is required`);
  }
  for (const name of ['id', 'amount', 'currency', 'received'] as const) {
    const otherwise = name === 'received' ? ', or null if the provider never reports what has arrived' : '';
    if (options.fields[name] === undefined) {
      refuse(`options.fields.${name} is required: say where it is in the provider's replies${otherwise}`);
    }
  }
}
