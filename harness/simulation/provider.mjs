// A provider that misbehaves, behind the till's public `Provider` interface.
import { ProviderError } from 'tillwatch/till';
import { MINUTE } from '../clock.mjs';
import { chance } from '../random.mjs';
import { weighted } from './chance.mjs';
import { termsOf } from './journal.mjs';
import { times } from './money.mjs';
import { notify, remotely } from './network.mjs';
import { refundByApi, returnsIn } from './returns.mjs';

const LIFETIME_MS = 15 * MINUTE;

/** Dedyx's. */
const LIMITS = [
  { size: 30, windowMs: MINUTE, calls: ['create'] },
  { size: 120, windowMs: MINUTE, calls: ['read', 'cancel', 'refund'] },
];

/** Refunds are few, and a doubt about one is what most needs testing. */
const REFUND_FAULT_SHARE = 0.4;

/** What a unit of a price costs in each coin. */
const RATES = { usdt: 1.08, ltc: 0.0125 };

const asked = (state) => state.price ?? state;
const asksTimes = (factor) => (state) =>
  Object.assign(asked(state), { amount: times(asked(state).amount, factor) });

/** What may be wrong with a payment from the start. */
const FLAWS = [
  [10, (state) => Object.assign(state, { outcome: 'failed' })],
  [15, (state) => Object.assign(state, { isEndless: true })],
  [10, (state) => Object.assign(state, { isEndless: true, expiresAt: null })],
  [8, asksTimes(100)],
  [7, asksTimes(1.2)],
  [5, asksTimes(0.5)],
  [5, (state) => Object.assign(asked(state), { currency: 'TRX' })],
];

/** `traits` are one of those in shops.mjs. Each of `payments` is the journal's, with the provider's own `state`. */
export class SimulatedProvider {
  canMisbehave = true;
  payments = new Map();
  /** How many outages are going on. */
  outages = 0;
  #world;
  #byKey = new Map();
  /** The orders whose every payment fails at once. */
  #doomed = new Set();

  constructor(world, name, traits) {
    [this.#world, this.name, this.account, this.traits] = [world, name, `${name} account`, traits];
  }

  /** The payment as a read would report it now, or `null` if none would succeed again. */
  truthOf(payment, refundIds) {
    const { isEndless, isGone, isBroken, downUntil, ...state } = payment.state;
    if (isGone || isBroken) return null;
    const received = this.traits.hidesReceived ? null : state.received;
    return { ...state, received, ...returnsIn(payment, refundIds) };
  }

  change(payment, changes) {
    if (this.traits.saysWhen && changes.outcome === 'paid') payment.state.paidAt ??= Date.now();
    Object.assign(payment.state, changes);
    notify(this.#world, payment);
  }

  /** Makes a payment. Providers share their ids, within one order and between neighbouring ones. */
  make({ order, amount, currency, method, reference = null }, flaw) {
    const { converts, keepsReference, hidesReceived } = this.traits;
    const { payments } = this.#world.journal.orders.get(order.id);
    const count = payments.filter(({ provider }) => provider === this).length;
    const id = `pay-${Number(order.id) + (hidesReceived ? 1 : 0)}-${count + 1}`;
    const coin = method ?? 'usdt';
    const state = {
      ...{ id, amount, currency, outcome: 'pending', received: '0', address: `${this.name}-${id}` },
      expiresAt: Date.now() + LIFETIME_MS,
      ...(keepsReference && { reference }),
      ...(converts && {
        amount: times(amount, RATES[coin] * (0.97 + 0.06 * Math.random())),
        currency: coin.toUpperCase(),
        price: { amount, currency },
      }),
    };
    flaw?.(state);
    const first = this.truthOf({ state, provider: this, refunds: [], disputes: [] });
    const request = { orderId: order.id, terms: termsOf(order), amount, currency };
    const payment = Object.assign(this.#world.journal.made(this, request, first), { state });
    setTimeout(() => {
      if (state.outcome === 'pending' && !state.isEndless) this.change(payment, { outcome: 'expired' });
    }, LIFETIME_MS);
    return payment;
  }

  #flawFor({ id }) {
    const { troubleShare } = this.#world;
    if (chance(troubleShare / 30)) this.#doomed.add(id);
    if (this.#doomed.has(id)) return (state) => Object.assign(state, { outcome: 'failed' });
    return chance(troubleShare / 7) ? weighted(FLAWS) : undefined;
  }

  #found(id) {
    const payment = this.payments.get(id);
    const { isBroken, isGone, downUntil } = payment?.state ?? { isGone: true };
    if (isBroken || Date.now() < downUntil) throw new Error('internal error');
    if (isGone) throw new ProviderError('not_found', 'no such payment');
    return payment;
  }

  async #create(process, request) {
    const { order, amount, currency, method, key } = request;
    const from = Date.now();
    this.#world.requestedPayment(order.id, key, `${this.name} ${amount} ${currency} ${method}`);
    const { answer } = await remotely(this, () => {
      const earlier = this.#byKey.get(key);
      if (Date.now() < earlier?.madeAt + this.traits.keyRetentionMs)
        return { payment: earlier, isRepeat: true };
      if (chance(0.005)) throw new ProviderError('refused', 'not today', { final: !earlier });
      this.#byKey.set(key, this.make(request, this.#flawFor(order)));
      return { payment: this.#byKey.get(key), isRepeat: false };
    });
    const { payment, isRepeat } = answer;
    payment.reads.push(process.learn({ from, report: payment.first, isCreate: true, isInDoubt: isRepeat }));
    return payment.first;
  }

  async #read(process, id, { refundIds }) {
    const entry = this.#world.requestedRead(this, id);
    const { answer, isGarbled } = await remotely(this, () => {
      entry.hasArrived = true;
      return this.truthOf(this.#found(id), refundIds);
    });
    if (isGarbled) return { ...answer, id: 'another', outcome: 'paid', received: answer.amount };
    process.learn(entry).report = answer;
    return answer;
  }

  async #cancel(id) {
    this.#world.requested(this, id, 'cancel');
    await remotely(this, () => {
      const payment = this.#found(id);
      if (payment.state.outcome !== 'pending') throw new ProviderError('refused', 'it is not open');
      this.change(payment, { outcome: 'cancelled' });
    });
  }

  async #refund(request) {
    this.#world.requested(this, request.paymentId, 'refund');
    const work = () => refundByApi(this.#world, this.#found(request.paymentId), request);
    const { answer, isGarbled } = await remotely(this, work, REFUND_FAULT_SHARE);
    return isGarbled ? { ...answer, amount: 'some' } : answer;
  }

  /** The `Provider` for the till in `process`. */
  connect(process) {
    const { keyRetentionMs, reversalWindowMs, rationsReads, listsRefunds, canCancel, canRefund } =
      this.traits;
    return {
      ...{
        account: this.account,
        limits: LIMITS,
        keyRetentionMs,
        reversalWindowMs,
        rationsReads,
        listsRefunds,
      },
      create: process.mortal((request) => this.#create(process, request)),
      read: process.mortal((id, context) => this.#read(process, id, context)),
      ...(canCancel && { cancel: process.mortal((id) => this.#cancel(id)) }),
      ...(canRefund && { refund: process.mortal((request) => this.#refund(request)) }),
      webhook: async ({ url }) => url.split('?')[1],
    };
  }

  close() {}
}
