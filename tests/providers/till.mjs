// A shop on a provider, for taking orders through the till.
import { createTill } from 'tillwatch/till';
import { memoryStore } from 'tillwatch/webhook';
import { statusUrl } from '../../harness/till.mjs';
import { PRICE } from './support.mjs';

/** It logs the orders `shipped` and its `errors`. Each order is for 24.90 EUR, unless `terms` say otherwise. */
export function shopOn(provider, { method, ...options } = {}) {
  const [shipped, errors, store] = [[], [], memoryStore()];
  const till = createTill({
    provider,
    store,
    namespace: 'shop',
    onPaid: ({ id }) => shipped.push(id),
    onProblem() {},
    onError: (error) => errors.push(error),
    ...options,
  });
  return {
    till,
    store,
    shipped,
    errors,
    checkout: (terms) => till.checkout({ id: 'A', ...PRICE, method, ...terms }),
    status: async ({ token }) => (await till.status(new Request(statusUrl(token)))).json(),
    /** Resolves with the status that the webhook's route answers. */
    deliver: async (request) => (await till.webhook(await request)).status,
    /** Refunds the order as it is now. */
    refund: async ({ id }, options) =>
      till.refund(id, { revision: (await till.find(id)).revision, ...options }),
    /** The stored order's ledger, as a kind and a sum for each entry. */
    books: async ({ id }) =>
      (await till.find(id)).ledger.map(({ kind, amount }) => `${kind} ${Number(amount)}`),
    /** The stored order's state, and then the kinds of its problems. */
    async standing({ id }) {
      const { state, problems } = await till.find(id);
      return [state, ...problems.map(({ kind }) => kind)];
    },
  };
}
