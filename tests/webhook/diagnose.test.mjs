import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { createVerifier, diagnose } from 'tillwatch/webhook';
import { HOOK_URL, mac, NOW, optionsFor, PRESETS, sent, WORDS } from './senders.mjs';

const EVENT = { id: 'evt_1', data: { amount: '5.00', tags: [] } };
const BODY = JSON.stringify(EVENT);
const NOISE = {
  host: 'shop.example',
  'x-request-id': 'r-1',
  'x-trace': 'ab'.repeat(32),
  'x-start': '1700000000',
};

test('it names each preset, however old the delivery', () => {
  for (const name of PRESETS) {
    const { secret, url } = optionsFor(name);
    assert.deepEqual(diagnose({ ...sent(name, BODY, { now: 1e12 }), secret, url }), {
      scheme: name,
      hints: [],
    });
  }
});

const hex = Buffer.from(WORDS).toString('hex');
const unpublished = {
  'a prefix and base64': (body) => ({ 'X-Sign': `hmac-sha256 ${mac(WORDS, [body], 'base64')}` }),
  'a timestamp header': (body, now) => ({
    'X-Timestamp': `${now / 1000}`,
    'X-Signature': mac(WORDS, [`${now / 1000}.`, body]),
  }),
  'a list with milliseconds': (body, now) => ({ Sig: `ts=${now}, s=${mac(WORDS, [body, `:${now}`])}` }),
  'a list whose timestamp is not signed': (body, now) => ({ Sig: `t=${now};v2=${mac(WORDS, [body])}` }),
  'an id, and SHA-512': (body, now) => ({
    'Event-Id': `e${now}`,
    At: `${now}`,
    Sig: mac(WORDS, [`${now}\ne${now}\n`, body], 'hex', 'sha512').toUpperCase(),
  }),
  'a version': (body, now) => ({ At: `${now}`, Sig: `v3=${mac(WORDS, [`v3:${now}:`, body])}` }),
  'the URL': (body) => ({ Sig: mac(WORDS, [`${HOOK_URL}|`, body], 'base64').replace('=', '') }),
  'a hashed key': (body) => ({ Sig: mac(createHash('sha256').update(WORDS).digest(), [body]) }),
  'a hex key': (body) => ({ Sig: mac(WORDS, [body]) }),
};
for (const [name, sign] of Object.entries(unpublished)) {
  test(`from one delivery with ${name}, it finds a scheme that verifies the next`, () => {
    const options = { secret: name === 'a hex key' ? hex : WORDS, url: HOOK_URL };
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

const pretty = JSON.stringify(EVENT, null, 2);
const mishaps = [
  [/white space/, BODY, { secret: `${WORDS}\n` }],
  [/final newline/, BODY, { body: `${BODY}\n` }],
  [/final newline/, `${BODY}\n`, { body: BODY }],
  [/line ends/, pretty, { body: pretty.replaceAll('\n', '\r\n') }],
  [/^The body is re-serialised/, pretty, { body: BODY }],
  [/^The body is re-serialised/, BODY, { body: pretty }],
  [/no scheme reproduces it/, BODY, { secret: 'another secret' }],
  [/No header holds/, BODY, { headers: { host: 'shop.example' } }],
  [/carries the secret itself/, BODY, { headers: { authorization: 'Bearer a-token' }, secret: 'a-token' }],
];
test('where nothing verifies, the first hint is the cause, and none holds the secret', () => {
  for (const [cause, signed, changes] of mishaps) {
    const options = { ...sent('stripe', signed), secret: WORDS, ...changes };
    const { scheme, hints } = diagnose(options);
    assert.equal(scheme, null);
    assert.match(hints[0], cause);
    assert.ok(!hints.join().includes(options.secret.trim()));
  }
});

test('it says when a delivery has more possibilities than it will try', () => {
  const headers = Object.fromEntries(
    Array.from({ length: 199 }, (_, at) => [`id-${at}`, at % 2 ? '1800000000' : 'ab'.repeat(32)]),
  );
  assert.match(diagnose({ headers, body: 'x', secret: WORDS }).hints.at(-1), /too large/);
  assert.throws(
    () => diagnose({ headers: { ...headers, a: '', b: '' }, body: '', secret: WORDS }),
    /200 headers/,
  );
});
