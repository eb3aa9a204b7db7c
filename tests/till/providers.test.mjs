// The till on any provider, and on one that misbehaves.
import assert from 'node:assert/strict';
import { dedyx } from 'tillwatch/merchant';
import { ProviderError } from 'tillwatch/till';
import { createVerifier, memoryStore } from 'tillwatch/webhook';
import { HOUR, MINUTE, POLL_MS, sleep } from '../../harness/clock.mjs';
import { FIELDS, newOrder } from '../../harness/till.mjs';
import { assertBetween } from '../support/assert.mjs';
import { EUROS, never, ownShopTest, SATS, webhookFor } from './own-shop.mjs';
import { editReplies, kindsOf, runSchedule, shopTest } from './support.mjs';

const throwing = (error) => () => Promise.reject(error);

ownShopTest(
  'a refusal rejects the checkout with the provider’s own error, and ends the order',
  async (shop) => {
    const refusal = new ProviderError('refused', 'too much');
    shop.answer = throwing(refusal);
    await assert.rejects(shop.till.checkout(EUROS), (error) => error === refusal);
    const order = await shop.till.order(1);
    for (let poll = 0; poll < 5; poll++) await sleep(POLL_MS).then(() => shop.status(order));
    assert.deepEqual(
      [order.state, (await shop.status(order)).status, shop.made('create').length],
      ['ended', 'failed', 1],
    );
  },
);

ownShopTest('a busy provider is left alone for as long as it asks', async (shop) => {
  shop.answer = throwing(new ProviderError('busy', 'later', { retryAfterMs: 20_000 }));
  await shop.till.checkout(EUROS);
  shop.answer = (_, payment) => payment;
  await sleep(17_000);
  assert.equal((await shop.till.checkout(EUROS)).state, 'queued');
  await sleep(3000);
  assert.deepEqual([(await shop.till.checkout(EUROS)).state, shop.made('create').length], ['waiting', 2]);
});

ownShopTest(
  'with keys, a create in doubt is repeated with the same key, quote, serial and prepared text',
  {
    provider: { keyRetentionMs: HOUR, prepare: ({ serial }) => `${serial} ${Math.random()}` },
    quote: () => ({ amount: String(40_000 + Math.floor(Math.random() * 999)), currency: 'sat' }),
  },
  async (shop) => {
    shop.answer = throwing(new Error('reset'));
    for (let click = 0; click < 3; click++) await shop.till.checkout({ ...EUROS, method: 'LN' });
    const requests = shop.made('create').map(({ order: _, signal: __, ...request }) => request);
    assert.deepEqual(requests, Array(3).fill({ ...requests[0], method: 'LN', currency: 'sat', serial: 1 }));
  },
);

ownShopTest('without keys, a create in doubt is given up, and the next tries back off', async (shop) => {
  shop.answer = throwing(new Error('reset'));
  const order = await shop.till.checkout(EUROS);
  for (let poll = 0; poll < 150; poll++) await sleep(POLL_MS).then(() => shop.status(order));
  const keys = shop.made('create').map(({ key }) => key);
  assertBetween(keys.length, 8, 16);
  assert.equal(new Set(keys).size, keys.length);
  shop.answer = (_, payment) => payment;
  await sleep(MINUTE);
  assert.equal((await shop.status(order)).address, `address_of_pay_${keys.length + 1}`);
});

ownShopTest('without keys, polling does not repeat a create that is only slow', async (shop) => {
  shop.answer = (_, payment) => sleep(12_000).then(() => payment);
  const order = await shop.till.checkout(EUROS);
  for (let poll = 0; poll < 3; poll++) await sleep(POLL_MS).then(() => shop.status(order));
  assert.deepEqual([(await shop.till.find(1)).state, shop.made('create').length], ['waiting', 1]);
});

const RUBBISH = {
  hangs: [never, /no answer in 15 s/],
  throws: [throwing(new RangeError('boom')), /boom/],
  'answers with nothing': [() => undefined, /has no id/],
  'lies about the id': [(payment) => ({ ...payment, id: 'pay_9' }), /another id, pay_9/],
  'gives a float': [(payment) => ({ ...payment, received: 39_840 }), /received is neither/],
  'gives a comma': [(payment) => ({ ...payment, amount: '39,840' }), /amount is not decimal/],
  'gives a huge exponent': [(payment) => ({ ...payment, received: '1e999999999' }), /received is neither/],
  'leaves out received': [({ received: _, ...payment }) => payment, /received is neither/],
  'invents an outcome': [(payment) => ({ ...payment, outcome: 'PAID' }), /outcome is none of/],
  'gives a 3 MB address': [(payment) => ({ ...payment, address: 'a'.repeat(3e6) }), /address is longer/],
};
for (const [name, [edit, cause]] of Object.entries(RUBBISH)) {
  ownShopTest(
    `a provider that ${name} is named in the error, ships nothing and loses nothing`,
    async (shop) => {
      const before = await shop.till.checkout(EUROS);
      shop.answer = (_, payment) => edit(payment);
      await assert.rejects(
        shop.pay('pay_1'),
        ({ message }) => cause.test(message) && message.includes('own.invalid:443'),
      );
      assert.deepEqual([await shop.till.find(1), shop.shipped], [before, []]);
      shop.answer = (_, payment) => payment;
      await runSchedule(shop.till, 4);
      assert.deepEqual(shop.shipped, ['1']);
    },
  );
}

ownShopTest('a call that hangs has its signal aborted', async (shop) => {
  shop.answer = never;
  await shop.till.checkout(EUROS);
  await sleep(15_000);
  assert.equal(shop.made('create')[0].signal.aborted, true);
});

ownShopTest('a create that answers with rubbish but for its id is read before it is shown', async (shop) => {
  shop.answer = (call, payment) => (call === 'create' ? { ...payment, amount: 1.5 } : payment);
  assert.equal((await shop.till.checkout(EUROS)).payment.amount, SATS);
  assert.match(shop.errors[0].message, /own.invalid:443 failed to describe its new payment pay_1/);
});

ownShopTest('only a read can pay an order', async (shop) => {
  shop.answer = (call, payment) =>
    call === 'create' ? { ...payment, outcome: 'paid', received: SATS } : payment;
  assert.deepEqual([(await shop.till.checkout(EUROS)).state, shop.shipped], ['waiting', []]);
});

const LIMITS = [{ size: 10, windowMs: MINUTE, calls: ['create', 'read'] }];
ownShopTest(
  'a provider’s limits are kept across processes',
  { provider: { limits: LIMITS } },
  async (shop) => {
    const times = [];
    shop.answer = (_, payment) => times.push(Date.now()) && payment;
    const tills = [1, 2, 3].map(() => shop.addTill({ store: { ...shop.store } }));
    async function buy(id) {
      const order = await tills[id % 3].checkout({ ...EUROS, id });
      while ((await shop.status(order)).stage === 'queued') await sleep(POLL_MS);
    }
    await Promise.all(Array.from({ length: 25 }, (_, id) => buy(id)));
    assert.equal(shop.payments.size, 25);
    assert.deepEqual(
      times.filter((time, at) => at >= 10 && time - times[at - 10] < MINUTE),
      [],
    );
  },
);

ownShopTest('a wrong provider is a TypeError that names the member', async (shop) => {
  for (const [change, message] of [
    [{ account: '' }, /provider.account must be/],
    [{ read: undefined }, /provider.read is required/],
    [{ limits: [{ size: 0, windowMs: 1, calls: [] }] }, /limits.0.size/],
    [{ limits: [{ size: 1, windowMs: 1, calls: ['list'] }] }, /limits.0.calls/],
  ]) {
    assert.throws(() => shop.addTill({ provider: { ...shop.provider, ...change } }), {
      name: 'TypeError',
      message,
    });
  }
  const deaf = shop.addTill({ provider: { ...shop.provider, webhook: undefined } });
  await assert.rejects(deaf.webhook(webhookFor('pay_1')), {
    name: 'TypeError',
    message: /needs a provider that has webhook/,
  });
});

ownShopTest(
  'the webhook answers 401, 200 or 503, and only a true one that names a payment costs a request',
  async (shop) => {
    await shop.till.checkout(EUROS);
    shop.change('pay_1', { outcome: 'paid', received: SATS });
    const statusOf = async (...delivery) => (await shop.till.webhook(webhookFor(...delivery))).status;
    assert.deepEqual(
      [await statusOf('pay_1', 'guess'), await statusOf(''), shop.made('read')],
      [401, 200, []],
    );
    assert.deepEqual([await statusOf('pay_7'), shop.made('read').length], [200, 1]);
    shop.answer = throwing(new Error('down'));
    assert.equal(await statusOf('pay_1'), 503);
    shop.answer = (_, payment) => payment;
    assert.deepEqual([await statusOf('pay_1'), await statusOf('pay_1'), shop.shipped], [200, 200, ['1']]);
  },
);

shopTest(
  "a till shares Dedyx's limits with a client's own calls, through the client's store",
  async (shop) => {
    const api = dedyx({ ...shop.sandbox.credentials, fetch: shop.sandbox.fetch, store: memoryStore() });
    const till = shop.addTill({ api });
    const create = (key) =>
      api.payments.create({ amount: '1' }, { idempotencyKey: `${key}`, maxWaitMs: 5000 });
    for (let key = 0; key < 20; key++) await create(key);
    const states = [];
    for (let id = 0; id < 11; id++) states.push((await till.checkout(newOrder(id))).state);
    assert.deepEqual(states, [...Array(10).fill('waiting'), 'queued']);
    // With no status, the refusal is the client's own, and not Dedyx's.
    await assert.rejects(create('one more'), { code: 'rate_limited', status: null });
  },
);

const SIGNING = { scheme: 'github', secret: 'made-up words' };
shopTest(
  'with a client, the webhook reads a bare 64-bit id exactly',
  { webhook: { ...SIGNING, paymentId: 'data.id' } },
  async (shop) => {
    const id = '9007199254740993';
    let state = '"status":"PENDING","paid_amount":null';
    shop.intercept = () =>
      new Response(`{"id":${id},"amount":24.90,"currency":"USDT","address":"T",${state}}`);
    await shop.till.checkout(newOrder(1));
    state = '"status":"PAID","paid_amount":24.90';
    const body = `{"data":{"id":${id}}}`;
    const deliver = (headers) =>
      shop.till.webhook(new Request('https://shop.invalid/', { method: 'POST', headers, body }));
    assert.equal((await deliver({})).status, 401);
    assert.deepEqual(
      [(await deliver(createVerifier(SIGNING).sign({ body }))).status, shop.shipped],
      [200, ['1']],
    );
  },
);

shopTest('details that come back with another id are a failed read', async (shop) => {
  const [a, b] = [await shop.till.checkout(newOrder('A')), await shop.till.checkout(newOrder('B'))];
  editReplies(shop, 'read', (reply) => ({
    ...reply,
    id: a.payment.id,
    status: 'PAID',
    paid_amount: '24.90',
  }));
  await assert.rejects(shop.till.settle(b.payment.id), { code: 'refused', message: /another id/ });
  assert.deepEqual(shop.shipped, []);
});

shopTest(
  'an outsize value of a client’s reply is not stored, and a script as returnUrl is never echoed',
  async (shop) => {
    const order = await shop.till.checkout({ ...newOrder(1), returnUrl: 'Java\tScript:alert(1)' });
    editReplies(shop, 'read', (reply) => ({ ...reply, address: 'a'.repeat(3e6) }));
    await assert.rejects(shop.till.settle(order.payment.id), /address is longer/);
    const { address, returnUrl } = await shop.status(order);
    assert.deepEqual([address, returnUrl], [order.payment.address, null]);
  },
);

shopTest(
  'xh keeps a key for ever, so it is asked again after a long outage',
  { provider: 'xh' },
  async (shop) => {
    shop.sandbox.failNext('lost_reply');
    await shop.till.checkout(newOrder(1));
    shop.intercept = () => new Response('', { status: 502 });
    await runSchedule(shop.till, 65);
    shop.intercept = (_, send) => send();
    await runSchedule(shop.till, 2);
    const order = await shop.till.find(1);
    assert.deepEqual(
      [order.payments.map(({ id }) => id), order.problems],
      [shop.sandbox.payments().map(({ id }) => id), []],
    );
    assert.equal(order.payments.length, 1);
  },
);

shopTest('at Dedyx, a 403 for the quota ends the doubt that a 503 left', async (shop) => {
  shop.sandbox.failNext('unavailable');
  await shop.till.checkout(newOrder(1));
  shop.intercept = () =>
    Response.json({ detail: { code: 'daily_quota_exhausted', message: 'Spent' } }, { status: 403 });
  await runSchedule(shop.till, 70);
  const order = await shop.till.order(1);
  assert.deepEqual([order.state, order.problems, shop.sent('create').length], ['ended', [], 2]);
});

shopTest(
  'a path that matches nothing, and a status in no list, are each reported once',
  { fields: { ...FIELDS, memo: 'tag' } },
  async (shop) => {
    const order = await shop.till.checkout(newOrder(1));
    const poll = async () => {
      for (let polls = 0; polls < 20; polls++) await sleep(POLL_MS).then(() => shop.status(order));
    };
    await poll();
    editReplies(shop, 'read', (reply) => ({ ...reply, status: 'ON_HOLD' }));
    await poll();
    assert.equal(shop.errors.length, 2);
    assert.match(shop.errors[0].message, /fields.memo \(tag\) matches nothing/);
    assert.match(shop.errors[1].message, /"ON_HOLD" is in no list/);
  },
);

shopTest(
  'ids that are never ours are reported soon, but not once a webhook has named one that is',
  async (shop) => {
    // The till reads ten unknown payments a minute at most.
    const settleStranger = (event) => sleep(7000).then(() => shop.till.settle(`evt_${event}`));
    for (let event = 0; event < 20; event++) await settleStranger(event);
    assert.deepEqual(
      shop.errors.map(({ message }) => /names "evt_2"/.test(message)),
      [true],
    );
    await shop.sandbox.pay((await shop.till.checkout(newOrder(1))).payment.id);
    for (let event = 0; event < 120; event++) await settleStranger(event);
    assert.equal(shop.errors.length, 1);
  },
);

shopTest('orders made against the sandbox are refused at the live address', async (shop) => {
  shop.losesWebhooks = true;
  const order = await shop.till.checkout(newOrder(1));
  await shop.sandbox.pay(order.payment.id);
  const tillAt = (client) =>
    shop.addTill({ api: dedyx({ ...shop.sandbox.credentials, fetch: shop.sandbox.fetch, ...client }) });
  for (const live of [tillAt({ baseUrl: 'https://live.invalid' }), tillAt({ account: 'second' })]) {
    await runSchedule(live, 1);
    await assert.rejects(live.checkout(newOrder(1)), {
      name: 'TillError',
      code: 'foreign',
      message: /formerAccounts: \["dedyx@/,
    });
    assert.equal((await live.status(new Request(`https://shop.invalid/${order.token}`))).status, 404);
  }
  assert.deepEqual(shop.shipped, []);
});

ownShopTest('another account’s order is refused loudly, until formerAccounts takes it over', async (shop) => {
  await shop.till.checkout(EUROS);
  await shop.till.checkout({ ...EUROS, id: 'done' });
  await shop.pay('pay_2');
  shop.change('pay_1', { outcome: 'paid', received: SATS });
  const provider = { ...shop.provider, account: 'moved.invalid:443' };
  const stranger = shop.addTill({ provider });
  await stranger.reconcile();
  assert.equal((await stranger.webhook(webhookFor('pay_1'))).status, 503);
  assert.match(shop.errors[0].message, /formerAccounts: \["own.invalid:443"\]/);
  assert.match(
    (await stranger.health()).reasons.join(),
    /^the account own.invalid:443 has unfinished orders/,
  );

  const heir = shop.addTill({ provider, formerAccounts: ['own.invalid:443'] });
  await heir.reconcile();
  assert.deepEqual(
    [shop.shipped, (await heir.health()).ok, (await heir.find('pay_2')).id],
    [['done', '1'], true, 'done'],
  );
  const listed = [];
  for await (const order of heir.orders()) listed.push([order.id, kindsOf(order)]);
  assert.deepEqual(listed, [
    ['1', []],
    ['done', []],
  ]);
});

/** A store whose every call takes `ms`. */
function distant(store, ms) {
  const slowed = (target) =>
    Object.fromEntries(
      Object.entries(target).map(([name, method]) => [
        name,
        (...args) => sleep(ms).then(() => method(...args)),
      ]),
    );
  return { ...slowed(store), records: (name) => slowed(store.records(name)) };
}

shopTest(
  'of 30 checkouts at once, with the store 100 ms away, most get a payment',
  { store: distant(memoryStore(), 100), tills: 8 },
  async (shop) => {
    const orders = await Promise.all(
      Array.from({ length: 30 }, (_, id) => shop.anyTill().checkout(newOrder(id))),
    );
    assertBetween(orders.filter(({ state }) => state === 'waiting').length, 25, 30);
  },
);

shopTest(
  'a checkout rejects within 3 s if the store does not answer',
  { store: distant(memoryStore(), 20_000) },
  async (shop) => {
    const start = Date.now();
    await assert.rejects(shop.till.checkout(newOrder(1)), { name: 'TillError', code: 'unavailable' });
    assertBetween(Date.now() - start, 0, 2999);
  },
);
