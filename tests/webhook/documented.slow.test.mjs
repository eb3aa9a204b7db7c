// Runs the first program of the verifier's page as printed, in workerd.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { verifyingWorkers } from '../../harness/verifying-workers.mjs';
import { root } from '../../scripts/run.mjs';
import { startWorker } from '../../scripts/workerd.mjs';
import { deliver, SECRETS, writeJavaScript } from '../hosts/samples.mjs';

const entry = writeJavaScript(join(root, 'target/samples/verifier.js'), verifyingWorkers.tillwatch.source);

async function originOf(t, bindings) {
  const worker = await startWorker(entry, { bindings, handleStructuredLogs() {} });
  t.after(() => worker.dispose());
  return worker.ready;
}

test('it answers a genuine delivery with 200, and any other request with 401', async (t) => {
  const origin = await originOf(t, SECRETS);
  // The core hashes the first, and the runtime the second.
  for (const body of ['{"id":"evt_1"}', '{"id":"evt_1"}'.padEnd(2048)]) {
    assert.equal(await deliver(origin, body), '200 received evt_1');
    assert.equal(await deliver(origin, body, { key: 'another key' }), '401 signature_mismatch');
  }
  assert.equal((await fetch(origin)).status, 401);
});

test('with no secret it answers 500, so that the sender tries again', async (t) => {
  assert.match(await deliver(await originOf(t, {}), '{}'), /^500 /);
});
