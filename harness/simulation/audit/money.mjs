// Money: all that a provider has reported pays for exactly one order, has gone back, or is put before a person.
import { isAbout } from '../journal.mjs';
import { isSameMoney, moneyIn, units } from '../money.mjs';
import {
  answered,
  believable,
  countedIn,
  EMPTY,
  hasSignOfMoney,
  isEnough,
  isPaid,
  keptIn,
  mayBeFree,
  mayHaveGoneBack,
  onScreen,
  payers,
  problemsOnScreen,
  refundDecisions,
  required,
  shipments,
  taken,
  wasRaised,
} from './knowledge.mjs';
import { hadCauseToLook, lastReport } from './last-word.mjs';

/** The problems that go once their money has gone back. */
const ABOUT_A_SUM = /^(underpaid|overpaid|paid_.*|wrong_currency)$/;

/** The decisions that were made with a problem of this payment on the screen. */
const rulingsOn = (payment) =>
  taken(payment.order, 'fulfil', 'dismiss').filter(
    (decision) => onScreen(decision, payment) && problemsOnScreen(decision, payment).length > 0,
  );

/** Whether a person has decided about this very money. One `fulfil` spends a full payment, and excuses none. */
function isDecided(payment, last, shop) {
  return rulingsOn(payment).some((decision) => {
    const seen = onScreen(decision, payment);
    const isSpent =
      decision.verb === 'fulfil' &&
      !isPaid(decision.screen) &&
      isEnough(payment, { ...seen, refunds: [], disputes: [] }, shop, decision.from) &&
      seen.kept === seen.received;
    return !isSpent && seen.currency === last.currency && units(seen.kept) >= keptIn(payment, last);
  });
}

/** Whether this payment may be the one that paid for the shipment, or that stands in for it since it went back. */
function mayHavePaid(payment, last, shop) {
  const { order } = payment;
  const runs = shipments(order);
  if (runs.length === 0) return false;
  const approvals = taken(order, 'fulfil').filter(({ screen }) => !isPaid(screen));
  if (approvals.some((approval) => isSameMoney(onScreen(approval, payment) ?? EMPTY, last))) return true;

  // A provider may raise what it asks for, and the buyer is then told to send that.
  const most = Math.max(units(payment.first.amount), units(last.amount));
  const isExcess = last.currency === payment.first.currency && countedIn(payment, last) > most;
  if (isExcess || last.currency !== required(payment).currency) return false;
  const isApproved = approvals.some(
    (approval) =>
      hasSignOfMoney(onScreen(approval, payment) ?? EMPTY) || !approval.screen.payments.some(hasSignOfMoney),
  );
  const standsIn = order.payments.some((other) => other !== payment && mayHaveGoneBack(other));
  return isApproved || standsIn || runs.some((run) => payers(order, shop, run.from).includes(payment));
}

/** Whether money that the till certainly knew of has gone again, and no person has seen that. */
function hasVanished(payment, last) {
  const reads = answered(payment);
  const isCertain = (read) =>
    !read.isInDoubt &&
    !reads.some((other) => other !== read && other.from <= read.to && other.to >= read.from);
  const isLess = (a, b) =>
    moneyIn(b) > 0 &&
    (a.currency !== b.currency || moneyIn(a) < moneyIn(b) || (b.outcome === 'paid' && a.outcome !== 'paid'));
  const isKnown = (before) =>
    rulingsOn(payment).some((decision) => {
      const isWrittenOff =
        decision.verb === 'dismiss' &&
        problemsOnScreen(decision, payment).some(({ kind }) => kind !== 'overpaid');
      return isWrittenOff || isLess(onScreen(decision, payment), before);
    });
  // A reversal that was reported is mended once the payment is paid again, even with less.
  if (last.outcome === 'paid' && wasRaised(payment, 'reversed')) return false;
  // A payment that has sent everything back has nothing left to lose.
  if (moneyIn(last) > 0 && keptIn(payment, last) === 0) return false;
  return reads.some((read) => isLess(last, read.report) && isCertain(read) && !isKnown(read.report));
}

/** Whether staff shipped on a transfer that was being checked, and have not seen that it never went through. */
function isTrustBetrayed(payment, last) {
  const trust = taken(payment.order, 'fulfil').findLast(({ screen }) => screen.state === 'checking');
  if (!trust || onScreen(trust, payment)?.outcome !== 'checking' || last.outcome === 'paid') return false;
  const isSeen = [...rulingsOn(payment), ...refundDecisions(payment)].some(
    (later) => later.place > trust.place,
  );
  return !isSeen && shipments(payment.order).length > 0 && last.outcome !== 'checking';
}

/** An order whose payment can no longer be read cannot ship on it, and waits before a person as `unfulfilled`. */
const isHeldUpBy = (payment, { problems, paidBy }) =>
  !payment.provider.truthOf(payment) &&
  paidBy &&
  isAbout(payment)(paidBy) &&
  problems.some(({ kind }) => kind === 'unfulfilled');

export function* moneyFaults({ order, final, shop }) {
  const unexplained = [];
  for (const payment of order.payments) {
    const last = lastReport(payment, final);
    const problems = final.problems.filter(isAbout(payment));
    if (hadCauseToLook(payment) && !isSameMoney(payment.provider.truthOf(payment), last))
      yield 'moneyUnnoticed';
    const isAllBack = moneyIn(last) > 0 && keptIn(payment, last) === 0 && last.outcome !== 'checking';
    if (isAllBack && problems.some(({ kind }) => ABOUT_A_SUM.test(kind))) yield 'problemOutlivesMoney';
    if (problems.length > 0 || isHeldUpBy(payment, final)) continue;
    if (hasVanished(payment, last)) yield 'reversalUnreported';
    if (isTrustBetrayed(payment, last)) yield 'failedTransferUnreported';
    if (keptIn(payment, last) > 0 && !isDecided(payment, last, shop)) unexplained.push([payment, last]);
  }
  if (unexplained.length > 1 || unexplained.some(([payment, last]) => !mayHavePaid(payment, last, shop)))
    yield 'moneyLost';
}

/** A till that put everything before a person would keep the promise, and be useless. */
export function* falseAlarms({ order, final, shop }) {
  const hasAlarm = (name) => order.alarms.some(({ kind }) => kind === name);
  const used = order.payments.filter((payment) =>
    answered(payment).some(({ report }) => hasSignOfMoney(report)),
  );
  const holdsSomething = ({ kept, dismissed, outcome }) =>
    units(kept) > units(dismissed ?? 0) || outcome === 'checking';
  const wasTrusted = taken(order, 'fulfil').some(({ screen }) => !screen.payments.some(holdsSomething));
  const isFree = mayBeFree(order, Infinity);
  if (used.length < 2 && !wasTrusted && !isFree && hasAlarm('paid_twice')) yield 'falsePaidTwice';
  // This store never loses a payment.
  if (hasAlarm('recovered')) yield 'falselyRecovered';
  if (final.state === 'fulfilled' && final.problems.some(({ kind }) => kind === 'refunded'))
    yield 'refundAfterShipmentIsAProblem';

  if (taken(order, 'cancel', 'dismiss').length > 0 || shipments(order).length > 0) return;
  if (isFree && used.length === 0) yield 'freeYetUnshipped';
  if (used.length !== 1 || final.forgotten || order.runs.some(({ hook }) => hook === 'onEnded')) return;
  const [payment] = used;
  if (isHeldUpBy(payment, final)) return;
  const isPlain =
    payment.refunds.length + refundDecisions(payment).length === 0 &&
    believable(payment, Infinity).every(
      (report) => report.outcome === 'paid' && isEnough(payment, report, shop, Infinity),
    );
  const isUndisputed = payment.disputes.every(({ status }) => status === 'won');
  if (isPlain && isUndisputed && payers(order, shop, Infinity).includes(payment)) yield 'paidYetUnshipped';
}
