// The benchmark's troubled shops, seeded and small, with far more trouble to an order.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { replay } from '../../harness/simulation/chance.mjs';
import { troubledShop } from '../../harness/simulation/run.mjs';
import { SHOPS } from '../../harness/simulation/shops.mjs';
import { PLANTED } from './planted-faults.mjs';

const each = (prefix, names) => names.split(' ').map((name) => `${prefix} ${name}`);

/** An audit that passes says nothing of what the run never came across. */
const TO_MEET = [
  ...each('state', 'queued waiting checking paid fulfilled review ended'),
  ...each('problem', 'underpaid overpaid paid_late paid_twice paid_cancelled paid_outdated wrong_currency'),
  ...each('problem', 'reversed unreadable stuck unfulfilled refunded refund_failed disputed'),
  ...each('told', 'queued pending checking review paid expired cancelled failed'),
  'told paid, when held',
  ...each('fulfil', 'taken stale'),
  ...each('dismiss', 'taken stale'),
  ...each('cancel', 'taken stale not_allowed'),
  ...each('amend', 'taken not_allowed'),
  ...each('changed', 'amount data method provider'),
  ...each('forget', 'taken not_allowed'),
  ...each('refund', 'taken stale not_allowed refused'),
  ...['refund outside taken', 'refund_sent taken', 'refund_not_sent taken'],
  ...each('refund by the API', 'pending succeeded failed'),
  ...each('refund from the dashboard', 'pending succeeded failed'),
  ...each('dispute', 'won lost'),
  ...['adopted', 'adopted as fulfilled', 'onEnded', 'onRefund', 'asked to cancel'],
];

/** Every shop, and then one whose buyers are all refunded, since a refund in doubt is otherwise rare. */
const RUNS = [
  ...Object.entries(SHOPS).map(([name, shop]) => [name, shop, name === 'three providers' ? 200 : 70]),
  [
    'refunds with no keys',
    SHOPS['no keys, and no list of refunds'],
    80,
    ['is refunded by staff', 'gets it back before it ships'],
  ],
];

test('through faults, deaths and late decisions, the till keeps its four promises', async (t) => {
  const metAnywhere = new Set();
  for (const [seed, [name, shop, count, habits]] of RUNS.entries()) {
    await t.test(name, async () => {
      const { wrong, stories, met, deaths } = await replay(seed, () => troubledShop(shop, count, { habits }));
      for (const thing of Object.keys(met)) metAnywhere.add(thing);
      assert.deepEqual(wrong, {}, `${JSON.stringify(wrong)}\n${Object.values(stories).flat().join('\n\n')}`);
      assert.ok(deaths > 0 && met['finally fulfilled'] > count / 10 && met['finally ended'] > 0);
    });
  }
  assert.deepEqual(
    TO_MEET.filter((thing) => !metAnywhere.has(thing)),
    [],
  );
});

for (const [fault, { finding, shop = 'three providers', habits, plant }] of Object.entries(PLANTED)) {
  test(`the audit finds it if ${fault}`, async () => {
    // A run is short, so it may miss its fault by chance.
    const found = {};
    for (let seed = 0; seed < 5 && !found[finding]; seed++) {
      const { wrong } = await replay(seed, () =>
        troubledShop(SHOPS[shop], 15, { habits, createTill: plant }),
      );
      Object.assign(found, wrong);
    }
    assert.ok(found[finding], `It found only ${JSON.stringify(found)}`);
  });
}
