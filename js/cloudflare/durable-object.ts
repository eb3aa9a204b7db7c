import { refuse } from '../common/options.js';
import type { EventStore, Records, Store } from '../common/store.js';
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

/** A store on Durable Objects of the class `WebhookEvents`: 16 for events, and one for each collection of records. */
export function durableObjectStore(binding: DurableObjectBinding): Store {
  if (typeof binding?.idFromName !== 'function') {
    refuse('binding must be a Durable Object binding; check its name in env');
  }

  async function sendOnce(objectName: string, call: EventCall | RecordCall): Promise<string> {
    // A stub belongs to one request, and stays broken after one failure, so each attempt gets its own.
    const stub = binding.get(binding.idFromName(objectName));
    const response = await stub.fetch('https://tillwatch.invalid/', {
      method: 'POST',
      body: JSON.stringify(call),
    });
    const answer = await response.text();
    if (!response.ok) throw new Error(`tillwatch: the store failed: ${answer}`);
    return answer;
  }

  async function send(objectName: string, call: EventCall | RecordCall): Promise<string> {
    try {
      return await sendOnce(objectName, call);
    } catch (error) {
      // Only the reply may have been lost. A repeated write would then say that another writer had won.
      if (call.method === 'write' || !isWorthRetrying(error)) throw error;
      return sendOnce(objectName, call);
    }
  }

  function remoteRecords(collection: string): Records {
    // The object's name is part of the stored format.
    const ask = async (call: RecordCall) => JSON.parse(await send(`tillwatch-records-${collection}`, call));
    return {
      read: (key) => ask({ method: 'read', collection, key }),
      write: (key, record) => ask({ method: 'write', collection, key, record }),
      list: (queue, range) => ask({ method: 'list', collection, queue, range }),
      count: (queue, until) => ask({ method: 'count', collection, queue, until }),
    };
  }

  const askShard = (call: EventCall) => send(shardName(call.key), call);
  return {
    claim: (key, owner, leaseMs) =>
      askShard({ method: 'claim', key, owner, leaseMs }) as ReturnType<EventStore['claim']>,
    complete: async (key, retentionMs) => void (await askShard({ method: 'complete', key, retentionMs })),
    release: async (key, owner) => void (await askShard({ method: 'release', key, owner })),
    records: (collection) => portableRecords(collection, remoteRecords),
  };
}
