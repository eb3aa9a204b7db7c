// What takes minutes, or a real Lightning node, so that lnbits.slow.test.mjs cannot show it. The server is a stand-in.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { lnbits } from 'tillwatch/providers';
import { POLL_MS, simulate, sleep } from '../../harness/clock.mjs';
import { runSchedule } from '../till/support.mjs';
import { shopOn } from './till.mjs';

const PRICE = { amount: '5000', currency: 'sat' };
const REFUND = { amount: '1000', destination: 'lnbc10u1buyer' };

/** A shop on one wallet. `onSend(record)` answers a request to pay, and `record(status)` makes that payment. */
function openShop(onSend) {
  const [payments, counts] = [new Map(), { reads: 0, sends: 0 }];
  const state = { isDown: false };

  function record(payment_hash, sats, status, extra) {
    payments.set(payment_hash, {
      payment_hash,
      bolt11: `lnbc${payment_hash}`,
      amount: sats * 1000,
      status,
      extra,
    });
    return Response.json(payments.get(payment_hash), { status: 201 });
  }

  async function fetch(url, { body = '{}' }) {
    if (state.isDown) throw new Error('reset');
    const [end, { out, amount, extra }] = [url.split('/').at(-1), JSON.parse(body)];
    if (end === 'decode')
      return Response.json({ payment_hash: 'refund', amount_msat: 1e6, date: Date.now() / 1000 });
    if (out === false) return record(`invoice${payments.size}`, amount, 'pending', extra);
    if (out) {
      counts.sends++;
      return onSend((status) => record('refund', -1000, status, extra), state);
    }
    counts.reads++;
    return payments.has(end)
      ? Response.json({ details: payments.get(end) })
      : Response.json({ detail: 'Payment does not exist.' }, { status: 404 });
  }

  const shop = shopOn(
    lnbits({ baseUrl: 'https://lnbits.invalid', apiKey: 'made-up', adminKey: 'made-up-too', fetch }),
  );
  return { ...shop, payments, counts, state };
}

function refundTest(name, onSend, work) {
  test(name, () =>
    simulate(async () => {
      const shop = openShop(onSend);
      const order = await shop.checkout(PRICE);
      shop.payments.get(order.payment.id).status = 'success';
      await runSchedule(shop.till, 5);
      await shop.refund(order, REFUND);
      /** The refund's status, the order's state and problems, and its ledger's sums. */
      const summary = async () => [
        (await shop.till.find(order.id)).payment.refunds[0].status,
        ...(await shop.standing(order)),
        ...(await shop.books(order)).map((entry) => Number(entry.split(' ')[1])),
      ];
      await work(shop, summary);
    }),
  );
}

for (const [status, expected] of [
  ['success', ['succeeded', 'fulfilled', 5000, -1000]],
  ['failed', ['failed', 'fulfilled', 'refund_failed', 5000, -1000, 1000]],
]) {
  refundTest(
    `a refund that is on its way is followed until it has ${expected[0]}`,
    (record) => record('pending'),
    async (shop, summary) => {
      assert.deepEqual(await summary(), ['pending', 'fulfilled', 5000, -1000]);
      shop.payments.get('refund').status = status;
      await runSchedule(shop.till, 60);
      assert.deepEqual(await summary(), expected);
    },
  );
}

refundTest(
  'a refund that was paid as LNbits went down is found when it is back, and not sent again',
  (record, state) => {
    state.isDown = true;
    record('success');
    throw new Error('reset');
  },
  async (shop, summary) => {
    await runSchedule(shop.till, 5);
    assert.equal((await summary())[0], 'unknown');
    shop.state.isDown = false;
    await runSchedule(shop.till, 60);
    assert.deepEqual([await summary(), shop.counts.sends], [['succeeded', 'fulfilled', 5000, -1000], 1]);
  },
);

refundTest(
  'a refund in doubt whose repeats are refused goes before a person',
  (_, state) => {
    if (state.hasTried)
      return Response.json({ detail: 'Insufficient balance.', status: 'failed' }, { status: 520 });
    state.hasTried = true;
    throw new Error('reset');
  },
  async (shop, summary) => {
    await runSchedule(shop.till, 120);
    assert.deepEqual(await summary(), ['unknown', 'fulfilled', 'stuck', 5000, -1000]);
  },
);

test('twenty buyers who poll do not wait for one another', () =>
  simulate(async () => {
    const shop = openShop();
    const orders = await Promise.all(Array.from({ length: 20 }, (_, id) => shop.checkout({ ...PRICE, id })));
    for (let poll = 0; poll < 15; poll++) {
      await sleep(POLL_MS + 200);
      await Promise.all(orders.map(shop.status));
    }
    assert.equal(shop.counts.reads, 20 * 15);
  }));
