// Disputes and chargebacks: money that goes back unasked, and may return.
import assert from 'node:assert/strict';
import { DAY, HOUR } from '../../harness/clock.mjs';
import { DOLLARS, linesOf, NOT_ALLOWED, refundTest, runFor, STALE, standingOf } from './refunding-shop.mjs';
import { decide, runSchedule } from './support.mjs';

const heardBy = (shop) => shop.heard.map(({ kind, amount, stillPaid }) => [kind, Number(amount), stillPaid]);

refundTest('a dispute counts as gone until it is won, and then its problem goes', async (shop) => {
  await shop.sell();
  const open = await shop.dispute('open');
  assert.deepEqual([standingOf(open), Number(open.payment.kept)], [['fulfilled', 'disputed'], 0]);
  assert.deepEqual(open.payment.disputes, [{ id: 'dp_1', amount: '199.00', status: 'open' }]);
  const won = await shop.dispute('won');
  assert.deepEqual([standingOf(won), shop.reported], [['fulfilled'], ['disputed']]);
  assert.deepEqual(linesOf(won), ['payment 199.00', 'chargeback -199.00', 'chargeback 199.00']);
  assert.deepEqual(heardBy(shop), [
    ['chargeback', -199, false],
    ['chargeback', 199, true],
  ]);
});

refundTest('a lost dispute is booked once, and stays a problem until it is dismissed', async (shop) => {
  await shop.sell();
  const { revision } = await shop.dispute('open');
  assert.deepEqual(standingOf(await shop.dispute('lost')), ['fulfilled', 'disputed']);
  await assert.rejects(shop.till.resolve(1, 'dismiss', { revision }), STALE);
  await decide(shop.till, 1, 'dismiss');
  const order = await shop.till.settle('pay_1');
  assert.deepEqual(
    [standingOf(order), linesOf(order)],
    [['fulfilled'], ['payment 199.00', 'chargeback -199.00']],
  );
});

for (const amount of ['199.00', '20.00']) {
  refundTest(`a dispute of ${amount} stops onPaid until it is won`, async (shop) => {
    shop.isSoldOut = true;
    await shop.sell();
    assert.deepEqual(standingOf(await shop.dispute('open', amount)), ['review', 'disputed']);
    shop.isSoldOut = false;
    await runFor(shop.till, DAY);
    assert.deepEqual(shop.shipped, []);
    await shop.dispute('won', amount);
    await runSchedule(shop.till, 2);
    assert.deepEqual([standingOf(await shop.till.find(1)), shop.shipped], [['fulfilled'], ['1']]);
  });

  refundTest(`dismissing a dispute of ${amount} ships nothing, even if it is won later`, async (shop) => {
    await shop.till.checkout(DOLLARS);
    shop.change('pay_1', { outcome: 'paid', received: '199.00' });
    await shop.dispute('open', amount);
    await decide(shop.till, 1, 'dismiss');
    await runSchedule(shop.till, 2);
    const { problems } = await shop.dispute('won', amount);
    await runFor(shop.till, DAY);
    assert.deepEqual([shop.shipped, problems.length], [[], 1], 'the money that returned is before a person');
  });

  refundTest(
    `on a fulfilled order, a dismissed dispute of ${amount} that is won is no problem`,
    async (shop) => {
      await shop.sell();
      await shop.dispute('open', amount);
      await decide(shop.till, 1, 'dismiss');
      const order = await shop.dispute('won', amount);
      assert.deepEqual([standingOf(order), shop.heard.at(-1).stillPaid], [['fulfilled'], true]);
      const { status, extra } = await shop.status(order);
      assert.deepEqual([status, extra], ['paid', undefined]);
    },
  );
}

refundTest('a dispute stops onPaid though the payment keeps enough without that money', async (shop) => {
  await shop.till.checkout(DOLLARS);
  shop.change('pay_1', { outcome: 'paid', received: '250.00' });
  await shop.dispute('open', '51.00');
  assert.deepEqual(shop.shipped, []);
  await decide(shop.till, 1, 'dismiss');
  await runFor(shop.till, DAY);
  assert.deepEqual(shop.shipped, [], 'a dismissal never starts onPaid');
});

refundTest('dismissing the dispute of a second payment does not ship on the first', async (shop) => {
  shop.isSoldOut = true;
  await shop.till.checkout(DOLLARS);
  await shop.till.amend(1, { method: 'other' });
  await shop.pay('pay_2', '250.00');
  await shop.pay('pay_1');
  await decide(shop.till, 1, 'dismiss');
  assert.equal((await shop.dispute('lost')).state, 'review');
  shop.isSoldOut = false;
  await decide(shop.till, 1, 'dismiss');
  await runFor(shop.till, HOUR);
  assert.deepEqual(shop.shipped, []);
});

refundTest('a person may ship a disputed order, and a second dispute stops it again', async (shop) => {
  shop.isSoldOut = true;
  await shop.sell();
  const first = { id: 'dp_1', amount: '20.00', status: 'open' };
  await shop.tell('pay_1', { disputes: [first] });
  assert.equal((await decide(shop.till, 1, 'fulfil')).state, 'paid');
  const order = await shop.tell('pay_1', { disputes: [first, { ...first, id: 'dp_2' }] });
  assert.deepEqual(standingOf(order), ['review', 'disputed']);
});

for (const [name, again] of Object.entries({
  'a second dispute': (shop) => shop.dispute('open', '20.00', { id: 'dp_2' }),
  'a won dispute that is opened again': (shop) =>
    shop.dispute('won', '20.00').then(() => shop.dispute('open', '20.00')),
})) {
  refundTest(`a dismissal does not cover ${name}`, async (shop) => {
    await shop.sell();
    await shop.dispute('open', '20.00');
    await decide(shop.till, 1, 'dismiss');
    assert.deepEqual(
      [standingOf(await again(shop)), shop.reported],
      [
        ['fulfilled', 'disputed'],
        ['disputed', 'disputed'],
      ],
    );
  });
}

refundTest('disputed money cannot also be refunded', async (shop) => {
  await shop.sell();
  await shop.dispute('open', '150.00');
  await assert.rejects(shop.refund({ amount: '50' }), NOT_ALLOWED);
  await shop.refund();
  assert.deepEqual(shop.sums(), ['49.00']);
});

refundTest('a dispute of the whole sum after a refund shows the loss in the books', async (shop) => {
  await shop.sell();
  await shop.refund({ amount: '50' });
  const order = await shop.dispute('lost');
  assert.deepEqual([order.payment.kept, order.problems.length > 0], ['-50.00', true]);
  assert.ok(Number((await shop.status(order)).received) >= 0);
  assert.deepEqual(standingOf(await decide(shop.till, 1, 'dismiss')), ['fulfilled']);
});

refundTest('a dispute of a second payment leaves the order paid', async (shop) => {
  await shop.sellTwice();
  const order = await shop.tell('pay_2', { disputes: [{ id: 'dp_1', amount: '199.00', status: 'lost' }] });
  assert.deepEqual(
    [standingOf(order), heardBy(shop)],
    [['fulfilled', 'disputed'], [['chargeback', -199, true]]],
  );
  assert.equal((await shop.status(order)).status, 'paid');
});

refundTest('a dispute that is first seen won moves no money', async (shop) => {
  await shop.sell();
  const order = await shop.dispute('won');
  assert.deepEqual([linesOf(order), shop.reported, shop.heard], [['payment 199.00'], [], []]);
});

refundTest('a dispute that a later read leaves out is not taken as won', async (shop) => {
  await shop.sell();
  await shop.dispute('open');
  assert.deepEqual(standingOf(await shop.tell('pay_1', { disputes: [] })), ['fulfilled', 'disputed']);
});

refundTest(
  'an open dispute is read until it settles, even past the window and once forgotten',
  async (shop) => {
    await shop.sell();
    await shop.dispute('open');
    await decide(shop.till, 1, 'dismiss');
    await shop.till.forget(1);
    await runFor(shop.till, 130 * DAY, 2 * DAY);
    shop.change('pay_1', { disputes: [{ id: 'dp_1', amount: '199.00', status: 'won' }] });
    await runFor(shop.till, 2 * DAY, 6 * HOUR);
    const reads = shop.made('read').length;
    await runFor(shop.till, 30 * DAY, DAY);
    assert.deepEqual([(await shop.till.find(1)).payment.kept, shop.made('read').length], ['199.00', reads]);
  },
);

refundTest('a dispute is seen beside a malformed refund that was dismissed', async (shop) => {
  await shop.sell();
  await shop.refundThere('50', { status: 'on hold' });
  await decide(shop.till, 1, 'dismiss');
  assert.notDeepEqual((await shop.dispute('lost', '100')).problems, []);
});

refundTest('a buyer whose money was charged back is not thanked for it', async (shop) => {
  const order = await shop.sell();
  await shop.dispute('lost');
  const { status, ending, refunded } = await shop.status(order);
  assert.deepEqual([status, ending, refunded], ['cancelled', 'disputed', '199.00']);
});

refundTest('a dispute that cannot be understood ships nothing, and goes to a person', async (shop) => {
  await shop.till.checkout(DOLLARS);
  shop.change('pay_1', { outcome: 'paid', received: '199.00' });
  await shop.dispute('needs_response').catch(() => {});
  await runFor(shop.till, 3 * HOUR);
  assert.deepEqual([shop.shipped, shop.reported.length], [[], 1]);
  assert.match((await shop.till.find(1)).problems[0].message, /dispute/);
});

refundTest(
  'dismissing a dispute does not dismiss an overpayment that the dispute had hidden',
  async (shop) => {
    await shop.till.checkout(DOLLARS);
    await shop.tell('pay_1', { outcome: 'paid', received: '250.00' });
    assert.deepEqual(standingOf(await shop.dispute('open', '250.00')), ['fulfilled', 'disputed']);
    await decide(shop.till, 1, 'dismiss');
    assert.deepEqual(standingOf(await shop.dispute('won', '250.00')), ['fulfilled', 'overpaid']);
  },
);

refundTest('a sum that shrinks after all of it was charged back goes before a person', async (shop) => {
  await shop.sell();
  await shop.dispute('lost');
  await decide(shop.till, 1, 'dismiss');
  const order = await shop.tell('pay_1', { outcome: 'cancelled', received: '50.00' });
  assert.deepEqual(standingOf(order), ['fulfilled', 'reversed']);
});
