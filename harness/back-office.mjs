// A till with its staff page, on providers that have no limits and say whatever they are told to.
import { staffPage } from 'tillwatch/staff';
import { createTill } from 'tillwatch/till';
import { memoryStore } from 'tillwatch/webhook';

export const STAFF_URL = 'https://shop.invalid/back/office';

/** It keeps its payments in `payments`, which others may share, and logs each refund that it is asked for. */
function obedientProvider(account, payments, refundRequests) {
  return {
    account,
    listsRefunds: true,
    async create({ amount, currency }) {
      const id = `pay-${payments.size + 1}`;
      const expiresAt = Date.now() + 900_000;
      const nothingYet = { outcome: 'pending', received: '0', refunds: [] };
      payments.set(id, { id, amount, currency, address: `T${id}`, expiresAt, ...nothingYet });
      return payments.get(id);
    },
    read: async (id) => payments.get(id),
    async refund({ paymentId, amount, destination, key }) {
      const number = refundRequests.push({ account, paymentId, amount, destination });
      const refund = { id: `refund-${number}`, amount, status: 'succeeded', key };
      const payment = payments.get(paymentId);
      payments.set(paymentId, { ...payment, refunds: [...payment.refunds, refund] });
      return refund;
    },
  };
}

/** The person is the request's `x-person` header, or Ada. With `x-can`, they may do only what it lists. */
function authorize({ headers }) {
  const name = headers.get('x-person') ?? 'Ada';
  return headers.has('x-can') ? { name, can: JSON.parse(headers.get('x-can')) } : name;
}

/**
 * `provider` holds members that replace the obedient provider's, and `providers` holds the same under each of
 * several names. The other `options` go to `createTill`.
 */
export function openBackOffice({
  store = memoryStore(),
  exportLimit,
  timeZone,
  provider,
  providers,
  ...options
} = {}) {
  const payments = new Map();
  const [shipped, refundRequests] = [[], []];
  const obedient = (account, members) => ({
    ...obedientProvider(account, payments, refundRequests),
    ...members,
  });
  const named = Object.entries(providers ?? {}).map(([name, members]) => [
    name,
    obedient(`${name}-account`, members),
  ]);
  const till = createTill({
    ...(providers ? { providers: Object.fromEntries(named) } : { provider: obedient('obedient', provider) }),
    store,
    namespace: 'shop',
    onPaid: ({ id }) => shipped.push(id),
    onProblem() {},
    ...options,
  });

  /** Changes a payment at the provider, with no webhook. */
  const change = (id, changes) => payments.set(id, { ...payments.get(id), ...changes });
  /** Changes a payment, tells the till, and resolves with the order. With several providers, `name` says whose it is. */
  const report = (id, changes, name) => change(id, changes) && till.settle(id, { provider: name });
  /** Checks an order for 24.90 USDT out, and reports any `changes` to its payment. */
  async function place(id, changes, terms) {
    const order = await till.checkout({ id, amount: '24.90', currency: 'USDT', ...terms });
    return changes ? report(order.payment.id, changes, terms?.provider) : order;
  }

  const handle = staffPage({ till, authorize, exportLimit, timeZone });
  return { till, shipped, refundRequests, change, report, place, handle };
}
