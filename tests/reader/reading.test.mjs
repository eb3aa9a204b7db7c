// readPayment and watchPayment share the reader's source, but each has its own .wasm, so every test runs on both.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { watchPayment } from 'tillwatch';
import { readPayment } from 'tillwatch/merchant';
import { fakeClock, START } from '../../harness/clock.mjs';

const cases = JSON.parse(readFileSync(new URL('cases.json', import.meta.url), 'utf8'));

/** Each resolves with the payment in `text`, or rejects with an error that has a `code`. */
const readers = {
  readPayment: async (text, layout) => readPayment(text, layout),
  async watchPayment(text, layout) {
    const watch = watchPayment({ url: '/status', fetch: async () => new Response(text), ...layout });
    try {
      for await (const { payment, error } of watch) {
        if (error) throw error;
        if (payment) return payment;
      }
    } finally {
      watch.stop();
    }
  },
};

for (const [name, readText] of Object.entries(readers)) {
  const read = (members, layout) => readText(JSON.stringify({ status: 'pending', ...members }), layout);

  describe(name, () => {
    test('a payment has every member, and no money field is guessed', async () => {
      const body = { status: 'pending', amount: '5', received: '1', address: 'T1', memo: '7', uri: 'a:b' };
      assert.deepEqual(await read(body), {
        outcome: 'pending',
        status: 'pending',
        amount: null,
        received: null,
        currency: null,
        network: null,
        address: null,
        memo: null,
        uri: null,
        expiresAt: null,
        body,
      });
    });

    test('the amount received, the memo and the link are read as sent, at any length', async () => {
      const link = `lightning:lnbc${'q'.repeat(616)}?amount=1e3`;
      const fields = { amount: 'due', received: 'came', memo: 'tag', uri: 'link' };
      const { amount, received, memo, uri } = await read(
        { due: 60, came: 59, tag: '012e4', link },
        { fields },
      );
      assert.deepEqual([amount, received, memo, uri], ['60', '59', '012e4', link]);
      assert.equal((await read({ tag: 0 }, { fields: { memo: 'tag' }, decimals: 6 })).memo, '0');
    });

    test('only an exponent or decimals changes an amount', async () => {
      const fields = { amount: 'sum', received: (reply) => reply.sum };
      for (const [sum, decimals, expected] of cases.amounts) {
        const { amount, received } = await read({ sum }, { fields, decimals: decimals ?? undefined });
        assert.deepEqual([amount, received], [expected, expected], sum);
      }
      const { amount, received } = await readText('{"status": "pending", "sum": 1E-100}', { fields });
      assert.deepEqual([amount, received], Array(2).fill(`0.${'0'.repeat(99)}1`));
    });

    test('every spelling of a moment reads as that moment', async () => {
      for (const [moment, spellings] of Object.entries(cases.expiry)) {
        for (const text of spellings) {
          assert.equal((await read({ expires_at: text })).expiresAt, Date.parse(moment), text);
        }
      }
    });

    test('an impossible, early or ambiguous date is no expiry', async () => {
      for (const text of [...cases.noExpiry, 874, true]) {
        assert.equal((await read({ expires_at: text })).expiresAt, null, text);
      }
    });

    test('the expiry comes from the seconds left if there are any, and otherwise from the date', async (t) => {
      fakeClock(t);
      const end = async (left) =>
        (await read({ left, expires_at: START + 5 }, { fields: { expiresIn: 'left' } })).expiresAt - START;
      assert.deepEqual([await end(874), await end('1.5'), await end(0)], [874_000, 1500, 0]);
      assert.deepEqual([await end(-3), await end(null), await end('soon')], [-3000, 5, 5]);
    });

    test('a negative index counts from the end', async () => {
      const fields = { status: 'log.-1.state', network: 'log.-2.state' };
      const { outcome, network } = await read({ log: [{ state: 'NEW' }, { state: 'PAID' }] }, { fields });
      assert.deepEqual([outcome, network], ['paid', 'NEW']);
    });

    test('a boolean can mean paid, but only if it is listed', async () => {
      const layout = { fields: { status: 'paid' }, statuses: { paid: ['true'], pending: ['false'] } };
      assert.equal((await readText('{"paid": true}', layout)).outcome, 'paid');
      assert.equal((await readText('{"paid": false}', layout)).outcome, 'pending');
      assert.equal((await readText('{"paid": true}', { fields: layout.fields })).outcome, 'unknown');
    });

    test('a status that is listed twice is never paid', async () => {
      for (const other of ['pending', 'checking', 'expired', 'cancelled', 'failed', 'unknown']) {
        const statuses = { paid: ['DONE'], [other]: ['done'] };
        assert.equal((await read({ status: 'Done' }, { statuses })).outcome, other);
      }
    });

    test('a field function can combine two members', async () => {
      const fields = { status: ({ status, more }) => (more === 'PaidLate' ? 'checking' : status) };
      assert.equal((await read({ status: 'Expired', more: 'PaidLate' }, { fields })).outcome, 'checking');
      assert.equal((await read({ status: 'Expired', more: 'None' }, { fields })).outcome, 'expired');
    });

    test("a function sees each number's exact text, in a copy of its own", async () => {
      const text = String.raw`{"status":"pending","n":[0.10,-1E+3,12345678901234567890],"s":"\\\" 1 \u0031\\","t":true}`;
      const seen = [];
      const look = (reply) => seen.push(structuredClone(reply)) && reply.n.pop();
      const { body } = await readText(text, { fields: { memo: look, uri: look } });
      const exact = { ...JSON.parse(text), n: ['0.10', '-1E+3', '12345678901234567890'] };
      assert.deepEqual(seen, [exact, exact]);
      assert.deepEqual(body, JSON.parse(text));
    });

    test("a function's result is text, or else no value", async () => {
      const amountOf = async (value) => (await read({}, { fields: { amount: () => value } })).amount;
      assert.deepEqual(
        [await amountOf(1e-7), await amountOf(0), await amountOf(false)],
        ['0.0000001', '0', 'false'],
      );
      for (const value of [null, undefined, '', Number.NaN, 1 / 0, {}, [1], Promise.resolve('1')]) {
        assert.equal(await amountOf(value), null);
      }
      const { expiresAt } = await read({ expires_at: START }, { fields: { expiresAt: () => null } });
      assert.equal(expiresAt, null);
    });

    test('a function that throws makes the reply unreadable, even a paid one', async (t) => {
      t.mock.method(console, 'warn', () => {});
      const fields = { memo: (reply) => reply.no.such.member };
      await assert.rejects(read({ status: 'paid' }, { fields }), { code: 'bad_response' });
    });

    test("a till's reply is read whatever the layout says", async (t) => {
      fakeClock(t);
      const warn = t.mock.method(console, 'warn', () => {});
      const texts = {
        amount: '24.90',
        received: '1.00',
        currency: 'XRP',
        network: 'XRPL',
        address: 'r1',
        memo: '7',
        uri: 'ripple:r1',
      };
      const body = { format: 'tillwatch-status/1', status: 'pending', ...texts, expiresIn: 60 };
      const fields = { status: 'data.state', memo: (reply) => reply.data.tag };
      const expected = { outcome: 'pending', status: 'pending', ...texts, expiresAt: START + 60_000, body };
      assert.deepEqual(await read(body), expected);
      assert.deepEqual(await read(body, { fields, statuses: { paid: ['pending'] }, decimals: 8 }), expected);
      assert.equal(warn.mock.callCount(), 0);
      assert.equal((await read({ ...body, format: 'tillwatch-status/2' })).amount, null);
    });

    test('a wrong layout is a TypeError that names the option', async () => {
      for (const decimals of [-1, 1.5, 101, '8', null]) {
        await assert.rejects(read({}, { decimals }), { name: 'TypeError', message: /decimals/ });
      }
      await assert.rejects(read({}, { fields: { memo: 5 } }), { name: 'TypeError', message: /fields\.memo/ });
    });
  });
}

test('readPayment names the function that threw, and keeps its error', () => {
  const cause = new Error('a faulty function');
  const fields = { received: () => assert.fail(cause) };
  assert.throws(() => readPayment('{"status": "paid"}', { fields }), { message: /fields\.received/, cause });
});
