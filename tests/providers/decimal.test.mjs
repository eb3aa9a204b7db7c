// The providers' sums of decimal text, against the core's.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { build } from 'esbuild';
import { addAmounts, compareAmounts } from 'tillwatch/merchant';
import { root } from '../../scripts/run.mjs';

const bundled = await build({ absWorkingDir: root, entryPoints: ['js/common/decimal.ts'], write: false });
const { difference, isLess, plain, roundedDown, roundedUp, sum } = await import(
  `data:text/javascript,${encodeURIComponent(bundled.outputFiles[0].text)}`
);

const AMOUNTS = [
  '0',
  '0.00',
  '10',
  '010.10',
  '0.1',
  '1e-7',
  '2.5E+3',
  '-0.5',
  '99.999',
  '12345678901234567890.000000000000000001',
];

test('any two amounts add and compare as they do in the core', () => {
  for (const a of AMOUNTS) {
    for (const b of AMOUNTS) {
      const expected = [addAmounts(a, b), compareAmounts(a, b) < 0, addAmounts(a, '0')];
      assert.deepEqual([sum(a, b), isLess(a, b), difference(sum(a, b), b)], expected, `${a} and ${b}`);
    }
  }
});

test('rounding changes only an amount that has more decimals', () => {
  for (const [amount, decimals, ...expected] of [
    ['99.991', 2, '99.99', '100'],
    ['24.90', 1, '24.9', '24.9'],
    ['1e-30', 0, '0', '1'],
    ['1e2', 0, '100', '100'],
  ])
    assert.deepEqual([roundedDown(amount, decimals), roundedUp(amount, decimals)], expected);
});

test('anything else is refused, and so is an exponent that would fill the memory', () => {
  for (const amount of ['', '1,5', '.5', ' 1', '0x10', '1e999999999', null, undefined])
    assert.throws(() => plain(amount), /not decimal text/);
});
