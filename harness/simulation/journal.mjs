// What the providers, the hooks, the buyers and the staff have each said and seen. It holds no judgement.

/** An order's `price`, the `goods` that it buys, and the `way` that it is to be paid. */
export const termsOf = ({ amount, currency, data, provider, method }) => ({
  price: `${amount} ${currency}`,
  goods: `cart ${data?.cart} for ${amount} ${currency}`,
  way: `${method ?? 'any coin'} at ${provider ?? 'the provider'}`,
});

/** Whether a payment, problem or ledger entry of the till's is about this payment of the journal's. */
export const isAbout =
  (payment) =>
  ({ account, id, paymentId = id }) =>
    account === payment.provider.account && paymentId === payment.id;

/** All that a ledger entry says. */
export const entryText = ({
  id,
  at,
  recordedAt,
  kind,
  amount,
  currency,
  orderId,
  paymentId,
  account,
  price,
}) => [id, at, recordedAt, kind, amount, currency, orderId, paymentId, account, price.amount].join(' ');

/** A fact has the times `from` and `to`, between which it happened. */
export class Journal {
  orders = new Map();
  /** How often the run has met each state, problem, decision and so on. */
  met = {};

  meet(name) {
    this.met[name] = (this.met[name] ?? 0) + 1;
  }

  open(cart) {
    const order = {
      id: cart.id,
      firstTerms: termsOf(cart),
      checkouts: 0,
      payments: [],
      /** Each request for a payment, with its key. */
      creates: [],
      /** What buyers were told. */
      replies: [],
      decisions: [],
      /** The runs of `onPaid` and `onEnded`. */
      runs: [],
      /** The runs of `onRefund`. */
      refundRuns: [],
      /** The problems that `onProblem` took. */
      alarms: [],
      /** A summary of each copy of it that anyone got from the till. */
      views: [],
      /** The text of each ledger entry that anyone has seen in it. */
      entries: new Set(),
      /** The stored records that hold the buyer's e-mail address. */
      traces: new Set(),
      /** The requests and hooks that it has cost. */
      work: 0,
    };
    this.orders.set(order.id, order);
    return order;
  }

  /** `provider` has made the payment `first` for a request, whether or not its reply arrives. */
  made(provider, { orderId, terms, amount, currency }, first, madeAt = Date.now()) {
    const order = this.orders.get(orderId);
    const payment = {
      id: first.id,
      provider,
      order,
      terms,
      asked: { amount, currency },
      first,
      madeAt,
      /** When the provider last changed it, unless the till had asked for that by a refund. */
      changedAt: madeAt,
      /** When the till last answered a webhook for it. */
      webhook: null,
      /** Each request for it, with the `report` that reached the till, if one did. */
      reads: [],
      /** As the provider holds them. One that the till asked for has a `key`. */
      refunds: [],
      disputes: [],
    };
    order.payments.push(payment);
    provider.payments.set(payment.id, payment);
    return payment;
  }

  /** Notes a copy of an order, and returns it. */
  saw(view) {
    if (!view) return view;
    const { id, revision, state, cancelled, problems, payments, ledger } = view;
    const { views, entries } = this.orders.get(id);
    const { goods, way } = termsOf(view);
    const summary = [
      `${goods} by ${way} is ${state}${cancelled ? ', cancelled' : ''}`,
      ...problems.map(({ kind, account, paymentId }) => `${kind} ${account} ${paymentId}`),
      ...payments
        .filter(({ received }) => Number(received) > 0)
        .map((each) => `${each.account} ${each.id} keeps ${each.kept} of ${each.received} ${each.currency}`),
    ].join('; ');
    if (!views.some((known) => known.revision === revision && known.summary === summary))
      views.push({ revision, summary, state, problems, at: Date.now() });
    for (const entry of ledger) entries.add(entryText(entry));
    return view;
  }
}
