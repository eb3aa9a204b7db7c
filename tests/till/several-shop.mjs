// A shop on two providers that a test controls in full. Both number their payments from `pay_1`, so equal ids are the rule.
import { test } from 'node:test';
import { createTill } from 'tillwatch/till';
import { memoryStore } from 'tillwatch/webhook';
import { simulate, sleep } from '../../harness/clock.mjs';
import { throughCalls } from '../../harness/store-calls.mjs';
import { statusUrl } from '../../harness/till.mjs';
import { EUROS, openOwnShop, webhookFor } from './own-shop.mjs';
import { collect } from './support.mjs';

/**
 * The provider of `openOwnShop` with its controls, which here also keeps references and makes refunds.
 * It asks for the price itself unless it `converts`. The other options replace members of the provider.
 */
export function openGateway(name, { converts = false, keepsReference = true, ...members } = {}) {
  const gateway = openOwnShop({ provider: { account: `${name}.invalid:443`, listsRefunds: true } });
  const { create } = gateway.provider;
  gateway.provider = {
    ...gateway.provider,
    async create(request) {
      const { amount, currency, reference, key } = request;
      const earlier = [...gateway.payments.values()].find((payment) => payment.key === key);
      if (earlier && members.keyRetentionMs) return gateway.answer('create', earlier);
      gateway.atBirth = {
        address: `${name}_address_${gateway.payments.size + 1}`,
        key,
        refunds: [],
        ...(keepsReference && { reference }),
        ...(!converts && { amount, currency, price: undefined }),
      };
      return create(request);
    },
    async refund(request) {
      gateway.calls.push({ call: 'refund', ...request });
      return gateway.answer('refund', gateway.refundThere(request.paymentId, request.amount, request.key));
    },
    ...members,
  };
  /** The buyer pays, and the shop is not told. */
  gateway.receive = (id, received = gateway.payments.get(id).amount) =>
    gateway.change(id, { outcome: 'paid', received });
  gateway.refundThere = (id, amount, key) => {
    const { refunds, received } = gateway.payments.get(id);
    const earlier = key && refunds.find((refund) => refund.key === key);
    if (earlier) return earlier;
    const refund = { id: `re_${refunds.length + 1}`, amount: amount ?? received, status: 'succeeded', key };
    gateway.change(id, { refunds: [...refunds, refund] });
    return refund;
  };
  return gateway;
}

/** `card` and `lightning` are the options of those gateways, and the others are the till's. Lightning cannot cancel. */
export function openSeveralShop({ card, lightning, store = memoryStore(), ...options } = {}) {
  const shop = {
    card: openGateway('card', card),
    lightning: openGateway('lightning', { converts: true, cancel: undefined, ...lightning }),
    store,
    shipped: [],
    reported: [],
    errors: [],
    /** Goes on in another process, with both providers unless `more` names others. */
    restart(more = {}) {
      const providers = { card: shop.card.provider, lightning: shop.lightning.provider };
      shop.till = createTill({
        ...(!more.provider && { providers }),
        store: throughCalls(shop.store),
        namespace: 'shop',
        onPaid: (order) => shop.shipped.push(order),
        onProblem: ({ id }, { kind }) => shop.reported.push(`${id} ${kind}`),
        onError: (error) => shop.errors.push(error),
        ...options,
        ...more,
      });
      return shop.till;
    },
    checkout: (provider, id = '1', more = {}) => shop.till.checkout({ ...EUROS, id, provider, ...more }),
    /** Delivers a true webhook, and resolves with the status of the answer. */
    deliver: async (provider, id) => (await shop.till.webhook(webhookFor(id), { provider })).status,
    /** The buyer pays, and the shop is told. */
    pay(provider, id, received) {
      shop[provider].receive(id, received);
      return shop.till.settle(id, { provider });
    },
    askStatus: ({ token }) => shop.till.status(new Request(statusUrl(token))),
    status: async (order) => (await shop.askStatus(order)).json(),
    /** Refunds as a person would who has just looked at the order. */
    refund: async (id, more) =>
      shop.till.refund(id, { revision: (await shop.till.find(id)).revision, ...more }),
    /** The ledger, as lines such as `card pay_1 24.90 EUR`. */
    books: async () =>
      (await collect(shop.till.ledger())).map(
        ({ provider, paymentId, amount, currency }) => `${provider} ${paymentId} ${amount} ${currency}`,
      ),
  };
  shop.restart();
  return shop;
}

/** A test of such a shop, in virtual time: `severalTest(name, work)`, or `severalTest(name, options, work)`. */
export function severalTest(name, ...rest) {
  const [work, options] = rest.reverse();
  test(name, () => simulate(() => work(openSeveralShop(options))));
}

/** Runs `reconcile` after each of so many gaps. */
export async function reconcileEvery(gapMs, runs, till) {
  for (let run = 0; run < runs; run++) await sleep(gapMs).then(() => till.reconcile());
}

export const idsOf = (orders) => orders.map(({ id }) => id);

export const listedIds = async (till, query) => idsOf(await collect(till.orders(query)));
