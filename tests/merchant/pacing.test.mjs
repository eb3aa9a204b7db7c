import assert from 'node:assert/strict';
import { test } from 'node:test';
import { memoryStore } from 'tillwatch/webhook';
import { simulate, sleep } from '../../harness/clock.mjs';
import { burst } from '../../harness/pacing.mjs';
import { seededRandom } from '../../harness/random.mjs';
import { assertBetween } from '../support/assert.mjs';
import { freshKey, reply, setUpClient, startAndCancel, times } from './support.mjs';

test('100 creates and 120 reads at once from one Dedyx client draw no 429, and end within 215 s', async () => {
  const { refused, seconds } = await simulate(() => burst(100, 120));
  assert.equal(refused, 0);
  assertBetween(seconds, 180, 215);
});

for (const provider of ['xh', 'dedyx']) {
  test(`a storm of ${provider} reads draws no 429, and does not delay a create`, async (t) => {
    const { api, requests, clock, run } = setUpClient(t, provider, { deadlineMs: 3_600_000 });
    const reads = Promise.all(times(300, () => api.request('GET', '/payments')));
    await clock.tickAsync(1000);
    await run(api.payments.create({}, freshKey()));
    assert.equal(performance.now(), 1000);
    await run(reads);
    assert.equal(requests.filter(({ status }) => status < 300).length, 301);
    assert.equal(requests.length, 301);
  });
}

// Calls wait their turn by the same rules with a store and without. With one, each call has its own client.
for (const shared of [false, true]) {
  const where = shared ? 'through a store' : 'in one client';

  /** A Dedyx account that has just used up its 30 creates a minute, unless `used` says otherwise. */
  async function busyAccount(t, { used = 30, ...options } = {}) {
    const setUp = setUpClient(t, 'dedyx', { store: shared ? memoryStore() : undefined, ...options });
    const create = (name, more) =>
      (shared ? setUp.connect() : setUp.api).payments.create({ name }, { ...freshKey(), ...more });
    await Promise.all(times(used, () => create('early')));
    const sent = () => setUp.requests.slice(used).map(({ body, at }) => [JSON.parse(body).name, at]);
    return { ...setUp, create, sent };
  }

  test(`${where}, 28 creates a minute at random are all served, in order`, async (t) => {
    const { create, sent, run } = await busyAccount(t, {
      used: 0,
      deadlineMs: 600_000,
      sandbox: { latencyMs: 80 },
    });
    const random = seededRandom(3);
    async function arrive() {
      const calls = [];
      for (let name = 0; name < 400; name++) {
        calls.push(create(name));
        await sleep(Math.round((-Math.log(random()) * 60_000) / 28));
      }
      await Promise.all(calls);
    }
    await run(arrive());
    assert.deepEqual(
      sent().map(([name]) => name),
      times(400, (name) => name),
    );
  });

  test(`${where}, a call with no turn before its deadline fails at once, counting those ahead of it`, async (t) => {
    const { create, sent, run } = await busyAccount(t);
    const refusal = (retryAfterMs) => ({
      code: 'rate_limited',
      status: null,
      retryAfterMs,
      message: /deadlineMs/,
    });
    await assert.rejects(create('hasty', { deadlineMs: 30_000 }), refusal(60_000));
    const waiting = Promise.all(times(30, create));
    await assert.rejects(create('last'), refusal(120_000));
    await run(waiting);
    assert.deepEqual(
      sent(),
      times(30, (name) => [name, 60_000]),
    );
  });

  test(`${where}, a call that would wait past maxWaitMs fails at once, and keeps no place`, async (t) => {
    const { create, sent, run } = await busyAccount(t, { used: 29 });
    await create('free', { maxWaitMs: 0 });
    const refusal = { code: 'rate_limited', status: null, retryAfterMs: 60_000, message: /maxWaitMs/ };
    for (const maxWaitMs of [...Array(40).fill(0), 59_999])
      await assert.rejects(create('hasty', { maxWaitMs }), refusal);
    await run(create('patient', { maxWaitMs: 60_000 }));
    assert.deepEqual(sent(), [
      ['free', 0],
      ['patient', 60_000],
    ]);
  });

  test(`${where}, a retry goes ahead of the calls that came after it`, async (t) => {
    const { create, sent, script, clock, run } = await busyAccount(t, { used: 29, deadlineMs: 600_000 });
    script.push(reply(503));
    const first = create('first');
    await clock.tickAsync(1);
    await run(Promise.all([first, ...times(30, create)]));
    const lastSent = Object.fromEntries(sent());
    assert.deepEqual([lastSent.first, lastSent[28], lastSent[29]], [60_000, 60_000, 120_000]);
  });

  test(`${where}, aborted calls give up their places at once`, async (t) => {
    const { create, sent, clock, run } = await busyAccount(t, { deadlineMs: 600_000 });
    const controller = new AbortController();
    const waiting = Promise.allSettled(times(60, (name) => create(name, { signal: controller.signal })));
    await clock.tickAsync(1000);
    controller.abort();
    assert.deepEqual(
      (await waiting).map(({ reason }) => reason.code),
      Array(60).fill('aborted'),
    );
    await run(create('next'));
    assert.deepEqual(sent(), [['next', 60_000]]);
  });

  test(`${where}, the places of cancelled calls lapse, and those behind move up`, async (t) => {
    const { create, sent, clock, run } = await busyAccount(t, { deadlineMs: 600_000 });
    await startAndCancel(t, clock, () => times(60, create));
    await run(create('next'));
    assert.deepEqual(
      sent().map(([name]) => name),
      ['next'],
    );
    assertBetween(sent()[0][1], 60_000, 100_000);
  });

  test(`${where}, attempts that never report back free their slots a time-out later`, async (t) => {
    const { create, sent, script, clock, run } = await busyAccount(t, { used: 0 });
    script.push(...times(30, () => () => new Promise(() => {})));
    await startAndCancel(t, clock, () => times(30, create));
    await run(create('next', { deadlineMs: 200_000 }));
    assert.deepEqual(sent().at(-1), ['next', 75_000]);
  });
}

test('a 429 is not waited out for longer than maxWaitMs', async (t) => {
  const { api, requests } = setUpClient(t, 'dedyx', { script: [reply(429, {}, { 'retry-after': '17' })] });
  await assert.rejects(api.merchant.limits({ maxWaitMs: 2000 }), { status: 429, retryAfterMs: 17_000 });
  assert.equal(requests.length, 1);
});

test("with no store, a change to the system's clock frees no slot", async (t) => {
  const { api, clock } = setUpClient(t, 'dedyx', { maxWaitMs: 0 });
  await Promise.all(times(30, () => api.payments.create({}, freshKey())));
  clock.setSystemTime(Date.now() + 3_600_000);
  await assert.rejects(api.payments.create({}, freshKey()), { status: null, retryAfterMs: 60_000 });
});
