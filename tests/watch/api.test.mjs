// The object that watchPayment returns, and its options. When it polls is in polling.test.mjs.
import assert from 'node:assert/strict';
import { setMaxListeners } from 'node:events';
import { test } from 'node:test';
import { watchPayment } from 'tillwatch';
import { wasmBytes } from '../support/wasm-memory.mjs';
import { failure, fakePage, status } from './support/page.mjs';

const [pending, paid] = [status('PENDING'), status('PAID')];
const url = 'https://pay.invalid/status';
const never = () => new Promise(() => {});

test('nothing happens until there is a subscriber, and polling resumes with the next', async (t) => {
  const page = fakePage(t, pending);
  const watch = watchPayment({ url });
  await page.clock.tickAsync(10_000);
  for (const expected of [1, 2]) {
    const unsubscribe = watch.subscribe(() => {});
    await page.clock.tickAsync(0);
    unsubscribe();
    assert.equal(page.leftovers(), 0);
    await page.clock.tickAsync(10_000);
    assert.equal(page.requests.length, expected);
  }
});

test('subscribe, unsubscribe and subscribe in one tick leave one poller, which keeps running', async (t) => {
  const page = fakePage(t, pending);
  const watch = watchPayment({ url });
  t.after(watch.stop);
  watch.subscribe(() => {})();
  watch.subscribe(() => {});
  await page.clock.tickAsync(8000);
  assert.equal(page.requests.length, 3);
});

test('the snapshot is the same object until something changes', async (t) => {
  const page = fakePage(t, pending);
  const watch = await page.watch();
  const first = watch.getSnapshot();
  await page.clock.tickAsync(20_000);
  assert.equal(watch.getSnapshot(), first);
});

test('a listener that throws is reported, and harms neither the watch nor the next listener', async (t) => {
  const page = fakePage(t, pending, paid);
  const reported = t.mock.method(console, 'error', () => {});
  const watch = watchPayment({ url });
  watch.subscribe(() => assert.fail('a faulty listener'));
  const finished = watch.finished();
  await page.clock.tickAsync(4000);
  assert.equal((await finished).payment.outcome, 'paid');
  assert.equal(reported.mock.callCount(), 3);
});

test('a field function that throws is reported once, and the watch goes on', async (t) => {
  const page = fakePage(t, pending, pending, status('PAID', { data: { tag: 7 } }));
  const warn = t.mock.method(console, 'warn', () => {});
  const watch = await page.watch({ fields: { memo: (reply) => reply.data.tag } });
  assert.equal(watch.getSnapshot().error.code, 'bad_response');
  await page.clock.tickAsync(30_000);
  assert.equal(watch.getSnapshot().payment.memo, '7');
  assert.equal(warn.mock.callCount(), 1);
  assert.match(warn.mock.calls[0].arguments.join(' '), /fields\.memo.*TypeError/);
});

test('a path that matches nothing is warned of once, but a null or a missing default is not', async (t) => {
  const page = fakePage(t, status('PENDING', { memo: null, data: { sum: 5 } }));
  const warn = t.mock.method(console, 'warn', () => {});
  await page.watch({ fields: { amount: 'data.summ', memo: 'memo', uri: () => undefined } });
  await page.clock.tickAsync(8000);
  assert.equal(page.requests.length, 3);
  assert.deepEqual(
    warn.mock.calls.map((call) => call.arguments.join(' ')),
    ['tillwatch: the reply has nothing for fields.amount: data.summ'],
  );
});

test('stop() inside a fetch or a field function ends the watch for good', async (t) => {
  const page = fakePage(t, pending);
  for (const stopInside of [
    (stop) => ({ fetch: async () => stop() ?? pending() }),
    (stop) => ({ fields: { memo: stop } }),
  ]) {
    const watch = watchPayment({ url, ...stopInside(() => watch.stop()) });
    watch.subscribe(() => {});
    await page.clock.tickAsync(0);
    assert.deepEqual([watch.getSnapshot().phase, page.leftovers()], ['stopped', 0]);
  }
});

test('a field function is run again on a reply that has not changed', async (t) => {
  const page = fakePage(t, status('PENDING', { BTC: 'bc1', ETH: '0x1' }));
  let coin = 'BTC';
  const watch = await page.watch({ fields: { address: (reply) => reply[coin] } });
  coin = 'ETH';
  await page.clock.tickAsync(4000);
  assert.deepEqual(
    watch.seen.map(({ payment }) => payment?.address),
    [undefined, 'bc1', '0x1'],
  );
});

test('stop() inside a listener ends the watch for good', async (t) => {
  const page = fakePage(t, pending);
  const watch = watchPayment({ url });
  watch.subscribe(({ payment }) => payment && watch.stop());
  await page.clock.tickAsync(0);
  watch.refresh();
  watch.subscribe(() => {});
  await page.clock.tickAsync(60_000);
  assert.deepEqual([watch.getSnapshot().phase, page.requests.length, page.leftovers()], ['stopped', 1, 0]);
});

test('a signal stops the watch, aborts its request and rejects finished()', async (t) => {
  const page = fakePage(t, never);
  const controller = new AbortController();
  const finished = (await page.watch({ signal: controller.signal })).finished();
  controller.abort();
  await assert.rejects(finished, { code: 'stopped' });
  assert.equal(page.requests[0].init.signal.aborted, true);
  await page.watch({ signal: controller.signal });
  assert.equal(page.requests.length, 1);
});

test('finished() rejects on not_found, refresh() restarts, and an unpaid end resolves', async (t) => {
  const page = fakePage(t, failure(404), status('CANCELED'));
  const watch = await page.watch();
  await assert.rejects(watch.finished(), { code: 'not_found' });
  await page.clock.tickAsync(60_000);
  watch.refresh();
  assert.equal((await watch.finished()).payment.outcome, 'cancelled');
});

test('for await gives each snapshot, and leaving the loop unsubscribes', async (t) => {
  const page = fakePage(t, pending, pending, paid);
  const watch = watchPayment({ url });
  for await (const { payment } of watch) if (payment) break;
  assert.equal(page.leftovers(), 0);
  const phases = [];
  const looped = (async () => {
    for await (const { phase } of watch) phases.push(phase);
  })();
  await page.clock.tickAsync(8000);
  await looped;
  assert.deepEqual(phases, ['watching', 'finished']);
});

test('a wrong option is a TypeError that names it', () => {
  const wrong = {
    interval: [1, 2],
    intervalMs: [4000, 3800],
    timeoutMs: Number.NaN,
    maxBackoffMs: -1,
    url: 'pay.invalid',
    fields: { amount: '' },
    statuses: { payed: ['OK'] },
    token: 'as well as url',
  };
  for (const [name, value] of Object.entries(wrong)) {
    assert.throws(() => watchPayment({ url, [name]: value }), {
      name: 'TypeError',
      message: new RegExp(name),
    });
  }
});

test('10,000 watches leave no timer or listener, and memory stops growing', async (t) => {
  const page = fakePage(t, pending);
  const fetches = [async () => pending(), never, async () => failure(503)()];
  const sizes = [];
  for (let round = 0; round < 100; round++) {
    const watches = Array.from({ length: 100 }, (_, at) => watchPayment({ url, fetch: fetches[at % 3] }));
    // Node warns of a leak at ten listeners, and this test adds a hundred on purpose.
    setMaxListeners(0, window, document);
    for (const watch of watches) watch.subscribe(() => {});
    await page.clock.tickAsync(0);
    assert.ok(page.leftovers() >= 100);
    for (const watch of watches) watch.stop();
    sizes.push(wasmBytes()[0]);
  }
  assert.equal(page.leftovers(), 0);
  assert.ok(sizes[5] > 0);
  assert.equal(sizes.at(-1), sizes[5]);
});
