// Records in SQLite, for both Cloudflare stores. Every later release must open these tables, so a change needs new ones.
import type { QueuePlace, Records } from '../common/store.js';
import { QUEUE_HEAD } from '../sql/portable.js';
import type { Statement, Transact } from './sqlite.js';

const RECORDS = 'tillwatch_records_v1';
const QUEUES = 'tillwatch_queues_v1';

/** @internal */
export const RECORDS_SCHEMA: Statement[] = [
  [
    `CREATE TABLE IF NOT EXISTS ${RECORDS} (
      collection TEXT NOT NULL, key TEXT NOT NULL, version INTEGER NOT NULL, value TEXT NOT NULL,
      PRIMARY KEY (collection, key))`,
  ],
  [
    `CREATE TABLE IF NOT EXISTS ${QUEUES} (
      collection TEXT NOT NULL, key TEXT NOT NULL, queue TEXT NOT NULL, at INTEGER NOT NULL,
      PRIMARY KEY (collection, key, queue)) WITHOUT ROWID`,
  ],
  [`CREATE INDEX IF NOT EXISTS ${QUEUES}_order ON ${QUEUES} (collection, queue, at, key)`],
];

// A D1 batch cannot branch, so each statement of a write checks the version itself, and the record changes last.
// In each, ?1 is the collection, ?2 the key and ?3 the new version.
const IS_NEXT_VERSION = `?3 = 1 + COALESCE((SELECT version FROM ${RECORDS} WHERE collection = ?1 AND key = ?2), 0)`;

const LEAVE_QUEUES = `DELETE FROM ${QUEUES}
  WHERE collection = ?1 AND key = ?2 AND queue NOT IN (SELECT due.key FROM json_each(?4) AS due) AND ${IS_NEXT_VERSION}`;

const TAKE_PLACES = `INSERT INTO ${QUEUES} (collection, key, queue, at)
  SELECT ?1, ?2, due.key, due.value FROM json_each(?4) AS due WHERE ${IS_NEXT_VERSION}
  ON CONFLICT (collection, key, queue) DO UPDATE SET at = excluded.at WHERE at <> excluded.at`;

const WRITE_RECORD = `INSERT INTO ${RECORDS} (collection, key, version, value)
  SELECT ?1, ?2, ?3, ?4 WHERE ${IS_NEXT_VERSION}
  ON CONFLICT (collection, key) DO UPDATE SET version = excluded.version, value = excluded.value
  RETURNING version`;

const READ = `SELECT version, value FROM ${RECORDS} WHERE collection = ? AND key = ?`;

const VALUE = `(SELECT value FROM ${RECORDS} WHERE collection = place.collection AND key = place.key) AS value`;

const listing = (columns: string) => `SELECT ${columns} FROM ${QUEUES} AS place
  WHERE collection = ? AND queue = ? AND (at, key) > (?, ?) AND at <= ? ORDER BY at, key LIMIT ?`;

const COUNT = `SELECT COUNT(*) AS count FROM ${QUEUES} WHERE collection = ? AND queue = ? AND at <= ?`;

const SCAN = `SELECT key FROM ${RECORDS} WHERE collection = ? AND key >= ? ORDER BY key LIMIT ? + 1`;

/** @internal */
export const sqliteRecords = (transact: Transact, collection: string): Records => ({
  async read(key) {
    const [row] = await transact([[READ, collection, key]]);
    return row ? { version: row.version as number, value: row.value as string } : null;
  },
  async write(key, { version, value, due }) {
    const places = JSON.stringify(due);
    const written = await transact([
      [LEAVE_QUEUES, collection, key, version, places],
      [TAKE_PLACES, collection, key, version, places],
      [WRITE_RECORD, collection, key, version, value],
    ]);
    return written.length > 0;
  },
  async list(queue, { until, limit, after = QUEUE_HEAD, withValues }) {
    const sql = listing(withValues ? `key, at, ${VALUE}` : 'key, at');
    const rows = await transact([[sql, collection, queue, after.at, after.key, until, limit]]);
    return rows as unknown as QueuePlace[];
  },
  async count(queue, until) {
    const [row] = await transact([[COUNT, collection, queue, until]]);
    return row?.count as number;
  },
  // A cursor is the next page's first key.
  async scan({ prefix, cursor, limit }) {
    const rows = await transact([[SCAN, collection, cursor || prefix, limit]]);
    const keys = rows.map((row) => row.key as string).filter((key) => key.startsWith(prefix));
    return { keys: keys.slice(0, limit), cursor: keys[limit] ?? null };
  },
});
