// Runs an example shop and the sandbox on loopback, until Ctrl-C: the Worker, or with `--node` the Node server.
import { parseArgs } from 'node:util';
import { installPackages } from './tools/npm.mjs';

const { values } = parseArgs({ options: { node: { type: 'boolean' } } });
installPackages();
const { STAFF, startDemo } = await import('./demo/demo.mjs');

const demo = await startDemo({
  example: values.node ? 'node' : 'worker',
  port: Number(process.env.PORT ?? 8787),
  databaseUrl: process.env.DATABASE_URL,
});
console.log(`
Open ${demo.url}/ and buy something. No money is real. Ctrl-C stops everything.
For the staff page, sign in as "${STAFF.username}" with the password "${STAFF.password}".
`);
