import assert from 'node:assert/strict';
import { test } from 'node:test';
import { simulate } from '../../harness/clock.mjs';
import { placeOrders } from '../../harness/orders.mjs';
import { assertBetween } from '../support/assert.mjs';

for (const provider of ['dedyx', 'xh']) {
  test(`${provider}: 10,000 orders get one payment each, through faults and restarts`, async (t) => {
    const events = [];
    const onTrace = (event) => events.push(JSON.stringify(event));
    const { credentials, ...result } = await simulate(() => placeOrders(provider, 10_000, { onTrace }));
    t.diagnostic(JSON.stringify(result));
    assert.deepEqual([result.doubled, result.lost, result.falselyDefinite], [0, 0, 0]);
    assert.deepEqual(
      result.refusedRepeats.filter((code) => code !== 'rate_limited'),
      [],
    );
    assertBetween(result.faults / result.attempts, 0.19, 0.21);
    assert.ok(result.restarts > 100 && result.unknown > 0 && result.definite >= 200);

    assert.equal(events.filter((event) => event.includes('"type":"attempt"')).length, result.attempts);
    const secrets = [credentials.apiKey, credentials.apiSecret, 'amount', '5.00'].filter(Boolean);
    assert.deepEqual(
      events.filter((event) => secrets.some((secret) => event.includes(secret))),
      [],
    );
  });
}
