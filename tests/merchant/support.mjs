import { dedyx, xh } from 'tillwatch/merchant';
import { createSandbox } from 'tillwatch/sandbox';
import { fakeClock, runUntil } from '../../harness/clock.mjs';

export const KEY = '00000000-0000-4000-8000-000000000017';

/** The options of a create: always with `KEY`, or each time with another key. */
export const fixedKey = { idempotencyKey: KEY };
export const freshKey = () => ({ idempotencyKey: crypto.randomUUID() });

export const times = (count, call) => Array.from({ length: count }, (_, index) => call(index));

export const reply =
  (status, body = {}, headers = {}) =>
  () =>
    new Response(typeof body === 'string' ? body : JSON.stringify(body), { status, headers });

/**
 * A client of a sandbox, on a virtual clock.
 *
 * - `script` holds functions that each answer one request in the sandbox's place.
 * - `requests` logs each attempt's `url`, options, `status` and time, `at`.
 * - `connect(options)` makes another client.
 * - `run(call)` advances the clock until the call ends. `failure(call)` does too, and resolves with its error.
 */
export function setUpClient(t, provider, { script = [], sandbox: settings, ...options } = {}) {
  const clock = fakeClock(t);
  const sandbox = createSandbox({ provider, ...settings });
  t.after(sandbox.close);
  const requests = [];
  async function fetch(url, init) {
    const request = { url, ...init, at: performance.now() };
    requests.push(request);
    const response = await (script.shift() ?? sandbox.fetch)(url, init);
    request.status = response.status;
    return response;
  }
  const connect = (more) => ({ dedyx, xh })[provider]({ ...sandbox.credentials, fetch, ...options, ...more });
  const run = (call) => runUntil(clock, call);
  const failure = (call) =>
    run(call).then(
      () => Promise.reject(new Error('the call succeeded')),
      (error) => error,
    );
  return { api: connect(), connect, sandbox, clock, requests, script, run, failure };
}

/** Starts calls as a Worker's request that is then cancelled: the timers that they set never fire. */
export async function startAndCancel(t, clock, start) {
  const { mock } = t.mock.method(globalThis, 'setTimeout', () => {});
  start();
  await clock.tickAsync(0);
  mock.restore();
}
