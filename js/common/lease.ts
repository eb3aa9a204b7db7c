import type { EventStore } from './store.js';

/** @internal */
export interface LeaseTerms {
  leaseMs: number;
  maxRunMs: number;
  retentionMs: number | undefined;
}

/** An unrecorded success runs again, so it is worth holding the reply a moment for. */
const COMPLETE_RETRY_MS = [50, 250];

/**
 * One run's hold on one event. Only `claim` throws: later failures go to `report`.
 * @internal
 */
export class Lease {
  readonly #store: EventStore;
  readonly #key: string;
  readonly #terms: LeaseTerms;
  readonly #report: (error: unknown) => void;
  readonly #owner = crypto.randomUUID();
  readonly #lost = new AbortController();
  readonly #renewals = new Set<Promise<void>>();
  #renewTimer: ReturnType<typeof setTimeout> | undefined;
  #lapseTimer: ReturnType<typeof setTimeout> | undefined;
  #ended = false;

  constructor(store: EventStore, key: string, terms: LeaseTerms, report: (error: unknown) => void) {
    this.#store = store;
    this.#key = key;
    this.#terms = terms;
    this.#report = report;
  }

  get signal(): AbortSignal {
    return this.#lost.signal;
  }

  async claim(): ReturnType<EventStore['claim']> {
    const state = await this.#extend();
    if (state === 'claimed') this.#renewAfter(0);
    return state;
  }

  async complete(): Promise<void> {
    this.#end();
    for (const waitMs of [...COMPLETE_RETRY_MS, undefined]) {
      try {
        return await this.#store.complete(this.#key, this.#terms.retentionMs);
      } catch (error) {
        if (waitMs === undefined) this.#report(error);
        else await new Promise((resolve) => setTimeout(resolve, waitMs));
      }
    }
  }

  async release(): Promise<void> {
    this.#end();
    // A renewal that arrived after the release would claim the event again, for nobody.
    let timer: ReturnType<typeof setTimeout> | undefined;
    const patience = new Promise((resolve) => {
      timer = setTimeout(resolve, this.#terms.leaseMs / 3);
    });
    await Promise.race([Promise.all(this.#renewals), patience]);
    clearTimeout(timer);
    try {
      await this.#store.release(this.#key, this.#owner);
    } catch (error) {
      this.#report(error);
    }
  }

  /** The lease counts from when we asked, which is no later than when the store granted it. */
  async #extend(): ReturnType<EventStore['claim']> {
    const { leaseMs } = this.#terms;
    const askedAt = performance.now();
    const state = await this.#store.claim(this.#key, this.#owner, leaseMs);
    if (!['claimed', 'busy', 'done'].includes(state)) {
      throw new TypeError("tillwatch: store.claim must resolve with 'claimed', 'busy' or 'done'");
    }
    if (state === 'claimed' && !this.#ended) {
      clearTimeout(this.#lapseTimer);
      const leftMs = Math.max(0, askedAt + leaseMs - performance.now());
      this.#lapseTimer = setTimeout(() => this.#lose('it was not renewed in time'), leftMs);
    }
    return state;
  }

  /** Each renewal starts on time, so that one that hangs does not cost the lease. */
  #renewAfter(ranMs: number): void {
    const everyMs = this.#terms.leaseMs / 3;
    if (ranMs + everyMs > this.#terms.maxRunMs) return;
    this.#renewTimer = setTimeout(() => {
      const renewal: Promise<void> = this.#extend()
        .then((state) => (state === 'claimed' ? undefined : this.#lose('another run took it')), this.#report)
        .finally(() => this.#renewals.delete(renewal));
      this.#renewals.add(renewal);
      this.#renewAfter(ranMs + everyMs);
    }, everyMs);
  }

  #lose(reason: string): void {
    if (this.#ended) return;
    this.#end();
    const error = new Error(`tillwatch: the lease on ${this.#key} was lost: ${reason}`);
    this.#report(error);
    this.#lost.abort(error);
  }

  #end(): void {
    this.#ended = true;
    clearTimeout(this.#renewTimer);
    clearTimeout(this.#lapseTimer);
  }
}
