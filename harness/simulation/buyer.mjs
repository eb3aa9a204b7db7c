// What a buyer can do: at the shop, on their page, and with their money at the provider.
import { HOUR, MINUTE, POLL_MS, sleep } from '../clock.mjs';
import { anyOf, chance } from '../random.mjs';
import { statusUrl } from '../till.mjs';
import { dawdle } from './chance.mjs';
import { decide } from './decisions.mjs';
import { termsOf } from './journal.mjs';
import { decimal, payable, times, units } from './money.mjs';
import { addressOf } from './world.mjs';

export const FREE = '0.00';

/** A *tab* is a reply that shows a payment, which the buyer can go on paying in whatever has happened since. */
export class Buyer {
  #cart;
  #token;

  /** Fills a cart, for any price unless `amount` is given. */
  constructor(world, id, amount = anyOf(['24.90', '7.00', '180.50'])) {
    const email = addressOf(id);
    this.#cart = {
      ...{ id, amount, currency: 'EUR', data: { cart: 1, email }, lookup: [email] },
      ...(amount !== FREE && world.naming(anyOf(world.providers))),
    };
    [this.world, this.order] = [world, world.journal.open(this.#cart)];
  }

  #hear(from, { status, stage, address, amount, currency, mark, refunded }, isHeld = false) {
    const reply = { from, to: Date.now(), isHeld, status, stage, address, amount, currency, mark, refunded };
    this.order.replies.push(reply);
    return reply;
  }

  #take(from, order) {
    const { state, payment, token } = this.world.journal.saw(order);
    this.#token = token;
    return this.#hear(from, state === 'waiting' ? payment : { stage: state });
  }

  async #checkout() {
    const from = Date.now();
    this.order.checkouts++;
    // A stale tab's cart may be that of before an amendment, or of an order that has since been forgotten.
    const order = await this.world
      .call((till) => till.checkout(this.#cart))
      .catch((error) => (error.code === 'conflict' ? null : this.world.onError(error)));
    return order && this.#take(from, order);
  }

  /** One request of the payment page. It is held if it sends back the `mark` of a reply. */
  async look(mark) {
    if (!this.#token) return null;
    const [from, query] = [Date.now(), mark ? `?${new URLSearchParams({ mark })}` : ''];
    const response = await this.world
      .call((till) => till.status(new Request(statusUrl(this.#token) + query)))
      .catch(this.world.onError);
    if (response?.status !== 200) return null;
    const reply = await response.json();
    this.world.journal.meet(`told ${reply.stage ?? reply.status}${mark ? ', when held' : ''}`);
    return this.#hear(from, reply, Boolean(mark));
  }

  /** Keeps the page open for a minute or until it is paid, if the till holds requests. */
  async keepWatching() {
    const closesAt = Date.now() + MINUTE;
    let reply = await this.look();
    while (reply?.mark && reply.status !== 'paid' && Date.now() < closesAt) {
      await sleep(50);
      reply = await this.look(reply.mark);
    }
  }

  /** Waits on the page for an address, as long as patience lasts. */
  async #await(first) {
    let reply = first;
    const givesUpAt = Date.now() + Math.random() * MINUTE;
    const isWorthWaiting = () =>
      !reply || ['queued', 'ended'].includes(reply.stage) || reply.status === 'failed';
    while (isWorthWaiting() && Date.now() < givesUpAt) {
      await sleep(POLL_MS * (1 + 2 * Math.random()));
      reply = await (this.#token ? this.look() : this.#checkout());
    }
    return reply?.address ? reply : null;
  }

  /** Clicks "Buy", sometimes twice. Gives the tab that shows a payment, or `null`. */
  async buy() {
    if (chance(0.1)) this.#checkout();
    return this.#await(await this.#checkout());
  }

  /** Makes a payment at the provider with no till, as the shop did before it had one. Gives its tab, if it can. */
  startWithoutTill() {
    const provider = this.world.providers.find(({ name }) => name === (this.#cart.provider ?? name));
    if (!provider.canMisbehave || this.world.shop.quotes) return null;
    const payment = provider.make({ ...this.#cart, order: this.#cart });
    payment.awaitsAdoption = true;
    return payment.first;
  }

  /** Has the shop take that payment over, which it tries until it succeeds. */
  async beAdopted({ fulfilled }) {
    const [payment] = this.order.payments;
    const context = { fulfilled, ...this.world.naming(payment.provider) };
    const adopt = () =>
      this.world.call((till) => till.adopt(this.#cart, payment.id, context)).catch(this.world.onError);
    const from = Date.now();
    this.order.hasShippedBefore = fulfilled;
    if (chance(0.2)) adopt();
    let order = await adopt();
    for (let tries = 0; !order && tries < 200; tries++) order = await dawdle(12 * HOUR).then(adopt);
    if (!order) return;
    const { report } = payment.reads.find((read) => read.from >= from && read.report);
    payment.reads.push({ from, to: Date.now(), report });
    payment.awaitsAdoption = false;
    if (fulfilled) this.order.runs.push({ hook: 'shipped before', from, to: Date.now(), succeeded: true });
    this.world.journal.meet(fulfilled ? 'adopted as fulfilled' : 'adopted');
    this.#token = this.world.journal.saw(order).token;
  }

  cancel() {
    return decide(this.world, this.order, { verb: 'cancel' });
  }

  /** Changes one of the `price`, the `cart`, the `method` or the `provider`, or enters a `voucher`. Gives the new tab. */
  async amend(what = anyOf(['price', 'cart', 'method', 'provider'])) {
    const { amount, data, method, provider } = this.#cart;
    const { providers, shop } = this.world;
    const newMethod = { method: method === 'ltc' ? 'usdt' : 'ltc' };
    const newPrice = { amount: times(amount, anyOf([0.5, 1.5])) };
    const changes = {
      price: newPrice,
      cart: { data: { ...data, cart: data.cart + 1 } },
      method: newMethod,
      provider: provider
        ? { provider: anyOf(providers.filter(({ name }) => name !== provider)).name }
        : newMethod,
      voucher: shop.options?.allowFree ? { amount: FREE } : newPrice,
    }[what];
    // A method is one provider's word, so it does not go along to another.
    const cart = { ...this.#cart, ...(changes.provider && { method: null }), ...changes };
    const { result } = await decide(this.world, this.order, { verb: 'amend', changes, terms: termsOf(cart) });
    if (result === 'taken') {
      this.#cart = cart;
      this.world.journal.meet(`changed ${Object.keys(changes)}`);
    }
    return this.#await(await this.look());
  }

  /** The journal's payment that a tab shows. */
  paymentIn(tab) {
    return tab && this.order.payments.find(({ first }) => first.address === tab.address);
  }

  /** Has the provider change the payment that a tab shows. */
  alter(tab, changes) {
    const payment = this.paymentIn(tab);
    const truth = payment?.provider.truthOf(payment);
    if (truth) this.world.change(payment, typeof changes === 'function' ? changes(truth) : changes);
  }

  /** Sends a share of what the tab asks for. The provider then gives the payment `outcome`, or leaves it as it is. */
  send(tab, share, outcome) {
    this.alter(tab, ({ received }) => ({
      received: decimal(units(received ?? 0) + payable(units(tab.amount) * share, tab.currency)),
      ...(outcome && { outcome }),
    }));
  }

  pay(tab, share = 1) {
    this.send(tab, share, 'paid');
  }
}
