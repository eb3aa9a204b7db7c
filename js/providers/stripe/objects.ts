// Stripe's objects, and what they mean to the till. Each number comes as its text, and times are in seconds.
import type { Outcome } from '../../common/payment.js';
import type { ProviderDispute, ProviderPayment, ProviderRefund } from '../../till/provider/types.js';
import { type Outcomes, outcomeOf } from '../outcome.js';
import { fromStripeAmount } from './amounts.js';

/** Only an API key or the dashboard can write metadata, whereas a buyer can set `client_reference_id`. */
type Metadata = { tillwatch_reference?: string; tillwatch_key?: string } | null;

/** @internal */
export interface Page<Item> {
  data: Item[];
  has_more: boolean;
}

/** @internal */
export interface Session {
  id: string;
  status: string;
  payment_status: string;
  amount_total: string;
  currency: string;
  url: string | null;
  expires_at: string;
  metadata: Metadata;
  /** It is made when the buyer first tries to pay. */
  payment_intent: {
    id: string;
    status: string;
    amount_received: string;
    latest_charge: Charge | null;
  } | null;
}

/** @internal */
export interface Charge {
  id: string;
  created: string;
  disputed: boolean;
  payment_method_details: { type: string } | null;
  /** The latest ten. */
  refunds?: Page<Refund> | null;
}

interface Reversal {
  id: string;
  status: string;
  amount: string;
  currency: string;
  created: string;
}

/** @internal */
export interface Refund extends Reversal {
  metadata: Metadata;
}

/** @internal */
export interface Dispute extends Reversal {
  balance_transactions: { amount: string; created: string }[];
}

const SESSION_OUTCOMES: Outcomes = { open: 'pending', expired: 'expired' };

/** A session with a delayed method stays `complete` and `unpaid` even if it fails. Only its PaymentIntent tells. */
const DELAYED_OUTCOMES: Outcomes = {
  processing: 'checking',
  requires_action: 'checking',
  requires_capture: 'checking',
  requires_payment_method: 'failed',
  canceled: 'failed',
};

const BANK_DEBIT = /_debit$|_bank_account$|^sofort$/;

const milliseconds = (seconds: string): number => Number(seconds) * 1000;

function standingOf({ status, payment_status, payment_intent: intent }: Session): [Outcome, status: string] {
  if (payment_status === 'paid' || intent?.status === 'succeeded') return ['paid', 'paid'];
  if (status === 'complete' && intent) return [outcomeOf(DELAYED_OUTCOMES, intent.status), intent.status];
  return [outcomeOf(SESSION_OUTCOMES, status), status];
}

/** A bank debit's charge is dated when it began, days before it paid, and Stripe shows no other time. */
function paidAtOf(charge: Charge | null | undefined): number | null {
  if (!charge || BANK_DEBIT.test(charge.payment_method_details?.type ?? '')) return null;
  return milliseconds(charge.created);
}

/** @internal */
export function refundOf({ id, status, amount, currency, created, metadata }: Refund): ProviderRefund {
  const hasFailed = status === 'failed' || status === 'canceled';
  return {
    id,
    amount: fromStripeAmount(amount, currency),
    status: status === 'succeeded' ? status : hasFailed ? 'failed' : 'pending',
    at: milliseconds(created),
    key: metadata?.tillwatch_key,
  };
}

const withdrawalOf = (dispute: Dispute) =>
  dispute.balance_transactions.find(({ amount }) => Number(amount) < 0);

/** An inquiry takes no money, and a prevented dispute need not. To count them would put the books out. */
const isChargeback = (dispute: Dispute): boolean =>
  !/^(warning_|prevented$)/.test(dispute.status) || withdrawalOf(dispute) !== undefined;

function disputeOf(dispute: Dispute): ProviderDispute {
  const { id, status, amount, currency } = dispute;
  const isWon = status === 'won' || status === 'warning_closed';
  const isLost = status === 'lost' || status === 'prevented';
  return {
    id,
    amount: fromStripeAmount(amount, currency),
    status: isWon ? 'won' : isLost ? 'lost' : 'open',
    // One that began as an inquiry was made before it took the money.
    at: milliseconds((withdrawalOf(dispute) ?? dispute).created),
  };
}

/**
 * It has no `reply`, since a session holds the buyer's details and a client secret.
 * @internal
 */
export function paymentOf(session: Session, refunds: Refund[], disputes: Dispute[]): ProviderPayment {
  const { currency, payment_intent: intent } = session;
  const [outcome, status] = standingOf(session);
  const isPaid = outcome === 'paid';
  const chargebacks = disputes.filter(isChargeback);
  const converted = [...refunds, ...chargebacks].find((reversal) => reversal.currency !== currency);
  return {
    id: session.id,
    outcome,
    status,
    amount: fromStripeAmount(session.amount_total, currency),
    currency: currency.toUpperCase(),
    received: fromStripeAmount(isPaid ? (intent?.amount_received ?? session.amount_total) : '0', currency),
    paidAt: isPaid ? paidAtOf(intent?.latest_charge) : null,
    unreadable: converted && `${converted.id} takes money back in ${converted.currency.toUpperCase()}`,
    refunds: refunds.filter((refund) => refund.currency === currency).map(refundOf),
    disputes: chargebacks.filter((dispute) => dispute.currency === currency).map(disputeOf),
    reference: session.metadata?.tillwatch_reference ?? null,
    url: session.url,
    expiresAt: milliseconds(session.expires_at),
  };
}
