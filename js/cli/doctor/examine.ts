// Takes one order through a real till, which does most of the judging.
import { memoryStore } from '../../memory/store.js';
import { blindSpots, faultsInUnpaid } from '../../testing/provider-unpaid.js';
import type { TillOptions } from '../../till/options.js';
import type { Money, NewOrder, Order } from '../../till/order-types.js';
import type { Provider } from '../../till/provider/types.js';
import { createTill } from '../../till/till.js';
import type { TillContext } from '../../till/types.js';
import type { Report } from './report.js';
import { showBuyersView, showPayment, showRefunds, showReplyPaths } from './show.js';
import { type Seen, witnessed } from './witness.js';

const ONE_ONLY = new Error('the doctor makes only one payment');

/** The shop's options, with nothing left that could touch the shop or make a second payment. */
function harmless(options: TillOptions, report: Report, seen: Seen): TillOptions {
  const { quote = (order: Money) => order } = options;
  return {
    ...options,
    store: memoryStore(),
    namespace: 'doctor',
    onPaid() {},
    onEnded: undefined,
    onRefund: undefined,
    onTrace: undefined,
    onProblem: (_, { kind, message }) => report.fault(`${message} (the problem ${kind})`),
    onError: (error) => error === ONE_ONLY || report.fault(error),
    // The till asks for a quote before each payment.
    quote(order) {
      if (seen.paymentId || report.hasFaults) throw ONE_ONLY;
      return quote(order);
    },
  };
}

/** Makes, reads and cancels a payment, if the user `agrees`. Throws if they do not, or if an option or a term is wrong. */
export async function examine(
  shopOptions: TillOptions,
  terms: Omit<NewOrder, 'id'>,
  report: Report,
  agrees: (question: string) => boolean | Promise<boolean>,
): Promise<void> {
  const [name, seen]: [string | undefined, Seen] = [terms.provider, {}];
  const options = harmless(shopOptions, report, seen);
  // This throws for a wrong option, such as a provider that is none.
  createTill(options);
  const provider = (name ? options.providers?.[name] : options.provider) as Provider;
  const inItsPlace = witnessed(provider, seen);
  const till = createTill({
    ...options,
    ...(name ? { providers: { ...options.providers, [name]: inItsPlace } } : { provider: inItsPlace }),
  });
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

  const subject = `a payment of ${terms.amount} ${terms.currency} at ${name ? `${name}, ` : ''}${provider.account}`;
  if (!(await agrees(`Make ${subject}?`))) throw new Error('no payment was made; answer y, or give --yes');
  report.note(`Making ${subject}.`);

  const made = await orderAfter((context) => till.checkout({ id, ...terms }, context));
  const { paymentId, reference } = seen;
  if (!paymentId || !reference) {
    if (!report.hasFaults) report.fault('The provider made no payment. It may be busy, so try again.');
    return;
  }
  showPayment(report, 'As made', made.payment);

  const read = await orderAfter((context) => till.settle(paymentId, { ...context, provider: name }));
  showPayment(report, 'As read', read.payment);
  if (read.payment) await showBuyersView(report, till, read);
  else report.note(`The till would not show the payment ${paymentId} to the buyer.`);
  if (seen.read) {
    showRefunds(report, provider, seen.read);
    for (const fault of faultsInUnpaid(provider, seen.read, reference)) report.fault(fault);
    for (const warning of blindSpots(provider, seen.read)) report.note(warning);
  }
  if (report.hasFaults) showReplyPaths(report, read.payment);

  const { payment } = provider.cancel ? await orderAfter((context) => till.cancel(id, context)) : read;
  if (provider.cancel) showPayment(report, 'After cancelling', payment);
  if (provider.cancel && payment?.outcome === 'pending')
    report.fault('The payment is still pending after it was cancelled.');
  if (['pending', 'unknown'].includes(payment?.outcome ?? 'unknown')) {
    report.note(
      `The payment ${paymentId} may stay open until it expires. Do not pay it: no till is watching it.`,
    );
  }
}
