// The shop of own-shop.mjs, on a provider that also refunds. It sends whatever it is asked to, so that a fault shows.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HOUR, simulate, sleep } from '../../harness/clock.mjs';
import { openOwnShop } from './own-shop.mjs';
import { collect, kindsOf } from './support.mjs';

/** An order that the provider does not convert. */
export const DOLLARS = { id: '1', amount: '199.00', currency: 'USD' };

/** Which of a payment's refunds a read shows, for each kind of provider. */
export const LISTINGS = {
  'refunds with their keys': (refunds) => refunds,
  'refunds without keys': (refunds) => refunds.map(({ key: _, ...refund }) => refund),
  'only the refunds that it is asked for': (refunds, { refundIds }) =>
    refunds.filter(({ id }) => refundIds.includes(id)),
  'no refunds': () => undefined,
};

/** `keysMs` is how long the provider keeps a refund's key, and `lists` is one of `LISTINGS`. */
export function openRefundingShop({
  keysMs = 24 * HOUR,
  lists = 'refunds with their keys',
  provider: members,
  ...options
} = {}) {
  function send({ paymentId, amount, key, ...more }) {
    const known = key && shop.refunds.find((each) => each.key === key && Date.now() - each.at < keysMs);
    const made = {
      id: `re_${shop.refunds.length + 1}`,
      status: 'succeeded',
      at: Date.now(),
      ...shop.newRefund,
    };
    if (!known) shop.refunds.push({ ...made, paymentId, amount, key, ...more });
    const { paymentId: _, ...refund } = known || shop.refunds.at(-1);
    return refund;
  }

  const shop = openOwnShop({
    provider: {
      refundKeyRetentionMs: keysMs,
      listsRefunds: lists.startsWith('refunds'),
      async refund(request) {
        shop.calls.push({ call: 'refund', at: Date.now(), ...request });
        const { paymentId, amount, key } = request;
        return shop.onTheWay(() => send({ paymentId, amount, key }), request);
      },
      ...members,
    },
    onPaid({ id }) {
      if (shop.isSoldOut) throw new Error('sold out');
      shop.shipped.push(id);
    },
    onRefund: (_, { entry, stillPaid }) => shop.heard.push({ ...entry, stillPaid }),
    ...options,
  });

  return Object.assign(shop, {
    /** The refunds that the provider has really made. */
    refunds: [],
    /** The entries that `onRefund` got, each with its `stillPaid`. */
    heard: [],
    /** What every new refund has in place of the usual. */
    newRefund: {},
    isSoldOut: false,
    isDown: false,
    /** A test can replace this to lose a refund or its answer, or to refuse it. */
    onTheWay: (send) => send(),
    answer(call, payment, context) {
      if (shop.isDown) throw new Error('the provider is down');
      if (call !== 'read') return payment;
      const own = shop.refunds.filter(({ paymentId }) => paymentId === payment.id);
      const refunds = own.map(({ paymentId: _, ...refund }) => refund);
      return { refunds: LISTINGS[lists](refunds, context), ...payment };
    },
    sums: () => shop.refunds.map(({ amount }) => amount),
    /** Checks out and pays, by default in full. */
    async sell(received, order = DOLLARS) {
      return shop.pay((await shop.till.checkout(order)).payment.id, received);
    },
    /** The buyer changes method, and pays `pay_1` and then `pay_2`. */
    async sellTwice() {
      await shop.till.checkout(DOLLARS);
      await shop.till.amend(1, { method: 'other' });
      await shop.pay('pay_1');
      return shop.pay('pay_2');
    },
    /** Refunds as a person would who has just looked at the order. */
    refund: async (more, id = 1) =>
      shop.till.refund(id, { revision: (await shop.till.find(id)).revision, ...more }),
    /** Someone refunds in the provider's dashboard, and its webhook comes. */
    refundThere(amount, { paymentId = 'pay_1', ...more } = {}) {
      send({ paymentId, amount, ...more });
      return shop.till.settle(paymentId);
    },
    /** A refund changes at the provider, and its webhook comes. */
    changeRefund(index, changes) {
      return shop.till.settle(Object.assign(shop.refunds[index], changes).paymentId);
    },
    dispute: (status, amount = DOLLARS.amount, more = {}) =>
      shop.tell('pay_1', { disputes: [{ id: 'dp_1', amount, status, ...more }] }),
  });
}

/** Ways in which a refund's answer never comes. Each can be a shop's `onTheWay`. */
export const losesAnswer = (send) => send() && Promise.reject(new Error('the connection was reset'));
export const losesRequest = () => Promise.reject(new Error('the connection was reset'));
export const works = (send) => send();

/** An order's ledger in short, such as `['payment 199.00', 'refund -50.00']`. */
export const linesOf = ({ ledger }) =>
  ledger.map(({ kind, amount }) => `${kind} ${Number(amount).toFixed(2)}`);

/** An order's state, and then the kinds of its problems. */
export const standingOf = (order) => [order.state, ...kindsOf(order)];

export const statusesOf = ({ payment }) => payment.refunds.map(({ status }) => status);

export const NOT_ALLOWED = { name: 'TillError', code: 'not_allowed' };
export const STALE = { name: 'TillError', code: 'stale' };

/** Runs the schedule once in each `gapMs`, for `ms`. */
export async function runFor(till, ms, gapMs = HOUR) {
  for (const end = Date.now() + ms; Date.now() < end; ) await sleep(gapMs).then(() => till.reconcile());
}

const cents = (amount) => Math.round(Number(amount) * 100);

/** Each payment's entries add up to what it keeps, and the till's ledger holds just its orders' entries. */
export async function assertBooksAgree(till) {
  const orders = await collect(till.orders());
  for (const { payments, ledger } of orders) {
    for (const { id, kept } of payments) {
      const own = ledger.filter(({ paymentId }) => paymentId === id);
      const total = own.reduce((sum, { amount }) => sum + cents(amount), 0);
      assert.equal(total, cents(kept), `the entries of ${id}, in cents`);
    }
  }
  const byId = (entries) => entries.toSorted((a, b) => a.id.localeCompare(b.id));
  assert.deepEqual(byId(await collect(till.ledger())), byId(orders.flatMap(({ ledger }) => ledger)));
}

/** A test of such a shop, in virtual time, after which its books must agree. The options may be left out. */
export function refundTest(name, ...rest) {
  const [work, options] = rest.reverse();
  test(name, () =>
    simulate(async () => {
      const shop = openRefundingShop(options);
      await work(shop);
      await assertBooksAgree(shop.till);
    }),
  );
}
