import {
  refuse
} from "./chunks/chunk-WXCET2UG.js";

// js/cloudflare/sql.ts
var TABLE = "tillwatch_events_v1";
var SCHEMA = [
  [
    `CREATE TABLE IF NOT EXISTS ${TABLE} (key TEXT PRIMARY KEY, owner TEXT, expires_at INTEGER) WITHOUT ROWID`
  ],
  [`CREATE INDEX IF NOT EXISTS ${TABLE}_expiry ON ${TABLE} (expires_at) WHERE expires_at IS NOT NULL`]
];
var NEXT_EXPIRY = [
  `SELECT MIN(expires_at) AS next FROM ${TABLE} WHERE expires_at IS NOT NULL`
];
var sweep = (now) => [
  `DELETE FROM ${TABLE} WHERE key IN (SELECT key FROM ${TABLE} WHERE expires_at <= ? LIMIT 100)`,
  now
];
var UPSERT = `INSERT INTO ${TABLE} (key, owner, expires_at) VALUES (?, ?, ?)
  ON CONFLICT (key) DO UPDATE SET owner = excluded.owner, expires_at = excluded.expires_at`;
var sqlStore = (transact) => ({
  async claim(key, owner, leaseMs) {
    const now = Date.now();
    const [row] = await transact([
      sweep(now),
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

// js/cloudflare/d1.ts
var hasTable = /* @__PURE__ */ new WeakSet();
function d1Store(database) {
  if (typeof database?.batch !== "function") refuse("database must be a D1 binding; check its name in env");
  return sqlStore(async (statements) => {
    const all = hasTable.has(database) ? statements : [...SCHEMA, ...statements];
    try {
      const results = await database.batch(
        all.map(([sql, ...values]) => database.prepare(sql).bind(...values))
      );
      hasTable.add(database);
      return results.at(-1)?.results;
    } catch (error) {
      hasTable.delete(database);
      throw error;
    }
  });
}

// js/cloudflare/durable-object.ts
function shardName(key) {
  let hash = 2166136261;
  for (const byte of new TextEncoder().encode(key)) hash = Math.imul(hash ^ byte, 16777619);
  return `tillwatch-events-${hash >>> 28}`;
}
function durableObjectStore(binding) {
  if (typeof binding?.idFromName !== "function") {
    refuse("binding must be a Durable Object binding; check its name in env");
  }
  async function send(call) {
    const shard = binding.get(binding.idFromName(shardName(call.key)));
    const response = await shard.fetch("https://tillwatch.invalid/", {
      method: "POST",
      body: JSON.stringify(call)
    });
    const answer = await response.text();
    if (!response.ok) throw new Error(`tillwatch: the event store failed: ${answer}`);
    return answer;
  }
  return {
    claim: (key, owner, leaseMs) => send({ method: "claim", key, owner, leaseMs }),
    complete: async (key, retentionMs) => void await send({ method: "complete", key, retentionMs }),
    release: async (key, owner) => void await send({ method: "release", key, owner })
  };
}
var WebhookEvents = class {
  #storage;
  #store = sqlStore((statements) => this.#transact(statements));
  constructor(state) {
    this.#storage = state.storage;
    this.#transact(SCHEMA);
  }
  /** Answers `durableObjectStore`. */
  async fetch(request) {
    const answer = await this.#answer(await request.json());
    await this.#wakeAtNextExpiry();
    return new Response(answer ?? "");
  }
  /** Removes expired records, even if no more events come. */
  async alarm() {
    this.#transact([sweep(Date.now())]);
    await this.#wakeAtNextExpiry();
  }
  #answer(call) {
    switch (call.method) {
      case "claim":
        return this.#store.claim(call.key, call.owner, call.leaseMs);
      case "complete":
        return this.#store.complete(call.key, call.retentionMs ?? void 0);
      case "release":
        return this.#store.release(call.key, call.owner);
      default:
        throw new Error("tillwatch: WebhookEvents does not know this call");
    }
  }
  #transact(statements) {
    const storage = this.#storage;
    return storage.transactionSync(
      () => statements.map((each) => storage.sql.exec(...each).toArray()).at(-1) ?? []
    );
  }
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
