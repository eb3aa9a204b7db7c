// The record that lists a namespace's accounts, and how each is doing. src/till/roster.rs has its rules.
import type { Event, Roster, Vitals } from '#core/till/bindings';
import { KnownRecord, type Trust } from '../common/known-record.js';
import { perStore } from '../common/per-store.js';
import type { Records, Store, StoredRecord } from '../common/store.js';
import { core, opening } from './core.js';

/** A lasting failure is noted this often, so that `health` can tell it from one that is long past. */
const FAILURE_EVERY_MS = 45_000;
/** A process whose requests succeed looks this often whether another has noted a failure. */
const SUCCESS_EVERY_MS = 120_000;

/** What this process remembers of the record, so that most calls need not read it. */
interface Memory {
  stored?: StoredRecord | null | undefined;
  roster?: Roster;
  /** By account. */
  readonly lastRequests: Map<string, { hasFailed: boolean; notedAt: number; isBeingNoted: boolean }>;
}

const memories = perStore<Memory>();

export class StoredRoster {
  readonly #records: Records<unknown>;
  readonly #memory: Memory;

  constructor(store: Store<unknown>, namespace: string, records: Records<unknown>) {
    this.#records = records;
    this.#memory = memories(store, namespace, () => ({ lastRequests: new Map() }));
  }

  /** The roster as this process last saw it, if it has. */
  get known(): Roster | undefined {
    return this.#memory.roster;
  }

  vitals(account: string): Vitals | undefined {
    return this.known?.accounts.find((vitals) => vitals.account === account);
  }

  /**
   * Reads the roster, records any events, and gives it as it then is. What a process remembers is no ground for a
   * write: a restore takes the record's version back, so an old one could match again.
   */
  note(...events: Event[]): Promise<Roster> {
    return this.#update(events, 'never');
  }

  /** The same, for a caller that has read the roster itself. */
  noteAfterReading(...events: Event[]): Promise<Roster> {
    return this.#update(events, 'toWrite');
  }

  /** The same, for events that never need noting twice. It costs nothing if this process knows that they have been. */
  async noteOnce(...events: Event[]): Promise<Roster> {
    const { roster, stored } = this.#memory;
    const isNoted = roster && stored && core().note(stored.value, events, Date.now()).changed === null;
    return isNoted ? roster : this.note(...events);
  }

  read(): Promise<Roster> {
    return this.note();
  }

  /** Notes how a request to a provider went, if that is news. */
  async noteRequest(account: string, hasFailed: boolean, pauseMs = 0): Promise<void> {
    const last = this.#memory.lastRequests.get(account);
    const isDue = !last || Date.now() >= last.notedAt + (hasFailed ? FAILURE_EVERY_MS : SUCCESS_EVERY_MS);
    // Another process may have noted otherwise since.
    const isOnRecord = last?.isBeingNoted || hasFailed === Boolean(this.vitals(account)?.outage);
    if (!isDue && last.hasFailed === hasFailed && isOnRecord) return;
    const request = { hasFailed, notedAt: Date.now(), isBeingNoted: true };
    this.#memory.lastRequests.set(account, request);
    await this.note(hasFailed ? { failed: { account, pauseMs } } : { answered: account });
    request.isBeingNoted = false;
  }

  async #update(events: Event[], trust: Trust): Promise<Roster> {
    const record = new KnownRecord(this.#records, 'accounts', this.#memory.stored);
    const roster = await record.update(trust, (stored) => {
      const { answer, changed } = opening('the accounts', () => core().note(stored, events, Date.now()));
      return { answer, write: changed === null ? null : { value: changed, due: {} } };
    });
    Object.assign(this.#memory, { stored: record.latest, roster });
    return roster;
  }
}
