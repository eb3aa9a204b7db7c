import { dedyx, xh } from 'tillwatch/merchant';
import { createSandbox } from 'tillwatch/sandbox';
import { fakeClock, runUntil } from '../../harness/clock.mjs';

export const KEY = '00000000-0000-4000-8000-000000000017';
export const keyed = { idempotencyKey: KEY };
export const fresh = () => ({ idempotencyKey: crypto.randomUUID() });

export const times = (count, call) => Array.from({ length: count }, (_, index) => call(index));

export const reply =
  (status, body = {}, headers = {}) =>
  () =>
    new Response(typeof body === 'string' ? body : JSON.stringify(body), { status, headers });

/**
 * A client of a sandbox, on a virtual clock. `script` holds functions that answer before the sandbox does,
 * and `requests` each attempt's `url`, options and time, `at`. `run` drives a call to its end.
 */
export function bench(t, provider, { script = [], sandbox: settings, ...options } = {}) {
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
