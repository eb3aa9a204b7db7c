import { randomUUID } from 'node:crypto';
import FakeTimers from '@sinonjs/fake-timers';

/** A virtual clock for the length of one test. */
export function fakeClock(t) {
  const clock = FakeTimers.install({
    now: Date.UTC(2027, 0, 10),
    toFake: ['Date', 'setTimeout', 'clearTimeout'],
  });
  t.after(() => clock.uninstall());
  return clock;
}

/** Sends a request such as `GET /payments` with the sandbox's keys, and none of the clients' pacing. */
export function call({ fetch, credentials: { baseUrl, apiKey, apiSecret = '' } }, line, init = {}) {
  const [method, path] = line.split(' ');
  const headers = { 'X-Api-Key': apiKey, 'X-Api-Secret': apiSecret, ...init.headers };
  return fetch(`${baseUrl}/api/v1${path}`, { ...init, method, headers });
}

/** Creates a payment, and gives the reply's body. */
export async function create(sandbox, body = { amount: '5.00' }) {
  const headers = { 'Idempotency-Key': randomUUID() };
  return (await call(sandbox, 'POST /payments', { headers, body: JSON.stringify(body) })).json();
}
