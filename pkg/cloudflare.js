import {
  QUEUE_HEAD,
  oneStoreEach,
  portableRecords
} from "./chunks/chunk-BEXSQPHD.js";
import {
  Waiters
} from "./chunks/chunk-SLNVD6SM.js";
import {
  unlessAborted
} from "./chunks/chunk-UKBWD7XB.js";
import {
  sleep
} from "./chunks/chunk-UMFIZ6QE.js";
import {
  refuse
} from "./chunks/chunk-XR4RZTO4.js";

// js/cloudflare/events.ts
var TABLE = "tillwatch_events_v1";
var EVENTS_SCHEMA = [
  [
    `CREATE TABLE IF NOT EXISTS ${TABLE} (key TEXT PRIMARY KEY, owner TEXT, expires_at INTEGER) WITHOUT ROWID`
  ],
  [`CREATE INDEX IF NOT EXISTS ${TABLE}_expiry ON ${TABLE} (expires_at) WHERE expires_at IS NOT NULL`]
];
var NEXT_EXPIRY = [
  `SELECT MIN(expires_at) AS next FROM ${TABLE} WHERE expires_at IS NOT NULL`
];
var deleteExpired = (now) => [
  `DELETE FROM ${TABLE} WHERE key IN (SELECT key FROM ${TABLE} WHERE expires_at <= ? LIMIT 100)`,
  now
];
var UPSERT = `INSERT INTO ${TABLE} (key, owner, expires_at) VALUES (?, ?, ?)
  ON CONFLICT (key) DO UPDATE SET owner = excluded.owner, expires_at = excluded.expires_at`;
var sqliteEvents = (transact) => ({
  async claim(key, owner, leaseMs) {
    const now = Date.now();
    const [row] = await transact([
      deleteExpired(now),
      [
        `${UPSERT} WHERE owner = excluded.owner OR expires_at <= ?`,
        key,
        owner,
        Math.ceil(now + leaseMs),
        now
      ],
      [`SELECT owner FROM ${TABLE} WHERE key = ?`, key]
    ]);
    if (row?.owner === owner) return "claimed";
    return row?.owner === null ? "done" : "busy";
  },
  async complete(key, retentionMs = Number.POSITIVE_INFINITY) {
    await transact([
      [UPSERT, key, null, Number.isFinite(retentionMs) ? Math.ceil(Date.now() + retentionMs) : null]
    ]);
  },
  async release(key, owner) {
    await transact([[`DELETE FROM ${TABLE} WHERE key = ? AND owner = ?`, key, owner]]);
  }
});

// js/cloudflare/records.ts
var RECORDS = "tillwatch_records_v1";
var QUEUES = "tillwatch_queues_v1";
var RECORDS_SCHEMA = [
  [
    `CREATE TABLE IF NOT EXISTS ${RECORDS} (
      collection TEXT NOT NULL, key TEXT NOT NULL, version INTEGER NOT NULL, value TEXT NOT NULL,
      PRIMARY KEY (collection, key))`
  ],
  [
    `CREATE TABLE IF NOT EXISTS ${QUEUES} (
      collection TEXT NOT NULL, key TEXT NOT NULL, queue TEXT NOT NULL, at INTEGER NOT NULL,
      PRIMARY KEY (collection, key, queue)) WITHOUT ROWID`
  ],
  [`CREATE INDEX IF NOT EXISTS ${QUEUES}_order ON ${QUEUES} (collection, queue, at, key)`]
];
var IS_NEXT_VERSION = `?3 = 1 + COALESCE((SELECT version FROM ${RECORDS} WHERE collection = ?1 AND key = ?2), 0)`;
var LEAVE_QUEUES = `DELETE FROM ${QUEUES}
  WHERE collection = ?1 AND key = ?2 AND queue NOT IN (SELECT due.key FROM json_each(?4) AS due) AND ${IS_NEXT_VERSION}`;
var TAKE_PLACES = `INSERT INTO ${QUEUES} (collection, key, queue, at)
  SELECT ?1, ?2, due.key, due.value FROM json_each(?4) AS due WHERE ${IS_NEXT_VERSION}
  ON CONFLICT (collection, key, queue) DO UPDATE SET at = excluded.at WHERE at <> excluded.at`;
var WRITE_RECORD = `INSERT INTO ${RECORDS} (collection, key, version, value)
  SELECT ?1, ?2, ?3, ?4 WHERE ${IS_NEXT_VERSION}
  ON CONFLICT (collection, key) DO UPDATE SET version = excluded.version, value = excluded.value
  RETURNING version`;
var READ = `SELECT version, value FROM ${RECORDS} WHERE collection = ? AND key = ?`;
var VALUE = `(SELECT value FROM ${RECORDS} WHERE collection = place.collection AND key = place.key) AS value`;
var listing = (columns) => `SELECT ${columns} FROM ${QUEUES} AS place
  WHERE collection = ? AND queue = ? AND (at, key) > (?, ?) AND at <= ? ORDER BY at, key LIMIT ?`;
var COUNT = `SELECT COUNT(*) AS count FROM ${QUEUES} WHERE collection = ? AND queue = ? AND at <= ?`;
var SCAN = `SELECT key FROM ${RECORDS} WHERE collection = ? AND key >= ? ORDER BY key LIMIT ? + 1`;
var sqliteRecords = (transact, collection) => ({
  async read(key) {
    const [row] = await transact([[READ, collection, key]]);
    return row ? { version: row.version, value: row.value } : null;
  },
  async write(key, { version, value, due }) {
    const places = JSON.stringify(due);
    const written = await transact([
      [LEAVE_QUEUES, collection, key, version, places],
      [TAKE_PLACES, collection, key, version, places],
      [WRITE_RECORD, collection, key, version, value]
    ]);
    return written.length > 0;
  },
  async list(queue, { until, limit, after = QUEUE_HEAD, withValues }) {
    const sql = listing(withValues ? `key, at, ${VALUE}` : "key, at");
    const rows = await transact([[sql, collection, queue, after.at, after.key, until, limit]]);
    return rows;
  },
  async count(queue, until) {
    const [row] = await transact([[COUNT, collection, queue, until]]);
    return row?.count;
  },
  // A cursor is the next page's first key.
  async scan({ prefix, cursor, limit }) {
    const rows = await transact([[SCAN, collection, cursor || prefix, limit]]);
    const keys = rows.map((row) => row.key).filter((key) => key.startsWith(prefix));
    return { keys: keys.slice(0, limit), cursor: keys[limit] ?? null };
  }
});

// js/cloudflare/d1.ts
var storeOf = oneStoreEach(makeStore);
function d1Store(database) {
  if (typeof database?.batch !== "function") refuse("database must be a D1 binding; check its name in env");
  return storeOf(database);
}
function makeStore(database) {
  async function batch(statements) {
    try {
      const results = await database.batch(
        statements.map(([sql, ...values]) => database.prepare(sql).bind(...values))
      );
      return results.at(-1)?.results;
    } catch (error) {
      if (String(error).includes("is overloaded")) Object.assign(error, { overloaded: true });
      throw error;
    }
  }
  const creatingTables = (schema) => (statements) => batch(statements).catch((error) => {
    if (!String(error).includes("no such table")) throw error;
    return batch([...schema, ...statements]);
  });
  return {
    ...sqliteEvents(creatingTables(EVENTS_SCHEMA)),
    records: (collection) => portableRecords(collection, (name) => sqliteRecords(creatingTables(RECORDS_SCHEMA), name))
  };
}

// js/cloudflare/durable-object.ts
function shardName(key) {
  let hash = 2166136261;
  for (const byte of new TextEncoder().encode(key)) hash = Math.imul(hash ^ byte, 16777619);
  return `tillwatch-events-${hash >>> 28}`;
}
function isWorthRetrying(error) {
  const { retryable, overloaded } = Object(error);
  return Boolean(retryable) && !overloaded;
}
var BACKOFF_MS = [100, 200, 400];
async function retrying(attempt) {
  for (const longestMs of BACKOFF_MS) {
    try {
      return await attempt();
    } catch (error) {
      if (!isWorthRetrying(error)) throw error;
    }
    await sleep(longestMs * (1 + Math.random()) / 2);
  }
  return attempt();
}
function remoteRecords(send, collection) {
  const askOnce = async (call, signal) => JSON.parse(await send(`tillwatch-records-${collection}`, call, signal));
  const ask = (call) => retrying(() => askOnce(call));
  return {
    read: (key) => ask({ method: "read", collection, key }),
    // Only the reply may have been lost. A repeated write would then say that another writer had won.
    write: (key, record) => askOnce({ method: "write", collection, key, record }),
    list: (queue, range) => ask({ method: "list", collection, queue, range }),
    count: (queue, until) => ask({ method: "count", collection, queue, until }),
    scan: (range) => ask({ method: "scan", collection, range }),
    wait(key, { version, ms, signal }) {
      const end = Date.now() + ms;
      function waitOnce() {
        signal.throwIfAborted();
        return askOnce(
          { method: "wait", collection, key, version, ms: Math.max(0, end - Date.now()) },
          signal
        );
      }
      return unlessAborted(signal, retrying(waitOnce));
    }
  };
}
function makeStore2(binding) {
  const send = async (objectName, call, signal) => {
    const stub = binding.get(binding.idFromName(objectName));
    const init = { method: "POST", body: JSON.stringify(call), ...signal && { signal } };
    const response = await stub.fetch("https://tillwatch.invalid/", init);
    const answer = await response.text();
    if (!response.ok) throw new Error(`tillwatch: the store failed: ${answer}`);
    return answer;
  };
  const askShard = (call) => retrying(() => send(shardName(call.key), call));
  return {
    claim: (key, owner, leaseMs) => askShard({ method: "claim", key, owner, leaseMs }),
    complete: async (key, retentionMs) => void await askShard({ method: "complete", key, retentionMs }),
    release: async (key, owner) => void await askShard({ method: "release", key, owner }),
    records: (collection) => portableRecords(collection, (name) => remoteRecords(send, name))
  };
}
var storeOf2 = oneStoreEach(makeStore2);
function durableObjectStore(binding) {
  if (typeof binding?.idFromName !== "function") {
    refuse("binding must be a Durable Object binding; check its name in env");
  }
  return storeOf2(binding);
}

// js/cloudflare/webhook-events.ts
var UNKNOWN_CALL = "tillwatch: WebhookEvents does not know this call";
var WebhookEvents = class {
  #storage;
  /** An object holds one collection, so a key names its record. */
  #waiters = new Waiters();
  constructor(state) {
    this.#storage = state.storage;
    this.#transact([...EVENTS_SCHEMA, ...RECORDS_SCHEMA]);
  }
  /** Answers `durableObjectStore`. */
  async fetch(request) {
    const call = await request.json();
    if ("collection" in call)
      return new Response(JSON.stringify(await this.#answerRecordCall(call, request.signal)));
    const answer = await this.#answerEventCall(call);
    await this.#wakeAtNextExpiry();
    return new Response(answer ?? "");
  }
  /** Removes expired events, even if no more come. */
  async alarm() {
    this.#transact([deleteExpired(Date.now())]);
    await this.#wakeAtNextExpiry();
  }
  #answerEventCall(call) {
    const events = sqliteEvents(this.#transact);
    switch (call.method) {
      case "claim":
        return events.claim(call.key, call.owner, call.leaseMs);
      case "complete":
        return events.complete(call.key, call.retentionMs ?? void 0);
      case "release":
        return events.release(call.key, call.owner);
      default:
        throw new Error(UNKNOWN_CALL);
    }
  }
  async #answerRecordCall(call, signal) {
    const records = sqliteRecords(this.#transact, call.collection);
    switch (call.method) {
      case "read":
        return records.read(call.key);
      case "write": {
        const isWritten = await records.write(call.key, call.record);
        if (isWritten && call.record.wakes) this.#waiters.wake(call.key, call.record.version);
        return isWritten;
      }
      case "list":
        return records.list(call.queue, call.range);
      case "count":
        return records.count(call.queue, call.until);
      case "scan":
        return records.scan(call.range);
      case "wait":
        return this.#waiters.wait(call.key, { ...call, signal }, () => records.read(call.key));
      default:
        throw new Error(UNKNOWN_CALL);
    }
  }
  #transact = (statements) => this.#storage.transactionSync(
    () => statements.map((each) => this.#storage.sql.exec(...each).toArray()).at(-1) ?? []
  );
  async #wakeAtNextExpiry() {
    const next = this.#transact([NEXT_EXPIRY])[0]?.next;
    if (typeof next !== "number") return;
    const alarm = await this.#storage.getAlarm();
    if (alarm === null || next < alarm) await this.#storage.setAlarm(next);
  }
};
export {
  WebhookEvents,
  d1Store,
  durableObjectStore
};
