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
export function memoryStore(): EventStore {
  const records = new Map<string, { owner: string | null; expiresAt: number }>();
  let sweepAt = 0;

  function write(key: string, owner: string | null, lifeMs: number): void {
    const now = Date.now();
    // Sweeping each time that the size doubles keeps a write's average cost constant.
    if (records.size >= sweepAt) {
      for (const [old, { expiresAt }] of records) if (expiresAt <= now) records.delete(old);
      sweepAt = records.size * 2;
    }
    records.set(key, { owner, expiresAt: now + lifeMs });
  }

  return {
    async claim(key, owner, leaseMs) {
      const record = records.get(key);
      if (record && record.expiresAt > Date.now() && record.owner !== owner) {
        return record.owner === null ? 'done' : 'busy';
      }
      write(key, owner, leaseMs);
      return 'claimed';
    },
    async complete(key, retentionMs = Number.POSITIVE_INFINITY) {
      write(key, null, retentionMs);
    },
    async release(key, owner) {
      if (records.get(key)?.owner === owner) records.delete(key);
    },
  };
}
