import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { sign as octokitSign, verify as octokitVerify } from '@octokit/webhooks-methods';
import { Webhook } from 'standardwebhooks';
import Stripe from 'stripe';
import { createVerifier, schemes } from 'tillwatch/webhook';
import { seededRandom } from '../../harness/random.mjs';
import { NOW, optionsFor, PRESETS, secretFor, sent, toRequest, WORDS } from './senders.mjs';

const BODY = '{"id":"a","event_id":"b","originalDeliveryId":"c","event":{"id":"d"},"note":"чай ☕"}';
const IDS = {
  standard: 'msg_1',
  stripe: 'a',
  paddle: 'b',
  slack: 'b',
  square: 'b',
  btcpay: 'c',
  'coinbase-commerce': 'd',
};
const TIMED = ['standard', 'stripe', 'paddle', 'slack'];

test('schemes lists every preset', () => assert.deepEqual(Object.keys(schemes), PRESETS));

for (const name of PRESETS) {
  test(`${name} verifies and signs as its provider does, by name and as data`, async () => {
    const input = sent(name, BODY);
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
      const signedWith = (words) => verifier.verify(sent(name, body, { words }), { now: NOW });
      assert.equal((await signedWith('new')).secretIndex, 0);
      assert.equal((await signedWith('old')).secretIndex, 2);
      await assert.rejects(signedWith('other'), { code: 'signature_mismatch' });
    }
  });
}

test("the providers' own SDKs and ours accept each other's signatures", async () => {
  const stripe = createVerifier(optionsFor('stripe'));
  const header = Stripe.webhooks.generateTestHeaderString({ payload: BODY, secret: WORDS });
  assert.equal(stripe.verifySync({ headers: { 'Stripe-Signature': header }, body: BODY }).id, 'a');
  assert.equal(
    Stripe.webhooks.constructEvent(BODY, stripe.sign({ body: BODY })['stripe-signature'], WORDS).id,
    'a',
  );

  const [standard, peer] = [createVerifier(optionsFor('standard')), new Webhook(secretFor('standard'))];
  const svix = {
    'svix-id': 'msg_2',
    'svix-timestamp': `${NOW / 1000}`,
    'svix-signature': peer.sign('msg_2', new Date(NOW), BODY),
  };
  assert.equal(standard.verifySync({ headers: svix, body: BODY }, { now: NOW }).id, 'msg_2');
  assert.equal(peer.verify(BODY, standard.sign({ body: BODY })).id, 'a');

  const github = createVerifier(optionsFor('github'));
  const headers = { 'X-Hub-Signature-256': await octokitSign(WORDS, BODY) };
  assert.equal(github.verifySync({ headers, body: BODY }).text(), BODY);
  assert.ok(await octokitVerify(WORDS, BODY, github.sign({ body: BODY })['x-hub-signature-256']));
});

test('changing any signed byte is refused, and verify and verifySync always agree', async () => {
  const random = seededRandom(4);
  const below = (limit) => Math.floor(random() * limit);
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

  for (const name of PRESETS) {
    const verifier = createVerifier(optionsFor(name));
    for (const size of [1, 2 + below(200), 500 + below(4000), 33_000 + below(9000)]) {
      const body = Uint8Array.from({ length: size }, () => below(256));
      const { headers } = sent(name, body);
      assert.deepEqual((await verdict(verifier, { headers, body })).bytes, body);

      for (const at of [0, below(size), size - 1]) {
        const changed = body.with(at, body[at] ^ (1 << below(8)));
        assert.equal((await verdict(verifier, { headers, body: changed })).code, 'signature_mismatch');
      }
      for (const [header, value] of Object.entries(headers)) {
        for (const at of size === 1 ? Array(value.length).keys() : [below(value.length)]) {
          // The low four bits: the next one up is only the letter case of a hex digit.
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

// A JSON file of deliveries to check as well: { vectors: [{ id, scheme, secret, headers, body, now?, url? }] }.
if (process.env.TILLWATCH_VECTORS) {
  const { vectors } = JSON.parse(readFileSync(process.env.TILLWATCH_VECTORS, 'utf8'));
  for (const { id, scheme, secret, url, now, headers, body } of vectors) {
    test(`the delivery ${id} verifies`, async () => {
      const delivery = await createVerifier({ scheme, secret, url }).verify({ headers, body }, { now });
      assert.equal(delivery.text(), body);
    });
  }
}
