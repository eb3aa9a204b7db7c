// Refunds whose answer comes: what may be refunded, what it does to the order, and who is told.
import assert from 'node:assert/strict';
import { ProviderError } from 'tillwatch/till';
import { DAY, HOUR, MINUTE, START, sleep } from '../../harness/clock.mjs';
import { assertBetween } from '../support/assert.mjs';
import { EUROS, SATS } from './own-shop.mjs';
import {
  DOLLARS,
  LISTINGS,
  linesOf,
  NOT_ALLOWED,
  refundTest,
  runFor,
  STALE,
  standingOf,
  statusesOf,
  works,
} from './refunding-shop.mjs';
import { decide, listProblems, runSchedule } from './support.mjs';

const NO_REFUND = { provider: { refund: undefined } };

// What may be refunded

for (const lists of Object.keys(LISTINGS)) {
  refundTest(`at a provider that lists ${lists}, each refund is taken off once`, { lists }, async (shop) => {
    await shop.sell();
    assert.equal((await shop.refund({ amount: '50' })).payment.kept, '149.00');
    await shop.till.settle('pay_1');
    await shop.refund({ amount: '50' });
    await shop.till.settle('pay_1');
    await shop.refund();
    const order = await shop.till.settle('pay_1');
    assert.deepEqual(shop.sums().map(Number), [50, 50, 99]);
    assert.deepEqual(linesOf(order), ['payment 199.00', 'refund -50.00', 'refund -50.00', 'refund -99.00']);
    assert.deepEqual([standingOf(order), shop.reported, shop.errors], [['fulfilled'], [], []]);
    assert.deepEqual([order.payment.received, order.decisions.includes('refund')], ['199.00', false]);
    await assert.rejects(shop.refund(), NOT_ALLOWED);
    await assert.rejects(shop.refund({ amount: '0.01' }), NOT_ALLOWED);
  });
}

refundTest('a refund is in the payment’s currency, and the history says who made it', async (shop) => {
  await shop.sell(SATS, EUROS);
  const order = await shop.refund({ destination: 'lnbc1', by: 'support', note: 'wrong size' });
  const [{ paymentId, amount, currency, destination }] = shop.made('refund');
  assert.deepEqual([paymentId, amount, currency, destination], ['pay_1', SATS, 'sat', 'lnbc1']);
  assert.deepEqual(order.payment.refunds, [
    { id: 're_1', amount: SATS, status: 'succeeded', source: 'till', at: Date.now(), url: null },
  ]);
  const decisions = order.history.filter(({ type }) => type === 'decision');
  assert.deepEqual(
    decisions.map(({ by, note }) => [by, note]),
    [['support', 'wrong size']],
  );
});

refundTest('bad input names its cause, and moves no money', async (shop) => {
  const before = await shop.sell();
  const misuse = (message) => ({ name: 'TypeError', message });
  for (const [options, error] of [
    [{ amount: '199.01' }, { ...NOT_ALLOWED, message: /199\.00/ }],
    [{ amount: '199.01', outside: true }, NOT_ALLOWED],
    [{ amount: '1.005' }, { ...NOT_ALLOWED, message: /decimal/ }],
    [
      { amount: '1', currency: 'EUR' },
      { ...NOT_ALLOWED, message: /USD/ },
    ],
    [{ paymentId: 'pay_9' }, { name: 'TillError', code: 'not_found', message: /pay_9/ }],
    ...[50, '', '0', '0.00', '-5', '50,00', '1,000', ' 50', '$50', 'NaN', '1e999999999', null].map(
      (amount) => [{ amount }, misuse(/amount/)],
    ),
    [{ revision: undefined }, misuse(/revision/)],
    [{ ammount: '50' }, misuse(/ammount/)],
    [{ outside: 'false' }, misuse(/outside/)],
    [{ destination: 5 }, misuse(/destination/)],
  ]) {
    await assert.rejects(shop.refund(options), error, JSON.stringify(options));
  }
  await assert.rejects(shop.till.refund(1), misuse(/revision/));
  await assert.rejects(shop.till.refund(2, { revision: 1 }), { code: 'not_found' });
  assert.deepEqual([shop.made('refund'), await shop.till.find(1)], [[], before]);
});

for (const [currency, price, refused, taken] of [
  ['JPY', '2000', '10.5', '10.00'],
  ['KWD', '5.000', '1.0005', '1.005'],
  ['BTC', '0.001', '0.000000000001', '0.00000001'],
]) {
  refundTest(`of ${price} ${currency}, ${taken} can be refunded, and ${refused} cannot`, async (shop) => {
    await shop.sell(price, { id: 1, amount: price, currency });
    await assert.rejects(shop.refund({ amount: refused }), NOT_ALLOWED);
    await shop.refund({ amount: taken, currency: currency.toLowerCase() });
    assert.deepEqual(shop.sums().map(Number), [Number(taken)]);
  });
}

refundTest('an order that has received nothing cannot be refunded', async (shop) => {
  assert.ok((await shop.till.checkout(DOLLARS)).refusals.refund);
  await assert.rejects(shop.refund(), NOT_ALLOWED);
  await assert.rejects(shop.refund({ amount: '1', paymentId: 'pay_1', outside: true }), NOT_ALLOWED);
});

refundTest(
  'two payments are never added up: a refund names one, and is held to what it keeps',
  async (shop) => {
    await shop.sellTwice();
    await assert.rejects(shop.refund(), { name: 'TypeError', message: /paymentId/ });
    await assert.rejects(shop.refund({ paymentId: 'pay_2', amount: '200' }), NOT_ALLOWED);
    await shop.refund({ paymentId: 'pay_2' });
    await shop.refund({ amount: '1' });
    assert.deepEqual(
      shop.refunds.map(({ paymentId }) => paymentId),
      ['pay_2', 'pay_1'],
    );
  },
);

for (const [name, change] of Object.entries({
  'more money has come': (shop) => shop.change('pay_1', { received: '300.00' }),
  'it was refunded in the dashboard': (shop) =>
    shop.refunds.push({ id: 're_1', paymentId: 'pay_1', amount: '199.00', status: 'succeeded' }),
  'it is disputed': (shop) =>
    shop.change('pay_1', { disputes: [{ id: 'd', amount: '199.00', status: 'open' }] }),
  'it was reversed': (shop) => shop.change('pay_1', { outcome: 'failed', received: '0' }),
})) {
  refundTest(`a refund is stale if ${name}, though no webhook said so`, async (shop) => {
    await shop.sell();
    change(shop);
    await assert.rejects(shop.refund(), STALE);
    assert.deepEqual(shop.made('refund'), []);
  });
}

refundTest('nothing is refunded while onPaid runs', { onPaid: () => sleep(MINUTE) }, async (shop) => {
  const selling = shop.sell();
  await sleep(10_000);
  await assert.rejects(shop.refund(), NOT_ALLOWED);
  await assert.rejects(shop.refund({ outside: true }), NOT_ALLOWED);
  await Promise.all([selling, sleep(MINUTE)]);
  assert.deepEqual([shop.made('refund'), (await shop.refund()).state], [[], 'fulfilled']);
});

for (const code of ['refused', 'busy', 'not_found']) {
  refundTest(`a first attempt that is ${code} rejects with that error, and changes nothing`, async (shop) => {
    shop.isSoldOut = true;
    const before = await shop.sell();
    const refusal = new ProviderError(code, 'the balance is too low');
    shop.onTheWay = () => Promise.reject(refusal);
    await assert.rejects(shop.refund(), (error) => error === refusal);
    assert.deepEqual({ ...(await shop.till.find(1)), history: [] }, { ...before, history: [] });

    Object.assign(shop, { isSoldOut: false, onTheWay: works });
    await runSchedule(shop.till, 5);
    assert.deepEqual([shop.made('refund').length, shop.heard, shop.shipped], [1, [], ['1']]);
    await shop.refund();
    assert.equal(new Set(shop.made('refund').map(({ key }) => key)).size, 2);
  });
}

refundTest(
  'a refund for which the rate limit has no room is busy, and is not sent later',
  { provider: { limits: [{ size: 1, windowMs: HOUR, calls: ['refund'] }] } },
  async (shop) => {
    await shop.sell();
    await shop.refund({ amount: '1' });
    await assert.rejects(shop.refund({ amount: '2' }), { name: 'ProviderError', code: 'busy' });
    await runFor(shop.till, 3 * HOUR);
    assert.deepEqual([shop.sums().map(Number), (await shop.till.find(1)).payment.kept], [[1], '198.00']);
  },
);

// Money that staff sent back by other means

refundTest(
  'a provider that cannot refund points to outside, which asks it nothing',
  NO_REFUND,
  async (shop) => {
    assert.equal((await shop.sell()).payment.canRefund, false);
    await assert.rejects(shop.refund(), { ...NOT_ALLOWED, message: /outside|other means/ });
    shop.isDown = true;
    const { revision } = await shop.till.find(1);
    const order = await shop.till.refund(1, { revision, amount: '50', outside: true });
    await assert.rejects(shop.till.refund(1, { revision, amount: '50', outside: true }), STALE);
    const [{ id, status, source }] = order.payment.refunds;
    assert.deepEqual([id, status, source], [null, 'succeeded', 'outside']);
    assert.deepEqual([linesOf(order), shop.heard.length], [['payment 199.00', 'refund -50.00'], 1]);
  },
);

for (const [outside, reported, kept] of [
  [['50'], ['50'], 149],
  [['50'], ['80'], 119],
  [['50'], ['20'], 149],
  [['50'], ['20', '30', '10'], 139],
  [['20', '30'], ['50'], 149],
  [['50'], ['50', '50'], 99],
  [['199'], ['199'], 0],
]) {
  refundTest(
    `of 199, ${outside} recorded outside and ${reported} then reported leave ${kept}`,
    async (shop) => {
      await shop.sell();
      for (const amount of outside) await shop.refund({ amount, outside: true });
      for (const amount of reported) await shop.refundThere(amount);
      const order = await shop.till.settle('pay_1');
      assert.deepEqual([Number(order.payment.kept), standingOf(order)], [kept, ['fulfilled']]);
      assert.deepEqual(
        [shop.heard.every(({ amount }) => amount < 0), shop.made('refund')],
        [true, []],
        'nothing was booked and then undone',
      );
      const shown = order.payment.refunds.reduce((sum, { amount }) => sum + Number(amount), 0);
      assert.equal(shown, 199 - kept, 'the refunds that staff see add up');
    },
  );
}

refundTest('a refund that the till sent, or knew of before, stands for no outside sum', async (shop) => {
  await shop.sell();
  await shop.refundThere('10');
  await shop.refund({ amount: '10', outside: true });
  await shop.refund({ amount: '10' });
  assert.equal((await shop.till.settle('pay_1')).payment.kept, '169.00');
});

refundTest('if the refund that stood for an outside sum fails, the buyer is still owed', async (shop) => {
  await shop.sell();
  await shop.refund({ amount: '50', outside: true });
  await shop.refundThere('50', { status: 'pending' });
  const order = await shop.changeRefund(0, { status: 'failed' });
  assert.deepEqual(standingOf(order), ['fulfilled', 'refund_failed']);
});

// Before fulfilment

const REFUNDERS = {
  'by the till': (shop, amount, paymentId) => shop.refund({ amount, paymentId }),
  outside: (shop, amount, paymentId) => shop.refund({ amount, paymentId, outside: true }),
  'in the dashboard': (shop, amount, paymentId = 'pay_1') => shop.refundThere(amount, { paymentId }),
};

for (const [where, refund] of Object.entries(REFUNDERS)) {
  refundTest(`a sold-out order that is refunded ${where} ends, and never ships`, async (shop) => {
    const ended = [];
    shop.till = shop.addTill({ onEnded: ({ id }) => ended.push(id) });
    shop.isSoldOut = true;
    await shop.sell();
    await runSchedule(shop.till, 12);
    const order = await refund(shop, '199.00');
    assert.deepEqual([standingOf(order), order.cancelled, order.paidBy], [['ended'], true, null]);
    shop.isSoldOut = false;
    await runFor(shop.till, DAY);
    assert.equal((await shop.till.checkout(DOLLARS)).state, 'ended');
    assert.deepEqual([shop.shipped, ended, shop.payments.size], [[], ['1'], 1]);
  });

  refundTest(`a refund ${where} that leaves an order short holds it until a person fulfils`, async (shop) => {
    shop.isSoldOut = true;
    await shop.sell();
    assert.deepEqual(standingOf(await refund(shop, '50')), ['review', 'refunded']);
    shop.isSoldOut = false;
    await runFor(shop.till, DAY);
    assert.deepEqual([shop.shipped, shop.reported], [[], ['refunded']]);
    assert.deepEqual(standingOf(await decide(shop.till, 1, 'fulfil')), ['fulfilled']);
  });

  refundTest(`after fulfilment, a refund ${where} is no problem`, async (shop) => {
    await shop.sell();
    await refund(shop, '50');
    await refund(shop, '149');
    await runFor(shop.till, DAY);
    const order = await shop.till.find(1);
    assert.deepEqual([standingOf(order), order.cancelled, shop.reported], [['fulfilled'], false, []]);
  });
}

refundTest('a payment that is first seen already refunded ships nothing', async (shop) => {
  await shop.till.checkout(DOLLARS);
  shop.change('pay_1', { outcome: 'paid', received: '199.00' });
  const order = await shop.refundThere('199.00');
  assert.deepEqual([standingOf(order), shop.shipped], [['ended'], []]);
  assert.deepEqual(linesOf(order), ['payment 199.00', 'refund -199.00']);
});

for (const amount of ['50', '199']) {
  refundTest(`an order does not ship by itself because its refund of ${amount} has failed`, async (shop) => {
    Object.assign(shop, { isSoldOut: true, newRefund: { status: 'pending' } });
    await shop.sell();
    await shop.refund({ amount });
    shop.isSoldOut = false;
    const order = await shop.changeRefund(0, { status: 'failed' });
    await runFor(shop.till, DAY);
    assert.deepEqual([order.state, order.payment.kept, shop.shipped], ['review', '199.00', []]);
    assert.ok(shop.reported.includes('refund_failed'), `${shop.reported}`);
  });
}

for (const [when, [before, after]] of Object.entries({
  'its payment was being checked': [
    (shop) => shop.tell('pay_1', { outcome: 'checking', received: '199.00' }),
    (shop) => shop.pay('pay_1'),
  ],
  'it was disputed': [
    (shop) => {
      shop.change('pay_1', { outcome: 'paid', received: '199.00' });
      return shop.dispute('open', '20');
    },
    (shop) => shop.dispute('won', '20'),
  ],
})) {
  refundTest(
    `an order that was refunded while ${when} does not ship when that refund fails`,
    async (shop) => {
      await shop.till.checkout(DOLLARS);
      await before(shop);
      await shop.refund({ amount: '50' });
      assert.deepEqual(standingOf(await after(shop)), ['review', 'refunded']);
      await shop.changeRefund(0, { status: 'failed' });
      assert.deepEqual(shop.shipped, []);
    },
  );
}

refundTest('a person’s fulfil stands until more money goes back', async (shop) => {
  Object.assign(shop, { isSoldOut: true, newRefund: { status: 'pending' } });
  await shop.sell();
  await shop.refund({ amount: '50' });
  await decide(shop.till, 1, 'fulfil');
  assert.equal((await shop.changeRefund(0, { status: 'succeeded' })).state, 'paid');
  assert.deepEqual(standingOf(await shop.refundThere('1')), ['review', 'refunded']);
  shop.isSoldOut = false;
  await runFor(shop.till, DAY);
  assert.deepEqual(shop.shipped, []);
});

refundTest('money that goes back while onPaid runs is put before a person, or to onRefund', async (shop) => {
  shop.till = shop.addTill({ onPaid: () => sleep(20_000) });
  const selling = shop.sell();
  await sleep(5000).then(() => shop.refundThere('199.00'));
  await Promise.all([selling, runSchedule(shop.till, 3)]);
  const order = await shop.till.find(1);
  assert.deepEqual([order.state, shop.heard.map(({ stillPaid }) => stillPaid)], ['fulfilled', [false]]);
});

// A problem's money

/** How each problem comes about, the sum that it is about, and the order's state once that has gone back. */
const PROBLEMS = {
  overpaid: [(shop) => shop.sell('250.00'), '51.00', 'fulfilled'],
  underpaid: [(shop) => shop.sell('100.00'), '100.00', 'ended'],
  paid_twice: [(shop) => shop.sellTwice(), '199.00', 'fulfilled'],
  paid_cancelled: [
    async (shop) => {
      await shop.till.checkout(DOLLARS);
      await shop.till.cancel(1);
      return shop.pay('pay_1');
    },
    '199.00',
    'ended',
  ],
  paid_late: [
    async (shop) => {
      await shop.till.checkout(DOLLARS);
      return shop.tell('pay_1', { outcome: 'expired', received: '199.00' });
    },
    '199.00',
    'ended',
  ],
};

for (const [kind, [arise, amount, state]] of Object.entries(PROBLEMS)) {
  for (const [where, refund] of Object.entries(REFUNDERS)) {
    for (const isDismissed of [false, true]) {
      const what = isDismissed ? `the dismissed money of ${kind}` : `the money of ${kind}`;
      refundTest(`refunding ${what} ${where} leaves no problem`, async (shop) => {
        const [{ paymentId, refundable }] = (await arise(shop)).problems;
        assert.deepEqual(refundable, { amount, currency: 'USD' });
        if (isDismissed) await decide(shop.till, 1, 'dismiss');
        await refund(shop, amount, paymentId);
        const order = await shop.till.settle(paymentId);
        assert.deepEqual(
          [standingOf(order), shop.reported, await listProblems(shop.till)],
          [[state], [kind], []],
        );
        assert.deepEqual(
          shop.heard.map((entry) => [Number(entry.amount), entry.stillPaid]),
          [[-amount, state === 'fulfilled']],
        );
      });
    }
  }

  refundTest(`if the refund of ${kind} fails, its money is before a person again`, async (shop) => {
    const [{ paymentId }] = (await arise(shop)).problems;
    await decide(shop.till, 1, 'dismiss');
    await shop.refund({ amount, paymentId });
    const { problems } = await shop.changeRefund(0, { status: 'failed' });
    assert.deepEqual(problems.find((each) => each.kind === 'refund_failed')?.refundable.amount, amount);
    assert.deepEqual(standingOf(await shop.refund({ amount, paymentId })), [state]);
  });
}

refundTest('refunding a part of a problem’s money leaves the problem, with the rest', async (shop) => {
  await shop.sell('250.00');
  const [{ kind, refundable }] = (await shop.refund({ amount: '50' })).problems;
  assert.deepEqual([kind, refundable.amount], ['overpaid', '1.00']);
});

refundTest('of two payments, either may go back, and the order is still paid by the other', async (shop) => {
  await shop.sellTwice();
  const order = await shop.refund({ paymentId: 'pay_1' });
  assert.deepEqual(
    [standingOf(order), order.paidBy.id, shop.heard[0].stillPaid],
    [['fulfilled'], 'pay_2', true],
  );
});

refundTest('returning a surplus does not hold back an order that has yet to ship', async (shop) => {
  shop.isSoldOut = true;
  await shop.sell('250.00');
  assert.deepEqual(standingOf(await shop.refund({ amount: '51' })), ['paid']);
  shop.isSoldOut = false;
  await runSchedule(shop.till, 3);
  assert.deepEqual(shop.shipped, ['1']);
});

refundTest('dismissed money that is refunded is not taken off twice', async (shop) => {
  await shop.sell('100.00');
  await decide(shop.till, 1, 'dismiss');
  assert.equal(Number((await shop.refund({ amount: '100' })).payment.dismissed), 0);
  const { problems } = await shop.tell('pay_1', { received: '130.00' });
  assert.deepEqual(
    problems.map(({ refundable }) => refundable?.amount),
    ['30.00'],
  );
});

refundTest('a buyer whose short payment was returned can pay afresh', async (shop) => {
  await shop.sell('100.00');
  await shop.refund();
  assert.deepEqual(standingOf(await shop.sell()), ['fulfilled']);
});

// Refunds that fail, and replies that make no sense

refundTest(
  'each refund that fails is a new problem, which a dismissal or another refund clears',
  async (shop) => {
    await shop.sell();
    await shop.refund({ amount: '50' });
    assert.deepEqual(standingOf(await shop.changeRefund(0, { status: 'failed' })), [
      'fulfilled',
      'refund_failed',
    ]);
    await decide(shop.till, 1, 'dismiss');
    assert.deepEqual(standingOf(await shop.till.settle('pay_1')), ['fulfilled']);
    await shop.refund({ amount: '50' });
    await shop.changeRefund(1, { status: 'failed' });
    assert.deepEqual(shop.reported, ['refund_failed', 'refund_failed']);
    assert.deepEqual(standingOf(await shop.refund({ amount: '50' })), ['fulfilled']);
  },
);

refundTest('a refund that has failed by its first answer takes nothing off, and says so', async (shop) => {
  await shop.sell();
  shop.newRefund = { status: 'failed' };
  const order = await shop.refund();
  assert.deepEqual([standingOf(order), order.payment.kept], [['fulfilled', 'refund_failed'], '199.00']);
});

refundTest('a refund that a later read leaves out has not come back', async (shop) => {
  await shop.sell();
  await shop.refund();
  assert.equal(Number((await shop.tell('pay_1', { refunds: [] })).payment.kept), 0);
  await assert.rejects(shop.refund(), NOT_ALLOWED);
});

refundTest('a refund that is listed twice in one reply counts once at most', async (shop) => {
  await shop.sell();
  const refund = { id: 're_1', amount: '50', status: 'succeeded' };
  await shop.tell('pay_1', { refunds: [refund, refund] }).catch(() => {});
  assert.ok(Number((await shop.till.find(1)).payment.kept) >= 149);
});

for (const [name, refunds] of Object.entries({
  'a number as its amount': [{ id: 'r', amount: 50, status: 'succeeded' }],
  'an amount below zero': [{ id: 'r', amount: '-50', status: 'succeeded' }],
  'a comma in its amount': [{ id: 'r', amount: '50,00', status: 'succeeded' }],
  'no id': [{ amount: '50', status: 'succeeded' }],
  'an unknown status': [{ id: 'r', amount: '50', status: 'refunded' }],
  'no members': [null],
  'no list around it': { id: 'r', amount: '50', status: 'succeeded' },
})) {
  refundTest(`a listed refund with ${name} ships nothing, books nothing, and is reported`, async (shop) => {
    await shop.till.checkout(DOLLARS);
    await shop.tell('pay_1', { outcome: 'paid', received: '199.00', refunds }).catch(() => {});
    await runFor(shop.till, 2 * HOUR, 10 * MINUTE);
    const { ledger, problems } = await shop.till.find(1);
    assert.deepEqual([shop.shipped, ledger.filter(({ kind }) => kind === 'refund')], [[], []]);
    assert.match([...shop.errors, ...problems.map(({ message }) => message)].join(), /refund/);
    assert.equal(problems.length, 1);
  });
}

for (const isSoldOut of [false, true]) {
  refundTest(
    `a refund above its payment goes to a person, ${isSoldOut ? 'before' : 'after'} shipping`,
    async (shop) => {
      shop.isSoldOut = isSoldOut;
      await shop.sell();
      const { problems, ledger } = await shop.refundThere('19900');
      await assert.rejects(shop.refund(), NOT_ALLOWED);
      assert.deepEqual([problems.length, ledger.length], [1, 1]);
      assert.match(problems[0].message, /19900/);
    },
  );
}

refundTest(
  'a payment that fails after it was refunded is a reversal, though its provider lists no refunds',
  { lists: 'no refunds' },
  async (shop) => {
    await shop.sell();
    await shop.refund({ outside: true });
    const order = await shop.tell('pay_1', { outcome: 'failed', received: '0' });
    assert.deepEqual([standingOf(order), order.payment.kept], [['fulfilled', 'reversed'], '-199.00']);
  },
);

// onRefund

refundTest('onRefund gets each refund and its undoing once, in order, with stillPaid', async (shop) => {
  await shop.sell();
  await shop.refund({ amount: '50' });
  await shop.changeRefund(0, { status: 'failed' });
  const { ledger } = await shop.refundThere('199.00');
  await runFor(shop.till, 2 * DAY);
  assert.deepEqual(shop.heard, [
    { ...ledger[1], stillPaid: false },
    { ...ledger[2], stillPaid: true },
    { ...ledger[3], stillPaid: false },
  ]);
});

refundTest('an onRefund that fails is tried for as long as it takes, and a person is told', async (shop) => {
  const working = shop.till;
  shop.till = shop.addTill({ onRefund: () => new Response(null, { status: 500 }) });
  await shop.sell();
  await shop.refund({ amount: '50' });
  await shop.refund({ amount: '20' });
  await runSchedule(shop.till, 12);
  assert.match((await shop.till.health()).reasons.join(), /hook|onRefund/);
  assert.match((await shop.till.find(1)).problems[0].message, /onRefund/);
  await assert.rejects(shop.till.forget(1), NOT_ALLOWED);
  await runFor(shop.till, 5 * DAY, 6 * HOUR);
  await runFor(working, 6 * HOUR);
  assert.deepEqual(
    [shop.heard.map(({ amount }) => Number(amount)), standingOf(await working.find(1))],
    [[-50, -20], ['fulfilled']],
  );
});

refundTest('onRefund runs in one place at a time', async (shop) => {
  const runs = [];
  const slow = () => shop.addTill({ onRefund: (_, { entry }) => runs.push(entry.id) && sleep(3 * MINUTE) });
  shop.till = slow();
  await shop.sell();
  await Promise.all([
    shop.refundThere('50'),
    ...[slow(), slow()].flatMap((till) => [till.settle('pay_1'), runSchedule(till, 6)]),
  ]);
  assert.equal(runs.length, 1);
});

refundTest('a shortfall that was accepted is still paid when a second payment goes back', async (shop) => {
  await shop.till.checkout(DOLLARS);
  await shop.till.amend(1, { method: 'other' });
  await shop.pay('pay_1', '190.00');
  await decide(shop.till, 1, 'fulfil');
  await shop.pay('pay_2');
  await shop.refund({ paymentId: 'pay_2' });
  assert.equal(shop.heard[0].stillPaid, true);
});

refundTest('a payment for an earlier, lower price does not make an order still paid', async (shop) => {
  await shop.till.checkout({ ...DOLLARS, amount: '20.00' });
  await shop.till.amend(1, { amount: '199.00' });
  await shop.pay('pay_2');
  await shop.pay('pay_1');
  await shop.refund({ paymentId: 'pay_2' });
  assert.equal(shop.heard[0].stillPaid, false);
});

// Lost webhooks

for (const [reversalWindowMs, days] of [
  [undefined, [1, 14, 120]],
  [5 * DAY, [1, 5]],
  [0, []],
]) {
  refundTest(
    `with a reversalWindowMs of ${reversalWindowMs}, a paid payment is read again on days [${days}]`,
    { provider: { reversalWindowMs } },
    async (shop) => {
      await shop.sell();
      const readOn = [];
      shop.answer = (_, payment) => readOn.push(Math.floor((Date.now() - START) / DAY)) && payment;
      await runFor(shop.till, 130 * DAY, 12 * HOUR);
      assert.deepEqual(readOn, days);
    },
  );
}

refundTest('a forgotten order is still read, and a refund whose webhook was lost is booked', async (shop) => {
  await shop.sell();
  await shop.till.forget(1);
  await runFor(shop.till, 20 * DAY, DAY);
  shop.refunds.push({ id: 're_1', paymentId: 'pay_1', amount: '50', status: 'succeeded' });
  Object.assign(shop, { isDown: true });
  await runFor(shop.till, 105 * DAY, DAY);
  shop.isDown = false;
  await runFor(shop.till, DAY);
  assert.deepEqual(linesOf(await shop.till.find(1)), ['payment 199.00', 'refund -50.00']);
  assert.equal(shop.heard.length, 1);
});

refundTest(
  'a pending refund is read until it settles, four times a day at most, and does not keep its order open',
  { lists: 'only the refunds that it is asked for', provider: { reversalWindowMs: 0 } },
  async (shop) => {
    await shop.sell();
    shop.newRefund = { status: 'pending' };
    await shop.refund();
    await shop.till.forget(1);
    const readsIn = async (ms) => {
      const before = shop.made('read').length;
      await runFor(shop.till, ms, 3 * HOUR);
      return shop.made('read').length - before;
    };
    await readsIn(10 * DAY);
    assertBetween(await readsIn(5 * DAY), 1, 20);
    shop.refunds[0].status = 'succeeded';
    await readsIn(2 * DAY);
    assert.deepEqual([statusesOf(await shop.till.find(1)), await readsIn(5 * DAY)], [['succeeded'], 0]);
  },
);

// The buyer

/** What the buyer's page is told of the order's money. Sums are numbers, and absent members are left out. */
async function told(shop) {
  const { status, stage, ending, refunded, refundPending, refundUrl, extra, unfulfilled } = await shop.status(
    await shop.till.find(1),
  );
  const sums = { refunded: refunded && Number(refunded), extra: extra && Number(extra) };
  const all = { status, stage, ending, refundPending, refundUrl, unfulfilled, ...sums };
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value != null));
}

refundTest('the buyer is told what has gone back, and is not thanked once all has', async (shop) => {
  const order = await shop.sell();
  assert.deepEqual(await told(shop), { status: 'paid' });
  await shop.refund({ amount: '50' });
  assert.deepEqual(await told(shop), { status: 'paid', refunded: 50 });
  assert.equal((await shop.status(order)).refundedCurrency, 'USD');
  await shop.refund();
  assert.deepEqual(await told(shop), { status: 'cancelled', ending: 'refunded', refunded: 199 });
  await shop.changeRefund(1, { status: 'failed' });
  assert.equal((await told(shop)).refunded, 50);
});

refundTest('the buyer has the link to a refund only while it can be claimed', async (shop) => {
  const refundUrl = 'https://own.invalid/claim/secret';
  await shop.sell();
  shop.newRefund = { status: 'pending', url: refundUrl };
  const { history, ledger } = await shop.refund({ amount: '50' });
  assert.deepEqual(await told(shop), { status: 'paid', refunded: 50, refundPending: true, refundUrl });
  assert.doesNotMatch(JSON.stringify([history, ledger]), /claim\/secret|re_1/);
  await shop.changeRefund(0, { status: 'succeeded' });
  assert.deepEqual(await told(shop), { status: 'paid', refunded: 50 });
});

refundTest('a script as a refund’s link never reaches the buyer or staff', async (shop) => {
  await shop.sell();
  shop.newRefund = { status: 'pending', url: 'javascript:alert(1)' };
  const order = await shop.refund({ amount: '50' });
  assert.doesNotMatch(JSON.stringify([order.payment.refunds, await shop.status(order)]), /javascript/);
  assert.equal(order.payment.kept, '149.00');
});

for (const [kind, extra] of [
  ['paid_twice', 199],
  ['overpaid', 51],
]) {
  refundTest(`the buyer is told of the extra sum of ${kind}, until it has gone back`, async (shop) => {
    const [{ paymentId }] = (await PROBLEMS[kind][0](shop)).problems;
    assert.deepEqual(await told(shop), { status: 'paid', extra });
    await shop.refund({ paymentId, amount: `${extra}` });
    assert.deepEqual(await told(shop), { status: 'paid', refunded: extra });
  });
}

refundTest('money on a cancelled order leaves it cancelled, and is to go back', async (shop) => {
  await PROBLEMS.paid_cancelled[0](shop);
  assert.deepEqual(await told(shop), { status: 'cancelled', ending: 'cancelled', extra: 199 });
  await shop.refund();
  const { status, refunded, extra } = await told(shop);
  assert.deepEqual([status, refunded, extra], ['cancelled', 199, undefined]);
});

refundTest('a buyer’s open page follows when staff cancel a paid order', { holdMs: 60_000 }, async (shop) => {
  shop.isSoldOut = true;
  const order = await shop.sell();
  assert.deepEqual(await told(shop), { status: 'paid', unfulfilled: true });
  const held = shop.status(order, `?mark=${(await shop.status(order)).mark}`);
  await sleep(1000).then(() => shop.till.cancel(1));
  const { status, extra } = await held;
  assert.deepEqual([status, extra, Date.now() - START < 5000], ['cancelled', '199.00', true]);
});

refundTest('a payment that was reversed leaves no order still paid', async (shop) => {
  await shop.sellTwice();
  await shop.tell('pay_1', { outcome: 'failed', received: '0' });
  await shop.refund({ paymentId: 'pay_2' });
  assert.deepEqual(
    shop.heard.map(({ stillPaid }) => stillPaid),
    [false],
  );
});
