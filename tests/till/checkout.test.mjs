import assert from 'node:assert/strict';
import { HOUR, MINUTE, sleep } from '../../harness/clock.mjs';
import { FIELDS, newOrder, PRICE } from '../../harness/till.mjs';
import { assertBetween } from '../support/assert.mjs';
import { decide, editReplies, kindsOf, pollWhileQueued, runSchedule, shopTest } from './support.mjs';

const distinct = (values) => new Set(values).size;

for (const provider of ['dedyx', 'xh']) {
  shopTest(`${provider}: an order goes from checkout to fulfilment`, { provider }, async (shop) => {
    const order = await shop.till.checkout({
      ...newOrder(17),
      id: 17,
      returnUrl: '/orders/17',
      data: { sku: 'tea' },
    });
    const [made] = shop.sandbox.payments();
    assert.deepEqual(
      {
        ...order,
        payment: order.payment.id,
        history: order.history.map(({ type }) => type),
        refusals: Object.keys(order.refusals).sort(),
      },
      {
        ...newOrder(17),
        provider: null,
        method: null,
        lookup: [],
        paidBy: null,
        ledger: [],
        forgettableAt: null,
        transferSeen: false,
        refusals: ['dismiss', 'forget', 'refund', 'refund_not_sent', 'refund_sent'],
        revision: 2,
        cancelled: false,
        forgotten: false,
        createdAt: Date.now(),
        paidAt: null,
        fulfilledAt: null,
        history: ['state', 'payment', 'state'],
        decisions: ['fulfil', 'cancel', 'amend'],
        returnUrl: '/orders/17',
        data: { sku: 'tea' },
        token: order.token,
        state: 'waiting',
        payment: made.id,
        payments: [order.payment],
        problems: [],
      },
    );
    const { address, amount, expiresAt, url, body } = order.payment;
    assert.deepEqual(
      [address, amount, expiresAt, url],
      [made.address, PRICE, made.expiresAt, body.payment_url],
    );

    await shop.sandbox.check(made.id);
    assert.equal((await shop.till.order('17')).state, 'checking');
    await shop.sandbox.pay(made.id);
    assert.equal((await shop.till.order('17')).state, 'fulfilled');
    assert.deepEqual([shop.shipped, shop.reported, shop.errors], [['17'], [], []]);
    assert.equal(await shop.till.order('18'), null);
  });
}

shopTest(
  'clicks at once, in eight processes, and again later all get one payment',
  { tills: 8, sandbox: { latencyMs: 300 } },
  async (shop) => {
    const orders = await Promise.all(
      [...shop.tills, ...shop.tills].map((till) => till.checkout(newOrder(1))),
    );
    await sleep(MINUTE);
    orders.push(await shop.till.checkout({ ...newOrder(1), amount: '24.9', currency: 'usdt' }));
    assert.deepEqual(
      [...new Set(orders.map(({ state, payment }) => `${state} ${payment.id}`))],
      [`waiting ${shop.sandbox.payments()[0].id}`],
    );
    assert.deepEqual([distinct(orders.map(({ token }) => token)), shop.sent('create').length], [1, 1]);
  },
);

shopTest('another amount or currency under the same id is a conflict', async ({ till }) => {
  await till.checkout(newOrder(1));
  for (const change of [{ amount: '24.91' }, { currency: 'BTC' }]) {
    await assert.rejects(till.checkout({ ...newOrder(1), ...change }), {
      name: 'TillError',
      code: 'conflict',
      message: /is for 24.90 USDT.*amend/,
    });
  }
});

shopTest('a payment that ended with no money is replaced, with a new key', async (shop) => {
  const first = await shop.till.checkout(newOrder(1));
  await sleep(16 * MINUTE);
  assert.deepEqual(
    [(await shop.till.order(1)).state, (await shop.status(first)).status],
    ['ended', 'expired'],
  );
  const second = await shop.till.checkout(newOrder(1));
  assert.deepEqual([second.state, second.token], ['waiting', first.token]);
  assert.notEqual(second.payment.id, first.payment.id);
  assert.equal(distinct(shop.sent('create').map(({ key }) => key)), 2);
});

shopTest('an ended payment is read again before it is replaced', async (shop) => {
  const { payment } = await shop.till.checkout(newOrder(1));
  await shop.sandbox.expire(payment.id);
  shop.losesWebhooks = true;
  await shop.sandbox.pay(payment.id, { late: true });
  shop.sandbox.failNext('unavailable');
  assert.equal((await shop.till.checkout(newOrder(1))).state, 'queued');
  assert.equal((await shop.till.checkout(newOrder(1))).state, 'fulfilled');
  assert.equal(shop.sent('create').length, 1);
});

shopTest('a definite refusal rejects, and the next checkout starts afresh', async (shop) => {
  shop.sandbox.setAccount({ access: 'creation_paused' });
  const { name, code, cause } = await shop.till.checkout(newOrder(1)).catch((error) => error);
  assert.deepEqual([name, code, cause.providerCode], ['ProviderError', 'refused', 'creation_paused']);
  assert.equal((await shop.till.order(1)).state, 'ended');
  shop.sandbox.setAccount({ access: 'open' });
  assert.equal((await shop.till.checkout(newOrder(1))).state, 'waiting');
  assert.equal(distinct(shop.sent('create').map(({ key }) => key)), 2);
});

shopTest(
  'a refusal keeps the key and the body while an earlier attempt is in doubt',
  { body: (_, { serial }) => ({ amount: PRICE, serial }) },
  async (shop) => {
    shop.sandbox.failNext('lost_reply');
    assert.equal((await shop.till.checkout(newOrder(1))).state, 'queued');
    shop.sandbox.setAccount({ active: false });
    await assert.rejects(shop.till.checkout(newOrder(1)), { code: 'refused', message: /API key/ });
    shop.sandbox.setAccount({ active: true });
    assert.equal((await shop.till.checkout(newOrder(1))).state, 'waiting');
    const creates = shop.sent('create');
    assert.deepEqual(
      [creates.length, distinct(creates.map(({ key, body }) => key + body)), shop.sandbox.payments().length],
      [3, 1, 1],
    );
  },
);

const finishers = {
  checkout: (shop) => shop.till.checkout(newOrder(1)),
  status: (shop, order) => shop.status(order),
  reconcile: (shop) => shop.till.reconcile(),
};
for (const fault of [
  'lost_request',
  'lost_reply',
  'hang_after_write',
  'unavailable',
  'bad_gateway_after_write',
]) {
  for (const [name, finish] of Object.entries(finishers)) {
    shopTest(
      `after ${fault}, checkout has made one attempt, and ${name} finishes the create`,
      async (shop) => {
        shop.sandbox.failNext(fault);
        const start = Date.now();
        const order = await shop.till.checkout(newOrder(1));
        assertBetween(Date.now() - start, 0, 2999);
        assert.deepEqual([order.state, order.payment, shop.requests.length], ['queued', null, 1]);
        await sleep(20_000);
        await finish(shop, order);
        assert.deepEqual(
          shop.requests.map(({ kind }) => kind),
          ['create', 'create', 'read'],
        );
        assert.deepEqual([(await shop.till.order(1)).state, shop.sandbox.payments().length], ['waiting', 1]);
      },
    );
  }
}

for (const name of ['checkout', 'status']) {
  shopTest(`${name} replaces a payment that expired before the buyer saw it`, async (shop) => {
    shop.sandbox.failNext('lost_reply');
    const order = await shop.till.checkout(newOrder(1));
    await sleep(20 * MINUTE);
    await finishers[name](shop, order);
    const [old, live] = shop.sandbox.payments();
    assert.deepEqual(
      [old.status, live.status, (await shop.status(order)).address],
      ['expired', 'pending', live.address],
    );
  });
}

shopTest('reconcile does not replace the expired payment of a buyer who has gone', async (shop) => {
  shop.sandbox.failNext('lost_reply');
  const order = await shop.till.checkout(newOrder(1));
  await runSchedule(shop.till, 60);
  assert.deepEqual([(await shop.till.order(1)).state, shop.sandbox.payments().length], ['ended', 1]);
  assert.equal((await shop.status(order)).address, shop.sandbox.payments()[1].address);
});

shopTest(
  'a create with an unknown outcome is not repeated once the provider may have forgotten its key',
  { keyRetentionMs: 10 * MINUTE },
  async (shop) => {
    shop.sandbox.failNext('lost_reply');
    const { token } = await shop.till.checkout(newOrder(1));
    await sleep(11 * MINUTE);
    const order = await shop.till.checkout(newOrder(1));
    await shop.till.reconcile();
    assert.deepEqual([order.state, shop.reported, shop.requests.length], ['queued', ['1 stuck'], 1]);
    assert.ok(order.problems[0].message.includes(shop.requests[0].key));
    const { status, stage } = await shop.status({ token });
    assert.deepEqual([status, stage], ['checking', 'review']);

    await decide(shop.till, 1, 'dismiss');
    assert.equal((await shop.till.checkout(newOrder(1))).state, 'waiting');
  },
);

shopTest('an hour of outage raises the problem "stuck", with the last error', async (shop) => {
  shop.sandbox.failNext('bad_gateway', 1000);
  await shop.till.checkout(newOrder(1));
  await runSchedule(shop.till, 59);
  assert.deepEqual(shop.reported, []);
  await runSchedule(shop.till, 3);
  assert.deepEqual(shop.reported, ['1 stuck']);
  assert.match((await shop.till.order(1)).problems[0].message, /502/);
  assert.ok(shop.requests.every(({ at }) => at < shop.requests[0].at + HOUR));
});

const UNREADABLE = {
  'asks for less': [(reply) => ({ ...reply, amount: '2.49' }), /asks for 2.49 USDT/],
  'asks in another currency': [(reply) => ({ ...reply, currency: 'BTC' }), /asks for 24.90 BTC/],
  'is an error with a 2xx': [() => ({ error: 'try later' }), /fields.id finds no id/],
};
for (const [name, [edit, message]] of Object.entries(UNREADABLE)) {
  shopTest(`a new payment that ${name} is not shown, and not repeated`, async (shop) => {
    editReplies(shop, 'create', edit);
    await shop.till.checkout(newOrder(1));
    await runSchedule(shop.till, 2);
    const order = await shop.till.checkout(newOrder(1));
    assert.deepEqual(
      [order.state, order.payment, shop.reported, shop.sent('create').length],
      ['review', null, ['1 unreadable'], 1],
    );
    assert.match(order.problems[0].message, message);
    assert.equal((await shop.status(order)).address, null);
  });
}

shopTest(
  'an id that another order has is never taken for a payment',
  { fields: { ...FIELDS, id: 'currency' } },
  async ({ till }) => {
    await till.checkout(newOrder(1));
    assert.deepEqual(kindsOf(await till.checkout(newOrder(2))), ['unreadable']);
  },
);

shopTest('a reply with only an id and a link is completed from the details', async (shop) => {
  editReplies(shop, 'create', ({ id }) => ({ id, payment_url: 'https://pay.invalid/1' }));
  const { state, payment } = await shop.till.checkout(newOrder(1));
  assert.deepEqual(
    [state, payment.amount, payment.address],
    ['waiting', PRICE, shop.sandbox.payments()[0].address],
  );
});

shopTest("a create's reply that says paid ships nothing", async (shop) => {
  editReplies(shop, 'create', (reply) => ({ ...reply, status: 'PAID', paid_amount: PRICE }));
  assert.deepEqual([(await shop.till.checkout(newOrder(1))).state, shop.shipped], ['waiting', []]);
});

const oneAddress = { wallet: { address: 'TShop' } };

shopTest(
  'on one address, serials let two buyers of one product both pay',
  {
    sandbox: oneAddress,
    body: ({ amount }, { serial }) => ({ amount: `${amount}${Math.ceil(serial / 2)}` }),
  },
  async (shop) => {
    const orders = [await shop.till.checkout(newOrder(1)), await shop.till.checkout(newOrder(2))];
    assert.deepEqual(
      orders.map(({ payment }) => payment.amount),
      ['24.901', '24.902'],
    );
    assert.deepEqual(
      shop.sent('create').map(({ status }) => status),
      [201, 409, 201],
    );
    for (const { payment } of orders) await shop.sandbox.pay(payment.id);
    assert.deepEqual([shop.shipped, shop.reported], [['1', '2'], []]);
  },
);

shopTest(
  'on a busy address a create is tried with three more keys at most, and then the order waits',
  { sandbox: oneAddress },
  async (shop) => {
    const { payment } = await shop.till.checkout(newOrder(1));
    const second = await shop.till.checkout(newOrder(2));
    assert.equal((await pollWhileQueued(shop, second, 30)).stage, 'queued');
    await shop.sandbox.pay(payment.id);
    assert.equal((await pollWhileQueued(shop, second)).address, 'TShop');
    const creates = shop.sent('create').slice(1);
    assert.equal(distinct(creates.map(({ key }) => key)), 4);
    assertBetween(creates.length, 5, 10);
  },
);

shopTest('any other 409 is a refusal', { sandbox: { webhook: { url: null } } }, async (shop) => {
  await assert.rejects(shop.till.checkout(newOrder(1)), { name: 'ProviderError', code: 'refused' });
  assert.equal(shop.requests.length, 1);
});

shopTest(
  'a body that throws rejects the checkout, and sends nothing',
  { body: () => ({ amount: Number.NaN }) },
  async (shop) => {
    await assert.rejects(shop.till.checkout(newOrder(1)), { name: 'TypeError', message: /amount/ });
    assert.deepEqual(shop.requests, []);
  },
);

shopTest('buyers who leave the line hold up nobody, and their orders do not stay queued', async (shop) => {
  const orders = await Promise.all(Array.from({ length: 70 }, (_, id) => shop.till.checkout(newOrder(id))));
  const start = Date.now();
  assert.equal((await pollWhileQueued(shop, orders.at(-1))).status, 'pending');
  // The 39 who were ahead have left, so it has the first turn that comes free.
  assertBetween(Date.now() - start, 60_000, 66_000);
  await runSchedule(shop.till, 10);
  assert.deepEqual([shop.sandbox.payments().length, shop.refusals()], [70, 0]);
});
