// Runs the example shop, the payment page and the sandbox on loopback, until Ctrl-C.
import { installPackages } from './tools/npm.mjs';

installPackages();
const { startDemo } = await import('./demo/demo.mjs');

const demo = await startDemo({ port: Number(process.env.PORT ?? 8787) });
// workerd leaves cron triggers to whoever runs it.
setInterval(() => demo.runSchedule().catch(console.error), 60_000);
console.log(`\nOpen ${demo.url}/ and buy something. No money is real. Ctrl-C stops everything.\n`);
