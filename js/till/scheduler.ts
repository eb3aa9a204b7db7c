// Takes the till's errands to the scheduler in src/till/turns.rs, whose state is the account's stored pacer.
import type { Errand, Priority, Turn } from '#core/till/bindings';
import type { Call, Pacing } from '../common/account.js';
import { storedPacer } from '../common/pacer-record.js';
import type { Store } from '../common/store.js';
import { sleep } from '../common/timers.js';
import { core } from './core.js';

/** Room for one request. */
export interface Slot {
  readonly call: Call;
  readonly at: number;
  readonly endsBy: number;
}

export class Scheduler {
  readonly #pacing: Pacing;
  readonly #store: Store<unknown>;

  constructor(pacing: Pacing, store: Store<unknown>) {
    this.#pacing = pacing;
    this.#store = pacing.store ?? store;
  }

  /** Asks once. A call that no limit counts always has its turn. */
  async ask(call: Call, priority: Priority, until: number): Promise<Turn> {
    const turn = await this.#run(call, { ask: { priority, until } });
    return turn ?? { granted: { at: Date.now(), endsBy: Date.now() } };
  }

  /** Waits for a turn, or resolves with `undefined` if there is none by `until`. */
  async take(call: Call, priority: Priority, until: number): Promise<Slot | undefined> {
    for (;;) {
      const turn = await this.ask(call, priority, until);
      if (typeof turn === 'string' || !('askAgain' in turn)) return slotOf(call, turn);
      await sleep(turn.askAgain.inMs);
    }
  }

  async giveBack({ call, at }: Slot): Promise<void> {
    await this.#run(call, { giveBack: { grantedAt: at } });
  }

  /** Says that a request has ended, if that is news: it was slow, or the provider wants a pause. */
  async end({ call, at, endsBy }: Slot, pauseMs: number | null): Promise<void> {
    if (pauseMs !== null || Date.now() > endsBy) await this.#run(call, { ended: { grantedAt: at, pauseMs } });
  }

  async #run(call: Call, errand: Errand): Promise<Turn | null> {
    const limits = [...this.#pacing.limits[call]];
    if (limits.length === 0) return null;
    return storedPacer(this.#store, this.#pacing.id).update((stored) => {
      const { turn, pacer } = core().schedule(stored, { limits, errand }, Date.now());
      return { answer: turn, changed: pacer };
    });
  }
}

export const slotOf = (call: Call, turn: Turn): Slot | undefined =>
  typeof turn !== 'string' && 'granted' in turn ? { call, ...turn.granted } : undefined;
