// Joins the processes, the providers and the people, and notes in the journal what passes between them.
import { memoryStore } from 'tillwatch/webhook';
import { chance } from '../random.mjs';
import { throughCalls } from '../store-calls.mjs';
import { hooks } from './hooks.mjs';
import { Journal } from './journal.mjs';
import { crashingProcesses, IMMORTAL } from './processes.mjs';
import { SimulatedProvider } from './provider.mjs';
import { SandboxProvider } from './sandbox.mjs';

/** Each buyer's e-mail address names their order. */
export const addressOf = (orderId) => `buyer-${orderId}@shop.invalid`;
const ADDRESS = /buyer-(\d+)(?:@|%40)/i;

export class World {
  journal = new Journal();
  totals = { deaths: 0, requests: 0 };
  /** What people and providers have begun, and not yet finished. */
  doings = new Set();
  /** When the last of those ended. */
  touchedAt = Date.now();
  /** When a payment last changed at its provider. */
  changedAt = Date.now();
  #onFault;
  /** The order whose buyer's address each record holds. */
  #traces = new Map();

  /** `onFault(name, subject)` hears of what is wrong whatever else is in the journal. */
  constructor(shop, { createTill, troubleShare }, onFault) {
    [this.shop, this.troubleShare, this.#onFault] = [shop, troubleShare, onFault];
    this.providers = Object.entries(shop.providers).map(
      ([name, traits]) => new (traits.sandbox ? SandboxProvider : SimulatedProvider)(this, name, traits),
    );
    const store = this.#watched(memoryStore());
    const tillIn = (process) => {
      const connections = this.providers.map((provider) => [provider.name, provider.connect(process)]);
      return createTill({
        ...(connections.length > 1
          ? { providers: Object.fromEntries(connections) }
          : { provider: connections[0][1] }),
        ...hooks(this, process),
        ...shop.options,
        store: process.connect(store),
        namespace: 'shop',
      });
    };
    /** Runs `work(till, process)` on any process, and rejects if that dies first. */
    this.call = crashingProcesses(tillIn, () => this.totals.deaths++);
    /** A till that never fails, for calls that change nothing. */
    this.observer = tillIn(IMMORTAL);
  }

  /** What a call to the till needs in order to name a provider. */
  naming({ name }) {
    return this.providers.length > 1 ? { provider: name } : {};
  }

  /** The errors that the simulation causes are all plain. These are the till's own. */
  onError = (error) => {
    const isMisuse = error instanceof TypeError || ['damaged', 'foreign', 'conflict'].includes(error?.code);
    if (isMisuse || error instanceof WebAssembly.RuntimeError || !(error instanceof Error))
      this.#onFault('crashed', error.stack ?? error);
    return null;
  };

  /** The order as stored. */
  async stored({ id }) {
    return this.journal.saw(await this.observer.find(id));
  }

  /** Keeps the run from ending before `doing` has. */
  occupy(doing) {
    this.doings.add(doing);
    doing.then(() => {
      this.doings.delete(doing);
      this.touchedAt = Date.now();
    });
  }

  #watched(store) {
    return throughCalls(store, async (call, { method, collection, args: [key, record] }) => {
      const answer = await call();
      if (method === 'write' && answer) this.#wrote(`${collection} ${key}`, record);
      return answer;
    });
  }

  #wrote(place, { value, due }) {
    const order = this.journal.orders.get(ADDRESS.exec(`${place} ${Object.keys(due)} ${value}`)?.[1]);
    this.#traces.get(place)?.traces.delete(place);
    if (!order) return;
    order.traces.add(place);
    this.#traces.set(place, order);
  }

  /** Notes a request for a payment, and says whether its key has been sent before. */
  requestedPayment(orderId, key, request) {
    const order = this.journal.orders.get(orderId);
    const isRepeat = order.creates.some((sent) => sent.key === key);
    this.totals.requests++;
    order.work++;
    order.creates.push({ key, request });
    return isRepeat;
  }

  /** Notes a request about a payment, and gives that payment if the journal has it. */
  requested(provider, paymentId, call) {
    const payment = provider.payments.get(paymentId);
    this.totals.requests++;
    this.journal.meet(`asked to ${call}`);
    if (payment) payment.order.work++;
    return payment;
  }

  requestedRead(provider, paymentId) {
    const payment = this.requested(provider, paymentId, 'read');
    const read = { from: Date.now(), to: Date.now(), report: null, isInDoubt: payment?.awaitsAdoption };
    payment?.reads.push(read);
    return read;
  }

  /** Changes a payment at its provider. Its currency stays once money may have gone back in it. */
  change(payment, changes) {
    const hasReturns = payment.refunds.length + payment.disputes.length > 0 || payment.isRefundedOutside;
    if (!payment.provider.truthOf(payment) || (changes.currency && hasReturns)) return;
    this.changedAt = payment.changedAt = Date.now();
    payment.provider.change(payment, changes);
  }

  losesWebhook() {
    return chance(0.1);
  }

  /** Delivers a webhook, sometimes twice at once, and says whether the shop took it. */
  async deliver(provider, paymentId, makeRequest) {
    const once = () =>
      this.call(async (till, process) => {
        const payment = provider.payments.get(paymentId);
        const delivery = process.learn({ from: Date.now(), isInDoubt: payment?.awaitsAdoption });
        const { ok } = await till.webhook(makeRequest(), this.naming(provider));
        if (payment && !delivery.isInDoubt) payment.webhook = process.learn(delivery);
        return ok;
      }).catch(this.onError);
    if (chance(0.1)) once();
    return once();
  }
}
