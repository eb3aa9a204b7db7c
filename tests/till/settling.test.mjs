import assert from 'node:assert/strict';
import { dedyx, xh } from 'tillwatch/merchant';
import { HOUR, MINUTE, sleep } from '../../harness/clock.mjs';
import { FIELDS, newOrder, PRICE } from '../../harness/till.mjs';
import { decide, editReplies, kindsOf, listProblems, runSchedule, shopTest } from './support.mjs';

const receiveAndExpire = (total) => async (sandbox, id) => {
  await sandbox.receive(id, { total });
  await sandbox.expire(id);
};

/** What happens at the provider, then the order's state and problem, and what the problem says. */
const OUTCOMES = {
  'paid in full': [(sandbox, id) => sandbox.pay(id, { amount: '24.9', currency: 'usdt' }), 'fulfilled'],
  'paid too much': [
    (sandbox, id) => sandbox.pay(id, { amount: '25' }),
    'fulfilled',
    'overpaid',
    /25 USDT came/,
  ],
  'paid too little': [
    (sandbox, id) => sandbox.pay(id, { amount: '1.00' }),
    'review',
    'underpaid',
    /Only 1.00 USDT/,
  ],
  'short by one digit in twenty': [
    (sandbox, id) => sandbox.pay(id, { amount: '24.899999999999999999' }),
    'review',
    'underpaid',
    /Only/,
  ],
  'expired with part of the amount': [receiveAndExpire('24.00'), 'review', 'underpaid', /Only 24.00/],
  'expired with enough': [receiveAndExpire(PRICE), 'review', 'paid_late', /EXPIRED/],
  'expired with zero': [receiveAndExpire('0.00'), 'ended'],
  'expired with null': [(sandbox, id) => sandbox.expire(id), 'ended'],
  'expired with no number': [receiveAndExpire('n/a'), 'review', 'unreadable', /"n\/a"/],
  'paid in another currency': [
    (sandbox, id) => sandbox.pay(id, { currency: 'BTC' }),
    'review',
    'wrong_currency',
    /BTC/,
  ],
  'paid "24,90"': [
    (sandbox, id) => sandbox.pay(id, { amount: '24,90' }),
    'review',
    'unreadable',
    /fields.received \(paid_amount\)/,
  ],
  'paid a negative amount': [
    (sandbox, id) => sandbox.pay(id, { amount: '-30' }),
    'review',
    'unreadable',
    /-30/,
  ],
};
for (const [name, [happen, state, kind, message]] of Object.entries(OUTCOMES)) {
  shopTest(`${name}: ${state}${kind ? `, ${kind}` : ''}`, async (shop) => {
    const { payment } = await shop.till.checkout(newOrder(1));
    await happen(shop.sandbox, payment.id);
    const order = await shop.till.settle(payment.id);
    assert.deepEqual(
      [order.state, shop.reported, shop.shipped],
      [state, kind ? [`1 ${kind}`] : [], state === 'fulfilled' ? ['1'] : []],
    );
    assert.deepEqual(await listProblems(shop.till), kind ? [order] : []);
    if (kind) assert.match(order.problems[0].message, message);
    await shop.till.checkout(newOrder(1));
    assert.equal(shop.sandbox.payments().length, state === 'ended' ? 2 : 1);
  });
}

for (const [name, value] of Object.entries({ missing: undefined, null: null })) {
  shopTest(`paid, with the amount received ${name}, is unreadable`, async (shop) => {
    const { payment } = await shop.till.checkout(newOrder(1));
    editReplies(shop, 'read', (reply) => ({ ...reply, paid_amount: value }));
    await shop.sandbox.pay(payment.id);
    assert.deepEqual([shop.reported, shop.shipped], [['1 unreadable'], []]);
  });
}

shopTest(
  'a wrong path for received is unreadable, and is not taken to mean that no money came',
  { fields: { ...FIELDS, received: 'paid' } },
  async (shop) => {
    await shop.sandbox.expire((await shop.till.checkout(newOrder(1))).payment.id);
    assert.deepEqual(shop.reported, ['1 unreadable']);
  },
);

shopTest(
  "with received: null, a paid payment's amount counts",
  { fields: { ...FIELDS, received: null } },
  async (shop) => {
    await shop.sandbox.expire((await shop.till.checkout(newOrder(1))).payment.id);
    await shop.sandbox.pay((await shop.till.checkout(newOrder(1))).payment.id);
    assert.deepEqual([shop.shipped, shop.reported], [['1'], []]);
  },
);

shopTest(
  'minor units, listed statuses and functions are read as by the reader',
  {
    sandbox: { statuses: { paid: ['SETTLED'] } },
    statuses: { paid: ['settled'] },
    decimals: 2,
    fields: { ...FIELDS, id: (reply) => reply.id, received: (reply) => reply.paid_amount },
    body: () => ({ amount: 2490 }),
  },
  async (shop) => {
    await shop.sandbox.pay((await shop.till.checkout(newOrder(1))).payment.id);
    const { state, payment } = await shop.till.order(1);
    assert.deepEqual([state, Number(payment.received), shop.reported], ['fulfilled', 24.9, []]);
  },
);

/** An order whose first payment expired, and whose second is open. */
async function withTwoPayments(shop) {
  const first = (await shop.till.checkout(newOrder(1))).payment.id;
  await shop.sandbox.expire(first);
  return [first, (await shop.till.checkout(newOrder(1))).payment.id];
}

shopTest('two payments of one order are both paid: fulfilled once, and a problem', async (shop) => {
  const [first, second] = await withTwoPayments(shop);
  await shop.sandbox.pay(second);
  await shop.sandbox.pay(first, { late: true });
  const { state, problems } = await shop.till.order(1);
  assert.deepEqual(
    [state, shop.shipped, shop.reported, problems[0].paymentId],
    ['fulfilled', ['1'], ['1 paid_twice'], first],
  );
});

shopTest('Dedyx: the open payment of a paid order is cancelled', async (shop) => {
  const [first, second] = await withTwoPayments(shop);
  await shop.sandbox.pay(first, { late: true });
  const { payments } = await shop.till.order(1);
  assert.deepEqual(
    payments.map(({ id, received }) => [id, received]),
    [
      [first, PRICE],
      [second, null],
    ],
  );
  assert.deepEqual(
    [shop.sandbox.resource(second).status, shop.shipped, shop.reported],
    ['cancelled', ['1'], []],
  );
});

shopTest(
  'xh: the open payment of an order in review is withheld for good, and does not keep the order open',
  { provider: 'xh' },
  async (shop) => {
    const [first, second] = await withTwoPayments(shop);
    await shop.sandbox.receive(first, { total: '5' });
    const order = await shop.till.checkout(newOrder(1));
    assert.deepEqual(
      [order.state, order.payment.address, order.payment.url, (await shop.status(order)).address],
      ['review', null, null, null],
    );

    const dismissed = await decide(shop.till, 1, 'dismiss');
    assert.deepEqual([dismissed.state, dismissed.problems], ['ended', []]);
    const third = await shop.till.checkout(newOrder(1));
    assert.deepEqual([third.state, third.payments.length], ['waiting', 3]);
    await shop.sandbox.pay(second);
    assert.deepEqual([shop.shipped, (await shop.till.order(1)).payment.address], [['1'], null]);
  },
);

shopTest('review becomes paid if the right money is reported after all', async (shop) => {
  const { payment } = await shop.till.checkout(newOrder(1));
  await shop.sandbox.pay(payment.id, { amount: '20' });
  await shop.sandbox.receive(payment.id, { total: PRICE });
  assert.deepEqual([shop.shipped, await listProblems(shop.till)], [['1'], []]);
});

for (const [state, onPaid] of Object.entries({
  fulfilled() {},
  review: () => Promise.reject(new Error('no stock')),
})) {
  shopTest(`a reversal leaves an order in ${state}`, { onPaid }, async (shop) => {
    const { payment } = await shop.till.checkout(newOrder(1));
    await shop.sandbox.pay(payment.id);
    await shop.sandbox.reverse(payment.id);
    assert.deepEqual([(await shop.till.checkout(newOrder(1))).state, shop.reported], [state, ['1 reversed']]);
  });
}

shopTest('an old reading never overwrites a newer one, whichever was asked for first', async (shop) => {
  shop.losesWebhooks = true;
  const { payment } = await shop.till.checkout(newOrder(1));
  await shop.sandbox.check(payment.id);
  shop.intercept = async (_, send) => {
    shop.intercept = (_, send) => send();
    const response = await send();
    await sleep(5000);
    return response;
  };
  const slow = shop.till.settle(payment.id);
  await sleep(1000);
  await shop.sandbox.pay(payment.id);
  await shop.till.settle(payment.id);
  const order = await slow;
  assert.deepEqual([order.state, order.payment.outcome, shop.reported], ['fulfilled', 'paid', []]);
});

shopTest('settle gives null for an unknown payment, and rejects if the read fails', async (shop) => {
  const { payment } = await shop.till.checkout(newOrder(1));
  assert.equal(await shop.till.settle('pay_of_another_shop'), null);
  shop.sandbox.failNext('unavailable', 5);
  await assert.rejects(shop.till.settle(payment.id), { name: 'ProviderError', code: 'busy' });
});

shopTest('a payment that does not end is stuck an hour past its deadline', async (shop) => {
  const { payment } = await shop.till.checkout(newOrder(1));
  await shop.sandbox.check(payment.id);
  await runSchedule(shop.till, 75);
  assert.deepEqual(shop.reported, []);
  await runSchedule(shop.till, 2);
  const order = await shop.till.order(1);
  assert.deepEqual([order.state, shop.reported], ['checking', ['1 stuck']]);
  assert.match(order.problems[0].message, /CHECKING/);

  await decide(shop.till, 1, 'dismiss');
  await shop.sandbox.pay(payment.id);
  assert.deepEqual([shop.shipped, shop.reported], [['1'], ['1 stuck']]);
});

shopTest(
  'a payment with no deadline is stuck after a day',
  { fields: { ...FIELDS, expiresAt: 'never' } },
  async (shop) => {
    await shop.sandbox.check((await shop.till.checkout(newOrder(1))).payment.id);
    await sleep(24 * HOUR - MINUTE);
    await runSchedule(shop.till, 1);
    assert.deepEqual(shop.reported, []);
    await runSchedule(shop.till, 1);
    assert.deepEqual(shop.reported, ['1 stuck']);
  },
);

shopTest('fulfil ships an order in review once, and only new money raises a problem again', async (shop) => {
  const order = await shop.till.checkout(newOrder(1));
  await shop.sandbox.pay(order.payment.id, { amount: '24.00' });
  for (let click = 0; click < 2; click++) await decide(shop.till, 1, 'fulfil');
  await shop.till.settle(order.payment.id);
  const { status, received } = await shop.status(order);
  assert.deepEqual(
    [shop.shipped, await listProblems(shop.till), status, received],
    [['1'], [], 'paid', null],
  );
  await shop.sandbox.receive(order.payment.id, { total: '50' });
  assert.deepEqual(shop.reported, ['1 underpaid', '1 overpaid']);
});

shopTest('dismiss reopens an order, and the dismissed money is not counted again', async (shop) => {
  const first = (await shop.till.checkout(newOrder(1))).payment.id;
  await shop.sandbox.pay(first, { amount: '1.00' });
  assert.equal((await decide(shop.till, 1, 'dismiss')).state, 'ended');
  await shop.sandbox.pay((await shop.till.checkout(newOrder(1))).payment.id);
  assert.deepEqual([kindsOf(await shop.till.settle(first)), shop.shipped], [[], ['1']]);
  await shop.sandbox.receive(first, { total: '2.00' });
  assert.deepEqual(shop.reported, ['1 underpaid', '1 paid_twice']);
});

shopTest(
  'problems() lists every order once, even while each is resolved',
  { sandbox: { rateLimits: false } },
  async (shop) => {
    for (let id = 0; id < 105; id++) {
      await shop.sandbox.pay((await shop.till.checkout(newOrder(id))).payment.id, { amount: '1' });
      await sleep(2500);
    }
    const ids = [];
    for await (const { id, revision } of shop.till.problems())
      ids.push((await shop.till.resolve(id, 'dismiss', { revision })).id);
    assert.deepEqual(
      [ids, await listProblems(shop.till)],
      [Array.from({ length: 105 }, (_, id) => `${id}`), []],
    );
  },
);

shopTest('adopt takes over a payment, paid or open, and no other order can have it', async (shop) => {
  const api = dedyx({ ...shop.sandbox.credentials, fetch: shop.sandbox.fetch });
  const make = async (key) => (await api.payments.create({ amount: PRICE }, { idempotencyKey: key })).data.id;
  const [open, paid] = [await make('a'), await make('b')];
  await shop.sandbox.pay(paid);
  for (let run = 0; run < 2; run++)
    assert.equal((await shop.till.adopt(newOrder(2), paid)).state, 'fulfilled');
  assert.equal((await shop.till.adopt(newOrder(1), open)).state, 'waiting');
  assert.equal((await shop.till.checkout(newOrder(1))).payment.id, open);
  await shop.sandbox.pay(open);
  assert.deepEqual([shop.shipped, shop.sent('create')], [['2', '1'], []]);

  await assert.rejects(shop.till.adopt(newOrder(3), paid), {
    name: 'TillError',
    code: 'conflict',
    message: /belongs to the order 2/,
  });
  await assert.rejects(shop.till.adopt(newOrder(3), 'pay_none'), { code: 'not_found' });
  assert.equal(await shop.till.order(3), null);
});

shopTest(
  "a live till refuses a test till's order, so that test money ships nothing",
  { provider: 'xh' },
  async (shop) => {
    shop.losesWebhooks = true;
    const live = shop.addTill({ api: xh({ ...shop.sandbox.secrets().live, fetch: shop.sandbox.fetch }) });
    const { payment, token } = await shop.till.checkout(newOrder(1));
    await shop.sandbox.pay(payment.id);
    for (const call of [
      () => live.checkout(newOrder(1)),
      () => live.order(1),
      () => decide(live, 1, 'fulfil'),
    ]) {
      await assert.rejects(call, { name: 'TillError', code: 'foreign', message: /xh-test/ });
    }
    assert.equal((await live.status(new Request(`https://shop.invalid/${token}`))).status, 404);
    assert.deepEqual(
      [await live.settle(payment.id), (await live.reconcile()).orders, shop.shipped],
      [null, 0, []],
    );
  },
);
