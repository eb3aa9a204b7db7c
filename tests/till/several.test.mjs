// One till with several providers.
import assert from 'node:assert/strict';
import { ProviderError } from 'tillwatch/till';
import { memoryStore } from 'tillwatch/webhook';
import { DAY, HOUR, MINUTE, POLL_MS, sleep } from '../../harness/clock.mjs';
import { assertBetween } from '../support/assert.mjs';
import { EUROS, never, SATS, webhookFor } from './own-shop.mjs';
import { idsOf, openGateway, openSeveralShop, reconcileEvery, severalTest } from './several-shop.mjs';
import { counting, decide, kindsOf, listProblems, runSchedule } from './support.mjs';

const NO_CANCEL = { card: { cancel: undefined } };

const nameOf = (payment) => payment && `${payment.provider} ${payment.id}`;

const refuse = () => Promise.reject(new ProviderError('refused', 'not today'));
const fail = () => Promise.reject(new Error('connection reset'));

/** Order 1 starts on Lightning and goes over to the card. */
async function switchToCard(shop) {
  await shop.checkout('lightning');
  return shop.till.amend('1', { provider: 'card' });
}

async function payBoth(shop) {
  await switchToCard(shop);
  await shop.pay('card', 'pay_1');
  return shop.pay('lightning', 'pay_1');
}

// Naming a provider

const listsTheNames = (error) => {
  assert.equal(error.name, 'TypeError', error.stack);
  assert.match(error.message, /card.*lightning/);
  return true;
};

for (const provider of [undefined, 'cash', 'Card', 'constructor', '', null]) {
  severalTest(
    `the provider ${JSON.stringify(provider)} is a TypeError that lists the names`,
    async (shop) => {
      const { till } = shop;
      await assert.rejects(shop.checkout(provider), listsTheNames);
      await assert.rejects(till.settle('pay_1', { provider }), listsTheNames);
      await assert.rejects(till.adopt(EUROS, 'pay_1', { provider }), listsTheNames);
      await assert.rejects(till.webhook(webhookFor('pay_1'), { provider }), listsTheNames);
      assert.deepEqual([await till.find('1'), shop.card.calls, shop.lightning.calls], [null, [], []]);
    },
  );
}

severalTest('an unknown name in amend or refund is a TypeError too, and changes nothing', async (shop) => {
  const order = await shop.checkout('card');
  await assert.rejects(shop.till.amend('1', { provider: 'cash' }), listsTheNames);
  assert.deepEqual(await shop.till.find('1'), order);
  await shop.pay('card', 'pay_1');
  await assert.rejects(shop.refund('1', { provider: 'cash' }), listsTheNames);
  assert.deepEqual(shop.card.made('refund'), []);
});

severalTest('two providers with one account are a TypeError that lists the names', async (shop) => {
  const providers = { card: shop.card.provider, lightning: { ...shop.card.provider } };
  assert.throws(() => shop.restart({ providers }), listsTheNames);
  for (const formerAccounts of [
    { card: [shop.lightning.provider.account] },
    { card: ['x'], lightning: ['x'] },
  ])
    assert.throws(() => shop.restart({ formerAccounts }), listsTheNames);
});

severalTest('wrong providers are a TypeError that names the option', async (shop) => {
  const { provider } = shop.card;
  for (const [options, message] of [
    [{ providers: {} }, /providers/],
    [{ providers: [provider] }, /providers/],
    [{ providers: provider }, /providers/],
    [{ providers: { card: undefined } }, /providers\.card/],
    [{ providers: { card: { ...provider, read: undefined } } }, /providers\.card\.read/],
    [{ provider, providers: { card: provider } }, /provider.*providers/],
    [{ formerAccounts: ['old'] }, /formerAccounts/],
    [{ formerAccounts: { cash: ['old'] } }, /formerAccounts/],
  ])
    assert.throws(() => shop.restart(options), { name: 'TypeError', message }, Object.keys(options).join());
});

severalTest(
  'a known order needs no name, and another name is a conflict that points to amend',
  async (shop) => {
    const order = await shop.checkout('lightning');
    assert.deepEqual([shop.till.providers, order.provider], [['card', 'lightning'], 'lightning']);
    assert.equal(nameOf((await shop.checkout(undefined)).payment), 'lightning pay_1');
    await assert.rejects(shop.checkout('card'), { name: 'TillError', code: 'conflict', message: /amend/ });

    await sleep(16 * MINUTE);
    assert.equal(nameOf((await shop.checkout(undefined)).payment), 'lightning pay_2');
    assert.deepEqual(shop.card.calls, []);
  },
);

severalTest('a till with one name in providers needs none to be given', async (shop) => {
  shop.restart({ providers: { card: shop.card.provider } });
  assert.equal(nameOf((await shop.checkout(undefined)).payment), 'card pay_1');
  shop.card.receive('pay_1');
  assert.deepEqual([await shop.deliver(undefined, 'pay_1'), idsOf(shop.shipped)], [200, ['1']]);
});

severalTest('adopt takes the payment from the provider that is named', async (shop) => {
  await shop.lightning.till.checkout(EUROS);
  shop.lightning.receive('pay_1');
  await shop.checkout('card', 'other');
  const order = await shop.till.adopt(EUROS, 'pay_1', { provider: 'lightning' });
  assert.deepEqual([order.state, nameOf(order.paidBy)], ['fulfilled', 'lightning pay_1']);
  await assert.rejects(shop.till.adopt({ ...EUROS, id: '2' }, 'pay_1', { provider: 'card' }), {
    code: 'conflict',
  });
});

// Switching

severalTest('a switch withholds the old payment, and shows only the new one', async (shop) => {
  const order = await switchToCard(shop);
  assert.deepEqual(
    [order.state, order.provider, nameOf(order.payment), order.paidBy],
    ['waiting', 'card', 'card pay_1', null],
  );
  assert.deepEqual(
    order.payments.map(({ account, address }) => [account, address]),
    [
      ['lightning.invalid:443', null],
      ['card.invalid:443', 'card_address_1'],
    ],
  );
  const { amount, currency, address } = await shop.status(order);
  assert.deepEqual([amount, currency, address], ['24.90', 'EUR', 'card_address_1']);
});

severalTest(
  'a switch cancels the old payment at its own provider',
  { lightning: { cancel: fail } },
  async (shop) => {
    await shop.checkout('card');
    await shop.till.amend('1', { provider: 'lightning' });
    await runSchedule(shop.till, 3);
    assert.deepEqual([idsOf(shop.card.made('cancel')), shop.errors], [['pay_1'], []]);
    assert.equal((await shop.till.find('1')).state, 'waiting');
  },
);

severalTest('the provider that an order already has is no switch', async (shop) => {
  const order = await shop.checkout('card');
  assert.deepEqual(await shop.till.amend('1', { provider: 'card' }), order);
});

severalTest('one provider’s method is not sent to the next', async (shop) => {
  await shop.checkout('lightning', '1', { method: 'BTC-LN' });
  const order = await shop.till.amend('1', { provider: 'card' });
  assert.deepEqual([order.method, shop.card.made('create')[0].method], [null, null]);
  await shop.till.settle('pay_1', { provider: 'lightning' });
  assert.equal(shop.lightning.made('read').at(-1).method, 'BTC-LN');
});

for (const [how, findOut] of [
  ['its webhook', (shop) => shop.deliver('lightning', 'pay_1')],
  ['the buyer’s open page', (shop, order) => sleep(2 * POLL_MS).then(() => shop.status(order))],
  ['the schedule', (shop) => runSchedule(shop.till, 17)],
]) {
  severalTest(
    `the old payment still pays the order, found by ${how}, and onPaid sees it as paidBy`,
    async (shop) => {
      const order = await switchToCard(shop);
      shop.lightning.receive('pay_1');
      await findOut(shop, order);
      assert.deepEqual(
        shop.shipped.map(({ paidBy }) => [nameOf(paidBy), paidBy.received]),
        [['lightning pay_1', SATS]],
      );
      const { status, received, currency, address } = await shop.status(order);
      assert.deepEqual([status, received, currency, address], ['paid', SATS, 'sat', null]);
      await runSchedule(shop.till, 1);
      assert.notEqual(shop.card.payments.get('pay_1').outcome, 'pending');
      assert.deepEqual([shop.reported, await shop.books()], [[], [`lightning pay_1 ${SATS} SAT`]]);
    },
  );
}

severalTest(
  'a buyer whose transfer to the old payment is being checked is not asked to pay the new one',
  async (shop) => {
    const order = await switchToCard(shop);
    shop.lightning.change('pay_1', { outcome: 'checking' });
    await shop.deliver('lightning', 'pay_1');
    const { status, address } = await shop.status(order);
    assert.deepEqual([status, address], ['checking', null]);
  },
);

severalTest('an order whose payment was paid unseen does not switch', async (shop) => {
  await shop.checkout('lightning');
  await sleep(10_000);
  shop.lightning.receive('pay_1');
  await assert.rejects(shop.till.amend('1', { provider: 'card' }), { code: 'not_allowed' });
  assert.deepEqual([shop.card.calls, (await shop.till.order('1')).state], [[], 'fulfilled']);
});

severalTest('a switch with another price leaves the old payment outdated', async (shop) => {
  await shop.checkout('lightning');
  await shop.till.amend('1', { provider: 'card', amount: '49.80' });
  const order = await shop.pay('lightning', 'pay_1');
  assert.deepEqual([order.state, kindsOf(order), order.paidBy], ['review', ['paid_outdated'], null]);
});

severalTest(
  'a buyer whom the new provider refuses can go back to the first',
  { card: { create: refuse } },
  async (shop) => {
    await assert.rejects(switchToCard(shop), { name: 'ProviderError', code: 'refused' });
    const { state, payment } = await shop.till.amend('1', { provider: 'lightning' });
    assert.deepEqual([state, payment.provider], ['waiting', 'lightning']);
    assert.equal((await shop.pay('lightning', payment.id)).state, 'fulfilled');
  },
);

severalTest(
  'a payment that is still being made at a switch is recorded under its own account',
  async (shop) => {
    shop.lightning.answer = (call, payment) =>
      call === 'create' ? sleep(8000).then(() => payment) : payment;
    const order = await switchToCard(shop);
    const shown = new Set();
    for (let poll = 0; poll < 6; poll++)
      shown.add((await sleep(POLL_MS).then(() => shop.status(order))).address);
    assert.deepEqual([...shown].filter(Boolean), ['card_address_1']);
    assert.equal(nameOf((await shop.pay('lightning', 'pay_1')).paidBy), 'lightning pay_1');
  },
);

severalTest(
  'a key in doubt at one provider is never sent to another',
  { lightning: { keyRetentionMs: DAY } },
  async (shop) => {
    shop.lightning.answer = fail;
    const order = await switchToCard(shop);
    await runSchedule(shop.till, 3);
    const keysAt = ({ made }) => [...new Set(made('create').map(({ key }) => key))];
    assert.deepEqual([keysAt(shop.lightning).length, keysAt(shop.card).length], [1, 1]);
    assert.notDeepEqual(keysAt(shop.lightning), keysAt(shop.card));
    assert.equal((await shop.status(order)).address, 'card_address_1');
  },
);

// Paying both

severalTest(
  'a buyer who pays both gets the order once, and the second payment is paid_twice',
  async (shop) => {
    const order = await payBoth(shop);
    assert.deepEqual([idsOf(shop.shipped), shop.reported], [['1'], ['1 paid_twice']]);
    const [{ paymentId, account, refundable }] = order.problems;
    assert.deepEqual(
      [nameOf(order.paidBy), paymentId, account, refundable.amount],
      ['card pay_1', 'pay_1', 'lightning.invalid:443', SATS],
    );
    const { status, received, extra, extraCurrency } = await shop.status(order);
    assert.deepEqual([status, received, extra, extraCurrency.toUpperCase()], ['paid', '24.90', SATS, 'SAT']);
    assert.deepEqual(await shop.books(), ['card pay_1 24.90 EUR', `lightning pay_1 ${SATS} SAT`]);
    assert.notEqual(order.ledger[0].id, order.ledger[1].id);
  },
);

severalTest('two webhooks at once, in two processes, ship the order once', NO_CANCEL, async (shop) => {
  await switchToCard(shop);
  const deliveries = ['card', 'lightning'].map((provider) => {
    shop[provider].receive('pay_1');
    return shop.restart().webhook(webhookFor('pay_1'), { provider });
  });
  await Promise.all(deliveries);
  await runSchedule(shop.till, 2);
  const { paidBy, problems } = await shop.till.find('1');
  assert.deepEqual(
    [shop.shipped.map((order) => nameOf(order.paidBy)), shop.reported],
    [[nameOf(paidBy)], ['1 paid_twice']],
  );
  assert.notEqual(problems[0].account, paidBy.account);
});

severalTest('a second payment in the same coin has the currency of the first', async (shop) => {
  const order = await shop.checkout('lightning');
  await shop.till.amend('1', { method: 'another route' });
  for (const id of ['pay_1', 'pay_2']) await shop.pay('lightning', id);
  const { currency, extraCurrency } = await shop.status(order);
  assert.equal(extraCurrency, currency);
});

severalTest('half at each provider does not pay an order', NO_CANCEL, async (shop) => {
  await switchToCard(shop);
  await shop.pay('card', 'pay_1', '12.45');
  const order = await shop.pay('lightning', 'pay_1', '19920');
  assert.deepEqual(
    [order.state, order.paidBy, shop.reported],
    ['review', null, ['1 underpaid', '1 underpaid']],
  );
});

// Refunds

severalTest('a refund goes through the provider that was paid, not the one last chosen', async (shop) => {
  await switchToCard(shop);
  await shop.pay('lightning', 'pay_1');
  await shop.refund('1');
  assert.deepEqual(
    [
      shop.card.made('refund'),
      shop.lightning.made('refund').map(({ amount, currency }) => [amount, currency]),
    ],
    [[], [[SATS, 'sat']]],
  );
});

severalTest(
  'with money on two equal ids, a refund must name the provider, and clears only its problem',
  async (shop) => {
    const heard = [];
    shop.restart({ onRefund: (_, { entry, stillPaid }) => heard.push([entry.provider, stillPaid]) });
    await payBoth(shop);
    for (const paymentId of [undefined, 'pay_1'])
      await assert.rejects(shop.refund('1', { paymentId }), { name: 'TypeError', message: /provider/ });
    const order = await shop.refund('1', { paymentId: 'pay_1', provider: 'lightning' });
    await runSchedule(shop.till, 1);
    assert.deepEqual(
      [kindsOf(order), nameOf(order.paidBy), shop.card.made('refund'), heard],
      [[], 'card pay_1', [], [['lightning', true]]],
    );
  },
);

severalTest('a refund that names a provider which holds no money sends nothing', async (shop) => {
  await shop.checkout('card');
  await shop.pay('card', 'pay_1');
  for (const paymentId of [undefined, 'pay_1'])
    await assert.rejects(shop.refund('1', { paymentId, provider: 'lightning' }), { name: 'TillError' });
  assert.deepEqual([shop.card.made('refund'), shop.lightning.calls], [[], []]);
});

severalTest(
  'whether a payment can be refunded is its own provider’s matter',
  { lightning: { refund: undefined } },
  async (shop) => {
    const { payments } = await payBoth(shop);
    assert.deepEqual(
      payments.map(({ canRefund }) => canRefund),
      [false, true],
    );
    const second = { paymentId: 'pay_1', provider: 'lightning' };
    await assert.rejects(shop.refund('1', second), { code: 'not_allowed' });
    assert.deepEqual(kindsOf(await shop.refund('1', { ...second, outside: true })), []);
    assert.deepEqual(shop.card.made('refund'), []);
  },
);

severalTest('equal refund ids at two providers are two refunds', async (shop) => {
  await payBoth(shop);
  for (const provider of ['lightning', 'card']) {
    shop[provider].refundThere('pay_1');
    await shop.deliver(provider, 'pay_1');
  }
  assert.deepEqual((await shop.books()).filter((line) => line.includes('-')).sort(), [
    'card pay_1 -24.90 EUR',
    `lightning pay_1 -${SATS} SAT`,
  ]);
});

// Equal payment ids

severalTest('equal payment ids on two orders do not meet', async (shop) => {
  await shop.checkout('card', 'by card');
  await shop.checkout('lightning', 'by lightning');
  shop.lightning.receive('pay_1');
  assert.deepEqual([await shop.deliver('card', 'pay_1'), shop.shipped], [200, []]);
  assert.deepEqual([await shop.deliver('lightning', 'pay_1'), idsOf(shop.shipped)], [200, ['by lightning']]);
  assert.equal((await shop.till.find('by card')).state, 'waiting');
});

severalTest(
  'a dismissal of one payment does not cover the equal id at another provider',
  NO_CANCEL,
  async (shop) => {
    await switchToCard(shop);
    await shop.pay('card', 'pay_1', '5');
    await decide(shop.till, '1', 'dismiss');
    const order = await shop.pay('lightning', 'pay_1', '5');
    assert.deepEqual(
      order.problems.map(({ account }) => account),
      ['lightning.invalid:443'],
    );
    assert.equal(shop.reported.length, 2);
  },
);

severalTest('equal ids do not meet after both have left the order’s record', async (shop) => {
  await shop.checkout('card');
  for (let round = 0; round < 14; round++) {
    await reconcileEvery(13 * HOUR, 3, shop.till);
    await shop.till.amend('1', { provider: round % 2 ? 'card' : 'lightning' });
  }
  assert.ok(!idsOf((await shop.till.find('1')).payments).includes('pay_1'));
  await shop.pay('lightning', 'pay_1');
  await shop.pay('card', 'pay_1');
  await shop.deliver('lightning', 'pay_1');
  assert.deepEqual((await shop.books()).sort(), ['card pay_1 24.90 EUR', `lightning pay_1 ${SATS} SAT`]);
  assert.ok(shop.shipped.length <= 1);
  assert.equal(shop.shipped.length + (await shop.till.find('1')).problems.length, 2);
});

// Names are not stored

severalTest('names may change, and even change places, while orders are open', async (shop) => {
  await shop.checkout('card', 'paid');
  await shop.pay('card', 'pay_1');
  await shop.checkout('card', 'open');
  shop.restart({ providers: { lightning: shop.card.provider, card: shop.lightning.provider } });
  shop.card.receive('pay_2');
  await shop.deliver('lightning', 'pay_2');
  assert.deepEqual(shop.shipped.map(({ provider, paidBy }) => [provider, nameOf(paidBy)]).at(-1), [
    'lightning',
    'lightning pay_2',
  ]);
  await shop.refund('paid');
  assert.deepEqual([shop.card.made('refund').length, shop.lightning.calls], [1, []]);
  assert.deepEqual(
    (await shop.books()).filter((line) => !line.startsWith('lightning')),
    [],
  );
});

severalTest('a shop goes from provider to providers and back, and loses nothing', async (shop) => {
  shop.restart({ provider: shop.lightning.provider });
  const first = await shop.checkout(undefined);
  assert.deepEqual([shop.till.providers, first.provider, first.payment.provider], [[], null, null]);
  await assert.rejects(shop.checkout('lightning', '2'), { name: 'TypeError', message: /single provider/ });

  shop.restart();
  const again = await shop.checkout('lightning');
  assert.deepEqual(
    [again.token, again.revision, nameOf(again.payment)],
    [first.token, first.revision, 'lightning pay_1'],
  );
  await shop.checkout('lightning', '2');
  await shop.pay('lightning', 'pay_1');

  shop.restart({ provider: shop.lightning.provider });
  shop.lightning.receive('pay_2');
  await runSchedule(shop.till, 17);
  assert.deepEqual([idsOf(shop.shipped), shop.errors], [['1', '2'], []]);
});

severalTest('an account that has moved keeps its payments, under formerAccounts', async (shop) => {
  await switchToCard(shop);
  const lightning = { ...shop.lightning.provider, account: 'moved.invalid:443' };
  shop.restart({
    providers: { card: shop.card.provider, lightning },
    formerAccounts: { lightning: ['lightning.invalid:443'] },
  });
  const { paidBy } = await shop.pay('lightning', 'pay_1');
  assert.deepEqual([nameOf(paidBy), paidBy.foreign], ['lightning pay_1', false]);
  await shop.refund('1');
  assert.deepEqual(await shop.books(), [`lightning pay_1 ${SATS} SAT`, `lightning pay_1 -${SATS} SAT`]);
});

// One provider's trouble

const TROUBLES = {
  'is down': fail,
  hangs: never,
  'is busy': () => Promise.reject(new ProviderError('busy', 'later', { retryAfterMs: HOUR })),
};

for (const [trouble, answer] of Object.entries(TROUBLES)) {
  severalTest(
    `a provider that ${trouble} takes no share of reconcile from another, and health names it alone`,
    async (shop) => {
      for (let id = 0; id < 100; id++) await shop.checkout('lightning', id);
      shop.lightning.answer = answer;
      await sleep(1000);
      await shop.checkout('card', 'by card');
      shop.card.receive('pay_1');
      await sleep(16 * MINUTE);
      await runSchedule(shop.till, 2);
      assert.deepEqual(idsOf(shop.shipped), ['by card']);

      await runSchedule(shop.till, 6);
      const { ok, reasons } = await shop.till.health();
      assert.equal(ok, false);
      assert.match(reasons.join(), /lightning/);
      assert.doesNotMatch(reasons.join(), /card/);
    },
  );

  severalTest(
    `a buyer can leave a provider that ${trouble}, and pay at another with no wait`,
    async (shop) => {
      await shop.checkout('lightning');
      await sleep(10_000);
      shop.lightning.answer = answer;
      const start = Date.now();
      const order = await shop.till.amend('1', { provider: 'card' });
      assertBetween(Date.now() - start, 0, 3000);
      await sleep(POLL_MS);
      assert.equal((await shop.status(order)).address, 'card_address_1');

      shop.card.receive('pay_1');
      const paidAt = Date.now();
      assert.deepEqual([await shop.deliver('card', 'pay_1'), idsOf(shop.shipped)], [200, ['1']]);
      assert.equal(Date.now(), paidAt);
    },
  );

  severalTest(
    `the page of a buyer who has left a provider that ${trouble} is not stale, and finds their payment`,
    async (shop) => {
      const order = await switchToCard(shop);
      shop.lightning.answer = answer;
      for (let poll = 0; poll < 20; poll++) {
        const { address, stale } = await sleep(POLL_MS).then(() => shop.status(order));
        assert.deepEqual([address, stale], ['card_address_1', undefined]);
      }
      shop.card.receive('pay_1');
      await sleep(2 * POLL_MS);
      assert.deepEqual([(await shop.status(order)).status, idsOf(shop.shipped)], ['paid', ['1']]);
    },
  );

  severalTest(
    `a buyer whose payment is not made, since its provider ${trouble}, can switch`,
    async (shop) => {
      shop.lightning.answer = answer;
      const order = await switchToCard(shop);
      await sleep(POLL_MS);
      assert.equal((await shop.status(order)).address, 'card_address_1');
    },
  );
}

severalTest('with max: 1, the provider whose work has waited longest is served', async (shop) => {
  for (let id = 0; id < 30; id++) await shop.checkout('card', id);
  await shop.checkout('lightning', 'by lightning');
  shop.lightning.receive('pay_1');
  await sleep(16 * MINUTE);
  await runSchedule(shop.till, 31, { max: 1 });
  assert.deepEqual(idsOf(shop.shipped), ['by lightning']);
});

severalTest(
  'health names a provider for as long as it is down, though one order alone waits on it',
  async (shop) => {
    await shop.checkout('lightning');
    const { answer } = shop.lightning;
    shop.lightning.answer = fail;
    await runSchedule(shop.till, 10);
    const okAt = [];
    for (let minute = 11; minute <= 120; minute++) {
      await runSchedule(shop.till, 1);
      if (!/lightning/.test((await shop.till.health()).reasons.join())) okAt.push(minute);
    }
    assert.deepEqual(okAt, []);
    shop.lightning.answer = answer;
    await reconcileEvery(30 * MINUTE, 4, shop.till);
    assert.deepEqual([(await shop.till.health()).reasons, await listProblems(shop.till)], [[], []]);
  },
);

severalTest('one provider’s webhooks do not vouch for another’s', async (shop) => {
  for (let id = 1; id <= 5; id++) {
    for (const provider of ['card', 'lightning']) {
      await shop.checkout(provider, `${provider} ${id}`);
      shop[provider].receive(`pay_${id}`);
    }
    await shop.deliver('card', `pay_${id}`);
  }
  await runSchedule(shop.till, 30);
  const { reasons } = await shop.till.health();
  assert.deepEqual([shop.shipped.length, reasons.length], [10, 1]);
  assert.match(reasons[0], /lightning/);
});

const TWO_A_MINUTE = { limits: [{ size: 2, windowMs: MINUTE, calls: ['create'] }] };

severalTest(
  'limits and the line are each provider’s own',
  { card: TWO_A_MINUTE, lightning: TWO_A_MINUTE },
  async (shop) => {
    const crowd = await Promise.all(Array.from({ length: 20 }, (_, id) => shop.checkout('lightning', id)));
    const queued = crowd.filter(({ state }) => state === 'queued');
    assert.equal(queued.length, 18);

    const start = Date.now();
    const newcomer = await shop.checkout('card', 'newcomer');
    const switched = await shop.till.amend(queued.at(-1).id, { provider: 'card' });
    assert.deepEqual([newcomer.state, switched.state, Date.now()], ['waiting', 'waiting', start]);
    await runSchedule(shop.till, 15);
    assert.ok(!shop.lightning.made('create').some(({ order }) => order.id === switched.id));
  },
);

// What it costs

severalTest(
  'an order costs the same store calls with provider, with one of providers, and beside nine idle ones',
  async () => {
    const idle = Array.from({ length: 9 }, (_, number) => [
      `idle${number}`,
      openGateway(`idle${number}`).provider,
    ]);
    const costs = [];
    for (const [name, optionsFor] of [
      [undefined, (provider) => ({ provider })],
      ['card', (card) => ({ providers: { card } })],
      ['card', (card) => ({ providers: { ...Object.fromEntries(idle), card } })],
    ]) {
      const shop = openSeveralShop({ store: counting(memoryStore()) });
      shop.restart(optionsFor(shop.card.provider));
      await shop.checkout(name, 'first');
      const cost = await shop.store.during(async () => {
        const order = await shop.checkout(name);
        await sleep(2 * POLL_MS).then(() => shop.status(order));
        shop.card.receive('pay_2');
        await shop.deliver(name, 'pay_2');
      });
      assert.deepEqual(idsOf(shop.shipped), ['1']);
      costs.push(cost);
    }
    assert.deepEqual(costs.slice(1), [costs[0], costs[0]]);
  },
);
