// No lost answer, crash or race sends a refund twice, and none that was sent is forgotten.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ProviderError } from 'tillwatch/till';
import { DAY, HOUR, MINUTE, simulate, sleep } from '../../harness/clock.mjs';
import { CUTS, cutOffAfter, throughCalls } from '../../harness/store-calls.mjs';
import { newOrder } from '../../harness/till.mjs';
import { never } from './own-shop.mjs';
import {
  assertBooksAgree,
  LISTINGS,
  linesOf,
  losesAnswer,
  losesRequest,
  NOT_ALLOWED,
  openRefundingShop,
  refundTest,
  runFor,
  STALE,
  standingOf,
  statusesOf,
  works,
} from './refunding-shop.mjs';
import { decide, runSchedule, shopTest } from './support.mjs';

/** A provider that can neither be asked again nor shows what it did. */
const BLIND = { keysMs: 0, lists: 'no refunds' };
const KEYS_ALONE = { lists: 'no refunds' };
const KEYS_FOR_EVER = { ...KEYS_ALONE, keysMs: Number.POSITIVE_INFINITY };

const PROVIDERS = [DAY, 0].flatMap((keysMs) =>
  Object.keys(LISTINGS).map((lists) => [
    `${keysMs ? 'with' : 'without'} keys, listing ${lists}`,
    { keysMs, lists },
  ]),
);

/** Sells, and refunds 50 through this `fault`, which then passes. */
async function refundInDoubt(shop, fault, amount = '50') {
  await shop.sell();
  shop.onTheWay = fault;
  const order = await shop.refund({ amount });
  shop.onTheWay = works;
  return order;
}

/** Lets the schedule run, and has a person look up at the provider any refund that is still in doubt. */
async function clearUp(shop) {
  await runFor(shop.till, 10 * MINUTE, 2 * MINUTE);
  await runFor(shop.till, 2 * HOUR);
  const order = await shop.till.find(1);
  if (!statusesOf(order).includes('unknown')) return order;
  assert.deepEqual([standingOf(order), shop.reported.at(-1)], [['fulfilled', 'stuck'], 'stuck']);
  await decide(shop.till, 1, shop.refunds.length > 0 ? 'refund_sent' : 'refund_not_sent');
  return shop.till.settle('pay_1');
}

/** Of 199, the provider has sent 50 back once at most, and the till and `onRefund` say the same as it does. */
async function assertSentAtMostOnce(shop, context) {
  const order = await clearUp(shop);
  const sent = 50 * shop.refunds.length;
  const heard = [...new Map(shop.heard.map(({ id, amount }) => [id, Number(amount)])).values()];
  assert.ok(sent <= 50, `${context}: ${shop.sums()} was sent`);
  assert.deepEqual(
    [Number(order.payment.kept), heard.reduce((sum, amount) => sum - amount, 0)],
    [199 - sent, sent],
    context,
  );
  await assertBooksAgree(shop.till);
}

const FAULTS = {
  'its answer is lost': losesAnswer,
  'it never arrives': losesRequest,
  'its answer hangs': (send) => send() && never(),
  'it arrives ten seconds after the connection broke': (send) => sleep(10_000).then(send) && losesRequest(),
};

for (const [provider, options] of PROVIDERS) {
  test(`${provider}: whatever befalls a refund, it is sent once at most`, () =>
    simulate(async () => {
      for (const [name, fault] of Object.entries(FAULTS)) {
        const shop = openRefundingShop(options);
        const order = await refundInDoubt(shop, fault);
        assert.equal(order.payment.kept, '149.00', name);
        await assertSentAtMostOnce(shop, name);
        if (options.keysMs > 0) assert.deepEqual([shop.refunds.length, shop.reported], [1, []], name);
        else assert.equal(shop.made('refund').length, 1, name);
      }
    }));
}

const FEWER_PROVIDERS = PROVIDERS.filter(([, { lists }]) => /without|no refunds/.test(lists));

for (const [provider, options] of FEWER_PROVIDERS) {
  for (const cut of Object.keys(CUTS)) {
    test(`${provider}: a refund that ${cut} at any store call, and is clicked again, goes once at most`, () =>
      simulate(async () => {
        for (let calls = 0, isCut = true; isCut; calls++) {
          const shop = openRefundingShop(options);
          const { revision } = await shop.sell();
          const click = (till) => till.refund(1, { revision, amount: '50' }).catch(() => {});
          const store = cutOffAfter(shop.store, calls, cut);
          click(shop.addTill({ store }));
          for (const ms of [1000, MINUTE]) await sleep(ms).then(() => click(shop.till));
          await assertSentAtMostOnce(shop, `cut after ${calls} calls`);
          ({ isCut } = store);
        }
      }));
  }

  for (const [name, mishap] of Object.entries({
    'loses its answer': (call) => call().then(losesRequest),
    'takes five minutes to arrive': (call) => sleep(5 * MINUTE).then(call),
    'takes five minutes to answer': (call) => call().then((result) => sleep(5 * MINUTE).then(() => result)),
  })) {
    test(`${provider}: if any one store call ${name}, a refund goes once at most`, () =>
      simulate(async () => {
        for (let nth = 1, made = 1; made >= nth; nth++) {
          const shop = openRefundingShop(options);
          const { revision } = await shop.sell();
          const click = (till) => till.refund(1, { revision, amount: '50' }).catch(() => {});
          made = 0;
          const store = throughCalls(shop.store, (call) => (++made === nth ? mishap(call) : call()));
          click(shop.addTill({ store }));
          await sleep(MINUTE).then(() => click(shop.till));
          await assertSentAtMostOnce(shop, `call ${nth}`);
        }
      }));
  }
}

test('a reconcile that dies at any store call while it repeats a refund does not send it twice', () =>
  simulate(async () => {
    for (let calls = 0, isCut = true; isCut; calls++) {
      const shop = openRefundingShop(KEYS_ALONE);
      await refundInDoubt(shop, losesRequest);
      await sleep(2 * MINUTE);
      const store = cutOffAfter(shop.store, calls, 'dies');
      shop
        .addTill({ store })
        .reconcile()
        .catch(() => {});
      await assertSentAtMostOnce(shop, `cut after ${calls} calls`);
      assert.equal(shop.refunds.length, 1);
      ({ isCut } = store);
    }
  }));

/** Another process, whose store is a random way off. */
const distantTill = (shop) =>
  shop.addTill({ store: throughCalls(shop.store, (call) => sleep(Math.random() * 40).then(call)) });

for (const [provider, options] of FEWER_PROVIDERS) {
  test(`${provider}: of six clicks in six processes, amid webhooks, one refunds and the rest are stale`, () =>
    simulate(async () => {
      for (let round = 0; round < 8; round++) {
        const shop = openRefundingShop(options);
        const { revision } = await shop.sell();
        shop.onTheWay = async (send) =>
          sleep(Math.random() * 200, await sleep(Math.random() * 200)).then(send);
        const soon = (work) => sleep(Math.random() * 400).then(() => work(distantTill(shop)));
        const clicks = Array.from({ length: 6 }, () =>
          soon((till) => till.refund(1, { revision, amount: '50' })),
        );
        const webhooks = Array.from({ length: 4 }, () => soon((till) => till.settle('pay_1')));
        const [outcomes] = await Promise.all([Promise.allSettled(clicks), ...webhooks]);
        assert.deepEqual(outcomes.map(({ reason }) => reason?.code ?? 'done').sort(), [
          'done',
          ...Array(5).fill('stale'),
        ]);
        await assertSentAtMostOnce(shop, `round ${round}`);
        assert.deepEqual([linesOf(await shop.till.find(1)).length, shop.reported], [2, []]);
      }
    }));
}

test('a refund that races onPaid stops the shipment or is turned down, and never both happen', () =>
  simulate(async () => {
    const winners = new Set();
    for (let round = 0; round < 40; round++) {
      const shop = openRefundingShop();
      shop.isSoldOut = true;
      const { revision } = await shop.sell();
      await sleep(MINUTE);
      const shipping = shop.addTill({
        store: throughCalls(shop.store, (call) => sleep(Math.random() * 40).then(call)),
        onPaid: () => sleep(30).then(() => shop.shipped.push('1')),
      });
      const refunding = sleep(round * 8).then(() => distantTill(shop).refund(1, { revision }));
      await Promise.allSettled([refunding, shipping.reconcile()]);
      await runSchedule(shipping, 2);
      assert.equal(shop.shipped.length + shop.refunds.length, 1, `round ${round}`);
      winners.add(shop.shipped.length > 0 ? 'onPaid' : 'the refund');
    }
    assert.equal(winners.size, 2, 'each wins some rounds');
  }));

for (const lists of ['refunds with their keys', 'refunds without keys']) {
  refundTest(
    `listing ${lists}: a webhook that outruns the answer books the refund once`,
    { lists },
    async (shop) => {
      await shop.sell();
      shop.onTheWay = async (send) => {
        const refund = send();
        await shop.addTill().settle('pay_1');
        return refund;
      };
      const order = await shop.refund({ amount: '50' });
      assert.deepEqual(linesOf(order), ['payment 199.00', 'refund -50.00']);
      assert.deepEqual(
        order.payment.refunds.map(({ source }) => source),
        ['till'],
      );
    },
  );
}

refundTest('while a refund is on its way, no other decision gets past it', async (shop) => {
  shop.isSoldOut = true;
  await shop.sell();
  shop.onTheWay = (send) => sleep(15_000).then(send);
  const refunding = shop.refund();
  await sleep(1000);
  shop.isSoldOut = false;
  await assert.rejects(shop.refund(), STALE);
  await assert.rejects(shop.refund({ outside: true }), STALE);
  await assert.rejects(decide(shop.till, 1, 'fulfil'), STALE);
  await sleep(10_000).then(() => Promise.all([shop.till.reconcile(), shop.till.settle('pay_1')]));
  assert.deepEqual([standingOf(await refunding), shop.shipped, shop.sums()], [['ended'], [], ['199.00']]);
});

refundTest(
  'a refund in doubt counts as gone: in the ledger, for onRefund and for the next refund',
  BLIND,
  async (shop) => {
    const order = await refundInDoubt(shop, losesAnswer, '150');
    assert.deepEqual([statusesOf(order), order.payment.refunds[0].id], [['unknown'], null]);
    assert.deepEqual([linesOf(order), shop.heard.length], [['payment 199.00', 'refund -150.00'], 1]);
    await assert.rejects(shop.refund({ amount: '50' }), NOT_ALLOWED);
    assert.equal((await shop.status(order)).refundPending, true, 'the buyer is not told that it has arrived');
  },
);

refundTest(
  'a repeat is the same request, and none is made once the key may be forgotten',
  KEYS_ALONE,
  async (shop) => {
    await shop.sell();
    shop.onTheWay = losesAnswer;
    await shop.refund({ amount: '50', destination: 'lnbc1' });
    await runFor(shop.till, 3 * DAY, 20 * MINUTE);
    const requests = shop.made('refund').map(({ at: _, signal: __, ...request }) => JSON.stringify(request));
    assert.deepEqual([requests.length > 2, new Set(requests).size, shop.sums().length], [true, 1, 1]);
    assert.deepEqual(shop.reported, ['stuck']);
  },
);

refundTest(
  'a schedule that starts again after the key is forgotten repeats nothing',
  KEYS_ALONE,
  async (shop) => {
    await refundInDoubt(shop, losesAnswer);
    await sleep(DAY - 1000);
    await runSchedule(shop.till, 5);
    assert.deepEqual([shop.made('refund').length, shop.reported], [1, ['stuck']]);
  },
);

refundTest(
  'a provider’s keys for payments count for refunds too, unless it says otherwise',
  { ...KEYS_ALONE, provider: { keyRetentionMs: DAY, refundKeyRetentionMs: undefined } },
  async (shop) => {
    await refundInDoubt(shop, losesAnswer);
    await runSchedule(shop.till, 5);
    assert.deepEqual(statusesOf(await shop.till.find(1)), ['succeeded']);
  },
);

refundTest(
  'keys for payments do not repeat a refund that has none',
  { ...BLIND, provider: { keyRetentionMs: DAY } },
  async (shop) => {
    await refundInDoubt(shop, losesAnswer);
    await runFor(shop.till, DAY);
    assert.equal(shop.made('refund').length, 1);
  },
);

shopTest(
  'a client’s refund is never repeated, though xh keeps keys for ever',
  { provider: 'xh' },
  async (shop) => {
    let attempts = 0;
    const till = shop.addTill({ refund: () => ++attempts && losesRequest() });
    await shop.sandbox.pay((await till.checkout(newOrder(1))).payment.id);
    await till.refund(1, { revision: (await till.order(1)).revision });
    await runFor(till, 3 * HOUR, 10 * MINUTE);
    assert.deepEqual([attempts, standingOf(await till.find(1))], [1, ['fulfilled', 'stuck']]);
  },
);

for (const code of ['refused', 'busy', 'not_found']) {
  refundTest(
    `a repeat that is ${code} undoes nothing, and in the end a person is asked`,
    KEYS_FOR_EVER,
    async (shop) => {
      await refundInDoubt(shop, losesAnswer);
      shop.onTheWay = () => Promise.reject(new ProviderError(code, 'no'));
      await runFor(shop.till, DAY);
      const order = await shop.till.find(1);
      assert.deepEqual([order.payment.kept, standingOf(order)], ['149.00', ['fulfilled', 'stuck']]);
    },
  );
}

refundTest(
  'a final refusal undoes a refund in doubt, and the buyer is still owed',
  KEYS_ALONE,
  async (shop) => {
    await refundInDoubt(shop, losesRequest);
    shop.onTheWay = () => Promise.reject(new ProviderError('refused', 'no', { final: true }));
    await runSchedule(shop.till, 10);
    const order = await shop.till.find(1);
    assert.deepEqual(linesOf(order), ['payment 199.00', 'refund -50.00', 'refund 50.00']);
    assert.deepEqual([standingOf(order), shop.made('refund').length], [['fulfilled', 'refund_failed'], 2]);
  },
);

for (const [how, change] of Object.entries({
  'charged back': { disputes: [{ id: 'dp_1', amount: '199.00', status: 'lost' }] },
  reversed: { outcome: 'failed', received: '0' },
})) {
  refundTest(`a refund in doubt is not repeated once its payment is ${how}`, KEYS_ALONE, async (shop) => {
    await refundInDoubt(shop, losesRequest, '199');
    shop.change('pay_1', change);
    await runFor(shop.till, HOUR, 5 * MINUTE);
    assert.deepEqual([shop.sums(), shop.reported.includes('stuck')], [[], true]);
  });
}

for (const [outcome, repeat] of Object.entries({ 'is answered': works, 'loses its answer': losesAnswer })) {
  refundTest(
    `a refusal that is stored only after a repeat ${outcome} is not the last word`,
    KEYS_ALONE,
    async (shop) => {
      const { revision } = await shop.sell();
      let delayMs = 0;
      const store = throughCalls(shop.store, (call) => sleep(delayMs).then(call));
      shop.onTheWay = () => {
        [delayMs, shop.onTheWay] = [2 * MINUTE, repeat];
        throw new ProviderError('refused', 'the balance is too low', { final: true });
      };
      const first = shop
        .addTill({ store })
        .refund(1, { revision, amount: '50' })
        .catch((error) => error);
      await sleep(MINUTE).then(() => shop.till.reconcile());
      delayMs = 0;
      const { name } = await first;
      assert.deepEqual([shop.refunds.length, (await shop.till.find(1)).payment.kept], [1, '149.00']);
      assert.notEqual(name, 'ProviderError', 'staff are not told that nothing was sent');
    },
  );
}

for (const [name, theirs] of Object.entries({
  'another key': { amount: '50', key: 'of another program' },
  'no key and another amount': { amount: '49.99' },
})) {
  refundTest(`a listed refund with ${name} is not the one in doubt`, { keysMs: 0 }, async (shop) => {
    await refundInDoubt(shop, losesRequest);
    const order = await shop.refundThere(theirs.amount, theirs);
    assert.deepEqual(statusesOf(order), ['unknown', 'succeeded']);
  });
}

refundTest(
  'an equal refund that was listed before is not the one in doubt',
  { keysMs: 0, lists: 'refunds without keys' },
  async (shop) => {
    await shop.sell();
    await shop.refundThere('50');
    shop.onTheWay = losesRequest;
    await shop.refund({ amount: '50' });
    assert.deepEqual(statusesOf(await shop.till.settle('pay_1')), ['succeeded', 'unknown']);
  },
);

refundTest(
  'a listed refund with the key is the one in doubt, though an equal one is listed first',
  { keysMs: 0 },
  async (shop) => {
    await shop.sell();
    shop.onTheWay = (send) => {
      shop.refunds.push({ id: 'theirs', paymentId: 'pay_1', amount: '50', status: 'succeeded' });
      return losesAnswer(send);
    };
    await shop.refund({ amount: '50' });
    const { payment } = await shop.till.settle('pay_1');
    assert.deepEqual(
      payment.refunds.map(({ id, source }) => `${id} ${source}`),
      ['re_2 till', 'theirs provider'],
    );
  },
);

refundTest('a refund in doubt that is listed as failed is undone', { keysMs: 0 }, async (shop) => {
  shop.newRefund = { status: 'failed' };
  await refundInDoubt(shop, losesAnswer);
  const order = await shop.till.settle('pay_1');
  assert.deepEqual([order.payment.kept, standingOf(order)], ['199.00', ['fulfilled', 'refund_failed']]);
});

refundTest(
  'a stuck refund cannot be dismissed or forgotten, and waits for a person’s word',
  BLIND,
  async (shop) => {
    await refundInDoubt(shop, losesAnswer);
    await runFor(shop.till, 5 * DAY, 6 * HOUR);
    await assert.rejects(decide(shop.till, 1, 'dismiss'), NOT_ALLOWED);
    await assert.rejects(shop.till.forget(1), NOT_ALLOWED);
    const { revision, decisions } = await shop.till.find(1);
    assert.ok(decisions.includes('refund_sent') && decisions.includes('refund_not_sent'));
    const order = await shop.till.resolve(1, 'refund_sent', { revision });
    assert.deepEqual(
      [standingOf(order), statusesOf(order), order.ledger.length],
      [['fulfilled'], ['succeeded'], 2],
    );
    await assert.rejects(shop.till.resolve(1, 'refund_not_sent', { revision }), STALE);
    await assert.rejects(decide(shop.till, 1, 'refund_not_sent'), NOT_ALLOWED);
  },
);

refundTest(
  'refund_not_sent puts the money back on the books, and it can be sent afresh',
  BLIND,
  async (shop) => {
    await refundInDoubt(shop, losesRequest, '199');
    await runSchedule(shop.till, 5);
    await decide(shop.till, 1, 'refund_not_sent');
    const order = await shop.refund();
    assert.deepEqual(linesOf(order), ['payment 199.00', 'refund -199.00', 'refund 199.00', 'refund -199.00']);
    assert.deepEqual([standingOf(order), shop.sums().length], [['fulfilled'], 1]);
  },
);

/** Leaves a refund of 50 stuck, after a day in which no attempt has arrived. */
async function stuckRefund(shop) {
  await refundInDoubt(shop, losesRequest);
  shop.onTheWay = losesRequest;
  await runFor(shop.till, DAY + HOUR);
  return shop.till.find(1);
}

refundTest('after refund_not_sent, the till never sends that refund', KEYS_FOR_EVER, async (shop) => {
  await stuckRefund(shop);
  await decide(shop.till, 1, 'refund_not_sent');
  shop.onTheWay = works;
  await runFor(shop.till, DAY);
  assert.deepEqual(shop.sums(), []);
});

for (const [when, fault] of Object.entries({
  'is on its way': (send) => sleep(15_000).then(send),
  'has gone since the person looked': losesAnswer,
})) {
  refundTest(`refund_not_sent does not cover a repeat that ${when}`, KEYS_FOR_EVER, async (shop) => {
    const { revision } = await stuckRefund(shop);
    shop.onTheWay = fault;
    await sleep(HOUR);
    const notSent = sleep(5000).then(() => shop.till.resolve(1, 'refund_not_sent', { revision }));
    await Promise.allSettled([shop.till.reconcile(), notSent]);
    assert.equal(Number((await shop.till.find(1)).payment.kept), 199 - 50 * shop.refunds.length);
  });
}

for (const word of ['refund_sent', 'refund_not_sent']) {
  for (const lists of ['refunds with their keys', 'refunds without keys']) {
    refundTest(
      `listing ${lists}: a refund that shows only after ${word} counts once`,
      { keysMs: 0, lists },
      async (shop) => {
        await shop.sell();
        shop.change('pay_1', { refunds: [] });
        shop.onTheWay = losesAnswer;
        await shop.refund({ amount: '50' });
        await runFor(shop.till, 2 * HOUR, 10 * MINUTE);
        await decide(shop.till, 1, word);
        delete shop.payments.get('pay_1').refunds;
        assert.equal((await shop.till.settle('pay_1')).payment.kept, '149.00');
      },
    );
  }
}

refundTest(
  'an order that is refunded in doubt does not ship, even if the refund was never sent',
  BLIND,
  async (shop) => {
    shop.isSoldOut = true;
    await refundInDoubt(shop, losesRequest, '199');
    shop.isSoldOut = false;
    await runSchedule(shop.till, 5);
    const { state, problems } = await decide(shop.till, 1, 'refund_not_sent');
    await runFor(shop.till, DAY);
    assert.deepEqual([state, problems[0]?.refundable?.amount, shop.shipped], ['review', '199.00', []]);
  },
);

refundTest('an answer for another sum than was asked is put before a person', async (shop) => {
  await shop.sell();
  shop.onTheWay = (send) => send() && Object.assign(shop.refunds[0], { amount: '5000' });
  await shop.refund({ amount: '50' });
  await runSchedule(shop.till, 5);
  assert.match((await shop.till.find(1)).problems[0]?.message, /5000/);
});

refundTest(
  'an answer that is rubbish leaves the refund in doubt, before a person',
  KEYS_ALONE,
  async (shop) => {
    const order = await refundInDoubt(shop, (send) => send() && { id: 7, amount: 'all' });
    assert.deepEqual([standingOf(order), order.payment.kept], [['fulfilled', 'stuck'], '149.00']);
    await assertSentAtMostOnce(shop, 'rubbish');
  },
);
