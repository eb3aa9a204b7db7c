// What the till must know of a payment once everything has come to rest.
import { DAY, HOUR } from '../../clock.mjs';
import { isAbout } from '../journal.mjs';
import { isSameMoney, units } from '../money.mjs';
import { answered, believable, EMPTY, keptIn } from './knowledge.mjs';

/** The till looks at a payment for about a day after its end. An outage may use up some of that. */
const WATCHED_MS = 20 * HOUR;

const isKnown = (payment) => answered(payment).some((read) => !read.isInDoubt);

const isUnsettled = ({ refunds = [], disputes = [] }) =>
  [...refunds, ...disputes].some(({ status }) => status === 'pending' || status === 'open');

/** Whether the till had cause to read the payment after its last change. */
export function hadCauseToLook(payment) {
  const { webhook, changedAt, madeAt, provider } = payment;
  if (!isKnown(payment) || !provider.truthOf(payment)) return false;
  if (webhook && !webhook.isInDoubt && webhook.from > changedAt) return true;
  if (changedAt < madeAt + WATCHED_MS && !answered(payment).some(({ report }) => report.outcome === 'paid'))
    return true;
  const isInWindow = changedAt < madeAt + (provider.traits.reversalWindowMs ?? 120 * DAY);
  return believable(payment, Infinity).every(
    (report) => isUnsettled(report) || (isInWindow && keptIn(payment, report) > 0),
  );
}

/** The reports that the till may be left with. A death or a race can leave several. */
export const lastReports = (payment) => [
  ...(isKnown(payment) ? [] : [EMPTY]),
  ...believable(payment, Infinity),
];

/** The one of those that is most like what the till holds. */
export function lastReport(payment, final) {
  const reports = lastReports(payment);
  const held = final.payments.find(isAbout(payment)) ?? EMPTY;
  const alike = reports.filter((report) => isSameMoney(report, held));
  return (
    alike.findLast((report) => keptIn(payment, report) === units(held.kept)) ?? alike.at(-1) ?? reports.at(-1)
  );
}
