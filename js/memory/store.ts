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
  /** An event with an owner is leased, and one without is finished. */
  const events = new Map<string, { owner: string | null; expiresAt: number }>();
  let nextSweepSize = 0;

  function write(key: string, owner: string | null, lifeMs: number): void {
    const now = Date.now();
    // Deleting expired events only when the map has doubled keeps a write's average cost constant.
    if (events.size >= nextSweepSize) {
      for (const [old, { expiresAt }] of events) if (expiresAt <= now) events.delete(old);
      nextSweepSize = events.size * 2;
    }
    events.set(key, { owner, expiresAt: now + lifeMs });
  }

  return {
    async claim(key, owner, leaseMs) {
      const event = events.get(key);
      if (event && event.expiresAt > Date.now() && event.owner !== owner) {
        return event.owner === null ? 'done' : 'busy';
      }
      write(key, owner, leaseMs);
      return 'claimed';
    },
    async complete(key, retentionMs = Number.POSITIVE_INFINITY) {
      write(key, null, retentionMs);
    },
    async release(key, owner) {
      if (events.get(key)?.owner === owner) events.delete(key);
    },
  };
}
