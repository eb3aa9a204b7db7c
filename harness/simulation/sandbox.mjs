// The sandbox's Dedyx or xh behind its real client, in a simulated provider's place.
import { dedyx, xh } from 'tillwatch/merchant';
import { createSandbox } from 'tillwatch/sandbox';
import { FAULTS } from '../orders.mjs';
import { anyOf, chance } from '../random.mjs';
import { FIELDS } from '../till.mjs';
import { termsOf } from './journal.mjs';

const fromReply = ({ id, status, amount, currency, paid_amount, address, expires_at }) => ({
  ...{ id, amount, currency, address },
  outcome: status.toLowerCase(),
  received: paid_amount ?? '0',
  expiresAt: Date.parse(expires_at),
});

export class SandboxProvider {
  canMisbehave = false;
  payments = new Map();
  outages = 0;
  #world;
  #sandbox;

  constructor(world, name, traits) {
    [this.#world, this.name, this.traits] = [world, name, traits];
    const webhook = { deliver: (request) => this.#deliver(request) };
    this.#sandbox = createSandbox({ provider: traits.sandbox, latencyMs: 80, webhook });
  }

  truthOf({ id }) {
    const { status, paidAmount, ...payment } = this.#sandbox.resource(id);
    return { ...payment, outcome: status, received: paidAmount ?? '0' };
  }

  /** Makes as much of a change as the sandbox's rules allow. */
  change({ id }, { outcome, received, currency }) {
    const sandbox = this.#sandbox;
    const { status } = sandbox.resource(id);
    if (outcome === 'paid' && status !== 'paid') sandbox.pay(id, { amount: received, currency, late: true });
    else if (outcome === 'cancelled' && status === 'paid') sandbox.reverse(id);
    else if (outcome === 'checking' && status === 'pending') sandbox.check(id);
    else if (Number(received) > 0) sandbox.receive(id, { total: received, currency });
  }

  async #deliver(request) {
    const body = await request.text();
    const copy = () => new Request(request.url, { method: 'POST', headers: request.headers, body });
    const isTaken =
      this.#world.losesWebhook() || (await this.#world.deliver(this, JSON.parse(body).data.id, copy));
    return new Response(null, { status: isTaken ? 200 : 500 });
  }

  /** Gives the report that reached the till, if one did. */
  async #send(url, init) {
    if (this.outages > 0) this.#sandbox.failNext('unavailable');
    else if (chance(0.15)) this.#sandbox.failNext(anyOf(FAULTS));
    const response = await this.#sandbox.fetch(url, init);
    if (response.status === 429) this.#world.journal.meet('429');
    if (!response.ok) return { response };
    const text = await response.text();
    return { response: new Response(text, response), report: fromReply(JSON.parse(text)) };
  }

  async #create(process, url, init) {
    const [from, request] = [Date.now(), JSON.parse(init.body)];
    const key = new Headers(init.headers).get('idempotency-key');
    const isRepeat = this.#world.requestedPayment(request.orderId, key, init.body);
    const { response, report } = await this.#send(url, init);
    if (!report) return response;
    // Nobody can pay a payment whose every reply was lost, so the journal does without it.
    const payment =
      this.payments.get(report.id) ??
      this.#world.journal.made(this, request, report, this.#sandbox.resource(report.id).createdAt);
    payment.reads.push(process.learn({ from, report, isCreate: true, isInDoubt: isRepeat }));
    return response;
  }

  async #fetch(process, url, init) {
    const [last, beforeLast] = url.split('/').reverse();
    if (last === 'cancel') {
      this.#world.requested(this, beforeLast, 'cancel');
      return (await this.#send(url, init)).response;
    }
    if (init.method !== 'GET') return this.#create(process, url, init);
    const entry = this.#world.requestedRead(this, last === 'details' ? beforeLast : last);
    const { response, report } = await this.#send(url, init);
    if (report) process.learn(entry).report = report;
    return response;
  }

  /** The `Provider` for the till in `process`. */
  connect(process) {
    const fetch = process.mortal((url, init) => this.#fetch(process, url, init));
    const provider = { dedyx, xh }[this.traits.sandbox]({ ...this.#sandbox.credentials, fetch }).provider({
      fields: FIELDS,
      body: (order, { quote }) => ({ orderId: order.id, terms: termsOf(order), ...quote }),
      webhook: { scheme: 'standard', secret: this.#sandbox.secrets().webhookSecret, paymentId: 'data.id' },
    });
    this.account = provider.account;
    return { ...provider, reversalWindowMs: this.traits.reversalWindowMs };
  }

  close() {
    this.#sandbox.close();
  }
}
