import type { QueuePlace, Records, RecordWrite, StoredRecord } from '../common/store.js';
import { Waiters } from '../common/waiters.js';
import { Queue } from './queue.js';

/**
 * One collection of `memoryStore`.
 * @internal
 */
export function memoryRecords(): Records {
  const records = new Map<string, RecordWrite>();
  const queues = new Map<string, Queue>();
  /** In the order of their first writes, so that an index is a cursor. */
  const keys: string[] = [];
  const waiters = new Waiters();

  async function read(key: string): Promise<StoredRecord | null> {
    const record = records.get(key);
    return record ? { version: record.version, value: record.value } : null;
  }

  function join(name: string, place: QueuePlace): void {
    const queue = queues.get(name) ?? new Queue();
    queue.add(place);
    queues.set(name, queue);
  }

  function leave(name: string, place: QueuePlace): void {
    const queue = queues.get(name) as Queue;
    queue.remove(place);
    if (queue.isEmpty) queues.delete(name);
  }

  return {
    read,
    async write(key, { version, value, due, wakes }) {
      const old = records.get(key);
      if (version !== (old?.version ?? 0) + 1) return false;
      for (const [queue, at] of Object.entries(old?.due ?? {})) leave(queue, { key, at });
      for (const [queue, at] of Object.entries(due)) join(queue, { key, at });
      records.set(key, { version, value, due: { ...due } });
      if (!old) keys.push(key);
      if (wakes) waiters.wake(key, version);
      return true;
    },
    async list(queue, range) {
      const places = queues.get(queue)?.list(range) ?? [];
      if (!range.withValues) return places;
      return places.map((place) => ({ ...place, value: records.get(place.key)?.value }));
    },
    count: async (queue, until) => queues.get(queue)?.count(until) ?? 0,
    async scan({ prefix, cursor, limit }) {
      const start = Number(cursor);
      const end = start + limit;
      return {
        keys: keys.slice(start, end).filter((key) => key.startsWith(prefix)),
        cursor: end < keys.length ? `${end}` : null,
      };
    },
    wait: (key, options) => waiters.wait(key, options, () => read(key)),
  };
}
