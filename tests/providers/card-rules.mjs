// What must hold when the till runs on a provider of cards, whose money can go back.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HOUR, MINUTE, START, simulate, sleep } from '../../harness/clock.mjs';
import { shopOn } from './till.mjs';

const DAY = 24 * HOUR;

/** Runs the schedule every `gap`, for so long. */
export async function runFor(till, ms, gap = MINUTE) {
  for (let passed = 0; passed < ms; passed += gap) await Promise.all([till.reconcile(), sleep(gap)]);
}

/** A shop on `server.provider` whose orders cost 199 EUR. It logs the problems `told` and the entries `returned`. */
export function cardShop(server) {
  const [told, returned] = [[], []];
  const shop = shopOn(server.provider, {
    onProblem: ({ id }, { kind }) => told.push(`${id} ${kind}`),
    onRefund: ({ id }, { entry }) => returned.push(`${id} ${Number(entry.amount)}`),
  });
  const checkout = (id) => shop.checkout({ id, amount: '199', returnUrl: `/orders/${id}` });

  async function hear({ payment }) {
    await sleep(10_000);
    assert.equal(await shop.deliver(server.delivery(payment)), 200);
  }

  return {
    ...shop,
    told,
    returned,
    order: checkout,
    /** Delivers the latest event about the order. */
    hear,
    async buy(id) {
      const order = await checkout(id);
      server.pay(order.payment);
      await hear(order);
      return shop.till.find(id);
    },
    /** The ledger's entries, once their sum has proved equal to the provider's own. */
    async books() {
      const entries = [];
      for await (const entry of shop.till.ledger()) entries.push(entry);
      assert.equal(
        entries.reduce((sum, { amount }) => sum + Math.round(amount * 100), 0),
        server.balance(),
      );
      return entries.map(
        ({ orderId, kind, amount, currency }) => `${orderId} ${kind} ${Number(amount)} ${currency}`,
      );
    },
  };
}

/** `start` gives a new imitation's controls, with a `provider` on it. */
export function testCardRules(title, start) {
  const rule = (name, work) =>
    test(`${title}: ${name}`, () =>
      simulate(() => {
        const server = start();
        return work(cardShop(server), server);
      }));

  rule(
    "the buyer is sent to the provider's page, and only a true webhook ships the order",
    async (shop, server) => {
      const order = await shop.checkout({ amount: '24.9' });
      const { amount, currency, paymentUrl } = await shop.status(order);
      assert.deepEqual([amount, currency], ['24.90', 'EUR']);
      assert.ok(paymentUrl.endsWith(order.payment.id));
      server.pay(order.payment);
      assert.equal(await shop.deliver(server.delivery(order.payment, 'another secret')), 401);
      assert.deepEqual(shop.shipped, []);
      await shop.hear(order);
      assert.deepEqual([shop.shipped, shop.told], [['A'], []]);
    },
  );

  rule('a price that would have to be rounded is refused', async (shop) => {
    await assert.rejects(shop.checkout({ amount: '24.905' }), { code: 'refused' });
    await assert.rejects(shop.checkout({ id: 'B', amount: '100.5', currency: 'JPY' }), { code: 'refused' });
    assert.equal((await shop.checkout({ id: 'C', amount: '100.0', currency: 'JPY' })).payment.amount, '100');
  });

  rule('a wrong key is refused, and leaves nothing in doubt', async (_, server) => {
    await assert.rejects(shopOn(server.withWrongKey()).checkout(), { code: 'refused' });
  });

  rule('a create whose reply is lost makes one payment', async (shop, server) => {
    server.loseReply();
    const order = await shop.order('A');
    await runFor(shop.till, 3 * MINUTE);
    assert.deepEqual([await shop.standing(order), server.count()], [['waiting'], 1]);
  });

  rule('a cancelled order can no longer be paid', async (shop, server) => {
    const order = await shop.order('A');
    await shop.till.cancel('A');
    const { outcome } = await server.provider.read(order.payment.id, {
      signal: new AbortController().signal,
    });
    assert.match(outcome, /^(expired|cancelled)$/);
    assert.deepEqual(await shop.standing(order), ['ended']);
  });

  rule('50 refunded, all refunded and a dispute are each in the books', async (shop, server) => {
    const [a, b, c] = [await shop.buy('A'), await shop.buy('B'), await shop.buy('C')];
    server.refund(a.payment, '50.00');
    await shop.hear(a);
    server.refund(b.payment);
    await shop.hear(b);
    server.dispute(c.payment);
    await shop.hear(c);
    assert.deepEqual(await shop.books(), [
      'A payment 199 EUR',
      'B payment 199 EUR',
      'C payment 199 EUR',
      'A refund -50 EUR',
      'B refund -199 EUR',
      'C chargeback -199 EUR',
    ]);
    assert.deepEqual([shop.told, shop.returned], [['C disputed'], ['A -50', 'B -199', 'C -199']]);
    assert.equal(Number((await shop.status(a)).refunded), 50);
  });

  rule('money that the till hears of late is booked when it moved', async (shop, server) => {
    const order = await shop.order('A');
    server.pay(order.payment);
    await sleep(HOUR);
    server.refund(order.payment, '50.00');
    await sleep(HOUR);
    server.dispute(order.payment);
    await sleep(HOUR);
    await shop.hear(order);
    const { ledger } = await shop.till.find('A');
    assert.deepEqual(
      ledger.map(({ at }) => Math.round((at - START) / MINUTE)),
      [0, 60, 120],
    );
    assert.deepEqual(shop.shipped, []);
  });

  rule('a refund whose reply is lost is made once', async (shop, server) => {
    const { revision } = await shop.buy('A');
    server.loseReply();
    const { payment } = await shop.till.refund('A', { revision, amount: '50' });
    assert.equal(payment.refunds.length, 1);
    await runFor(shop.till, 2 * HOUR);
    const { refunds } = (await shop.till.find('A')).payment;
    assert.deepEqual(
      refunds.map(({ id, source }) => [typeof id, source]),
      [['string', 'till']],
    );
    assert.deepEqual([await shop.books(), shop.told], [['A payment 199 EUR', 'A refund -50 EUR'], []]);
  });

  rule('a refund that fails comes back into the books, and the buyer is still owed', async (shop, server) => {
    const order = await shop.buy('A');
    const { payment } = await shop.till.refund('A', { revision: order.revision });
    server.failRefund(payment.refunds[0]);
    await shop.hear(order);
    assert.deepEqual(await shop.books(), ['A payment 199 EUR', 'A refund -199 EUR', 'A refund 199 EUR']);
    assert.deepEqual(await shop.standing(order), ['fulfilled', 'refund_failed']);
  });

  rule('a won dispute is undone, and a lost one waits for a person', async (shop, server) => {
    const [won, lost] = [await shop.buy('A'), await shop.buy('B')];
    for (const order of [won, lost]) {
      server.dispute(order.payment);
      await shop.hear(order);
    }
    server.winDispute(won.payment);
    server.loseDispute(lost.payment);
    for (const order of [won, lost]) await shop.hear(order);
    assert.deepEqual((await shop.books()).slice(2), [
      'A chargeback -199 EUR',
      'B chargeback -199 EUR',
      'A chargeback 199 EUR',
    ]);
    assert.deepEqual(
      [await shop.standing(won), await shop.standing(lost)],
      [['fulfilled'], ['fulfilled', 'disputed']],
    );
  });

  rule('a refund whose webhook is lost is found by a later read', async (shop, server) => {
    server.refund((await shop.buy('A')).payment, '50.00');
    await runFor(shop.till, 2 * DAY, HOUR);
    assert.deepEqual(await shop.books(), ['A payment 199 EUR', 'A refund -50 EUR']);
  });

  rule(
    'a bank debit that takes ten days raises no problem, and is booked when it clears',
    async (shop, server) => {
      const order = await shop.order('A');
      server.payDelayed(order.payment);
      await shop.hear(order);
      await runFor(shop.till, 10 * DAY, HOUR);
      assert.deepEqual([await shop.standing(order), await shop.books()], [['checking'], []]);
      const clearedAt = Date.now();
      server.clear(order.payment);
      await shop.hear(order);
      assert.deepEqual([shop.shipped, shop.told, shop.errors], [['A'], [], []]);
      assert.ok((await shop.till.find('A')).ledger[0].at >= clearedAt - 1000);
    },
  );

  rule(
    'a payment that the store has lost is recovered by its reference, and does not ship',
    async (lost, server) => {
      const order = await lost.order('A');
      const restored = cardShop(server);
      server.pay(order.payment);
      await restored.hear(order);
      assert.deepEqual(await restored.standing(order), ['review', 'recovered']);
      assert.deepEqual([await restored.books(), restored.shipped], [['A payment 199 EUR'], []]);
    },
  );
}
