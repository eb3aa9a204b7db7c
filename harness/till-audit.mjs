import { compareAmounts } from 'tillwatch/merchant';
import { PRICE } from './till.mjs';

/**
 * Compares the provider's payments with the shop's `count` orders. `outcomes` counts each state and each kind
 * of problem. Every count in `wrong` should be zero:
 *
 * - `twoLive`: payments made while the order's previous one was still open.
 * - `moneyLost`: payments with money that neither paid for a shipment nor raised a problem.
 * - `shippedUnpaid`: orders shipped with no full payment.
 * - `unreported`: problems for which `onProblem` never succeeded.
 * - `unfinished`: orders that are still open, with no problem to say why.
 */
export async function audit({ sandbox, count, shipped, reported, orderOf }) {
  const endedAt = new Map();
  for (const { paymentId, type, body } of sandbox.events()) {
    const isEnd = /paid|expired|cancelled/.test(type) && !endedAt.has(paymentId);
    if (isEnd) endedAt.set(paymentId, Date.parse(JSON.parse(body).created_at));
  }
  const paymentsOf = Array.from({ length: count }, () => []);
  for (const payment of sandbox.payments()) paymentsOf[JSON.parse(payment.requestBody).order].push(payment);

  const wrong = { twoLive: 0, moneyLost: 0, shippedUnpaid: 0, unreported: 0, unfinished: 0 };
  const outcomes = {};
  for (const [id, payments] of paymentsOf.entries()) {
    const { state, problems } = await orderOf(id);
    const overlaps = ({ createdAt }, at) => at > 0 && !(endedAt.get(payments[at - 1].id) <= createdAt);
    const isInFull = ({ status, paidAmount }) => status === 'paid' && compareAmounts(paidAmount, PRICE) >= 0;
    const unflagged = payments.filter(
      ({ id, paidAmount }) => paidAmount && !problems.some(({ paymentId }) => paymentId === id),
    );
    const wasShipped = shipped.has(`${id}`);
    wrong.twoLive += payments.filter(overlaps).length;
    wrong.moneyLost +=
      unflagged.length - Number(wasShipped && state === 'fulfilled' && unflagged.some(isInFull));
    wrong.shippedUnpaid += Number(wasShipped && !payments.some(isInFull));
    wrong.unreported += problems.filter(
      ({ kind, paymentId }) => !reported.has(`${id} ${kind} ${paymentId}`),
    ).length;
    wrong.unfinished += Number(state !== 'fulfilled' && state !== 'ended' && problems.length === 0);
    for (const name of [state, ...problems.map(({ kind }) => kind)])
      outcomes[name] = (outcomes[name] ?? 0) + 1;
  }
  return { wrong, outcomes };
}
