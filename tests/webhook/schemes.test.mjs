// The parts of a custom scheme that no preset shows in full.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createVerifier } from 'tillwatch/webhook';
import { mac, NOW, TEST_KEY, toRequest } from './senders.mjs';

const BODY = '{"id":"evt_1"}';
const verifierOf = (parts) => createVerifier({ scheme: { header: 'sig', ...parts }, secret: TEST_KEY });

test('base64 is read in either alphabet', () => {
  const verifier = verifierOf({ encoding: 'base64', hash: 'sha512' });
  const signatures = ['base64', 'base64url'].map((encoding) => mac(TEST_KEY, ['{}'], encoding, 'sha512'));
  assert.match(signatures[1], /[-_]/);
  for (const sig of signatures)
    assert.equal(verifier.verifySync({ headers: { sig }, body: '{}' }).text(), '{}');
});

test('an ISO 8601 timestamp is signed as written, is UTC without a zone, and is held to the tolerance', () => {
  const verifier = verifierOf({ timestampHeader: 'at', content: '{timestamp}{body}' });
  const timestampOf = (at) =>
    verifier.verifySync({ headers: { at, sig: mac(TEST_KEY, [at, BODY]) }, body: BODY }, { now: NOW })
      .timestamp;
  for (const at of ['2027-01-15T08:00:00Z', '2027-01-15T08:00:00', '2027-01-15 11:00:00.000000000+03:00']) {
    assert.equal(timestampOf(at), NOW);
  }
  assert.throws(() => timestampOf('2027-01-15T08:00:00+03:00'), { code: 'timestamp_out_of_range' });
  assert.throws(() => timestampOf('2027-02-31T08:00:00Z'), { code: 'malformed_signature' });
});

test('a header in the content is signed, and must be there', async () => {
  const verifier = verifierOf({ content: '{header:X-Topic}:{body}:{header:X-Shop}' });
  const others = { 'x-topic': 'paid', 'x-shop': 'a' };
  for (const body of [BODY, BODY.padEnd(40_000)]) {
    const sig = mac(TEST_KEY, ['paid:', body, ':a']);
    const verify = (changes) => verifier.verify(toRequest({ headers: { ...others, sig, ...changes }, body }));
    assert.equal((await verify({})).text(), body);
    await assert.rejects(verify({ 'x-shop': 'b' }), { code: 'signature_mismatch' });
    await assert.rejects(verify({ 'x-topic': '' }), { code: 'missing_signature', message: /X-Topic/ });
    assert.deepEqual(verifier.sign({ body, headers: others }), { sig });
  }
  assert.throws(() => verifier.sign({ body: BODY }), { name: 'TypeError', message: /no X-Topic header/ });
});

// The crate sorts with its own code, and its tests read the same pairs.
test('sorted JSON is written as JSON.stringify writes it', () => {
  const verifier = verifierOf({ content: '{sortedJson}' });
  const pairs = JSON.parse(readFileSync(new URL('sorted-json.json', import.meta.url), 'utf8'));
  assert.ok(pairs.length > 0);
  for (const [body, sorted] of pairs) {
    assert.equal(verifier.verifySync({ headers: { sig: mac(TEST_KEY, [sorted]) }, body }).text(), sorted);
  }
});

test('where sorted JSON is signed, a body that is not JSON or is nested past 64 levels is refused', () => {
  const verifier = verifierOf({ content: '{sortedJson}' });
  const verify = (body) => verifier.verifySync({ headers: { sig: mac(TEST_KEY, [body]) }, body });
  const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
  assert.equal(verify(nested(64)).text(), nested(64));
  for (const body of ['', 'a=1', nested(65), nested(100_000)]) {
    assert.throws(() => verify(body), { code: 'signature_mismatch', message: /not JSON/ });
  }
});
