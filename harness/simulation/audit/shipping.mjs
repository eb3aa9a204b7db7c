// An order ships once, on its latest terms, and only if it is paid, free, or a person has said so.
import { isAbout } from '../journal.mjs';
import { moneyIn, units } from '../money.mjs';
import {
  believable,
  covers,
  isApproved,
  isCancelled,
  mayBeFree,
  onScreen,
  payers,
  possible,
  refundDecisions,
  sentFor,
  shipments,
  taken,
  wasAskedFor,
} from './knowledge.mjs';

/** Whether staff had refunded a paid order's payment until it was short. Then it ships only by `fulfil`, even if that fails. */
function wasLeftShort(payment, shop, time) {
  return refundDecisions(payment).some((decision) => {
    const seen = onScreen(decision, payment);
    const hasGone = decision.form.outside || sentFor(decision)?.failedAt > decision.to;
    const isShort = !covers(payment, units(seen.kept) - units(decision.amount), shop);
    const isToppedUp = believable(payment, time).some((report) => moneyIn(report) > moneyIn(seen));
    return decision.screen.state === 'paid' && decision.to < time && hasGone && isShort && !isToppedUp;
  });
}

function* startFaults(run, isRetry, { order, shop }) {
  if (order.hasShippedBefore) yield 'shippedTwice';
  if (!possible('goods', order, run.from).includes(run.terms.goods)) yield 'shippedOldTerms';
  if (isApproved(order, shop, run.from)) return;
  if (isCancelled(order, run.from)) return yield 'shippedCancelled';
  if (mayBeFree(order, run.from)) return;
  const paying = payers(order, shop, run.from);
  if (paying.length === 0) return yield 'shippedUnpaid';
  if (paying.every((payment) => wasLeftShort(payment, shop, run.from))) yield 'shippedRefunded';
  if (isRetry && !paying.some((payment) => wasAskedFor(payment, run))) yield 'shippedOnOldReading';
  const isNamed = run.paidBy && paying.some((payment) => isAbout(payment)(run.paidBy));
  if (!isNamed && taken(order, 'fulfil').length === 0) yield 'paidByAnother';
}

export function* shippingFaults(facts) {
  const { order, final, shop } = facts;
  const starts = order.runs.filter(({ hook }) => hook === 'onPaid');
  for (const run of starts) yield* startFaults(run, run !== starts[0], facts);

  const shipment = shipments(order).find((run) => !run.isInDoubt);
  if (shipment && order.runs.some((run) => run.from > shipment.to)) yield 'hookAfterShipment';
  if (final.state === 'fulfilled' && shipments(order).length === 0) yield 'fulfilledUnshipped';
  if (shipment && final.state !== 'fulfilled') yield 'shipmentForgotten';

  const lastShown = order.replies.findLast(({ address }) => address)?.from ?? 0;
  const isReleased = order.runs.some((run) => run.hook === 'onEnded' && run.succeeded && run.to >= lastShown);
  if (shop.hasOnEnded && final.state === 'ended' && !isReleased) yield 'stockNotReleased';
}
