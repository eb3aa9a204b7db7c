// What staff and buyers decide, and what a decision covers.
import assert from 'node:assert/strict';
import { MINUTE, sleep } from '../../harness/clock.mjs';
import { EUROS, ownShopTest, SATS } from './own-shop.mjs';
import { decide, kindsOf, runSchedule } from './support.mjs';

const STALE = { name: 'TillError', code: 'stale' };
const notAllowed = (message) => ({ name: 'TillError', code: 'not_allowed', message });
const summary = (order) => [order.state, ...kindsOf(order)].join(' ');
const NO_CANCEL = { provider: { cancel: undefined } };

for (const [name, change] of Object.entries({
  rises: { received: '39000' },
  'is reversed': { outcome: 'failed', received: '0' },
})) {
  for (const decision of ['dismiss', 'fulfil']) {
    ownShopTest(`if the money ${name} unseen, ${decision} is stale`, async (shop) => {
      await shop.till.checkout(EUROS);
      const { revision } = await shop.pay('pay_1', '1000');
      shop.change('pay_1', change);
      await sleep(5000);
      await assert.rejects(shop.till.resolve(1, decision, { revision }), STALE);
      const order = await shop.till.find(1);
      assert.deepEqual(
        [order.state, order.problems.length, order.history.some(({ type }) => type === 'decision')],
        ['review', 1, false],
      );
      assert.deepEqual(shop.shipped, []);
    });
  }
}

ownShopTest(
  'the revision rises with terms, state, problems and money, and at no other time',
  async (shop) => {
    const order = await shop.till.checkout(EUROS);
    const revisions = [order.revision];
    const note = async () => revisions.push((await shop.till.find(1)).revision);
    await runSchedule(shop.till, 3);
    await shop.status(order);
    await shop.till.settle('pay_1');
    await note();
    await shop.tell('pay_1', { received: '5' });
    await note();
    await shop.pay('pay_1', '5');
    await runSchedule(shop.till, 10);
    await note();
    assert.deepEqual(revisions, [2, 2, 3, 4]);
  },
);

ownShopTest(
  'of two people who decide from one screen, one decides, and the history says who',
  async (shop) => {
    await shop.till.checkout(EUROS);
    const { revision } = await shop.pay('pay_1', '1000');
    const results = await Promise.allSettled([
      shop.till.resolve(1, 'dismiss', { revision, by: 'first', note: ' refunded ' }),
      shop.till.resolve(1, 'fulfil', { revision, by: 'second' }),
    ]);
    assert.deepEqual(
      results.map(({ reason }) => reason?.code),
      [undefined, 'stale'],
    );
    const decisions = (await shop.till.find(1)).history.filter(({ type }) => type === 'decision');
    assert.deepEqual(
      decisions.map(({ by, note, message }) => [by, note, /1000 sat no longer counts/.test(message)]),
      [['first', 'refunded', true]],
    );
  },
);

ownShopTest('a dismissed sum is taken off whatever its payment reports later', async (shop) => {
  await shop.till.checkout(EUROS);
  await shop.pay('pay_1', '30000');
  const dismissed = await decide(shop.till, 1, 'dismiss');
  assert.deepEqual([dismissed.state, (await shop.status(dismissed)).ending], ['ended', 'dismissed']);
  assert.equal(summary(await shop.pay('pay_1', SATS)), 'review underpaid');
  assert.equal(summary(await shop.pay('pay_1', '69840')), 'fulfilled');
});

ownShopTest('dismissed money may be refunded in silence, but what comes after that is news', async (shop) => {
  await shop.till.checkout(EUROS);
  await shop.pay('pay_1', '30000');
  await decide(shop.till, 1, 'dismiss');
  assert.equal(summary(await shop.tell('pay_1', { outcome: 'failed', received: '0' })), 'ended');
  assert.equal((await shop.tell('pay_1', { received: '500' })).state, 'review');
});

for (const [end, expected] of [
  [{ outcome: 'paid', received: SATS }, 'fulfilled'],
  [{ outcome: 'failed' }, 'fulfilled reversed'],
  [{ outcome: 'pending' }, 'fulfilled reversed'],
  [{ outcome: 'unknown' }, 'fulfilled reversed'],
]) {
  ownShopTest(
    `an order is fulfilled while checking, and its payment is then ${end.outcome}: ${expected}`,
    async (shop) => {
      await shop.till.checkout(EUROS);
      await shop.tell('pay_1', { outcome: 'checking', received: SATS });
      assert.equal(summary(await decide(shop.till, 1, 'fulfil')), 'fulfilled');
      assert.equal(summary(await shop.tell('pay_1', end)), expected);
    },
  );
}

ownShopTest(
  'a transfer that staff counted on fails before onPaid is known to have worked, and they are told',
  { onPaid: () => Promise.reject(new Error('shipped, and then lost the connection')) },
  async (shop) => {
    await shop.till.checkout(EUROS);
    await shop.tell('pay_1', { outcome: 'checking' });
    assert.equal(summary(await decide(shop.till, 1, 'fulfil')), 'paid unfulfilled');
    assert.equal(summary(await shop.tell('pay_1', { outcome: 'expired' })), 'review reversed');
    assert.equal(summary(await decide(shop.till, 1, 'dismiss')), 'ended');
  },
);

for (const [change, expected] of [
  [{ currency: 'TRX' }, 'fulfilled wrong_currency'],
  [{ outcome: 'checking' }, 'fulfilled reversed'],
]) {
  ownShopTest(
    `a payment that stops paying while onPaid runs leaves "${expected}", and is never taken for a second one`,
    { onPaid: () => sleep(10_000) },
    async (shop) => {
      await shop.till.checkout(EUROS);
      const shipping = shop.pay('pay_1');
      await sleep(5000);
      await Promise.all([shop.tell('pay_1', change), shipping]);
      assert.equal(summary(await shop.till.find('1')), expected);
      assert.equal(summary(await shop.tell('pay_1', { outcome: 'paid', currency: 'sat' })), 'fulfilled');
    },
  );
}

ownShopTest(
  'a decision about money waits for its read when the rate limit is used up',
  { provider: { limits: [{ size: 4, windowMs: MINUTE, calls: ['read'] }] } },
  async (shop) => {
    await shop.till.checkout(EUROS);
    while (shop.made('read').length < 4) await shop.pay('pay_1', '1000');
    shop.change('pay_1', { received: '2000' });
    await sleep(5000);
    await assert.rejects(decide(shop.till, 1, 'dismiss'), STALE);
  },
);

for (const [received, after] of [
  [SATS, 'fulfilled paid_twice'],
  ['19920', 'fulfilled'],
]) {
  ownShopTest(`two late payments of ${received} each are fulfilled: ${after}`, async (shop) => {
    for (const _ of [1, 2]) await shop.till.checkout(EUROS).then(() => sleep(16 * MINUTE));
    for (const id of ['pay_1', 'pay_2']) await shop.tell(id, { received });
    for (const _ of [1, 2]) assert.equal(summary(await decide(shop.till, 1, 'fulfil')), after);
    const dismissing = decide(shop.till, 1, 'dismiss');
    if (after === 'fulfilled') await assert.rejects(dismissing, notAllowed(/dismiss/));
    else await dismissing;
    assert.deepEqual([summary(await shop.till.find(1)), shop.shipped], ['fulfilled', ['1']]);
  });
}

ownShopTest('money that falls before a payment ends is a reversal', async (shop) => {
  await shop.till.checkout(EUROS);
  await shop.tell('pay_1', { received: '30000' });
  assert.equal(summary(await shop.tell('pay_1', { outcome: 'expired', received: '0' })), 'review reversed');
});

ownShopTest(
  'a cancelled order ends at once, gets no payment, and hands late money to a person',
  async (shop) => {
    await shop.till.checkout(EUROS);
    const order = await shop.till.cancel(1);
    assert.deepEqual(
      [order.state, order.cancelled, shop.payments.get('pay_1').outcome],
      ['ended', true, 'cancelled'],
    );
    assert.deepEqual(
      [await shop.till.checkout(EUROS), await shop.till.cancel(1), shop.payments.size],
      [order, order, 1],
    );
    const { status, ending, address } = await shop.status(order);
    assert.deepEqual([status, ending, address], ['cancelled', 'cancelled', null]);

    assert.deepEqual([summary(await shop.pay('pay_1')), shop.shipped], ['review paid_cancelled', []]);
    const shipped = await decide(shop.till, 1, 'fulfil');
    assert.deepEqual([summary(shipped), shipped.cancelled, shop.shipped], ['fulfilled', false, ['1']]);
    await assert.rejects(shop.till.cancel(1), notAllowed(/is fulfilled/));
  },
);

for (const [name, change] of Object.entries({
  'part of the money': { received: '5' },
  'a transfer on its way': { outcome: 'checking' },
})) {
  ownShopTest(`cancelling an order with ${name} puts it in review`, NO_CANCEL, async (shop) => {
    await shop.till.checkout(EUROS);
    await shop.tell('pay_1', change);
    assert.equal(summary(await shop.till.cancel(1)), 'review paid_cancelled');
    assert.equal(summary(await decide(shop.till, 1, 'dismiss')), 'ended');
    assert.equal(summary(await shop.pay('pay_1')), 'review paid_cancelled');
  });
}

ownShopTest('an order that is cancelled while its payment is being made never shows it', async (shop) => {
  shop.answer = (call, payment) => (call === 'create' ? sleep(5000).then(() => ({ ...payment })) : payment);
  const order = await shop.till.checkout(EUROS);
  assert.equal((await shop.till.cancel(1)).state, 'ended');
  await sleep(5000);
  assert.deepEqual(
    [(await shop.status(order)).status, shop.payments.get('pay_1').outcome],
    ['cancelled', 'cancelled'],
  );
});

ownShopTest(
  'cancel stops an onPaid that keeps failing, even from onProblem, but not one that is running',
  async (shop) => {
    let runs = 0;
    const onPaid = () => sleep(1000).then(() => Promise.reject(new Error(`no stock ${++runs}`)));
    shop.till = shop.addTill({
      onPaid,
      onProblem: ({ id }, { kind }) => kind === 'unfulfilled' && shop.till.cancel(id),
    });
    await shop.till.checkout(EUROS);
    const settling = shop.pay('pay_1');
    await sleep(500);
    await assert.rejects(shop.till.cancel(1), notAllowed(/onPaid is running/));
    await settling;
    await runSchedule(shop.till, 15);
    const runsBefore = runs;
    await runSchedule(shop.till, 5);
    assert.deepEqual([summary(await shop.till.find(1)), runs], ['review paid_cancelled', runsBefore]);
  },
);

ownShopTest('a retry of onPaid first reads the payment again', async (shop) => {
  const working = shop.till;
  shop.till = shop.addTill({ onPaid: () => Promise.reject(new Error('no stock')) });
  await shop.till.checkout(EUROS);
  await shop.pay('pay_1');
  await runSchedule(shop.till, 12);
  assert.deepEqual(shop.reported, ['unfulfilled']);
  shop.change('pay_1', { outcome: 'failed', received: '0' });
  await runSchedule(working, 5);
  assert.deepEqual([summary(await working.find(1)), shop.shipped], ['review reversed', []]);
});

const AMENDMENTS = {
  price: [{ amount: '30' }, 'review paid_outdated'],
  data: [{ data: { size: 'L' } }, 'review paid_outdated'],
  method: [{ method: 'BTC-LN' }, 'fulfilled'],
};
for (const [name, [changes, after]] of Object.entries(AMENDMENTS)) {
  ownShopTest(
    `after its ${name} is amended, an order has a new payment, and paying the old one makes it ${after}`,
    async (shop) => {
      const before = await shop.till.checkout({ ...EUROS, data: { size: 'M' } });
      const order = await shop.till.amend(1, changes, { revision: before.revision });
      assert.deepEqual({ ...order, ...changes, token: before.token, state: 'waiting' }, order);
      assert.deepEqual(
        [(await shop.status(before)).address, shop.payments.get('pay_1').outcome],
        ['address_of_pay_2', 'cancelled'],
      );
      assert.deepEqual([await shop.till.amend(1, changes), shop.payments.size], [order, 2]);
      assert.deepEqual([summary(await shop.pay('pay_1')), (await shop.status(order)).address], [after, null]);
    },
  );
}

ownShopTest('the same terms in other words change nothing', async (shop) => {
  const order = await shop.till.checkout({ ...EUROS, data: { a: 1, b: [{ c: 2, d: 3 }] } });
  const same = { amount: '24.9', currency: 'eur', method: null, data: { b: [{ d: 3, c: 2 }], a: 1 } };
  assert.deepEqual(await shop.till.amend(1, same), order);
});

ownShopTest(
  'an order that is amended while its payment is being made is never shown the old one',
  async (shop) => {
    shop.answer = (call, payment) =>
      call === 'create' && payment.id === 'pay_1' ? sleep(5000).then(() => payment) : payment;
    const order = await shop.till.checkout(EUROS);
    await shop.till.amend(1, { amount: '30' });
    await sleep(5000);
    assert.deepEqual(
      [(await shop.status(order)).address, shop.payments.get('pay_1').outcome],
      ['address_of_pay_2', 'cancelled'],
    );
  },
);

const UNAMENDABLE = {
  'is cancelled': (shop) => shop.till.cancel(1),
  'holds money': (shop) => shop.change('pay_1', { received: '1' }),
  'has a payment that is being checked': (shop) => shop.change('pay_1', { outcome: 'checking' }),
  'is fulfilled': (shop) => shop.pay('pay_1'),
};
for (const [why, happen] of Object.entries(UNAMENDABLE)) {
  ownShopTest(`an order that ${why} cannot be amended`, async (shop) => {
    await shop.till.checkout(EUROS);
    await happen(shop);
    await sleep(5000);
    await assert.rejects(shop.till.amend(1, { amount: '1' }), notAllowed(new RegExp(why)));
    assert.deepEqual([(await shop.till.find(1)).amount, shop.payments.size], ['24.90', 1]);
  });
}

ownShopTest('a wrong argument of a decision is a TypeError that names it', async ({ till }) => {
  await till.checkout(EUROS);
  for (const [call, message] of [
    [() => till.amend(1, { amount: '0' }), /changes.amount/],
    [() => till.amend(1, { token: 'mine' }), /changes.token is unknown/],
    [() => till.cancel(1, { revision: '2' }), /revision/],
    [() => till.cancel(1, { note: 'x'.repeat(1001) }), /note/],
  ]) {
    await assert.rejects(call, { name: 'TypeError', message });
  }
  await assert.rejects(till.cancel(2), { name: 'TillError', code: 'not_found', message: /no order 2/ });
  assert.equal((await till.find(1)).revision, 2);
});

ownShopTest(
  'a withheld payment that is paid in an old tab is found without its webhook',
  NO_CANCEL,
  async (shop) => {
    await shop.till.checkout(EUROS);
    await shop.till.cancel(1);
    await runSchedule(shop.till, 8);
    shop.change('pay_1', { outcome: 'paid', received: SATS });
    await runSchedule(shop.till, 9);
    assert.deepEqual(shop.reported, ['paid_cancelled']);
  },
);
