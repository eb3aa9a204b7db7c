// The sandbox models nginx's rate limits. Each test sends requests to a real nginx, replays them to the
// sandbox with the same timing, and compares how many were refused.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { createSandbox } from 'tillwatch/sandbox';
import { assertBetween } from '../support/assert.mjs';
import { startNginx } from '../support/nginx.mjs';
import { serve } from '../support/server.mjs';

const [API, STATUS, ROTATION] = ['merchant/limits', 'payments/a-token', 'merchant/rotate-key'].map(
  (path) => `/api/v1/${path}`,
);

/** Each step is a burst, as `[path, requests]`, or a pause in milliseconds. */
const traffic = {
  'the API zone': [[API, 50], 1000, [API, 30]],
  'the status zone': [[STATUS, 40], 1100, [STATUS, 20]],
  'refusals, which charge no zone': [
    [STATUS, 60],
    [API, 30],
  ],
  rotations: [[ROTATION, 8], 500, [ROTATION, 2]],
  "a rotation's smaller burst in a busy API zone": [
    [API, 25],
    [ROTATION, 2],
  ],
  pages: [['/pay/a-token', 90]],
};

async function realNginx(t, handler) {
  const upstream = await serve(handler);
  const nginx = await startNginx({ upstream: upstream.url });
  t.after(() => nginx.close().then(upstream.close));
  return nginx.url;
}

for (const [name, steps] of Object.entries(traffic)) {
  test(`the model agrees with real nginx on ${name}`, async (t) => {
    const url = await realNginx(t, (_, response) => response.end());
    await (await fetch(`${url}/warm-up`)).text();
    await sleep(100);
    const [bursts, start] = [[], performance.now()];
    for (const step of steps) {
      if (typeof step === 'number') await sleep(step);
      else bursts.push([]);
      for (let count = step[1] ?? 0; count > 0; count--) {
        const at = performance.now() - start;
        const response = await fetch(url + step[0]);
        bursts.at(-1).push({ path: step[0], at, status: response.status, text: await response.text() });
      }
    }

    const clock = t.mock.method(Date, 'now').mock;
    const sandbox = createSandbox({ provider: 'dedyx', rateLimits: false });
    for (const burst of bursts) {
      let refusals = 0;
      for (const { path, at, status, text } of burst) {
        clock.mockImplementation(() => Math.round(performance.timeOrigin + start + at));
        const modelled = await sandbox.fetch(url + path);
        if (modelled.status === 429) refusals++;
        if (modelled.status === 429 && status === 429) assert.equal(await modelled.text(), text);
      }
      const real = burst.filter(({ status }) => status === 429).length;
      t.diagnostic(`of ${burst.length}, nginx refused ${real} and the model ${refusals}`);
      // A request may reach nginx just after a slot opens that was closed when it left.
      assertBetween(refusals, real - 1, real + 1);
    }
    assert.ok(bursts.flat().some(({ status }) => status === 429));
  });
}

test('nginx and the model both admit 30 requests in progress from one address', async (t) => {
  const url = await realNginx(t, (_, response) => setTimeout(() => response.end(), 3000));
  const sandbox = createSandbox({ provider: 'dedyx', latencyMs: 3000 });
  const refusals = async (fetch) =>
    (await Promise.all(Array.from({ length: 40 }, () => fetch(`${url}/page`)))).filter(
      ({ status }) => status === 429,
    ).length;
  assert.deepEqual(await Promise.all([fetch, sandbox.fetch].map(refusals)), [10, 10]);
});
