import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pageDownload } from '../../harness/size.mjs';
import { root } from '../../scripts/run.mjs';
import { assertBetween } from '../support/assert.mjs';

test('watchPayment is within 13 KB, with its fallback apart', async () => {
  const { gzipped, onDemand } = await pageDownload("export { watchPayment } from 'tillwatch';");
  assertBetween(gzipped, 12_000, 13_000);
  assertBetween(onDemand, 10_000, 11_500);
});

const SECRET_HANDLING = /hmac|subtle|secret|api-?key|signature/i;

/** SHA-256's first round constant and its first initial value, as wasm2js would write them. */
const SHA_256 = /1116352408|1779033703/;

test("the page's bundles hold no signing or API-key code", async () => {
  const { code } = await pageDownload(
    "export * from 'tillwatch'; export * from 'tillwatch/element'; export * from 'tillwatch/react';",
  );
  // The fallback is the core, translated, so its code and its data segments show what the .wasm holds.
  const segments = [...code.matchAll(/"([A-Za-z\d+/]{40,}={0,2})"/g)]
    .map(([, base64]) => atob(base64))
    .join();
  assert.match(segments, /visibilitychange/);
  for (const text of [code, segments, readFileSync(join(root, 'pkg/script/till-payment.js'), 'utf8')]) {
    assert.equal(text.match(SECRET_HANDLING) ?? text.match(SHA_256), null);
  }
});

test("the same search finds it in the server's", async () => {
  for (const entry of ['webhook', 'merchant']) {
    assert.ok(SECRET_HANDLING.test((await pageDownload(`export * from 'tillwatch/${entry}';`)).code));
  }
});
