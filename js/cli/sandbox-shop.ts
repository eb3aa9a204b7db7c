// `tillwatch sandbox -- COMMAND` runs a shop beside the sandbox, and lets the terminal play the buyer.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Sandbox } from '../sandbox/types.js';
import { changeLatest } from './sandbox-controls.js';

/** What a person can type, as the command's help lists it. */
export const WORDS = 'pay, pay AMOUNT, receive AMOUNT, check, expire or reverse';

async function obey(sandbox: Sandbox, line: string): Promise<void> {
  const [verb = '', amount, ...more] = line.trim().toLowerCase().split(/\s+/);
  if (!verb) return;
  if (more.length > 0 || (amount ? !/^\d+(\.\d+)?$/.test(amount) : verb === 'receive')) {
    throw new Error(`Type ${WORDS}. An amount looks like 1.50.`);
  }
  const wasKnown = await changeLatest(sandbox, verb, amount ? { amount, total: amount } : {});
  if (!wasKnown) throw new Error(`Type ${WORDS}.`);
}

/** Runs the shop until it ends or `stopped` resolves, and says whether all went well. */
export async function runShop(
  [command = '', ...args]: string[],
  sandbox: Sandbox,
  { origin, port, stopped }: { origin: string; port: string; stopped: Promise<unknown> },
): Promise<boolean> {
  const { credentials } = sandbox;
  const env = {
    ...process.env,
    PORT: port,
    PROVIDER_URL: origin,
    API_KEY: credentials.apiKey,
    API_SECRET: 'apiSecret' in credentials ? credentials.apiSecret : undefined,
    WEBHOOK_SECRET: sandbox.secrets().webhookSecret,
  };
  const shop = spawn(command, args, { env, stdio: ['ignore', 'inherit', 'inherit'] });
  await once(shop, 'spawn').catch(({ message }: Error) => {
    throw new Error(`cannot run "${command}": ${message}`);
  });
  console.log(`The sandbox is at ${origin}. To play the latest payment's buyer, type ${WORDS}.`);

  const keyboard = createInterface({ input: process.stdin }).on('line', (line) =>
    obey(sandbox, line).catch(({ message }: Error) => console.error(message)),
  );
  stopped.then(() => shop.kill());
  const [code, signal] = await once(shop, 'exit');
  keyboard.close();
  return code === 0 || signal === 'SIGINT' || shop.killed;
}
