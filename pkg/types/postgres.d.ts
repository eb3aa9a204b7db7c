export type { PGliteDatabase, PostgresClient, PostgresPool } from './postgres/drivers.js';
export { postgresStore } from './postgres/store.js';
