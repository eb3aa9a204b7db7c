// Runs an example shop on loopback, until Ctrl-C: the Worker, or with `--node` the Node server.
// Cards go to an imitation of Stripe. Coins go to the sandbox, or with `--lnbits` to a real LNbits, installed first.
import { parseArgs } from 'node:util';
import { installLnbits } from './tools/lnbits.mjs';
import { installPackages } from './tools/npm.mjs';

const { values } = parseArgs({ options: { node: { type: 'boolean' }, lnbits: { type: 'boolean' } } });
installPackages();
if (values.lnbits) {
  installLnbits();
  console.log('Starting LNbits…');
}
const { startDemo } = await import('./demo/demo.mjs');
const { startNodeShop } = await import('./demo/node-shop.mjs');
const { startWorkerShop } = await import('./demo/worker-shop.mjs');

const { PORT = 8787, DATABASE_URL } = process.env;
const startShop = values.node ? (settings) => startNodeShop(settings, DATABASE_URL) : startWorkerShop;
const demo = await startDemo(startShop, { lnbits: values.lnbits, port: Number(PORT) });
console.log(`
Open ${demo.url}/ and buy something. No money is real. Ctrl-C stops everything.
The yellow bar plays the buyer, and has a voucher and the way to the staff page.
`);
