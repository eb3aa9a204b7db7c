import { refuse } from '../common/options.js';
import type { EventStore } from '../common/store.js';
import { type Row, SCHEMA, sqlStore } from './sql.js';

/** The part of a `D1Database` that the store uses. */
export interface D1Binding {
  /** Prepares a statement. */
  prepare(sql: string): { bind(...values: unknown[]): unknown };
  /** Runs statements as one transaction. */
  batch(statements: unknown[]): Promise<{ results: unknown[] }[]>;
}

/** A Worker may make a store for each request, so this is kept by database. */
const hasTable = new WeakSet<D1Binding>();

/** An event store in a D1 database. It makes its own table, `tillwatch_events_v1`. */
export function d1Store(database: D1Binding): EventStore {
  if (typeof database?.batch !== 'function') refuse('database must be a D1 binding; check its name in env');
  return sqlStore(async (statements) => {
    const all = hasTable.has(database) ? statements : [...SCHEMA, ...statements];
    try {
      const results = await database.batch(
        all.map(([sql, ...values]) => database.prepare(sql).bind(...values)),
      );
      hasTable.add(database);
      return results.at(-1)?.results as Row[];
    } catch (error) {
      // The database may have been restored to a time before the table.
      hasTable.delete(database);
      throw error;
    }
  });
}
