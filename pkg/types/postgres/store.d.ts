import type { Store } from '../common/store.js';
import { type PGliteDatabase, type PostgresClient, type PostgresPool } from './drivers.js';
/**
 * A store in PostgreSQL, given `pg`'s `Pool` or a PGlite database. It makes its own tables, whose names begin
 * with `tillwatch_`. A till on this store gives `onPaid` a client as `tx`, in the transaction that fulfils the order.
 */
export declare function postgresStore<Client extends PostgresClient>(pool: PostgresPool<Client> | PGliteDatabase<Client>): Store<Client>;
