import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { diagnose } from 'tillwatch/diagnose';
import { createVerifier, schemes } from 'tillwatch/webhook';
import { seededBelow } from '../../harness/random.mjs';
import {
  ALL_PRESETS,
  mac,
  NOW,
  optionsFor,
  RAW_BODY_PRESETS,
  secretFor,
  signedBy,
  TEST_KEY,
  toRequest,
} from './senders.mjs';

const BODY = '{"event":{"id":"d"},"event_id":"b","id":"a","note":"чай ☕","originalDeliveryId":"c"}';
const IDS = {
  standard: 'msg_1',
  stripe: 'a',
  paddle: 'b',
  slack: 'b',
  square: 'b',
  btcpay: 'c',
  'coinbase-commerce': 'd',
  mollie: 'a',
  polar: 'msg_1',
};
const TIMED = ['standard', 'stripe', 'paddle', 'slack', 'polar', 'coinbase-cdp'];

test('schemes lists every preset', () => assert.deepEqual(Object.keys(schemes), ALL_PRESETS));

for (const name of ALL_PRESETS) {
  test(`${name} verifies and signs as its provider does, by name and as data`, async () => {
    const input = signedBy(name, BODY);
    for (const scheme of [name, structuredClone(schemes[name])]) {
      const verifier = createVerifier({ ...optionsFor(name), scheme });
      const delivery = await verifier.verify(toRequest(input), { now: NOW });
      assert.deepEqual(
        [delivery.id, verifier.hasEventId, delivery.timestamp, delivery.text()],
        [IDS[name] ?? null, name in IDS, TIMED.includes(name) ? NOW : null, BODY],
      );
      assert.deepEqual(verifier.sign({ body: BODY, id: 'msg_1', now: NOW }), input.headers);
    }
  });

  test(`${name} accepts each secret of a rotation, small body or large, and says which`, async () => {
    const secret = [secretFor(name, 'new'), undefined, secretFor(name, 'old')];
    const verifier = createVerifier({ ...optionsFor(name), secret });
    for (const body of [BODY, BODY.padEnd(300_000)]) {
      const signedWith = (key) => verifier.verify(signedBy(name, body, { key }), { now: NOW });
      assert.equal((await signedWith('new')).secretIndex, 0);
      assert.equal((await signedWith('old')).secretIndex, 2);
      await assert.rejects(signedWith('other'), { code: 'signature_mismatch' });
    }
  });
}

test('nowpayments verifies members in any order, and delivers only the JSON that was signed', async () => {
  const signed = '{"fee":{"a":[{"x":1,"y":2}],"b":1e-7},"payment_status":"waiting"}';
  const body =
    '{"payment_status":"finished", "payment_status":"waiting", "fee":{"b":0.00000010,"a":[{"y":2,"x":1.0}]}}';
  const verifier = createVerifier(optionsFor('nowpayments'));
  const { headers } = signedBy('nowpayments', signed);
  for (const input of [{ headers, body }, toRequest({ headers, body: body.padEnd(100_000) })]) {
    const delivery = await verifier.verify(input);
    assert.deepEqual([delivery.text(), Buffer.from(delivery.bytes).toString()], [signed, signed]);
  }
  assert.throws(() => verifier.verifySync({ headers, body: body.replace('"y":2', '"y":3') }), {
    code: 'signature_mismatch',
  });
});

test('nowpayments takes arrays signed as arrays or as objects, and delivers the form that was signed', () => {
  const body = '{"extra_ids":[],"fees":[{"b":2,"a":[7]}]}';
  const verifier = createVerifier(optionsFor('nowpayments'));
  for (const signed of [
    '{"extra_ids":[],"fees":[{"a":[7],"b":2}]}',
    '{"extra_ids":{},"fees":{"0":{"a":{"0":7},"b":2}}}',
  ]) {
    const headers = { 'x-nowpayments-sig': mac(TEST_KEY, [signed], 'hex', 'sha512') };
    const delivery = verifier.verifySync({ headers, body });
    assert.deepEqual([delivery.text(), delivery.field('fees.0.a.0')], [signed, '7']);
    assert.equal(diagnose({ headers, body, secret: TEST_KEY }).scheme, 'nowpayments');
    assert.throws(() => verifier.verifySync({ headers, body: body.replace('[]', '[0]') }), {
      code: 'signature_mismatch',
    });
  }
});

test("polar takes an old secret's text as the key, and a new one's decoded bytes", async () => {
  const keys = [TEST_KEY, 'the key before it'];
  const secret = keys.map((key) => secretFor('standard', key));
  for (const scheme of ['polar', { ...schemes.polar, idField: 'id' }]) {
    const verifier = createVerifier({ scheme, secret });
    for (const body of [BODY, BODY.padEnd(40_000)]) {
      const signer = async (key) =>
        (await verifier.verify(signedBy('polar', body, { key }), { now: NOW })).secretIndex;
      assert.deepEqual(await Promise.all([...secret, ...keys].map(signer)), [0, 1, 0, 1]);
      await assert.rejects(signer('another key'), { code: 'signature_mismatch' });
    }
  }
});

test("stripe's secrets begin as polar's do, but are never decoded", () => {
  const verifier = createVerifier({ scheme: 'stripe', secret: secretFor('standard') });
  assert.throws(() => verifier.verifySync(signedBy('stripe', BODY), { now: NOW }), {
    code: 'signature_mismatch',
  });
});

test('mollie accepts either of two signatures, in two headers or in one', () => {
  const verifier = createVerifier(optionsFor('mollie'));
  const [ours, old] = [TEST_KEY, 'old'].map(
    (key) => signedBy('mollie', BODY, { key }).headers['x-mollie-signature'],
  );
  for (const value of [[ours, old], [old, ours], `${old},${ours}`]) {
    assert.equal(verifier.verifySync({ headers: { 'x-mollie-signature': value }, body: BODY }).id, 'a');
  }
});

test('coinbase-cdp checks the v1 signature if there is one, which also covers the headers that it lists', async () => {
  const verifier = createVerifier(optionsFor('coinbase-cdp'));
  for (const body of [BODY, BODY.padEnd(100_000)]) {
    const { headers } = signedBy('coinbase-cdp', body, {
      listed: { 'content-type': 'a/b', 'x-event-id': 'e1' },
    });
    const both = headers['x-hook0-signature'];
    const verify = (changes) =>
      verifier.verify(toRequest({ headers: { ...headers, ...changes }, body }), { now: NOW });
    assert.equal((await verify({})).timestamp, NOW);
    assert.equal((await verify({ 'x-hook0-signature': both.replace(/v0=\w+,/, '') })).timestamp, NOW);
    for (const changes of [{ 'x-event-id': 'e2' }, { 'x-hook0-signature': both.replace('h=', 'h=(no) ') }]) {
      await assert.rejects(verify(changes), { code: 'signature_mismatch' });
    }
  }
});

test('changing any signed byte is refused, and verify and verifySync always agree', async () => {
  const below = seededBelow(4);
  const verdict = async (verifier, input) => {
    const outcomes = [verifier.verify, async (...args) => verifier.verifySync(...args)].map((verify) =>
      verify(input, { now: NOW }).then(
        ({ id, timestamp, secretIndex, bytes }) => ({ id, timestamp, secretIndex, bytes }),
        ({ name, code, message }) => ({ name, code, message }),
      ),
    );
    const [viaAsync, viaSync] = await Promise.all(outcomes);
    assert.deepEqual(viaAsync, viaSync);
    return viaSync;
  };

  for (const name of RAW_BODY_PRESETS) {
    const verifier = createVerifier(optionsFor(name));
    for (const size of [1, 2 + below(200), 500 + below(4000), 33_000 + below(9000)]) {
      const body = Uint8Array.from({ length: size }, () => below(256));
      const { headers } = signedBy(name, body);
      assert.deepEqual((await verdict(verifier, { headers, body })).bytes, body);

      for (const at of [0, below(size), size - 1]) {
        const changed = body.with(at, body[at] ^ (1 << below(8)));
        assert.equal((await verdict(verifier, { headers, body: changed })).code, 'signature_mismatch');
      }
      for (const [header, value] of Object.entries(headers)) {
        for (const at of size === 1 ? Array(value.length).keys() : [below(value.length)]) {
          // Only the low four bits are flipped: a higher one may just change the case of a hex digit.
          const char = String.fromCharCode(value.charCodeAt(at) ^ (1 << below(4)));
          const changed = { ...headers, [header]: value.slice(0, at) + char + value.slice(at + 1) };
          assert.equal(
            (await verdict(verifier, { headers: changed, body })).name,
            'WebhookError',
            changed[header],
          );
        }
      }
    }
  }
});

// Signatures that senders have published, in their docs or in their SDKs' tests.
const published = JSON.parse(readFileSync(new URL('published.json', import.meta.url), 'utf8'));
for (const { scheme, secret, now, headers, body, source } of published) {
  test(`${scheme} verifies the delivery in ${source.repo}, and only with its secret`, async () => {
    const verify = (secret) => createVerifier({ scheme, secret }).verify({ headers, body }, { now });
    assert.equal((await verify(secret)).text(), body);
    await assert.rejects(verify(TEST_KEY), { code: 'signature_mismatch' });
  });
}
