import assert from 'node:assert/strict';
import { test } from 'node:test';
import { countingCalls, riseDuring, totalOf } from '../../harness/store-calls.mjs';
import {
  openDesk,
  PAID,
  placeMany,
  quietLog,
  readyDesk,
  SHORT,
  spoil,
  stopClock,
  walk,
  watchedStore,
} from './support.mjs';

test('it opens on health and on what needs a person', async (t) => {
  stopClock(t);
  const { open, place, till } = openDesk();
  await till.reconcile();
  await place('fine', PAID);
  assert.match((await open()).text, /The shop is keeping up.*No order needs a person/);

  await place('short', SHORT);
  t.mock.timers.tick(600_000);
  const { text, listed } = await open();
  assert.deepEqual(listed, ['short']);
  assert.match(
    text,
    /not keeping up.*last checked for payments at 2026-03-01 12:00:00.*20\.00 USDT In review Underpaid/,
  );
  assert.ok(text.includes((await till.health()).reasons[0]));
});

test('every page of every list costs what its first does, and fits a free Worker', async (t) => {
  const counts = {};
  const desk = await readyDesk(t, { store: countingCalls(watchedStore(), counts) });
  const ids = await placeMany(t, desk, 151, SHORT);
  for (const [view, expected] of Object.entries({ problems: ids, orders: ids.toReversed(), ledger: ids })) {
    const [listed, costs] = [[], []];
    for (let address = `?view=${view}`; address; ) {
      const rise = await riseDuring(counts, async () => {
        const page = await desk.open(address);
        listed.push(...page.listed);
        address = page.links.find(({ name }) => name === 'Next page')?.href;
      });
      costs.push(totalOf(rise));
    }
    assert.deepEqual(listed, expected);
    // A later page also reads the order that it goes on from, here and in the till.
    assert.ok(Math.max(...costs) <= Math.min(costs[0] + 2, 50), `${view}: ${costs}`);
  }
});

test('deciding about the orders of one page of problems skips none on the next', async (t) => {
  const desk = await readyDesk(t);
  const ids = await placeMany(t, desk, 30, SHORT);
  const first = await desk.open();
  assert.match(first.text, /30 orders in all/);
  for (const id of [ids[0], ids[24]]) await (await desk.intend(id, 'Dismiss')).confirm();
  assert.deepEqual((await first.follow('Next page')).listed, ids.slice(25));
});

test('the pages of all orders miss and repeat none while new ones come', async (t) => {
  const desk = await readyDesk(t);
  const ids = await placeMany(t, desk, 60);
  const first = await desk.open('?view=orders');
  await desk.place('newer');
  assert.deepEqual(await walk(first), ids.toReversed());
});

test('the filter takes a state and whole days, and paging keeps it', async (t) => {
  stopClock(t, '2026-02-28T23:59:59.999+01:00');
  const desk = openDesk({ timeZone: 'Europe/Berlin' });
  await desk.place('february', PAID);
  t.mock.timers.tick(1);
  await desk.place('unpaid');
  const march = await placeMany(t, desk, 30, PAID);
  t.mock.timers.setTime(Date.parse('2026-03-31T23:59:59.999+02:00'));
  await desk.place('last-of-march', PAID);
  t.mock.timers.tick(1);
  await desk.place('april', PAID);
  const page = await desk.open('?view=orders&state=fulfilled&from=2026-03-01&to=2026-03-31');
  assert.deepEqual(await walk(page), ['last-of-march', ...march.toReversed()]);
  assert.equal((await walk(await desk.open('?view=orders&state=&from=&to='))).length, 34);
  const reversed = await page.submit({ from: '2026-03-31', to: '2026-03-01' });
  assert.deepEqual([reversed.values, reversed.listed], [page.values, page.listed]);
});

test('a wrong date, cursor or state gets a clear error, for a page and for a file', async () => {
  const { open, place } = openDesk();
  const { token } = await place('17');
  for (const [query, message] of Object.entries({
    'view=orders&from=2026-02-30': /“2026-02-30” is no good as “from”.*such as 2026-01-31/,
    'view=orders&to=31.01.2026': /as “to”/,
    'view=ledger&from=soon': /as “from”/,
    'view=orders&state=shipped': /“state”, which must be one of queued, waiting/,
    'view=orders&after=18': /“after”, which must be the id of an order/,
    [`view=orders&after=${token}`]: /“after”/,
    [`view=orders&after=${'9'.repeat(300)}`]: /“after”/,
    'after=18': /“after”/,
    'view=ledger&after=17': /“after”/,
    'view=all': /“view”/,
  })) {
    for (const page of [await open(`?${query}`), await open(`?${query}&export=csv`)]) {
      assert.equal(page.status, 400, query);
      assert.match(page.text, message);
    }
  }
});

test('a list says what it lacks: an unreadable record, or all after a failure', async (t) => {
  stopClock(t);
  quietLog(t);
  const store = watchedStore();
  const desk = openDesk({ store });
  const ids = await placeMany(t, desk, 20, SHORT);
  spoil(store, 'order-003');
  assert.match(
    (await desk.open('?view=orders')).text,
    /Left out: 1 order whose record cannot be read order-003/,
  );
  assert.match((await desk.open()).text, /Left out: 1 order/);
  assert.equal((await desk.open('?order=order-003')).status, 503);

  store.onRead = (key, record) =>
    key.endsWith('order-002') ? Promise.reject(new Error('store down')) : record;
  const cut = await desk.open('?view=orders');
  assert.match(cut.text, /stopped early.*store down/);
  store.onRead = (_key, record) => record;
  assert.deepEqual(await walk(cut), ids.toReversed());
});

test('sums have their currency’s usual decimals and capitals, and lose no digit', async () => {
  const { open, place } = openDesk();
  for (const [amount, currency, shown] of [
    ['24.9', 'eur', '24.90 EUR'],
    ['199', 'eur', '199.00 EUR'],
    ['0.12345', 'EUR', '0.12345 EUR'],
    ['500.00', 'jpy', '500 JPY'],
    ['1.5', 'KWD', '1.500 KWD'],
    ['21', 'sat', '21 SAT'],
    ['0.10', 'BTC', '0.10 BTC'],
  ]) {
    await place(shown, undefined, { amount, currency });
    const { text } = await open(`?order=${shown}`);
    assert.ok(text.includes(`Price ${shown} `) && text.includes(`A payment for ${shown} `), text);
  }
});

test("an order's page has its price, what each payment asked and got, and its history", async () => {
  const { open, place, till } = openDesk({
    quote: () => ({ amount: '0.000398400000000001', currency: 'BTC' }),
  });
  await place('17', { outcome: 'expired' }, { currency: 'EUR' });
  await place('17', { outcome: 'paid', received: '0.0003' }, { currency: 'EUR' });
  const { text } = await open('?order=17');
  assert.match(text, /Price 24\.90 EUR/);
  assert.match(
    text,
    /Payment pay-2 Status Paid.*Asked 0\.000398400000000001 BTC Received 0\.0003 BTC.*Payment pay-1 Status Expired/,
  );
  for (const { message } of (await till.find('17')).history) assert.ok(text.includes(message), message);
});
