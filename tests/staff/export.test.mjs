import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { staffPage } from 'tillwatch/staff';
import { STAFF_URL } from '../../harness/back-office.mjs';
import {
  download,
  openDesk,
  PAID,
  placeMany,
  quietLog,
  readyDesk,
  SHORT,
  spoil,
  watchedStore,
} from './support.mjs';

const ALL = `${STAFF_URL}?view=orders&export=csv`;

test('amounts are exact, every payment with money has a row, and the price is counted once', async (t) => {
  const { handle, place, report } = await readyDesk(t);
  const amount = '12345.123456789012345678';
  await place('17', { outcome: 'expired' }, { amount });
  await place('17', { outcome: 'paid', received: amount }, { amount });
  await report('pay-1', { received: '0.10' });
  const { rows, warning, name } = await download(handle, ALL);
  const at = '2026-03-01T12:00:00.000+00:00';
  const first = {
    order_id: '17',
    created_at: at,
    state: 'fulfilled',
    cancelled: 'false',
    price: amount,
    price_currency: 'USDT',
    paid_at: at,
    fulfilled_at: at,
    problems: 'paid_twice',
    payment_id: 'pay-1',
    payment_outcome: 'expired',
    method: '',
    asked: amount,
    received: '0.10',
    dismissed: '',
    other_money: '',
    currency: 'USDT',
    asked_currency: 'USDT',
    kept: '0.10',
    provider: 'obedient',
  };
  const second = {
    ...first,
    price: '',
    payment_id: 'pay-2',
    payment_outcome: 'paid',
    received: amount,
    kept: amount,
  };
  assert.deepEqual([rows, warning, name], [[first, second], undefined, 'orders.csv']);
});

test('no cell can be a formula, or break out of its place', async (t) => {
  const { handle, place } = await readyDesk(t);
  const cells = {
    '=1+1': "'=1+1",
    '+1': "'+1",
    '-1': "'-1",
    '@SUM(A1)': "'@SUM(A1)",
    'a;=1+1': "a;'=1+1",
    'a,"b"\r\n=c': 'a,"b"\r\n\'=c',
    'é-1': 'é-1',
  };
  for (const id of Object.keys(cells)) await place(id);
  assert.deepEqual((await download(handle, ALL)).ids.sort(), Object.values(cells).sort());
});

test('a list is exported with all its pages, and by the days that are typed, shown or not', async (t) => {
  const desk = await readyDesk(t, {}, '2026-02-28T23:59:59Z');
  await desk.place('february', SHORT);
  t.mock.timers.tick(1000);
  await desk.place('paid', PAID);
  const ids = await placeMany(t, desk, 30, SHORT);
  const { links } = await (await desk.open()).follow('Next page');
  const problems = await download(desk.handle, links.find(({ name }) => name.startsWith('Export')).href);
  assert.deepEqual(problems.ids, ['february', ...ids]);

  const page = await desk.open('?view=orders');
  assert.match(page.source, /<button name="export" value="csv">/);
  const filtered = await download(
    desk.handle,
    page.addressWith({ state: 'review', from: '2026-03-01', export: 'csv' }),
  );
  assert.deepEqual([filtered.ids, filtered.name], [ids.toReversed(), 'orders-review-from-2026-03-01.csv']);
});

test('if another coin came, the page and the file still name the one that was asked for', async (t) => {
  const { handle, place, open, intend } = await readyDesk(t);
  await place('17', { ...PAID, currency: 'TRX' });
  assert.match((await open('?order=17')).text, /Asked 24\.90 USDT Received 24\.90 TRX/);
  assert.match(
    (await intend('17', 'Fulfil')).text,
    /24\.90 TRX on payment pay-1 has come, where 24\.90 USDT was asked/,
  );
  const [row] = (await download(handle, ALL)).rows;
  assert.deepEqual([row.asked_currency, row.currency], ['USDT', 'TRX']);
});

test('after the account has changed, its orders and money are still in every list and file', async (t) => {
  const store = watchedStore();
  await (await readyDesk(t, { store })).place('earlier', SHORT);
  const { handle, till, open } = openDesk({ store, provider: { account: 'another' }, onError() {} });
  await till.reconcile();
  for (const view of ['orders', 'problems', 'ledger']) {
    assert.deepEqual((await open(`?view=${view}`)).listed, ['earlier'], view);
    const { rows, warning } = await download(handle, `?view=${view}&export=csv`);
    assert.deepEqual(
      [rows.map((row) => [row.order_id, row.provider]), warning],
      [[['earlier', 'obedient']], undefined],
    );
  }
  assert.match((await open('?q=earlier')).text, /Provider obedient \(no longer connected/);
});

test('past the limit, the page and the file say so, and the files together are whole', async (t) => {
  const desk = await readyDesk(t, { exportLimit: 4 });
  const ids = await placeMany(t, desk, 8, SHORT);
  assert.match((await desk.open('?view=orders')).text, /One file holds 4 orders at most/);
  for (const [view, expected] of Object.entries({ orders: ids.toReversed(), problems: ids })) {
    const first = await download(desk.handle, `${STAFF_URL}?view=${view}&export=csv`);
    const second = await download(desk.handle, first.rest);
    assert.deepEqual([...first.ids, ...second.ids], expected);
    assert.deepEqual([first.name, second.name], [`${view}-INCOMPLETE.csv`, `${view}-continued.csv`]);
    assert.equal(second.warning, undefined);
  }
});

test('after a failure midway the file links to the rest, and one at the start gives no file', async (t) => {
  quietLog(t);
  const store = watchedStore();
  const desk = await readyDesk(t, { store });
  const ids = await placeMany(t, desk, 300);
  await desk.till.reconcile({ max: 0 });
  const allowing = (calls) => {
    store.calls = 0;
    store.onRead = (_key, record) =>
      store.calls > calls ? Promise.reject(new Error('Too many subrequests')) : record;
  };
  allowing(200);
  const first = await download(desk.handle, ALL);
  assert.match(first.warning, /Reading failed after \d+ orders \(.*Too many subrequests/);
  allowing(200);
  const second = await download(desk.handle, first.rest);
  assert.deepEqual([[...first.ids, ...second.ids], second.warning], [ids.toReversed(), undefined]);

  store.onRead = (key, record) => (key.endsWith('order-299') ? Promise.reject(new Error('down')) : record);
  const { status, headers } = await desk.open(ALL);
  assert.deepEqual([status, headers.has('content-disposition')], [503, false]);
});

test('an unreadable record is named in the file', async (t) => {
  quietLog(t);
  const store = watchedStore();
  const desk = await readyDesk(t, { store });
  await placeMany(t, desk, 3, SHORT);
  spoil(store, 'order-001');
  for (const view of ['orders', 'problems']) {
    const { rows, warning } = await download(desk.handle, `?view=${view}&export=csv`);
    assert.deepEqual(
      rows.filter(({ state }) => state === 'UNREADABLE').map((row) => row.order_id),
      ['order-001'],
    );
    assert.match(warning, /1 order, marked UNREADABLE/);
  }
});

/** Every kind of page and of file holds this warning. */
async function assertWarnsEverywhere(handle, warning) {
  const pages = [
    '',
    '?view=orders',
    '?view=ledger',
    '?order=17',
    '?q=nobody',
    '?order=17&decide=cancel&revision=0&seen=0-0',
  ];
  for (const address of pages) {
    assert.match(await (await handle(new Request(STAFF_URL + address))).text(), warning, address);
  }
  for (const view of ['orders', 'problems', 'ledger']) {
    const file = await download(handle, `?view=${view}&export=csv`);
    assert.match(file.name, /-INCOMPLETE\.csv$/);
    assert.match(file.warning, warning);
  }
}

test('once the schedule has stopped, every page and file says that payments may be missing', async (t) => {
  const { handle, place, open } = await readyDesk(t);
  await place('17');
  assert.doesNotMatch((await open('?order=17')).text, /may be missing/);
  t.mock.timers.tick(3_600_000);
  await assertWarnsEverywhere(handle, /Payments may be missing/);
});

test('during a backfill, every page and file says that older orders may be missing', async (t) => {
  const { till, place } = await readyDesk(t);
  await place('17');
  const health = async () => ({ ...(await till.health()), backfilling: true });
  const handle = staffPage({ till: { ...till, health }, authorize: () => 'Ada' });
  await assertWarnsEverywhere(handle, /Older orders and payments may be missing/);
});

test('an export reads no further than its reader has come', async (t) => {
  const store = watchedStore();
  const desk = await readyDesk(t, { store });
  await placeMany(t, desk, 500);
  store.calls = 0;
  const { body } = await desk.handle(new Request(ALL));
  await nextTurn();
  await body.cancel();
  await nextTurn();
  assert.ok(store.calls < 400, `${store.calls} reads`);
});
