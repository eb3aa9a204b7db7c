// Nothing is refunded twice, unasked or beyond what was received, and the shop hears of all that goes back.
import { isAbout } from '../journal.mjs';
import { moneyIn, sumOf, units } from '../money.mjs';
import {
  answered,
  believable,
  isEnough,
  isStored,
  keptIn,
  mayBeFree,
  mayHaveGoneBack,
  onScreen,
  payers,
  refundDecisions,
  SLACK_MS,
  sentFor,
  shipments,
  taken,
  wasRaised,
  withMoney,
} from './knowledge.mjs';

function* sendingFaults(payment) {
  const decisions = refundDecisions(payment);
  const sent = payment.refunds.filter(({ key }) => key);
  for (const refund of sent) {
    const decision = decisions.find(({ form }) => form.destination === refund.destination);
    if (sent.some((other) => other !== refund && other.destination === refund.destination))
      yield 'refundedTwice';
    if (!decision && !refund.failedAt) yield 'refundedUnasked';
    if (decision && units(decision.amount) !== units(refund.amount)) yield 'refundedOtherSum';
  }
  for (const decision of decisions) {
    const { amount, from, to } = decision;
    const isCovered = (report) =>
      units(amount) <= keptIn(payment, report, from) + failedBy(payment, from, to);
    if (!believable(payment, from, to).some(isCovered)) yield 'refundedTooMuch';
    if (units(amount) > units(onScreen(decision, payment).kept)) yield 'refundedTooMuch';
  }
  const most = Math.max(0, ...answered(payment).map(({ report }) => moneyIn(report)));
  const gone = [...sent.filter(({ failedAt }) => !failedAt), ...decisions.filter(({ form }) => form.outside)];
  if (sumOf(gone) > most) yield 'refundedTooMuch';
}

/** The sum of the refunds that failed between two times. */
const failedBy = ({ refunds }, from, to) =>
  sumOf(refunds.filter(({ failedAt }) => failedAt > from && failedAt <= to));

/** A failed refund leaves the buyer owed, and a dispute needs an answer. Either must have come before a person. */
function* tellingFaults(payment, final) {
  const { order } = payment;
  const reports = answered(payment).flatMap((read) => (read.isInDoubt ? [] : [read.report]));
  const wasMadeGood = (refund) =>
    payment.refunds.some(({ at }) => at > refund.at) ||
    refundDecisions(payment).some(({ from }) => from > refund.at);
  const wasAnswered = (decision) => taken(order, 'refund_not_sent').some(({ from }) => from > decision.from);
  const hasFailure = refundDecisions(payment).some((decision) => {
    const refund = sentFor(decision);
    return refund?.failedAt && !wasMadeGood(refund) && !wasAnswered(decision);
  });
  const truth = payment.provider.truthOf(payment);
  if (hasFailure && truth && keptIn(payment, truth) > 0 && !wasRaised(payment, 'refund_failed'))
    yield 'refundFailureUnreported';
  const hasLostDispute = reports.some(({ disputes }) => disputes?.some(({ status }) => status === 'lost'));
  if (hasLostDispute && !wasRaised(payment, 'disputed')) yield 'disputeUnreported';
  if (final.payments.find(isAbout(payment))?.refunds.some(({ status }) => status === 'unknown'))
    yield 'refundLeftInDoubt';
}

/** `onRefund` succeeds for each entry of money that goes back, runs no more after that, and is told the truth. */
function* hookFaults({ order, final, shop }) {
  const entries = final.ledger.filter(({ kind }) => kind !== 'payment');
  for (const { id } of entries) {
    const runs = order.refundRuns.filter(({ entry }) => entry.id === id);
    if (!runs.some(({ succeeded }) => succeeded)) yield 'onRefundMissed';
    const success = runs.find(({ succeeded, isInDoubt }) => succeeded && !isInDoubt);
    if (runs.some(({ from }) => from > success?.to)) yield 'onRefundRepeated';
  }
  for (const { entry, stillPaid, from } of order.refundRuns) {
    if (!entries.some(({ id }) => id === entry.id)) yield 'onRefundForNoEntry';
    const mayKeepEnough = (payment) =>
      believable(payment, from).some((report) =>
        [from - SLACK_MS, from].some((time) => isEnough(payment, report, shop, time)),
      );
    const needsNoMore = mayBeFree(order, from) || taken(order, 'fulfil').length > 0;
    if (stillPaid && !needsNoMore && !withMoney(order).some(mayKeepEnough)) yield 'falselyStillPaid';

    const isUntouched = (payment) =>
      !mayHaveGoneBack(payment, from) &&
      believable(payment, from).every(
        (report) => report.outcome === 'paid' && isEnough(payment, report, shop, from),
      ) &&
      answered(payment).some((read) => isStored(read, from));
    const isShipped = shipments(order).some((run) => isStored(run, from));
    const isPlain = isShipped && taken(order, 'dismiss').length === 0;
    if (!stillPaid && isPlain && payers(order, shop, from).some(isUntouched)) yield 'falselyNoLongerPaid';
  }
}

export function* refundFaults(facts) {
  const screens = taken(facts.order, 'refund').map(({ screen }) => screen.revision);
  if (new Set(screens).size < screens.length) yield 'refundedTwice';
  for (const payment of facts.order.payments) {
    yield* sendingFaults(payment);
    yield* tellingFaults(payment, facts.final);
  }
  yield* hookFaults(facts);
}
