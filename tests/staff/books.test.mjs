import assert from 'node:assert/strict';
import { test } from 'node:test';
import { staffPage } from 'tillwatch/staff';
import { STAFF_URL } from '../../harness/back-office.mjs';
import { download, IN_EUROS, openDesk, PAID, quietLog, readyDesk, walk } from './support.mjs';

const DECEMBER = '?view=ledger&from=2025-12-01&to=2025-12-31';
const JANUARY = '?view=ledger&from=2026-01-01&to=2026-01-31';
const BERLIN = { timeZone: 'Europe/Berlin' };

/** Moves the clock, and runs the schedule as if it had never paused. */
async function travel(t, { till }, time) {
  t.mock.timers.setTime(Date.parse(time));
  await till.reconcile();
}

const refund = async ({ till }, id, amount) =>
  till.refund(id, { amount, revision: (await till.find(id)).revision });

test('each sum is in the file of the day that it moved, on the shop’s clocks', async (t) => {
  const desk = await readyDesk(t, BERLIN, '2025-12-31T23:55:00+01:00');
  await desk.place('=old', PAID, IN_EUROS);
  await desk.place('new', undefined, IN_EUROS);
  await travel(t, desk, '2026-01-01T00:05:00+01:00');
  await desk.report('pay-2', PAID);
  await refund(desk, '=old', '4.90');
  await travel(t, desk, '2026-02-04T00:00:00+01:00');

  const december = await download(desk.handle, `${DECEMBER}&export=csv`);
  assert.equal(december.name, 'books-from-2025-12-01-to-2025-12-31.csv');
  assert.equal(
    december.text,
    'at,order_id,kind,amount,currency,price,price_currency,provider,payment_id\r\n' +
      "2025-12-31T23:55:00.000+01:00,'=old,payment,24.90,EUR,24.90,EUR,obedient,pay-1\r\n",
  );
  const { rows } = await download(desk.handle, `${JANUARY}&export=csv`);
  assert.deepEqual(rows.map(({ at, kind, amount }) => `${at} ${kind} ${amount}`).sort(), [
    '2026-01-01T00:05:00.000+01:00 payment 24.90',
    '2026-01-01T00:05:00.000+01:00 refund -4.90',
  ]);
});

test('the page has exact totals for each currency and provider, and the money of each day', async (t) => {
  const desk = await readyDesk(t, { providers: { card: {}, coins: {} } }, '2026-01-10T12:00:00Z');
  const pay = (id, amount, currency, provider) =>
    desk.place(id, { outcome: 'paid', received: amount }, { amount, currency, provider });
  await pay('a', '0.1', 'EUR', 'card');
  await pay('b', '0.2', 'eur', 'coins');
  await pay('c', '12345.123456789012345678', 'ETH', 'coins');
  await pay('d', '0.000000000000000001', 'ETH', 'coins');
  await pay('e', '199', 'EUR', 'card');
  await travel(t, desk, '2026-01-12T12:00:00Z');
  await refund(desk, 'e', '50');
  await desk.report('pay-5', { disputes: [{ id: 'dispute-1', amount: '100', status: 'lost' }] }, 'card');

  const { text, source } = await desk.open(JANUARY);
  for (const row of [
    'card 199.10 EUR -50.00 EUR -100.00 EUR 49.10 EUR',
    'coins 0.20 EUR 0.00 EUR 0.00 EUR 0.20 EUR',
    'All providers 199.30 EUR -50.00 EUR -100.00 EUR 49.30 EUR',
    'coins 12345.123456789012345679 ETH 0 ETH 0 ETH 12345.123456789012345679 ETH',
    '2026-01-10 199.30 EUR 0.00 EUR 2026-01-12 0.00 EUR -150.00 EUR',
  ]) {
    assert.ok(text.includes(row), `${row} in ${text}`);
  }
  const [chart] = source.match(/<svg[^>]*in EUR.*?<\/svg>/s);
  const bars = [...chart.matchAll(/class="(\w+)" x="(\d+)\.1" y="([\d.]+)" width="0.8" height="([\d.]+)"/g)];
  assert.deepEqual(
    bars.map((bar) => bar.slice(1).join(' ')),
    ['in 9 0.00 57.06', 'out 11 57.06 42.94'],
  );
});

test('last month is one click away, by the shop’s calendar, and is final three days after its end', async (t) => {
  const desk = await readyDesk(t, BERLIN, '2026-01-01T00:30:00+01:00');
  const books = await desk.open('?view=ledger');
  assert.deepEqual(books.values, { view: 'ledger', from: '2026-01-01', to: '2026-01-31' });
  const lastMonth = await books.follow('Last month');
  assert.equal(lastMonth.url.search, DECEMBER);
  const file = books.links.find(({ name }) => name === 'Export last month').href;
  assert.equal(file, `${DECEMBER}&export=csv`);

  await travel(t, desk, '2026-01-03T23:59:59.999+01:00');
  assert.match(
    (await desk.open(DECEMBER)).text,
    /not final yet.*final from 2026-01-04 00:00:00.*No money moved/,
  );
  assert.match((await download(desk.handle, file)).name, /-NOT-FINAL\.csv$/);
  await travel(t, desk, '2026-01-04T00:00:00+01:00');
  assert.doesNotMatch((await desk.open(DECEMBER)).text, /not final/);
  assert.doesNotMatch((await download(desk.handle, file)).name, /FINAL/);
});

test('a day has all its hours and no other, wherever and however the clocks change', async () => {
  const { till } = openDesk();
  for (const [timeZone, day, start, hours] of [
    ['Europe/Berlin', '2026-03-29', '00:00+01:00', 23],
    ['Europe/Berlin', '2026-10-25', '00:00+02:00', 25],
    ['America/Santiago', '2024-09-08', '01:00-03:00', 23],
    ['America/Santiago', '2024-04-06', '00:00-03:00', 25],
    ['America/Havana', '2024-11-03', '00:00-04:00', 25],
    ['America/St_Johns', '2024-03-10', '00:00-03:30', 23],
    ['Australia/Lord_Howe', '2024-10-06', '00:00+10:30', 23.5],
    ['Asia/Kathmandu', '2024-02-29', '00:00+05:45', 24],
    ['Pacific/Kiritimati', '2024-01-01', '00:00+14:00', 24],
  ]) {
    const periods = [];
    async function* ledger(period) {
      periods.push(period);
      yield* [];
    }
    const handle = staffPage({ till: { ...till, ledger }, authorize: () => 'Ada', timeZone });
    await download(handle, `?view=ledger&from=${day}&to=${day}&export=csv`);
    const from = Date.parse(`${day}T${start}`);
    assert.deepEqual(periods, [{ from, to: from + hours * 3_600_000 }], `${timeZone} ${day}`);
  }
});

test('the hour that comes twice is told apart by its offset', async (t) => {
  const desk = await readyDesk(t, BERLIN, '2026-10-25T00:30:00Z');
  await desk.place('first', PAID);
  await travel(t, desk, '2026-10-25T01:30:00Z');
  await desk.place('second', PAID);
  const { rows } = await download(desk.handle, '?view=ledger&from=2026-10-25&to=2026-10-25&export=csv');
  assert.deepEqual(
    rows.map(({ at }) => at),
    ['2026-10-25T02:30:00.000+02:00', '2026-10-25T02:30:00.000+01:00'],
  );
  assert.match(
    (await desk.open('?order=second')).source,
    /Times are in Europe\/Berlin.*>2026-10-25 02:30:00</s,
  );
});

test('pages, and files that were cut off, miss and repeat no entry, even among those of one instant', async (t) => {
  quietLog(t);
  const desk = await readyDesk(t, {}, '2026-01-10T12:00:00Z');
  const ids = Array.from({ length: 110 }, (_, index) => `order-${index + 100}`);
  for (const [index, id] of ids.entries()) {
    await desk.place(id, PAID);
    if (index === 69) t.mock.timers.tick(1);
  }
  assert.deepEqual((await walk(await desk.open(JANUARY))).sort(), ids);

  async function* ledger(period) {
    let given = 0;
    for await (const entry of desk.till.ledger(period)) {
      if (++given > 80) throw new Error('Too many subrequests');
      yield entry;
    }
  }
  const handle = staffPage({ till: { ...desk.till, ledger }, authorize: () => 'Ada' });
  const first = await download(handle, `${JANUARY}&export=csv`);
  assert.match(first.warning, /Reading failed after 80 rows/);
  const second = await download(handle, first.rest);
  assert.deepEqual([[...first.ids, ...second.ids].sort(), second.warning], [ids, undefined]);

  const page = await (await handle(new Request(STAFF_URL + JANUARY))).text();
  assert.match(page, /could not be added up/);
  assert.doesNotMatch(page, /Chargebacks/);
});
