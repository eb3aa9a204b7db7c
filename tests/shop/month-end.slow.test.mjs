// A month's end in each example. The shop is stopped, every clock is set, and it starts again on the same data.
// On 31 March 2030 Berlin changes to summer time, so its April begins at 22:00 UTC, and its March began at 23:00.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { startPostgres } from '../../harness/postgres.mjs';
import { STAFF } from '../../scripts/demo/bar.mjs';
import { startDemo } from '../../scripts/demo/demo.mjs';
import { startNodeShop } from '../../scripts/demo/node-shop.mjs';
import { startWorkerShop } from '../../scripts/demo/worker-shop.mjs';
import { launchChromium } from '../support/chromium.mjs';
import { until } from '../support/until.mjs';
import {
  changeOrder,
  devicesOf,
  follow,
  heading,
  inBar,
  inPage,
  inPanel,
  order,
  orderAt,
  press,
  refund,
} from './browsing.mjs';
import { offsetTo, shiftClock } from './clock/shift.mjs';

const browser = await launchChromium();
after(() => browser.close());

/** Each gives a way to start its shop, again and again on the same data. */
const hosts = {
  async 'the Node example, on PostgreSQL'() {
    const postgres = await startPostgres();
    const NODE_OPTIONS = `--import=${new URL('clock/node.mjs', import.meta.url)}`;
    return {
      start: (settings) => startNodeShop({ ...settings, NODE_OPTIONS }, postgres.url),
      close: postgres.close,
    };
  },
  async 'the Worker example'() {
    const main = fileURLToPath(new URL('clock/worker.mjs', import.meta.url));
    const defaultPersistRoot = mkdtempSync(join(tmpdir(), 'tillwatch-month-'));
    return {
      start: (settings) => startWorkerShop(settings, { main, defaultPersistRoot }),
      close: () => rmSync(defaultPersistRoot, { recursive: true }),
    };
  },
};

/** The demo, with `setClock(time)` for the shop and the providers alike. */
async function startAt(t, firstTime, { start, close }) {
  let running;
  async function setClock(time, settings = demo.settings) {
    await running?.close();
    const offset = offsetTo(time);
    shiftClock(offset);
    running = await start({ ...settings, CLOCK_OFFSET_MS: String(offset) });
    return Object.assign(shop, running);
  }
  const shop = {};
  const demo = await startDemo((settings) => setClock(firstTime, settings));
  t.after(() => demo.close().then(close));
  return { ...demo, setClock };
}

/** Decimal text as a whole number of millionths. */
function millionths(text) {
  const [whole, fraction = ''] = text.split('.');
  return BigInt(whole + fraction.padEnd(6, '0'));
}

/** Adds up `[key, amount]` pairs, and leaves out what comes to nothing. */
function sums(pairs) {
  const totals = new Map();
  for (const [key, amount] of pairs) totals.set(key, (totals.get(key) ?? 0n) + amount);
  return new Map([...totals].filter(([, total]) => total !== 0n));
}

/** All that has moved so far by the providers' own records, for each order, payment and kind. */
function heldBy({ providers: { card, crypto } }) {
  const orderOf = (provider, id) => provider.payments().find(({ ids }) => ids[0] === id).order;
  return [
    ...card.stripe.account.movements.map(({ session, kind, amount, currency }) => [
      `${orderOf(card, session)} card ${session} ${kind} ${currency.toUpperCase()}`,
      BigInt(amount) * 10_000n,
    ]),
    ...crypto.sandbox
      .payments()
      .map(({ id, paidAmount, currency }) => [
        `${orderOf(crypto, id)} crypto ${id} payment ${currency}`,
        millionths(paidAmount ?? '0'),
      ]),
  ];
}

/** What people do in the shop. Each resolves once the shop has shown that it knows. */
function peopleAt(t, { url, network }) {
  const { device, staffOn } = devicesOf(browser, url);

  async function buy(way) {
    const page = await device(t);
    await page.goto('/');
    await order(page, `Buy ${way}`);
    await inPanel(page, way === 'by card' ? 'Go to the payment page' : 'SANDBOX0');
    return { page, ...orderAt(page.url()) };
  }

  /** Presses a button of the bar on the order's page, waits for the page to say `text`, and leaves. */
  async function play(placed, button, text) {
    await placed.page.goto(placed.link);
    await inBar(placed.page, button);
    await inPage(placed.page, text);
    return leave(placed);
  }
  async function leave(placed) {
    await placed.page.goto('about:blank');
    return placed;
  }
  const paidByCard = async () => play(await buy('by card'), 'Pay', 'On its way');
  const refunded = async (placed, Amount) => refund(await staffOn(t, placed.id), { Amount });
  const disputed = (placed) => play(placed, 'Dispute', 'Payment disputed');

  /** The buyer switches to a card, pays that, and then pays the coin too. */
  async function paidTwice() {
    const placed = await buy('with TRX');
    await changeOrder(placed.page, 'Pay by card');
    await inPanel(placed.page, 'Go to the payment page');
    await play(placed, 'Pay', 'On its way');
    return play(placed, 'Pay anyway', 'The order was paid without it');
  }

  /** A short, a late, a double, a refunded and a disputed payment. */
  const busyHour = () =>
    Promise.all([
      buy('with USDT').then((placed) => play(placed, 'Pay short', 'Received: 1.00')),
      buy('with USDT').then((placed) => play(placed, 'Pay late', 'Received: 26.89')),
      paidTwice(),
      paidByCard().then((placed) => refunded(placed, '5.00')),
      paidByCard().then(disputed),
    ]);

  /** Pays a card payment with the page closed and the webhook lost, so that the shop does not know yet. */
  async function paidUnheard() {
    const placed = await leave(await buy('by card'));
    network.losing.add(placed.id);
    network.paymentsOf(placed.id)[0].actions.Pay();
    await until(() => network.deliveries.some(({ order }) => order === placed.id));
    return placed;
  }

  /** The rows of the file that the books offer for a period. */
  async function download(period) {
    const page = await device(t, { httpCredentials: STAFF.owner });
    await page.goto('/staff');
    await follow(page, 'Books');
    await follow(page, period);
    const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Export as CSV')]);
    const lines = readFileSync(await file.path(), 'utf8')
      .trim()
      .split(/\r?\n/);
    const [names, ...rows] = lines.map((line) => line.split(','));
    return rows.map((row) => Object.fromEntries(names.map((name, at) => [name, row[at]])));
  }
  return { buy, busyHour, disputed, download, leave, paidByCard, paidUnheard, play, refunded };
}

function assertBooks(rows, held, day) {
  const inFile = rows.map(({ order_id, provider, payment_id, kind, currency, amount }) => [
    `${order_id} ${provider} ${payment_id} ${kind} ${currency}`,
    millionths(amount),
  ]);
  assert.deepEqual(sums(inFile), sums(held));
  assert.deepEqual(new Set(rows.map(({ kind }) => kind)), new Set(['payment', 'refund', 'chargeback']));
  for (const { at } of rows) assert.match(at, day);
}

for (const [name, host] of Object.entries(hosts)) {
  test(`each month's file equals what the providers hold for it: ${name}`, async (t) => {
    const demo = await startAt(t, '2030-03-31T23:48:00+02:00', await host());
    const people = peopleAt(t, demo);

    const [, , , , firstDisputed] = await people.busyHour();
    const [toRefund, toDispute, cardToPay, coinToPay] = await Promise.all([
      people.paidByCard(),
      people.paidByCard(),
      people.buy('by card').then(people.leave),
      people.buy('with USDT').then(people.leave),
    ]);
    const unheard = await people.paidUnheard();
    const march = heldBy(demo);
    assert.ok(Date.now() < Date.parse('2030-04-01T00:00:00+02:00'), 'March ran out while the test was in it');

    await demo.setClock('2030-04-01T00:00:05+02:00');
    await Promise.all([
      people.play(coinToPay, 'Pay', 'Received: 26.89'),
      people.play(cardToPay, 'Pay', 'On its way'),
      people.refunded(toRefund, '24,90'),
      people.disputed(toDispute),
      people.play(firstDisputed, 'Win the dispute', 'stays with the shop'),
    ]);
    await people.busyHour();
    // The shop learns of this one only after midnight, and it belongs to March all the same.
    await unheard.page.goto(unheard.link);
    await heading(unheard.page, 'On its way');
    await people.leave(unheard);
    const april = [...heldBy(demo), ...march.map(([key, amount]) => [key, -amount])];

    const marchFile = await people.download('Last month');
    assertBooks(marchFile, march, /^2030-03-31T23:.*\+02:00$/);
    assertBooks(await people.download('This month'), april, /^2030-04-01T00:.*\+02:00$/);

    // Once March has closed, more money for its orders leaves its file as it was.
    await demo.setClock('2030-04-20T12:00:00+02:00');
    await people.refunded(unheard, '1');
    assert.deepEqual(await people.download('Last month'), marchFile);
  });
}
