// Running the shop's hooks for one visit, under a lease that keeps other processes from running them too.
import type { Action, Input } from '#core/till/bindings';
import { Lease } from '../common/lease.js';
import type { Records } from '../common/store.js';
import { unlessAborted } from '../common/unless-aborted.js';
import { isResponse } from '../webhook/handler-answers.js';
import type { Order, Problem } from './order-types.js';
import { toEntry, toProblem } from './order-view.js';
import type { Setup } from './setup.js';

/** If a hook's process dies, another may run it after a minute. If the hook hangs, that takes ten minutes. */
const LEASE_TERMS = { leaseMs: 60_000, maxRunMs: 600_000, retentionMs: undefined };

/** Thrown to roll back the work of a hook that is no longer owed. */
const ROLL_BACK = Symbol('roll back');

export type HookAction = Extract<Action, { type: 'onPaid' | 'onEnded' | 'onRefund' | 'onProblem' }>;

/** What a visit does about a hook's success. */
export interface Aftermath<Committed> {
  /** Records it in the hook's own transaction, or gives `undefined` if the hook's work must be undone. */
  commit(records: Records<unknown>): Promise<Committed | undefined>;
  /** With no transaction, a hook that was given up when its lease was lost may succeed all the same. */
  onLateSuccess(): void;
}

export class Hooks {
  readonly #setup: Setup;
  readonly #orderId: string;
  #lease: Lease | undefined;

  constructor(setup: Setup, orderId: string) {
    this.#setup = setup;
    this.#orderId = orderId;
  }

  async takeLease(): Promise<Input> {
    const { options, report } = this.#setup;
    // The handler's keys have two parts, so none can equal this.
    const key = JSON.stringify(['till', options.namespace, this.#orderId]);
    const lease = new Lease(options.store, key, LEASE_TERMS, report);
    if ((await lease.claim()) !== 'claimed') return 'skipped';
    this.#lease = lease;
    return 'succeeded';
  }

  /** It never rejects. */
  async releaseLease(): Promise<void> {
    await this.#lease?.release();
  }

  /** Where the store has transactions, the hook's work and the record of it commit together, or neither does. */
  async run<Committed>(
    action: HookAction,
    order: Order,
    aftermath: Aftermath<Committed>,
  ): Promise<Committed | 'succeeded' | 'skipped'> {
    const { collection } = this.#setup.records;
    const { signal } = this.#lease as Lease;
    if (signal.aborted) return 'skipped';
    if (!collection.transaction || action.type === 'onProblem') {
      const running = this.#call(action, order, signal, undefined);
      await unlessAborted(
        signal,
        running.then(() => signal.aborted && aftermath.onLateSuccess()),
      );
      return 'succeeded';
    }
    try {
      return await collection.transaction(
        async (tx, records) => {
          await unlessAborted(signal, this.#call(action, order, signal, tx));
          return (await aftermath.commit(records)) ?? Promise.reject(ROLL_BACK);
        },
        { signal },
      );
    } catch (error) {
      if (error !== ROLL_BACK) throw error;
      return 'skipped';
    }
  }

  async #call(action: HookAction, order: Order, signal: AbortSignal, tx: unknown): Promise<void> {
    const { options, accounts } = this.#setup;
    const result = await (action.type === 'onProblem'
      ? (options.onProblem ?? warn)(order, toProblem(action.problem))
      : action.type === 'onRefund'
        ? options.onRefund?.(order, {
            entry: toEntry(action.entry, accounts),
            stillPaid: action.stillPaid,
            signal,
            tx,
          })
        : options[action.type]?.(order, { signal, tx }));
    if (isResponse(result) && !result.ok) {
      throw new Error(`tillwatch: ${action.type} for the order ${order.id} got the status ${result.status}`);
    }
  }
}

function warn(order: Order, { kind, message }: Problem): void {
  console.warn(`tillwatch: the order ${order.id} needs a person (${kind}). ${message}`);
}
