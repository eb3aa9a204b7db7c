import type { EventStore, Records, Store } from '../common/store.js';
import { memoryRecords } from './records.js';

/** A store for tests. It forgets on a restart, and each process or isolate has its own. */
export function memoryStore(): Store {
  const collections = new Map<string, Records>();
  return {
    ...memoryEvents(),
    records(collection) {
      const records = collections.get(collection) ?? memoryRecords();
      collections.set(collection, records);
      return records;
    },
  };
}

function memoryEvents(): EventStore {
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
