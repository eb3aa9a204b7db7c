// Each test holds what the page says against what the till then does.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ProviderError } from 'tillwatch/till';
import { openDesk, PAID, quietLog, readyDesk, SHORT, stopClock, watchedStore } from './support.mjs';

const decisionsIn = ({ history }) => history.filter(({ type }) => type === 'decision');
const kindsOf = ({ problems }) => problems.map(({ kind }) => kind);

test('the decisions that are allowed now are offered, and each other one is explained and refused', async () => {
  const { open, place, till, intend } = openDesk();
  for (const [id, changes] of Object.entries({ open: undefined, short: SHORT, paid: PAID })) {
    const { decisions, refusals } = await place(id, changes);
    const { links, text } = await open(`?order=${id}`);
    const offered = links.map(({ href }) => new URLSearchParams(href).get('decide'));
    assert.deepEqual(new Set(offered), new Set(decisions));
    for (const name of ['fulfil', 'refund', 'dismiss', 'amend', 'cancel']) {
      assert.ok(decisions.includes(name) || text.includes(refusals[name]), `${name} of ${id}`);
    }
  }
  const { url } = await intend('open', 'Cancel');
  url.searchParams.set('decide', 'dismiss');
  const refused = await (await open(url)).confirm();
  assert.match(refused.text, /“Dismiss” is not possible now/);
  assert.deepEqual([refused.status, decisionsIn(await till.find('open'))], [409, []]);
});

test('fulfil names the sums, ships once, and records who decided and why', async () => {
  const { place, intend, till, shipped } = openDesk();
  await place('17', SHORT);
  const asking = await intend('17', 'Fulfil');
  assert.match(asking.text, /order of 24\.90 USDT counts as paid.* 20\.00 USDT on payment pay-1 has come/);
  assert.deepEqual(shipped, []);

  const done = await asking.confirm(' A regular.\r\nShe rang. ');
  assert.match(done.text, /Your decision is recorded.*by Ada.*A regular/);
  const [{ by, note }] = decisionsIn(await till.find('17'));
  assert.deepEqual([by, note, shipped], ['Ada', 'A regular.\nShe rang.', ['17']]);
});

test('money in another coin is named wherever a sum is', async () => {
  const { place, intend, open } = openDesk();
  await place('17', { otherMoney: '50 <XRP>' });
  assert.match((await open()).text, /0 USDT and 50 <XRP>/);
  assert.match((await open('?order=17')).text, /Other money 50 <XRP>/);
  assert.match((await intend('17', 'Cancel')).text, /and 50 <XRP> on payment pay-1 stays a problem/);
  await (await intend('17', 'Dismiss')).confirm();
  assert.match((await intend('17', 'Fulfil')).text, /It holds no money/);
});

test('fulfil warns of an order that holds no money', async () => {
  const { place, intend } = openDesk();
  await place('17');
  assert.match((await intend('17', 'Fulfil')).text, /It holds no money/);
});

test('dismiss names the sum that stops counting, and later only what has come since', async () => {
  const { place, intend, report, till } = openDesk();
  await place('17', SHORT);
  const asking = await intend('17', 'Dismiss');
  assert.match(asking.text, /20\.00 USDT on payment pay-1 stops counting, for good.*Nothing is refunded/);
  assert.match((await asking.confirm()).text, /Dismissed 20\.00 USDT/);
  assert.equal((await till.find('17')).state, 'ended');
  assert.match((await intend('17', 'Fulfil')).text, /It holds no money/);

  await report('pay-1', { received: '24.90' });
  assert.match(
    (await intend('17', 'Dismiss')).text,
    /24\.90 USDT on payment pay-1, less the 20\.00 USDT dismissed/,
  );
});

test('of two full payments, fulfil leaves the second a problem, and dismiss drops only that', async () => {
  const { place, intend, report, till } = openDesk();
  await place('17', { outcome: 'expired' });
  await place('17', { outcome: 'expired' });
  for (const id of ['pay-1', 'pay-2']) await report(id, { received: '24.90' });
  const fulfil = await intend('17', 'Fulfil');
  assert.match(fulfil.text, /the money on any other stays a problem/);
  await fulfil.confirm();
  const [{ kind, paymentId }] = (await till.find('17')).problems;
  assert.equal(kind, 'paid_twice');

  const dismiss = await intend('17', 'Dismiss');
  assert.deepEqual(dismiss.text.match(/pay-\d(?= stops counting)/g), [paymentId]);
  await dismiss.confirm();
  const { state, payments } = await till.find('17');
  assert.deepEqual(
    [state, payments.filter(({ dismissed }) => dismissed).map(({ id }) => id)],
    ['fulfilled', [paymentId]],
  );
});

test('cancel says that held money stays a problem, and such an order can still be fulfilled', async () => {
  const { place, intend, till, shipped } = openDesk();
  await place('17', SHORT);
  const asking = await intend('17', 'Cancel');
  assert.match(asking.text, /20\.00 USDT on payment pay-1 stays a problem/);
  await asking.confirm();
  assert.deepEqual(kindsOf(await till.find('17')), ['paid_cancelled']);
  const fulfil = await intend('17', 'Fulfil');
  assert.match(fulfil.text, /cancelled, and is fulfilled all the same/);
  await fulfil.confirm();
  assert.deepEqual(shipped, ['17']);
});

test('erase says from when it is possible, and then removes the data and every note, once', async (t) => {
  stopClock(t);
  const { place, intend, till, open } = openDesk();
  await place('17', SHORT, { data: { street: 'Elm Row' }, lookup: ['Ann of Elm Row'] });
  assert.match(
    (await (await intend('17', 'Fulfil')).confirm('Lives at Elm Row')).text,
    /"street": "Elm Row"/,
  );
  const [, day, hour] = (await open('?order=17')).text.match(/Erase It can be erased from (\S+) ([\d:]+)/);
  t.mock.timers.setTime(Date.parse(`${day}T${hour}Z`));
  await till.reconcile();
  const asking = await intend('17', 'Erase');
  const done = await asking.confirm('Elm Row asked for it');
  assert.match(done.text, /Your decision is recorded.*It has been erased/);
  assert.doesNotMatch(done.source, /Elm Row/);
  assert.match((await asking.confirm()).text, /already decided/);
});

test('a double click, Back and a reload decide nothing more, and say what happened', async (t) => {
  stopClock(t);
  const { place, intend, till, open, report } = openDesk();
  await place('17', SHORT);
  const asking = await intend('17', 'Dismiss');
  const clicks = await Promise.all([asking.confirm('Refunded'), asking.confirm('Refunded')]);
  const headings = clicks.map(({ text }) => text.match(/is recorded|already decided/)?.[0]);
  assert.deepEqual(headings.sort(), ['already decided', 'is recorded']);

  // More money makes the same decision possible again, but nobody has seen that yet.
  await report('pay-1', { received: '23.00' });
  for (const page of [await open(asking.url), await asking.confirm('Refunded')]) {
    assert.match(page.text, /already decided.*Refunded.*23\.00/);
    assert.doesNotMatch(page.source, /method="post"/);
  }
  const order = await till.find('17');
  assert.deepEqual([decisionsIn(order).length, order.state], [1, 'review']);
});

test('a stale decision shows only what has changed, and gives the note back', async (t) => {
  stopClock(t);
  const { place, intend, till, change, shipped } = openDesk();
  await place('17', SHORT);
  const asking = await intend('17', 'Fulfil');
  // No webhook comes, so the till learns of this only when the decision makes it read again.
  change('pay-1', { received: '3.00' });
  t.mock.timers.tick(600_000);
  const { status, text } = await asking.confirm('Near enough');
  const [, news] = text.match(/has changed.*?Since you opened it:(.*)This note was not saved: Near enough/);
  assert.match(news, /3\.00 USDT/);
  assert.doesNotMatch(news, /12:00:00/);
  assert.deepEqual([status, shipped, decisionsIn(await till.find('17'))], [409, [], []]);
});

test("a colleague's decision is not passed off as one's own", async () => {
  const { place, intend, open, shipped } = openDesk();
  await place('17', SHORT);
  const [ada, ben] = [await intend('17', 'Fulfil'), await intend('17', 'Dismiss', 'Ben')];
  const { url } = await ben.confirm();
  assert.match((await ada.confirm()).text, /has changed.*You have decided nothing.*by Ben/);
  assert.doesNotMatch((await open(url)).text, /Your decision/);
  assert.deepEqual(shipped, []);
});

test('if the store is down at Yes, the page says what is known, keeps the note, and can be confirmed again', async (t) => {
  quietLog(t);
  const store = watchedStore();
  const { place, intend, shipped } = openDesk({ store });
  await place('17', SHORT);
  function failAfter(reads) {
    let made = 0;
    store.onRead = (key, record) =>
      key.endsWith('17') && ++made > reads ? Promise.reject(new TypeError('fetch failed')) : record;
  }
  let page = await intend('17', 'Fulfil');
  for (const [reads, said] of [
    [0, /Nothing was decided.*Agreed/],
    [1, /may not have been recorded.*Agreed/],
    [0, /may not have been recorded.*Agreed/],
  ]) {
    failAfter(reads);
    page = await page.confirm('Agreed');
    assert.equal(page.status, 503);
    assert.match(page.text, said);
  }
  failAfter(Infinity);
  assert.match((await page.confirm('Agreed')).text, /Your decision is recorded/);
  assert.deepEqual(shipped, ['17']);
});

test('if the product is sold out, fulfil shows the failure at once, and the order still needs a person', async (t) => {
  const { place, intend, open } = await readyDesk(t, {
    onPaid: () => Promise.reject(new Error('Sold out')),
    onError() {},
  });
  await place('17', SHORT);
  const { text, source } = await (await intend('17', 'Fulfil')).confirm();
  assert.match(text, /could not fulfil the order.*Fulfilment is failing.*Sold out/);
  assert.doesNotMatch(source, /notice good/);
  assert.deepEqual((await open()).listed, ['17']);
});

test('a cancelled order says that its payment can still take money, for as long as it can', async (t) => {
  const { place, intend, open } = await readyDesk(t);
  await place('17');
  const asking = await intend('17', 'Cancel');
  assert.match(asking.text, /Payment pay-1 can still take money, unless/);
  assert.match(
    (await asking.confirm()).text,
    /can still take money.*until 2026-03-01 12:15:00.*not to pay it/,
  );
  t.mock.timers.tick(900_000);
  assert.doesNotMatch((await open('?order=17')).text, /can still take money/);
});

test('nobody is told that an erased order can still be paid', async (t) => {
  const { place, intend, till, report } = await readyDesk(t);
  const { forgettableAt } = await place('17', { outcome: 'expired' });
  t.mock.timers.setTime(forgettableAt);
  await till.reconcile();
  await (await intend('17', 'Erase')).confirm();
  await report('pay-1', { received: '5.00' });
  const { text } = await intend('17', 'Dismiss');
  assert.match(text, /has been erased, so it can never be paid/);
  assert.doesNotMatch(text, /can still pay/);
});

test('amend changes the price, the provider and the method, and only what was changed', async () => {
  const { place, intend, till } = openDesk({ providers: { coins: {}, card: {} } });
  await place('17', undefined, { provider: 'coins', method: 'TRC20', currency: 'EUR' });
  async function amend(fields, said) {
    const asking = await (await intend('17', 'Amend')).submit(fields);
    assert.match(asking.text, said);
    assert.match((await asking.confirm()).text, /Your decision is recorded/);
    const { amount, payment } = await till.find('17');
    return [amount, payment.provider, payment.method];
  }
  assert.match(
    (await (await intend('17', 'Amend')).submit({ amount: '24,9' })).text,
    /terms that it has now/,
  );
  assert.deepEqual(
    await amend({ amount: '19,5' }, /from 24\.90 EUR to 19\.50 EUR.*pay-1 .* put before a person/),
    ['19.50', 'coins', 'TRC20'],
  );
  assert.deepEqual(await amend({ method: ' ERC20 ' }, /becomes ERC20.*can still pay the order/), [
    '19.50',
    'coins',
    'ERC20',
  ]);
  assert.deepEqual(await amend({ provider: 'card' }, /through card.*usual one/), ['19.50', 'card', null]);
});

test('an amendment that the till or the provider refuses says what has and has not changed', async () => {
  const create = () => Promise.reject(new ProviderError('refused', 'Too small a sum'));
  const { place, intend, till } = openDesk({ providers: { coins: {}, card: { create } } });
  await place('17', undefined, { provider: 'coins' });
  const free = await (await (await intend('17', 'Amend')).submit({ amount: '0' })).confirm('A gift');
  assert.match(free.text, /You have decided nothing.*allowFree.*not saved: A gift/);
  const asking = await (await free.follow('Back to the form')).submit({ amount: '0.01', provider: 'card' });
  assert.match(
    (await asking.confirm()).text,
    /is amended, but the provider made no payment.*Too small a sum/,
  );
  assert.equal((await till.find('17')).amount, '0.01');
});

test('a note past the limit, or an address without its revision, decides nothing', async () => {
  const { place, intend, open, shipped } = openDesk();
  await place('17', SHORT);
  const asking = await intend('17', 'Fulfil');
  const long = await asking.confirm('é'.repeat(1001));
  assert.match(long.text, /1000 characters at most.*é{1001}/);
  const bare = await (await open('?order=17&decide=fulfil')).confirm();
  const huge = await asking.confirm('x'.repeat(20_000));
  assert.deepEqual([long.status, huge.status, bare.status, shipped], [400, 413, 400, []]);
  await asking.confirm('語'.repeat(1000));
  assert.deepEqual(shipped, ['17']);
});
