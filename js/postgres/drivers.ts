// Gives a `pg` pool and a PGlite database one shape. Neither package is imported: the user brings it.
import { refuse } from '../common/options.js';

/** What runs a statement: a pool, one of its clients, or a transaction. */
export interface PostgresClient {
  /** Runs one statement, with `$1`, `$2`… standing for `values`. */
  query(sql: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
}

/** The part of `pg`'s `PoolClient` that the store uses. */
interface PooledClient extends PostgresClient {
  release(destroy?: boolean): void;
  on?(event: 'error', listener: () => void): unknown;
  off?(event: 'error', listener: () => void): unknown;
}

/** The part of `pg`'s `Pool` that the store uses. `Client` is what `onPaid` gets as `tx`. */
export interface PostgresPool<Client> extends PostgresClient {
  /** Lends a client. */
  connect(): Promise<Client & PooledClient>;
  /** Never called. It mirrors `pg`'s second form, without which TypeScript cannot infer `Client`. */
  connect(callback: never): void;
  /** Tells of an idle connection that has died. */
  on?(event: 'error', listener: () => void): unknown;
}

/** The part of `PGlite` that the store uses. `Client` is what `onPaid` gets as `tx`. */
export interface PGliteDatabase<Client> extends PostgresClient {
  /** Runs `work` in a transaction, during which every other statement waits. */
  transaction<T>(work: (tx: Client) => Promise<T>): Promise<T>;
}

/**
 * Runs `work` in a transaction that sees what others commit, and commits if it resolves.
 * @internal
 */
export type InTransaction<Client> = <T>(work: (client: Client) => Promise<T>) => Promise<T>;

/** An `error` event with no listener ends the process. The statement that the error concerns rejects anyway. */
const ignore = () => {};

/** A store may be made for each request, and a pool needs only one listener. */
const poolsWithListener = new WeakSet<object>();

function poolTransactions<Client>(pool: PostgresPool<Client>): InTransaction<Client> {
  if (!poolsWithListener.has(pool)) pool.on?.('error', ignore);
  poolsWithListener.add(pool);

  return async (work) => {
    const client = await pool.connect();
    client.on?.('error', ignore);
    let isBroken = false;
    try {
      await client.query('BEGIN ISOLATION LEVEL READ COMMITTED');
      const result = await work(client);
      await client.query('COMMIT');
      return result;
    } catch (error) {
      await client.query('ROLLBACK').catch(() => (isBroken = true));
      throw error;
    } finally {
      client.off?.('error', ignore);
      client.release(isBroken);
    }
  };
}

/** @internal */
export function transactionsOf<Client>(
  database: PostgresPool<Client> | PGliteDatabase<Client>,
): InTransaction<Client> {
  if (typeof database?.query === 'function') {
    // PGlite has one connection, so nobody else commits meanwhile, and the isolation level does not matter.
    if ('transaction' in database) return (work) => database.transaction(work);
    if ('connectionParameters' in database) {
      refuse("pool must be pg's Pool, not a Client, where other requests would join each transaction");
    }
    if (typeof database.connect === 'function') return poolTransactions(database);
  }
  return refuse("pool must be pg's Pool, or a PGlite database");
}
