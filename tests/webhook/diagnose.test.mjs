import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { diagnose } from 'tillwatch/diagnose';
import { createVerifier } from 'tillwatch/webhook';
import { ALL_PRESETS, HOOK_URL, mac, NOW, optionsFor, signedBy, sortedJson, TEST_KEY } from './senders.mjs';

const EVENT = { id: 'evt_1', data: { amount: '5.00', tags: [] } };
const BODY = JSON.stringify(EVENT);
const NOISE = {
  host: 'shop.example',
  'x-request-id': 'r-1',
  'x-trace': 'ab'.repeat(32),
  'x-start': '1700000000',
};

test('it names each preset, however old the delivery', () => {
  for (const name of ALL_PRESETS) {
    const { secret, url } = optionsFor(name);
    assert.deepEqual(diagnose({ ...signedBy(name, BODY, { now: 1e12 }), secret, url }), {
      scheme: name,
      hints: [],
    });
  }
});

const hex = Buffer.from(TEST_KEY).toString('hex');
const iso = (time) => new Date(time).toISOString();
const unpublished = {
  'a prefix and base64': (body) => ({ 'X-Sign': `hmac-sha256 ${mac(TEST_KEY, [body], 'base64')}` }),
  'a timestamp header': (body, now) => ({
    'X-Timestamp': `${now / 1000}`,
    'X-Signature': mac(TEST_KEY, [`${now / 1000}.`, body]),
  }),
  'a list with milliseconds': (body, now) => ({ Sig: `ts=${now}, s=${mac(TEST_KEY, [body, `:${now}`])}` }),
  'a list whose timestamp is not signed': (body, now) => ({ Sig: `t=${now};v2=${mac(TEST_KEY, [body])}` }),
  'an id, and SHA-512': (body, now) => ({
    'Event-Id': `e${now}`,
    At: `${now}`,
    Sig: mac(TEST_KEY, [`${now}\ne${now}\n`, body], 'hex', 'sha512').toUpperCase(),
  }),
  'a version': (body, now) => ({ At: `${now}`, Sig: `v3=${mac(TEST_KEY, [`v3:${now}:`, body])}` }),
  'the URL': (body) => ({ Sig: mac(TEST_KEY, [`${HOOK_URL}|`, body], 'base64').replace('=', '') }),
  'a hashed key': (body) => ({ Sig: mac(createHash('sha256').update(TEST_KEY).digest(), [body]) }),
  'a hex key': (body) => ({ Sig: mac(TEST_KEY, [body]) }),
  'URL-safe base64': (body) => ({ Sig: mac(TEST_KEY, [body], 'base64url', 'sha512') }),
  'an ISO timestamp': (body, now) => ({ At: iso(now), Sig: mac(TEST_KEY, [iso(now), body]) }),
  'an ISO timestamp in a list': (body, now) => ({
    Sig: `t=${iso(now)};v1=${mac(TEST_KEY, [`${iso(now)}.`, body])}`,
  }),
  'a signed header': (body, now) => ({ Nonce: `n${now}`, Sig: mac(TEST_KEY, [`n${now}:`, body]) }),
  'sorted JSON': (body) => ({ Sig: mac(TEST_KEY, [sortedJson(body)]) }),
  'sorted JSON and a timestamp': (body, now) => ({
    At: `${now}`,
    Sig: mac(TEST_KEY, [`${now}.`, sortedJson(body)]),
  }),
  "sorted JSON in a preset's header": (body) => ({ 'X-Signature': mac(TEST_KEY, [sortedJson(body)]) }),
};
for (const [name, sign] of Object.entries(unpublished)) {
  test(`from one delivery with ${name}, it finds a scheme that verifies the next`, () => {
    const options = { secret: name === 'a hex key' ? hex : TEST_KEY, url: HOOK_URL };
    const headers = { ...NOISE, ...sign(BODY, NOW - 86_400_000) };
    const { scheme, hints } = diagnose({ headers, body: BODY, ...options });
    assert.deepEqual(hints, []);
    const next = { headers: sign('{}', NOW), body: '{}' };
    assert.equal(
      createVerifier({ scheme, ...options })
        .verifySync(next, { now: NOW })
        .text(),
      '{}',
    );
  });
}

test('a signed topic is not taken for the id, which would make every later event a duplicate', () => {
  const headers = { 'X-Event-Type': 'paid', Sig: mac(TEST_KEY, ['paid.', BODY]) };
  const { scheme } = diagnose({ headers, body: BODY, secret: TEST_KEY });
  assert.deepEqual([scheme.content, scheme.idHeader], ['{header:x-event-type}.{body}', undefined]);
});

const base64 = (bytes) => Buffer.from(bytes).toString('base64');
const inBody = mac(TEST_KEY, ['some:fields'], 'base64');
const selfSigned = JSON.stringify({ items: [{ additionalData: { hmacSignature: inBody } }] });
const withHeaders = (more) => ({ ...signedBy('stripe', BODY).headers, ...more });
const pretty = JSON.stringify(EVENT, null, 2);

/** Each is the hint to expect, the body that was signed, and what `diagnose` is given differently. */
const mishaps = [
  [/white space/, BODY, { secret: `${TEST_KEY}\n` }],
  [/final newline/, BODY, { body: `${BODY}\n` }],
  [/final newline/, `${BODY}\n`, { body: BODY }],
  [/line ends/, pretty, { body: pretty.replaceAll('\n', '\r\n') }],
  [/^The body is re-serialised/, pretty, { body: BODY }],
  [/^The body is re-serialised/, BODY, { body: pretty }],
  [/no scheme reproduces it/, BODY, { secret: 'another secret' }],
  [/no scheme reproduces it/, JSON.stringify({ signature: 'ab'.repeat(44) }), { secret: 'another secret' }],
  [/encoded as base64/, BODY, { body: base64(BODY) }],
  [/encoded as base64/, BODY, { body: base64(BODY).replace(/.{20}/g, '$&\r\n') }],
  [/encoded as hex/, BODY, { body: Buffer.from(BODY).toString('hex') }],
  [/encoded as a JSON string/, BODY, { body: JSON.stringify(BODY) }],
  [/encoded as a form/, pretty, { body: String(new URLSearchParams({ payload: pretty })) }],
  [/covers the body's base64/, base64(BODY), { body: BODY }],
  [/is compressed/, BODY, { body: gzipSync(BODY) }],
  [
    /is compressed/,
    BODY,
    { body: brotliCompressSync(pretty), headers: withHeaders({ 'content-encoding': 'br' }) },
  ],
  [/was decompressed/, BODY, { body: '{}', headers: withHeaders({ 'content-encoding': 'gzip' }) }],
  [/holds its own signature/, BODY, { body: selfSigned, headers: NOISE }],
  [/holds its own signature/, BODY, { body: selfSigned, headers: { hmacsignature: inBody } }],
  [/holds its own signature/, BODY, { body: `amount=5&sign=${'ab'.repeat(16)}`, headers: {} }],
  [/looks like MD5/, BODY, { headers: { ...NOISE, sign: mac(TEST_KEY, [BODY], 'hex', 'md5') } }],
  [
    /looks like SHA-1/,
    BODY,
    { headers: { 'x-hub-signature': `sha1=${mac(TEST_KEY, [BODY], 'hex', 'sha1')}` } },
  ],
  [/public-key/, BODY, { headers: { 'x-signature': base64('r'.repeat(256)) } }],
  [/JSON Web Signature/, BODY, { headers: { 'x-jws': `${base64('{"alg":"ES256","kid":"1"}')}..abc` } }],
  [/No header holds/, BODY, { body: JSON.stringify({ tx_hash: 'ab'.repeat(32) }), headers: {} }],
  [/No header holds/, BODY, { headers: { host: 'shop.example' } }],
  [/carries the secret itself/, BODY, { headers: { authorization: 'Bearer a-token' }, secret: 'a-token' }],
];
test('where nothing verifies, the first hint is the cause, and none holds the secret', () => {
  for (const [cause, signed, changes] of mishaps) {
    const options = { ...signedBy('stripe', signed), secret: TEST_KEY, ...changes };
    const { scheme, hints } = diagnose(options);
    assert.equal(scheme, null, String(cause));
    assert.match(hints[0], cause);
    assert.ok(!hints.join().includes(options.secret.trim()));
  }
});

test('it says when a delivery has more possibilities than it will try', () => {
  const headers = Object.fromEntries(
    Array.from({ length: 199 }, (_, at) => [`id-${at}`, at % 2 ? '1800000000' : 'ab'.repeat(32)]),
  );
  assert.match(diagnose({ headers, body: 'x', secret: TEST_KEY }).hints.at(-1), /too large/);
  assert.throws(
    () => diagnose({ headers: { ...headers, a: '', b: '' }, body: '', secret: TEST_KEY }),
    /200 headers/,
  );
});
