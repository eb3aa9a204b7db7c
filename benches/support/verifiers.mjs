// Each contender verifies a delivery of its own provider's and parses its JSON. This runs in workerd and Node.
import { sign as octokitSign, verify as octokitVerify } from '@octokit/webhooks-methods';
import { Webhook } from 'standardwebhooks';
import Stripe from 'stripe';
import { createVerifier } from 'tillwatch/webhook';

const SECRET = 'words that stand for a benchmark secret';

/** JSON of exactly `bytes` bytes, about as dense in members as a payment event. */
export function eventOf(bytes) {
  const event = { id: 'evt_1', lines: [], note: '' };
  const line = (at) => ({
    id: `line_${at}`,
    amount: 1000 + at,
    currency: 'usd',
    description: 'A kilo of coffee',
  });
  for (let at = 0; at < (bytes - 40) / 90 - 1; at++) event.lines.push(line(at));
  event.note = 'x'.repeat(bytes - JSON.stringify(event).length);
  return JSON.stringify(event);
}

const ours = (scheme) => createVerifier({ scheme, secret: scheme === 'standard' ? btoa(SECRET) : SECRET });

/** Each takes a body as text, does its set-up once, and returns the function to time. */
export const contenders = {
  tillwatch(body) {
    const verifier = ours('stripe');
    const headers = verifier.sign({ body });
    return async () => (await verifier.verify({ headers, body })).json();
  },

  stripe(body) {
    const header = ours('stripe').sign({ body })['stripe-signature'];
    const inWorker = globalThis.navigator?.userAgent === 'Cloudflare-Workers';
    const provider = Stripe.createSubtleCryptoProvider();
    return inWorker
      ? () => Stripe.webhooks.constructEventAsync(body, header, SECRET, undefined, provider)
      : () => Stripe.webhooks.constructEvent(body, header, SECRET);
  },

  async octokit(body) {
    const signature = await octokitSign(SECRET, body);
    return async () => (await octokitVerify(SECRET, body, signature)) && JSON.parse(body);
  },

  standardwebhooks(body) {
    const [webhook, headers] = [new Webhook(btoa(SECRET)), ours('standard').sign({ body })];
    return () => webhook.verify(body, headers);
  },

  // The floor for anything built on WebCrypto: a kept key, a decoded signature, and no header to read.
  async 'crypto.subtle'(body) {
    const encoder = new TextEncoder();
    const algorithm = { name: 'HMAC', hash: 'SHA-256' };
    const key = await crypto.subtle.importKey('raw', encoder.encode(SECRET), algorithm, false, [
      'sign',
      'verify',
    ]);
    const mac = await crypto.subtle.sign('HMAC', key, encoder.encode(body));
    return async () =>
      (await crypto.subtle.verify('HMAC', key, mac, encoder.encode(body))) && JSON.parse(body);
  },
};

const prepared = new Map();

export async function repeat(name, bytes, times) {
  const key = `${name} ${bytes}`;
  if (!prepared.has(key)) prepared.set(key, await contenders[name](eventOf(bytes)));
  const verify = prepared.get(key);
  for (let count = 0; count < times; count++) {
    if ((await verify()).id !== 'evt_1') throw new Error(`${name} did not verify`);
  }
}

export default {
  async fetch(request) {
    await repeat(...(await request.json()));
    return new Response('done');
  },
};
