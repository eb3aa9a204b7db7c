/** Remembers which events are being handled and which are finished. */
export interface EventStore {
    /**
     * Atomically gives `owner` a lease on `key`, unless another's lease is running (`busy`) or the key is
     * finished (`done`). The same owner renews.
     */
    claim(key: string, owner: string, leaseMs: number): Promise<'claimed' | 'busy' | 'done'>;
    /** Marks `key` finished, whoever holds the lease: for ever, or for `retentionMs`. */
    complete(key: string, retentionMs?: number): Promise<void>;
    /** Ends this owner's lease. It never touches another's, or a finished key. */
    release(key: string, owner: string): Promise<void>;
}
/** A store for the handler, the till and the pacer. `Tx` is what its transactions lend to `onPaid`. */
export interface Store<Tx = undefined> extends EventStore {
    /** The records of one till, or of one account's pacing. Collections share no keys and no queues. */
    records(collection: string): Records<Tx>;
}
/** A text that has been written `version` times. */
export interface StoredRecord {
    /** 1 after the first write, and one more after each write since. */
    readonly version: number;
    /** The text, as written. */
    readonly value: string;
}
/** A record to write, and the queues that it is in from then on. */
export interface RecordWrite extends StoredRecord {
    /**
     * When it is due in each queue, in whole epoch milliseconds. It leaves every queue that is not named.
     * A name may be any text of up to 1,100 bytes in UTF-8, and personal, so keep none whose queue is empty.
     */
    readonly due: Readonly<Record<string, number>>;
    /** Whether this write must end each `wait` for the record. Other writes need not. */
    readonly wakes?: boolean | undefined;
}
/** A record's place in a queue. Places are ordered by `at`, and then by `key`. */
export interface QueuePlace {
    /** The record's key. */
    readonly key: string;
    /** When it is due, in epoch milliseconds. */
    readonly at: number;
    /** The record's text, if `withValues` asked for it. Where a store leaves it out, each record costs a read. */
    readonly value?: string | undefined;
}
/** Which part of a queue to list. */
export interface QueueRange {
    /** The latest due time to include. */
    readonly until: number;
    /** The most places to list. */
    readonly limit: number;
    /** Only places after this one, such as the last of the page before. No record need have it. */
    readonly after?: QueuePlace | undefined;
    /** Asks for each record's `value` with its place. The ledger does, and its records are small. */
    readonly withValues?: boolean | undefined;
}
/** Which of a collection's keys to give. */
export interface ScanRange {
    /** Only keys that begin with this. */
    readonly prefix: string;
    /** The `cursor` of the page before, or `null` for the first. */
    readonly cursor: string | null;
    /** The most keys to give. */
    readonly limit: number;
}
/** Some of a collection's keys, in no promised order. It may hold fewer than the limit, or none, and not be the last. */
export interface ScanPage {
    /** The keys. */
    readonly keys: readonly string[];
    /** Where the next page starts, as text that may be stored, or `null` after the last. */
    readonly cursor: string | null;
}
/** How long to wait for a record to change. */
export interface WaitOptions {
    /** The version that the caller knows, or 0 for no record. */
    readonly version: number;
    /** The longest wait. */
    readonly ms: number;
    /** Ends the wait, which then frees all that it holds, and rejects. */
    readonly signal: AbortSignal;
}
/** Versioned records with compare-and-set, and queues that order them by due time. */
export interface Records<Tx = undefined> {
    /** The latest write of `key` by any process, or `null`. It writes nothing. */
    read(key: string): Promise<StoredRecord | null>;
    /**
     * Atomically stores `record` and its places if the stored version is the one before it (for version 1,
     * if there is no record), and says whether it did. If it rejects, it may have done either.
     */
    write(key: string, record: RecordWrite): Promise<boolean>;
    /** The first places of `queue` in `range`. Its cost must not grow with the records outside the range. */
    list(queue: string, range: QueueRange): Promise<QueuePlace[]>;
    /** How many places of `queue` are due by `until`. */
    count(queue: string, until: number): Promise<number>;
    /** Goes through the keys a page at a time, at a bounded cost for each. It misses none that was there when it began. */
    scan(range: ScanRange): Promise<ScanPage>;
    /**
     * Runs `work` in a database transaction, which commits if it resolves. `records` is this collection
     * inside that transaction, and still sees what others commit. If `signal` aborts, it rolls back and rejects
     * without waiting for `work`, and `tx` runs nothing more. A store without transactions leaves it out.
     */
    transaction?<T>(work: (tx: Tx, records: Records) => Promise<T>, options?: {
        signal?: AbortSignal;
    }): Promise<T>;
    /**
     * Resolves with the latest record: at once if its version is not the one given, as soon as a write that `wakes`
     * has been made, and otherwise after `ms`. A store that may not hear of such a write looks for it within 4 s.
     */
    wait?(key: string, options: WaitOptions): Promise<StoredRecord | null>;
}
