// The samples of docs/hosts.md, and what every one of them must do.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { transformSync } from 'esbuild';
import { pages } from '../docs/pages.mjs';
import { statusAndText } from '../support/reply.mjs';
import { until } from '../support/until.mjs';
import { signedBy, TEST_KEY } from '../webhook/senders.mjs';

export const SECRETS = { WEBHOOK_SECRET: TEST_KEY };

/** The code of the one sample on a page that holds `text`. */
export function sample(page, text) {
  const found = pages.find(({ path }) => path === page).samples.filter(({ code }) => code.includes(text));
  assert.equal(found.length, 1, `${page} must have one sample with ${text}`);
  return found[0].code;
}

/** Writes code to `path` with its types taken out, as a user's compiler would. */
export function writeJavaScript(path, code) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, transformSync(code, { loader: 'ts' }).code);
  return path;
}

/** Writes the sample whose first line is the comment `title`. */
export const writeSample = (title, path) => writeJavaScript(path, sample('docs/hosts.md', `// ${title}\n`));

/** Sends a signed delivery, and gives the reply's status and text. */
export async function deliver(origin, body, { headers, key } = {}) {
  const signed = signedBy('stripe', body, { now: Date.now(), key });
  const reply = await fetch(new URL('/webhook', origin), {
    method: 'POST',
    headers: { ...signed.headers, ...headers },
    body: Buffer.from(body),
  });
  return statusAndText(reply);
}

/** Waits for the server at `origin`, and then sends it what a provider and a stranger would. */
export async function assertHandles(origin) {
  await until(() => fetch(origin).catch(() => false));
  // Parsing and writing such a body again would change its bytes.
  const event = (note = 'é') => `{ "id": "${randomUUID()}",\r\n "amount": 1.50, "note": "${note}" }`;
  const json = { headers: { 'content-type': 'application/json' } };

  const body = event();
  assert.equal(await deliver(origin, body, { ...json, key: 'another key' }), '401 signature_mismatch');
  assert.equal(await deliver(origin, body, json), '200 handled');
  assert.equal(await deliver(origin, body, json), '200 duplicate');
  assert.equal(await deliver(origin, event()), '200 handled', 'with no Content-Type');
  assert.equal(await deliver(origin, event('x'.repeat(1_000_000)), json), '200 handled');
}
