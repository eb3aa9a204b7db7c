import type { Action, Failure, Input, OrderView, Purpose, Step } from '#core/till/bindings';
import { Lease } from '../common/lease.js';
import type { Records } from '../common/store.js';
import { sleep } from '../common/timers.js';
import { trace } from '../common/trace.js';
import { encodeBody } from '../merchant/encode.js';
import { ApiError } from '../merchant/error.js';
import { core } from './core.js';
import { toOrder } from './order.js';
import * as provider from './provider.js';
import type { Setup } from './setup.js';
import type { Order, Problem } from './types.js';

/** If a hook's process dies, another may run it after a minute. If the hook hangs, that takes ten minutes. */
const LEASE_TERMS = { leaseMs: 60_000, maxRunMs: 600_000, retentionMs: undefined };
const LONGEST_MESSAGE = 500;

/** The provider requests that a run of `reconcile` may still make. */
interface Allowance {
  /** When the run began. */
  readonly since: number;
  /** Takes one, if there is one left. */
  take(): boolean;
  /** Returns one that was not made after all. */
  giveBack(): void;
}

/** Thrown to roll back the work of an `onPaid` that another run has beaten to the commit. */
const FULFILLED_ALREADY = Symbol('fulfilled already');

/** One call of the till on one order. It does what the core says, until the core says that it is over. */
export class Visit {
  /** The last step that was stored. */
  latest: Step | undefined;
  /** How many of its actions have failed. */
  failures = 0;
  /** Whether `onPaid` succeeded in it. */
  hasFulfilled = false;

  readonly #setup: Setup;
  readonly #orderId: string;
  readonly #allowance: Allowance;
  /** What the core keeps about this visit between steps. Only the core reads it. */
  #state: unknown;
  #lease: Lease | undefined;

  constructor(setup: Setup, orderId: string, purpose: Purpose, allowance?: Allowance) {
    this.#setup = setup;
    this.#orderId = orderId;
    this.#allowance = allowance ?? { since: Date.now(), take: () => true, giveBack() {} };
    this.#state = core().newVisit(setup.settings, purpose, Date.now());
  }

  /** Resolves with the last step. */
  async run(): Promise<Step> {
    let input: Input = 'start';
    let thrown: { error: unknown } | undefined;
    try {
      for (;;) {
        const step = await this.#step(input);
        this.#keep(step);
        if (step.action.type === 'reject') throw thrown?.error;
        // Waiting for a turn is how the line works, and no failure.
        if (thrown && !foundNoTurn(thrown.error)) {
          this.failures++;
          this.#setup.report(thrown.error);
        }
        if (step.action.type === 'finish') return step;
        thrown = undefined;
        input = await this.#perform(step.action, step.order).catch((error: unknown) => {
          thrown = { error };
          return { failed: toFailure(error) };
        });
      }
    } finally {
      await this.#lease?.release();
    }
  }

  #step(input: Input, inTransaction?: Records): Promise<Step> {
    const step = (stored: string | null) => core().step(this.#state, stored, input, Date.now());
    return this.#setup.records.update(this.#orderId, step, inTransaction);
  }

  #keep(step: Step): void {
    this.latest = step;
    this.#state = step.visit;
    this.#trace(step);
  }

  #trace({ write, order }: Step): void {
    const { onTrace } = this.#setup.options;
    if (onTrace && write && order && write.from !== order.state) {
      trace(onTrace, {
        type: 'order',
        at: Date.now(),
        orderId: this.#orderId,
        from: write.from,
        to: order.state,
      });
    }
  }

  async #perform(
    action: Exclude<Action, { type: 'finish' | 'reject' }>,
    view: OrderView | null,
  ): Promise<Input> {
    const [setup, orderId] = [this.#setup, this.#orderId];
    const order = () => toOrder(view as OrderView);
    switch (action.type) {
      case 'register': {
        const token = crypto.randomUUID().replaceAll('-', '');
        await setup.records.linkToken(token, orderId);
        return { registered: { token } };
      }
      case 'import':
        return provider.importPayment(setup, orderId, action.paymentId);
      case 'read':
        return this.#request(async () => {
          const { paymentId, share } = action;
          const isAllowed = !share || (await setup.records.mayRead(paymentId, share, this.#allowance.since));
          return isAllowed ? provider.read(setup, action) : 'skipped';
        });
      case 'prepare': {
        const { turnAt, serial } = await setup.records.askLine(action.request);
        if (serial === null) return { prepared: { turnAt, request: null } };
        const body = encodeBody(await setup.options.body(order(), { serial }));
        return { prepared: { turnAt, request: { key: crypto.randomUUID(), body } } };
      }
      case 'create':
        return this.#request(() => provider.create(setup, orderId, action));
      case 'cancel':
        return this.#request(() => provider.cancel(setup, action.paymentId));
      case 'lease':
        return this.#takeLease();
      case 'fulfil':
        await this.#fulfil(order());
        return 'succeeded';
      case 'report':
        await (setup.options.onProblem ?? warn)(order(), action.problem);
        return 'succeeded';
      case 'wait':
        await sleep(action.ms);
        return 'succeeded';
    }
  }

  /** Runs `send` if the allowance has a request left. */
  async #request(send: () => Promise<Input>): Promise<Input> {
    if (!this.#allowance.take()) return 'skipped';
    try {
      const input = await send();
      if (input === 'skipped') this.#allowance.giveBack();
      return input;
    } catch (error) {
      if (foundNoTurn(error)) this.#allowance.giveBack();
      throw error;
    }
  }

  async #takeLease(): Promise<Input> {
    const { options, report } = this.#setup;
    // The handler's keys have two parts, so none can equal this.
    const key = JSON.stringify(['till', options.namespace, this.#orderId]);
    const lease = new Lease(options.store, key, LEASE_TERMS, report);
    if ((await lease.claim()) !== 'claimed') return 'skipped';
    this.#lease = lease;
    return 'succeeded';
  }

  /** Where the store has transactions, the work and the record of it commit together, or neither does. */
  async #fulfil(order: Order): Promise<void> {
    const { options, records } = this.#setup;
    const { signal } = this.#lease as Lease;
    const transaction = records.transaction(async (tx, inTransaction) => {
      await options.onPaid(order, { signal, tx });
      const step = await this.#step('succeeded', inTransaction);
      if (!step.write || step.write.from === 'fulfilled') throw FULFILLED_ALREADY;
      return step;
    });
    try {
      if (transaction) this.#trace(await transaction);
      else await options.onPaid(order, { signal, tx: undefined });
      this.hasFulfilled = true;
    } catch (error) {
      if (error !== FULFILLED_ALREADY) throw error;
    }
  }
}

/** Whether the client's own pacing held the request back, so that nothing was sent. */
const foundNoTurn = (error: unknown): boolean =>
  error instanceof ApiError && error.code === 'rate_limited' && error.status === null;

function toFailure(error: unknown): Failure {
  const text = error instanceof Error ? error.message : String(error);
  // The core takes only well-formed text, and cutting may split a character.
  const message = text.slice(0, LONGEST_MESSAGE).replace(/\p{Surrogate}/gu, '\uFFFD');
  if (!(error instanceof ApiError)) return { code: null, status: null, message, retryAfterMs: null };
  const { code, status, retryAfterMs } = error;
  return { code, status, message, retryAfterMs: retryAfterMs && Math.ceil(Math.min(retryAfterMs, 2 ** 31)) };
}

function warn(order: Order, { kind, message }: Problem): void {
  console.warn(`tillwatch: the order ${order.id} needs a person (${kind}). ${message}`);
}
