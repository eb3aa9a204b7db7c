// Takes one order through a real till, which does all the judging.
import { memoryStore } from '../../memory/store.js';
import type { AnyTillOptions } from '../../till/check-options.js';
import type { Money } from '../../till/provider/types.js';
import { setUp } from '../../till/setup.js';
import { createTill } from '../../till/till.js';
import type { NewOrder, Order, TillContext } from '../../till.js';
import type { Report } from './report.js';
import { showBuyersView, showPayment, showReplyPaths } from './show.js';

const ONE_ONLY = new Error('the doctor makes only one payment');

/** A payment that the till does not trust is in an order's history, but not among its `payments`. */
const paymentEntryOf = ({ history }: Order) =>
  history.find(({ type, paymentId }) => type === 'payment' && paymentId);

/** The shop's options, with nothing left that could touch the shop or make a second payment. */
function harmless(options: AnyTillOptions, report: Report): AnyTillOptions {
  const { quote = (order: Money) => order } = options;
  return {
    ...options,
    store: memoryStore(),
    namespace: 'doctor',
    onPaid() {},
    onEnded: undefined,
    onTrace: undefined,
    onProblem: (_, { kind, message }) => report.fault(`${message} (the problem ${kind})`),
    onError: (error) => error === ONE_ONLY || report.fault(error),
    // The till asks for a quote before each payment.
    quote(order) {
      if (paymentEntryOf(order) || report.hasFaults) throw ONE_ONLY;
      return quote(order);
    },
  };
}

/** Makes, reads and cancels a payment, if the user `agrees`. Throws if they do not, or if an option or a term is wrong. */
export async function examine(
  shopOptions: AnyTillOptions,
  terms: Omit<NewOrder, 'id'>,
  report: Report,
  agrees: (question: string) => boolean | Promise<boolean>,
): Promise<void> {
  const options = harmless(shopOptions, report);
  const till = createTill(options);
  const { account, cancel: canCancel } = setUp(options).gateway;
  const id = `doctor-${crypto.randomUUID().slice(0, 8)}`;

  /** Runs a call of the till to its very end, however slow the provider, and gives the order as it then is. */
  async function orderAfter(call: (context: TillContext) => Promise<unknown>): Promise<Order> {
    const unfinished: Promise<unknown>[] = [];
    await call({ ctx: { waitUntil: (work) => void unfinished.push(work) } }).catch(async (error) => {
      if (!(await till.find(id))) throw error;
      if (error !== ONE_ONLY) report.fault(error);
    });
    await Promise.all(unfinished);
    return (await till.find(id)) as Order;
  }

  const subject = `a payment of ${terms.amount} ${terms.currency} at ${account}`;
  if (!(await agrees(`Make ${subject}?`))) throw new Error('no payment was made; answer y, or give --yes');
  report.note(`Making ${subject}.`);

  const made = await orderAfter((context) => till.checkout({ id, ...terms }, context));
  const { paymentId, message } = paymentEntryOf(made) ?? {};
  if (!paymentId) {
    if (!report.hasFaults) report.fault('The provider made no payment. It may be busy, so try again.');
    return;
  }
  showPayment(report, 'As made', made.payment);

  const read = await orderAfter((context) => till.settle(paymentId, context));
  showPayment(report, 'As read', read.payment);
  if (read.payment) await showBuyersView(report, till, read);
  else report.note(`${message}, with the id ${paymentId}. The till would not show it to the buyer.`);
  if (report.hasFaults) showReplyPaths(report, read.payment);

  const { payment } = canCancel ? await orderAfter((context) => till.cancel(id, context)) : read;
  if (canCancel) showPayment(report, 'After cancelling', payment);
  if (canCancel && payment?.outcome === 'pending')
    report.fault('The payment is still pending after it was cancelled.');
  if (['pending', 'unknown'].includes(payment?.outcome ?? 'unknown')) {
    report.note(
      `The payment ${paymentId} may stay open until it expires. Do not pay it: no till is watching it.`,
    );
  }
}
