// Every order ends, and then costs nothing more.
import assert from 'node:assert/strict';
import { ProviderError } from 'tillwatch/till';
import { HOUR, MINUTE, POLL_MS, sleep } from '../../harness/clock.mjs';
import { assertBetween } from '../support/assert.mjs';
import { EUROS, never, ownShopTest, SATS } from './own-shop.mjs';
import { decide, kindsOf, runSchedule } from './support.mjs';

const down = () => Promise.reject(new Error('down'));
const up = (_, payment) => payment;

async function runHourly(till, hours) {
  for (let hour = 0; hour < hours; hour++) await sleep(HOUR).then(() => till.reconcile());
}

const ENDLESS = {
  'gives 404 for good': (shop) => shop.payments.set('pay_1', undefined),
  'has a status that means nothing': (shop) => shop.change('pay_1', { outcome: 'unknown', received: SATS }),
  'cannot be read': (shop) => (shop.answer = (_, payment) => (payment.id === 'pay_1' ? null : payment)),
  'always has time left': (shop) =>
    (shop.answer = (_, payment) => ({ ...payment, outcome: 'pending', expiresAt: Date.now() + 2 * HOUR })),
};
for (const [name, happen] of Object.entries(ENDLESS)) {
  ownShopTest(
    `a payment that ${name} is stuck, costs four reads a day at most, and can be given up`,
    async (shop) => {
      await shop.till.checkout(EUROS);
      happen(shop);
      await runHourly(shop.till, 80);
      const requests = shop.calls.length;
      await runHourly(shop.till, 24);
      assert.deepEqual(shop.reported, ['stuck']);
      assertBetween(shop.calls.length - requests, 1, 4);

      const order = await decide(shop.till, 1, 'dismiss');
      assert.deepEqual([order.state, order.problems], ['ended', []]);
      assert.equal((await shop.till.checkout(EUROS)).payment.address, 'address_of_pay_2');
    },
  );
}

ownShopTest('no address is given past its deadline, though the provider is down', async (shop) => {
  await shop.till.checkout(EUROS);
  shop.answer = down;
  await sleep(15 * MINUTE);
  const order = await shop.till.checkout(EUROS);
  const { status, address, expiresIn } = await shop.status(order);
  assert.deepEqual(
    [order.payment.address, status, address, expiresIn, shop.payments.size],
    [null, 'pending', null, 0, 1],
  );
});

const STILLBORN = { failed: () => ({ outcome: 'failed' }), 'past its deadline': () => ({ expiresAt: 1 }) };
for (const [name, atBirth] of Object.entries(STILLBORN)) {
  ownShopTest(
    `if every new payment is ${name}, the till stops at three, and each checkout tries once more`,
    async (shop) => {
      shop.atBirth = atBirth();
      const order = await shop.till.checkout(EUROS);
      for (let poll = 0; poll < 30; poll++) await sleep(POLL_MS).then(() => shop.status(order));
      assert.deepEqual(
        [shop.payments.size, (await shop.status(order)).status, shop.reported],
        [3, 'failed', ['stuck']],
      );
      await shop.till.checkout(EUROS);
      assert.equal(shop.payments.size, 4);
      shop.atBirth = {};
      const working = await shop.till.checkout(EUROS);
      assert.deepEqual([working.state, working.problems], ['waiting', []]);
    },
  );
}

ownShopTest(
  'a record stays bounded, and money on a payment that has left it brings that back',
  async (shop) => {
    const sizes = [];
    for (let count = 1; count <= 60; count++) {
      const { payment } = await shop.till.checkout(EUROS);
      await shop.tell(payment.id, { outcome: 'expired' });
      sizes.push((await shop.store.records('till/shop').read('order/1')).value.length);
    }
    assertBetween(sizes[59], 0, sizes[29] * 1.01);
    assert.equal((await shop.till.find('pay_2')).payments.length, 5);

    const late = await shop.tell('pay_2', { received: SATS });
    assert.deepEqual(
      late.problems.map(({ kind, paymentId }) => [kind, paymentId]),
      [['paid_late', 'pay_2']],
    );
    // This one has no webhook, and is found by a later look.
    await runSchedule(shop.till, 10);
    shop.change('pay_7', { received: '5' });
    await runSchedule(shop.till, 55);
    assert.deepEqual(kindsOf(await shop.till.find(1)), ['paid_late', 'underpaid']);
    for (const _ of [1, 2]) await runHourly(shop.till, 14);
    assert.deepEqual(await shop.till.reconcile(), {
      orders: 0,
      requests: 0,
      fulfilled: 0,
      failures: 0,
      backlog: 0,
    });
  },
);

ownShopTest(
  'a webhook for a paid payment that comes during an outage is read when the provider is back',
  async (shop) => {
    await shop.till.checkout(EUROS);
    await shop.pay('pay_1');
    shop.answer = down;
    await assert.rejects(shop.tell('pay_1', { outcome: 'failed' }));
    await runSchedule(shop.till, 180);
    shop.answer = up;
    await runSchedule(shop.till, 5);
    assert.deepEqual(shop.reported, ['reversed']);
  },
);

for (const [name, error] of Object.entries({
  401: new ProviderError('refused', 'wrong key'),
  503: new Error('down'),
})) {
  ownShopTest(
    `after an hour of ${name}, which health reports, paid orders ship within 5 minutes`,
    async (shop) => {
      for (let id = 1; id <= 5; id++) await shop.till.checkout({ ...EUROS, id });
      for (const id of shop.payments.keys()) shop.change(id, { outcome: 'paid', received: SATS });
      shop.answer = () => Promise.reject(error);
      await runSchedule(shop.till, 5);
      for (let minute = 5; minute < 60; minute++) {
        assert.match(
          (await shop.till.health()).reasons.join(),
          /^the provider has failed every request for \d+ minutes[^,]*$/,
        );
        await runSchedule(shop.till, 1);
      }
      shop.answer = up;
      await runSchedule(shop.till, 5);
      assert.deepEqual([shop.shipped.length, (await shop.till.health()).ok], [5, true]);
    },
  );
}

ownShopTest(
  'onEnded runs each time that an order ends, and then money on an earlier payment is late',
  async (shop) => {
    const ended = [];
    shop.till = shop.addTill({ onEnded: ({ state, payments }) => ended.push(`${state} ${payments.length}`) });
    await shop.till.checkout(EUROS);
    await sleep(16 * MINUTE);
    // This checkout finds it expired and reopens it in one go.
    await shop.till.checkout(EUROS);
    await runSchedule(shop.till, 20);
    await shop.till.checkout(EUROS);
    assert.deepEqual([kindsOf(await shop.pay('pay_1')), shop.shipped], [['paid_late'], []]);
    await decide(shop.till, 1, 'dismiss');
    assert.deepEqual(ended, ['ended 2', 'ended 3']);
  },
);

ownShopTest('an onEnded that fails is tried again, and is a problem after ten minutes', async (shop) => {
  let isDown = true;
  shop.till = shop.addTill({ onEnded: () => isDown && down() });
  await shop.till.checkout(EUROS);
  await shop.till.cancel(1);
  await runSchedule(shop.till, 12);
  assert.match((await shop.till.find(1)).problems[0].message, /onEnded has not succeeded: down/);
  isDown = false;
  await shop.till.reconcile();
  assert.deepEqual([shop.reported, (await shop.till.find(1)).problems], [['stuck'], []]);
});

ownShopTest('once onEnded has released its stock, a page cannot reopen an order', async (shop) => {
  shop.till = shop.addTill({ onEnded() {} });
  shop.answer = () => Promise.reject(new ProviderError('busy', 'later'));
  const order = await shop.till.checkout(EUROS);
  shop.answer = up;
  await runSchedule(shop.till, 20);
  const creates = shop.made('create').length;
  assert.deepEqual([(await shop.status(order)).status, shop.made('create').length], ['expired', creates]);
});

ownShopTest('an onPaid that hangs holds up neither reconcile nor the report of it', async (shop) => {
  shop.till = shop.addTill({ onPaid: never });
  await shop.till.checkout(EUROS);
  shop.change('pay_1', { outcome: 'paid', received: SATS });
  const start = Date.now();
  await runSchedule(shop.till, 14);
  assert.deepEqual([Date.now() - start, shop.reported], [14 * MINUTE, ['unfulfilled']]);
});

ownShopTest(
  'an onPaid that has failed for days is still tried, and a person can have it tried at once',
  async (shop) => {
    const working = shop.till;
    shop.till = shop.addTill({ onPaid: down });
    for (const id of [1, 2]) await shop.till.checkout({ ...EUROS, id }).then(() => shop.pay(`pay_${id}`));
    await runHourly(shop.till, 100);
    assert.deepEqual(kindsOf(await working.find(1)), ['unfulfilled']);
    assert.equal((await decide(working, 1, 'fulfil')).state, 'fulfilled');
    await runHourly(working, 6);
    assert.deepEqual(shop.shipped, ['1', '2']);
  },
);

ownShopTest('an onPaid that succeeds after its lease is lost still counts', async (shop) => {
  shop.till = shop.addTill({ onPaid: () => sleep(20 * MINUTE) });
  await shop.till.checkout(EUROS);
  assert.equal((await shop.pay('pay_1')).state, 'paid');
  await sleep(10 * MINUTE);
  assert.equal((await shop.till.find(1)).state, 'fulfilled');
});

ownShopTest('a buyer whose transfer was seen is not told that nothing happened', async (shop) => {
  const order = await shop.till.checkout(EUROS);
  await shop.tell('pay_1', { outcome: 'checking' });
  await shop.tell('pay_1', { outcome: 'expired' });
  const { status, ending } = await shop.status(order);
  assert.deepEqual([status, ending], ['expired', 'transferSeen']);
});

ownShopTest(
  'a buyer in line is told so, and about how long',
  { provider: { limits: [{ size: 2, windowMs: MINUTE, calls: ['create'] }] } },
  async (shop) => {
    const orders = [];
    for (let id = 0; id < 7; id++) orders.push(await shop.till.checkout({ ...EUROS, id }));
    const replies = await Promise.all(orders.map((order) => shop.status(order)));
    assert.deepEqual(
      replies.map(({ inLine, waitMinutes }) => inLine && waitMinutes),
      [undefined, undefined, 1, 1, 2, 2, 3],
    );
  },
);
