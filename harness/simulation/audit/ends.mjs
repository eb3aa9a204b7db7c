// Ends: every order ends by itself or goes before a person, who is told. Then it stops growing, and costs next to nothing.
import { HOUR } from '../../clock.mjs';
import { isCancelled, isOver, isPaid, taken } from './knowledge.mjs';

const sizeOf = ({ history, ledger, payments }) => history.length + ledger.length + payments.length;

export function* endFaults({ order, final, isListed, silenceMs }) {
  const { state, problems } = final;
  if (state !== 'fulfilled' && state !== 'ended' && problems.length === 0) yield 'neverEnded';
  if (isListed !== problems.length > 0) yield 'problemsMislisted';
  const isSame = (a, b) => a.kind === b.kind && a.account === b.account && a.paymentId === b.paymentId;
  if (problems.some((problem) => !order.alarms.some((alarm) => isSame(alarm, problem)))) yield 'nobodyTold';
  if (isCancelled(order, Infinity) && isPaid(final)) yield 'cancelledYetPaid';

  // A payment that will not end, or cannot be read, may yet bring money. A read that fails by chance is soon tried again.
  const undecided = order.payments.filter((payment) => !isOver(payment.provider.truthOf(payment) ?? {}));
  const wasUnlucky = (payment, { report, isInDoubt, hasArrived }) =>
    payment.provider.truthOf(payment) ? !report || isInDoubt : !hasArrived;
  const retries = undecided.flatMap((payment) =>
    payment.reads.filter((read) => read.from >= order.atRest.at && wasUnlucky(payment, read)),
  );
  const mostWork = undecided.length * (silenceMs / (6 * HOUR) + 1) + retries.length;
  if (order.work - order.atRest.work > mostWork) yield 'neverRests';
  if (sizeOf(final) > sizeOf(order.atRest.view)) yield 'keepsGrowing';
}

/** An order is forgotten when a person or `retentionMs` says so, and then the store holds no trace of its buyer. */
export function* erasureFaults({ order, final, shop }) {
  const isAsked = taken(order, 'forget').length > 0;
  const hasLeftovers = order.payments.some((payment) => !isOver(payment.provider.truthOf(payment) ?? {}));
  const isDue = shop.options?.retentionMs && final.problems.length === 0 && !hasLeftovers;
  if (!final.forgotten && (isAsked || isDue)) yield 'notForgotten';
  if (final.forgotten && !isAsked && !shop.options?.retentionMs) yield 'forgottenUnasked';
  if (final.forgotten && order.traces.size > 0) yield 'traceLeft';
}
