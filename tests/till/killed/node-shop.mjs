import { createServer } from 'node:http';
import { createRequestListener } from '@remix-run/node-fetch-server';
import pg from 'pg';
import { postgresStore } from 'tillwatch/postgres';
import { answer } from './routes.mjs';

const store = postgresStore(new pg.Pool({ connectionString: process.env.DATABASE_URL }));

async function onPaid({ id }, { tx }) {
  await tx.query('INSERT INTO shipments (order_id) VALUES ($1)', [id]);
  await fetch(`${process.env.WAREHOUSE_URL}/ship/${id}`);
}

const server = createServer(createRequestListener((request) => answer(request, { store, onPaid })));
server.listen(0, '127.0.0.1', () => process.send(`http://127.0.0.1:${server.address().port}`));
