// A shop on a `Provider` that a test controls in full. It converts euros into sats, as a Lightning server does.
import { test } from 'node:test';
import { createTill, ProviderError } from 'tillwatch/till';
import { memoryStore, WebhookError } from 'tillwatch/webhook';
import { MINUTE, simulate } from '../../harness/clock.mjs';
import { statusUrl } from '../../harness/till.mjs';

export const EUROS = { id: '1', amount: '24.90', currency: 'EUR' };
export const SATS = '39840';

/** `provider` replaces members of the provider, `release` is the package, and the other options are the till's. */
export function openOwnShop({
  provider: members,
  release = { createTill },
  store = memoryStore(),
  ...options
} = {}) {
  const payments = new Map();
  const provider = {
    account: 'own.invalid:443',
    async create(request) {
      shop.calls.push({ call: 'create', ...request });
      const { amount, currency } = request;
      const id = `pay_${payments.size + 1}`;
      const asks =
        currency === 'EUR'
          ? { amount: SATS, currency: 'sat', price: { amount, currency } }
          : { amount, currency };
      const payment = {
        id,
        outcome: 'pending',
        ...asks,
        received: '0',
        address: `address_of_${id}`,
        expiresAt: Date.now() + 15 * MINUTE,
      };
      payments.set(id, { ...payment, ...shop.atBirth });
      return shop.answer('create', payments.get(id), request);
    },
    async read(id, context) {
      shop.calls.push({ call: 'read', id, ...context });
      const payment = payments.get(id);
      if (!payment) throw new ProviderError('not_found', 'no such payment');
      if (payment.outcome === 'pending' && Date.now() >= payment.expiresAt) payment.outcome = 'expired';
      return shop.answer('read', { ...payment }, context);
    },
    async cancel(id) {
      shop.calls.push({ call: 'cancel', id });
      payments.get(id).outcome = 'cancelled';
    },
    async webhook(request) {
      if (request.headers.get('x-secret') !== 'words') throw new WebhookError('signature_mismatch', 'wrong');
      return (await request.text()) || null;
    },
    ...members,
  };
  const shop = {
    provider,
    store,
    payments,
    calls: [],
    shipped: [],
    reported: [],
    errors: [],
    /** What every new payment has in place of the usual. */
    atBirth: {},
    /** A test can replace this to change an answer, delay it or throw. */
    answer: (_call, payment) => payment,
    made: (call) => shop.calls.filter((each) => each.call === call),
    addTill: (more) =>
      release.createTill({
        provider,
        store,
        namespace: 'shop',
        onPaid: ({ id }) => shop.shipped.push(id),
        onProblem: (_, { kind }) => shop.reported.push(kind),
        onError: (error) => shop.errors.push(error),
        ...options,
        ...more,
      }),
    status: async ({ token }, query = '', init = {}) =>
      (await shop.till.status(new Request(statusUrl(token) + query, init))).json(),
    /** Changes a payment at the provider, which sends no webhook. */
    change: (id, changes) => void Object.assign(payments.get(id), changes),
    /** Changes it, and settles it. */
    tell(id, changes) {
      shop.change(id, changes);
      return shop.till.settle(id);
    },
    pay: (id, received = payments.get(id).amount) => shop.tell(id, { outcome: 'paid', received }),
  };
  shop.till = shop.addTill();
  return shop;
}

/** A test of such a shop, in virtual time: `ownShopTest(name, work)`, or `ownShopTest(name, options, work)`. */
export function ownShopTest(name, ...rest) {
  const [work, options] = rest.reverse();
  test(name, () => simulate(() => work(openOwnShop(options))));
}

export const webhookFor = (id, secret = 'words') =>
  new Request('https://shop.invalid/webhook', { method: 'POST', headers: { 'x-secret': secret }, body: id });

export const never = () => new Promise(() => {});
