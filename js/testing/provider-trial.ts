// Calls a provider as the till does, and checks the form of each answer.
import { isText } from '../common/options.js';
import type { Outcome } from '../common/payment.js';
import { sleep, within } from '../common/timers.js';
import type { Money, Provider, ProviderPayment } from '../till/provider/types.js';
import type { Order } from '../till.js';
import type { ProviderConformanceOptions } from './provider-conformance.js';
import { expectEqual } from './rule.js';

const OUTCOMES: readonly Outcome[] = [
  'pending',
  'checking',
  'paid',
  'expired',
  'cancelled',
  'failed',
  'unknown',
];
const LONGEST_ID = 256;
const POLL_MS = 250;

/** @internal */
export const isDecimal = (value: unknown): value is string =>
  typeof value === 'string' && /^\d{1,40}(\.\d{1,40})?$/.test(value);

/**
 * A decimal as a whole number of its 40th place. This entry has no core to compare amounts with.
 * @internal
 */
export function exactly(amount: string): bigint {
  const [whole, fraction = ''] = amount.split('.');
  return BigInt(whole + fraction.padEnd(40, '0'));
}

/** @internal */
export function expect(holds: unknown, otherwise: string): asserts holds {
  if (!holds) throw new Error(otherwise);
}

function checked(call: string, payment: ProviderPayment): ProviderPayment {
  expect(payment && typeof payment === 'object', `${call} gave no payment`);
  const { id, outcome, amount, currency, received, price, expiresAt } = payment;
  const member = (name: string, holds: boolean, wanted: string) =>
    expect(holds, `${call} gave a payment whose ${name} is not ${wanted}`);
  member('id', isText(id) && id.length <= LONGEST_ID, `text of ${LONGEST_ID} characters at most`);
  member('outcome', OUTCOMES.includes(outcome), `one of ${OUTCOMES.join(', ')}`);
  member('amount', isDecimal(amount), 'decimal text');
  member('currency', isText(currency), 'text');
  member('received', received === null || isDecimal(received), 'decimal text or null');
  member(
    'price',
    !price || (isDecimal(price.amount) && isText(price.currency)),
    'decimal text and a currency',
  );
  member('expiresAt', Number.isFinite(expiresAt ?? 0), 'a number');
  for (const name of ['status', 'network', 'address', 'memo', 'uri', 'url'] as const) {
    member(name, typeof (payment[name] ?? '') === 'string', 'text');
  }
  return payment;
}

let serial = 0;

/**
 * One check's dealings with a provider.
 * @internal
 */
export class Trial {
  readonly #timeoutMs: number;

  constructor(
    readonly provider: Provider,
    readonly options: ProviderConformanceOptions,
  ) {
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
    const key = crypto.randomUUID();
    const order: Order = {
      id: `conformance-${key}`,
      amount,
      currency,
      data: null,
      returnUrl: null,
      token: crypto.randomUUID().replaceAll('-', ''),
      state: 'queued',
      payment: null,
      payments: [],
      problems: [],
    };
    const request = { order, amount, currency, method: this.options.method ?? null, serial: ++serial };
    const prepared = (await this.call('prepare', () => this.provider.prepare?.(request))) ?? null;
    return async () =>
      checked(
        'create',
        await this.call('create', (signal) => this.provider.create({ ...request, key, prepared, signal })),
      );
  }

  async create(price?: Money): Promise<ProviderPayment> {
    return (await this.request(price))();
  }

  async read(id: string): Promise<ProviderPayment> {
    const method = this.options.method ?? null;
    return checked('read', await this.call('read', (signal) => this.provider.read(id, { method, signal })));
  }

  /** Reads a payment until it `is` as `wanted` says, since a provider may take a moment to notice. */
  async readUntil(
    id: string,
    wanted: string,
    is: (payment: ProviderPayment) => unknown,
  ): Promise<ProviderPayment> {
    for (const deadline = Date.now() + this.#timeoutMs; ; await sleep(POLL_MS)) {
      const payment = await this.read(id);
      expectEqual("read's id", payment.id, id);
      if (is(payment)) return payment;
      expect(
        Date.now() < deadline,
        `read gave ${payment.outcome} with ${payment.received} received, not ${wanted}`,
      );
    }
  }
}
