import { randomUUID } from 'node:crypto';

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

/** The body of the reply to a GET. */
export const read = async (sandbox, path) => (await call(sandbox, `GET ${path}`)).json();
