import {
  QUEUE_HEAD,
  escapeText,
  portableRecords
} from "./chunks/chunk-7TRA6JTU.js";
import {
  refuse
} from "./chunks/chunk-XSPZNJXO.js";

// js/postgres/drivers.ts
var ignore = () => {
};
var poolsWithListener = /* @__PURE__ */ new WeakSet();
function poolTransactions(pool) {
  if (!poolsWithListener.has(pool)) pool.on?.("error", ignore);
  poolsWithListener.add(pool);
  return async (work) => {
    const client = await pool.connect();
    client.on?.("error", ignore);
    let isBroken = false;
    try {
      await client.query("BEGIN ISOLATION LEVEL READ COMMITTED");
      const result = await work(client);
      await client.query("COMMIT");
      return result;
    } catch (error) {
      await client.query("ROLLBACK").catch(() => isBroken = true);
      throw error;
    } finally {
      client.off?.("error", ignore);
      client.release(isBroken);
    }
  };
}
function transactionsOf(database) {
  if (typeof database?.query === "function") {
    if ("transaction" in database) return (work) => database.transaction(work);
    if ("connectionParameters" in database) {
      refuse("pool must be pg's Pool, not a Client, where other requests would join each transaction");
    }
    if (typeof database.connect === "function") return poolTransactions(database);
  }
  return refuse("pool must be pg's Pool, or a PGlite database");
}

// js/postgres/schema.ts
var EVENTS = "tillwatch_events_v1";
var RECORDS = "tillwatch_records_v1";
var QUEUES = "tillwatch_queues_v1";
var hashOf = (key) => `sha256(convert_to(${key}, 'UTF8'))`;
var startOf = (key) => `left(${key}, 256)`;
var CREATE_TABLES = `DO $$ BEGIN
  PERFORM pg_advisory_xact_lock(hashtext('tillwatch tables'));

  CREATE TABLE IF NOT EXISTS ${EVENTS} (
    key_hash bytea PRIMARY KEY, key text NOT NULL, owner text, expires_at timestamptz);
  CREATE INDEX IF NOT EXISTS ${EVENTS}_expiry ON ${EVENTS} (expires_at) WHERE expires_at IS NOT NULL;

  CREATE TABLE IF NOT EXISTS ${RECORDS} (
    collection text COLLATE "C", key_hash bytea, key text NOT NULL, version bigint NOT NULL, value text NOT NULL,
    PRIMARY KEY (collection, key_hash));

  CREATE TABLE IF NOT EXISTS ${QUEUES} (
    collection text COLLATE "C", key_hash bytea, queue text COLLATE "C", key text COLLATE "C" NOT NULL, at bigint NOT NULL,
    PRIMARY KEY (key_hash, collection, queue));
  CREATE INDEX IF NOT EXISTS ${QUEUES}_order ON ${QUEUES} (collection, queue, at, ${startOf("key")});
END $$`;

// js/postgres/events.ts
var UPSERT = `INSERT INTO ${EVENTS} AS stored (key_hash, key, owner, expires_at)
  VALUES (${hashOf("$1")}, $1, $2, now() + $3::float8 * interval '1 millisecond')
  ON CONFLICT (key_hash) DO UPDATE SET owner = excluded.owner, expires_at = excluded.expires_at`;
var CLAIM = `WITH claimed AS (
    ${UPSERT} WHERE stored.owner = excluded.owner OR stored.expires_at <= now() RETURNING 1
  ), swept AS (
    DELETE FROM ${EVENTS} WHERE key_hash = ANY (ARRAY(
      SELECT key_hash FROM ${EVENTS} WHERE expires_at <= now() AND key <> $1 AND EXISTS (SELECT FROM claimed)
      ORDER BY expires_at LIMIT 100 FOR UPDATE SKIP LOCKED))
  )
  SELECT 1 FROM claimed`;
var IS_FINISHED = `SELECT 1 FROM ${EVENTS} WHERE key_hash = ${hashOf("$1")} AND owner IS NULL`;
var RELEASE = `DELETE FROM ${EVENTS} WHERE key_hash = ${hashOf("$1")} AND owner = $2`;
var postgresEvents = (query) => ({
  async claim(key, owner, leaseMs) {
    const [claimed] = await query(CLAIM, escapeText(key), escapeText(owner), leaseMs);
    if (claimed) return "claimed";
    const [finished] = await query(IS_FINISHED, escapeText(key));
    return finished ? "done" : "busy";
  },
  async complete(key, retentionMs) {
    await query(UPSERT, escapeText(key), null, Number.isFinite(retentionMs) ? retentionMs : null);
  },
  async release(key, owner) {
    await query(RELEASE, escapeText(key), escapeText(owner));
  }
});

// js/postgres/records.ts
var IS_THIS_RECORD = `collection = $1 AND key_hash = ${hashOf("$2")}`;
var READ = `SELECT version, value FROM ${RECORDS} WHERE ${IS_THIS_RECORD}`;
var writing = (change) => `WITH written AS (
    ${change} RETURNING key_hash
  ), due AS (
    SELECT key AS queue, value::bigint AS at FROM json_each_text($5::text::json)
  ), left_queues AS (
    DELETE FROM ${QUEUES}
    WHERE ${IS_THIS_RECORD} AND queue NOT IN (SELECT queue FROM due) AND EXISTS (SELECT FROM written)
  ), new_places AS (
    INSERT INTO ${QUEUES} (collection, key_hash, queue, key, at)
    SELECT $1, key_hash, queue, $2, at FROM written, due
    WHERE (queue, at) NOT IN (SELECT queue, at FROM ${QUEUES} WHERE ${IS_THIS_RECORD})
    ON CONFLICT (key_hash, collection, queue) DO UPDATE SET at = excluded.at
  )
  SELECT 1 FROM written`;
var WRITE_FIRST = writing(`INSERT INTO ${RECORDS} (collection, key_hash, key, version, value)
  VALUES ($1, ${hashOf("$2")}, $2, $3, $4) ON CONFLICT DO NOTHING`);
var WRITE_NEXT = writing(
  `UPDATE ${RECORDS} SET version = $3, value = $4 WHERE ${IS_THIS_RECORD} AND version = $3::bigint - 1`
);
var ORDER = `at, ${startOf("key")}, key`;
var LIST = `SELECT key, at FROM ${QUEUES}
  WHERE collection = $1 AND queue = $2 AND at <= $5
    AND (${ORDER}) >= ($3, ${startOf("$4")}, $4) AND (at, key) <> ($3, $4)
  ORDER BY ${ORDER} LIMIT $6`;
var COUNT = `SELECT count(*) FROM ${QUEUES} WHERE collection = $1 AND queue = $2 AND at <= $3`;
var postgresRecords = (query, collection) => ({
  async read(key) {
    const [row] = await query(READ, collection, key);
    return row ? { version: Number(row.version), value: row.value } : null;
  },
  async write(key, { version, value, due }) {
    const sql = version === 1 ? WRITE_FIRST : WRITE_NEXT;
    return (await query(sql, collection, key, version, value, JSON.stringify(due))).length > 0;
  },
  async list(queue, { until, limit, after = QUEUE_HEAD }) {
    const rows = await query(LIST, collection, queue, after.at, after.key, until, limit);
    return rows.map((row) => ({ key: row.key, at: Number(row.at) }));
  },
  async count(queue, until) {
    const [row] = await query(COUNT, collection, queue, until);
    return Number(row?.count);
  }
});

// js/postgres/store.ts
var UNDEFINED_TABLE = "42P01";
var SERIALIZATION_FAILURE = "40001";
var recovering = (query, code, recover) => (...statement) => query(...statement).catch((error) => {
  if (error?.code !== code) throw error;
  return recover(...statement);
});
var queryOn = (client) => async (sql, ...values) => (await client.query(sql, values)).rows;
var recordsOn = (query, collection) => portableRecords(collection, (name) => postgresRecords(query, name));
function postgresStore(pool) {
  const inTransaction = transactionsOf(pool);
  const queryAtAnyIsolation = recovering(
    queryOn(pool),
    SERIALIZATION_FAILURE,
    (...statement) => inTransaction((client) => queryOn(client)(...statement))
  );
  const query = recovering(queryAtAnyIsolation, UNDEFINED_TABLE, async (...statement) => {
    await pool.query(CREATE_TABLES);
    return queryAtAnyIsolation(...statement);
  });
  return {
    ...postgresEvents(query),
    records: (collection) => ({
      ...recordsOn(query, collection),
      async transaction(work) {
        await query(`SELECT FROM ${RECORDS}, ${QUEUES} LIMIT 0`);
        return inTransaction(async (client) => {
          const result = await work(client, recordsOn(queryOn(client), collection));
          await client.query("SELECT");
          return result;
        });
      }
    })
  };
}
export {
  postgresStore
};
