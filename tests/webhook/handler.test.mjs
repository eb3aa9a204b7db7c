import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { afterEach, beforeEach, test } from 'node:test';
import FakeTimers from '@sinonjs/fake-timers';
import { createVerifier, memoryStore } from 'tillwatch/webhook';
import { sleep } from '../../harness/clock.mjs';
import { statusAndText } from '../support/reply.mjs';
import { event, fail, receiver } from './receiver.mjs';
import { HOOK_URL, NOW, optionsFor, signedBy, toRequest } from './senders.mjs';

let clock;
beforeEach(() => {
  clock = FakeTimers.install({ now: NOW, toFake: ['Date', 'performance', 'setTimeout', 'clearTimeout'] });
});
afterEach(() => {
  const left = clock.countTimers();
  clock.uninstall();
  assert.equal(left, 0, 'a timer outlived its run');
});

test('an event runs once, and its repeats are acknowledged for ever', async () => {
  const { deliver, runs, errors } = receiver();
  assert.equal(await deliver(), '200 handled');
  clock.tick(3650 * 86_400_000);
  assert.equal(await deliver(), '200 duplicate');
  assert.deepEqual([runs.length, errors], [1, []]);
});

test('retentionDays forgets a finished id, and no sooner', async () => {
  const { deliver } = receiver({ retentionDays: 2 });
  await deliver();
  clock.tick(2 * 86_400_000 - 1);
  assert.equal(await deliver(), '200 duplicate');
  clock.tick(1);
  assert.equal(await deliver(), '200 handled');
});

test('a handler that throws gets a 500, and runs on the next delivery', async () => {
  const { deliver, errors } = receiver({ onEvent: (run) => run === 1 && fail() });
  assert.deepEqual(
    [await deliver(), await deliver(), errors],
    ['500 handler_failed', '200 handled', ['down']],
  );
});

test("onEvent's own response is the reply, and only a 2xx finishes the event", async () => {
  const { deliver } = receiver({
    onEvent: (run) => new Response(`run ${run}`, { status: run === 1 ? 409 : 202 }),
  });
  assert.deepEqual(
    [await deliver(), await deliver(), await deliver()],
    ['409 run 1', '202 run 2', '200 duplicate'],
  );
});

test('a run that outlasts its lease keeps it, and meanwhile repeats are told to come back', async () => {
  const { handle, deliver, runs } = receiver({ onEvent: () => sleep(500_000) });
  const first = deliver();
  await clock.tickAsync(499_000);
  const repeat = await handle(event());
  assert.deepEqual([await statusAndText(repeat), repeat.headers.get('retry-after')], ['503 busy', '60']);
  await clock.tickAsync(1000);
  assert.deepEqual([await first, runs.length, runs[0].signal.aborted], ['200 handled', 1, false]);
});

test('past maxRunSeconds the lease lapses, the signal aborts, and the event can run again', async () => {
  const { deliver, runs, errors } = receiver({ onEvent: (run) => run === 1 && new Promise(() => {}) });
  deliver();
  await clock.tickAsync(659_000);
  assert.deepEqual([runs[0].signal.aborted, await deliver()], [false, '503 busy']);
  await clock.tickAsync(1000);
  assert.deepEqual([runs[0].signal.aborted, await deliver()], [true, '200 handled']);
  assert.match(errors.join(), /lease .* was lost/);
});

for (const [name, renew, abortedAt] of [
  ['fail', fail, 60_000],
  ['hang', () => new Promise(() => {}), 60_000],
  ['find another owner', async () => 'busy', 20_000],
]) {
  const faultyClaims = (isFaulty) => (store) => {
    let calls = 0;
    return { claim: (...args) => (isFaulty(++calls) ? renew() : store.claim(...args)) };
  };

  test(`when renewals ${name}, the signal aborts by the time that another run could start`, async () => {
    const { deliver, runs } = receiver({
      onEvent: () => sleep(90_000).then(fail),
      faults: faultyClaims((n) => n > 1),
    });
    const reply = deliver();
    await clock.tickAsync(abortedAt - 1);
    assert.equal(runs[0].signal.aborted, false);
    await clock.tickAsync(1);
    assert.equal(runs[0].signal.aborted, true);
    await clock.runAllAsync();
    assert.equal(await reply, '500 handler_failed');
  });

  if (abortedAt < 60_000) continue;
  test(`one renewal may ${name} without costing the lease`, async () => {
    const { deliver, runs } = receiver({
      onEvent: () => sleep(200_000),
      faults: faultyClaims((n) => n === 2),
    });
    const [reply] = await Promise.all([deliver(), clock.tickAsync(200_000)]);
    assert.deepEqual([reply, runs[0].signal.aborted], ['200 handled', false]);
  });
}

test('a renewal still on its way does not undo a release', async () => {
  const { deliver, store } = receiver({
    onEvent: () => sleep(20_500).then(fail),
    faults: (store) => ({ claim: (...args) => sleep(1000).then(() => store.claim(...args)) }),
  });
  await Promise.all([deliver(), clock.tickAsync(25_000)]);
  assert.equal(await store.claim('["shop","evt_1"]', 'next', 1000), 'claimed');
});

test('nothing runs unless the store clearly grants the claim', async () => {
  for (const claim of [fail, async () => true]) {
    const { handle, runs, errors } = receiver({ faults: () => ({ claim }) });
    const response = await handle(event());
    assert.deepEqual(
      [await statusAndText(response), response.headers.has('retry-after')],
      ['503 store_failed', true],
    );
    assert.deepEqual([runs.length, errors.length], [0, 1]);
  }
});

test('recording a success is retried, and the reply is 200 even if it never works', async () => {
  for (const [failures, reported, repeat] of [
    [2, [], '200 duplicate'],
    [99, ['down'], '503 busy'],
  ]) {
    let calls = 0;
    const faults = (store) => ({ complete: (key) => (++calls <= failures ? fail() : store.complete(key)) });
    const { deliver, errors } = receiver({ faults });
    const [reply] = await Promise.all([deliver(), clock.tickAsync(1000)]);
    assert.deepEqual([reply, errors, await deliver()], ['200 handled', reported, repeat]);
  }
});

test('a claim whose reply is lost is made again by the same owner, and the event runs at once', async () => {
  const owners = [];
  const faults = (store) => ({
    claim: (key, owner, leaseMs) =>
      store.claim(key, owner, leaseMs).then((state) => (owners.push(owner) === 1 ? fail() : state)),
  });
  const { deliver, runs, errors } = receiver({ faults });
  assert.deepEqual([await deliver(), runs.length, errors], ['200 handled', 1, []]);
  assert.deepEqual(owners, [owners[0], owners[0]]);
});

test('a store that is overloaded is not tried again', async () => {
  for (const [method, reply] of [
    ['claim', '503 store_failed'],
    ['complete', '200 handled'],
  ]) {
    let calls = 0;
    const overloaded = () =>
      Promise.reject(Object.assign(new Error(`call ${++calls}`), { overloaded: true }));
    const { deliver, errors } = receiver({ faults: () => ({ [method]: overloaded }) });
    assert.deepEqual([await deliver(), errors], [reply, ['call 1']]);
  }
});

test('a refusal runs nothing, is reported, and tells the sender only its code', async () => {
  const read = event();
  await read.json();
  for (const [request, expected] of [
    [new Request(HOOK_URL), '405 method_not_allowed'],
    [toRequest({ headers: {}, body: '{}' }), '401 missing_signature'],
    [toRequest({ ...signedBy('stripe', '{}'), body: '[]' }), '401 signature_mismatch'],
    [toRequest(signedBy('stripe', '{}', { now: 0 })), '401 timestamp_out_of_range'],
    [event(' '.repeat(101)), '413 body_too_large'],
    [read, '500 body_not_raw'],
    [event('{"id":null}'), '500 missing_id'],
  ]) {
    const { deliver, runs, errors } = receiver();
    assert.deepEqual([await deliver(request), errors, runs], [expected, [expected.slice(4)], []]);
  }
});

test('a scheme with no event id needs eventId', async () => {
  const verifier = createVerifier(optionsFor('github'));
  assert.throws(() => receiver({ verifier }), { name: 'TypeError', message: /eventId is required/ });
  const idOf = async (eventId) => {
    const { deliver, runs } = receiver({ verifier, eventId });
    const reply = await deliver(event('{"n":7}', 'github'));
    return runs[0]?.eventId ?? reply;
  };
  assert.equal(await idOf('body-hash'), createHash('sha256').update('{"n":7}').digest('hex'));
  assert.equal(await idOf(async (delivery) => delivery.json().n), '7');
  for (const useless of [() => '', () => undefined, () => 2 ** 53, () => ({}), fail]) {
    assert.equal(await idOf(useless), '500 missing_id');
  }
});

test('no namespace and id can be mistaken for another pair', async () => {
  const store = memoryStore();
  assert.equal(await receiver({ store, namespace: 'a:b' }).deliver(event('{"id":"c"}')), '200 handled');
  assert.equal(await receiver({ store, namespace: 'a' }).deliver(event('{"id":"b:c"}')), '200 handled');
  assert.equal(await receiver({ store, namespace: 'a' }).deliver(event('{"id":"c"}')), '200 handled');
});

test('the verifier and the store may come from env, and the whole run is under waitUntil', async () => {
  const { handle, deliver, runs, errors } = receiver({ verifier: createVerifier, store: () => store });
  const [env, store, kept] = [optionsFor('stripe'), memoryStore(), []];
  handle(event(), { env, ctx: { waitUntil: (promise) => kept.push(promise) } });
  await kept[0];
  assert.deepEqual([runs[0].env, await deliver(event(), { env })], [env, '200 duplicate']);
  assert.equal(await deliver(event(), { env: { scheme: 'stripe' } }), '500 setup_failed');
  assert.match(errors.join(), /secret is missing/);
});

test('an onError that fails changes no reply, and without one only failures are logged', async (t) => {
  const log = t.mock.method(console, 'error', () => {}).mock;
  const quiet = receiver({ onError: undefined, onEvent: fail });
  await quiet.deliver(new Request(HOOK_URL));
  assert.equal(log.callCount(), 0);
  await quiet.deliver();
  assert.equal(log.callCount(), 1);
  assert.equal(await receiver({ onError: fail, onEvent: fail }).deliver(), '500 handler_failed');
});

test('a wrong option is a TypeError that names it', () => {
  const wrong = {
    namespace: undefined,
    store: {},
    leaseSeconds: 0,
    retentionDays: Number.NaN,
    eventId: 'id',
    lease: 1,
    acknowledge: 'ok',
    intercept: true,
    refusalStatus: 200,
    onTrace: [],
  };
  for (const [name, value] of Object.entries(wrong)) {
    assert.throws(() => receiver({ [name]: value }), {
      name: 'TypeError',
      message: RegExp(`options.${name} `),
    });
  }
});
