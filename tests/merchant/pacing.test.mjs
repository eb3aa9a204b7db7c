import assert from 'node:assert/strict';
import { test } from 'node:test';
import { simulate } from '../../harness/clock.mjs';
import { burst } from '../../harness/orders.mjs';
import { assertBetween } from '../support/assert.mjs';
import { bench, fresh } from './support.mjs';

const times = (count, call) => Array.from({ length: count }, call);

test('100 creates and 120 reads at once from one Dedyx client draw no 429, and end within 215 s', async () => {
  const { refused, seconds } = await simulate(() => burst(100, 120));
  assert.equal(refused, 0);
  assertBetween(seconds, 180, 215);
});

for (const provider of ['xh', 'dedyx']) {
  test(`a storm of ${provider} reads draws no 429, and does not delay a create`, async (t) => {
    const { api, requests, clock, run } = bench(t, provider, { deadlineMs: 3_600_000 });
    const reads = Promise.all(times(300, () => api.request('GET', '/payments')));
    await clock.tickAsync(1000);
    await run(api.payments.create({}, fresh()));
    assert.equal(performance.now(), 1000);
    await run(reads);
    assert.deepEqual(
      requests.filter(({ status }) => status === 429),
      [],
    );
  });
}

test('a call that has no turn before its deadline fails at once, unsent', async (t) => {
  const { api, requests } = bench(t, 'dedyx', { deadlineMs: 30_000 });
  await Promise.all(times(30, () => api.payments.create({}, fresh())));
  await assert.rejects(api.payments.create({}, fresh()), {
    code: 'rate_limited',
    retryAfterMs: 60_000,
    status: null,
  });
  assert.equal(requests.length, 30);
});

test('calls that gave up waiting hold no slot', async (t) => {
  const { api, requests, run } = bench(t, 'dedyx');
  await Promise.all(times(30, () => api.payments.create({}, fresh())));
  const controller = new AbortController();
  const waiting = Promise.allSettled(
    times(200, () => api.payments.create({}, { ...fresh(), signal: controller.signal })),
  );
  controller.abort();
  assert.ok((await waiting).every(({ reason }) => reason.code === 'aborted'));
  await run(api.payments.create({}, fresh()));
  assert.deepEqual([requests.length, requests.at(-1).at], [31, 60_000]);
});

test('attempts that never report back free their slots a time-out later', async (t) => {
  const { api, requests, script, run } = bench(t, 'dedyx');
  script.push(...times(30, () => () => new Promise(() => {})));
  // When a Worker cancels a request, its timers go too.
  const { mock } = t.mock.method(globalThis, 'setTimeout', () => {});
  times(30, () => api.payments.create({}, fresh()));
  mock.restore();
  await run(api.payments.create({}, { ...fresh(), deadlineMs: 200_000 }));
  assertBetween(requests.at(-1).at, 75_000, 120_000);
});
