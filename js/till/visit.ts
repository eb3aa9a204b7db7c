import type { Action, Input, Purpose, Step, Stepped } from '#core/till/bindings';
import type { KnownRecord, Trust } from '../common/known-record.js';
import { Lease } from '../common/lease.js';
import type { StoredRecord } from '../common/store.js';
import { sleep } from '../common/timers.js';
import { trace } from '../common/trace.js';
import { unlessAborted } from '../common/unless-aborted.js';
import { core } from './core.js';
import { TillError } from './error.js';
import type { Order } from './order-types.js';
import { toFailure } from './provider/gateway.js';
import { type Allowance, FailedRequest, Requests } from './requests.js';
import type { Setup } from './setup.js';
import type { Order, Problem } from './types.js';

/** If a hook's process dies, another may run it after a minute. If the hook hangs, that takes ten minutes. */
const LEASE_TERMS = { leaseMs: 60_000, maxRunMs: 600_000, retentionMs: undefined };

/** Thrown to roll back the work of a hook that is no longer owed. */
const ROLL_BACK = Symbol('roll back');

/** What came of an action: what to tell the core, with the error if that is a failure, or the step that a transaction has stored. */
type Result = { input: Input; thrown?: { error: unknown } } | { stepped: Stepped };

type Work = Exclude<Action, { type: 'finish' | 'reject' | 'object' }>;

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
  readonly #record: KnownRecord;
  readonly #requests: Requests;
  /** What the core keeps about this visit between steps. Only the core reads it. */
  #state: Uint8Array;
  #lease: Lease | undefined;

  /** With a `known` record, the first step does without a read. */
  constructor(
    setup: Setup,
    orderId: string,
    purpose: Purpose,
    given: { allowance?: Allowance; known?: StoredRecord | null | undefined } = {},
  ) {
    this.#setup = setup;
    this.#orderId = orderId;
    this.#record = setup.records.order(orderId, given.known);
    this.#requests = new Requests(setup, orderId, given.allowance);
    this.#state = core().newVisit(setup.settings, purpose, Date.now());
  }

  /** The order's record as this visit last saw it. */
  get stored(): StoredRecord | null | undefined {
    return this.#record.latest;
  }

  /** The order as this visit last saw it, or `null` if the caller may have none. */
  async order(): Promise<Order | null> {
    return this.latest?.isFound && this.stored ? this.#setup.open(this.#orderId, this.stored.value) : null;
  }

  /** Resolves with the last step. */
  async run(): Promise<Step> {
    let result: Result = { input: 'start' };
    let trust: Trust = 'fully';
    try {
      for (;;) {
        const step = this.#keep(
          'stepped' in result ? result.stepped : await this.#step(result.input, this.#record, trust),
        );
        const { action } = step;
        const thrown = 'thrown' in result ? result.thrown : undefined;
        if (action.type === 'reject') throw thrown ? thrown.error : this.#whyRejected(result);
        if (thrown && !(action.type === 'wait' && action.isRetry)) {
          this.failures++;
          this.#setup.report(thrown.error);
        }
        if (action.type === 'object') throw new TillError(action.code, `tillwatch: ${action.message}`);
        if (action.type === 'finish') return step;
        // Only after these may a step that stores nothing do without another visit's news.
        trust = action.type === 'read' || action.type === 'turn' ? 'fully' : 'toWrite';
        result = await this.#perform(action).catch((error: unknown) => this.#failed(error));
      }
    } finally {
      await Promise.all([this.#lease?.release(), this.#requests.close()]);
    }
  }

  #step(input: Input, record: KnownRecord, trust: Trust): Promise<Stepped> {
    const { records, register } = this.#setup;
    return register.asOwner(this.#orderId, (accounts) =>
      record.update(trust, (stored) => {
        const answer = core().step(this.#state, stored, accounts, input, Date.now());
        const { write } = answer.step;
        return {
          answer,
          write: write && { value: write.value, due: records.due(write.places), wakes: write.wakes },
        };
      }),
    );
  }

  /** Goes on from a step that has been stored. */
  #keep({ step, visit }: Stepped): Step {
    const { options, gateway, report } = this.#setup;
    this.latest = step;
    this.#state = visit;
    for (const warning of step.warnings) report(new Error(`tillwatch: at ${gateway.account}, ${warning}`));
    const { from, to } = step.write ?? {};
    if (to && from !== to) {
      this.hasFulfilled ||= to === 'fulfilled';
      if (options.onTrace)
        trace(options.onTrace, {
          type: 'order',
          at: Date.now(),
          orderId: this.#orderId,
          from: from ?? null,
          to,
        });
    }
    return step;
  }

  #failed(caught: unknown): Result {
    const isProviders = caught instanceof FailedRequest;
    const error = isProviders ? caught.error : caught;
    return {
      input: { failed: toFailure(error, isProviders ? this.#setup.gateway : undefined) },
      thrown: { error },
    };
  }

  /** The core rejects with no error to pass on if a read found no turn, or a retired payment's record is unreadable. */
  #whyRejected(result: Result): Error {
    return 'input' in result && result.input === 'skipped'
      ? this.#setup.gateway.busy("the provider's rate limit leaves no room to read the payment")
      : new TypeError(
          `tillwatch: a stored payment of the order ${this.#orderId} is damaged, or was written by a newer release`,
        );
  }

  async #perform(action: Work): Promise<Result> {
    const { onPaid, onEnded } = this.#setup.options;
    if (action.type === 'onPaid') return this.#runHook(onPaid, () => this.#recordLateFulfilment());
    if (action.type === 'onEnded') return this.#runHook(onEnded as typeof onPaid);
    return { input: await this.#answer(action) };
  }

  async #answer(action: Exclude<Work, { type: 'onPaid' | 'onEnded' }>): Promise<Input> {
    const { records, register, options } = this.#setup;
    const [orderId, requests] = [this.#orderId, this.#requests];
    switch (action.type) {
      case 'register': {
        const token = crypto.randomUUID().replaceAll('-', '');
        await Promise.all([records.linkToken(token, orderId), register.enrol()]);
        return { registered: { token } };
      }
      case 'import':
        return requests.import(action);
      case 'read':
        return requests.read(action);
      case 'turn':
        return requests.turn(action);
      case 'prepare':
        return requests.prepare(await this.#current());
      case 'create':
        return requests.create(action, await this.#current());
      case 'cancel':
        return requests.cancel(action);
      case 'retire':
        await records.retire(orderId, action.paymentId, action.text, action.dueAt);
        return 'succeeded';
      case 'restore':
        return { restored: { text: await records.readRetired(orderId, action.paymentId) } };
      case 'lease':
        return this.#takeLease();
      case 'onProblem': {
        const { signal } = this.#lease as Lease;
        if (signal.aborted) return 'skipped';
        const order = await this.#current();
        await unlessAborted(signal, (async () => (options.onProblem ?? warn)(order, action.problem))());
        return 'succeeded';
      }
      case 'wait':
        await sleep(action.ms);
        return 'succeeded';
    }
  }

  #current(): Promise<Order> {
    return this.#setup.open(this.#orderId, (this.stored as StoredRecord).value);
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

  /**
   * Where the store has transactions, the hook's work and the record of it commit together, or neither does.
   * Elsewhere, a hook that is given up when its lease is lost may succeed all the same, and then calls `onLateSuccess`.
   */
  async #runHook(hook: Setup['options']['onPaid'], onLateSuccess?: () => void): Promise<Result> {
    const { records } = this.#setup;
    const { signal } = this.#lease as Lease;
    if (signal.aborted) return { input: 'skipped' };
    const order = await this.#current();
    const run = async (tx: unknown) => hook(order, { signal, tx });
    if (!records.collection.transaction) {
      await unlessAborted(
        signal,
        run(undefined).then(() => signal.aborted && onLateSuccess?.()),
      );
      return { input: 'succeeded' };
    }
    try {
      const [stepped, stored] = await records.collection.transaction(
        async (tx, inTransaction) => {
          await unlessAborted(signal, run(tx));
          const record = records.order(this.#orderId, this.stored, inTransaction);
          const stepped = await this.#step('committing', record, 'never');
          if (stepped.step.action.type === 'reject') throw ROLL_BACK;
          return [stepped, record.latest] as const;
        },
        { signal },
      );
      this.#record.latest = stored;
      return { stepped };
    } catch (error) {
      if (error !== ROLL_BACK) throw error;
      return { input: 'skipped' };
    }
  }

  #recordLateFulfilment(): void {
    new Visit(this.#setup, this.#orderId, 'fulfilled').run().catch(this.#setup.report);
  }
}

function warn(order: Order, { kind, message }: Problem): void {
  console.warn(`tillwatch: the order ${order.id} needs a person (${kind}). ${message}`);
}
