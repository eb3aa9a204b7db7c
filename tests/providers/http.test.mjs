// What the built-in providers share: their options, and what they make of a reply that goes wrong.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inspect } from 'node:util';
import { btcpay, lnbits, nowpayments, parseExactJson } from 'tillwatch/providers';
import { ProviderError } from 'tillwatch/till';
import { serve } from '../support/server.mjs';
import { create, read } from './support.mjs';

const [baseUrl, apiKey] = ['https://pay.invalid:8443/a', 'made-up-key'];
const PROVIDERS = {
  LNbits: (options) => lnbits({ baseUrl, apiKey, ...options }),
  BTCPay: (options) => btcpay({ baseUrl, apiKey, storeId: 'One', ...options }),
  NOWPayments: (options) => nowpayments({ baseUrl, apiKey, ...options }),
};

const saying = (status, words) => Response.json({ detail: words, message: words }, { status });

test('an account names the provider, its server and its store', () => {
  assert.deepEqual(
    [...Object.values(PROVIDERS).map((make) => make().account), nowpayments({ apiKey }).account],
    [
      'lnbits https://pay.invalid:8443/a/api/v1',
      'btcpay https://pay.invalid:8443/a/api/v1/stores/One',
      'nowpayments https://pay.invalid:8443/a/v1',
      'nowpayments https://api.nowpayments.io/v1',
    ],
  );
  assert.equal(PROVIDERS.NOWPayments({ baseUrl: `${baseUrl}/v1/` }).account, PROVIDERS.NOWPayments().account);
});

test('a wrong option is a TypeError that names it, and not its value', () => {
  const everywhere = [
    [{ apiKey: undefined }, 'apiKey is missing'],
    [{ apiKey: 'hidden\nkey' }, 'apiKey must be'],
    [{ baseUrl: 'http://pay.invalid' }, 'baseUrl must be https'],
    [{ baseUrl: 'https://me:hidden@pay.invalid' }, 'baseUrl must have no user'],
    [{ apikey: 'hidden' }, 'apikey is unknown'],
  ];
  for (const [name, options, words] of [
    ...Object.keys(PROVIDERS).flatMap((name) => everywhere.map((row) => [name, ...row])),
    ['LNbits', { baseUrl: undefined }, 'baseUrl is missing'],
    ['LNbits', { webhookUrl: 'https://shop.invalid/' }, 'webhookSecret is missing'],
    ['LNbits', { webhookUrl: 'http://localhost.invalid/', webhookSecret: 'hidden' }, 'webhookUrl must be'],
    ['LNbits', { expirySeconds: 0.5 }, 'expirySeconds must be'],
    ['LNbits', { adminKey: 'hidden key' }, 'adminKey must be'],
    ['LNbits', { webhookSecret: [undefined, 'hidden'] }, 'webhookSecret must be'],
    ['BTCPay', { webhookSecret: [] }, 'webhookSecret must be'],
    ['NOWPayments', { ipnSecret: ['hidden', 7] }, 'ipnSecret must be'],
    ['BTCPay', { storeId: undefined }, 'storeId is missing'],
    ['BTCPay', { storeId: '../users' }, 'storeId must be'],
    ['NOWPayments', { webhookUrl: 'https://shop.invalid/' }, 'ipnSecret is missing'],
  ]) {
    assert.throws(
      () => PROVIDERS[name](options),
      (error) =>
        error instanceof TypeError &&
        error.message.includes(`options.${words}`) &&
        !error.message.includes('hidden'),
      `${name}: ${words}`,
    );
  }
});

for (const [name, make] of Object.entries(PROVIDERS)) {
  const errorOf = (fetch) => create(make({ fetch }), { method: 'coin' }).then(assert.fail, (error) => error);

  test(`${name}: only a definite refusal is a ProviderError`, async () => {
    for (const [reply, code, words] of [
      [saying(400, 'No.'), 'refused', '400: No.'],
      [new Response('<html>', { status: 429 }), 'busy', '429'],
      [saying(408, 'Slow.'), undefined, '408: Slow.'],
      [saying(500, 'Oops.'), undefined, '500: Oops.'],
      [saying(520, 'A proxy.'), undefined, '520'],
      [new Response('<html>', { status: 403 }), undefined, '403, but not in its own JSON'],
      [new Response('<html>'), undefined, '200, but not in its own JSON'],
      [new Response('{"a":1-2}'), undefined, '200, but not in its own JSON'],
      [Response.json({}), undefined, 'gave no'],
      [Response.json([null]), undefined, 'gave no'],
    ]) {
      const error = await errorOf(() => reply);
      assert.deepEqual([error instanceof ProviderError, error.code], [code !== undefined, code], words);
      assert.ok(error.message.includes(name) && error.message.includes(words), error.message);
    }
  });

  test(`${name}: no error holds the key, even if the server or fetch quotes it`, async () => {
    for (const fetch of [
      () => saying(401, `No such key: ${apiKey}`),
      () => Promise.reject(new Error(apiKey, { cause: { apiKey } })),
    ]) {
      const error = await errorOf(fetch);
      assert.match(error.message, /\[secret\]/);
      assert.ok(!inspect(error).includes(apiKey));
    }
  });
}

test('Retry-After is passed on', async () => {
  const fetch = () => new Response('', { status: 429, headers: { 'retry-after': '7' } });
  await assert.rejects(read(PROVIDERS.BTCPay({ fetch }), 'a'), { code: 'busy', retryAfterMs: 7000 });
});

test('an endless reply is cut off', async () => {
  let isCancelled = false;
  const endless = new ReadableStream({
    pull: (controller) => controller.enqueue(new Uint8Array(65_536)),
    cancel: () => (isCancelled = true),
  });
  await assert.rejects(
    read(PROVIDERS.LNbits({ fetch: () => new Response(endless) }), 'a'),
    /larger than 1 MiB/,
  );
  await new Promise(setImmediate);
  assert.ok(isCancelled);
});

test('a redirect is not followed, an id stays in its place, and a signal ends a request', async (t) => {
  const [paths, controller] = [[], new AbortController()];
  const server = await serve(({ url }, response) => {
    paths.push(url);
    if (url.endsWith('hang')) controller.abort();
    else response.writeHead(307, { location: '/elsewhere' }).end();
  });
  t.after(server.close);
  const provider = PROVIDERS.LNbits({ baseUrl: server.url });
  await assert.rejects(read(provider, '../wallet?a'), { name: 'Error', message: /307, a redirect/ });
  await assert.rejects(provider.read('hang', { signal: controller.signal }), {
    name: 'Error',
    message: /No whole reply/,
  });
  assert.deepEqual(paths, ['/api/v1/payments/..%2Fwallet%3Fa', '/api/v1/payments/hang']);
});

test('parseExactJson gives each number as its text, and quotes nothing in an error', () => {
  assert.deepEqual(parseExactJson('{"a":[0.10000000000000001,-1E+400],"b":"1 \\" 2","c":true}'), {
    a: ['0.10000000000000001', '-1E+400'],
    b: '1 " 2',
    c: true,
  });
  assert.throws(() => parseExactJson('{"hidden":01}'), {
    name: 'SyntaxError',
    message: 'the text is not JSON',
  });
  assert.throws(() => parseExactJson({}), TypeError);
});

test('limits replace the usual ones', () => {
  const limits = [{ size: 1, windowMs: 1000, calls: ['read'] }];
  for (const make of Object.values(PROVIDERS)) assert.deepEqual(make({ limits }).limits, limits);
});

test("LNbits is busy when its node is down, and its errors do not repeat the webhook's secret", async () => {
  const fetch = (_, { body }) => Response.json({ detail: body, status: 'pending' }, { status: 520 });
  const webhook = { webhookUrl: 'https://shop.invalid/', webhookSecret: 'hidden & awkward' };
  const provider = PROVIDERS.LNbits({ fetch, ...webhook, description: ({ id }) => `Tea for ${id}` });
  const { code, message } = await create(provider).catch((error) => error);
  assert.equal(code, 'busy');
  assert.match(message, /"memo":"Tea for A-17","webhook":"https:\/\/shop.invalid\/\?\[secret\]"/);
});
