// Faults that the simulation must catch. Each is planted from outside, around the till, its store, a provider or a hook.
import { createTill, ProviderError } from 'tillwatch/till';
import { DAY, sleep } from '../../harness/clock.mjs';
import { throughCalls } from '../../harness/store-calls.mjs';

const inOptions = (replace) => (options) => createTill({ ...options, ...replace(options) });

const inTill = (replace) => (options) => {
  const till = createTill(options);
  return { ...till, ...replace(till) };
};

const inStore = (around) => inOptions(({ store }) => ({ store: throughCalls(store, around(store)) }));

/** `replace(provider, memory)` gives the members to replace. All processes and providers share `memory`. */
function inProviders(replace) {
  const memory = new Map();
  const changed = (provider) => ({ ...provider, ...replace(provider, memory) });
  return inOptions(({ provider, providers }) =>
    provider
      ? { provider: changed(provider) }
      : {
          providers: Object.fromEntries(
            Object.entries(providers).map(([name, each]) => [name, changed(each)]),
          ),
        },
  );
}

const inReports = (change) =>
  inProviders(({ read }) => ({ read: async (...args) => change(await read(...args)) }));

const REFUNDED = ['is refunded by staff'];

/** For each fault: its `plant`, the `finding` that the audit must make, and a shop and habits that bring it out. */
export const PLANTED = {
  'a payment is given up after three days of failed reads': {
    finding: 'moneyUnnoticed',
    shop: 'cards, and a long outage',
    habits: ['pays'],
    plant: inProviders(({ read }, failingSince) => ({
      async read(id, context) {
        if (Date.now() > failingSince.get(id) + 3 * DAY) throw new ProviderError('not_found', 'given up');
        if (!failingSince.has(id)) failingSince.set(id, Date.now());
        const report = await read(id, context);
        failingSince.delete(id);
        return report;
      },
    })),
  },
  "forget leaves a copy of the order's first version": {
    finding: 'traceLeft',
    habits: ['is forgotten'],
    plant: inStore((store) => async (call, { method, collection, args: [key, record] }) => {
      if (method === 'write' && record.version === 1)
        await store.records(`copy of ${collection}`).write(key, { ...record, due: {} });
      return call();
    }),
  },
  'forget drops the ledger': {
    finding: 'entryChanged',
    habits: ['pays'],
    plant: inTill(({ find }) => ({
      find: (id) => find(id).then((order) => (order?.forgotten ? { ...order, ledger: [] } : order)),
    })),
  },
  'adopt ships an order that has shipped': {
    finding: 'shippedTwice',
    habits: ['paid before the till'],
    plant: inTill(({ adopt }) => ({ adopt: (order, id, { provider }) => adopt(order, id, { provider }) })),
  },
  'a held request is not woken': {
    finding: 'heldPastNews',
    habits: ['pays'],
    plant: inStore((store) => (call, { method, collection, args: [key, options] }) => {
      return method === 'wait' ? sleep(options.ms).then(() => store.records(collection).read(key)) : call();
    }),
  },
  'a change of method keeps the old payment': {
    finding: 'shownOldWayToPay',
    habits: ['changes the method'],
    plant: inTill(({ amend }) => ({
      amend: (id, { method, ...rest }, context) => amend(id, { ...rest, returnUrl: `/${method}` }, context),
    })),
  },
  'a refund is repeated under a new key': {
    finding: 'refundedTwice',
    shop: "the shop's quote",
    habits: REFUNDED,
    plant: inProviders(({ refund }) => ({
      refund: (request) => refund({ ...request, key: `${Math.random()}` }),
    })),
  },
  'a second click refunds again': {
    finding: 'refundedTwice',
    habits: REFUNDED,
    plant: inTill(({ refund, find }) => ({
      refund: async (id, options) => refund(id, { ...options, revision: (await find(id)).revision }),
    })),
  },
  'a lost reply to a refund is taken for a refusal': {
    finding: 'refundedUnasked',
    shop: 'no keys, and no list of refunds',
    habits: REFUNDED,
    plant: inProviders(({ refund }) => ({
      refund: (request) =>
        refund(request).catch(() =>
          Promise.reject(new ProviderError('refused', 'it failed', { final: true })),
        ),
    })),
  },
  'more is sent back than was received': {
    finding: 'refundedTooMuch',
    shop: 'no keys, and no list of refunds',
    habits: REFUNDED,
    plant: inProviders(({ refund }) => ({
      async refund({ amount, ...request }) {
        return { ...(await refund({ ...request, amount: (Number(amount) + 1e-6).toFixed(6) })), amount };
      },
    })),
  },
  'a failed refund is taken for one that succeeded': {
    finding: 'refundFailureUnreported',
    habits: REFUNDED,
    plant: inReports((report) => ({
      ...report,
      refunds: report.refunds?.map((refund) => ({ ...refund, status: 'succeeded' })),
    })),
  },
  'refunds at the provider go unseen': {
    finding: 'booksWrong',
    habits: ['is refunded at the provider'],
    plant: inReports((report) => ({ ...report, refunds: [] })),
  },
  'a dispute is wrong in its last digit': {
    finding: 'booksWrong',
    shop: 'no keys, and a schedule that stops',
    habits: ['disputes'],
    plant: inReports((report) => ({
      ...report,
      disputes: report.disputes.map((each) => ({ ...each, amount: (each.amount - 1e-6).toFixed(6) })),
    })),
  },
  'onRefund does not hear that a chargeback is undone': {
    finding: 'onRefundMissed',
    shop: 'no keys, and a schedule that stops',
    habits: ['disputes'],
    plant: inOptions(({ onRefund }) => ({
      onRefund: (order, context) => context.entry.amount.startsWith('-') && onRefund(order, context),
    })),
  },
  "the whole ledger leaves out one provider's entries": {
    finding: 'ledgerMislisted',
    habits: ['pays'],
    plant: inTill(({ ledger }) => ({
      async *ledger(period) {
        for await (const entry of ledger(period)) if (entry.provider !== 'lightning') yield entry;
      },
    })),
  },
  "a payment takes the money of another provider's with the same id": {
    finding: 'booksWrong',
    habits: ['changes the provider'],
    plant: inProviders(({ read }, paidIds) => ({
      async read(id, context) {
        const report = await read(id, context);
        if (report.outcome === 'paid') paidIds.set(id, true);
        return paidIds.has(id) ? { ...report, outcome: 'paid', received: report.amount } : report;
      },
    })),
  },
  'nobody is told that both providers were paid': {
    finding: 'moneyLost',
    habits: ['changes the provider'],
    plant: inOptions((options) => ({
      async onProblem(order, problem) {
        if (problem.kind !== 'paid_twice') return options.onProblem(order, problem);
        await createTill(options).resolve(order.id, 'dismiss', { revision: order.revision });
      },
    })),
  },
  'a free order is not shipped': {
    finding: 'fulfilledUnshipped',
    habits: ['has a voucher'],
    plant: inOptions(({ onPaid }) => ({
      onPaid: (order, context) => order.paidBy && onPaid(order, context),
    })),
  },
};
