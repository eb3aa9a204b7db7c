// Takes the till's errands to the scheduler in src/till/turns.rs, whose state is the account's stored pacer.
import type { Errand, Limit, Priority, Turn } from '#core/till/bindings';
import { storedPacer } from '../common/pacer-record.js';
import type { Store } from '../common/store.js';
import { sleep } from '../common/timers.js';
import { core } from './core.js';
import type { Provider, ProviderCall } from './provider/types.js';

/** How many payments that the store does not know may be read. Anyone who can make a payment can send us those. */
const UNKNOWN_PAYMENTS: Limit = { id: 254, size: 10, windowMs: 60_000 };

/** Room for one request. */
export interface Slot {
  readonly call: ProviderCall;
  readonly at: number;
  readonly endsBy: number;
}

export class Scheduler {
  readonly #provider: Provider;
  readonly #store: Store<unknown>;

  constructor(provider: Provider, store: Store<unknown>) {
    this.#provider = provider;
    this.#store = provider.pacing?.store ?? store;
  }

  /** Asks once. A call that no limit counts always has its turn. */
  async ask(call: ProviderCall, priority: Priority, until: number): Promise<Turn> {
    const turn = await this.#run(this.#limitsOn(call), { ask: { priority, until } });
    return turn ?? { granted: { at: Date.now(), endsBy: Date.now() } };
  }

  /** Waits for a turn, or resolves with `undefined` if there is none by `until`. */
  async take(call: ProviderCall, priority: Priority, until: number): Promise<Slot | undefined> {
    for (;;) {
      const turn = await this.ask(call, priority, until);
      if (typeof turn === 'string' || !('askAgain' in turn)) return slotOf(call, turn);
      await sleep(turn.askAgain.inMs);
    }
  }

  /** Spends one of the reads that are set aside for unknown payments, if one is left. */
  async mayReadUnknown(): Promise<boolean> {
    return (await this.#run([UNKNOWN_PAYMENTS], { ask: { priority: 'needed', until: 0 } })) !== 'refused';
  }

  async giveBack({ call, at }: Slot): Promise<void> {
    await this.#run(this.#limitsOn(call), { giveBack: { grantedAt: at } });
  }

  /** Says that a request has ended, if that is news: it was slow, or the provider wants a pause. */
  async end({ call, at, endsBy }: Slot, pauseMs: number | null): Promise<void> {
    if (pauseMs === null && Date.now() <= endsBy) return;
    await this.#run(this.#limitsOn(call), { ended: { grantedAt: at, pauseMs } });
  }

  /** The main limit comes first. That is the one with the longest window. */
  #limitsOn(call: ProviderCall): Limit[] {
    return (this.#provider.limits ?? [])
      .flatMap(({ id, size, windowMs, calls }, index) =>
        calls.includes(call) ? { id: id ?? index, size, windowMs } : [],
      )
      .sort((a, b) => b.windowMs - a.windowMs);
  }

  async #run(limits: Limit[], errand: Errand): Promise<Turn | null> {
    if (limits.length === 0) return null;
    return storedPacer(this.#store, this.#provider.pacing?.id ?? this.#provider.account).update((stored) => {
      const { turn, pacer } = core().schedule(stored, { limits, errand }, Date.now());
      return { answer: turn, changed: pacer };
    });
  }
}

export const slotOf = (call: ProviderCall, turn: Turn): Slot | undefined =>
  typeof turn !== 'string' && 'granted' in turn ? { call, ...turn.granted } : undefined;
