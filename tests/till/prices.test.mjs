import assert from 'node:assert/strict';
import { MINUTE, sleep } from '../../harness/clock.mjs';
import { FIELDS, newOrder } from '../../harness/till.mjs';
import { EUROS, ownShopTest, SATS } from './own-shop.mjs';
import { decide, kindsOf, shopTest } from './support.mjs';

const sums = ({ amount, currency, price, priceCurrency, received }) => [
  amount,
  currency,
  price,
  priceCurrency,
  received,
];

ownShopTest(
  'the buyer is asked for the coin that the provider converted to, and the coin is counted',
  async (shop) => {
    const order = await shop.till.checkout(EUROS);
    assert.deepEqual(sums(await shop.status(order)), [SATS, 'sat', '24.90', 'EUR', null]);
    assert.deepEqual(kindsOf(await shop.pay('pay_1', '39839')), ['underpaid']);
    assert.deepEqual(sums(await shop.status(order)), [SATS, 'sat', '24.90', 'EUR', '39839']);
    const paid = await shop.pay('pay_1');
    assert.deepEqual(
      [paid.state, paid.problems, paid.amount, paid.currency],
      ['fulfilled', [], '24.90', 'EUR'],
    );
  },
);

shopTest(
  'with a client, fields.price says that the provider converted',
  {
    fields: { ...FIELDS, price: 'fiat', priceCurrency: () => 'EUR' },
    body: ({ amount }) => ({ amount: SATS, currency: 'sat', fiat: amount }),
  },
  async (shop) => {
    const order = await shop.till.checkout(EUROS);
    assert.deepEqual(sums(await shop.status(order)), [SATS, 'sat', '24.90', 'EUR', null]);
    await shop.sandbox.pay(order.payment.id);
    assert.deepEqual([shop.shipped, shop.reported], [['1'], []]);
  },
);

shopTest(
  'a quote is asked once for each payment, however many click, and body gets it',
  { sandbox: { latencyMs: 200 } },
  async (shop) => {
    const rates = ['0.00039840', '0.00041000'];
    const till = shop.addTill({
      quote: ({ method }) => sleep(300).then(() => ({ amount: rates.shift(), currency: method })),
      body: (_, { quote }) => quote,
    });
    const [first] = await Promise.all([1, 2, 3].map(() => till.checkout({ ...EUROS, method: 'BTC' })));
    await shop.sandbox.expire(first.payment.id);
    const second = await till.checkout(EUROS);
    assert.deepEqual(
      second.payments.map(({ amount, currency }) => `${amount} ${currency}`),
      ['0.00039840 BTC', '0.00041000 BTC'],
    );
    // The old payment is held to its own quote.
    await shop.sandbox.pay(first.payment.id, { late: true });
    assert.deepEqual([shop.shipped, shop.reported, shop.errors], [['1'], [], []]);
  },
);

ownShopTest('a quote that is no sum of money rejects the checkout, and sends nothing', async (shop) => {
  const quotes = [
    { amount: 0.0004, currency: 'BTC' },
    { amount: '0.000', currency: 'BTC' },
    { amount: '1' },
    undefined,
  ];
  for (const [id, quote] of quotes.entries()) {
    await assert.rejects(shop.addTill({ quote: () => quote }).checkout({ ...EUROS, id }), {
      name: 'TypeError',
      message: /quote must give/,
    });
  }
  assert.deepEqual(shop.calls, []);
});

ownShopTest('another method under a known id points to amend, and leaving it out keeps it', async (shop) => {
  await shop.till.checkout({ ...EUROS, method: 'BTC-LN' });
  await assert.rejects(shop.till.checkout({ ...EUROS, method: 'BTC-CHAIN' }), {
    name: 'TillError',
    code: 'conflict',
    message: /BTC-LN.*amend/,
  });
  assert.equal((await shop.till.checkout(EUROS)).method, 'BTC-LN');
  await shop.till.settle('pay_1');
  assert.deepEqual([...new Set(shop.calls.map(({ method }) => method))], ['BTC-LN']);
});

shopTest(
  'a payment in minor units by mistake is withheld',
  { body: () => ({ amount: '2490' }) },
  async (shop) => {
    const order = await shop.till.checkout(newOrder(1));
    assert.deepEqual(
      [order.state, kindsOf(order), (await shop.status(order)).address],
      ['review', ['unreadable'], null],
    );
    assert.match(order.problems[0].message, /asks for 2490 USDT, but it should be for 24.90 USDT/);
  },
);

const WRONG_CONVERSIONS = {
  'too low a price': { price: { amount: '24.89', currency: 'EUR' } },
  'ten times the price': { price: { amount: '249', currency: 'EUR' } },
  'a price in another currency': { price: { amount: '24.90', currency: 'JPY' } },
  'nothing to send': { amount: '0' },
  'euros converted into fewer euros': { amount: '1', currency: 'EUR' },
};
for (const [name, atBirth] of Object.entries(WRONG_CONVERSIONS)) {
  ownShopTest(
    `a conversion with ${name} is not shown, and never pays an order by itself, adopted or not`,
    async (shop) => {
      shop.atBirth = atBirth;
      const order = await shop.till.checkout(EUROS);
      assert.deepEqual(
        [order.state, order.payment, (await shop.status(order)).address],
        ['review', null, null],
      );
      await decide(shop.till, 1, 'dismiss');
      assert.deepEqual(kindsOf(await shop.pay('pay_1', SATS)), ['unreadable']);

      shop.payments.set('old', { ...shop.payments.get('pay_1'), id: 'old' });
      assert.deepEqual(
        [(await shop.till.adopt({ ...EUROS, id: 2 }, 'old')).state, shop.shipped],
        ['review', []],
      );
    },
  );
}

ownShopTest('neither a later reply nor a new option lowers what a payment must receive', async (shop) => {
  const order = await shop.till.checkout(EUROS);
  await shop.tell('pay_1', { amount: '100' });
  assert.deepEqual(
    [(await shop.status(order)).amount, (await shop.till.order(1)).payment.amount],
    [SATS, SATS],
  );
  shop.change('pay_1', { outcome: 'paid', amount: '39000', received: '39000' });
  assert.deepEqual(kindsOf(await shop.addTill({ tolerancePercent: 10 }).settle('pay_1')), ['underpaid']);
});

ownShopTest('an open payment that changes its currency is no longer shown', async (shop) => {
  const order = await shop.till.checkout(EUROS);
  assert.deepEqual(kindsOf(await shop.tell('pay_1', { currency: 'DOGE' })), ['unreadable']);
  assert.equal((await shop.status(order)).address, null);
});

ownShopTest(
  'a shortfall within the tolerance is plain success, and the history has it',
  { tolerancePercent: 0.5 },
  async (shop) => {
    const order = await shop.till.checkout(EUROS);
    assert.equal((await shop.pay('pay_1', '39640.7999999999999999')).state, 'review');
    const paid = await shop.pay('pay_1', '39640.8');
    const { status, received } = await shop.status(order);
    assert.deepEqual([paid.state, paid.problems, status, received], ['fulfilled', [], 'paid', null]);
    assert.ok(paid.history.some(({ message }) => /199\.20* sat short/.test(message)));
  },
);

ownShopTest(
  'the tolerance does not pay an order whose payment expired',
  { tolerancePercent: 5 },
  async (shop) => {
    await shop.till.checkout(EUROS);
    await sleep(16 * MINUTE);
    assert.deepEqual([(await shop.tell('pay_1', { received: '39000' })).state, shop.shipped], ['review', []]);
  },
);

shopTest('an amount sent as a JSON number keeps every digit', async (shop) => {
  const amount = '1234567.123456789012345678';
  const order = await shop.till.checkout({ ...newOrder(1), amount });
  shop.intercept = () =>
    new Response(
      `{"status":"PAID","amount":${amount},"currency":"USDT","paid_amount":1234567.123456789012345677}`,
    );
  assert.deepEqual(kindsOf(await shop.till.settle(order.payment.id)), ['underpaid']);
});
