// Payments and decisions that the store has lost, as after a restore.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { memoryStore } from 'tillwatch/webhook';
import { DAY, HOUR, MINUTE, POLL_MS, simulate, sleep } from '../../harness/clock.mjs';
import { CUTS, cutOffAfter, throughCalls } from '../../harness/store-calls.mjs';
import { EUROS, SATS, webhookFor } from './own-shop.mjs';
import { idsOf, listedIds, openSeveralShop, reconcileEvery, severalTest } from './several-shop.mjs';
import { decide, kindsOf, listProblems, runSchedule } from './support.mjs';

/** A store, and `backUp()`, which gives a function that takes the store back to that moment. */
function restorableStore() {
  let [contents, writes] = [memoryStore(), []];
  const store = throughCalls(contents, async (_, { method, collection, args }) => {
    const answer = await (collection ? contents.records(collection) : contents)[method](...args);
    if (method === 'write' && answer) writes = [...writes, { collection, args }];
    return answer;
  });
  function backUp() {
    const backup = writes;
    return async () => {
      [contents, writes] = [memoryStore(), backup];
      for (const { collection, args } of backup) await contents.records(collection).write(...args);
    };
  }
  return { store, backUp };
}

/**
 * As `severalTest`. `work` also gets `lose(changes)`, which takes a backup, runs `changes`, restores the backup and
 * calls `restored()` in a new process.
 */
function restoreTest(name, ...rest) {
  const [work, options] = rest.reverse();
  const { store, backUp } = restorableStore();
  severalTest(name, { ...options, store }, (shop) =>
    work(shop, async (changes, { isDeclared = true } = {}) => {
      const restore = backUp();
      await sleep(1000).then(changes);
      await sleep(1000).then(restore);
      for (const log of [shop.shipped, shop.reported, shop.errors]) log.length = 0;
      shop.restart();
      if (isDeclared) await shop.till.restored();
      await sleep(1000);
    }),
  );
}

const UNDECLARED = { isDeclared: false };

const noStock = () => Promise.reject(new Error('no stock'));

const standing = (order) => [order.state, ...kindsOf(order)];

/** The buyer pays, and the webhook is answered with 200. Resolves with order 1. */
async function payByWebhook(shop, provider, id, received) {
  shop[provider].receive(id, received);
  assert.equal(await shop.deliver(provider, id), 200);
  return shop.till.find('1');
}

// A lost order

restoreTest('money for a lost order makes a new one, which goes before a person', async (shop, lose) => {
  await lose(() => shop.checkout('card'), UNDECLARED);
  const order = await payByWebhook(shop, 'card', 'pay_1');
  assert.deepEqual(
    [standing(order), order.amount, order.currency, order.data, order.paidBy, order.problems[0].refundable],
    [['review', 'recovered'], '24.90', 'EUR', null, null, { amount: '24.90', currency: 'EUR' }],
  );
  await shop.deliver('card', 'pay_1');
  await reconcileEvery(DAY, 3, shop.till);
  assert.deepEqual(
    [shop.shipped, shop.reported, await shop.books()],
    [[], ['1 recovered'], ['card pay_1 24.90 EUR']],
  );
  assert.deepEqual([idsOf(await listProblems(shop.till)), await listedIds(shop.till)], [['1'], ['1']]);
  assert.deepEqual([(await shop.till.find('pay_1')).id, (await shop.status(order)).stage], ['1', 'review']);
});

restoreTest('its price is the one that the provider converted', async (shop, lose) => {
  await lose(() => shop.checkout('lightning'));
  const { amount, currency, provider, payment } = await payByWebhook(shop, 'lightning', 'pay_1');
  assert.deepEqual([amount, currency, provider, payment.received], ['24.90', 'EUR', 'lightning', SATS]);
});

restoreTest('settle recovers it as a webhook does', async (shop, lose) => {
  await lose(() => shop.checkout('card'));
  assert.deepEqual(standing(await shop.pay('card', 'pay_1')), ['review', 'recovered']);
});

for (const [decision, act, expected] of [
  ['fulfil', (shop) => decide(shop.till, '1', 'fulfil'), 'fulfilled'],
  ['dismiss', (shop) => decide(shop.till, '1', 'dismiss'), 'ended'],
  ['refund', (shop) => shop.refund('1'), 'ended'],
]) {
  restoreTest(`a person’s ${decision} leaves a recovered order ${expected}`, async (shop, lose) => {
    await lose(() => shop.checkout('card'));
    await payByWebhook(shop, 'card', 'pay_1');
    await act(shop);
    await shop.deliver('card', 'pay_1');
    await reconcileEvery(DAY, 2, shop.till);
    assert.deepEqual(standing(await shop.till.find('1')), [expected]);
    assert.deepEqual([shop.shipped.length, shop.reported], [Number(decision === 'fulfil'), ['1 recovered']]);
  });
}

restoreTest(
  'the shop’s own checkout of a recovered order neither ships it nor asks for more money',
  async (shop, lose) => {
    await lose(() => shop.checkout('card'));
    await payByWebhook(shop, 'card', 'pay_1');
    assert.deepEqual(standing(await shop.checkout('card')), ['review', 'recovered']);
    assert.deepEqual([shop.shipped, shop.card.payments.size], [[], 1]);
  },
);

restoreTest(
  'a checkout with the data that a recovered order lacks is not sent to amend, which would refuse',
  async (shop, lose) => {
    const checkout = () => shop.checkout('card', '1', { data: 'size L' });
    await lose(checkout);
    await payByWebhook(shop, 'card', 'pay_1');
    await checkout().catch(({ message }) => assert.match(message, /adopt/));
  },
);

restoreTest('adopt gives a recovered order its terms and data back', async (shop, lose) => {
  await lose(() => shop.checkout('card', '1', { data: 'size L' }));
  await payByWebhook(shop, 'card', 'pay_1');
  const order = await shop.till.adopt({ ...EUROS, data: 'size L' }, 'pay_1', { provider: 'card' });
  if (order.state === 'review') await decide(shop.till, '1', 'fulfil');
  assert.deepEqual(
    shop.shipped.map(({ data }) => data),
    ['size L'],
  );
});

restoreTest('a lost payment with no money makes no order, until money comes', async (shop, lose) => {
  await lose(() => shop.checkout('card'));
  assert.deepEqual([await shop.deliver('card', 'pay_1'), await listedIds(shop.till)], [200, []]);
  shop.card.change('pay_1', { received: '5' });
  await shop.deliver('card', 'pay_1');
  assert.deepEqual(standing(await shop.till.find('1')), ['review', 'recovered']);
  assert.deepEqual(standing(await payByWebhook(shop, 'card', 'pay_1')), ['review', 'recovered']);
});

for (const [money, changes] of [
  ['in another coin', { otherMoney: '50 XRP' }],
  ['for an invoice with no set sum', { outcome: 'paid', amount: '0', received: '5' }],
  ['that cannot be read', { outcome: 'paid', amount: '', received: '', unreadable: 'no sum' }],
  ['whose sum the provider never gives', { outcome: 'paid', received: null }],
]) {
  restoreTest(`lost money ${money} goes before a person too`, async (shop, lose) => {
    await lose(() => shop.checkout('card'));
    shop.card.change('pay_1', changes);
    await shop.deliver('card', 'pay_1');
    assert.deepEqual([idsOf(await listProblems(shop.till)), shop.shipped], [['1'], []]);
  });
}

restoreTest(
  'a lost order that was paid and refunded is in the books, and ships nothing',
  async (shop, lose) => {
    await lose(async () => {
      await shop.checkout('card');
      await shop.pay('card', 'pay_1');
      await shop.refund('1');
    });
    await shop.deliver('card', 'pay_1');
    await reconcileEvery(DAY, 2, shop.till);
    assert.deepEqual(
      [(await shop.books()).sort(), shop.shipped],
      [['card pay_1 -24.90 EUR', 'card pay_1 24.90 EUR'], []],
    );
  },
);

restoreTest('both payments of a lost order come back on one, also at once', async (shop, lose) => {
  await lose(() => shop.checkout('lightning').then(() => shop.till.amend('1', { provider: 'card' })));
  await Promise.all(['card', 'lightning', 'card'].map((provider) => payByWebhook(shop, provider, 'pay_1')));
  const order = await shop.till.find('1');
  assert.deepEqual(
    [order.payments.length, order.problems.length, order.ledger.length, shop.shipped],
    [2, 2, 2, []],
  );
});

restoreTest(
  'a lost payment is recovered though a dropped account had one of the same id',
  async (shop, lose) => {
    await shop.checkout('lightning', 'old');
    await lose(() => shop.checkout('card'));
    shop.restart({ providers: { card: shop.card.provider } });
    assert.deepEqual(standing(await payByWebhook(shop, 'card', 'pay_1')), ['review', 'recovered']);
  },
);

for (const id of ['a:b:3:c', ' заказ 🎟 ', 'x'.repeat(256)]) {
  restoreTest(
    `the order id "${id.slice(0, 12)}" comes back whole`,
    { namespace: 'shop:4:eu' },
    async (shop, lose) => {
      await lose(() => shop.checkout('card', id));
      assert.equal((await shop.pay('card', 'pay_1')).id, id);
    },
  );
}

for (const cut of Object.keys(CUTS)) {
  test(`a recovery that ${cut} at any one store call is finished by the next delivery`, () =>
    simulate(async () => {
      for (let calls = 0, isCut = true; isCut; calls++) {
        const shop = openSeveralShop();
        await shop.checkout('card');
        shop.card.receive('pay_1');
        shop.store = memoryStore();
        const store = cutOffAfter(shop.store, calls, cut);
        await Promise.all([
          void shop.restart({ store }).webhook(webhookFor('pay_1'), { provider: 'card' }),
          sleep(2 * MINUTE),
        ]);
        shop.restart();
        assert.equal(await shop.deliver('card', 'pay_1'), 200);
        await runSchedule(shop.till, 2);
        assert.deepEqual(
          [(await listProblems(shop.till)).map(standing), await shop.books()],
          [[['review', 'recovered']], ['card pay_1 24.90 EUR']],
          `after ${calls} calls`,
        );
        ({ isCut } = store);
      }
    }));
}

// A lost payment of a known order

restoreTest('the payment of a lost amendment does not pay the order’s old terms', async (shop, lose) => {
  await shop.checkout('card', '1', { data: 'size M' });
  await lose(() => shop.till.amend('1', { data: 'size L' }), UNDECLARED);
  const order = await payByWebhook(shop, 'card', 'pay_2');
  assert.deepEqual(
    [standing(order), order.problems[0].paymentId, order.data],
    [['review', 'recovered'], 'pay_2', 'size M'],
  );
  await reconcileEvery(DAY, 2, shop.till);
  assert.deepEqual([shop.shipped, await listedIds(shop.till)], [[], ['1']]);
});

restoreTest(
  'once adopt has given the amended terms back, the payment for the old ones is outdated',
  async (shop, lose) => {
    await shop.checkout('lightning');
    await lose(() => shop.till.amend('1', { provider: 'card', amount: '249.00' }), UNDECLARED);
    await payByWebhook(shop, 'card', 'pay_1');
    await shop.till.adopt({ ...EUROS, amount: '249.00' }, 'pay_1', { provider: 'card' });
    await shop.refund('1');
    await payByWebhook(shop, 'lightning', 'pay_1');
    assert.deepEqual(
      [shop.shipped.map(({ amount }) => amount), idsOf(await listProblems(shop.till))],
      [[], ['1']],
    );
  },
);

restoreTest('a buyer who has paid a lost payment is not asked to pay the one before', async (shop, lose) => {
  const order = await shop.checkout('lightning');
  await lose(() => shop.till.amend('1', { provider: 'card' }));
  await payByWebhook(shop, 'card', 'pay_1');
  const { stage, address } = await shop.status(order);
  assert.deepEqual([stage, address], ['review', null]);
});

restoreTest('a lost payment goes before a person though the order has shipped since', async (shop, lose) => {
  await lose(() => shop.checkout('lightning'));
  await shop.checkout('card');
  await shop.pay('card', 'pay_1');
  const order = await payByWebhook(shop, 'lightning', 'pay_1');
  assert.deepEqual(
    [order.state, order.problems.map(({ refundable }) => refundable.amount)],
    ['fulfilled', [SATS]],
  );
  assert.deepEqual(standing(await shop.refund('1', { paymentId: 'pay_1', provider: 'lightning' })), [
    'fulfilled',
  ]);
});

restoreTest(
  'a key that is used again after a restore does not bring back a payment for other terms',
  { card: { keyRetentionMs: DAY } },
  async (shop, lose) => {
    await lose(() => shop.checkout('card', '1', { data: 'size L' }));
    await shop.checkout('card', '1', { data: 'size M' });
    const [lost, made] = shop.card.made('create');
    assert.notEqual(made.key, lost.key);
  },
);

// What is not a lost payment

for (const keyRetentionMs of [undefined, DAY]) {
  severalTest(
    `a webhook that overtakes its create’s reply recovers nothing, with keyRetentionMs ${keyRetentionMs}`,
    { card: { keyRetentionMs } },
    async (shop) => {
      shop.card.answer = (call, payment) => (call === 'create' ? sleep(8000).then(() => payment) : payment);
      await shop.checkout('card');
      shop.card.receive('pay_1');
      const first = await shop.deliver('card', 'pay_1');
      await sleep(10_000);
      if (first !== 200) await shop.deliver('card', 'pay_1');
      assert.deepEqual([idsOf(shop.shipped), shop.reported], [['1'], []]);
    },
  );
}

severalTest(
  'a payment whose create’s reply never came is recovered, when the till has no key to ask by',
  async (shop) => {
    shop.card.answer = (call, payment) =>
      call === 'create' && payment.id === 'pay_1' ? Promise.reject(new Error('reset')) : payment;
    await shop.checkout('card');
    await runSchedule(shop.till, 2);
    assert.deepEqual(standing(await payByWebhook(shop, 'card', 'pay_1')), ['review', 'recovered']);
  },
);

severalTest('another application’s payment, and another namespace’s, is ignored in silence', async (shop) => {
  for (const namespace of ['sho', 'shop:1', 'Shop', 'blog'])
    await shop.restart({ namespace }).checkout({ ...EUROS, provider: 'card' });
  const { reference } = shop.card.payments.get('pay_1');
  shop.restart();
  await shop.checkout('card', 'own');
  await shop.deliver('card', 'pay_5');
  for (const id of ['pay_1', 'pay_2', 'pay_3', 'pay_4']) await payByWebhook(shop, 'card', id);
  for (const other of [null, '', 'shop', reference.slice(0, -1)]) {
    shop.card.change('pay_1', { reference: other });
    await payByWebhook(shop, 'card', 'pay_1');
  }
  assert.equal(await shop.deliver('card', 'no such payment'), 200);
  assert.deepEqual([await listedIds(shop.till), await shop.books(), shop.errors], [['own'], [], []]);
});

restoreTest(
  'a delivery that shows whose payment it is costs a read only if it is ours',
  async (shop, lose) => {
    shop.card.provider.webhook = async (request, { isOurs }) => {
      const id = await request.text();
      return (await isOurs(id, shop.card.payments.get(id).reference)) ? id : null;
    };
    await lose(async () => {
      await shop.checkout('card');
      await shop.restart({ namespace: 'blog' }).checkout({ ...EUROS, provider: 'card' });
    });
    shop.card.calls.length = 0;
    for (let delivery = 0; delivery < 20; delivery++) await payByWebhook(shop, 'card', 'pay_2');
    assert.deepEqual(shop.card.calls, []);
    assert.deepEqual(standing(await payByWebhook(shop, 'card', 'pay_1')), ['review', 'recovered']);
  },
);

restoreTest(
  'where a provider keeps no reference, onError hears of unknown money',
  { card: { keepsReference: false } },
  async (shop, lose) => {
    await lose(() => shop.checkout('card'));
    await shop.deliver('card', 'pay_1');
    assert.deepEqual(shop.errors, []);
    assert.equal(await payByWebhook(shop, 'card', 'pay_1'), null);
    assert.equal(shop.errors.length, 1);
    assert.match(shop.errors[0].message, /pay_1.*adopt/s);
  },
);

// The budget

restoreTest(
  'ten unknown payments a minute are read at each provider, by all processes, and the rest get 503',
  async (shop, lose) => {
    await lose(async () => {
      for (let id = 1; id <= 12; id++) await shop.checkout('card', id);
      await shop.checkout('lightning', 'by lightning');
    });
    await shop.checkout('card', 'known');
    for (const id of shop.card.payments.keys()) shop.card.receive(id);
    shop.card.calls.length = 0;
    const statuses = [];
    for (let id = 1; id <= 12; id++) {
      shop.restart();
      statuses.push(await shop.deliver('card', `pay_${id}`));
    }
    assert.deepEqual(statuses, [...Array(10).fill(200), 503, 503]);
    assert.equal(new Set(idsOf(shop.card.made('read'))).size, 10);

    assert.deepEqual([await shop.deliver('card', 'pay_13'), await shop.deliver('card', 'pay_1')], [200, 200]);
    await payByWebhook(shop, 'lightning', 'pay_1');
    await sleep(MINUTE + 1000);
    for (const id of ['pay_11', 'pay_12']) await payByWebhook(shop, 'card', id);
    assert.deepEqual([(await listProblems(shop.till)).length, idsOf(shop.shipped)], [13, ['known']]);
  },
);

restoreTest('false deliveries spend none of that budget', async (shop, lose) => {
  await lose(() => shop.checkout('card'));
  for (let id = 0; id < 30; id++)
    await shop.till.webhook(webhookFor(`pay_${id}`, 'guess'), { provider: 'card' });
  assert.deepEqual(standing(await payByWebhook(shop, 'card', 'pay_1')), ['review', 'recovered']);
});

restoreTest('an unknown payment that cannot be read just now gets 503', async (shop, lose) => {
  await lose(() => shop.checkout('card'));
  shop.card.answer = () => Promise.reject(new Error('reset'));
  assert.equal(await shop.deliver('card', 'pay_1'), 503);
});

// adopt, with fulfilled

const adoptShipped = (shop) => shop.till.adopt(EUROS, 'pay_1', { provider: 'card', fulfilled: true });

for (const [where, prepare] of [
  ['that is lost', (shop, lose) => lose(() => shop.checkout('card'))],
  [
    'that is recovered',
    (shop, lose) => lose(() => shop.checkout('card')).then(() => shop.pay('card', 'pay_1')),
  ],
  ['that the backup has as waiting', (shop, lose) => shop.checkout('card').then(() => lose(() => {}))],
]) {
  restoreTest(
    `adopt with fulfilled records a shipped order ${where}, and runs no onPaid`,
    async (shop, lose) => {
      await prepare(shop, lose);
      shop.card.receive('pay_1');
      const order = await adoptShipped(shop);
      assert.deepEqual([standing(order), order.paidBy?.id], [['fulfilled'], 'pay_1']);
      await adoptShipped(shop);
      await shop.deliver('card', 'pay_1');
      await reconcileEvery(DAY, 2, shop.till);
      assert.deepEqual(
        [standing(await shop.till.find('1')), shop.shipped, await shop.books()],
        [['fulfilled'], [], ['card pay_1 24.90 EUR']],
      );
    },
  );
}

restoreTest('adopt with fulfilled runs no onPaid for money that comes later', async (shop, lose) => {
  await lose(() => shop.checkout('card'));
  await adoptShipped(shop);
  assert.deepEqual([standing(await payByWebhook(shop, 'card', 'pay_1')), shop.shipped], [['fulfilled'], []]);
});

severalTest('a misspelt or mistyped fulfilled is a TypeError, and ships nothing again', async (shop) => {
  await shop.card.till.checkout(EUROS);
  shop.card.receive('pay_1');
  for (const context of [{ fulfilled: 'true' }, { fulfiled: true }])
    await assert.rejects(shop.till.adopt(EUROS, 'pay_1', { provider: 'card', ...context }), TypeError);
  assert.deepEqual(shop.shipped, []);
});

// restored()

for (const [how, findOut] of [
  ['its webhook', (shop) => shop.deliver('lightning', 'pay_1')],
  ['the buyer’s page', (shop, order) => sleep(2 * POLL_MS).then(() => shop.status(order))],
  ['a checkout', (shop) => sleep(2 * POLL_MS).then(() => shop.checkout('lightning'))],
  ['the schedule', (shop) => runSchedule(shop.till, 17)],
]) {
  restoreTest(
    `an order that was cancelled, paid and refunded by hand goes before a person, found by ${how}`,
    async (shop, lose) => {
      const order = await shop.checkout('lightning');
      await lose(async () => {
        await shop.till.cancel('1');
        await shop.pay('lightning', 'pay_1');
        await shop.refund('1', { outside: true });
      });
      await findOut(shop, order);
      assert.deepEqual([standing(await shop.till.find('1')), shop.shipped], [['review', 'recovered'], []]);
    },
  );
}

restoreTest(
  'an order that was paid, but not shipped, at the backup waits for a person too',
  async (shop, lose) => {
    shop.restart({ onPaid: noStock });
    await shop.checkout('card');
    await shop.pay('card', 'pay_1');
    await lose(() => shop.till.cancel('1'));
    await reconcileEvery(HOUR, 7, shop.till);
    assert.deepEqual([standing(await shop.till.find('1')), shop.shipped], [['review', 'recovered'], []]);
    assert.deepEqual(
      [standing(await decide(shop.till, '1', 'fulfil')), idsOf(shop.shipped)],
      [['fulfilled'], ['1']],
    );
  },
);

restoreTest(
  'a decision to fulfil that was still owed at the backup needs taking again',
  async (shop, lose) => {
    shop.restart({ onPaid: noStock });
    await shop.checkout('card');
    await shop.pay('card', 'pay_1', '20');
    await decide(shop.till, '1', 'fulfil');
    await lose(() => shop.refund('1', { outside: true }));
    await reconcileEvery(HOUR, 7, shop.till);
    assert.deepEqual([shop.shipped, kindsOf(await shop.till.find('1'))], [[], ['recovered']]);
  },
);

restoreTest(
  'a decision to fulfil on a transfer still being checked needs taking again, once the money is there',
  async (shop, lose) => {
    shop.restart({ onPaid: noStock });
    await shop.checkout('card');
    shop.card.change('pay_1', { outcome: 'checking' });
    await shop.deliver('card', 'pay_1');
    await decide(shop.till, '1', 'fulfil');
    await lose(async () => {
      await shop.pay('card', 'pay_1');
      await shop.refund('1', { outside: true });
    });
    assert.deepEqual(standing(await payByWebhook(shop, 'card', 'pay_1')), ['review', 'recovered']);
  },
);

restoreTest('a process that ran before restored() obeys it too', async (shop, lose) => {
  await shop.checkout('card');
  await lose(() => {}, UNDECLARED);
  const early = shop.till;
  await early.order('1');
  await early.reconcile();
  await shop.restart().restored();
  shop.card.receive('pay_1');
  assert.deepEqual(standing(await early.settle('pay_1', { provider: 'card' })), ['review', 'recovered']);
});

restoreTest('a process that has outlived the restore does not undo restored()', async (shop, lose) => {
  const survivor = shop.till;
  await shop.checkout('lightning');
  await survivor.reconcile();
  await lose(async () => {
    // This is one write of the accounts' record, as restored() is, so both give it the same version.
    await survivor.reconcile();
    await shop.restart().cancel('1');
  });
  shop.lightning.receive('pay_1');
  await sleep(2 * POLL_MS);
  assert.deepEqual(standing(await survivor.order('1')), ['review', 'recovered']);
  assert.notEqual((await shop.till.health()).restoredAt, null);
});

restoreTest(
  'shipped orders, empty ones and new ones trouble nobody, and health gives the time',
  async (shop, lose) => {
    for (const id of ['shipped', 'abandoned']) await shop.checkout('card', id);
    await shop.pay('card', 'pay_1');
    await lose(() => {}, UNDECLARED);
    const restoredAt = Date.now();
    await shop.till.restored();
    await sleep(1).then(() => shop.checkout('card', 'new'));
    await shop.pay('card', 'pay_3');
    await shop.deliver('card', 'pay_1');
    await reconcileEvery(DAY, 2, shop.restart());
    assert.deepEqual(
      [idsOf(shop.shipped), shop.reported, await listedIds(shop.till, { state: 'ended' })],
      [['new'], [], ['abandoned']],
    );
    assert.equal((await shop.till.health()).restoredAt, restoredAt);
  },
);

restoreTest(
  'a new payment for an order from before goes to a person, since a cancel may be lost',
  async (shop, lose) => {
    await shop.checkout('card');
    await lose(() => shop.till.cancel('1'));
    await sleep(POLL_MS * 2);
    await shop.checkout('card');
    assert.deepEqual(standing(await payByWebhook(shop, 'card', 'pay_2')), ['review', 'recovered']);
  },
);

restoreTest('a second restore covers what was made, and decided, since the first', async (shop, lose) => {
  await shop.checkout('card', 'first');
  await lose(() => {});
  await shop.checkout('card', 'second');
  await shop.pay('card', 'pay_1');
  await decide(shop.restart({ onPaid: noStock }), 'first', 'fulfil');
  await lose(() => shop.till.cancel('first'));
  await shop.pay('card', 'pay_2');
  await reconcileEvery(HOUR, 7, shop.till);
  assert.deepEqual([shop.shipped, idsOf(await listProblems(shop.till)).sort()], [[], ['first', 'second']]);
});

restoreTest('an order with a lost refund is not refunded again from the old record', async (shop, lose) => {
  await shop.checkout('card');
  await shop.pay('card', 'pay_1');
  await lose(() => shop.refund('1'));
  await assert.rejects(shop.refund('1'), { name: 'TillError' });
  assert.deepEqual([shop.card.made('refund').length, (await shop.till.find('1')).paidBy.kept], [1, '0.00']);
});

restoreTest(
  'a refund that was in doubt at the backup is not sent again, since staff may have paid it by hand',
  { card: { keyRetentionMs: 30 * DAY } },
  async (shop, lose) => {
    await shop.checkout('card');
    await shop.pay('card', 'pay_1');
    const { refundThere } = shop.card;
    shop.card.refundThere = () => assert.fail('connection reset');
    await shop.refund('1');
    await lose(async () => {
      await reconcileEvery(HOUR, 25, shop.till);
      await decide(shop.till, '1', 'refund_not_sent');
      await shop.refund('1', { outside: true });
    });
    shop.card.refundThere = refundThere;
    await runSchedule(shop.till, 10);
    assert.deepEqual(
      [shop.card.payments.get('pay_1').refunds, kindsOf(await shop.till.find('1'))],
      [[], ['stuck']],
    );
  },
);
