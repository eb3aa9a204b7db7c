// Decisions: a person's decision covers only what they saw, and one that is turned down changes nothing.
import { termsOf } from '../journal.mjs';
import { isSameMoney, moneyIn } from '../money.mjs';
import {
  answered,
  believable,
  EMPTY,
  FIRST_ATTEMPT_MS,
  isStored,
  mayHaveGoneBack,
  onScreen,
  possible,
  problemsOnScreen,
  shipments,
  taken,
  wasAskedFor,
} from './knowledge.mjs';

function holdsMoney(payment, { from, to }) {
  const isDismissed = taken(payment.order, 'dismiss').some(
    (dismissal) => dismissal.from <= to && problemsOnScreen(dismissal, payment).length > 0,
  );
  return (
    !isDismissed &&
    !mayHaveGoneBack(payment, to) &&
    answered(payment).some((read) => isStored(read, from)) &&
    believable(payment, from, to).every((report) => moneyIn(report) > 0)
  );
}

const wasBesideRefund = (decision, { decisions }) =>
  decisions.some(
    (other) =>
      other !== decision &&
      other.form &&
      other.from <= decision.to &&
      other.to + FIRST_ATTEMPT_MS >= decision.from,
  );

function* screenFaults(decision, order) {
  const { screen, from, to } = decision;
  if (order.views.some(({ revision, at }) => at < from && revision > screen.revision))
    yield 'decidedFromOldScreen';
  for (const payment of order.payments) {
    const seen = onScreen(decision, payment) ?? EMPTY;
    const isKnown = answered(payment).some((read) => isStored(read, from));
    if (isKnown && !believable(payment, from, to).some((report) => isSameMoney(report, seen)))
      yield 'decidedOnOtherMoney';
    const isInQuestion = decision.payment
      ? decision.payment === payment
      : problemsOnScreen(decision, payment)[0];
    if (moneyIn(seen) > 0 && isInQuestion && !wasAskedFor(payment, decision)) yield 'decidedOnOldReading';
  }
}

export function* decisionFaults({ order, final }) {
  for (const decision of order.decisions) {
    const { verb, screen, result, error, from, revisionAfter } = decision;
    if (result === 'taken' && error) yield 'refusedYetTaken';
    if (error === 'stale' && revisionAfter === screen?.revision && !wasBesideRefund(decision, order))
      yield 'falselyStale';
    if (result !== 'taken') continue;

    const isShipped = shipments(order).some((run) => isStored(run, from));
    if (isShipped && (verb === 'cancel' || verb === 'amend')) yield 'changedAfterShipment';
    if (verb === 'amend' && order.payments.some((payment) => holdsMoney(payment, decision)))
      yield 'amendedWithMoney';
    if (screen) yield* screenFaults(decision, order);
  }
  for (const term of final.forgotten ? ['price'] : ['price', 'goods', 'way']) {
    if (!possible(term, order, Infinity).includes(termsOf(final)[term])) yield 'termsLost';
  }
  for (const { revision, summary } of order.views) {
    if (order.views.some((other) => other.revision === revision && other.summary !== summary))
      yield 'changedWithoutRevision';
  }
}
