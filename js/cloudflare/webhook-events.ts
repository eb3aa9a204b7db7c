import type { QueueRange, RecordWrite, ScanRange } from '../common/store.js';
import { Waiters } from '../common/waiters.js';
import { deleteExpired, EVENTS_SCHEMA, NEXT_EXPIRY, sqliteEvents } from './events.js';
import { RECORDS_SCHEMA, sqliteRecords } from './records.js';
import type { Row, Statement } from './sqlite.js';

/** The part of a `DurableObjectStorage` that `WebhookEvents` uses. */
interface Storage {
  sql: { exec(sql: string, ...values: unknown[]): { toArray(): Record<string, unknown>[] } };
  transactionSync<T>(run: () => T): T;
  getAlarm(): Promise<number | null>;
  setAlarm(time: number): Promise<void>;
}

/**
 * A call about an event, answered in plain text.
 * @internal
 */
export type EventCall =
  | { method: 'claim'; key: string; owner: string; leaseMs: number }
  | { method: 'complete'; key: string; retentionMs: number | null | undefined }
  | { method: 'release'; key: string; owner: string };

/**
 * A call about a collection of records, answered in JSON.
 * @internal
 */
export type RecordCall = { collection: string } & (
  | { method: 'read'; key: string }
  | { method: 'write'; key: string; record: RecordWrite }
  | { method: 'list'; queue: string; range: QueueRange }
  | { method: 'count'; queue: string; until: number }
  | { method: 'scan'; range: ScanRange }
  | { method: 'wait'; key: string; version: number; ms: number }
);

/** For a while in a deploy, the caller may be of a later release than the object. */
const UNKNOWN_CALL = 'tillwatch: WebhookEvents does not know this call';

/** The Durable Object behind `durableObjectStore`. Export it from your Worker, and list it in `new_sqlite_classes`. */
export class WebhookEvents {
  readonly #storage: Storage;
  /** An object holds one collection, so a key names its record. */
  readonly #waiters = new Waiters();

  constructor(state: { storage: Storage }) {
    this.#storage = state.storage;
    this.#transact([...EVENTS_SCHEMA, ...RECORDS_SCHEMA]);
  }

  /** Answers `durableObjectStore`. */
  async fetch(request: Request): Promise<Response> {
    const call = (await request.json()) as EventCall | RecordCall;
    if ('collection' in call)
      return new Response(JSON.stringify(await this.#answerRecordCall(call, request.signal)));
    const answer = await this.#answerEventCall(call);
    await this.#wakeAtNextExpiry();
    return new Response(answer ?? '');
  }

  /** Removes expired events, even if no more come. */
  async alarm(): Promise<void> {
    this.#transact([deleteExpired(Date.now())]);
    await this.#wakeAtNextExpiry();
  }

  #answerEventCall(call: EventCall) {
    const events = sqliteEvents(this.#transact);
    switch (call.method) {
      case 'claim':
        return events.claim(call.key, call.owner, call.leaseMs);
      case 'complete':
        return events.complete(call.key, call.retentionMs ?? undefined);
      case 'release':
        return events.release(call.key, call.owner);
      default:
        throw new Error(UNKNOWN_CALL);
    }
  }

  async #answerRecordCall(call: RecordCall, signal: AbortSignal) {
    const records = sqliteRecords(this.#transact, call.collection);
    switch (call.method) {
      case 'read':
        return records.read(call.key);
      case 'write': {
        const isWritten = await records.write(call.key, call.record);
        if (isWritten && call.record.wakes) this.#waiters.wake(call.key, call.record.version);
        return isWritten;
      }
      case 'list':
        return records.list(call.queue, call.range);
      case 'count':
        return records.count(call.queue, call.until);
      case 'scan':
        return records.scan(call.range);
      case 'wait':
        return this.#waiters.wait(call.key, { ...call, signal }, () => records.read(call.key));
      default:
        throw new Error(UNKNOWN_CALL);
    }
  }

  readonly #transact = (statements: Statement[]): Row[] =>
    this.#storage.transactionSync(
      () => statements.map((each) => this.#storage.sql.exec(...each).toArray()).at(-1) ?? [],
    );

  async #wakeAtNextExpiry(): Promise<void> {
    const next = this.#transact([NEXT_EXPIRY])[0]?.next;
    if (typeof next !== 'number') return;
    const alarm = await this.#storage.getAlarm();
    if (alarm === null || next < alarm) await this.#storage.setAlarm(next);
  }
}
