import { refuse } from '../common/options.js';
import type { EventStore, Records, Store } from '../common/store.js';
import { sleep } from '../common/timers.js';
import { unlessAborted } from '../common/unless-aborted.js';
import { oneStoreEach } from '../sql/one-store.js';
import { portableRecords } from '../sql/portable.js';
import type { EventCall, RecordCall } from './webhook-events.js';

/** The part of a `DurableObjectNamespace` that the store uses. */
export interface DurableObjectBinding {
  /** The id of the object with this name. */
  idFromName(name: string): unknown;
  /** The object with this id. */
  get(id: unknown): {
    fetch(
      url: string,
      init: { method: string; body: string },
    ): Promise<{ ok: boolean; text(): Promise<string> }>;
  };
}

/** The top four bits of FNV-1a. This is part of the stored format: any change would forget finished events. */
function shardName(key: string): string {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(key)) hash = Math.imul(hash ^ byte, 0x01000193);
  return `tillwatch-events-${hash >>> 28}`;
}

/** Cloudflare marks an error `retryable` when the fault is temporary, as when a deploy resets the object. */
function isWorthRetrying(error: unknown): boolean {
  const { retryable, overloaded } = Object(error);
  return Boolean(retryable) && !overloaded;
}

/** The longest pause before each further attempt. */
const BACKOFF_MS = [100, 200, 400];

/** Every caller meets a reset at once, so the pauses are partly random, and they do not all come back together. */
async function retrying<T>(attempt: () => Promise<T>): Promise<T> {
  for (const longestMs of BACKOFF_MS) {
    try {
      return await attempt();
    } catch (error) {
      if (!isWorthRetrying(error)) throw error;
    }
    await sleep((longestMs * (1 + Math.random())) / 2);
  }
  return attempt();
}

type Send = (objectName: string, call: EventCall | RecordCall, signal?: AbortSignal) => Promise<string>;

function remoteRecords(send: Send, collection: string): Records {
  // The object's name is part of the stored format.
  const askOnce = async (call: RecordCall, signal?: AbortSignal) =>
    JSON.parse(await send(`tillwatch-records-${collection}`, call, signal));
  const ask = (call: RecordCall) => retrying(() => askOnce(call));
  return {
    read: (key) => ask({ method: 'read', collection, key }),
    // Only the reply may have been lost. A repeated write would then say that another writer had won.
    write: (key, record) => askOnce({ method: 'write', collection, key, record }),
    list: (queue, range) => ask({ method: 'list', collection, queue, range }),
    count: (queue, until) => ask({ method: 'count', collection, queue, until }),
    scan: (range) => ask({ method: 'scan', collection, range }),
    wait(key, { version, ms, signal }) {
      const end = Date.now() + ms;
      function waitOnce() {
        signal.throwIfAborted();
        return askOnce(
          { method: 'wait', collection, key, version, ms: Math.max(0, end - Date.now()) },
          signal,
        );
      }
      return unlessAborted(signal, retrying(waitOnce));
    },
  };
}

/** It keeps nothing between calls, so requests can share it. */
function makeStore(binding: DurableObjectBinding): Store {
  const send: Send = async (objectName, call, signal) => {
    // A stub belongs to one request, and stays broken after one failure, so each attempt gets its own.
    const stub = binding.get(binding.idFromName(objectName));
    const init = { method: 'POST', body: JSON.stringify(call), ...(signal && { signal }) };
    const response = await stub.fetch('https://tillwatch.invalid/', init);
    const answer = await response.text();
    if (!response.ok) throw new Error(`tillwatch: the store failed: ${answer}`);
    return answer;
  };

  const askShard = (call: EventCall) => retrying(() => send(shardName(call.key), call));
  return {
    claim: (key, owner, leaseMs) =>
      askShard({ method: 'claim', key, owner, leaseMs }) as ReturnType<EventStore['claim']>,
    complete: async (key, retentionMs) => void (await askShard({ method: 'complete', key, retentionMs })),
    release: async (key, owner) => void (await askShard({ method: 'release', key, owner })),
    records: (collection) => portableRecords(collection, (name) => remoteRecords(send, name)),
  };
}

const storeOf = oneStoreEach(makeStore);

/** The store on Durable Objects of the class `WebhookEvents`: 16 for events, and one for each collection of records. */
export function durableObjectStore(binding: DurableObjectBinding): Store {
  if (typeof binding?.idFromName !== 'function') {
    refuse('binding must be a Durable Object binding; check its name in env');
  }
  return storeOf(binding);
}
