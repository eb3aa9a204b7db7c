// Each test holds what the page says against what the provider is then asked for.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ProviderError } from 'tillwatch/till';
import { IN_EUROS, PAID, readyDesk, SHORT } from './support.mjs';

const sumsAsked = ({ refundRequests }) => refundRequests.map(({ amount }) => Number(amount));

/** A desk with the order 17, which has been paid 1999.00 EUR, and its refund's form. */
async function paidOrder(t, options) {
  const desk = await readyDesk(t, options);
  const terms = { amount: '1999', ...IN_EUROS, lookup: ['ann@example.com'] };
  await desk.place('17', { outcome: 'paid', received: '1999' }, terms);
  return { ...desk, form: await desk.intend('17', 'Refund') };
}

test('a refund says how much goes to whom and how, goes once, and is then on the order’s page', async (t) => {
  const desk = await paidOrder(t);
  assert.equal(desk.form.values.amount, '1999.00');
  const asking = await desk.form.submit({ amount: ' 50,00 ' });
  assert.match(
    asking.text,
    /50\.00 EUR goes back to the buyer \(ann@example\.com\), through obedient.*keeps 1949\.00 EUR.*stays fulfilled.*cannot be undone/,
  );
  assert.deepEqual(sumsAsked(desk), []);

  await Promise.all([asking.confirm('Scratched'), asking.confirm('Scratched')]);
  assert.match((await asking.confirm('Scratched')).text, /already decided/);
  assert.deepEqual(sumsAsked(desk), [50]);
  const { text } = await desk.open('?order=17');
  assert.match(text, /In the books.*Payment obedient 1999\.00 EUR.*Refund obedient -50\.00 EUR/);
  assert.match(text, /Kept 1949\.00 EUR.*Refund of 50\.00 EUR: sent.*by Ada.*Scratched/);

  await (await (await desk.intend('17', 'Refund')).submit()).confirm();
  assert.deepEqual(sumsAsked(desk), [50, 1949]);
  assert.ok(!(await desk.open('?order=17')).decisions.includes('Refund'));
});

test('while the provider is slow, a second click and a colleague’s refund are told why they did nothing', async (t) => {
  const meanwhile = [];
  const refund = t.mock.fn(async ({ amount }) => {
    meanwhile.push(
      await asking.confirm(),
      await (await (await intend('17', 'Refund', 'Ben')).submit()).confirm(),
    );
    return { id: 'slow', amount, status: 'succeeded' };
  });
  const { form, intend } = await paidOrder(t, { provider: { refund } });
  const asking = await form.submit({ amount: '50' });
  await asking.confirm();
  assert.match(meanwhile[0].text, /already decided.*decided to refund 50\.00 EUR/);
  assert.match(meanwhile[1].text, /is being sent right now/);
  assert.equal(refund.mock.callCount(), 1);
});

test('sums are read as people type them', async (t) => {
  const { form } = await paidOrder(t);
  const ways = {
    '50.00': [
      '50',
      '50.00',
      ' 50,00 ',
      '50.',
      '50,-',
      '050',
      '€50',
      '50 €',
      '50 eur',
      'EUR 50.0',
      '５０．００',
      '\u200e50\u00a0',
    ],
    '0.50': ['.5', ',50', '0,5', '0.500'],
    '1234.50': [
      '1234,5',
      '1,234.50',
      '1.234,50',
      '1 234,50',
      '1\u202f234.50',
      "1'234.50",
      '1’234.5',
      '1234.500',
    ],
    '1000.00': ['1000', '1 000', '1,000.00', '1.000,-'],
  };
  for (const [meant, typings] of Object.entries(ways)) {
    for (const amount of typings) {
      assert.equal((await form.submit({ amount })).text.match(/(\S+) EUR goes back/)?.[1], meant, amount);
    }
  }
});

test('a sum that is wrong gets its reason, stays in its field, and moves no money', async (t) => {
  const desk = await paidOrder(t);
  for (const [reason, typings] of [
    [
      /is not a sum in EUR/,
      [
        '',
        'all',
        '-5',
        '(5)',
        '1e2',
        '5²',
        '50%',
        '$50',
        '50 USD',
        '1,2,3',
        '5 0',
        '1,23.4',
        '9'.repeat(101),
      ],
    ],
    [/more than the 1999\.00 EUR/, ['1999.01', '1,000,000', '1,00,000']],
    [/more than zero/, ['0', '0,00']],
    [/too many decimals/, ['0.001', '12.3456']],
  ]) {
    for (const amount of typings) {
      const asked = await desk.form.submit({ amount });
      for (const page of [asked, await asked.confirm()]) {
        assert.match(page.text, reason, amount);
        assert.deepEqual([page.status, page.values.amount], [400, amount]);
      }
    }
  }
  assert.deepEqual(sumsAsked(desk), []);
});

test('an ambiguous sum is asked about, and the answer counts only for that sum', async (t) => {
  const desk = await paidOrder(t);
  for (const amount of ['1,000', '1.000']) {
    const asked = await desk.form.submit({ amount });
    assert.match(asked.text, /can mean two sums\. Which do you mean\?/);
    assert.match((await asked.submit()).text, /can mean two sums/);
    await asked.confirm();
    const [one, thousand] = [asked.choice(/^1\.00 EUR/), asked.choice(/^1000\.00 EUR/)];
    assert.match((await asked.submit({ meant: one })).text, / 1\.00 EUR goes back/);
    assert.match((await asked.submit({ meant: thousand })).text, / 1000\.00 EUR goes back/);
    assert.match((await asked.submit({ meant: thousand, amount: '7' })).text, / 7\.00 EUR goes back/);
    assert.match((await asked.submit({ meant: thousand, amount: '1,500' })).text, /can mean two sums/);
  }
  assert.deepEqual(sumsAsked(desk), []);
});

test('a problem’s sum is filled in, is never ambiguous, and its refund clears the problem', async (t) => {
  const desk = await readyDesk(t);
  await desk.place('17', { outcome: 'paid', received: '26.134' });
  const asking = await (await desk.intend('17', 'Refund 1.234 USDT')).submit();
  assert.match(asking.text, /1\.234 USDT goes back.*clears the problem “Overpaid”/);
  assert.match((await asking.confirm()).source, /notice good/);
  assert.deepEqual([sumsAsked(desk), (await desk.open()).listed], [[1.234], []]);
});

test('of two payments, the one that is chosen is refunded, through its own provider', async (t) => {
  const desk = await readyDesk(t, { providers: { coins: {}, card: {} } });
  await desk.place('17', undefined, { provider: 'coins' });
  await desk.till.amend('17', { provider: 'card' });
  await desk.report('pay-2', PAID, 'card');
  await desk.report('pay-1', PAID, 'coins');
  const straight = await (await desk.intend('17', 'Refund 24.90 USDT')).submit();
  assert.match(straight.text, /through coins.*clears the problem “Paid twice”/);

  const which = await desk.intend('17', 'Refund');
  const form = await which.submit({ payment: which.choice(/through card/) });
  assert.equal(form.status, 200);
  await (await form.submit({ amount: '5' })).confirm();
  assert.deepEqual(
    desk.refundRequests.map(({ account, paymentId }) => [account, paymentId]),
    [['card-account', 'pay-2']],
  );
});

test('a refund before fulfilment says what becomes of the order, and that is what does', async (t) => {
  const desk = await readyDesk(t, { onPaid: () => Promise.reject(new Error('Sold out')), onError() {} });
  for (const [id, amount, said, state] of [
    ['full', '24.90', /the order is cancelled, and is not fulfilled/, 'ended'],
    ['part', '5', /not fulfilled until a person chooses Fulfil/, 'review'],
  ]) {
    await desk.place(id, PAID);
    const asking = await (await desk.intend(id, 'Refund')).submit({ amount });
    assert.match(asking.text, said);
    await asking.confirm();
    assert.equal((await desk.till.find(id)).state, state);
  }
});

test('a destination is required and shown, and no link from elsewhere can fill it in', async (t) => {
  const desk = await paidOrder(t, { provider: { refundDestination: 'Lightning invoice' } });
  assert.match((await desk.form.submit()).text, /cannot be sent without the buyer’s Lightning invoice/);
  const asking = await desk.form.submit({ amount: '50', destination: ' lnbc1example ' });
  assert.match(asking.text, /50\.00 EUR goes through obedient to this Lightning invoice: lnbc1example/);
  assert.equal((await asking.follow('Change something')).values.destination, 'lnbc1example');

  const fromMail = await desk.open(asking.url, { headers: { 'sec-fetch-site': 'none' } });
  assert.equal(fromMail.values.destination, '');
  await fromMail.confirm();
  await asking.confirm();
  assert.deepEqual(
    desk.refundRequests.map(({ destination }) => destination),
    ['lnbc1example'],
  );
});

for (const [name, provider, fields] of [
  ['by choice', { refundDestination: 'address' }, { how: 'outside' }],
  ['where the provider cannot refund', { refund: undefined }, {}],
]) {
  test(`money that was sent by other means is only recorded, ${name}`, async (t) => {
    const desk = await paidOrder(t, { provider });
    const asking = await desk.form.submit({ amount: '50', ...fields });
    assert.match(
      asking.text,
      /50\.00 EUR is recorded as sent back.*No money is sent from here.*Yes, record it/,
    );
    assert.match((await asking.confirm()).text, /Kept 1949\.00 EUR.*Sent by other means/);
    assert.deepEqual(sumsAsked(desk), []);
  });
}

test('a refusal says that no money has gone, and the form can be sent again', async (t) => {
  const refund = t.mock.fn(
    async ({ amount }) => ({ id: 'second', amount, status: 'succeeded' }),
    () => Promise.reject(new ProviderError('refused', 'The balance is too low')),
    { times: 1 },
  );
  const { form } = await paidOrder(t, { provider: { refund } });
  const refused = await (await form.submit({ amount: '50' })).confirm('Scratched');
  assert.match(refused.text, /No money has gone back.*balance is too low.*Scratched/);
  const again = await (await refused.follow('Back to the form')).submit();
  assert.match((await again.confirm()).text, /Your decision is recorded.*Kept 1949\.00 EUR/);
});

for (const [decision, effect, result] of [
  ['Mark refund as sent', /50\.00 EUR through obedient is recorded as sent/, /Refund of 50\.00 EUR: sent/],
  [
    'Mark refund as not sent',
    /50\.00 EUR through obedient is recorded as failed/,
    /Refund undone obedient 50\.00 EUR/,
  ],
]) {
  test(`a refund whose answer is lost is no success, and ends with “${decision}”`, async (t) => {
    const refund = t.mock.fn(() => Promise.reject(new Error('The connection broke')));
    const desk = await paidOrder(t, { provider: { refund }, onError() {} });
    const lost = await (await desk.form.submit({ amount: '50' })).confirm();
    assert.match(lost.text, /has not said whether the refund went\. Do not send it again/);
    t.mock.timers.tick(3_600_000);
    await desk.till.reconcile();
    const asking = await desk.intend('17', decision);
    assert.match(asking.text, effect);
    assert.match((await asking.confirm()).text, result);
    assert.equal(refund.mock.callCount(), 1);
  });
}

test('after a restore, an earlier payment’s refunds must be checked, where the provider does not list them', async (t) => {
  const desk = await readyDesk(t, { providers: { silent: { listsRefunds: false }, listing: {} } });
  for (const provider of ['silent', 'listing']) await desk.place(provider, PAID, { provider });
  t.mock.timers.tick(1000);
  await desk.till.restored();
  t.mock.timers.tick(1000);
  await desk.place('later', PAID, { provider: 'silent' });
  for (const id of ['listing', 'later'])
    assert.doesNotMatch((await desk.intend(id, 'Refund')).text, /backup/);
  assert.match((await desk.intend('later', 'Refund')).text, /at the provider itself may not show here/);
  assert.doesNotMatch((await desk.intend('listing', 'Refund')).text, /may not show here/);

  const unchecked = await (await desk.intend('silent', 'Refund')).submit();
  assert.match(unchecked.text, /Check at the provider first.*backup at 2026-03-01 12:00:01/);
  await unchecked.confirm();
  assert.deepEqual(sumsAsked(desk), []);
  await (await unchecked.submit({ checked: 'on' })).confirm();
  assert.deepEqual(sumsAsked(desk), [24.9]);
});

test('a dispute is on the order’s page, and fulfil counts only what is left', async (t) => {
  const desk = await readyDesk(t);
  await desk.place(
    '17',
    { ...SHORT, disputes: [{ id: 'dispute-1', amount: '15', status: 'open' }] },
    IN_EUROS,
  );
  assert.match(
    (await desk.open('?order=17')).text,
    /Disputed.*Chargeback obedient -15\.00 EUR.*Dispute of 15\.00 EUR: open/,
  );
  assert.match((await desk.intend('17', 'Fulfil')).text, /5\.00 EUR on payment pay-1 is left.*has disputed/);
});
