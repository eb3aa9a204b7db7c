import assert from 'node:assert/strict';
import { test } from 'node:test';
import { verifyingWorkers } from '../../harness/verifying-workers.mjs';
import { workerUpload } from '../../harness/worker-size.mjs';

test("the manual's Worker is at most 28 KB gzipped, as wrangler counts", async () => {
  const bytes = await workerUpload(verifyingWorkers.tillwatch.source);
  assert.ok(bytes <= 28_000, `${bytes} bytes`);
});
