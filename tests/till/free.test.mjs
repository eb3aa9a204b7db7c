// Orders with a price of zero.
import assert from 'node:assert/strict';
import { DAY, HOUR, MINUTE } from '../../harness/clock.mjs';
import { SATS } from './own-shop.mjs';
import { idsOf, listedIds, reconcileEvery, severalTest } from './several-shop.mjs';
import { decide, kindsOf, runSchedule } from './support.mjs';

const FREE = { id: '1', amount: '0', currency: 'EUR' };
const ALLOWED = { allowFree: true };

const noStock = () => Promise.reject(new Error('no stock'));

severalTest('without allowFree, a price of zero is a TypeError that names it', async (shop) => {
  const namesIt = { name: 'TypeError', message: /allowFree/ };
  for (const amount of ['0', '0.00'])
    for (const provider of ['card', undefined])
      await assert.rejects(shop.checkout(provider, '1', { amount }), namesIt);
  assert.equal(await shop.till.find('1'), null);
  const order = await shop.checkout('card');
  await assert.rejects(shop.till.amend('1', { amount: '0' }), namesIt);
  assert.deepEqual([await shop.till.find('1'), shop.shipped], [order, []]);
});

severalTest('allowFree must be a boolean, so that the text "false" gives nothing away', async (shop) => {
  assert.throws(() => shop.restart({ allowFree: 'false' }), { name: 'TypeError', message: /allowFree/ });
});

severalTest('with it, what is only like zero is still refused', ALLOWED, async (shop) => {
  for (const amount of ['', ' ', '-1', '.', 'NaN', 0, null, undefined])
    await assert.rejects(
      shop.checkout('card', '1', { amount }),
      { name: 'TypeError', message: /amount/ },
      `${amount}`,
    );
  assert.equal((await shop.checkout('card', '1', { amount: '0.01' })).state, 'waiting');
  assert.deepEqual(shop.shipped, []);
});

severalTest(
  'a quote of zero does not make an order free',
  { ...ALLOWED, quote: () => ({ amount: '0', currency: 'BTC' }) },
  async (shop) => {
    await assert.rejects(shop.checkout('card'), /quote/);
    assert.deepEqual(shop.shipped, []);
  },
);

for (const provider of [undefined, 'card']) {
  severalTest(
    `a free order with the provider ${provider} ships at once, with no payment and no ledger entry`,
    { ...ALLOWED, quote: () => assert.fail('a free order needs no quote') },
    async (shop) => {
      const order = await shop.till.checkout({ ...FREE, amount: '0.00', provider });
      assert.deepEqual(
        [
          order.state,
          order.provider,
          order.paidAt,
          order.payment,
          order.paidBy,
          order.payments,
          order.ledger,
        ],
        ['fulfilled', null, Date.now(), null, null, [], []],
      );
      const { status, price, priceCurrency, address } = await shop.status(order);
      assert.deepEqual([status, price, priceCurrency, address], ['paid', '0.00', 'EUR', null]);
      await reconcileEvery(DAY, 2, shop.till);
      assert.deepEqual(
        [idsOf(shop.shipped), await listedIds(shop.till, { state: 'fulfilled' })],
        [['1'], ['1']],
      );
      assert.deepEqual([await shop.books(), shop.card.calls, shop.errors], [[], [], []]);
    },
  );
}

severalTest('clicks at once in eight processes ship a free order once', ALLOWED, async (shop) => {
  const orders = await Promise.all(Array.from({ length: 8 }, () => shop.restart().checkout(FREE)));
  await shop.till.checkout({ ...FREE, amount: '0.00' });
  assert.deepEqual([new Set(orders.map(({ token }) => token)).size, idsOf(shop.shipped)], [1, ['1']]);
});

severalTest('checkout does not make a priced order free, nor a free one priced', ALLOWED, async (shop) => {
  await shop.checkout('card', 'priced');
  await shop.till.checkout(FREE);
  await assert.rejects(shop.till.checkout({ ...FREE, id: 'priced' }), { code: 'conflict' });
  await assert.rejects(shop.checkout('card'), { code: 'conflict' });
  assert.deepEqual(idsOf(shop.shipped), ['1']);
});

severalTest(
  'a free order whose onPaid fails is paid, is reported, and is tried again',
  { ...ALLOWED, onPaid: noStock },
  async (shop) => {
    assert.equal((await shop.till.checkout(FREE)).state, 'paid');
    await runSchedule(shop.till, 12);
    assert.deepEqual(shop.reported, ['1 unfulfilled']);
    await reconcileEvery(10 * MINUTE, 6, shop.restart({ onPaid() {}, allowFree: false }));
    const order = await shop.till.find('1');
    assert.deepEqual([order.state, kindsOf(order)], ['fulfilled', []]);
  },
);

severalTest(
  'a free order needs no provider, so it ships though one is dropped',
  { ...ALLOWED, onPaid: noStock },
  async (shop) => {
    await shop.till.checkout(FREE);
    await runSchedule(shop.restart({ providers: { lightning: shop.lightning.provider }, onPaid() {} }), 10);
    assert.equal((await shop.till.find('1')).state, 'fulfilled');
  },
);

severalTest(
  'a free order that is cancelled before it ships never does',
  { ...ALLOWED, onPaid: noStock },
  async (shop) => {
    await shop.till.checkout(FREE);
    const ended = [];
    shop.restart({ onPaid: (order) => shop.shipped.push(order), onEnded: ({ id }) => ended.push(id) });
    const order = await shop.till.cancel('1');
    await shop.till.checkout(FREE).catch(({ code }) => assert.equal(code, 'not_allowed'));
    await reconcileEvery(HOUR, 7, shop.till);
    assert.deepEqual([order.state, kindsOf(order), shop.shipped, ended], ['ended', [], [], ['1']]);
    assert.equal((await shop.status(order)).status, 'cancelled');
  },
);

severalTest('a free order has nothing to refund, and can be erased', ALLOWED, async (shop) => {
  const { decisions, refusals } = await shop.till.checkout({ ...FREE, data: 'private' });
  assert.deepEqual([decisions, typeof refusals.refund], [['forget'], 'string']);
  for (const outside of [false, true])
    await assert.rejects(shop.refund('1', { outside }), { code: 'not_allowed' });
  assert.equal((await shop.till.forget('1')).data, null);
});

severalTest('a voucher makes an open order free, and its payment is cancelled', ALLOWED, async (shop) => {
  await shop.checkout('card');
  const order = await shop.till.amend('1', { amount: '0' });
  const { status, address } = await shop.status(order);
  assert.deepEqual([order.state, order.paidBy, status, address], ['fulfilled', null, 'paid', null]);
  await runSchedule(shop.till, 1);
  assert.deepEqual(
    shop.card.calls.filter(({ call }) => call !== 'read').map(({ call }) => call),
    ['create', 'cancel'],
  );
});

severalTest('money that comes for an order made free is all to go back', ALLOWED, async (shop) => {
  await shop.checkout('lightning');
  await shop.till.amend('1', { amount: '0' });
  const order = await shop.pay('lightning', 'pay_1');
  assert.deepEqual([order.paidBy, order.problems.map(({ refundable }) => refundable.amount)], [null, [SATS]]);
  assert.equal((await shop.status(order)).extra, SATS);
  assert.deepEqual([kindsOf(await shop.refund('1')), idsOf(shop.shipped)], [[], ['1']]);
  assert.equal((await shop.status(order)).status, 'paid');
});

severalTest('a voucher makes an ended order free', { ...ALLOWED, onEnded() {} }, async (shop) => {
  await shop.checkout('card');
  await runSchedule(shop.till, 20);
  assert.equal((await shop.till.amend('1', { amount: '0' })).state, 'fulfilled');
});

severalTest('a voucher does not hide money that has come', ALLOWED, async (shop) => {
  await shop.checkout('card');
  await shop.pay('card', 'pay_1', '5');
  await assert.rejects(shop.till.amend('1', { amount: '0' }), { code: 'not_allowed' });
  await decide(shop.till, '1', 'dismiss');
  assert.equal((await shop.till.amend('1', { amount: '0' })).state, 'fulfilled');
});

severalTest('a payment cannot be adopted for a free order in silence', ALLOWED, async (shop) => {
  await shop.card.till.checkout({ ...FREE, amount: '5' });
  shop.card.receive('pay_1');
  const outcome = await shop.till.adopt(FREE, 'pay_1', { provider: 'card' }).catch((error) => error);
  assert.ok(outcome instanceof TypeError || outcome.problems.length > 0);
});
