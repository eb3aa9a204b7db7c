import { PGlite } from '@electric-sql/pglite';
import pg from 'pg';
import { type PostgresClient, postgresStore } from 'tillwatch/postgres';
import { PRODUCT } from '../../storefront/shop.ts';

const { DATABASE_URL, DATA_DIR = 'data' } = process.env;

/** PostgreSQL, or else PGlite, which runs in this process and keeps its data in a folder. */
const database = DATABASE_URL ? new pg.Pool({ connectionString: DATABASE_URL }) : new PGlite(DATA_DIR);

/** For the shop's own statements, outside the till's transactions. */
export const client: PostgresClient = database;

await client.query('CREATE TABLE IF NOT EXISTS shipments (id serial PRIMARY KEY, order_id text NOT NULL)');
await client.query(`CREATE TABLE IF NOT EXISTS credit_notes (
  id serial PRIMARY KEY, order_id text NOT NULL, amount numeric NOT NULL, currency text NOT NULL)`);
await client.query('CREATE TABLE IF NOT EXISTS stock (unit integer PRIMARY KEY, order_id text UNIQUE)');
await client.query('INSERT INTO stock SELECT generate_series(1, $1) ON CONFLICT DO NOTHING', [PRODUCT.units]);

/** The till's orders. It makes its own tables. */
export const store = postgresStore<PostgresClient>(database);

/** Waits for the statements in progress, and lets PGlite finish writing. */
export const closeDatabase = (): Promise<void> =>
  database instanceof PGlite ? database.close() : database.end();
