// Calls a provider as the till does, and checks the form of each answer.
import { sleep, within } from '../common/timers.js';
import type { Money, Order } from '../till/order-types.js';
import type { Provider, ProviderPayment, ProviderRefund } from '../till/provider/types.js';
import { checkPayment, checkReversal, expect } from './provider-forms.js';
import type { ProviderConformanceOptions } from './provider-options.js';
import { expectEqual } from './rule.js';

const POLL_MS = 250;

/** @internal */
export interface ProviderRule {
  /** What must hold. */
  name: string;
  /** Whether the provider and the options give the means to check it. By default they do. */
  applies?(options: ProviderConformanceOptions, provider: Provider): unknown;
  check(trial: Trial): Promise<void>;
}

/**
 * The error that `work` rejects with. It goes by name, since a test runner may load a class twice.
 * @internal
 */
export async function errorOf(what: string, work: Promise<unknown>): Promise<Error & { code?: string }> {
  const failure = await work.then(
    () => undefined,
    (error) => ({ error }),
  );
  expect(failure, `${what} succeeded`);
  return Object(failure.error);
}

function queuedOrder({ amount, currency }: Money, method: string | null): Order {
  return {
    ...{ id: `conformance-${crypto.randomUUID()}`, token: crypto.randomUUID().replaceAll('-', '') },
    ...{ amount, currency, provider: null, method, data: null, returnUrl: null, lookup: [] },
    ...{ state: 'queued', revision: 1, cancelled: false, forgotten: false, transferSeen: false },
    ...{ createdAt: Date.now(), paidAt: null, fulfilledAt: null, forgettableAt: null },
    ...{ payment: null, paidBy: null, payments: [], ledger: [] },
    ...{ problems: [], history: [], decisions: [], refusals: {} },
  };
}

let serial = 0;

/**
 * One check's dealings with a provider.
 * @internal
 */
export class Trial {
  readonly method: string | null;
  readonly #timeoutMs: number;
  readonly #references = new Map<string, string>();

  constructor(
    readonly provider: Provider,
    readonly options: ProviderConformanceOptions,
  ) {
    this.method = options.method ?? null;
    this.#timeoutMs = options.timeoutMs ?? 30_000;
  }

  /** Rejects if the call hangs, whether or not it heeds its signal. */
  async call<T>(name: string, work: (signal: AbortSignal) => T | Promise<T>): Promise<T> {
    const controller = new AbortController();
    const answer = await within(this.#timeoutMs, Promise.all([work(controller.signal)]));
    if (!answer) controller.abort();
    expect(answer, `${name} did not answer within ${this.#timeoutMs} ms`);
    return answer[0];
  }

  /** A function that sends one new request each time that it is called, with the same key. */
  async request({ amount, currency }: Money = this.options): Promise<() => Promise<ProviderPayment>> {
    const { provider, method } = this;
    const order = queuedOrder({ amount, currency }, method);
    // It holds the shop's own namespace and id, which may be any text.
    const reference = `tillwatch:10:Café & Tea:${order.id}`;
    const request = { order, amount, currency, method, serial: ++serial, reference };
    const key = crypto.randomUUID();
    const prepared = (await this.call('prepare', () => provider.prepare?.(request))) ?? null;
    return async () => {
      const made = await this.call('create', (signal) =>
        provider.create({ ...request, key, prepared, signal }),
      );
      expect(made?.id, 'create gave no payment');
      this.#references.set(made.id, request.reference);
      if (!('outcome' in made)) return this.read(made.id);
      checkPayment('create', made);
      return made;
    };
  }

  async create(price?: Money): Promise<ProviderPayment> {
    return (await this.request(price))();
  }

  /** The `reference` that a payment was made with. */
  referenceOf({ id }: ProviderPayment): string {
    return this.#references.get(id) as string;
  }

  /** Pays a payment in full, and gives it once it reads as paid. */
  async pay(payment: ProviderPayment): Promise<ProviderPayment> {
    await this.options.pay?.(payment);
    return this.readUntil(payment.id, 'paid', ({ outcome }) => outcome === 'paid');
  }

  /** A function that sends one attempt at a refund each time that it is called, with the same key. */
  async refundRequest(payment: ProviderPayment, amount: string): Promise<() => Promise<ProviderRefund>> {
    const destination = (await this.options.refundDestination?.(payment, amount)) ?? null;
    const request = {
      paymentId: payment.id,
      amount,
      currency: payment.currency,
      destination,
      key: crypto.randomUUID(),
    };
    return async () => {
      const refund = (await this.call('refund', (signal) =>
        this.provider.refund?.({ ...request, signal }),
      )) as ProviderRefund;
      checkReversal('refund', 'refund', refund);
      expectEqual("the refund's key", refund.key ?? request.key, request.key);
      return refund;
    };
  }

  async read(id: string, refundIds: string[] = []): Promise<ProviderPayment> {
    const { provider, method } = this;
    const payment = await this.call('read', (signal) => provider.read(id, { method, refundIds, signal }));
    checkPayment('read', payment);
    return payment;
  }

  /** Reads a payment until it `is` as `wanted` says, since a provider may take a moment to notice. */
  async readUntil(
    id: string,
    wanted: string,
    is: (payment: ProviderPayment) => unknown,
    refundIds?: string[],
  ): Promise<ProviderPayment> {
    for (const deadline = Date.now() + this.#timeoutMs; ; await sleep(POLL_MS)) {
      const payment = await this.read(id, refundIds);
      expectEqual("read's id", payment.id, id);
      if (is(payment)) return payment;
      expect(Date.now() < deadline, `read gave ${described(payment)}, not ${wanted}`);
    }
  }
}

function described({ outcome, received, refunds = [], disputes = [] }: ProviderPayment): string {
  return [
    `${outcome} with ${received} received`,
    ...refunds.map(({ amount, status }) => `a refund of ${amount} (${status})`),
    ...disputes.map(({ amount, status }) => `a dispute of ${amount} (${status})`),
  ].join(' and ');
}
