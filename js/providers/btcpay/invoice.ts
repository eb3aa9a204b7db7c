import { isLess, roundedDown, sum } from '../../common/decimal.js';
import type { ProviderPayment } from '../../till/provider/types.js';
import { type Outcomes, outcomeOf } from '../outcome.js';

/**
 * Its `amount` and `currency` are the price.
 * @internal
 */
export interface Invoice {
  id: string;
  status: string;
  additionalStatus?: string;
  amount: string;
  currency: string;
  checkoutLink: string;
  /** In seconds. */
  expirationTime: string;
  metadata?: { tillwatchReference?: unknown };
  paymentMethods?: PaymentMethod[];
}

/**
 * One way to pay an invoice. Its `totalPaid` includes what came by the other ways, converted, and is rounded up.
 * @internal
 */
export interface PaymentMethod {
  paymentMethodId: string;
  activated: boolean;
  amount: string;
  currency: string;
  totalPaid: string;
  destination: string | null;
  paymentLink: string | null;
  /** The transfers that came this way, each with its time in seconds. */
  payments?: { value: string; receivedDate: string }[];
}

const OUTCOMES: Outcomes = {
  New: 'pending',
  Processing: 'checking',
  Settled: 'paid',
  Expired: 'expired',
  Invalid: 'failed',
};

/** A method's id is a coin and a way to send it, such as `BTC-CHAIN`, `BTC-LN` or `USDT-TRON`. */
function networkOf({ paymentMethodId }: PaymentMethod): string | undefined {
  const [coin, way] = paymentMethodId.split('-');
  if (way === 'LN' || way === 'LNURL') return 'Lightning';
  if (way === 'CHAIN') return coin === 'BTC' ? 'Bitcoin' : coin;
  return way;
}

/**
 * Of the ways to pay in one coin, the one that the buyer has used, or else the one that asks for least. The till holds
 * a payment to the first sum that it sees, so that sum must have no fee which the buyer can avoid on BTCPay's own page.
 * `wanted` is a method or a coin.
 * @internal
 */
export function methodOf(methods: PaymentMethod[], wanted: string | null): PaymentMethod {
  const active = Array.isArray(methods)
    ? methods.filter((method) => method?.activated && method.paymentMethodId)
    : [];
  const name = wanted?.toUpperCase();
  const first =
    active.find(({ paymentMethodId, currency }) => paymentMethodId === name || currency === name) ??
    active[0];
  if (!first)
    throw new Error('BTCPay gave no active payment method for the invoice. Version 2.0 or later is needed');
  const inCoin = active.filter(({ currency }) => currency === first.currency);
  return (
    inCoin.find(({ payments }) => payments?.length) ??
    inCoin.reduce((least, method) => (isLess(method.amount, least.amount) ? method : least), first)
  );
}

/** Lightning can bring a fraction of a sat too much, which `totalPaid` would make a whole one. */
function receivedBy({ amount, currency, totalPaid }: PaymentMethod, methods: PaymentMethod[]): string {
  const used = methods.filter(({ payments }) => payments?.length);
  if (currency !== 'BTC' || used.some((method) => method.currency !== currency)) return totalPaid;
  const exact = sum(...used.flatMap(({ payments = [] }) => payments.map(({ value }) => value)));
  const wholeSats = roundedDown(exact, 8);
  return isLess(wholeSats, amount) || !isLess(wholeSats, totalPaid) ? totalPaid : wholeSats;
}

/** @internal */
export function paymentOf(
  invoice: Invoice,
  methods: PaymentMethod[],
  wanted: string | null,
): ProviderPayment {
  const method = methodOf(methods, wanted);
  const { status, additionalStatus = 'None', amount, currency } = invoice;
  const times = methods.flatMap(({ payments = [] }) =>
    payments.map(({ receivedDate }) => Number(receivedDate)),
  );
  const reference = invoice.metadata?.tillwatchReference;
  return {
    id: invoice.id,
    outcome: outcomeOf(OUTCOMES, status),
    status: additionalStatus === 'None' ? status : `${status} (${additionalStatus})`,
    amount: method.amount,
    currency: method.currency,
    received: receivedBy(method, methods),
    price: currency === method.currency ? undefined : { amount, currency },
    paidAt: Math.max(0, ...times) * 1000 || undefined,
    reference: typeof reference === 'string' ? reference : null,
    network: networkOf(method),
    address: method.destination || null,
    uri: method.paymentLink || null,
    url: invoice.checkoutLink,
    expiresAt: Number(invoice.expirationTime) * 1000,
  };
}
