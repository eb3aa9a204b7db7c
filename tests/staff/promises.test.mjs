// Takes orders through seeded mishaps and decisions, and holds each confirmation's words against what then happens.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seededBelow } from '../../harness/random.mjs';
import { IN_EUROS, readyDesk } from './support.mjs';

const SEEDS = Number(process.env.TILLWATCH_SEEDS ?? 40);
const STEPS = 10;

const paymentOf = (order, id) => order.payments.find((payment) => payment.id === id);
const dismissedOf = (order, id) => Number(paymentOf(order, id)?.dismissed ?? 0);
const kindsOf = ({ problems }) => problems.map(({ kind }) => kind);
const isPaid = ({ state }) => state === 'paid' || state === 'fulfilled';

/** What a confirmation may say, and whether that came true. */
const PROMISES = [
  [
    /shop then keeps (\S+) EUR of payment (pay-\d+)/,
    ({ after }, sum, id) => Number(paymentOf(after, id).kept) === Number(sum),
  ],
  [/That clears the problem/, ({ before, after }) => after.problems.length < before.problems.length],
  [/The order stays (fulfilled|paid)\./, ({ after }, state) => after.state === state],
  [
    /The order stays cancelled|is called off|the order is cancelled, and/,
    ({ after }) => after.cancelled && !isPaid(after),
  ],
  [/The order stays unpaid/, ({ after }) => !isPaid(after) && !after.cancelled],
  [/problems are cleared\./, ({ after }) => after.problems.length === 0],
  [
    /on payment (pay-\d+)[^.]* stops counting/,
    ({ before, after }, id) => dismissedOf(after, id) > dismissedOf(before, id),
  ],
  [
    /on payment (pay-\d+)[^.]* stays a problem, until/,
    ({ after }, id) => after.problems.some(({ paymentId }) => paymentId === id),
  ],
  [/counts as paid/, ({ after }) => isPaid(after)],
  [
    /It holds no money/,
    ({ before }) => before.payments.every(({ id, kept }) => Number(kept) <= dismissedOf(before, id)),
  ],
];

test('what a confirmation says will happen is what happens', async (t) => {
  const soldOut = new Set();
  const onPaid = ({ id }) => soldOut.has(id) && Promise.reject(new Error('Sold out'));
  const desk = await readyDesk(t, { onPaid, onError() {} });
  const made = new Set();

  for (let seed = 0; seed < SEEDS; seed++) {
    const below = seededBelow(seed);
    const pick = (items) => items[below(items.length)];
    const id = `seed-${seed}`;
    if (below(3) === 0) soldOut.add(id);
    await desk.place(id, undefined, IN_EUROS);

    function mishap({ payments }) {
      const { id: paymentId, received, kept, refunds, disputes } = pick(payments);
      const more = (sum) => (Number(received) + sum).toFixed(2);
      const dispute = { id: `dispute-${disputes.length}`, amount: '4', status: 'open' };
      return desk.report(
        paymentId,
        pick([
          { outcome: 'expired' },
          { outcome: 'paid', received: more(24.9) },
          { outcome: 'paid', received: more(30) },
          { outcome: 'paid', received: more(10) },
          Number(kept) >= 4 ? { disputes: [...disputes, dispute] } : {},
          { disputes: disputes.map((each) => ({ ...each, status: 'won' })) },
          { refunds: refunds.map(({ id, amount }) => ({ id, amount, status: 'failed' })) },
        ]),
      );
    }

    async function decide(before) {
      const order = await desk.open(`?order=${id}`);
      if (order.decisions.length === 0) return;
      let page = await order.follow(`${pick(order.decisions)}…`);
      if (page.text.includes('Which payment?')) page = await page.submit({ payment: page.choice(/./) });
      if (page.text.startsWith('Amend')) page = await page.submit({ method: `coin-${before.revision}` });
      else if (page.values.amount) page = await page.submit(pick([{}, {}, { amount: '1' }]));
      const [, said] = page.text.match(/What will happen(.*)Note for/) ?? assert.fail(page.text);
      assert.match((await page.confirm()).text, /Your decision is recorded/);

      const after = await desk.till.find(id);
      const story = `${id}: ${before.state} (${kindsOf(before)}) became ${after.state} (${kindsOf(after)}) after:${said}`;
      for (const [words, cameTrue] of PROMISES) {
        for (const [, ...values] of said.matchAll(new RegExp(words, 'g'))) {
          made.add(words);
          assert.ok(cameTrue({ before, after }, ...values), `${words} in ${story}`);
        }
      }
      for (const payment of after.payments) {
        if (dismissedOf(after, payment.id) > dismissedOf(before, payment.id)) {
          assert.match(said, new RegExp(`${payment.id}.* stops counting`), story);
        }
      }
      if (after.cancelled && !before.cancelled) assert.match(said, /called off|cancelled/, story);
    }

    for (let step = 0; step < STEPS; step++) {
      t.mock.timers.tick(1000);
      await pick([mishap, mishap, decide])(await desk.till.find(id));
    }
  }
  assert.equal(made.size, PROMISES.length);
});
