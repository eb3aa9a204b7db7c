// No buyer is told something false, or kept waiting for news.
import { units } from '../money.mjs';
import {
  believable,
  goneBack,
  isApproved,
  isCancelled,
  isFitToShow,
  isOver,
  keptIn,
  mayBeFree,
  mayHaveGoneBack,
  payers,
  possible,
  SLACK_MS,
  shipments,
  withMoney,
} from './knowledge.mjs';

const ANSWER_MS = 3000;
/** A store that cannot hear of news looks for it within 4 s. */
const NEWS_MS = 5000;

function* timingFaults({ from, to, isHeld }, order, shop) {
  if (to - from > ANSWER_MS + (isHeld ? shop.options.holdMs : 0)) yield 'slowReply';
  const paidAt = order.runs.find(({ hook }) => hook === 'onPaid')?.from;
  if (isHeld && from < paidAt && to > paidAt + NEWS_MS) yield 'heldPastNews';
}

function* moneyClaims({ from, to, status, refunded }, order, shop) {
  if (refunded && !order.payments.some((payment) => mayHaveGoneBack(payment, to))) yield 'toldRefunded';
  if (status !== 'paid' || mayBeFree(order, from, to)) return;
  const isShipped = shipments(order).some((run) => run.from <= to);
  if (!isShipped && !isApproved(order, shop, from, to) && payers(order, shop, from, to).length === 0)
    yield 'toldPaid';

  const [payment, ...others] = withMoney(order);
  if (!payment || others.length > 0 || isApproved(order, shop, from, to)) return;
  const always = (test) =>
    believable(payment, from, to).every((report) =>
      [from - SLACK_MS, to].every((time) => test(report, time)),
    );
  if (!always((report, time) => goneBack(payment, report, time).all > 0)) return;
  if (!refunded || always((report, time) => keptIn(payment, report, time) === 0))
    yield 'thankedForReturnedMoney';
}

function* addressFaults({ from, to, status, address, amount, currency }, order) {
  const payment = order.payments.find(({ first }) => first.address === address);
  if (!payment || !isFitToShow(payment)) return yield 'shownUnfitPayment';
  const reports = believable(payment, from, to);
  if (from >= (payment.first.expiresAt ?? Infinity)) yield 'shownPastDeadline';
  if (reports.every(isOver)) yield 'shownEndedPayment';
  if (isCancelled(order, from)) yield 'shownCancelled';
  if (status === 'paid' || shipments(order).some((run) => run.to < from)) yield 'shownWhenPaid';
  if (!possible('goods', order, from, to).includes(payment.terms.goods)) yield 'shownOldTerms';
  if (!possible('way', order, from, to).includes(payment.terms.way)) yield 'shownOldWayToPay';
  const asks = (report) => units(report.amount) === units(amount) && report.currency === currency;
  if (![payment.first, ...reports].some(asks)) yield 'shownWrongAmount';
}

export function* replyFaults({ order, shop }) {
  for (const reply of order.replies) {
    yield* timingFaults(reply, order, shop);
    // A held reply must be true when it is given, and not only when it was asked for.
    const claim = { ...reply, from: Math.max(reply.from, reply.to - NEWS_MS) };
    yield* moneyClaims(claim, order, shop);
    if (reply.address) yield* addressFaults(claim, order);
  }
}
