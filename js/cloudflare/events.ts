// Events in SQLite, for both Cloudflare stores. Every later release must open this table, so a change needs a new one.
import type { EventStore } from '../common/store.js';
import type { Statement, Transact } from './sqlite.js';

const TABLE = 'tillwatch_events_v1';

/**
 * A row with an owner is a lease, and one without is a finished event. Either expires at `expires_at`, if set.
 * @internal
 */
export const EVENTS_SCHEMA: Statement[] = [
  [
    `CREATE TABLE IF NOT EXISTS ${TABLE} (key TEXT PRIMARY KEY, owner TEXT, expires_at INTEGER) WITHOUT ROWID`,
  ],
  [`CREATE INDEX IF NOT EXISTS ${TABLE}_expiry ON ${TABLE} (expires_at) WHERE expires_at IS NOT NULL`],
];

/** @internal */
export const NEXT_EXPIRY: Statement = [
  `SELECT MIN(expires_at) AS next FROM ${TABLE} WHERE expires_at IS NOT NULL`,
];

/**
 * Deletes expired rows. The limit keeps a claim quick after a long silence.
 * A claim adds one row at most, so this still keeps up.
 * @internal
 */
export const deleteExpired = (now: number): Statement => [
  `DELETE FROM ${TABLE} WHERE key IN (SELECT key FROM ${TABLE} WHERE expires_at <= ? LIMIT 100)`,
  now,
];

const UPSERT = `INSERT INTO ${TABLE} (key, owner, expires_at) VALUES (?, ?, ?)
  ON CONFLICT (key) DO UPDATE SET owner = excluded.owner, expires_at = excluded.expires_at`;

/** @internal */
export const sqliteEvents = (transact: Transact): EventStore => ({
  async claim(key, owner, leaseMs) {
    const now = Date.now();
    const [row] = await transact([
      deleteExpired(now),
      [
        `${UPSERT} WHERE owner = excluded.owner OR expires_at <= ?`,
        key,
        owner,
        Math.ceil(now + leaseMs),
        now,
      ],
      [`SELECT owner FROM ${TABLE} WHERE key = ?`, key],
    ]);
    if (row?.owner === owner) return 'claimed';
    return row?.owner === null ? 'done' : 'busy';
  },
  async complete(key, retentionMs = Number.POSITIVE_INFINITY) {
    await transact([
      [UPSERT, key, null, Number.isFinite(retentionMs) ? Math.ceil(Date.now() + retentionMs) : null],
    ]);
  },
  async release(key, owner) {
    await transact([[`DELETE FROM ${TABLE} WHERE key = ? AND owner = ?`, key, owner]]);
  },
});
