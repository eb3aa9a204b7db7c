// What a till does with no option set, where the easy thing would lose money or mislead someone.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { memoryStore } from 'tillwatch/webhook';
import { DAY, HOUR, MINUTE, POLL_MS, simulate, sleep } from '../../harness/clock.mjs';
import { countingCalls, riseDuring, throughCalls, totalOf } from '../../harness/store-calls.mjs';
import { statusUrl } from '../../harness/till.mjs';
import { assertBetween } from '../support/assert.mjs';
import { fixture } from './fixtures/records.mjs';
import { idsOf, listOrders, storedShop } from './fixtures/stored-shop.mjs';
import { EUROS, never, openOwnShop, ownShopTest, SATS, webhookFor } from './own-shop.mjs';
import { DOLLARS, NOT_ALLOWED, refundTest, runFor, STALE, standingOf } from './refunding-shop.mjs';
import { decide, runSchedule } from './support.mjs';

const reasonsOf = async (till) => (await till.health()).reasons.join('|');

// Hooks

for (const [hook, cause] of Object.entries({
  onPaid: (shop) => shop.pay('pay_1'),
  onEnded: (shop) => shop.till.cancel(1),
  onProblem: (shop) => shop.pay('pay_1', '1'),
})) {
  ownShopTest(`${hook} has failed if it resolves with a Response that is not ok`, async (shop) => {
    const statuses = [500, 404, 204];
    shop.till = shop.addTill({ [hook]: async () => new Response(null, { status: statuses.shift() }) });
    await shop.till.checkout(EUROS);
    assert.notEqual((await cause(shop)).state, 'fulfilled');
    await runSchedule(shop.till, 9);
    assert.deepEqual([statuses, shop.errors.length], [[], 2]);
    assert.match(shop.errors.join(), /500.*404/);
  });
}

refundTest(
  'a hook that fails again after the schedule has stopped for four days is tried again',
  async (shop) => {
    shop.isSoldOut = true;
    await shop.sell();
    await runFor(shop.till, 4 * DAY, 4 * DAY);
    shop.isSoldOut = false;
    await runFor(shop.till, 6 * HOUR);
    assert.deepEqual(shop.shipped, ['1']);
  },
);

refundTest('health is not ok from the tenth minute that a hook fails, until it succeeds', async (shop) => {
  shop.isSoldOut = true;
  await shop.sell();
  await runSchedule(shop.till, 9);
  assert.equal(await reasonsOf(shop.till), '');
  await runSchedule(shop.till, 2);
  assert.match(await reasonsOf(shop.till), /hook|onPaid/);
  await runFor(shop.till, 4 * DAY);
  assert.match(await reasonsOf(shop.till), /hook|onPaid/);
  shop.isSoldOut = false;
  await runFor(shop.till, 6 * HOUR);
  assert.equal(await reasonsOf(shop.till), '');
});

// Outages

refundTest('ten orders that are paid during an outage of four days all ship soon after it', async (shop) => {
  for (let id = 1; id <= 10; id++) {
    await shop.till.checkout({ ...DOLLARS, id });
    shop.change(`pay_${id}`, { outcome: 'paid', received: '199.00' });
  }
  shop.isDown = true;
  await runSchedule(shop.till, 4);
  assert.equal(await reasonsOf(shop.till), '');
  await runFor(shop.till, 64 * MINUTE, 2 * MINUTE);
  for (let hours = 0; hours < 96; hours += 4) {
    assert.match(await reasonsOf(shop.till), /provider/, `at hour ${hours}`);
    await runFor(shop.till, 4 * HOUR);
  }
  shop.isDown = false;
  await shop.sell(undefined, { ...DOLLARS, id: 11 });
  await runSchedule(shop.till, 5);
  assert.deepEqual([shop.shipped.length, await reasonsOf(shop.till)], [11, '']);
});

refundTest('money is found after an outage, though staff dismissed "stuck" during it', async (shop) => {
  await shop.till.checkout(DOLLARS);
  shop.change('pay_1', { outcome: 'paid', received: '199.00' });
  shop.isDown = true;
  await runFor(shop.till, 2 * HOUR, 10 * MINUTE);
  await decide(shop.till, 1, 'dismiss');
  await runFor(shop.till, 4 * DAY);
  shop.isDown = false;
  await runFor(shop.till, 7 * HOUR);
  const { state, problems, payment } = await shop.till.find(1);
  assert.deepEqual([payment.kept, state === 'fulfilled' || problems.length > 0], ['199.00', true]);
});

refundTest('once reads have failed for 15 s, the buyer is told that the status is stale', async (shop) => {
  const order = await shop.till.checkout(DOLLARS);
  /** Polls until `stale` is as given, and says how long that took. */
  async function timeUntil(stale) {
    const start = Date.now();
    while ((await shop.status(order)).stale !== stale && Date.now() - start < 5 * MINUTE) await sleep(1000);
    return Date.now() - start;
  }
  shop.isDown = true;
  assertBetween(await timeUntil(true), 15_000, 25_000);
  await sleep(2 * MINUTE);
  assert.equal((await shop.status(order)).stale, true);
  shop.isDown = false;
  assertBetween(await timeUntil(undefined), 0, MINUTE);
});

ownShopTest('a provider that hangs makes the status stale too', async (shop) => {
  const order = await shop.till.checkout(EUROS);
  shop.answer = never;
  for (const end = Date.now() + 45_000; Date.now() < end; )
    await sleep(POLL_MS).then(() => shop.status(order));
  assert.equal((await shop.status(order)).stale, true);
});

for (const [name, decision] of Object.entries({
  cancel: (till) => till.cancel(1),
  amend: (till) => till.amend(1, { method: 'other' }),
})) {
  ownShopTest(
    `${name} answers within 3 s while the provider hangs, and its payment is cancelled later`,
    async (shop) => {
      const working = shop.till;
      await working.checkout(EUROS);
      await sleep(10_000);
      const provider = { ...shop.provider, create: never, read: never, cancel: never };
      const start = Date.now();
      const order = await decision(shop.addTill({ provider }));
      assertBetween(Date.now() - start, 0, 3000);
      assert.deepEqual(
        [order.cancelled || order.method === 'other', order.payments[0].address],
        [true, null],
      );
      await runSchedule(working, 5);
      assert.equal(shop.payments.get('pay_1').outcome, 'cancelled');
    },
  );
}

ownShopTest(
  'a buyer who changes coin and then pays the old one is thanked within seconds, with no webhook',
  { provider: { cancel: undefined } },
  async (shop) => {
    await shop.till.checkout(EUROS);
    const order = await shop.till.amend(1, { method: 'other' });
    for (let poll = 0; poll < 20; poll++) await sleep(POLL_MS).then(() => shop.status(order));
    shop.change('pay_1', { outcome: 'paid', received: SATS });
    for (let poll = 0; poll < 4; poll++) await sleep(POLL_MS).then(() => shop.status(order));
    assert.deepEqual([(await shop.status(order)).status, shop.shipped], ['paid', ['1']]);
  },
);

// Terms

ownShopTest(
  'other data or another returnUrl under a known id is a conflict that points to amend',
  async (shop) => {
    const first = { ...EUROS, data: { size: 'M', to: 'Oslo' }, returnUrl: '/thanks' };
    await shop.till.checkout(first);
    for (const change of [{ data: { size: 'L', to: 'Oslo' } }, { data: null }, { returnUrl: '/other' }]) {
      await assert.rejects(shop.till.checkout({ ...first, ...change }), {
        code: 'conflict',
        message: /amend/,
      });
    }
    for (const same of [EUROS, { ...first, data: { to: 'Oslo', size: 'M' } }]) {
      const { data, returnUrl } = await shop.till.checkout(same);
      assert.deepEqual([data, returnUrl], [first.data, '/thanks']);
    }
    const { returnUrl, payment } = await shop.till.amend(1, { returnUrl: '/other' });
    assert.deepEqual([returnUrl, payment.id, shop.payments.size], ['/other', 'pay_1', 1]);
  },
);

for (const [price, asked, isShown, maxSurchargePercent] of [
  ['24.90', '248.99', false],
  ['24.90', '26.14', true],
  ['24.90', '26.16', false],
  ['100', '105.00', true],
  ['100', '105.01', false],
  ['0.40', '1', true],
  ['0.40', '2', false],
  ['24.90', '27.39', true, 10],
  ['24.90', '24.91', false, 0],
]) {
  const limit = maxSurchargePercent ?? 'the usual 5';
  ownShopTest(
    `at ${limit} %, a payment that asks ${asked} for ${price} is ${isShown ? 'shown' : 'withheld'}`,
    { maxSurchargePercent },
    async (shop) => {
      shop.atBirth = { amount: asked };
      const order = await shop.till.checkout({ ...DOLLARS, amount: price });
      assert.equal((await shop.status(order)).address, isShown ? 'address_of_pay_1' : null);
    },
  );
}

for (const url of [
  'javascript:alert(1)',
  ' JavaScript:alert(1)',
  'java\nscript:alert(1)',
  'data:text/html,alert(1)',
]) {
  ownShopTest(`a provider’s url of ${JSON.stringify(url)} reaches nobody`, async (shop) => {
    shop.atBirth = { address: null, url };
    const order = await shop.till.checkout(EUROS);
    assert.doesNotMatch(JSON.stringify([order.payment?.url, await shop.status(order)]), /alert/);
  });
}

ownShopTest('a blank id, and data past the stated depth, are refused', async ({ till }) => {
  const nested = (levels) => JSON.parse(`${'['.repeat(levels)}${']'.repeat(levels)}`);
  for (const id of [' ', '\t\n']) {
    await assert.rejects(till.checkout({ ...EUROS, id }), { name: 'TypeError', message: /order.id/ });
  }
  await till.checkout({ ...EUROS, data: nested(32) });
  for (const levels of [33, 1000]) {
    const tooDeep = { name: 'TypeError', message: /data.*32/ };
    await assert.rejects(till.checkout({ ...EUROS, id: 2, data: nested(levels) }), tooDeep);
    await assert.rejects(till.amend(1, { data: nested(levels) }), tooDeep);
  }
});

ownShopTest('a bare ctx in place of { ctx } is a TypeError, in every method', async ({ till }) => {
  class ExecutionContext {
    waitUntil() {}
  }
  const order = await till.checkout(EUROS);
  for (const ctx of [new ExecutionContext(), { waitUntil() {} }]) {
    for (const call of [
      () => till.checkout(EUROS, ctx),
      () => till.adopt(EUROS, 'pay_1', ctx),
      () => till.order(1, ctx),
      () => till.settle('pay_1', ctx),
      () => till.webhook(webhookFor('pay_1'), ctx),
      () => till.status(new Request(statusUrl(order.token)), ctx),
      () => till.reconcile(ctx),
      () => till.reconcile({}, ctx),
      () => till.amend(1, { method: 'other' }, ctx),
      () => till.cancel(1, ctx),
      () => till.forget(1, ctx),
    ]) {
      await assert.rejects(async () => call(), { name: 'TypeError', message: /ctx/ }, `${call}`);
    }
  }
});

// Decisions

ownShopTest(
  'resolve with no revision, or a misspelt one, is a TypeError and writes nothing off',
  async (shop) => {
    await shop.till.checkout(EUROS);
    const { revision } = await shop.pay('pay_1', '5');
    for (const context of [
      undefined,
      {},
      { revison: revision },
      { revision: null },
      { revision: Number.NaN },
    ]) {
      await assert.rejects(shop.till.resolve(1, 'dismiss', context), { name: 'TypeError', message: /revis/ });
    }
    assert.deepEqual(standingOf(await shop.till.find(1)), ['review', 'underpaid']);
  },
);

refundTest('"unfulfilled" cannot be dismissed: staff cancel the order, and nothing ships', async (shop) => {
  shop.isSoldOut = true;
  await shop.sell();
  await runSchedule(shop.till, 12);
  await assert.rejects(decide(shop.till, 1, 'dismiss'), NOT_ALLOWED);
  assert.deepEqual(standingOf(await shop.till.cancel(1)), ['review', 'paid_cancelled']);
  await decide(shop.till, 1, 'dismiss');
  shop.isSoldOut = false;
  await runFor(shop.till, DAY);
  assert.deepEqual([standingOf(await shop.till.find(1)), shop.shipped], [['ended'], []]);
});

refundTest('dismissing another problem neither clears "unfulfilled" nor runs onPaid', async (shop) => {
  shop.isSoldOut = true;
  await shop.sell('250.00');
  await runFor(shop.till, DAY);
  shop.isSoldOut = false;
  assert.deepEqual(
    [standingOf(await decide(shop.till, 1, 'dismiss')), shop.shipped],
    [['paid', 'unfulfilled'], []],
  );
});

refundTest('with nothing to dismiss, dismiss is not allowed', async (shop) => {
  await shop.till.checkout(DOLLARS);
  await assert.rejects(decide(shop.till, 1, 'dismiss'), NOT_ALLOWED);
  await shop.pay('pay_1');
  await assert.rejects(decide(shop.till, 1, 'dismiss'), NOT_ALLOWED);
});

refundTest('a dismissal covers one reversal, and not the next', async (shop) => {
  await shop.sell();
  const reverse = () => shop.tell('pay_1', { outcome: 'failed', received: '0' });
  await reverse();
  await decide(shop.till, 1, 'dismiss');
  await shop.pay('pay_1');
  assert.deepEqual(standingOf(await reverse()), ['fulfilled', 'reversed']);
  assert.equal(shop.reported.filter((kind) => kind === 'reversed').length, 2);
});

refundTest('a change of outcome alone makes a decision stale', async (shop) => {
  await shop.till.checkout(DOLLARS);
  const { revision } = await shop.tell('pay_1', { outcome: 'expired', received: '100.00' });
  await shop.tell('pay_1', { outcome: 'failed' });
  await assert.rejects(shop.till.resolve(1, 'fulfil', { revision }), STALE);
});

// Webhooks

/** Sells `count` orders that only the schedule finds paid. `deliver` gets each payment's id afterwards. */
async function sellUnheard(shop, count, deliver = () => {}) {
  for (let sold = 0; sold < count; sold++) {
    const { payment } = await shop.till.checkout({ ...EUROS, id: shop.payments.size });
    shop.change(payment.id, { outcome: 'paid', received: SATS });
    await runSchedule(shop.till, 2);
    await deliver(payment.id);
  }
}

ownShopTest(
  'health says when five payments in a row went ten minutes with no true delivery',
  async (shop) => {
    const withWrongSecret = (id) => shop.till.webhook(webhookFor(id, 'wrong'));
    await sellUnheard(shop, 4, withWrongSecret);
    await runSchedule(shop.till, 11);
    await sellUnheard(shop, 1, withWrongSecret);
    await runSchedule(shop.till, 7);
    assert.deepEqual([shop.shipped.length, await reasonsOf(shop.till)], [5, '']);
    await runSchedule(shop.till, 4);
    assert.match(await reasonsOf(shop.addTill()), /webhook/);
    await sellUnheard(shop, 1, (id) => shop.till.webhook(webhookFor(id)));
    assert.equal(await reasonsOf(shop.addTill()), '');
  },
);

for (const [name, options, deliver] of [
  ['deliveries come after the schedule has found the money', {}, (till, id) => till.webhook(webhookFor(id))],
  ['the shop calls settle itself', {}, (till, id) => till.settle(id)],
  ['the provider has no webhook', { provider: { webhook: undefined } }, () => {}],
]) {
  ownShopTest(`health is ok if ${name}`, options, async (shop) => {
    await sellUnheard(shop, 6, (id) => deliver(shop.addTill(), id));
    await runSchedule(shop.till, 12);
    assert.equal(await reasonsOf(shop.till), '');
  });
}

test('false deliveries cost no store call, leave health ok, and are reported at once and then hourly', () =>
  simulate(async () => {
    const calls = {};
    const shop = openOwnShop({ store: countingCalls(memoryStore(), calls) });
    const reports = [];
    const made = await riseDuring(calls, async () => {
      for (let minute = 0; minute < 150; minute += 5) {
        const before = shop.errors.length;
        assert.equal((await shop.till.webhook(webhookFor('pay_1', 'wrong'))).status, 401);
        if (shop.errors.length > before) reports.push(minute);
        await sleep(5 * MINUTE);
      }
    });
    await shop.till.reconcile();
    assert.deepEqual([made, reports, await reasonsOf(shop.till)], [{}, [0, 60, 120], '']);
  }));

ownShopTest(
  'one true delivery that comes 300 times at once costs a few reads, and misses no news',
  async (shop) => {
    await shop.till.checkout(EUROS);
    shop.answer = (_, payment) => sleep(200).then(() => payment);
    const deliver = () => shop.till.webhook(webhookFor('pay_1'));
    const burst = Array.from({ length: 300 }, deliver);
    await sleep(100);
    shop.change('pay_1', { outcome: 'paid', received: SATS });
    const last = await deliver();
    assert.deepEqual([last.status, shop.shipped], [200, ['1']]);
    assert.deepEqual(new Set((await Promise.all(burst)).map(({ status }) => status)), new Set([200]));
    assertBetween(shop.made('read').length, 1, 5);
  },
);

// The store

ownShopTest(
  'when status requests get 503 because the store is too slow, onError hears once',
  async (shop) => {
    const { token } = await shop.till.checkout(EUROS);
    const till = shop.addTill({ store: throughCalls(shop.store, (call) => sleep(10_000).then(call)) });
    const replies = await Promise.all(
      Array.from({ length: 100 }, () => till.status(new Request(statusUrl(token)))),
    );
    await sleep(MINUTE);
    assert.deepEqual([new Set(replies.map(({ status }) => status)), shop.errors.length], [new Set([503]), 1]);
  },
);

test('a store whose fetch fails once, at any call of an upgrade, leaves no order taken for damaged', () =>
  simulate(async () => {
    const stored = fixture('b392204-dedyx');
    const records = stored.records.filter(
      ({ key, value }) => key === 'order/fulfilled' || value === 'fulfilled',
    );
    for (let nth = 1, made = 1; made >= nth; nth++) {
      const shop = await storedShop({ ...stored, records });
      made = 0;
      const store = throughCalls(shop.store, async (call) => {
        if (++made === nth) throw new TypeError('fetch failed');
        return call();
      });
      await Promise.allSettled([shop.addTill({ store }).reconcile()]);
      await runSchedule(shop.till, 2);
      assert.deepEqual(idsOf(await listOrders(shop.till)), ['fulfilled'], `call ${nth}`);
      assert.doesNotMatch(shop.errors.join(), /damaged/);
      shop.sandbox.close();
    }
  }));

for (const heldReadMs of [4000, 12_000]) {
  test(`on a store that cannot wake it, a hold that reads every ${heldReadMs} ms stays within D1’s 50 calls`, () =>
    simulate(async () => {
      const [memory, calls] = [memoryStore(), {}];
      const cannotWake = {
        ...memory,
        records(name) {
          const { wait: _, ...records } = memory.records(name);
          return records;
        },
      };
      const limits = [{ size: 100, windowMs: MINUTE, calls: ['read'] }];
      const options = { holdMs: 120_000, heldReadMs, provider: { limits } };
      const shop = openOwnShop({ store: countingCalls(cannotWake, calls), ...options });
      const order = await shop.till.checkout(EUROS);
      const { mark, holdMs } = await shop.status(order);
      const start = Date.now();
      const made = await riseDuring(calls, () => shop.status(order, `?mark=${mark}`));
      assertBetween(Date.now() - start, holdMs - 100, holdMs + 100);
      assert.ok(totalOf(made) <= 50, JSON.stringify(made));
    }));
}
