import assert from 'node:assert/strict';
import { test } from 'node:test';
import { judge } from '../../scripts/test/released/judge.mjs';

const [passing, failing] = [{ name: 'a rule' }, { name: 'a rule', failure: 'it threw' }];
const exempt = (reason) => ({ suite: { 'a rule': reason } });

for (const [rule, results, exemptions, expected] of [
  ['a passing test is no complaint', { suite: [passing] }, {}, []],
  ['a failing test is a break', { suite: [failing] }, {}, ['BROKEN']],
  ['an exempt test may fail', { suite: [failing] }, exempt('corrected'), []],
  ['an exemption needs a reason', { suite: [failing] }, exempt(''), ['BROKEN']],
  ['an exemption of a test that passes is stale', { suite: [passing] }, exempt('corrected'), ['STALE']],
  [
    'an exemption holds only in its own suite',
    { other: [failing], suite: [passing] },
    exempt('corrected'),
    ['BROKEN', 'STALE'],
  ],
  ['a suite that runs nothing is a break', { suite: [] }, {}, ['BROKEN']],
]) {
  test(rule, () => {
    assert.deepEqual(
      judge(results, exemptions).map((complaint) => complaint.split(' ')[0]),
      expected,
    );
  });
}
