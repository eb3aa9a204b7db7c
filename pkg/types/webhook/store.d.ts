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
/** A store for tests. It forgets on a restart, and each process or isolate has its own. */
export declare function memoryStore(): EventStore;
