// Events in PostgreSQL. Leases run on the database's clock, so that processes whose clocks differ agree on them.
import type { EventStore } from '../common/store.js';
import { escapeText } from '../sql/portable.js';
import { EVENTS, hashOf, type Query } from './schema.js';

// $1 is the key, $2 the owner, and $3 the row's life in milliseconds. A row with no owner is a finished event.
const UPSERT = `INSERT INTO ${EVENTS} AS stored (key_hash, key, owner, expires_at)
  VALUES (${hashOf('$1')}, $1, $2, now() + $3::float8 * interval '1 millisecond')
  ON CONFLICT (key_hash) DO UPDATE SET owner = excluded.owner, expires_at = excluded.expires_at`;

// A successful claim also deletes expired rows. It skips locked ones, so two claims never wait for each other's.
const CLAIM = `WITH claimed AS (
    ${UPSERT} WHERE stored.owner = excluded.owner OR stored.expires_at <= now() RETURNING 1
  ), swept AS (
    DELETE FROM ${EVENTS} WHERE key_hash = ANY (ARRAY(
      SELECT key_hash FROM ${EVENTS} WHERE expires_at <= now() AND key <> $1 AND EXISTS (SELECT FROM claimed)
      ORDER BY expires_at LIMIT 100 FOR UPDATE SKIP LOCKED))
  )
  SELECT 1 FROM claimed`;

const IS_FINISHED = `SELECT 1 FROM ${EVENTS} WHERE key_hash = ${hashOf('$1')} AND owner IS NULL`;

const RELEASE = `DELETE FROM ${EVENTS} WHERE key_hash = ${hashOf('$1')} AND owner = $2`;

/** @internal */
export const postgresEvents = (query: Query): EventStore => ({
  async claim(key, owner, leaseMs) {
    const [claimed] = await query(CLAIM, escapeText(key), escapeText(owner), leaseMs);
    if (claimed) return 'claimed';
    const [finished] = await query(IS_FINISHED, escapeText(key));
    return finished ? 'done' : 'busy';
  },
  async complete(key, retentionMs) {
    await query(UPSERT, escapeText(key), null, Number.isFinite(retentionMs) ? retentionMs : null);
  },
  async release(key, owner) {
    await query(RELEASE, escapeText(key), escapeText(owner));
  },
});
