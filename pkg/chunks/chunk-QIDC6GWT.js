import {
  Waiters
} from "./chunk-SLNVD6SM.js";

// js/memory/queue.ts
var BLOCK_SIZE = 512;
var isBefore = (a, b) => a.at < b.at || a.at === b.at && a.key < b.key;
function countWhile(items, test) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = low + high >>> 1;
    if (test(items[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}
var Queue = class {
  /** No block is empty, unless it is the only one. */
  #blocks = [[]];
  /** Where the first place that fails `test` is, or else the queue's end. Those that pass come first. */
  #seek(test) {
    const lastBlock = this.#blocks.at(-1);
    const blockIndex = countWhile(
      this.#blocks,
      (block2) => block2 !== lastBlock && test(block2.at(-1))
    );
    const block = this.#blocks[blockIndex];
    return { block, blockIndex, index: countWhile(block, test) };
  }
  add(place) {
    const { block, blockIndex, index } = this.#seek((other) => isBefore(other, place));
    block.splice(index, 0, place);
    if (block.length > BLOCK_SIZE) this.#blocks.splice(blockIndex + 1, 0, block.splice(BLOCK_SIZE / 2));
  }
  /** `place` must be in the queue. */
  remove(place) {
    const { block, blockIndex, index } = this.#seek((other) => isBefore(other, place));
    block.splice(index, 1);
    if (block.length === 0 && this.#blocks.length > 1) this.#blocks.splice(blockIndex, 1);
  }
  get isEmpty() {
    return this.#blocks[0]?.length === 0;
  }
  list({ until, limit, after }) {
    const start = this.#seek((place) => after ? !isBefore(after, place) : false);
    const found = [];
    for (let { blockIndex, index } = start; blockIndex < this.#blocks.length; blockIndex++, index = 0) {
      for (const place of this.#blocks[blockIndex].slice(index)) {
        if (found.length >= limit || place.at > until) return found;
        found.push({ ...place });
      }
    }
    return found;
  }
  count(until) {
    const { blockIndex, index } = this.#seek(({ at }) => at <= until);
    return this.#blocks.slice(0, blockIndex).reduce((sum, { length }) => sum + length, index);
  }
};

// js/memory/records.ts
function memoryRecords() {
  const records = /* @__PURE__ */ new Map();
  const queues = /* @__PURE__ */ new Map();
  const keys = [];
  const waiters = new Waiters();
  async function read(key) {
    const record = records.get(key);
    return record ? { version: record.version, value: record.value } : null;
  }
  function join(name, place) {
    const queue = queues.get(name) ?? new Queue();
    queue.add(place);
    queues.set(name, queue);
  }
  function leave(name, place) {
    const queue = queues.get(name);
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
        cursor: end < keys.length ? `${end}` : null
      };
    },
    wait: (key, options) => waiters.wait(key, options, () => read(key))
  };
}

// js/memory/store.ts
function memoryStore() {
  const collections = /* @__PURE__ */ new Map();
  return {
    ...memoryEvents(),
    records(collection) {
      const records = collections.get(collection) ?? memoryRecords();
      collections.set(collection, records);
      return records;
    }
  };
}
function memoryEvents() {
  const events = /* @__PURE__ */ new Map();
  let nextSweepSize = 0;
  function write(key, owner, lifeMs) {
    const now = Date.now();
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
        return event.owner === null ? "done" : "busy";
      }
      write(key, owner, leaseMs);
      return "claimed";
    },
    async complete(key, retentionMs = Number.POSITIVE_INFINITY) {
      write(key, null, retentionMs);
    },
    async release(key, owner) {
      if (events.get(key)?.owner === owner) events.delete(key);
    }
  };
}

export {
  memoryStore
};
