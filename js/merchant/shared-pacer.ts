import type { Records, Store } from '../common/store.js';
import { type Revision, updateRecord } from '../common/update-record.js';
import type { Stepped } from './messages.js';
import { collectionOf, fromRecord, KEY, toRecord } from './pacer-record.js';
import { startTimer } from './timer.js';

/** A store that is silent for this long is taken to be down. */
const DOWN_AFTER_MS = 1000;
/** For this long, calls then pace alone without trying it, so that each need not wait to find that out. */
const STAYS_DOWN_MS = 5000;
/** A writer that is silent for this long may have been cancelled, so another call takes over. */
const TAKE_OVER_MS = DOWN_AFTER_MS / 2;
const POLL_MS = 10;
/** A store in memory answers within this many microtasks, and so needs no timer, which a test may have stopped. */
const MICROTASKS = 64;

/** Takes one step of a call on `pacer`. It may be run more than once, and by another call, so it has no effects. */
export type StepOn = (pacer: Uint8Array | undefined) => Stepped;

/** A step that is waiting to be taken on the stored pacer. */
interface Job {
  readonly stepOn: StepOn;
  outcome?: Stepped | 'failed';
}

const pacers = new WeakMap<Store<unknown>, Map<string, SharedPacer>>();

/** The pacer of one account in `store`. Within a process, every client of that account gets the same object. */
export function sharedPacer(store: Store<unknown>, accountId: string): SharedPacer {
  const accounts = pacers.get(store) ?? new Map<string, SharedPacer>();
  const pacer = accounts.get(accountId) ?? new SharedPacer(store, collectionOf(accountId));
  pacers.set(store, accounts.set(accountId, pacer));
  return pacer;
}

/**
 * A pacer that is kept in a store.
 *
 * If a hundred calls each wrote the record, 99 would lose each race for it. So they leave their steps in a
 * list, and one call at a time takes all of those, in order, with one read and one write. A Worker may cancel
 * that writer, so the others share no promise with it: each looks for its outcome on a timer of its own.
 */
class SharedPacer {
  readonly #store: Store<unknown>;
  readonly #collection: string;
  readonly #jobs = new Set<Job>();
  /** The job whose call is now reading and writing the record for all of them. */
  #writer: Job | undefined;
  /** How many times the store has answered. */
  #answers = 0;
  #downUntil = 0;

  constructor(store: Store<unknown>, collection: string) {
    this.#store = store;
    this.#collection = collection;
  }

  /** Takes a step on the stored pacer. Gives `undefined` if the store fails, or takes longer than `withinMs`. */
  async step(stepOn: StepOn, withinMs: number): Promise<Stepped | undefined> {
    if (Date.now() < this.#downUntil) return undefined;
    const job: Job = { stepOn };
    this.#jobs.add(job);
    let writing = this.#writer ? undefined : this.#write(job);
    for (let count = 0; count < MICROTASKS && !job.outcome; count++) {
      await undefined;
      if (!job.outcome && !this.#writer) writing = this.#write(job);
    }

    // Polls are counted, rather than time, so that a process that was itself stalled does not blame the store.
    let lastAnswer = { count: this.#answers, writer: this.#writer, atMs: 0 };
    for (let waitedMs = 0; !job.outcome && waitedMs < withinMs; waitedMs += POLL_MS) {
      if (lastAnswer.count !== this.#answers) {
        lastAnswer = { count: this.#answers, writer: this.#writer, atMs: waitedMs };
      }
      const silentMs = waitedMs - lastAnswer.atMs;
      if (silentMs >= DOWN_AFTER_MS) {
        this.#markDown();
        break;
      }
      const isSameWriter = this.#writer === lastAnswer.writer;
      const isWriterStalled = silentMs >= TAKE_OVER_MS && isSameWriter && this.#writer !== job;
      if (!this.#writer || isWriterStalled) writing = this.#write(job);
      await pause(this.#writer === job ? writing : undefined);
    }
    // If the job is still listed, its time ran out first. The writer may have stalled, so the next call takes over.
    if (this.#jobs.delete(job)) this.#writer = undefined;
    return job.outcome === 'failed' ? undefined : job.outcome;
  }

  /** Takes every waiting step, and gives each job its outcome. It never rejects. */
  async #write(writer: Job): Promise<void> {
    this.#writer = writer;
    try {
      const outcomes = await updateRecord(this.#records(), KEY, (value) => takeSteps(this.#jobs, value));
      for (const [job, outcome] of outcomes) this.#finish(job, outcome);
    } catch {
      if (this.#writer === writer) this.#failAll();
    }
    if (this.#writer === writer) this.#writer = undefined;
  }

  /** The account's collection, with each of its answers counted. */
  #records(): Pick<Records, 'read' | 'write'> {
    const records = this.#store.records(this.#collection);
    const counted = <Answer>(answer: Answer) => {
      this.#answers++;
      return answer;
    };
    return {
      read: async (key) => counted(await records.read(key)),
      write: async (key, record) => counted(await records.write(key, record)),
    };
  }

  #finish(job: Job, outcome: Stepped | 'failed'): void {
    if (this.#jobs.delete(job)) job.outcome = outcome;
  }

  #failAll(): void {
    for (const job of this.#jobs) this.#finish(job, 'failed');
  }

  #markDown(): void {
    this.#downUntil = Date.now() + STAYS_DOWN_MS;
    this.#writer = undefined;
    this.#failAll();
  }
}

function takeSteps(jobs: Iterable<Job>, value: string | null): Revision<Map<Job, Stepped>> {
  const stored = value === null ? undefined : fromRecord(value);
  const outcomes = new Map<Job, Stepped>();
  let changed: Uint8Array | undefined;
  for (const job of jobs) {
    const stepped = job.stepOn(changed ?? stored);
    outcomes.set(job, stepped);
    changed = stepped.pacer ?? changed;
  }
  return { answer: outcomes, write: changed && { value: toRecord(changed), due: {} } };
}

/** Waits until the next poll, or until this call's own `writing` is done. */
async function pause(writing: Promise<void> | undefined): Promise<void> {
  const timer = startTimer(POLL_MS, []);
  await Promise.race([timer.ended, writing ?? timer.ended]);
  timer.clear();
}
