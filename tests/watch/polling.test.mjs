// The built package against a scripted server, on a virtual clock.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { START } from '../../harness/clock.mjs';
import { assertBetween } from '../support/assert.mjs';
import { dropped, failure, fakePage, status } from './support/page.mjs';

const [pending, paid] = [status('PENDING'), status('PAID')];

// Fake timers round a delay down to a whole millisecond.
function assertCadence(gaps, count) {
  assert.equal(gaps.length, count);
  for (const gap of gaps) assertBetween(gap, 3799, 4000);
}

test('it asks at once with a plain GET, then every 3.8–4 s until the payment ends', async (t) => {
  const page = fakePage(t, pending, pending, status('checking'), paid);
  const watch = await page.watch({ baseUrl: 'https://pay.invalid/api/v1/', token: 'a/b?c' });
  const [{ url, init, at }] = page.requests;
  assert.deepEqual([url, at], ['https://pay.invalid/api/v1/payments/a%2Fb%3Fc', 0]);
  assert.deepEqual({ ...init, signal: null }, { cache: 'no-store', credentials: 'omit', signal: null });
  await page.clock.tickAsync(600_000);
  assertCadence(page.gaps(), 3);
  assert.deepEqual(
    watch.seen.map(({ payment }) => payment?.outcome),
    [undefined, 'pending', 'checking', 'paid'],
  );
  assert.equal(page.leftovers(), 0);
});

test('navigator.onLine and offline change nothing', async (t) => {
  const page = fakePage(t, pending);
  const real = Object.getOwnPropertyDescriptor(globalThis, 'navigator') ?? { value: undefined };
  Object.defineProperty(globalThis, 'navigator', { value: { onLine: false }, configurable: true });
  t.after(() => Object.defineProperty(globalThis, 'navigator', real));
  await page.watch();
  page.fire('offline');
  await page.clock.tickAsync(20_000);
  assertCadence(page.gaps(), 5);
});

test('one 502 makes one longer gap, and keeps the last good payment meanwhile', async (t) => {
  const page = fakePage(t, pending, pending, pending, failure(502), pending, pending, paid);
  const watch = await page.watch();
  await page.clock.tickAsync(32_000);
  const gaps = page.gaps();
  assertBetween(gaps.splice(3, 1)[0], 6399, 8000);
  assertCadence(gaps, 5);
  const { payment, error, retryAt } = watch.seen.find(({ phase }) => phase === 'retrying');
  assert.deepEqual([payment.outcome, error.code, error.httpStatus], ['pending', 'unavailable', 502]);
  assertBetween(retryAt - START - page.requests[4].at, -1, 1);
});

test('a body that never ends is aborted at 10 s, and retried', async (t) => {
  const page = fakePage(t, () => new Response(new ReadableStream()), paid);
  const watch = await page.watch();
  const { signal } = page.requests[0].init;
  await page.clock.tickAsync(9999);
  assert.equal(signal.aborted, false);
  await page.clock.tickAsync(1);
  assert.deepEqual([signal.aborted, watch.getSnapshot().error.code], [true, 'timeout']);
  await page.clock.tickAsync(8000);
  assert.equal(watch.getSnapshot().phase, 'finished');
});

const streamOf = (piece) => () =>
  new Response(new ReadableStream({ pull: (stream) => stream.enqueue(piece) }));

const unreadable = {
  'an HTML page': () => new Response('<html>Sign in to this network</html>'),
  'JSON with no status': () => Response.json({ success: true }),
  'no body': () => new Response(null, { status: 204 }),
  'a stream that yields null': streamOf(null),
  'a stream that yields undefined': streamOf(undefined),
  'a stream that yields text': streamOf('{"status": "paid"}'),
  'a body that is locked': () => {
    const response = paid();
    response.body.getReader();
    return response;
  },
  'a fetch that resolves with nothing': () => undefined,
  'a response whose getters throw': () =>
    new Proxy({}, { get: (_, name) => (name === 'then' ? undefined : assert.fail('a faulty getter')) }),
  'a reader that throws': () => ({ status: 200, body: { getReader: () => ({ read: assert.fail }) } }),
  'a body over 1 MiB': status('PAID', { padding: 'x'.repeat(2 ** 20) }),
};
for (const [name, reply] of Object.entries(unreadable)) {
  test(`${name} is a bad response, and is retried`, async (t) => {
    const page = fakePage(t, reply, paid);
    const watch = await page.watch();
    assert.deepEqual(
      [watch.getSnapshot().phase, watch.getSnapshot().error.code],
      ['retrying', 'bad_response'],
    );
    await page.clock.tickAsync(8000);
    assert.deepEqual([watch.getSnapshot().phase, page.leftovers()], ['finished', 0]);
  });
}

const disconnected = {
  'a fetch that throws': () => assert.fail('a faulty fetch'),
  'a body that breaks off': () =>
    new Response(new ReadableStream({ pull: (stream) => stream.error(new Error()) })),
};
for (const [name, first] of Object.entries(disconnected)) {
  test(`${name} is a network error, and is retried`, async (t) => {
    const page = fakePage(t, paid);
    const replies = [first, paid];
    const watch = await page.watch({ fetch: () => replies.shift()() });
    assert.equal(watch.getSnapshot().error.code, 'network');
    await page.clock.tickAsync(8000);
    assert.equal(watch.getSnapshot().phase, 'finished');
  });
}

test('a long reply that comes in pieces, split inside a letter, is read whole', async (t) => {
  const memo = 'я'.repeat(200_000);
  const bytes = new TextEncoder().encode(`\ufeff${JSON.stringify({ status: 'paid', memo })}`);
  const pieces = [bytes.subarray(0, 1001), bytes.subarray(1001, 2002), bytes.subarray(2002)];
  const page = fakePage(t, () => new Response(ReadableStream.from(pieces)));
  const watch = await page.watch({ fields: { memo: 'memo' } });
  assert.ok(watch.getSnapshot().payment.memo === memo);
});

test('a page hidden for two minutes asks once on its return', async (t) => {
  const page = fakePage(t, pending, paid);
  const watch = await page.watch();
  page.setVisibility('hidden');
  page.fire('online');
  watch.refresh();
  await page.clock.tickAsync(120_000);
  page.setVisibility('visible');
  page.fire('focus');
  page.fire('pageshow', { persisted: true });
  await page.clock.tickAsync(5000);
  assert.deepEqual(page.gaps(), [120_000]);
  assert.deepEqual(watch.phases(), ['loading', 'watching', 'paused', 'watching', 'finished']);
});

test('a restored page checks at once, but the pageshow of an ordinary load is no wake-up', async (t) => {
  const page = fakePage(t, pending);
  await page.watch();
  for (const persisted of [false, true]) {
    await page.clock.tickAsync(1500);
    page.fire('pageshow', { persisted });
  }
  assert.deepEqual(page.gaps(), [3000]);
});

test('online cuts a backoff short', async (t) => {
  const page = fakePage(t, dropped);
  await page.watch();
  await page.clock.tickAsync(2000);
  page.fire('online');
  assert.deepEqual(page.gaps(), [2000]);
});

test('a Retry-After of 30 days is an hour of silence, which nothing shortens', async (t) => {
  const page = fakePage(t, failure(429, { 'retry-after': '2592000' }), paid);
  const watch = await page.watch();
  await page.clock.tickAsync(5000);
  page.fire('online');
  watch.refresh();
  watch.unsubscribe();
  watch.subscribe(() => {});
  await page.clock.tickAsync(3_700_000);
  assertBetween(page.gaps()[0], 3_600_000, 3_601_000);
});

test("a Retry-After date counts from the server's clock", async (t) => {
  const headers = { date: 'Mon, 01 Jan 2001 00:00:00 GMT', 'retry-after': 'Mon, 01 Jan 2001 00:00:45 GMT' };
  const page = fakePage(t, failure(503, headers), paid);
  await page.watch();
  await page.clock.tickAsync(60_000);
  assertBetween(page.gaps()[0], 45_000, 46_000);
});

for (const date of ['Sunday, 10-Jan-27 00:00:45 GMT', 'Sun Jan 10 00:00:45 2027']) {
  test(`the obsolete Retry-After "${date}" is honoured`, async (t) => {
    const page = fakePage(t, failure(503, { 'retry-after': date }), paid);
    await page.watch();
    await page.clock.tickAsync(60_000);
    assertBetween(page.gaps()[0], 45_000, 46_000);
  });
}

for (const [httpStatus, retryAfter, asked] of [
  [429, '20', true],
  [429, '0', true],
  [429, undefined, true],
  [503, '20', true],
  [503, undefined, false],
  [503, 'soon', false],
  [500, '20', false],
]) {
  test(`serverAskedToWait tells whether refresh() waits after a ${httpStatus} with Retry-After: ${retryAfter}`, async (t) => {
    const page = fakePage(t, failure(httpStatus, retryAfter && { 'retry-after': retryAfter }), failure(502));
    const watch = await page.watch();
    const { error, retryAt } = watch.getSnapshot();
    assert.equal('serverAskedToWait' in error && error.serverAskedToWait, asked);
    await page.clock.tickAsync(retryAt - START - 10);
    watch.refresh();
    assert.equal(page.requests.length, asked ? 1 : 2);
    await page.clock.tickAsync(20);
    assert.deepEqual(Object.keys(watch.getSnapshot().error), ['code', 'message', 'httpStatus']);
  });
}

test('an unlisted status is neither paid nor failed, and is checked every 24–30 s', async (t) => {
  const page = fakePage(t, status('UNDER_REVIEW'), status('success'), status('Confirmed'));
  const watch = await page.watch({ statuses: { paid: ['CONFIRMED'] } });
  await page.clock.tickAsync(60_000);
  const told = watch.seen.slice(1).map(({ payment, error }) => [payment.outcome, error]);
  assert.deepEqual(told, [
    ['unknown', null],
    ['unknown', null],
    ['paid', null],
  ]);
  assert.equal(page.gaps().length, 2);
  for (const gap of page.gaps()) assertBetween(gap, 23_999, 30_000);
});

test('only the server ends a payment, never its countdown', async (t) => {
  const page = fakePage(t, status('PENDING', { expires_at: START / 1000 + 5 }));
  const watch = await page.watch();
  await page.clock.tickAsync(60_000);
  assert.deepEqual(watch.phases(), ['loading', 'watching']);
  assertCadence(page.gaps(), 15);
});

test("amounts keep their digits, and the expiry moves to a fast device's clock", async (t) => {
  const body = '{"data": {"state": "pending", "sum": 0.00000070}, "expires_at": "2027-01-10T00:08:00"}';
  const headers = { date: new Date(START - 420_000).toUTCString() };
  const page = fakePage(t, () => new Response(body, { headers }));
  const watch = await page.watch({ fields: { status: 'data.state', amount: 'data.sum' } });
  const { amount, address, expiresAt } = watch.getSnapshot().payment;
  assert.deepEqual([amount, address], ['0.00000070', null]);
  assertBetween(expiresAt - START, 899_000, 901_000);
});

test('time in a cache is not added to the countdown', async (t) => {
  const headers = { date: new Date(START - 120_000).toUTCString(), age: '120' };
  const page = fakePage(t, status('PENDING', { expires_at: START + 600_000, left: 720 }, { headers }));
  for (const fields of [{}, { expiresIn: 'left' }]) {
    assert.equal((await page.watch({ fields })).getSnapshot().payment.expiresAt, START + 600_000);
  }
});

test('seconds left are right on a clock that is an hour fast, and their rounding moves nothing', async (t) => {
  const left = () => Math.floor(874 - performance.now() / 1000);
  const page = fakePage(t, () =>
    Response.json({ status: 'PENDING', expires_at: START + 874_000, left: left() }),
  );
  page.clock.setSystemTime(START + 3_600_000);
  const watch = await page.watch({ fields: { expiresIn: 'left' } });
  await page.clock.tickAsync(20_000);
  const ends = watch.seen.slice(1).map(({ payment }) => payment.expiresAt - START - 3_600_000);
  assert.deepEqual(ends, Array(6).fill(874_000));
});

test('a change of the wall clock, either way, makes no burst and no stall', async (t) => {
  const page = fakePage(t, pending);
  await page.watch();
  for (const hours of [5, -48]) {
    page.clock.setSystemTime(Date.now() + hours * 3_600_000);
    await page.clock.tickAsync(12_000);
  }
  assertCadence(page.gaps(), 6);
});

test('an hour of sleep ends in one request', async (t) => {
  const page = fakePage(t, pending);
  await page.watch();
  page.clock.jump(3_600_000);
  await page.clock.tickAsync(3700);
  assert.equal(page.requests.length, 2);
  await page.clock.tickAsync(300);
  assert.equal(page.requests.length, 3);
});
