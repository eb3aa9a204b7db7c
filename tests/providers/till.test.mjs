// Orders through the till, on the imitations and in virtual time. LNbits' are in lnbits.slow.test.mjs.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addAmounts } from 'tillwatch/merchant';
import { btcpay, nowpayments } from 'tillwatch/providers';
import { simulate, sleep } from '../../harness/clock.mjs';
import { runSchedule } from '../till/support.mjs';
import { imitateBtcpay } from './imitations/btcpay.mjs';
import { imitateNowpayments } from './imitations/nowpayments.mjs';
import { read } from './support.mjs';
import { shopOn } from './till.mjs';

const GATEWAYS = {
  btcpay: {
    imitate: imitateBtcpay,
    make: btcpay,
    method: 'BTC-CHAIN',
    asks: ['0.00039840', 'BTC', 'Bitcoin', 'bcrt1qinvoice1'],
    refused: { amount: '0.10' },
    // An invoice that is paid late stays expired.
    late: ['review', 'paid_late'],
  },
  nowpayments: {
    imitate: imitateNowpayments,
    make: nowpayments,
    method: 'usdttrc20',
    asks: ['31.125', 'USDTTRC20', 'TRX', 'Address1'],
    refused: { amount: '0.10' },
    late: ['fulfilled'],
  },
};

function shopTest(gateway, name, work, { store, ...options } = {}) {
  const { imitate, make, method } = GATEWAYS[gateway];
  test(`${gateway}: ${name}`, () =>
    simulate(async () => {
      const server = imitate(store);
      const shop = shopOn(make(server.options), { method, ...options });
      /** Sends the provider's webhook about a payment, a moment later. */
      const tell = async (payment) =>
        assert.equal(await sleep(5000).then(() => shop.deliver(server.delivery(payment))), 200);
      /** The same shop with an empty store, as after a restore. */
      const reopen = (changes) => shopOn(make(server.options), { method, ...options, ...changes });
      await work({ ...shop, server, tell, reopen });
    }));
}

for (const [gateway, { asks, refused, late }] of Object.entries(GATEWAYS)) {
  shopTest(gateway, 'a euro order is asked for in coin, and ships once', async (shop) => {
    const order = await shop.checkout();
    await shop.tell(order.payment);
    const { amount, currency, network, address, price, priceCurrency } = await shop.status(order);
    assert.deepEqual([amount, currency, network, address, price, priceCurrency], [...asks, '24.90', 'EUR']);
    shop.server.pay(order.payment);
    await shop.tell(order.payment);
    await shop.tell(order.payment);
    assert.deepEqual([await shop.standing(order), shop.shipped, shop.errors], [['fulfilled'], ['A'], []]);
  });

  shopTest(gateway, 'with its webhook lost, the schedule ships it', async (shop) => {
    shop.server.pay((await shop.checkout()).payment);
    await runSchedule(shop.till, 10);
    assert.deepEqual(shop.shipped, ['A']);
  });

  shopTest(gateway, 'a short payment goes to a person', async (shop) => {
    const order = await shop.checkout();
    shop.server.payPart(order.payment);
    if (gateway === 'btcpay') shop.server.expire(order.payment);
    await shop.tell(order.payment);
    assert.deepEqual([await shop.standing(order), shop.shipped], [['review', 'underpaid'], []]);
  });

  shopTest(gateway, 'an expired order ends, and can have a new payment', async (shop) => {
    const order = await shop.checkout();
    shop.server.expire(order.payment);
    await shop.tell(order.payment);
    assert.deepEqual(await shop.standing(order), ['ended']);
    const { state, payments } = await shop.checkout();
    assert.deepEqual([state, payments.map(({ outcome }) => outcome)], ['waiting', ['expired', 'pending']]);
  });

  shopTest(gateway, 'late money is not lost', async (shop) => {
    const order = await shop.checkout();
    shop.server.expire(order.payment);
    await shop.tell(order.payment);
    shop.server.pay(order.payment);
    await shop.tell(order.payment);
    assert.deepEqual(await shop.standing(order), late);
  });

  shopTest(gateway, 'a refusal rejects the checkout, and is not repeated', async (shop) => {
    await assert.rejects(shop.checkout(refused), { name: 'ProviderError', code: 'refused' });
    await runSchedule(shop.till, 5);
    assert.equal(shop.server.requests.length, 1);
  });

  shopTest(gateway, 'a payment that the store has lost comes before a person', async (shop) => {
    const order = await shop.checkout();
    shop.server.pay(order.payment);
    const restored = shop.reopen();
    assert.equal(await restored.deliver(shop.server.delivery(order.payment)), 200);
    assert.deepEqual([await restored.standing(order), restored.shipped], [['review', 'recovered'], []]);
    assert.deepEqual(await restored.books(order), [`payment ${Number(asks[0])}`]);
  });

  shopTest(gateway, "another application's payment costs no request", async (shop) => {
    const { payment } = await shop.checkout();
    shop.server.pay(payment);
    shop.server.requests.length = 0;
    const other = shop.reopen({ namespace: 'other' });
    assert.equal(await other.deliver(shop.server.delivery(payment)), 200);
    assert.deepEqual([shop.server.requests, await other.till.find('A'), other.errors], [[], null, []]);
    assert.deepEqual([await other.till.settle(payment.id), await other.till.settle('7')], [null, null]);
  });

  test(`${gateway}: a payment that was made with no reference still ships on its webhook`, () =>
    simulate(async () => {
      const { imitate, make, method } = GATEWAYS[gateway];
      const server = imitate();
      const unmarked = /"tillwatchReference":"[^"]*"|"order_description":"[^"]*"/;
      const fetch = (url, init) =>
        server.options.fetch(url, { ...init, body: init.body?.replace(unmarked, '"other":null') });
      const provider = make({ ...server.options, fetch });
      const shop = shopOn(provider, { method });
      const { payment } = await shop.checkout();
      assert.equal((await read(provider, payment.id)).reference, null);
      server.pay(payment);
      await sleep(5000);
      assert.deepEqual(
        [await shop.deliver(server.delivery(payment)), shop.shipped, shop.errors],
        [200, ['A'], []],
      );
    }));

  shopTest(gateway, 'a false webhook gets a 401, and costs no request', async (shop) => {
    const { payment } = await shop.checkout();
    shop.server.pay(payment);
    shop.server.requests.length = 0;
    assert.equal(await shop.deliver(shop.server.delivery(payment, 'another secret')), 401);
    assert.deepEqual([shop.server.requests, shop.shipped], [[], []]);
  });
}

shopTest('btcpay', 'an invoice that is marked settled with nothing paid ships nothing', async (shop) => {
  const order = await shop.checkout();
  shop.server.mark(order.payment, 'Settled');
  await shop.tell(order.payment);
  assert.deepEqual([await shop.standing(order), shop.shipped], [['review', 'underpaid'], []]);
});

for (const [tolerancePercent, standing] of [
  [0, ['review', 'underpaid']],
  [1, ['fulfilled']],
]) {
  shopTest(
    'btcpay',
    `an invoice that the store's tolerance settles short is ${standing[0]} at a tolerancePercent of ${tolerancePercent}`,
    async (shop) => {
      const order = await shop.checkout();
      shop.server.pay(order.payment, 39_500);
      await shop.tell(order.payment);
      assert.deepEqual(await shop.standing(order), standing);
    },
    { store: { tolerancePercent: 2 }, tolerancePercent },
  );
}

shopTest(
  'btcpay',
  'a buyer who pays in two parts is asked for the fee of the second, and has not overpaid',
  async (shop) => {
    const order = await shop.checkout();
    shop.server.pay(order.payment, 20_000);
    await shop.tell(order.payment);
    const { amount, received } = await shop.status(order);
    assert.deepEqual([amount, received], ['0.00040340', '0.00020000']);
    shop.server.pay(order.payment, 20_340);
    await shop.tell(order.payment);
    assert.deepEqual(await shop.standing(order), ['fulfilled']);
  },
  { store: { feeSats: 500 } },
);

shopTest('btcpay', 'a price that it rounds down is refused once, by its decimals', async (shop) => {
  await assert.rejects(shop.checkout({ amount: '57.1234' }), { code: 'refused', message: /2 decimals/ });
  await runSchedule(shop.till, 5);
  assert.deepEqual([await shop.standing({ id: 'A' }), shop.server.requests.length], [['ended'], 1]);
});

shopTest('btcpay', 'an order waits while there is no rate, and then gets its invoice', async (shop) => {
  shop.server.state.hasRates = false;
  const order = await shop.checkout();
  await runSchedule(shop.till, 2);
  assert.deepEqual(await shop.standing(order), ['queued']);
  shop.server.state.hasRates = true;
  await sleep(60_000);
  assert.equal((await shop.checkout()).state, 'waiting');
});

for (const method of ['BTC-LN', 'BTC-CHAIN']) {
  shopTest(
    'btcpay',
    `where the chain always has a fee, an invoice that is paid in full by ${method} ships`,
    async (shop) => {
      const order = await shop.checkout({ method: undefined });
      shop.server.pay(order.payment, undefined, method);
      await shop.tell(order.payment);
      assert.deepEqual(await shop.standing(order), ['fulfilled']);
    },
    { store: { feeSats: 500, feeMode: 'Always' } },
  );
}

shopTest('btcpay', 'a Lightning payment that is 0.4 sat over is no problem', async (shop) => {
  const order = await shop.checkout({ method: 'BTC-LN' });
  shop.server.pay(order.payment, 39_840.4);
  await shop.tell(order.payment);
  assert.deepEqual(await shop.standing(order), ['fulfilled']);
});

/** Refunds 0.0003 BTC of a fulfilled order. Resolves with the order, and the pull payment. */
async function refundedInPart(shop) {
  const order = await shop.checkout();
  shop.server.pay(order.payment);
  await shop.tell(order.payment);
  const { payment } = await shop.refund(order, { amount: '0.0003' });
  return [order, payment.refunds[0]];
}

shopTest('btcpay', "a refund's link is on the buyer's page until it is paid", async (shop) => {
  const [order, link] = await refundedInPart(shop);
  assert.equal(
    (await shop.status(order)).refundUrl,
    'https://btcpay.invalid/shop/pull-payments/PullPayment1',
  );
  shop.server.pullPayments.claim(link);
  await sleep(5000);
  assert.equal(await shop.deliver(shop.server.payoutDelivery(link)), 200);
  const { payment, history, ledger } = await shop.till.find(order.id);
  assert.deepEqual(
    [payment.refunds[0].status, (await shop.status(order)).refundUrl ?? null],
    ['succeeded', null],
  );
  assert.deepEqual(await shop.books(order), ['payment 0.0003984', 'refund -0.0003']);
  assert.deepEqual([await shop.standing(order), shop.errors], [['fulfilled'], []]);
  assert.doesNotMatch(
    JSON.stringify([history, ledger]),
    /PullPayment1/,
    'whoever has the id can claim the money',
  );
});

for (const [claimed, kept, owed] of [
  [null, '0.0003984', '0.0003'],
  ['0.0001', '0.0002984', '0.0002'],
]) {
  shopTest(
    'btcpay',
    `a link that is archived with ${owed} unclaimed is a failed refund of that`,
    async (shop) => {
      const [order, link] = await refundedInPart(shop);
      if (claimed) shop.server.pullPayments.claim(link, { amount: claimed });
      shop.server.pullPayments.archive(link);
      await runSchedule(shop.till, 120);
      const { payment, problems, ledger } = await shop.till.find(order.id);
      assert.deepEqual(await shop.standing(order), ['fulfilled', 'refund_failed']);
      const inBooks = ledger.reduce((total, { amount }) => addAmounts(total, amount), '0');
      assert.deepEqual(
        [payment.kept, inBooks, problems[0].refundable.amount].map(Number),
        [kept, kept, owed].map(Number),
      );
    },
  );
}

test('btcpay: a refund whose answer is lost makes one link, and goes before a person', () =>
  simulate(async () => {
    const server = imitateBtcpay();
    const fetch = (url, init) =>
      server.options
        .fetch(url, init)
        .then((reply) => (url.endsWith('/refund') ? Promise.reject(new Error('reset')) : reply));
    const shop = shopOn(btcpay({ ...server.options, fetch }));
    const order = await shop.checkout();
    server.pay(order.payment);
    await runSchedule(shop.till, 5);
    assert.equal((await shop.refund(order)).payment.refunds[0].status, 'unknown');
    await runSchedule(shop.till, 120);
    assert.deepEqual([await shop.standing(order), server.pullPayments.all.size], [['fulfilled', 'stuck'], 1]);
  }));

/** A further deposit that has finished. */
function finished({ server }, { payment }, ...terms) {
  const deposit = server.deposit(payment, ...terms);
  server.pay(deposit);
  return deposit;
}

for (const status of ['finished', 'confirming', 'failed', 'refunded']) {
  shopTest(
    'nowpayments',
    `a finished 40 and a deposit of 60 that is ${status}, for an order of 100`,
    async (shop) => {
      const order = await shop.checkout({ amount: '100', currency: 'USDTTRC20' });
      shop.server.set(order.payment, { payment_status: 'finished', actually_paid: 40 });
      await shop.tell(order.payment);
      const deposit = shop.server.deposit(order.payment, 60);
      shop.server.set(deposit, { payment_status: status });
      await shop.tell(deposit);
      const expected = status === 'finished' ? ['fulfilled', ['A']] : ['review', []];
      assert.deepEqual([(await shop.standing(order))[0], shop.shipped], expected);
    },
  );
}

shopTest('nowpayments', 'a short payment that is then refunded cannot be fulfilled unseen', async (shop) => {
  const order = await shop.checkout();
  shop.server.payPart(order.payment);
  await shop.tell(order.payment);
  const { revision } = await shop.till.find(order.id);
  shop.server.refundThere(order.payment);
  await shop.tell(order.payment);
  await assert.rejects(shop.till.resolve(order.id, 'fulfil', { revision }), { code: 'stale' });
  assert.deepEqual([await shop.standing(order), shop.shipped], [['ended'], []]);
  assert.deepEqual(await shop.books(order), ['payment 15.5625', 'refund -15.5625']);
});

shopTest('nowpayments', 'a payment that is first seen refunded ships nothing', async (shop) => {
  const order = await shop.checkout();
  shop.server.pay(order.payment);
  shop.server.refundThere(order.payment);
  await shop.tell(order.payment);
  assert.deepEqual([await shop.standing(order), shop.shipped], [['ended'], []]);
});

shopTest(
  'nowpayments',
  'a refund is recorded as made outside, and is booked once when it is reported',
  async (shop) => {
    const order = await shop.checkout();
    shop.server.pay(order.payment);
    await shop.tell(order.payment);
    await assert.rejects(shop.refund(order), { code: 'not_allowed' });
    await shop.refund(order, { outside: true });
    shop.server.refundThere(order.payment);
    await shop.tell(order.payment);
    assert.deepEqual(
      [await shop.standing(order), await shop.books(order)],
      [['fulfilled'], ['payment 31.125', 'refund -31.125']],
    );
  },
);

shopTest(
  'nowpayments',
  'when the same number of another coin comes, staff are told which was asked',
  async (shop) => {
    const order = await shop.checkout();
    shop.server.set(order.payment, {
      payment_status: 'finished',
      pay_currency: 'trx',
      actually_paid: 31.125,
    });
    await shop.tell(order.payment);
    assert.deepEqual([await shop.standing(order), shop.shipped], [['review', 'wrong_currency'], []]);
    const { payment, problems, ledger } = await shop.till.find(order.id);
    assert.deepEqual(
      [payment.required, ledger[0].currency],
      [{ amount: '31.125', currency: 'USDTTRC20' }, 'TRX'],
    );
    assert.match(problems[0].message, /31.125 TRX .*31.125 USDTTRC20/);
  },
);

shopTest('nowpayments', 'a second deposit to a paid address comes before a person', async (shop) => {
  const order = await shop.checkout();
  shop.server.pay(order.payment);
  await shop.tell(order.payment);
  await shop.tell(finished(shop, order, 31.125));
  assert.deepEqual([await shop.standing(order), shop.shipped], [['fulfilled', 'overpaid'], ['A']]);
});

for (const [state, before, standing] of [
  ['open', () => {}, ['review', 'wrong_currency']],
  ['expired', (server, payment) => server.expire(payment), ['review', 'wrong_currency']],
  ['paid', (server, payment) => server.pay(payment), ['fulfilled', 'overpaid']],
]) {
  shopTest(
    'nowpayments',
    `so does each deposit in another coin, once the payment is ${state}`,
    async (shop) => {
      const order = await shop.checkout();
      before(shop.server, order.payment);
      await shop.tell(order.payment);
      await shop.tell(finished(shop, order, 50, 'xrp'));
      const { problems, revision } = await shop.till.find(order.id);
      assert.deepEqual(await shop.standing(order), standing);
      assert.match(problems[0].message, / USDTTRC20 and 50 XRP \(deposit \d+\) came/);
      assert.equal((await shop.status(order)).address, null);

      await shop.tell(finished(shop, order, 60, 'xrp'));
      await assert.rejects(shop.till.resolve(order.id, 'dismiss', { revision }), { code: 'stale' });
      await shop.till.resolve(order.id, 'dismiss', { revision: (await shop.till.find(order.id)).revision });
      await runSchedule(shop.till, 120);
      assert.deepEqual(await shop.standing(order), [state === 'paid' ? 'fulfilled' : 'ended']);

      await shop.tell(finished(shop, order, 70, 'xrp'));
      assert.deepEqual([await shop.standing(order), shop.shipped], [standing, state === 'paid' ? ['A'] : []]);
    },
  );
}

shopTest(
  'nowpayments',
  'a buyer who sends the wrong coin and then the right one gets the order',
  async (shop) => {
    const order = await shop.checkout();
    await shop.tell(finished(shop, order, 50, 'xrp'));
    shop.server.pay(order.payment);
    await shop.tell(order.payment);
    assert.deepEqual([await shop.standing(order), shop.shipped], [['fulfilled', 'overpaid'], ['A']]);
  },
);
