import { isText, type Rule, type Rules, text } from './options.js';

/** What a provider's status means. `unknown` is neither paid nor failed. */
export type Outcome = 'pending' | 'checking' | 'paid' | 'expired' | 'cancelled' | 'failed' | 'unknown';

/** A payment as the provider last described it. */
export interface Payment {
  /** What `status` means. */
  readonly outcome: Outcome;
  /** The status, as sent. */
  readonly status: string;
  /** Decimal text, digit for digit as sent, whether the JSON held a string or a number. */
  readonly amount: string | null;
  /** The currency, as sent. */
  readonly currency: string | null;
  /** The network to pay on, as sent. */
  readonly network: string | null;
  /** The address to pay to, as sent. */
  readonly address: string | null;
  /** Epoch milliseconds. In a watch it is on this device's clock, corrected by the `Date` header if readable. */
  readonly expiresAt: number | null;
  /** The whole reply, parsed. */
  readonly body: unknown;
}

/** More status names for each outcome, such as `{ paid: ['CONFIRMED'] }`. An outcome's own name counts already. */
export type Statuses = { readonly [Name in Outcome]?: readonly string[] | undefined };

/**
 * Where each value is in the reply, as a dotted path such as `data.pay_amount`.
 * Only `status` (`status`) and `expiresAt` (`expires_at`) have defaults.
 */
export type Fields = {
  readonly [Name in 'status' | 'amount' | 'currency' | 'network' | 'address' | 'expiresAt']?:
    | string
    | undefined;
};

/** How a provider writes a payment. */
export interface PaymentLayout {
  /** More status names for each outcome. */
  statuses?: Statuses | undefined;
  /** Where each value is in the reply. */
  fields?: Fields | undefined;
}

const names: Rule = [(value) => Array.isArray(value) && value.every(isText), 'a list of non-empty strings'];

/** @internal */
export const layoutRules: Rules<PaymentLayout> = {
  statuses: {
    pending: names,
    checking: names,
    paid: names,
    expired: names,
    cancelled: names,
    failed: names,
    unknown: names,
  },
  fields: { status: text, amount: text, currency: text, network: text, address: text, expiresAt: text },
};

/**
 * Names the list that the core gives for a payment.
 * @internal
 */
export const toPayment = ([
  outcome,
  status,
  amount,
  currency,
  network,
  address,
  expiresAt,
  body,
]: unknown[]): Payment =>
  ({ outcome, status, amount, currency, network, address, expiresAt, body }) as Payment;
