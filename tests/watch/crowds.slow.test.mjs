import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { watchPayment } from 'tillwatch';
import { pollers, simulateCrowd } from '../../harness/crowd.mjs';
import { assertBetween } from '../support/assert.mjs';
import { startNginx } from '../support/nginx.mjs';
import { serve } from '../support/server.mjs';

test('of 50 viewers, at most 15 % are refused, and they learn of the payment within 16 s on average', async () => {
  const { refused, seconds } = await simulateCrowd(pollers.tillwatch, { viewers: 50 });
  assertBetween(refused, 0.01, 0.15);
  assertBetween(seconds, 1, 16);
});

test('7 viewers are never refused, and keep the cadence', async () => {
  const { refused, requests } = await simulateCrowd(pollers.tillwatch, { viewers: 7 }, 1);
  assert.equal(refused, 0);
  // That run pays after 360 s.
  assertBetween(requests / 7, 360 / 4, 360 / 3.8 + 2);
});

test('behind real nginx, 40 pages at one address back off from its HTML 429s, and all reach paid', async (t) => {
  let status = 'PENDING';
  const upstream = await serve((_, response) => response.end(JSON.stringify({ status })));
  const nginx = await startNginx({ upstream: upstream.url });
  t.after(() => nginx.close().then(upstream.close));

  const waits = [];
  const watches = Array.from({ length: 40 }, (_, index) => {
    let refusedAt;
    async function timedFetch(...request) {
      if (refusedAt) waits.push(performance.now() - refusedAt);
      const response = await fetch(...request);
      refusedAt = response.status === 429 && performance.now();
      return response;
    }
    return watchPayment({ baseUrl: nginx.url, token: `token-${index}`, fetch: timedFetch });
  });
  const codes = new Set();
  for (const watch of watches) watch.subscribe(({ error }) => error && codes.add(error.code));
  await sleep(6000);
  status = 'PAID';
  await Promise.all(watches.map((watch) => watch.finished()));

  assert.deepEqual([...codes], ['rate_limited']);
  // The first backoff is at least 6.4 s.
  assertBetween(Math.min(...waits), 6390, 30_000);
});
