import { PGlite } from '@electric-sql/pglite';
import pg from 'pg';
import { type PostgresClient, postgresStore } from 'tillwatch/postgres';

const { DATABASE_URL, DATA_DIR = 'data' } = process.env;

/** PostgreSQL, or else PGlite, which runs in this process and keeps its data in a folder. */
const database = DATABASE_URL ? new pg.Pool({ connectionString: DATABASE_URL }) : new PGlite(DATA_DIR);

await (database as PostgresClient).query(`CREATE TABLE IF NOT EXISTS shipments (
  id serial PRIMARY KEY, order_id text NOT NULL, contents jsonb NOT NULL)`);

/** The till's orders, and the webhook events that have been handled. It makes its own tables. */
export const store = postgresStore<PostgresClient>(database);

/** Waits for the statements in progress, and lets PGlite finish writing. */
export const closeDatabase = (): Promise<void> =>
  database instanceof PGlite ? database.close() : database.end();
