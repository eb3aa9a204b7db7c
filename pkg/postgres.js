import {
  QUEUE_HEAD,
  escapeText,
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
  within
} from "./chunks/chunk-UMFIZ6QE.js";
import {
  refuse
} from "./chunks/chunk-XR4RZTO4.js";

// js/postgres/drivers.ts
var ignore = () => {
};
function checkDatabase(database) {
  if (typeof database === "function") {
    refuse(
      "pool must be pg's Pool, or a PGlite database. A driver over HTTP, such as Neon's neon(), cannot keep a transaction open: use its Pool"
    );
  }
  if (typeof database?.query === "function") {
    if ("transaction" in database) return;
    if ("connectionParameters" in database) {
      refuse("pool must be pg's Pool, not a Client, where other requests would join each transaction");
    }
    if (typeof database.connect === "function") return;
  }
  refuse("pool must be pg's Pool, or a PGlite database");
}

// js/postgres/schema.ts
var EVENTS = "tillwatch_events_v1";
var RECORDS = "tillwatch_records_v1";
var QUEUES = "tillwatch_queues_v1";
var CHANNEL = "tillwatch_v1";
var hashOf = (key) => `sha256(convert_to(${key}, 'UTF8'))`;
var startOf = (key) => `left(${key}, 256)`;
var WEB_ROLES = "'anon', 'anonymous', 'authenticated', 'web_anon'";
var CREATE_TABLES = `DO $$ DECLARE web_role name; BEGIN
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

  FOR web_role IN SELECT rolname FROM pg_roles WHERE rolname IN (${WEB_ROLES}) AND rolname <> current_user LOOP
    EXECUTE format('REVOKE ALL ON ${EVENTS}, ${RECORDS}, ${QUEUES} FROM %I', web_role);
  END LOOP;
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

// js/postgres/statements.ts
var CONTROLS = [
  [/^(begin( work| transaction)?|start transaction)($| (isolation|read|not|deferrable) ?)/, "begin"],
  [/^(commit|end)( work| transaction)?( and no chain)?$/, "commit"],
  [/^(commit|end)( work| transaction)? and chain$/, "commit and chain"],
  [/^(rollback|abort)( work| transaction)?( and no chain)?$/, "rollback"],
  [/^(rollback|abort)( work| transaction)? and chain$/, "rollback and chain"],
  [/^rollback( work| transaction)? to /, "rewind"],
  [/^(commit|end|rollback|abort|prepare transaction)( |$)/, "end"]
];
var LEADING_TOKENS = 6;
var TOKEN = /--[^\r\n]*|\/\*|e?'|"|\$(?:[a-z_\x80-\uffff][\w\x80-\uffff]*)?\$|[\w\x80-\uffff][\w$\x80-\uffff]*|\S/gi;
var COMMENT_MARKS = /\/\*|\*\//g;
var ESCAPED_MARKS = /\\.|''|'/gs;
function endOf(opener, sql, from) {
  const marks = opener === "/*" ? COMMENT_MARKS : /^e'$/i.test(opener) ? ESCAPED_MARKS : void 0;
  if (marks) {
    marks.lastIndex = from;
    for (let depth = 1, mark = marks.exec(sql); mark; mark = marks.exec(sql)) {
      if (mark[0] === "/*") depth++;
      else if ((mark[0] === "*/" || mark[0] === "'") && --depth === 0) return marks.lastIndex;
    }
    return sql.length;
  }
  if (!/^(['"]|\$.*\$)$/.test(opener)) return from;
  const closer = sql.indexOf(opener, from);
  return closer < 0 ? sql.length : closer + opener.length;
}
function* tokensOf(sql) {
  for (let end = 0; ; ) {
    TOKEN.lastIndex = end;
    const [token] = TOKEN.exec(sql) ?? [];
    if (token === void 0) return;
    end = endOf(token, sql, TOKEN.lastIndex);
    if (token !== "/*" && !token.startsWith("--")) yield { token: token.toLowerCase(), end };
  }
}
function statementsOf(sql) {
  const statements = [];
  let leading = [];
  let [start, depth, previous] = [0, 0, ""];
  function finish(end) {
    const control = CONTROLS.find(([pattern]) => pattern.test(leading.join(" ")))?.[1];
    const verb = leading[0]?.toUpperCase();
    if (verb) statements.push({ text: sql.slice(start, end), verb, control });
    [start, leading] = [end, []];
  }
  for (const { token, end } of tokensOf(sql)) {
    if (token === ";" && depth === 0) finish(end);
    else if (leading.length < LEADING_TOKENS) leading.push(token);
    if (leading[0] === "create") {
      if (token === "(" || token === "case" || previous === "begin" && token === "atomic") depth++;
      if ((token === ")" || token === "end") && depth > 0) depth--;
    }
    previous = token;
  }
  finish(sql.length);
  return statements;
}

// js/postgres/guard.ts
var ARM = `DECLARE tillwatch_guard CURSOR WITH HOLD FOR
  SELECT current_setting('tillwatch: only the till may commit this transaction')`;
var IS_ARMED = "MOVE 0 IN tillwatch_guard";
var DISARM = "CLOSE tillwatch_guard";
var IN_FAILED_TRANSACTION = "25P02";
var isAborted = (error) => Object(error).code === IN_FAILED_TRANSACTION;
var Guard = class {
  #client;
  #signal;
  #last = Promise.resolve();
  #unfinished = 0;
  /** How many of the hook's own transactions are open. Each is a savepoint. */
  #depth = 0;
  #hasRecord = false;
  #isOver = false;
  /** Once this is set, nothing more runs and nothing commits, even if the hook catches it. */
  #failure;
  #lastError;
  constructor(client, signal) {
    this.#client = client;
    this.#signal = signal;
  }
  /** Runs `work`, and resolves only if the transaction may commit. */
  async around(work) {
    try {
      await this.#client.query(ARM);
      this.#signal?.throwIfAborted();
      const result = await work();
      const disarmed = this.own(DISARM);
      this.#isOver = true;
      await disarmed;
      return result;
    } catch (error) {
      this.#isOver = true;
      this.#failure ??= new Error("tillwatch: the transaction of tx has been rolled back");
      throw error;
    }
  }
  /** Runs a statement of the store's. */
  own(sql, values) {
    return this.#inTurn(
      () => this.#client.query(sql, values).catch((error) => {
        if (!isAborted(error)) throw error;
        const cause = this.#lastError;
        const message = `tillwatch: a statement on tx failed, which aborted the transaction: ${cause ?? error}`;
        throw new Error(message, { cause });
      })
    );
  }
  /** Notes that a record is being written. Going back to a savepoint could now undo it, and keep the hook's rows. */
  keepRecord() {
    this.#inTurn(async () => this.#hasRecord = true).catch(ignore);
  }
  /**
   * Runs a hook's text, and gives its result, or a list of them for several statements, as `pg` does.
   * `send` must refuse a text that is several statements.
   */
  run(sql, send) {
    return this.#inTurn(async () => {
      const statements = statementsOf(sql);
      if (statements.length === 0) return send(sql);
      const results = [];
      for (const statement of statements) {
        this.#checkOpen();
        const sending = statement.control ? this.#control(statement.control, statement, send) : send(statement.text);
        results.push(await this.#noting(sending));
      }
      return results.length > 1 ? results : results[0];
    });
  }
  /** Runs what cannot be rewritten, such as a cursor, and then asks the database whether the transaction has survived. */
  runAsItIs(sql, send) {
    return this.#inTurn(async () => {
      const controlling = statementsOf(sql).find(({ control }) => control);
      if (controlling) this.fail(`${controlling.verb} must be sent on tx as plain text`);
      try {
        return await this.#noting(Promise.resolve(send()));
      } finally {
        this.#checkOpen();
        await this.#client.query(IS_ARMED).catch((error) => {
          if (!isAborted(error)) this.fail("a statement on tx ended the till's transaction");
        });
      }
    });
  }
  /** Fails the hook for good. */
  fail(reason) {
    const error = new Error(`tillwatch: ${reason}. Return from the hook to commit, or throw to roll back`);
    this.#failure ??= error;
    throw error;
  }
  async #control(control, { text, verb }, send) {
    const savepoint = (command, depth = this.#depth) => {
      this.#checkOpen();
      return this.#client.query(`${command} tillwatch_hook_${depth}`);
    };
    if (control === "begin") {
      const result2 = await savepoint("SAVEPOINT", this.#depth + 1);
      this.#depth++;
      return result2;
    }
    const undoes = control === "rewind" || control.startsWith("rollback");
    if (undoes && this.#hasRecord) this.fail(`${verb} came on tx after the hook was over`);
    if (control === "rewind") return send(text);
    if (control === "end" || this.#depth === 0) this.fail(`${verb} on tx would end the till's transaction`);
    if (undoes) await savepoint("ROLLBACK TO SAVEPOINT");
    const result = await savepoint("RELEASE SAVEPOINT");
    if (control.endsWith("chain")) await savepoint("SAVEPOINT");
    else this.#depth--;
    return result;
  }
  /** Keeps the error that aborted the transaction, since the hook may swallow it. */
  #noting(sending) {
    return sending.catch((error) => {
      if (!isAborted(error)) this.#lastError = error;
      throw error;
    });
  }
  #checkOpen() {
    this.#signal?.throwIfAborted();
    if (this.#failure) throw this.#failure;
  }
  #inTurn(step) {
    if (this.#isOver) return Promise.reject(new Error("tillwatch: tx was used after its hook was over"));
    const start = async () => {
      this.#checkOpen();
      return step();
    };
    const result = this.#unfinished++ === 0 ? start() : this.#last.then(start);
    const finish = () => this.#unfinished--;
    this.#last = result.then(finish, finish);
    return result;
  }
};

// js/postgres/listener.ts
var MOST_SILENT_CHECKS = 5;
var UNLISTEN_MS = 1e3;
var Listener = class {
  #pool;
  #client;
  #echo = `echo ${crypto.randomUUID()}`;
  #phase = "connecting";
  #silentChecks = 0;
  #isCalling = false;
  #awaitsEcho = false;
  /** `onProven` is called at the first echo. Signals from before it may have been missed. */
  constructor(pool, client, onSignal, onProven) {
    this.#pool = pool;
    this.#client = client;
    client.on("error", () => this.close());
    client.on("notification", ({ payload = "" }) => {
      if (payload !== this.#echo) return onSignal(payload);
      [this.#silentChecks, this.#awaitsEcho] = [0, false];
      if (this.#phase !== "unproven") return;
      this.#phase = "proven";
      onProven();
    });
    this.#listen().catch(() => this.close());
  }
  /** Whether the latest echo has come, and so every signal before it. */
  get hears() {
    return this.#phase === "proven" && !this.#awaitsEcho;
  }
  /** Whether it has closed, and another may do better. */
  get isLost() {
    return this.#phase === "lost";
  }
  /** Whether it has closed because it connected and never heard a thing. */
  get isDeaf() {
    return this.#phase === "deaf";
  }
  /** Calls for another echo, or closes if too many have not come. */
  check() {
    if (this.#isCalling || this.isLost || this.isDeaf) return;
    if (++this.#silentChecks > MOST_SILENT_CHECKS) this.close(this.#phase === "unproven" ? "deaf" : "lost");
    else if (this.#phase !== "connecting") void this.#callForEcho();
  }
  close(phase = "lost") {
    if (this.isLost || this.isDeaf) return;
    const tidying = this.#phase === "unproven" && within(UNLISTEN_MS, this.#client.query(`UNLISTEN ${CHANNEL}`));
    this.#phase = phase;
    const end = () => this.#client.end().catch(ignore);
    Promise.resolve(tidying).then(end, end);
  }
  async #listen() {
    await this.#client.connect();
    this.#client.unref?.();
    await this.#client.query(`LISTEN ${CHANNEL}`).catch(ignore);
    if (this.#phase !== "connecting") return;
    this.#phase = "unproven";
    await this.#callForEcho();
  }
  async #callForEcho() {
    [this.#isCalling, this.#awaitsEcho] = [true, true];
    await this.#pool.query(`SELECT pg_notify('${CHANNEL}', $1)`, [this.#echo]).catch(ignore);
    this.#isCalling = false;
  }
};

// js/postgres/news.ts
var ROUND_MS = 1e3;
var MOST_IDLE_ROUNDS = 3;
var DEAF_REST_MS = 6e5;
async function topicOf(collection, key) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(key)));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("") + collection;
}
var SIGNAL = `version || ' ' || encode(key_hash, 'hex') || collection`;
var LOOK = `SELECT (SELECT ${SIGNAL} FROM ${RECORDS}
    WHERE collection = substr(topic, 65) AND key_hash = decode(left(topic, 64), 'hex')) AS signal
  FROM unnest($1::text[]) AS topic`;
var News = class {
  #waiters = new Waiters();
  #query;
  #pool;
  #rounds;
  #idleRounds = 0;
  #listener;
  #restsUntil = 0;
  #owesLook = false;
  #isLooking = false;
  /** PGlite has no `pool`, and no other process to hear from. */
  constructor(query, pool) {
    this.#query = query;
    this.#pool = pool;
  }
  async wait(collection, key, options, read) {
    const topic = await topicOf(collection, key);
    const pool = this.#pool;
    this.#idleRounds = 0;
    if (pool && !this.#rounds) {
      this.#rounds = setInterval(() => this.#round(pool), ROUND_MS);
      this.#rounds.unref?.();
      this.#keepListening(pool);
    }
    return this.#waiters.wait(topic, options, read);
  }
  /** Wakes those whom a signal concerns. */
  hear = (signal) => {
    const space = signal.indexOf(" ");
    this.#waiters.wake(signal.slice(space + 1), Number(signal.slice(0, space)));
  };
  #round(pool) {
    const topics = this.#waiters.topics();
    this.#idleRounds = topics.length > 0 ? 0 : this.#idleRounds + 1;
    if (pool.ending || this.#idleRounds >= MOST_IDLE_ROUNDS) {
      clearInterval(this.#rounds);
      this.#listener?.close();
      [this.#rounds, this.#listener] = [void 0, void 0];
      for (const topic of topics) this.#waiters.wake(topic, Number.POSITIVE_INFINITY);
      return;
    }
    if (this.#owesLook || !this.#listener?.hears) void this.#look();
    this.#keepListening(pool);
  }
  /** The listener is a connection beside the pool's, so that even a pool of one stays free. */
  #keepListening(pool) {
    this.#listener?.check();
    if (this.#listener?.isDeaf) this.#restsUntil = Date.now() + DEAF_REST_MS;
    if (this.#listener?.isDeaf || this.#listener?.isLost) this.#listener = void 0;
    if (this.#listener || !pool.Client || Date.now() < this.#restsUntil) return;
    this.#listener = new Listener(pool, new pool.Client(pool.options), this.hear, () => this.#look());
  }
  /** Asks for the version of every awaited record, in one query. A look that cannot be made now is made next round. */
  async #look() {
    const topics = this.#waiters.topics();
    this.#owesLook = this.#isLooking;
    if (this.#isLooking || topics.length === 0) return;
    this.#isLooking = true;
    try {
      for (const { signal } of await this.#query(LOOK, topics)) if (signal) this.hear(signal);
    } catch {
      this.#owesLook = true;
    } finally {
      this.#isLooking = false;
    }
  }
};

// js/postgres/records.ts
var IS_THIS_RECORD = `collection = $1 AND key_hash = ${hashOf("$2")}`;
var READ = `SELECT version, value FROM ${RECORDS} WHERE ${IS_THIS_RECORD}`;
var writing = (change) => `WITH written AS (
    ${change} RETURNING key_hash, ${SIGNAL} AS signal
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
  )`;
var WRITE_FIRST = writing(`INSERT INTO ${RECORDS} (collection, key_hash, key, version, value)
  VALUES ($1, ${hashOf("$2")}, $2, $3, $4) ON CONFLICT DO NOTHING`);
var WRITE_NEXT = writing(
  `UPDATE ${RECORDS} SET version = $3, value = $4 WHERE ${IS_THIS_RECORD} AND version = $3::bigint - 1`
);
var QUIETLY = "SELECT 1 FROM written";
var WAKING = `SELECT signal, pg_notify('${CHANNEL}', signal) FROM written`;
var ORDER = `at, ${startOf("key")}, key`;
var VALUE = `(SELECT value FROM ${RECORDS} WHERE collection = $1 AND key_hash = place.key_hash) AS value`;
var listing = (columns) => `SELECT ${columns} FROM ${QUEUES} AS place
  WHERE collection = $1 AND queue = $2 AND at <= $5
    AND (${ORDER}) >= ($3, ${startOf("$4")}, $4) AND (at, key) <> ($3, $4)
  ORDER BY ${ORDER} LIMIT $6`;
var COUNT = `SELECT count(*) FROM ${QUEUES} WHERE collection = $1 AND queue = $2 AND at <= $3`;
var SCAN = `SELECT key, encode(key_hash, 'hex') AS cursor FROM ${RECORDS}
  WHERE collection = $1 AND key_hash >= decode($2, 'hex') ORDER BY key_hash LIMIT $3::bigint + 1`;
var postgresRecords = (query, collection, onSignal) => ({
  async read(key) {
    const [row] = await query(READ, collection, key);
    return row ? { version: Number(row.version), value: row.value } : null;
  },
  async write(key, { version, value, due, wakes }) {
    const sql = `${version === 1 ? WRITE_FIRST : WRITE_NEXT} ${wakes ? WAKING : QUIETLY}`;
    const [written] = await query(sql, collection, key, version, value, JSON.stringify(due));
    if (written && wakes) onSignal(written.signal);
    return written !== void 0;
  },
  async list(queue, { until, limit, after = QUEUE_HEAD, withValues }) {
    const sql = listing(withValues ? `key, at, ${VALUE}` : "key, at");
    const rows = await query(sql, collection, queue, after.at, after.key, until, limit);
    return rows.map(({ key, at, value }) => ({
      key,
      at: Number(at),
      value
    }));
  },
  async count(queue, until) {
    const [row] = await query(COUNT, collection, queue, until);
    return Number(row?.count);
  },
  async scan({ prefix, cursor, limit }) {
    const rows = await query(SCAN, collection, cursor ?? "", limit);
    const keys = rows.slice(0, limit).map(({ key }) => key);
    return { keys: keys.filter((key) => key.startsWith(prefix)), cursor: rows[limit]?.cursor ?? null };
  }
});

// js/postgres/transactions.ts
var BEGIN = `BEGIN ISOLATION LEVEL READ COMMITTED;
  SELECT pg_backend_pid() AS pid, extract(epoch FROM now())::text AS began`;
var TERMINATE = `SELECT pg_terminate_backend(pid) FROM pg_stat_activity
  WHERE pid = $1 AND extract(epoch FROM xact_start)::text = $2`;
var poolTransactions = (pool) => async (work, signal) => {
  signal?.throwIfAborted();
  const connecting = pool.connect();
  const client = await unlessAborted(signal, connecting).catch((error) => {
    connecting.then((late) => late.release(), ignore);
    throw error;
  });
  let isDead = false;
  const noteDeath = () => isDead = true;
  client.on?.("error", noteDeath);
  const send = async (sql) => {
    signal?.throwIfAborted();
    return unlessAborted(signal, client.query(sql));
  };
  let identity;
  let isOver = true;
  try {
    identity = [await send(BEGIN)].flat().at(-1)?.rows[0];
    const result = await unlessAborted(signal, work(client));
    await send("COMMIT");
    return result;
  } catch (error) {
    await send("ROLLBACK").catch(() => isOver = false);
    throw error;
  } finally {
    client.off?.("error", noteDeath);
    client.release(!isOver);
    if (!isOver && !isDead && identity) pool.query(TERMINATE, [identity.pid, identity.began]).catch(ignore);
  }
};
var pgliteTransactions = (database) => (work, signal) => unlessAborted(
  signal,
  database.transaction(async (client) => {
    signal?.throwIfAborted();
    return unlessAborted(signal, work(client));
  })
);
function atMost(most, inTransaction) {
  const line = [];
  return async (work, signal) => {
    let start = ignore;
    const turn = new Promise((resolve) => start = resolve);
    if (line.push(start) <= most) start();
    try {
      await unlessAborted(signal, turn);
      return await inTransaction(work, signal);
    } finally {
      line.splice(line.indexOf(start), 1);
      line[most - 1]?.();
    }
  };
}

// js/postgres/tx.ts
var replacing = (client, methods) => new Proxy(client, {
  get: (target, name) => Object.hasOwn(methods, name) ? methods[name] : Reflect.get(target, name)
});
function pgTx(client, guard) {
  const send = client.query.bind(client);
  function run(config, values) {
    const { text, name, values: ownValues } = config;
    const query = {
      ...config,
      name,
      values: values ?? ownValues,
      callback: void 0,
      queryMode: "extended"
    };
    if (typeof text !== "string") return guard.runAsItIs("", () => send(query));
    return guard.run(text, (statement) => send({ ...query, text: statement }));
  }
  return replacing(client, {
    query(first, ...rest) {
      const config = typeof first === "string" ? { text: first } : first;
      if (typeof config.submit === "function") {
        config.callback ??= rest.find((argument) => typeof argument === "function");
        let isSent = false;
        const submit = () => {
          isSent = true;
          send(config);
        };
        guard.runAsItIs(config.text ?? "", submit).catch((error) => isSent || config.handleError?.(error));
        return config;
      }
      const callback = rest.find((argument) => typeof argument === "function") ?? config.callback;
      const running = run(config, typeof rest[0] === "function" ? void 0 : rest[0]);
      if (!callback) return running;
      running.then((result) => callback(null, result), callback);
      return void 0;
    },
    release: () => guard.fail("tx.release() would give away the till's transaction"),
    end: () => guard.fail("tx.end() would end the till's transaction")
  });
}
function pgliteTx(client, guard) {
  const own = client;
  const query = (sql, ...rest) => guard.run(sql, (statement) => own.query(statement, ...rest));
  return replacing(client, {
    query,
    exec: async (sql, options) => [await query(sql, [], options)].flat(),
    sql: (strings, ...values) => values.length === 0 ? query(strings.join("")) : guard.runAsItIs(strings.join(" $1 "), () => own.sql(strings, ...values)),
    rollback: async () => void await query("ROLLBACK")
  });
}

// js/postgres/store.ts
var UNDEFINED_TABLE = "42P01";
var SERIALIZATION_FAILURE = "40001";
var DEFAULT_POOL_SIZE = 10;
var recovering = (query, code, recover) => (...statement) => query(...statement).catch((error) => {
  if (error?.code !== code) throw error;
  return recover(...statement);
});
var queryOn = (client) => async (sql, ...values) => (await client.query(sql, values)).rows;
var isWorker = () => globalThis.navigator?.userAgent === "Cloudflare-Workers";
function driverOf(database) {
  if ("transaction" in database) {
    const inTransaction2 = pgliteTransactions(database);
    return { pool: void 0, inTransaction: inTransaction2, inHookTransaction: inTransaction2, txOf: pgliteTx };
  }
  database.on?.("error", ignore);
  const inTransaction = poolTransactions(database);
  const half = Math.max(1, Math.floor((database.options?.max ?? DEFAULT_POOL_SIZE) / 2));
  return { pool: database, inTransaction, inHookTransaction: atMost(half, inTransaction), txOf: pgTx };
}
function makeStore(database) {
  const { pool, inTransaction, inHookTransaction, txOf } = driverOf(database);
  const queryAtAnyIsolation = recovering(
    queryOn(database),
    SERIALIZATION_FAILURE,
    (...statement) => inTransaction((client) => queryOn(client)(...statement))
  );
  const query = recovering(queryAtAnyIsolation, UNDEFINED_TABLE, async (...statement) => {
    await database.query(CREATE_TABLES);
    return queryAtAnyIsolation(...statement);
  });
  const news = new News(query, pool);
  function openRecords(collection) {
    const records = postgresRecords(query, collection, news.hear);
    if (isWorker()) return records;
    return {
      ...records,
      wait: (key, options) => news.wait(collection, key, options, () => records.read(key))
    };
  }
  return {
    ...postgresEvents(query),
    records: (collection) => ({
      ...portableRecords(collection, openRecords),
      async transaction(work, { signal } = {}) {
        await unlessAborted(signal, query(`SELECT FROM ${RECORDS}, ${QUEUES} LIMIT 0`));
        const written = [];
        const result = await inHookTransaction((client) => {
          const guard = new Guard(client, signal);
          const inside = guardedRecords(guard, collection, (each) => written.push(each));
          return guard.around(() => work(txOf(client, guard), inside));
        }, signal);
        written.forEach(news.hear);
        return result;
      }
    })
  };
}
function guardedRecords(guard, collection, onSignal) {
  const query = queryOn({ query: (sql, values) => guard.own(sql, values) });
  const records = portableRecords(collection, (name) => postgresRecords(query, name, onSignal));
  return {
    ...records,
    write(key, record) {
      guard.keepRecord();
      return records.write(key, record);
    }
  };
}
var storeOf = oneStoreEach(makeStore);
function postgresStore(pool) {
  checkDatabase(pool);
  return storeOf(pool);
}
export {
  postgresStore
};
