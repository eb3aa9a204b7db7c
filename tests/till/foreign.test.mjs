// Orders of an account that the till no longer has.
import assert from 'node:assert/strict';
import { DAY, HOUR, MINUTE, POLL_MS, sleep } from '../../harness/clock.mjs';
import { EUROS, SATS } from './own-shop.mjs';
import { idsOf, listedIds, reconcileEvery, severalTest } from './several-shop.mjs';
import { collect, decide, kindsOf, listProblems, runSchedule } from './support.mjs';

const FOREIGN = { name: 'TillError', code: 'foreign', message: /lightning\.invalid:443/ };

/** From now on the shop takes only cards. */
function dropLightning(shop, more) {
  shop.lightning.calls.length = 0;
  return shop.restart({ providers: { card: shop.card.provider }, ...more });
}

/** Makes Lightning orders in four states, drops that provider, and makes one by card. */
async function changeAccount(shop) {
  const orders = {};
  for (const id of ['shipped', 'short', 'cancelled', 'open']) {
    orders[id] = await shop.checkout('lightning', id, { lookup: ['ada@example.com'] });
    await sleep(1000);
  }
  await shop.pay('lightning', 'pay_1');
  await shop.pay('lightning', 'pay_2', '100');
  await shop.till.cancel('cancelled');
  dropLightning(shop);
  await shop.checkout('card', 'new', { lookup: ['ada@example.com'] });
  return orders;
}

severalTest('they are in every list, page and search', async (shop) => {
  const { short } = await changeAccount(shop);
  const all = ['new', 'open', 'cancelled', 'short', 'shipped'];
  for (const [query, expected] of [
    [{}, all],
    [{ lookup: 'ada@example.com' }, all],
    [{ after: 'open' }, all.slice(2)],
    [{ state: 'fulfilled' }, ['shipped']],
    [{ state: 'review' }, ['short']],
    [{ state: 'waiting' }, ['new', 'open']],
    [{ from: short.createdAt, to: short.createdAt + 1 }, ['short']],
  ])
    assert.deepEqual(await listedIds(shop.till, query), expected, JSON.stringify(query));
  assert.deepEqual(
    [idsOf(await listProblems(shop.till)), (await shop.till.health()).problems],
    [['short'], 1],
  );
  assert.deepEqual(shop.errors, []);
});

severalTest(
  'find takes their id, token or payment id, and says that the payment is foreign',
  async (shop) => {
    const { short } = await changeAccount(shop);
    for (const text of ['short', short.token, 'pay_2']) {
      const { id, provider, payment } = (await shop.till.find(text)) ?? assert.fail(`${text} finds nothing`);
      assert.deepEqual(
        [id, provider, payment.provider, payment.account, payment.foreign, payment.canRefund],
        ['short', null, null, 'lightning.invalid:443', true, false],
      );
    }
  },
);

severalTest('their money stays in the ledger, under its account', async (shop) => {
  await changeAccount(shop);
  await sleep(1000).then(() => shop.pay('card', 'pay_1'));
  const entries = await collect(shop.till.ledger());
  assert.deepEqual(
    entries.map(({ orderId, amount, account, provider }) => [orderId, amount, account, provider]).sort(),
    [
      ['new', '24.90', 'card.invalid:443', 'card'],
      ['shipped', SATS, 'lightning.invalid:443', null],
      ['short', '100', 'lightning.invalid:443', null],
    ],
  );
});

severalTest('what needs the provider is foreign, and is not offered', async (shop) => {
  const { open } = await changeAccount(shop);
  await assert.rejects(shop.till.order('open'), FOREIGN);
  await assert.rejects(shop.checkout(undefined, 'open'), FOREIGN);
  await assert.rejects(decide(shop.till, 'short', 'fulfil'), FOREIGN);
  for (const id of ['short', 'shipped']) await assert.rejects(shop.refund(id), FOREIGN);
  assert.equal((await shop.askStatus(open)).status, 404);

  const { decisions, refusals } = await shop.till.find('short');
  assert.ok(!decisions.includes('fulfil'));
  assert.match(refusals.fulfil, /no longer has/);
  assert.deepEqual([shop.card.made('refund'), idsOf(shop.shipped)], [[], ['shipped']]);
});

severalTest('the error for a second provider in one namespace points to providers', async (shop) => {
  shop.restart({ provider: shop.lightning.provider });
  await shop.checkout(undefined);
  shop.restart({ provider: shop.card.provider });
  await assert.rejects(shop.checkout(undefined), { code: 'foreign', message: /\bproviders\b/ });
});

severalTest('a buyer whose order has shipped is still told that it is paid', async (shop) => {
  const { shipped } = await changeAccount(shop);
  assert.deepEqual(
    [(await shop.status(shipped)).status, (await shop.till.order('shipped')).state],
    ['paid', 'fulfilled'],
  );
});

severalTest('staff can cancel, dismiss, record a refund and erase them', async (shop) => {
  await changeAccount(shop);
  assert.equal((await shop.till.cancel('open')).state, 'ended');
  assert.deepEqual(kindsOf(await decide(shop.till, 'short', 'dismiss')), []);
  assert.equal((await shop.refund('shipped', { outside: true })).paidBy.kept, '0');
  assert.ok((await shop.books()).includes(`null pay_1 -${SATS} SAT`));
  await reconcileEvery(DAY, 2, shop.till);
  for (const id of ['shipped', 'short', 'cancelled', 'open']) await shop.till.forget(id);
  assert.deepEqual(await listedIds(shop.till, { lookup: 'ada@example.com' }), ['new']);
});

severalTest('retentionMs erases those that had finished', { retentionMs: DAY }, async (shop) => {
  await changeAccount(shop);
  await reconcileEvery(DAY, 4, shop.till);
  assert.deepEqual(await listedIds(shop.till, { lookup: 'ada@example.com' }), ['open', 'cancelled', 'short']);
});

severalTest('a hook that needs no provider is tried again for them', async (shop) => {
  await shop.checkout('lightning');
  await dropLightning(shop, { onEnded: () => Promise.reject(new Error('the stock room is shut')) }).cancel(
    '1',
  );
  const released = [];
  await runSchedule(dropLightning(shop, { onEnded: ({ id }) => released.push(id) }), 10);
  assert.deepEqual(released, ['1']);
});

severalTest('an equal payment id at the new account does not touch them', async (shop) => {
  await shop.checkout('lightning', 'old');
  dropLightning(shop);
  await shop.checkout('card', 'new');
  shop.card.receive('pay_1');
  await shop.deliver('card', 'pay_1');
  await runSchedule(shop.till, 20);
  assert.deepEqual([idsOf(shop.shipped), (await shop.till.find('old')).ledger], [['new'], []]);
});

severalTest('their money ships nothing, and goes before a person', async (shop) => {
  shop.restart({ onPaid: () => Promise.reject(new Error('no stock')) });
  await shop.checkout('lightning');
  assert.equal((await shop.pay('lightning', 'pay_1')).state, 'paid');
  await shop.till.reconcile();
  dropLightning(shop);
  await reconcileEvery(HOUR, 24, shop.till);
  assert.deepEqual(
    [shop.shipped, idsOf(await listProblems(shop.till)), shop.reported],
    [[], ['1'], ['1 unfulfilled']],
  );
});

severalTest('health blames that account, and not the one that the buyer had switched to', async (shop) => {
  shop.restart({ onPaid: () => Promise.reject(new Error('no stock')) });
  await shop.checkout('lightning');
  await shop.till.amend('1', { provider: 'card' });
  await shop.pay('lightning', 'pay_1');
  await runSchedule(dropLightning(shop), 30);
  const reasons = (await shop.till.health()).reasons.join();
  assert.match(reasons, /lightning/);
  assert.doesNotMatch(reasons, /card/);
});

severalTest('health names the account while it has an open order, which costs no request', async (shop) => {
  await shop.checkout('lightning');
  dropLightning(shop);
  await reconcileEvery(HOUR, 48, shop.till);
  assert.match((await shop.till.health()).reasons.join(), /lightning\.invalid:443/);
  await shop.till.cancel('1');
  assert.deepEqual([(await shop.till.health()).reasons, shop.lightning.calls, shop.card.calls], [[], [], []]);
});

severalTest('a hundred open ones hold up no order of the new account', async (shop) => {
  for (let id = 0; id < 100; id++) await shop.checkout('lightning', id);
  dropLightning(shop);
  await sleep(1000).then(() => shop.checkout('card', 'new'));
  shop.card.receive('pay_1');
  await sleep(16 * MINUTE);
  await runSchedule(shop.till, 1);
  assert.deepEqual(idsOf(shop.shipped), ['new']);
});

severalTest('an order that has left the account goes on at its new provider', async (shop) => {
  await shop.checkout('lightning');
  const order = await shop.till.amend('1', { provider: 'card' });
  dropLightning(shop);
  await sleep(2 * POLL_MS);
  assert.equal((await shop.status(order)).address, 'card_address_1');
  assert.equal((await shop.pay('card', 'pay_1')).state, 'fulfilled');
  await shop.refund('1');
  assert.equal(shop.card.made('refund').length, 1);
});

severalTest('an ended one can be amended to a provider that the till has', async (shop) => {
  await shop.checkout('lightning');
  await runSchedule(shop.till, 20);
  dropLightning(shop);
  assert.equal((await shop.till.amend('1', { provider: 'card' })).state, 'waiting');
  assert.equal((await shop.pay('card', 'pay_1')).state, 'fulfilled');
});

severalTest('when the account is back, money that came meanwhile is found', async (shop) => {
  await shop.checkout('lightning');
  dropLightning(shop);
  shop.lightning.receive('pay_1');
  await reconcileEvery(HOUR, 48, shop.till);
  shop.restart();
  await reconcileEvery(HOUR, 7, shop.till);
  const { state, problems } = await shop.till.find(EUROS.id);
  assert.deepEqual([await shop.books(), state, problems], [[`lightning pay_1 ${SATS} SAT`], 'fulfilled', []]);
});

severalTest('a process without the account does not take its orders from one that has it', async (shop) => {
  const owner = shop.till;
  await shop.checkout('lightning');
  const stranger = dropLightning(shop);
  shop.lightning.receive('pay_1');
  for (let minute = 0; minute < 17; minute++) {
    await sleep(MINUTE);
    for (const till of [stranger, owner]) await till.reconcile();
  }
  assert.deepEqual([idsOf(shop.shipped), shop.reported], [['1'], []]);
});
