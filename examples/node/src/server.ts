import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createRequestListener } from '@remix-run/node-fetch-server';
import { storefront } from '../../storefront/routes.ts';
import { client, closeDatabase } from './database.ts';
import { settings } from './env.ts';
import { till } from './payments.ts';
import { stockIn } from './stock.ts';

const { HOST = '127.0.0.1', PORT = '3000' } = process.env;

/** The panel's script, with the files that it loads from beside itself. */
const folder = new URL('pkg/script/', import.meta.resolve('tillwatch/package.json'));
const names = readdirSync(folder).filter((name) => name.endsWith('.js'));
const scripts = new Map(names.map((name) => [`/${name}`, readFileSync(new URL(name, folder), 'utf8')]));

const shop = { till, stock: stockIn(client), settings };

function answer(request: Request): Response | Promise<Response> {
  const script = scripts.get(new URL(request.url).pathname);
  if (script) return new Response(script, { headers: { 'content-type': 'text/javascript' } });
  return storefront(request, shop);
}

const server = createServer(createRequestListener(answer)).listen(Number(PORT), HOST);
await once(server, 'listening');
console.log(`The shop is at http://${HOST}:${(server.address() as AddressInfo).port}`);

// Finds the payments whose webhook never came, and tries failed work again.
const reconcile = () => till.reconcile().catch(console.error);
const schedule = setInterval(reconcile, 60_000);
reconcile();

await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
clearInterval(schedule);
server.close();
// A held status request would otherwise keep the shop up for 25 s. The buyer's page asks again.
server.closeAllConnections();
await closeDatabase();
