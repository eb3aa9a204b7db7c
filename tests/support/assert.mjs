import assert from 'node:assert/strict';

export function assertBetween(value, least, most) {
  assert.ok(value >= least && value <= most, `${value} is not from ${least} to ${most}`);
}
