// Each contender verifies a delivery of its own provider's and parses its JSON. This runs in workerd and Node.
import { sign as octokitSign, verify as octokitVerify } from '@octokit/webhooks-methods';
import { Webhook } from 'standardwebhooks';
import Stripe from 'stripe';
import { createVerifier, createWebhookHandler, memoryStore } from 'tillwatch/webhook';
// webhooks.mjs writes this file from the manual.
import documentedWorker from '../../target/bench/documented-worker.mjs';

const SECRET = 'words that stand for a benchmark secret';

/** JSON of exactly `bytes` bytes, about as dense in members as a payment event. */
function eventOf(bytes) {
  const event = { id: 'evt_1', lines: [], note: '' };
  const line = (at) => ({
    id: `line_${at}`,
    amount: 1000 + at,
    currency: 'usd',
    description: 'A kilo of coffee',
  });
  // A line takes under 90 bytes, and the rest of the event about 40. The note makes up the difference.
  for (let at = 0; at < (bytes - 40) / 90 - 1; at++) event.lines.push(line(at));
  event.note = 'x'.repeat(bytes - JSON.stringify(event).length);
  return JSON.stringify(event);
}

const ours = (scheme) => createVerifier({ scheme, secret: scheme === 'standard' ? btoa(SECRET) : SECRET });

const webCrypto = Stripe.createSubtleCryptoProvider();
const stripeEvent =
  globalThis.navigator?.userAgent === 'Cloudflare-Workers'
    ? (body, header) => Stripe.webhooks.constructEventAsync(body, header, SECRET, undefined, webCrypto)
    : (body, header) => Stripe.webhooks.constructEvent(body, header, SECRET);

/** Each takes a body as text, does its set-up once, and returns the function to time. */
const fromText = {
  // As the README does it, with a verifier made for each delivery.
  tillwatch(body) {
    const headers = ours('stripe').sign({ body });
    return async () => (await ours('stripe').verify({ headers, body })).json();
  },

  // The worst case: `createVerifier` caches the last verifier, and alternating secrets always miss that cache.
  'tillwatch, two secrets in turn'(body) {
    const secrets = [SECRET, SECRET.toUpperCase()];
    const make = (turn) => createVerifier({ scheme: 'stripe', secret: secrets[turn] });
    const headers = secrets.map((_, turn) => make(turn).sign({ body }));
    let turn = 0;
    return async () => {
      turn = 1 - turn;
      return (await make(turn).verify({ headers: headers[turn], body })).json();
    };
  },

  'tillwatch, kept'(body) {
    const verifier = ours('stripe');
    const headers = verifier.sign({ body });
    return async () => (await verifier.verify({ headers, body })).json();
  },

  stripe(body) {
    const header = ours('stripe').sign({ body })['stripe-signature'];
    return () => stripeEvent(body, header);
  },

  async octokit(body) {
    const signature = await octokitSign(SECRET, body);
    return async () => (await octokitVerify(SECRET, body, signature)) && JSON.parse(body);
  },

  standardwebhooks(body) {
    const [webhook, headers] = [new Webhook(btoa(SECRET)), ours('standard').sign({ body })];
    return () => webhook.verify(body, headers);
  },

  // The fastest that anything built on WebCrypto could be: a kept key, a decoded signature, and no header to read.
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

/** A request with a `Content-Length`, as a real sender's has. The bodies are ASCII, so a character is a byte. */
const post = (headers, body) =>
  new Request('https://shop.example/', {
    method: 'POST',
    headers: { ...headers, 'content-length': body.length },
    body,
  });

/** Times `endpoint`, which answers a `Request` that is signed in `scheme`. */
const answering = (scheme, endpoint) => (body) => {
  const headers = ours(scheme).sign({ body });
  return async () => (await endpoint(post(headers, body))).ok && { id: 'evt_1' };
};

/** Answers with an SDK, which remembers no event. `parse` verifies the body and parses it. */
const bareEndpoint = (scheme, parse) =>
  answering(scheme, async (request) => {
    const event = await parse(await request.text(), request.headers);
    return new Response(`received ${event.id}`, event ? undefined : { status: 401 });
  });

const env = { WEBHOOK_SECRET: SECRET };

/** As `fromText`, but each answers a whole `Request`. */
const fromRequest = {
  // It also claims the event and records its end, in a new store each time so that no delivery is a duplicate.
  'tillwatch handler': answering(
    'stripe',
    createWebhookHandler({
      verifier: () => ours('stripe'),
      store: () => memoryStore(),
      namespace: 'bench',
      onEvent: (delivery) => delivery.json(),
    }),
  ),

  tillwatch: answering('stripe', (request) => documentedWorker.fetch(request, env)),

  stripe: bareEndpoint('stripe', (body, headers) => stripeEvent(body, headers.get('stripe-signature'))),

  octokit: bareEndpoint(
    'github',
    async (body, headers) =>
      (await octokitVerify(SECRET, body, headers.get('x-hub-signature-256'))) && JSON.parse(body),
  ),

  standardwebhooks: bareEndpoint('standard', (body, headers) =>
    new Webhook(btoa(SECRET)).verify(body, Object.fromEntries(headers)),
  ),
};

export const contenders = { text: fromText, Request: fromRequest };

const prepared = new Map();

export async function repeat(input, name, bytes, times) {
  const key = `${input} ${name} ${bytes}`;
  if (!prepared.has(key)) prepared.set(key, await contenders[input][name](eventOf(bytes)));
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
