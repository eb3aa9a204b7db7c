import type { EventStore } from './store.js';
import { sleep, within } from './timers.js';

/** @internal */
export interface LeaseTerms {
  /** How long each claim or renewal holds the key. */
  leaseMs: number;
  /** How long the lease is renewed for. */
  maxRunMs: number;
  /** How long a finished key is remembered, or `undefined` for ever. */
  retentionMs: number | undefined;
}

/** The pauses before trying `complete` again. They delay the reply, but an unrecorded success would run again. */
const COMPLETE_RETRY_MS = [50, 250];

/** Cloudflare marks the error of a store that has too much to do. Trying again would only add to that. */
const isOverloaded = (error: unknown): boolean => Boolean(Object(error).overloaded);

/**
 * One run's hold on one key, from `claim` until `complete` or `release`. Meanwhile it renews itself every third
 * of its length, so one renewal may fail. Only `claim` throws: later failures go to `report`.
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

  /** Aborts if the lease is lost, after which another run may start. */
  get signal(): AbortSignal {
    return this.#lost.signal;
  }

  async claim(): ReturnType<EventStore['claim']> {
    // The claim may have succeeded, and only its reply been lost. Unless we ask again, the key then stays busy.
    const state = await this.#extend().catch((error) => {
      if (isOverloaded(error)) throw error;
      return this.#extend();
    });
    if (state === 'claimed') this.#scheduleRenewal(0);
    return state;
  }

  async complete(): Promise<void> {
    this.#end();
    for (const waitMs of [...COMPLETE_RETRY_MS, undefined]) {
      try {
        return await this.#store.complete(this.#key, this.#terms.retentionMs);
      } catch (error) {
        if (waitMs === undefined || isOverloaded(error)) return this.#report(error);
        await sleep(waitMs);
      }
    }
  }

  async release(): Promise<void> {
    this.#end();
    // A renewal that reached the store after the release would claim the key again, for nobody.
    // One may hang, so the wait for them has a limit.
    await within(this.#terms.leaseMs / 3, Promise.all(this.#renewals));
    try {
      await this.#store.release(this.#key, this.#owner);
    } catch (error) {
      this.#report(error);
    }
  }

  /** Claims or renews. We count the lease from when we asked, so that it never ends later for us than for the store. */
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

  /** A renewal does not wait for the one before it, so that one that hangs does not cost the lease. */
  #scheduleRenewal(ranMs: number): void {
    const everyMs = this.#terms.leaseMs / 3;
    if (ranMs + everyMs > this.#terms.maxRunMs) return;
    this.#renewTimer = setTimeout(() => {
      const renewal: Promise<void> = this.#extend()
        .then((state) => (state === 'claimed' ? undefined : this.#lose('another run took it')), this.#report)
        .finally(() => this.#renewals.delete(renewal));
      this.#renewals.add(renewal);
      this.#scheduleRenewal(ranMs + everyMs);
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
