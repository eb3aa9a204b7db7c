import type { Records } from '../common/store.js';
import { QUEUE_HEAD } from '../sql/portable.js';
import { SIGNAL } from './news.js';
import { CHANNEL, hashOf, QUEUES, type Query, RECORDS, startOf } from './schema.js';

// $1 is always the collection. In a read or a write, $2 is the key.
const IS_THIS_RECORD = `collection = $1 AND key_hash = ${hashOf('$2')}`;

const READ = `SELECT version, value FROM ${RECORDS} WHERE ${IS_THIS_RECORD}`;

/**
 * A write as one statement, which makes it atomic. `change` stores the record. Only if it does are the record's
 * places in the queues set to those in $5, a JSON object of due times.
 */
const writing = (change: string) => `WITH written AS (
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

const WRITE_FIRST = writing(`INSERT INTO ${RECORDS} (collection, key_hash, key, version, value)
  VALUES ($1, ${hashOf('$2')}, $2, $3, $4) ON CONFLICT DO NOTHING`);

const WRITE_NEXT = writing(
  `UPDATE ${RECORDS} SET version = $3, value = $4 WHERE ${IS_THIS_RECORD} AND version = $3::bigint - 1`,
);

// One of these ends a write. The server sends a notification only when its transaction commits.
const QUIETLY = 'SELECT 1 FROM written';
const WAKING = `SELECT signal, pg_notify('${CHANNEL}', signal) FROM written`;

// This sorts as (at, key) does, but is written so that the index can be used.
const ORDER = `at, ${startOf('key')}, key`;

const VALUE = `(SELECT value FROM ${RECORDS} WHERE collection = $1 AND key_hash = place.key_hash) AS value`;

// With a plain `>`, the planner would expect no rows among places that share a time, and scan the table for them.
const listing = (columns: string) => `SELECT ${columns} FROM ${QUEUES} AS place
  WHERE collection = $1 AND queue = $2 AND at <= $5
    AND (${ORDER}) >= ($3, ${startOf('$4')}, $4) AND (at, key) <> ($3, $4)
  ORDER BY ${ORDER} LIMIT $6`;

const COUNT = `SELECT count(*) FROM ${QUEUES} WHERE collection = $1 AND queue = $2 AND at <= $3`;

// No index orders the keys, so a scan goes through the whole collection by their hashes.
const SCAN = `SELECT key, encode(key_hash, 'hex') AS cursor FROM ${RECORDS}
  WHERE collection = $1 AND key_hash >= decode($2, 'hex') ORDER BY key_hash LIMIT $3::bigint + 1`;

/**
 * `onSignal` hears of each write that wakes.
 * Drivers give a `bigint` column as text, a number or a BigInt, so each goes through `Number`.
 * @internal
 */
export const postgresRecords = (
  query: Query,
  collection: string,
  onSignal: (signal: string) => void,
): Records => ({
  async read(key) {
    const [row] = await query(READ, collection, key);
    return row ? { version: Number(row.version), value: row.value as string } : null;
  },
  async write(key, { version, value, due, wakes }) {
    const sql = `${version === 1 ? WRITE_FIRST : WRITE_NEXT} ${wakes ? WAKING : QUIETLY}`;
    const [written] = await query(sql, collection, key, version, value, JSON.stringify(due));
    if (written && wakes) onSignal(written.signal as string);
    return written !== undefined;
  },
  async list(queue, { until, limit, after = QUEUE_HEAD, withValues }) {
    const sql = listing(withValues ? `key, at, ${VALUE}` : 'key, at');
    const rows = await query(sql, collection, queue, after.at, after.key, until, limit);
    return rows.map(({ key, at, value }) => ({
      key: key as string,
      at: Number(at),
      value: value as string | undefined,
    }));
  },
  async count(queue, until) {
    const [row] = await query(COUNT, collection, queue, until);
    return Number(row?.count);
  },
  async scan({ prefix, cursor, limit }) {
    const rows = (await query(SCAN, collection, cursor ?? '', limit)) as { key: string; cursor: string }[];
    const keys = rows.slice(0, limit).map(({ key }) => key);
    return { keys: keys.filter((key) => key.startsWith(prefix)), cursor: rows[limit]?.cursor ?? null };
  },
});
