// A real LNbits on a free loopback port, with a fake Lightning node and its data in a temporary folder.
import { execFile, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { lnbitsPaths } from '../scripts/tools/lnbits.mjs';
import { freePort } from './port.mjs';

/** What one bitcoin costs. A euro is thus 1,600 sat, and a dollar 1,250. */
export const RATES = { EUR: 62_500, USD: 80_000 };

/** The most that LNbits takes in at once. */
const BUYER_SATS = 10_000_000;

/** Without these, LNbits would fetch extensions and prices from the internet, and refuse a webhook on loopback. */
const ON_LOOPBACK = {
  LNBITS_BACKEND_WALLET_CLASS: 'FakeWallet',
  LNBITS_EXTENSIONS_DEACTIVATE_ALL: 'true',
  LNBITS_EXTENSIONS_MANIFESTS: '[]',
  LNBITS_WASM_EXTENSIONS_MANIFESTS: '[]',
  LNBITS_EXCHANGE_RATE_PROVIDERS: '[]',
  LNBITS_CALLBACK_ALLOW_PRIVATE_IPS: 'true',
  LNBITS_CALLBACK_URL_RULES: '[]',
};

async function serveRates() {
  const server = createServer((request, response) => {
    response.end(JSON.stringify({ rates: { median: RATES[request.url.split('/').at(-1)] } }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.unref();
}

/** Resolves once the server accepts connections, and rejects with its log if it ends first. */
function whenReady(server) {
  return new Promise((resolve, reject) => {
    let log = '';
    for (const stream of [server.stdout, server.stderr]) {
      stream.on('data', (chunk) => {
        log = (log + chunk).slice(-8000);
        if (log.includes('Uvicorn running on')) resolve();
      });
    }
    server.on('error', reject).on('close', () => reject(new Error(`LNbits did not start:\n${log}`)));
  });
}

/** Prints an invoice of a node that does not exist, by the BOLT 11 library that LNbits installs. */
const UNREACHABLE_INVOICE = `
import os, sys, time, bolt11
tags = bolt11.Tags.from_dict({'description': 'Refund', 'payment_hash': os.urandom(32).hex(), 'payment_secret': os.urandom(32).hex()})
invoice = bolt11.Bolt11(currency='bc', amount_msat=bolt11.MilliSatoshi(int(sys.argv[1])) or None, date=int(time.time()), tags=tags)
print(bolt11.encode(invoice, os.urandom(32).hex()))`;

/** Makes the first account, the shop's wallet and a buyer's wallet with money in it. */
async function openWallets(baseUrl) {
  async function call(method, path, headers, body) {
    const response = await fetch(baseUrl + path, {
      method,
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify(body),
    });
    if (!response.ok)
      throw new Error(`LNbits answered ${path} with ${response.status}: ${await response.text()}`);
    return response.json();
  }

  const password = randomUUID();
  const account = { username: 'operator', password, password_repeat: password };
  const { access_token: token } = await call('PUT', '/api/v1/auth/first_install', {}, account);
  const operator = { authorization: `Bearer ${token}` };
  const newWallet = (name) => call('POST', '/api/v1/wallet', operator, { name });
  const [shop, buyer] = [await newWallet('shop'), await newWallet('buyer')];
  await call('PUT', '/users/api/v1/balance', operator, { id: buyer.id, amount: BUYER_SATS });

  const balanceOf = async ({ inkey }) =>
    (await call('GET', '/api/v1/wallet', { 'x-api-key': inkey })).balance / 1000;

  return {
    apiKey: shop.inkey,
    adminKey: shop.adminkey,
    shopBalance: () => balanceOf(shop),
    buyerBalance: () => balanceOf(buyer),
    async buyerInvoice(sats, { expirySeconds: expiry } = {}) {
      const invoice = { out: false, amount: Number(sats), memo: 'Refund', expiry };
      return (await call('POST', '/api/v1/payments', { 'x-api-key': buyer.inkey }, invoice)).bolt11;
    },
    async pay(invoice) {
      const bolt11 = invoice.replace(/^lightning:/i, '').toLowerCase();
      await call('POST', '/api/v1/payments', { 'x-api-key': buyer.adminkey }, { out: true, bolt11 });
    },
    async createWallet({ currency } = {}) {
      const { inkey, adminkey } = await newWallet('another');
      if (currency) await call('PATCH', '/api/v1/wallet', { 'x-api-key': adminkey }, { currency });
      return inkey;
    },
  };
}

/**
 * Starts a server, with `settings` as further environment variables.
 *
 * - `baseUrl`, `apiKey` and `adminKey` are the options of `lnbits()` for the shop's wallet.
 * - `shopBalance()` and `buyerBalance()` resolve with each wallet's sats.
 * - `buyerInvoice(sats, { expirySeconds })` resolves with an invoice of the buyer's, to pay a refund to.
 * - `unreachableInvoice(sats)` resolves with an invoice that the fake node cannot pay, by default for any amount.
 * - `pay(invoice)` pays a BOLT 11 invoice or a `lightning:` link from the buyer's wallet, and rejects if LNbits will not.
 * - `createWallet({ currency })` resolves with the key of another wallet, which keeps its accounts in that currency.
 * - `close()` removes it all.
 */
export async function startLnbits(settings = {}) {
  const { python, source } = lnbitsPaths();
  const folder = mkdtempSync(join(tmpdir(), 'tillwatch-lnbits-'));
  // LNbits looks for its static files below the folder that it runs in.
  symlinkSync(source, join(folder, 'lnbits'));
  const [rates, port] = [await serveRates(), await freePort()];
  const server = spawn(
    python,
    ['-m', 'uvicorn', 'lnbits.__main__:app', '--host=127.0.0.1', `--port=${port}`],
    {
      cwd: folder,
      stdio: ['ignore', 'pipe', 'pipe'],
      env: {
        ...ON_LOOPBACK,
        LNBITS_DATA_FOLDER: join(folder, 'data'),
        LNBITS_EXTENSIONS_PATH: join(folder, 'data'),
        LNBITS_PRICE_AGGREGATOR_URL: `http://127.0.0.1:${rates.address().port}`,
        ...settings,
      },
    },
  );
  const closed = new Promise((resolve) => server.on('close', resolve));
  const stop = () => server.kill('SIGKILL');
  process.on('exit', stop);

  async function close() {
    process.off('exit', stop);
    stop();
    rates.close();
    await closed;
    rmSync(folder, { recursive: true, force: true });
  }

  try {
    await whenReady(server);
    const baseUrl = `http://127.0.0.1:${port}`;
    const unreachableInvoice = async (sats = 0) =>
      (await promisify(execFile)(python, ['-c', UNREACHABLE_INVOICE, String(sats * 1000)])).stdout.trim();
    return { baseUrl, ...(await openWallets(baseUrl)), unreachableInvoice, close };
  } catch (error) {
    await close();
    throw error;
  }
}
