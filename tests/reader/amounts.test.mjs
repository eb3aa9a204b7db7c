import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addAmounts, compareAmounts } from 'tillwatch/merchant';
import { seededBelow } from '../../harness/random.mjs';

test('a sum is exact, and has no needless zero', () => {
  for (const [a, b, sum] of [
    ['0.1', '0.2', '0.3'],
    ['24.90', '0.10', '25'],
    ['99999999999999999999.999999999999999999', '1e-18', '100000000000000000000'],
    ['60', '-59', '1'],
    ['1', '-24.90', '-23.9'],
    ['-0.5', '00.50', '0'],
    ['2.218E-5', '0', '0.00002218'],
  ]) {
    assert.deepEqual([addAmounts(a, b), addAmounts(b, a)], [sum, sum]);
  }
});

test('it adds as BigInt does', () => {
  const below = seededBelow(1);
  const units = () => BigInt(below(2 ** 40) - 2 ** 39) * 10n ** BigInt(below(30));
  for (let round = 0; round < 1000; round++) {
    const [a, b] = [units(), units()];
    assert.equal(compareAmounts(addAmounts(`${a}e-18`, `${b}e-18`), `${a + b}e-18`), 0, `${a} + ${b}`);
  }
});

test('what is no amount is refused, and so is a sum too long to write', () => {
  for (const [wrong, message] of [
    [null, /null/],
    [5, /string/],
    ['24,90', /decimal/],
    ['1e999999999', /million digits/],
  ]) {
    assert.throws(() => addAmounts('1', wrong), { name: 'TypeError', message });
  }
});
