import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { parseArgs } from 'node:util';
import { createRequestListener } from '@remix-run/node-fetch-server';
import type { Provider } from '../sandbox/options.js';
import { createSandbox } from '../sandbox/sandbox.js';
import type { Sandbox } from '../sandbox/types.js';
import { parseHttpUrl, parseScheme } from './input.js';
import { ROUTES, withControls } from './sandbox-controls.js';
import { runShop, WORDS } from './sandbox-shop.js';

export const usage = `Usage: tillwatch sandbox [options] [-- COMMAND]

Serves a stand-in for a provider on loopback, and prints its keys and a log of requests.

  --provider NAME   dedyx (the default) or xh
  --port PORT       Default: 8790, or any free port if that is busy
  --webhook URL     Where to post webhooks, signed with TILLWATCH_SECRET if that is set
  --scheme SCHEME   A preset's name, or a custom scheme as JSON (default: standard)
  --address TEXT    Put every payment on this one address
  --memo            Give each payment a memo
  --uri TEMPLATE    Give each payment a wallet link, such as 'tron:{address}?amount={amount}'
  --hide-received   Leave paid_amount out of Dedyx's public status

COMMAND is your shop. It is run with PORT, PROVIDER_URL, API_KEY, WEBHOOK_SECRET and, for xh,
API_SECRET in its environment. Webhooks then go to /webhook on that port, and you play the
buyer by typing ${WORDS}.

These routes play the buyer and the network. ID is a payment's id, or "latest".

${ROUTES}`;

const USUAL_PORT = 8790;

const log = (line: string) => console.log(`${new Date().toISOString().slice(11, 19)} ${line}`);

async function listen(port: string | undefined) {
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) < 2 ** 16)) {
    throw new Error('--port must be a number from 0 to 65535');
  }
  const server = createServer();
  const listenOn = (number: number) => once(server.listen(number, '127.0.0.1'), 'listening');
  await (port === undefined ? listenOn(USUAL_PORT).catch(() => listenOn(0)) : listenOn(Number(port)));
  return { server, origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

/** A port for the shop: the one in `PORT`, or one that is free now. */
async function shopPort(): Promise<string> {
  if (process.env.PORT) return process.env.PORT;
  const { server, origin } = await listen('0');
  await once(server.close(), 'close');
  return new URL(origin).port;
}

/** A client can register any URL, but only the person who ran the command may name another machine. */
const deliverTo = (chosen: string | undefined) => async (request: Request) => {
  const { href, hostname, origin } = new URL(request.url);
  const allowed = ['127.0.0.1', 'localhost'].includes(hostname) || (chosen && href === new URL(chosen).href);
  const response = allowed ? await fetch(request).catch(() => undefined) : undefined;
  log(`webhook to ${origin}: ${allowed ? (response?.status ?? 'no reply') : 'not sent; see --webhook'}`);
  if (!response) throw new Error('The webhook was not delivered');
  return response;
};

/** A command that creates a payment, ready to be pasted into a shell. */
function createCommand({ credentials }: Sandbox, origin: string): string {
  const headers = [
    `X-Api-Key: ${credentials.apiKey}`,
    ...('apiSecret' in credentials ? [`X-Api-Secret: ${credentials.apiSecret}`] : []),
    `Idempotency-Key: ${randomUUID()}`,
    'Content-Type: application/json',
  ];
  return [
    `curl ${origin}/api/v1/payments`,
    ...headers.map((header) => `-H '${header}'`),
    `-d '{"amount": "12.50", "currency": "USDT"}'`,
  ].join(' \\\n    ');
}

function introduce(provider: Provider, sandbox: Sandbox, origin: string, ownSecret: boolean): void {
  const { webhookSecret, rotation, live } = sandbox.secrets();
  const settings = {
    ...sandbox.credentials,
    baseUrl: origin,
    ...(provider === 'xh' ? { liveApiKey: live.apiKey, liveApiSecret: live.apiSecret } : rotation),
    webhookSecret: ownSecret ? webhookSecret : '(from TILLWATCH_SECRET)',
  };
  const lines = Object.entries(settings).map(([name, value]) => `  ${name.padEnd(16)}${value}`);
  console.log(
    [
      `A sandbox for ${provider}. Nothing in it is real, and Ctrl-C forgets it all.\n`,
      ...lines,
      `\nTo create a payment:\n${createCommand(sandbox, origin)}`,
      `\nTo pay a payment, by its id or as the latest:\ncurl -X POST ${origin}/sandbox/payments/latest/pay\n`,
    ].join('\n'),
  );
}

export async function run(args: string[]): Promise<boolean> {
  const string = { type: 'string' } as const;
  const boolean = { type: 'boolean' } as const;
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  const command = args.slice(end + 1);
  const { values } = parseArgs({
    args: args.slice(0, end),
    options: {
      provider: string,
      port: string,
      webhook: string,
      scheme: string,
      address: string,
      memo: boolean,
      uri: string,
      'hide-received': boolean,
    },
  });
  const provider = (values.provider ?? 'dedyx') as Provider;
  const port = command.length > 0 ? await shopPort() : undefined;
  const target = values.webhook ?? (port && `http://127.0.0.1:${port}/webhook`);
  const url = target === undefined ? undefined : parseHttpUrl('--webhook', target);
  const secret = process.env.TILLWATCH_SECRET || undefined;
  const webhook = { url, secret, scheme: parseScheme(values.scheme ?? 'standard'), deliver: deliverTo(url) };
  const { address, memo, uri } = values;
  const wallet = { address, memo, uri, showReceived: !values['hide-received'] };

  const { server, origin } = await listen(values.port);
  try {
    const sandbox = createSandbox({ provider, webhook, wallet, paymentUrl: `${origin}/pay/{token}` });
    const answer = withControls(sandbox);
    const logged = async (request: Request) => {
      const response = await answer(request);
      // Beside a shop, its polling would break into what is being typed.
      if (port && request.method === 'GET' && response?.ok) return response;
      log(`${request.method} ${new URL(request.url).pathname} ${response?.status ?? 'dropped'}`);
      return response;
    };
    server.on('request', (incoming, outgoing) => {
      const drop = () => {
        outgoing.destroy();
        return new Response();
      };
      createRequestListener(async (request) => (await logged(request)) ?? drop())(incoming, outgoing);
    });
    const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
    if (port) return await runShop(command, sandbox, { origin, port, stopped }).finally(sandbox.close);
    introduce(provider, sandbox, origin, !secret);
    await stopped;
    sandbox.close();
    return true;
  } finally {
    server.close().closeAllConnections();
  }
}
