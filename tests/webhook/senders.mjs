// Each provider's way of signing, written out on node:crypto so that no test rests on our own signer.
import { createHash, createHmac } from 'node:crypto';

export const NOW = 1_800_000_000_000;
export const HOOK_URL = 'https://shop.example/hooks';
export const TEST_KEY = 'plain words for a test key';

export const mac = (key, parts, encoding = 'hex', hash = 'sha256') =>
  parts.reduce((hmac, part) => hmac.update(part), createHmac(hash, key)).digest(encoding);

/** `JSON.stringify`, with the members of every object in the order of their names. */
export const sortedJson = (json) =>
  JSON.stringify(JSON.parse(json), (_, value) =>
    typeof value === 'object' && value && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );

const signers = {
  standard: (key, body, t, id) => ({
    'webhook-id': id,
    'webhook-timestamp': `${t}`,
    'webhook-signature': `v1,${mac(key, [`${id}.${t}.`, body], 'base64')}`,
  }),
  stripe: (key, body, t) => ({ 'stripe-signature': `t=${t},v1=${mac(key, [`${t}.`, body])}` }),
  paddle: (key, body, t) => ({ 'paddle-signature': `ts=${t};h1=${mac(key, [`${t}:`, body])}` }),
  slack: (key, body, t) => ({
    'x-slack-request-timestamp': `${t}`,
    'x-slack-signature': `v0=${mac(key, [`v0:${t}:`, body])}`,
  }),
  btcpay: (key, body) => ({ 'btcpay-sig': `sha256=${mac(key, [body])}` }),
  'coinbase-commerce': (key, body) => ({ 'x-cc-webhook-signature': mac(key, [body]) }),
  square: (key, body) => ({ 'x-square-hmacsha256-signature': mac(key, [HOOK_URL, body], 'base64') }),
  github: (key, body) => ({ 'x-hub-signature-256': `sha256=${mac(key, [body])}` }),
  shopify: (key, body) => ({ 'x-shopify-hmac-sha256': mac(key, [body], 'base64') }),
  razorpay: (key, body) => ({ 'x-razorpay-signature': mac(key, [body]) }),
  'lemon-squeezy': (key, body) => ({ 'x-signature': mac(key, [body]) }),
  paystack: (key, body) => ({ 'x-paystack-signature': mac(key, [body], 'hex', 'sha512') }),
  'adyen-platform': (key, body) => ({ hmacsignature: mac(key, [body], 'base64') }),
  nowpayments: (key, body) => ({ 'x-nowpayments-sig': mac(key, [sortedJson(body)], 'hex', 'sha512') }),
  oxapay: (key, body) => ({ hmac: mac(key, [body], 'hex', 'sha512') }),
  'crypto-pay': (key, body) => ({
    'crypto-pay-api-signature': mac(createHash('sha256').update(key).digest(), [body]),
  }),
  mollie: (key, body) => ({ 'x-mollie-signature': `sha256=${mac(key, [body])}` }),
  polar: (...parts) => signers.standard(...parts),
  'coinbase-cdp': (key, body, t, _id, listed) => {
    const v0 = `t=${t},v0=${mac(key, [`${t}.`, body])}`;
    if (!listed) return { 'x-hook0-signature': v0 };
    const names = Object.keys(listed).join(' ');
    const v1 = mac(key, [[t, names, ...Object.values(listed), ''].join('.'), body]);
    return { ...listed, 'x-hook0-signature': `${v0},h=${names},v1=${v1}` };
  },
};

export const ALL_PRESETS = Object.keys(signers);

/** The presets that sign a body byte for byte, so that any bytes will do for one. */
export const RAW_BODY_PRESETS = ALL_PRESETS.filter((name) => name !== 'nowpayments');

/** The secret that a provider would show for `key`. */
export function secretFor(scheme, key = TEST_KEY) {
  if (scheme === 'standard') return ['whsec', Buffer.from(key).toString('base64')].join('_');
  return scheme === 'adyen-platform' ? Buffer.from(key).toString('hex').toUpperCase() : key;
}

/** `{ headers, body }` as the provider would send it. `listed` holds more headers for `coinbase-cdp` to sign. */
export const signedBy = (scheme, body, { key = TEST_KEY, now = NOW, id = 'msg_1', listed } = {}) => ({
  headers: signers[scheme](key, body, Math.floor(now / 1000), id, listed),
  body,
});

export const optionsFor = (scheme) => ({ scheme, secret: secretFor(scheme), url: HOOK_URL });

export const toRequest = ({ headers, body }) =>
  new Request(HOOK_URL, { method: 'POST', headers, body, duplex: 'half' });
