// Books: an order's ledger adds up to what its providers hold, to the last digit, and its entries never change.
import { DAY } from '../../clock.mjs';
import { entryText, isAbout } from '../journal.mjs';
import { moneyIn, units } from '../money.mjs';
import { answered, goneBack, mayHaveGoneBack } from './knowledge.mjs';
import { hadCauseToLook, lastReports } from './last-word.mjs';

/** The totals of `[kind, currency, millionths]` rows, as a text that is equal for equal totals. */
function totalsOf(rows) {
  const totals = new Map();
  for (const [kind, currency, millionths] of rows)
    totals.set(`${kind} ${currency}`, (totals.get(`${kind} ${currency}`) ?? 0) + millionths);
  return `${[...totals].filter(([, total]) => total !== 0).sort()}`;
}

function totalsAtProvider(payment, report) {
  const { refunds, chargebacks } = goneBack(payment, report);
  return totalsOf([
    ['payment', report.currency, moneyIn(report)],
    ['refund', report.currency, -refunds],
    ['chargeback', report.currency, -chargebacks],
  ]);
}

/** Whether money may have gone back from a payment that can no longer be read, or that has changed its currency. */
function hasNoRightAnswer(payment) {
  const truth = payment.provider.truthOf(payment);
  const isInOtherCurrency = ({ report }) => moneyIn(report) > 0 && report.currency !== truth.currency;
  return mayHaveGoneBack(payment) && (!truth || answered(payment).some(isInOtherCurrency));
}

/** Holds a payment's entries against the provider's own totals, unless nothing could have told the till of those. */
function verdictOn(payment, entries) {
  const booked = totalsOf(entries.map(({ kind, currency, amount }) => [kind, currency, units(amount)]));
  const agrees = (report) => totalsAtProvider(payment, report) === booked;
  const truth = payment.provider.truthOf(payment);
  if (truth && agrees(truth)) return 'as at the provider';
  if (!hadCauseToLook(payment) && lastReports(payment).some(agrees)) return 'as last reported';
  return hasNoRightAnswer(payment) ? 'with no right answer' : 'wrong';
}

/** Whether an entry bears the time at which it was recorded, or one of the provider's of at most three days before. */
function isWellDated({ at, recordedAt }, { state, refunds, disputes }) {
  const times = [state?.paidAt, ...[...refunds, ...disputes].map((each) => each.at)];
  return at === recordedAt || (times.includes(at) && at < recordedAt && at >= recordedAt - 3 * DAY);
}

export function* booksFaults({ order, final: { ledger }, journal }) {
  const kept = ledger.map(entryText);
  if ([...order.entries].some((text) => !kept.includes(text))) yield 'entryChanged';
  if (ledger.some((entry) => !order.payments.some((payment) => isAbout(payment)(entry))))
    yield 'entryForNoPayment';
  for (const payment of order.payments) {
    const entries = ledger.filter(isAbout(payment));
    const verdict = verdictOn(payment, entries);
    journal.meet(`books ${verdict}`);
    if (verdict === 'wrong') yield 'booksWrong';
    if (!entries.every((entry) => isWellDated(entry, payment))) yield 'entryMisdated';
  }
}
