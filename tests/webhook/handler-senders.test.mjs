// What real senders need of the handler beyond a signature, and what an operator sees of it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createVerifier, memoryStore, WebhookError } from 'tillwatch/webhook';
import { fakeClock, runUntil, START, sleep } from '../../harness/clock.mjs';
import { statusAndText } from '../support/reply.mjs';
import { event, fail, receiver } from './receiver.mjs';
import { HOOK_URL, optionsFor, signedBy, toRequest } from './senders.mjs';

const forged = () => toRequest(signedBy('stripe', '{"id":"evt_1"}', { now: Date.now(), key: 'another key' }));

test('two Shopify topics with equal bodies are both handled, each once, and each knows its topic', async () => {
  const { deliver, runs } = receiver({
    verifier: createVerifier(optionsFor('shopify')),
    eventId: (delivery, request) => `${request.headers.get('x-shopify-topic')} ${delivery.json().id}`,
  });
  const replies = [];
  for (const topic of ['orders/create', 'orders/paid', 'orders/paid']) {
    const request = event('{"id":7}', 'shopify');
    request.headers.set('x-shopify-topic', topic);
    replies.push(await deliver(request));
  }
  assert.deepEqual(replies, ['200 handled', '200 handled', '200 duplicate']);
  assert.deepEqual(
    runs.map(({ request }) => request.headers.get('x-shopify-topic')),
    ['orders/create', 'orders/paid'],
  );
});

test("Slack's challenge is echoed, only if it is signed, and events go on to onEvent", async () => {
  const { deliver, runs } = receiver({
    verifier: createVerifier(optionsFor('slack')),
    intercept(delivery) {
      const { type, challenge } = delivery.json();
      return type === 'url_verification' ? new Response(challenge) : undefined;
    },
  });
  const handshake = '{"type":"url_verification","challenge":"say this"}';
  assert.equal(await deliver(event(handshake, 'slack')), '200 say this');
  assert.equal(await deliver(toRequest({ headers: {}, body: handshake })), '401 missing_signature');
  assert.equal(runs.length, 0);
  assert.equal(await deliver(event('{"type":"event_callback","event_id":"Ev1"}', 'slack')), '200 handled');
});

test('an intercept that fails, or returns something else, is a 500 and runs nothing', async () => {
  for (const [intercept, cause] of [
    [fail, /down/],
    [() => 'the challenge', /intercept must return a Response/],
  ]) {
    const { deliver, runs, errors } = receiver({ intercept });
    assert.deepEqual([await deliver(), runs], ['500 handler_failed', []]);
    assert.match(errors.join(), cause);
  }
});

test('a sender that wants `ok` gets it for a handled event and a redelivery, and never for a failure', async () => {
  const { deliver } = receiver({
    acknowledge: () => new Response('ok'),
    onEvent: (run) => run === 1 && fail(),
  });
  assert.deepEqual(
    [await deliver(forged()), await deliver(), await deliver(), await deliver()],
    ['401 signature_mismatch', '500 handler_failed', '200 ok', '200 ok'],
  );
});

test("onEvent's own reply is used if there is one, and otherwise acknowledge gets the delivery", async () => {
  const { deliver } = receiver({
    acknowledge: async ({ id }) => new Response(`got ${id}`),
    onEvent: () => new Response('mine', { status: 202 }),
  });
  assert.deepEqual([await deliver(), await deliver()], ['202 mine', '200 got evt_1']);
});

test('an acknowledge that fails is reported, and does not make the event run again', async () => {
  for (const acknowledge of [fail, () => 'ok']) {
    const { deliver, runs, errors } = receiver({ acknowledge });
    assert.deepEqual([await deliver(), await deliver()], ['200 handled', '200 duplicate']);
    assert.deepEqual([runs.length, errors.length], [1, 2]);
  }
});

test('with refusalStatus, a sender that retries only a 5xx loses no event while its secret is rotated', async () => {
  const delivery = signedBy('btcpay', '{"originalDeliveryId":"d1"}', { key: 'the new key' });
  async function eventsHandled(options) {
    const secret = ['the old key'];
    const { handle, runs } = receiver({
      verifier: () => createVerifier({ scheme: 'btcpay', secret }),
      ...options,
    });
    const { status } = await handle(toRequest(delivery));
    secret.unshift('the new key');
    if (status >= 500) await handle(toRequest(delivery));
    return runs.length;
  }
  assert.deepEqual([await eventsHandled({}), await eventsHandled({ refusalStatus: 503 })], [0, 1]);
});

test('refusalStatus replaces only the 401, and a refusal is still not logged', async (t) => {
  const log = t.mock.method(console, 'error', () => {}).mock;
  const { deliver } = receiver({ refusalStatus: 503, onError: undefined });
  assert.deepEqual(
    [await deliver(forged()), await deliver(new Request(HOOK_URL)), await deliver(event(' '.repeat(101)))],
    ['503 signature_mismatch', '405 method_not_allowed', '413 body_too_large'],
  );
  assert.equal(log.callCount(), 0);
});

test("a verifier of the user's own needs only verify, and onEvent gets what that gave", async () => {
  const [verified, seen] = [{ id: 'own_1', amount: '5.00' }, []];
  const { deliver } = receiver({
    verifier: { verify: () => verified },
    intercept: (each) => void seen.push(each),
  });
  assert.deepEqual([await deliver(), await deliver()], ['200 handled', '200 duplicate']);
  assert.equal(seen[0], verified);
});

test("whatever else a verifier of the user's own does, nothing runs and the reply is no success", async () => {
  for (const [verify, expected] of [
    [() => Promise.reject(new WebhookError('signature_mismatch', 'no')), '401 signature_mismatch'],
    [() => Promise.reject(new WebhookError('a_new_code', 'no')), '401 a_new_code'],
    [fail, '500 setup_failed'],
    ...[false, true, null, undefined].map((result) => [async () => result, '500 setup_failed']),
  ]) {
    const { deliver, runs } = receiver({ verifier: { verify }, eventId: () => 'any' });
    assert.deepEqual([await deliver(), runs], [expected, []]);
  }
});

test('onTrace is told when and how a delivery was answered, and nothing of its body', async (t) => {
  const [clock, events] = [fakeClock(t), []];
  const { deliver } = receiver({ onTrace: (each) => events.push(each), onEvent: () => sleep(250) });
  await runUntil(clock, deliver(event('{"id":"evt_1","card":"private"}')));
  assert.deepEqual(events, [
    {
      type: 'delivery',
      at: START + 250,
      durationMs: 250,
      namespace: 'shop',
      eventId: 'evt_1',
      outcome: 'handled',
      code: 'handled',
      status: 200,
    },
  ]);
});

test('every way of answering is traced once', async () => {
  const [finished, held] = [memoryStore(), memoryStore()];
  await finished.complete('["shop","evt_1"]');
  await held.claim('["shop","evt_1"]', 'another', 600_000);
  for (const [options, request, expected] of [
    [{ store: finished }, event(), 'duplicate duplicate 200 evt_1'],
    [{ store: held }, event(), 'busy busy 503 evt_1'],
    [{ intercept: () => new Response('hello') }, event(), 'handled intercepted 200 null'],
    [{ refusalStatus: 503 }, forged(), 'refused signature_mismatch 503 null'],
    [{}, new Request(HOOK_URL), 'refused method_not_allowed 405 null'],
    [{}, event('{}'), 'failed missing_id 500 null'],
    [{ verifier: () => createVerifier({}) }, event(), 'failed setup_failed 500 null'],
    [{ faults: () => ({ claim: fail }) }, event(), 'failed store_failed 503 evt_1'],
    [{ onEvent: fail }, event(), 'failed handler_failed 500 evt_1'],
    [{ onEvent: () => new Response('', { status: 409 }) }, event(), 'failed handler_failed 409 evt_1'],
  ]) {
    const traced = [];
    const onTrace = ({ outcome, code, status, eventId }) =>
      traced.push(`${outcome} ${code} ${status} ${eventId}`);
    await receiver({ ...options, onTrace }).handle(request);
    assert.deepEqual(traced, [expected]);
  }
});

test('an onTrace that throws or rejects changes nothing', async () => {
  for (const onTrace of [fail, () => assert.fail('thrown')]) {
    const { handle, errors } = receiver({ onTrace });
    assert.deepEqual([await statusAndText(await handle(event())), errors], ['200 handled', []]);
  }
});
