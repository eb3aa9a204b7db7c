// A replay is stopped by its id, so a delivery must never verify under any id but the one that was signed.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createVerifier } from 'tillwatch/webhook';
import { seededBelow } from '../../harness/random.mjs';
import { mac, NOW, optionsFor, signedBy, TEST_KEY } from './senders.mjs';

const BODY = '{"id":"evt_1"}';
/** Large enough for `verify` to use the runtime's own HMAC, which is asynchronous. */
const LARGE_BODY = BODY.padEnd(40_000);

test('white space around an id header is no part of the id', async () => {
  const verifier = createVerifier(optionsFor('standard'));
  for (const body of [BODY, LARGE_BODY]) {
    for (const id of ['msg_1\f', '\fmsg_1', ' msg_1\t']) {
      const headers = { ...signedBy('standard', body).headers, 'webhook-id': id };
      assert.equal((await verifier.verify({ headers, body }, { now: NOW })).id, 'msg_1');
    }
  }
});

test('a buffer that is used again changes nothing in a delivery', async () => {
  const verifier = createVerifier(optionsFor('stripe'));
  for (const text of [BODY, LARGE_BODY]) {
    for (const verify of [verifier.verifySync, verifier.verify]) {
      const body = Buffer.from(text);
      const verifying = verify(signedBy('stripe', body), { now: NOW });
      body.write('{"id":"evt_2"}');
      const delivery = await verifying;
      assert.deepEqual([delivery.id, delivery.text()], ['evt_1', text]);
    }
  }
});

test('headers that change while the runtime is hashing do not change the id', async () => {
  const input = signedBy('standard', LARGE_BODY);
  const verifying = createVerifier(optionsFor('standard')).verify(input, { now: NOW });
  input.headers['webhook-id'] = 'msg_2';
  assert.equal((await verifying).id, 'msg_1');
});

/** A custom scheme's verifier, and a delivery that it accepts. */
function custom(content, values) {
  const scheme = { header: 'sig', idHeader: 'id', timestampHeader: 'timestamp', content };
  const signed = content.replace(/\{(?:header:)?(\w+)\}/g, (_, name) => ({ ...values, body: BODY })[name]);
  const verifier = createVerifier({ scheme, secret: TEST_KEY });
  return { verifier, id: values.id, headers: { ...values, sig: mac(TEST_KEY, [signed]) } };
}

const preset = (name, id) => ({
  verifier: createVerifier(optionsFor(name)),
  id,
  headers: signedBy(name, BODY, { id }).headers,
});

const [seconds, date] = [`${NOW / 1000}`, '2027-01-15T08:00:00.000'];
const cases = [
  preset('standard', 'msg_1.0'),
  preset('polar', 'msg, 1'),
  preset('stripe', 'evt_1'),
  custom('{id}{timestamp}{body}', { id: 'msg_100', timestamp: seconds }),
  custom('{id}{timestamp}{body}', { id: 'msg_Sun', timestamp: date }),
  custom('{timestamp}.{id}.{body}', { timestamp: date, id: '7' }),
  custom('{timestamp}.{id}.{header:topic}.{body}', { timestamp: seconds, id: 'msg_1', topic: 'order.paid' }),
  custom('{header:topic}:{id}:{timestamp}{body}', { topic: 'order:paid', id: 'msg_1', timestamp: seconds }),
];

test('no change to the headers, whether text is inserted, cut or moved, verifies under another id', () => {
  const below = seededBelow(12);
  const pick = (list) => list[below(list.length)];
  const insertions = [...' \t\n\f\r\v\0\xa0\ufeff\ud800.,:0', ', ', 'msg_2'];
  const edge = (text) => pick([0, text.length, below(text.length + 1)]);
  const changes = [
    function insert(headers, name) {
      const at = edge(headers[name]);
      headers[name] = headers[name].slice(0, at) + pick(insertions) + headers[name].slice(at);
    },
    function cut(headers, name) {
      const at = edge(headers[name]);
      headers[name] = headers[name].slice(0, Math.max(at - 1, 0)) + headers[name].slice(at);
    },
    function addUnderAnotherName(headers, name) {
      headers[pick([name.toUpperCase(), name.replace('webhook', 'svix')])] = pick([headers[name], 'msg_2']);
    },
    function moveTheBoundaryWithTheNext(headers, name) {
      const names = Object.keys(headers);
      const [next, joiner] = [names[names.indexOf(name) + 1] ?? names[0], pick(['', '.', ':'])];
      const joined = headers[name] + joiner + headers[next];
      const at = joined.indexOf(joiner, below(joined.length));
      [headers[name], headers[next]] = [joined.slice(0, at), joined.slice(at + joiner.length)];
    },
  ];
  // Making stack traces would take most of the time.
  Error.stackTraceLimit = 0;
  for (const { verifier, id, headers } of cases) {
    let accepted = 0;
    for (let round = 0; round < 1500; round++) {
      const changed = { ...headers };
      for (let count = 1 + below(2); count > 0; count--) pick(changes)(changed, pick(Object.keys(headers)));
      try {
        assert.equal(
          verifier.verifySync({ headers: changed, body: BODY }, { now: NOW }).id,
          id,
          JSON.stringify(changed),
        );
        accepted++;
      } catch (error) {
        if (error.name !== 'WebhookError') throw error;
      }
    }
    assert.ok(accepted > 50, `only ${accepted} harmless changes were accepted for ${id}`);
  }
  Error.stackTraceLimit = 10;
});
