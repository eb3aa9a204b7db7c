// Compiles only if `tx` has the type of the user's own client, and Cloudflare's own bindings fit.
import type { D1Database, DurableObjectNamespace } from '@cloudflare/workers-types/index.ts';
import type { PGlite, Transaction } from '@electric-sql/pglite';
import type { Pool, PoolClient } from 'pg';
import { d1Store, durableObjectStore } from 'tillwatch/cloudflare';
import { postgresStore } from 'tillwatch/postgres';
import { type Store, storeConformance } from 'tillwatch/testing';

type TxOf<S> = S extends Store<infer Tx> ? Tx : never;
type IsSame<A, B> = (<T>() => T extends A ? 1 : 0) extends <T>() => T extends B ? 1 : 0 ? true : false;

declare const env: { pool: Pool; pglite: PGlite; DB: D1Database; EVENTS: DurableObjectNamespace };

const onPool = postgresStore(env.pool);
const onPGlite = postgresStore(env.pglite);
true satisfies IsSame<TxOf<typeof onPool>, PoolClient>;
true satisfies IsSame<TxOf<typeof onPGlite>, Transaction>;

for (const store of [onPool, onPGlite, d1Store(env.DB), durableObjectStore(env.EVENTS)])
  storeConformance(store);
