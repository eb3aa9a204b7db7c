import { refuse } from '../common/options.js';
import type { EventStore } from '../common/store.js';
import { NEXT_EXPIRY, type Row, SCHEMA, type Statement, sqlStore, sweep } from './sql.js';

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

/** The part of a `DurableObjectStorage` that `WebhookEvents` uses. */
interface Storage {
  sql: { exec(sql: string, ...values: unknown[]): { toArray(): Record<string, unknown>[] } };
  transactionSync<T>(run: () => T): T;
  getAlarm(): Promise<number | null>;
  setAlarm(time: number): Promise<void>;
}

type Call =
  | { method: 'claim'; key: string; owner: string; leaseMs: number }
  | { method: 'complete'; key: string; retentionMs: number | null | undefined }
  | { method: 'release'; key: string; owner: string };

/** The top four bits of FNV-1a. This is part of the stored format: any change would forget finished events. */
function shardName(key: string): string {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(key)) hash = Math.imul(hash ^ byte, 0x01000193);
  return `tillwatch-events-${hash >>> 28}`;
}

/** An event store on 16 Durable Objects of the class `WebhookEvents`. */
export function durableObjectStore(binding: DurableObjectBinding): EventStore {
  if (typeof binding?.idFromName !== 'function') {
    refuse('binding must be a Durable Object binding; check its name in env');
  }
  async function send(call: Call): Promise<string> {
    // A stub belongs to one request, and stays broken after one failure.
    const shard = binding.get(binding.idFromName(shardName(call.key)));
    const response = await shard.fetch('https://tillwatch.invalid/', {
      method: 'POST',
      body: JSON.stringify(call),
    });
    const answer = await response.text();
    if (!response.ok) throw new Error(`tillwatch: the event store failed: ${answer}`);
    return answer;
  }
  return {
    claim: (key, owner, leaseMs) =>
      send({ method: 'claim', key, owner, leaseMs }) as ReturnType<EventStore['claim']>,
    complete: async (key, retentionMs) => void (await send({ method: 'complete', key, retentionMs })),
    release: async (key, owner) => void (await send({ method: 'release', key, owner })),
  };
}

/** The Durable Object behind `durableObjectStore`. Export it from your Worker, and list it in `new_sqlite_classes`. */
export class WebhookEvents {
  readonly #storage: Storage;
  readonly #store = sqlStore((statements) => this.#transact(statements));

  constructor(state: { storage: Storage }) {
    this.#storage = state.storage;
    this.#transact(SCHEMA);
  }

  /** Answers `durableObjectStore`. */
  async fetch(request: Request): Promise<Response> {
    const answer = await this.#answer((await request.json()) as Call);
    await this.#wakeAtNextExpiry();
    return new Response(answer ?? '');
  }

  /** Removes expired records, even if no more events come. */
  async alarm(): Promise<void> {
    this.#transact([sweep(Date.now())]);
    await this.#wakeAtNextExpiry();
  }

  #answer(call: Call) {
    switch (call.method) {
      case 'claim':
        return this.#store.claim(call.key, call.owner, call.leaseMs);
      case 'complete':
        return this.#store.complete(call.key, call.retentionMs ?? undefined);
      case 'release':
        return this.#store.release(call.key, call.owner);
      default:
        throw new Error('tillwatch: WebhookEvents does not know this call');
    }
  }

  #transact(statements: Statement[]): Row[] {
    const storage = this.#storage;
    return storage.transactionSync(
      () => statements.map((each) => storage.sql.exec(...each).toArray()).at(-1) ?? [],
    );
  }

  async #wakeAtNextExpiry(): Promise<void> {
    const next = this.#transact([NEXT_EXPIRY])[0]?.next;
    if (typeof next !== 'number') return;
    const alarm = await this.#storage.getAlarm();
    if (alarm === null || next < alarm) await this.#storage.setAlarm(next);
  }
}
