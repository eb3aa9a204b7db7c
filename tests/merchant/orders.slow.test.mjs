import assert from 'node:assert/strict';
import { test } from 'node:test';
import { simulate } from '../../harness/clock.mjs';
import { placeOrders } from '../../harness/orders.mjs';
import { assertBetween } from '../support/assert.mjs';

for (const provider of ['dedyx', 'xh']) {
  test(`${provider}: 10,000 orders get one payment each, through faults and restarts`, async (t) => {
    const result = await simulate(() => placeOrders(provider, 10_000));
    t.diagnostic(JSON.stringify(result));
    assert.deepEqual([result.doubled, result.lost, result.falselyDefinite], [0, 0, 0]);
    assert.ok(result.refusedRepeats.every((code) => code === 'rate_limited'));
    assertBetween(result.faults / result.attempts, 0.19, 0.21);
    assert.ok(result.restarts > 100 && result.unknown > 0 && result.definite >= 200);
  });
}
