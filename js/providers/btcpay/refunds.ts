// A refund is a pull payment: a link at which the buyer claims the money, in one payout or several.
// Whoever knows its id can claim it, so no error names one.

import { difference, isLess, plain, sum } from '../../common/decimal.js';
import type { ProviderRefund, RefundRequest } from '../../till/provider/types.js';
import type { Call } from '../http.js';
import type { PaymentMethod } from './invoice.js';

/** @internal */
export interface PullPayment {
  id: string;
  name: string;
  amount: string;
  /** In seconds. */
  startsAt: string;
  /** It takes no more claims. The pull payment of a refund ends in no other way. */
  archived: boolean;
  viewLink: string;
}

/** A claim. Those that were cancelled are not listed. */
interface Payout {
  state: string;
  originalAmount: string;
}

/** Ends the id that we give to the unclaimed rest of a dead link. */
const REST = '/rest';

/** A payout's webhook names only its pull payment, so that is named after its invoice. */
const NAME_PREFIX = 'Refund ';

const pathOf = (id: string) => `/pull-payments/${encodeURIComponent(id)}`;

/**
 * Asks for a refund that can be claimed in the way that the buyer paid.
 * @internal
 */
export const refundBody = ({ paymentId, amount, currency }: RefundRequest, paidBy: PaymentMethod): string =>
  JSON.stringify({
    name: NAME_PREFIX + paymentId,
    refundVariant: 'Custom',
    customAmount: plain(amount),
    customCurrency: currency.toUpperCase(),
    // Its successor, `payoutMethods`, is unknown to servers before 2.4.1.
    payoutMethodId: paidBy.paymentMethodId.replace(/-LNURL$/, '-LN'),
  });

/**
 * A refund that has yet to be claimed.
 * @internal
 */
export function refundOf({ id, amount, startsAt, archived, viewLink }: PullPayment): ProviderRefund {
  if (!id || !amount) throw new Error('BTCPay gave no pull payment');
  const at = Number(startsAt) * 1000 || undefined;
  return { id, amount, status: 'pending', at, url: archived ? undefined : viewLink };
}

async function readRefund(call: Call, id: string, signal: AbortSignal): Promise<ProviderRefund[]> {
  // In this order, no claim can come between a link that is seen dead and its list of claims.
  const pullPayment = await call<PullPayment>(pathOf(id), signal);
  const payouts = await call<Payout[]>(`${pathOf(id)}/payouts`, signal);
  const refund = refundOf(pullPayment);
  const completed = payouts.filter(({ state }) => state === 'Completed');
  const paid = sum(...completed.map(({ originalAmount }) => originalAmount));

  if (!isLess(paid, refund.amount)) return [{ ...refund, status: 'succeeded', url: undefined }];
  if (!pullPayment.archived || completed.length < payouts.length) return [refund];
  if (paid === '0') return [{ ...refund, status: 'failed' }];
  return [
    { ...refund, amount: paid, status: 'succeeded' },
    { ...refund, id: id + REST, amount: difference(refund.amount, paid), status: 'failed' },
  ];
}

/** @internal */
export async function readRefunds(
  call: Call,
  ids: readonly string[],
  signal: AbortSignal,
): Promise<ProviderRefund[]> {
  const pullPaymentIds = ids.filter((id) => !id.endsWith(REST));
  return (await Promise.all(pullPaymentIds.map((id) => readRefund(call, id, signal)))).flat();
}

/**
 * The id of the invoice that a pull payment refunds, or `null`.
 * @internal
 */
export async function invoiceRefundedBy(call: Call, id: string, signal: AbortSignal): Promise<string | null> {
  const { name } = await call<PullPayment>(pathOf(id), signal).catch((error) => {
    // The test event of BTCPay's settings page names a pull payment that does not exist.
    if (error.code === 'refused') return { name: '' };
    throw error;
  });
  return name?.startsWith(NAME_PREFIX) ? name.slice(NAME_PREFIX.length) : null;
}
