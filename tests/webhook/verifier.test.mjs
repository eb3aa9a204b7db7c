import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inspect } from 'node:util';
import { createVerifier, schemes } from 'tillwatch/webhook';
import { seededBelow } from '../../harness/random.mjs';
import { wasmBytes } from '../support/wasm-memory.mjs';
import { ALL_PRESETS, HOOK_URL, mac, NOW, optionsFor, signedBy, TEST_KEY, toRequest } from './senders.mjs';

const BODY = '{"id": "evt_1"}';
const stripe = createVerifier(optionsFor('stripe'));
const verify = (input) => stripe.verify(input, { now: NOW });
const refused = (input, code, message = /./) =>
  assert.rejects(verify(input), { name: 'WebhookError', code, message });
const withHeader = (value) => ({ headers: { 'stripe-signature': value }, body: BODY });
const signature = (t) => mac(TEST_KEY, [`${t}.`, BODY]);

test('a body that was read or parsed is body_not_raw, with the way to get the raw one', async () => {
  const request = toRequest(signedBy('stripe', BODY));
  await request.json();
  await refused(request, 'body_not_raw', /before anything reads it/);
  await refused({ ...signedBy('stripe', BODY), body: JSON.parse(BODY) }, 'body_not_raw', /express\.raw/);
});

test('the bytes received are the bytes hashed: 0xFF, and a byte order mark', async () => {
  const binary = Uint8Array.of(0x7b, 0xff, 0x7d);
  assert.deepEqual((await verify(toRequest(signedBy('stripe', binary)))).bytes, binary);
  for (const input of [signedBy('stripe', `\ufeff${BODY}`), toRequest(signedBy('stripe', `\ufeff${BODY}`))]) {
    const delivery = await verify(input);
    assert.deepEqual([delivery.json(), delivery.id], [{ id: 'evt_1' }, 'evt_1']);
  }
});

test('headers may be in any case or lists, and a body any view of bytes', async () => {
  const value = signedBy('stripe', BODY).headers['stripe-signature'];
  const { buffer } = new TextEncoder().encode(`..${BODY}..`);
  for (const headers of [{ 'STRIPE-Signature': [value] }, new Headers({ 'stripe-signature': value })]) {
    for (const body of [new DataView(buffer, 2, BODY.length), buffer.slice(2, -2)]) {
      assert.equal((await verify({ headers, body })).timestamp, NOW);
    }
  }
});

test('a secret that cannot be right is a TypeError that says why', () => {
  const faults = [
    ['stripe', `${TEST_KEY}\n`, /white space/],
    ['stripe', '', /empty/],
    ['stripe', undefined, /missing/],
    ['stripe', [undefined, TEST_KEY], /missing/],
    ['stripe', [TEST_KEY, ''], /secret\[1\] is empty/],
    ['standard', 'a2V5!cw==', /not base64/],
    ['adyen-platform', 'abc', /not hex/],
  ];
  for (const [scheme, secret, message] of faults) {
    assert.throws(() => createVerifier({ scheme, secret }), { name: 'TypeError', message });
  }
});

test('a scheme that would trust something unsigned, or a wrong option, is a TypeError', () => {
  const faults = [
    [{ scheme: { header: 'X-Sig', idHeader: 'X-Id' } }, /must sign \{id\}/],
    [{ scheme: { header: 'X-Sig', timestampHeader: 'X-At' } }, /must sign \{timestamp\}/],
    [{ scheme: { header: 'X-Sig', hsah: 'sha512' } }, /hsah/],
    [{ scheme: { header: 'X-Sig', separator: ',, ' } }, /separator must not/],
    [{ scheme: { ...schemes.stripe, timestampPrefix: 'v1=a' } }, /timestampPrefix must not/],
    [{ scheme: { header: 'X-Sig', idHeader: 'X-Id', content: '{id}{header:A}{body}' } }, /keep \{id\} apart/],
    [{ scheme: { header: 'X-Sig', content: '{header:A}' } }, /must hold \{body\} once/],
    [{ scheme: 'square' }, /url is required/],
    [{ scheme: 'dedyx' }, /scheme must be one of/],
    [{ scheme: 'stripe', toleranceSeconds: Number.NaN }, /toleranceSeconds/],
  ];
  for (const [options, message] of faults) {
    assert.throws(() => createVerifier({ secret: TEST_KEY, ...options }), { name: 'TypeError', message });
  }
});

test('a timestamp a day ahead, or in milliseconds, is out of range', async () => {
  await refused(
    signedBy('stripe', BODY, { now: NOW + 86_400_000 }),
    'timestamp_out_of_range',
    /86400 s in the future/,
  );
  await refused(withHeader(`t=${NOW},v1=${signature(NOW)}`), 'timestamp_out_of_range', /milliseconds/);
});

test('of two signatures, either may be the valid one', async () => {
  const [t, wrong] = [NOW / 1000, '0'.repeat(64)];
  for (const pair of [`v1=${wrong},v1=${signature(t)}`, `v1=${signature(t)},v1=${wrong}`]) {
    assert.equal((await verify(withHeader(`t=${t},${pair}`))).id, 'evt_1');
  }
});

test('a signature of the wrong length, or thousands of them, is refused and harms nothing', async () => {
  await refused(withHeader('t=1,v1=abcd'), 'malformed_signature');
  await refused(
    withHeader(`t=1${`,v1=${signature(1)}`.repeat(5000)}`),
    'malformed_signature',
    /32 signatures/,
  );
  await refused({ headers: {}, body: BODY }, 'missing_signature');
  assert.equal((await verify(signedBy('stripe', BODY))).id, 'evt_1');
});

test('an endless body is cancelled at the limit, and one whose declared length is over it is not read at all', async () => {
  let [read, cancelled] = [0, false];
  const endless = () =>
    new ReadableStream(
      {
        pull: (stream) => stream.enqueue(new Uint8Array(65_536).fill(read++)),
        cancel: () => (cancelled = true),
      },
      { highWaterMark: 0 },
    );
  await refused(toRequest({ headers: { 'content-length': '2097153' }, body: endless() }), 'body_too_large');
  assert.equal(read, 0);
  await refused(toRequest({ headers: {}, body: endless() }), 'body_too_large');
  assert.deepEqual([read, cancelled], [33, true]);
});

test('after 100,000 malformed deliveries it still verifies, and its memory has stopped growing', () => {
  const below = seededBelow(9);
  const pieces = [',', '=', ' ', 'v1=', 't=', '\ud800', 'я', '9'.repeat(400), '\0', '-'];
  const cases = ALL_PRESETS.map((name) => [createVerifier(optionsFor(name)), signedBy(name, BODY)]);
  const damage = (text) =>
    text.slice(0, below(text.length)) + pieces[below(pieces.length)] + text.slice(below(90));
  const sizes = [];
  // Making stack traces would take most of the time.
  Error.stackTraceLimit = 0;
  for (let count = 1; count <= 100_000; count++) {
    const [verifier, { headers }] = cases[below(cases.length)];
    const damaged = Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, damage(value)]));
    assert.throws(
      () => verifier.verifySync({ headers: damaged, body: 'x' }),
      (error) => error.name === 'WebhookError',
    );
    if (count % 20_000 === 0) sizes.push(wasmBytes()[0]);
  }
  Error.stackTraceLimit = 10;
  assert.ok(sizes[0] > 0);
  assert.equal(sizes.at(-1), sizes[0]);
  for (const [verifier, input] of cases)
    assert.equal(verifier.verifySync(input, { now: NOW }).json().id, 'evt_1');
});

test('hundreds of verifiers, in use at once, never take on each other’s secrets', async () => {
  const body = 'x'.repeat(40_000);
  const keys = Array.from({ length: 300 }, (_, at) => `${TEST_KEY} ${at}`);
  const verifiers = keys.map((secret) => createVerifier({ scheme: 'github', secret }));
  const verdicts = (shift) =>
    Promise.allSettled(
      verifiers.map((each, at) => each.verify(signedBy('github', body, { key: keys.at(at - shift) }))),
    );
  assert.ok((await verdicts(0)).every(({ status }) => status === 'fulfilled'));
  assert.ok((await verdicts(1)).every(({ reason }) => reason?.code === 'signature_mismatch'));
});

test('verifiers that are made and dropped, with their options changed afterwards, leave nothing behind', () => {
  const scheme = { ...schemes.stripe };
  const kept = createVerifier({ scheme, secret: TEST_KEY });
  scheme.content = '';
  const before = wasmBytes()[0];
  for (let count = 0; count < 5000; count++)
    createVerifier({ scheme: 'stripe', secret: `${count}`.padEnd(2000, 'x') });
  assert.equal(wasmBytes()[0], before);
  assert.equal(kept.verifySync(signedBy('stripe', BODY), { now: NOW }).id, 'evt_1');
});

test('a verifier takes nothing from the one made just before it, whichever option differs', () => {
  const input = signedBy('stripe', '{"id":"evt_1","other":"evt_2"}', { now: NOW - 10_000 });
  const outcome = (changes) => {
    const verifier = createVerifier({
      scheme: { ...schemes.stripe },
      secret: [TEST_KEY],
      ...changes,
    });
    try {
      const { id, secretIndex } = verifier.verifySync(input, { now: NOW });
      return `${id} ${secretIndex}`;
    } catch (error) {
      return error.code;
    }
  };
  for (const [changes, expected] of [
    [{ secret: [TEST_KEY.toUpperCase()] }, 'signature_mismatch'],
    [{ secret: [Buffer.from(`${TEST_KEY}!`)] }, 'signature_mismatch'],
    [{ secret: ['new', TEST_KEY] }, 'evt_1 1'],
    [{ scheme: { ...schemes.stripe, prefix: 'v2=' } }, 'malformed_signature'],
    [{ scheme: { ...schemes.stripe, timestampUnit: 'ms' } }, 'timestamp_out_of_range'],
    [{ toleranceSeconds: 5 }, 'timestamp_out_of_range'],
    [{ maxBodyBytes: 5 }, 'body_too_large'],
    [{ idField: 'other' }, 'evt_2 0'],
  ]) {
    assert.deepEqual([outcome({}), outcome(changes)], ['evt_1 0', expected]);
  }
  for (const secret of [[TEST_KEY], Buffer.from(TEST_KEY)]) {
    assert.equal(outcome({ secret }), 'evt_1 0');
    secret.fill('x');
    assert.equal(outcome({ secret }), 'signature_mismatch');
  }
});

test('no secret is in a verifier, a delivery or an error, however it is printed', async () => {
  const verifier = createVerifier({ scheme: 'square', secret: TEST_KEY, url: HOOK_URL });
  const delivery = await verifier.verify(signedBy('square', BODY));
  const error = await verifier.verify({ ...signedBy('square', BODY), body: '' }).catch((error) => error);
  assert.equal(error.code, 'signature_mismatch');
  for (const value of [verifier, delivery, error]) {
    assert.ok(!(inspect(value, { showHidden: true, depth: 9 }) + JSON.stringify(value)).includes(TEST_KEY));
  }
});
