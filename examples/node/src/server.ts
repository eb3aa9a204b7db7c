import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createRequestListener } from '@remix-run/node-fetch-server';
import { storefront } from '../../storefront/routes.ts';
import { closeDatabase } from './database.ts';
import { handleWebhook, till } from './payments.ts';

const { HOST = '127.0.0.1', PORT = '3000', STAFF_PASSWORD } = process.env;

/** The panel's script, with the files that it loads from beside itself. */
const folder = new URL('pkg/script/', import.meta.resolve('tillwatch/package.json'));
const names = readdirSync(folder).filter((name) => name.endsWith('.js'));
const scripts = new Map(names.map((name) => [`/${name}`, readFileSync(new URL(name, folder), 'utf8')]));

function answer(request: Request): Response | Promise<Response> {
  const { pathname } = new URL(request.url);
  if (pathname === '/webhook') return handleWebhook(request);
  const script = scripts.get(pathname);
  if (script) return new Response(script, { headers: { 'content-type': 'text/javascript' } });
  return storefront(request, { till, staffPassword: STAFF_PASSWORD });
}

const server = createServer(createRequestListener(answer)).listen(Number(PORT), HOST);
await once(server, 'listening');
console.log(`The shop is at http://${HOST}:${(server.address() as AddressInfo).port}`);

// Finds the payments whose webhook never came, and tries failed work again.
const schedule = setInterval(() => till.reconcile().catch(console.error), 60_000);

await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
clearInterval(schedule);
await once(server.close(), 'close');
await closeDatabase();
