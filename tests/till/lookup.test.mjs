// Finding orders by the shop's own texts. lookup.slow.test.mjs looks for traces of them in the real stores.
import assert from 'node:assert/strict';
import { memoryStore } from 'tillwatch/webhook';
import { DAY, HOUR, sleep } from '../../harness/clock.mjs';
import { EUROS } from './own-shop.mjs';
import { listedIds, reconcileEvery, severalTest } from './several-shop.mjs';
import { counting } from './support.mjs';

const ADA = 'Ada@Example.com';

async function orderFor(shop, id, ...lookup) {
  await sleep(1000);
  return shop.checkout('card', id, { lookup });
}

const found = (shop, lookup, query) => listedIds(shop.till, { lookup, ...query });

severalTest('each of five texts finds an order, in any letter case and with spaces around', async (shop) => {
  const texts = [ADA, ' +49 30 1234 ', 'Иван Петров', 'Zoë', '山田 🎟'];
  await orderFor(shop, '1', ...texts);
  for (const text of texts)
    for (const typed of [text, text.toUpperCase(), text.toLowerCase(), `\t ${text}\u00a0\n`])
      assert.deepEqual(await found(shop, typed), ['1'], typed);
});

for (const [stored, typed] of [
  ['Straße', 'STRASSE'],
  ['Οδυσσέας', 'ΟΔΥΣΣΈΑΣ'],
  ['Zoë'.normalize('NFD'), 'ZOË'],
]) {
  severalTest(`${stored} is found as ${typed}`, async (shop) => {
    await orderFor(shop, '1', stored);
    assert.deepEqual(await found(shop, typed), ['1']);
  });
}

severalTest(
  'only the whole text finds it, and a text is never taken for a pattern or a list',
  async (shop) => {
    await orderFor(shop, '1', ADA);
    await orderFor(shop, '2', '__proto__', 'problems');
    for (const text of [
      'ada',
      `${ADA}x`,
      '%',
      '*',
      '1',
      'waiting',
      'orders',
      'constructor',
      'x'.repeat(5000),
    ])
      assert.deepEqual(await found(shop, text), [], text.slice(0, 20));
    assert.deepEqual([await found(shop, '__proto__'), (await shop.till.health()).problems], [['2'], 0]);
  },
);

severalTest('an empty search does not list everyone’s orders', async (shop) => {
  await orderFor(shop, '1', ADA);
  for (const text of ['', '  ', null]) {
    const outcome = await (async () => found(shop, text))().catch((error) => error);
    if (!(outcome instanceof TypeError)) assert.deepEqual(outcome, [], JSON.stringify(text));
  }
});

severalTest('a buyer’s orders come newest first and once each, by state, time and page', async (shop) => {
  await orderFor(shop, 'a', ADA, ADA.toUpperCase());
  await orderFor(shop, 'other', 'bob@example.com');
  const { createdAt } = await orderFor(shop, 'b', ADA);
  await orderFor(shop, 'c', ADA);
  await shop.pay('card', 'pay_1');
  await shop.pay('card', 'pay_2');
  for (const [query, expected] of [
    [{}, ['c', 'b', 'a']],
    [{ state: 'fulfilled' }, ['a']],
    [{ from: createdAt }, ['c', 'b']],
    [{ to: createdAt }, ['a']],
    [{ after: 'c' }, ['b', 'a']],
    [{ after: 'c', state: 'waiting' }, ['b']],
  ])
    assert.deepEqual(await found(shop, ADA, query), expected, JSON.stringify(query));
});

severalTest(
  'a search costs the same beside 300 other orders',
  { store: counting(memoryStore()) },
  async (shop) => {
    await orderFor(shop, 'hers', ADA);
    const cost = () => shop.store.during(async () => assert.deepEqual(await found(shop, ADA), ['hers']));
    await cost();
    const alone = await cost();
    for (let id = 0; id < 300; id++) await shop.checkout('card', id, { lookup: [`${id}@example.com`] });
    assert.deepEqual(await cost(), alone);
  },
);

severalTest('wrong texts are a TypeError that names lookup, and store nothing', async (shop) => {
  for (const lookup of [ADA, [...'abcdef'], [17], [null], [''], [' '], ['x'.repeat(255)], { 0: ADA }])
    await assert.rejects(
      shop.checkout('card', '1', { lookup }),
      { name: 'TypeError', message: /lookup/ },
      JSON.stringify(lookup),
    );
  assert.equal(await shop.till.find('1'), null);
});

severalTest(
  'checkout keeps the texts that it is not given, and never drops new ones in silence',
  async (shop) => {
    await orderFor(shop, '1', ADA);
    assert.deepEqual((await shop.checkout('card')).lookup, [ADA]);
    const outcome = await orderFor(shop, '1', 'bob@example.com').catch((error) => error);
    if (outcome.code !== 'conflict') assert.deepEqual(await found(shop, 'bob@example.com'), ['1']);
  },
);

severalTest('amend replaces the texts whole, and keeps the payment', async (shop) => {
  await orderFor(shop, '1', ADA, 'typo@example.com');
  const order = await shop.till.amend('1', { lookup: ['bob@example.com', ADA] });
  assert.deepEqual([order.payment.address, shop.card.made('cancel')], ['card_address_1', []]);
  assert.deepEqual(
    await Promise.all([ADA, 'bob@example.com', 'typo@example.com'].map((text) => found(shop, text))),
    [['1'], ['1'], []],
  );
  await shop.till.amend('1', { provider: 'lightning' });
  assert.deepEqual(await found(shop, ADA), ['1']);
  await shop.till.amend('1', { lookup: [] });
  assert.deepEqual(await found(shop, ADA), []);
});

severalTest('an adopted order is found too', async (shop) => {
  await shop.card.till.checkout(EUROS);
  await shop.till.adopt({ ...EUROS, lookup: [ADA] }, 'pay_1', { provider: 'card' });
  assert.deepEqual(await found(shop, ADA), ['1']);
});

severalTest('neither the buyer’s page nor another namespace sees the texts', async (shop) => {
  const order = await orderFor(shop, '1', ADA);
  assert.doesNotMatch(JSON.stringify(await shop.status(order)), /ada@/i);
  shop.restart({ namespace: 'another' });
  assert.deepEqual(await found(shop, ADA), []);
});

severalTest('forget takes one order out of the search, for good', async (shop) => {
  for (const id of ['1', '2']) await orderFor(shop, id, ADA);
  await shop.pay('card', 'pay_1');
  assert.deepEqual((await shop.till.forget('1')).lookup, []);
  await orderFor(shop, '1', ADA).catch(({ code }) => assert.equal(code, 'not_allowed'));
  await assert.rejects(shop.till.amend('1', { lookup: [ADA] }), { code: 'not_allowed' });
  assert.deepEqual([await found(shop, ADA), (await shop.till.find('1')).lookup], [['2'], []]);
});

severalTest('retentionMs takes an order out of the search', { retentionMs: HOUR }, async (shop) => {
  await orderFor(shop, '1', ADA);
  await shop.pay('card', 'pay_1');
  await reconcileEvery(DAY, 1, shop.till);
  assert.deepEqual([await found(shop, ADA), await listedIds(shop.till)], [[], ['1']]);
});
