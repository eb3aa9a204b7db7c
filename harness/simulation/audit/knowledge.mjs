// What the till can have known, and what that entitled it to do. It is worked out from the journal alone.
// Calls overlap and processes die, so a permission counts from a fact's start, and a ban from its end.
import { MINUTE } from '../../clock.mjs';
import { isAbout } from '../journal.mjs';
import { goneIn, moneyIn, sumOf, units } from '../money.mjs';

/** The time that a live process may take between learning something and storing it, or storing it and acting. */
export const SLACK_MS = 10_000;

/** How long a refund's first attempt may be on its way. Until then it does not count, and every decision is stale. */
export const FIRST_ATTEMPT_MS = 25_000;

/** The report of a payment that nobody has read. */
export const EMPTY = { received: '0' };

export const isOver = ({ outcome }) => ['paid', 'expired', 'cancelled', 'failed'].includes(outcome);

export const hasSignOfMoney = (report) => moneyIn(report) > 0 || report.outcome === 'checking';

/** Whether the till has certainly stored this fact by `time`. */
export const isStored = (fact, time) => !fact.isInDoubt && fact.to + SLACK_MS < time;

export const answered = (payment) => payment.reads.filter(({ report }) => report);

/** The reports that the till may hold between two times: the last that it must have stored, and all no older. */
export function believable(payment, from, to = from) {
  const reads = answered(payment).filter((read) => read.from <= to);
  const since = reads.findLast((read) => isStored(read, from))?.from ?? 0;
  return reads.filter((read) => read.to >= since).map(({ report }) => report);
}

/** The payments on which the till has been told of money. */
export const withMoney = (order) =>
  order.payments.filter((payment) => answered(payment).some(({ report }) => moneyIn(report) > 0));

/** The decisions of these kinds that took effect, oldest first. */
export const taken = (order, ...verbs) =>
  order.decisions
    .filter(({ verb, result }) => result === 'taken' && verbs.includes(verb))
    .sort((a, b) => a.place - b.place);

/** A payment as it stood on the screen that a decision was made from. */
export const onScreen = ({ screen }, payment) => screen?.payments.find(isAbout(payment));

export const problemsOnScreen = ({ screen }, payment) => screen?.problems.filter(isAbout(payment)) ?? [];

/** Whether anyone has been shown a problem of this kind on the payment. */
export const wasRaised = (payment, name) =>
  payment.order.views.some(({ problems }) =>
    problems.filter(isAbout(payment)).some(({ kind }) => kind === name),
  );

export const isPaid = ({ state }) => state === 'paid' || state === 'fulfilled';

/** The values that one of the order's terms, its `price`, `goods` or `way`, may have had between two times. */
export function possible(term, order, from, to = from) {
  let values = [order.firstTerms[term]];
  for (const amendment of taken(order, 'amend').filter((each) => each.from <= to))
    values = [...(amendment.to < from ? [] : values), amendment.terms[term]];
  return values;
}

export const mayBeFree = (order, from, to) =>
  possible('price', order, from, to).some((price) => Number.parseFloat(price) === 0);

/** Whether the order was cancelled before `time`, and nobody has had it shipped after all. */
export function isCancelled(order, time) {
  const last = taken(order, 'cancel', 'fulfil').findLast(({ verb, from, to }) =>
    verb === 'cancel' ? to < time : from <= time,
  );
  return last?.verb === 'cancel';
}

/** Whether the payment asks for what was wanted: that currency, at least that much, and at most 5 % more. */
export function isFitToShow({ first, asked }) {
  const { amount, currency } = first.price ?? first;
  const surcharge = units(amount) - units(asked.amount);
  return currency === asked.currency && surcharge >= 0 && surcharge * 20 <= units(asked.amount);
}

/** What it must receive: its own first amount if the provider converted, and otherwise the price or the quote. */
export const required = ({ first, asked }) => (first.price ? first : asked);

/** The refunds that staff have made of a payment through the till, or recorded in it. */
export const refundDecisions = (payment) =>
  taken(payment.order, 'refund').filter((decision) => decision.payment === payment);

/** The refund at the provider that a decision led to, if any. */
export const sentFor = ({ payment, form }) =>
  payment.refunds.find(({ destination }) => destination && destination === form.destination);

/** Whether anyone had begun to take any of a payment's money back by `time`. */
export const mayHaveGoneBack = (payment, time = Infinity) =>
  payment.order.decisions.some((decision) => decision.payment === payment && decision.from <= time) ||
  [...payment.refunds, ...payment.disputes].some(({ at }) => at <= time);

/**
 * What had certainly gone back by `time`, in `refunds` and `chargebacks`, for a till that holds this report.
 * A refund from the dashboard first stands for the sums that staff have recorded as made outside.
 */
export function goneBack(payment, report, time = Infinity) {
  const decided = refundDecisions(payment).filter(
    ({ to, hasFailed }) => to + (hasFailed ? FIRST_ATTEMPT_MS : 0) < time,
  );
  const sent = decided.map(sentFor).filter((refund) => refund?.at <= time && !(refund.failedAt <= time));
  const recorded = sumOf(decided.filter(({ form }) => form.outside));
  const isFromDashboard = ({ id }) => !payment.refunds.find((refund) => refund.id === id).key;
  const refunds = sumOf(sent) + Math.max(recorded, goneIn(report.refunds?.filter(isFromDashboard)));
  const chargebacks = goneIn(report.disputes);
  return { refunds, chargebacks, all: refunds + chargebacks };
}

export const keptIn = (payment, report, time) => moneyIn(report) - goneBack(payment, report, time).all;

/** What staff had dismissed by `time`, on an unpaid order. A dispute or a failed refund puts no money in question. */
function dismissedSum(payment, currency, time) {
  const isAboutMoney = ({ kind }) => kind !== 'disputed' && kind !== 'refund_failed';
  const dismissal = taken(payment.order, 'dismiss').findLast(
    (each) => each.to < time && !isPaid(each.screen) && problemsOnScreen(each, payment).some(isAboutMoney),
  );
  const seen = dismissal && onScreen(dismissal, payment);
  return seen && seen.currency === currency ? units(seen.kept) : 0;
}

export const covers = (payment, millionths, { options }) =>
  millionths * 100 >= units(required(payment).amount) * (100 - (options?.tolerancePercent ?? 0));

/** What counts towards the order. The money that has gone back may be that which was dismissed. */
export const countedIn = (payment, report, time = Infinity) =>
  moneyIn(report) -
  Math.max(dismissedSum(payment, report.currency, time), goneBack(payment, report, time).all);

/** Whether a report leaves enough money of the right kind, whatever its status. */
export const isEnough = (payment, report, shop, time) =>
  report.currency === required(payment).currency && covers(payment, countedIn(payment, report, time), shop);

/** The payments that may have paid for the order, with no person's help, at some moment between two times. */
export function payers(order, shop, from, to = from) {
  if (isCancelled(order, from)) return [];
  const goods = possible('goods', order, from, to);
  const released = order.runs.filter((run) => run.hook === 'onEnded' && run.succeeded && isStored(run, from));
  const pays = (payment, report) =>
    report.outcome === 'paid' && [from - SLACK_MS, to].some((time) => isEnough(payment, report, shop, time));
  return order.payments.filter(
    (payment) =>
      goods.includes(payment.terms.goods) &&
      (isFitToShow(payment) || !payment.first.price) &&
      !released.some((run) => answered(payment)[0]?.to < run.from) &&
      believable(payment, from, to).some((report) => pays(payment, report)),
  );
}

/** A person's `fulfil` stands until more money goes back. That is plain only where one payment has had money. */
function stands(approval, order, shop, time) {
  const [payment, ...others] = withMoney(order);
  const seen = payment && onScreen(approval, payment);
  if (!seen || others.length > 0) return true;
  const isAsSeen = (report) =>
    goneBack(payment, report, time - SLACK_MS).all <= moneyIn(seen) - units(seen.kept) ||
    covers(payment, keptIn(payment, report, time - SLACK_MS), shop);
  return believable(payment, time).some(isAsSeen);
}

/** Whether a person had said to ship it by `to`, and nothing had undone that by `from`. */
export const isApproved = (order, shop, from, to = from) =>
  !isCancelled(order, from) &&
  taken(order, 'fulfil').some((approval) => approval.from <= to && stands(approval, order, shop, from));

export const shipments = (order) =>
  order.runs.filter(({ hook, succeeded }) => hook !== 'onEnded' && succeeded);

/** Whether the till asked for a payment during a fact, or so shortly before that the answer was not old. */
export const wasAskedFor = (payment, { from, to }) =>
  payment.reads.some((read) => read.from <= to && read.from > from - 5 * MINUTE);
