import type { Store } from '../common/store.js';
import { portableRecords } from '../sql/portable.js';
import { type PGliteDatabase, type PostgresClient, type PostgresPool, transactionsOf } from './drivers.js';
import { postgresEvents } from './events.js';
import { postgresRecords } from './records.js';
import { CREATE_TABLES, QUEUES, type Query, RECORDS } from './schema.js';

// After either of these errors the statement has changed nothing, so it is safe to run again.
const UNDEFINED_TABLE = '42P01';
const SERIALIZATION_FAILURE = '40001';

/** Runs a statement, or `recover` in its place if it fails with this SQLSTATE. */
const recovering =
  (query: Query, code: string, recover: Query): Query =>
  (...statement) =>
    query(...statement).catch((error) => {
      if (error?.code !== code) throw error;
      return recover(...statement);
    });

const queryOn =
  (client: PostgresClient): Query =>
  async (sql, ...values) =>
    (await client.query(sql, values)).rows as Record<string, unknown>[];

const recordsOn = (query: Query, collection: string) =>
  portableRecords(collection, (name) => postgresRecords(query, name));

/**
 * A store in PostgreSQL, given `pg`'s `Pool` or a PGlite database. It makes its own tables, whose names begin
 * with `tillwatch_`. A till on this store gives `onPaid` a client as `tx`, in the transaction that fulfils the order.
 */
export function postgresStore<Client extends PostgresClient>(
  pool: PostgresPool<Client> | PGliteDatabase<Client>,
): Store<Client> {
  const inTransaction = transactionsOf(pool);

  // Where the server's default isolation is stricter than READ COMMITTED, a statement that loses a race fails.
  const queryAtAnyIsolation = recovering(queryOn(pool), SERIALIZATION_FAILURE, (...statement) =>
    inTransaction((client) => queryOn(client)(...statement)),
  );
  // Tables are made only once found missing, so a role that may not create any can use existing ones.
  const query = recovering(queryAtAnyIsolation, UNDEFINED_TABLE, async (...statement) => {
    await pool.query(CREATE_TABLES);
    return queryAtAnyIsolation(...statement);
  });

  return {
    ...postgresEvents(query),
    records: (collection) => ({
      ...recordsOn(query, collection),
      async transaction(work) {
        // Inside the transaction, a missing table would abort it.
        await query(`SELECT FROM ${RECORDS}, ${QUEUES} LIMIT 0`);
        return inTransaction(async (client) => {
          const result = await work(client, recordsOn(queryOn(client), collection));
          // If `work` caught a failed statement, COMMIT would roll back with no error. This statement throws instead.
          await client.query('SELECT');
          return result;
        });
      },
    }),
  };
}
