// Every state that an order can reach, on a real till that holds requests, as its buyer sees it on the hosted page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createTill, ProviderError } from 'tillwatch/till';
import { memoryStore } from 'tillwatch/webhook';
import { HOUR } from '../../harness/clock.mjs';
import { until } from '../support/until.mjs';
import { useBrowser } from './support/browser.mjs';
import { part, wakeUp } from './support/scenes.mjs';

const visit = useBrowser();

const ORDER = { id: '7', amount: '20.00', currency: 'EUR', returnUrl: 'https://shop.example/orders/7' };
const CLAIM_URL = 'https://pay.example/claim/1';
const LIFE_MS = 900_000;

/** A shop whose provider asks 2,000 sat for each euro, and says of each payment what the test tells it to. */
function openShop({ limits, keyRetentionMs, create = () => {}, refund, cancel, ...options }) {
  const payments = [];
  const provider = {
    account: 'test',
    limits,
    keyRetentionMs,
    async create({ amount, currency }) {
      const id = String(payments.length);
      const asked = { amount: String(amount * 2000), currency: 'sat', price: { amount, currency } };
      const open = {
        outcome: 'pending',
        received: '0',
        address: `address-${id}`,
        expiresAt: Date.now() + LIFE_MS,
      };
      return payments[payments.push({ id, ...asked, ...open, ...create() }) - 1];
    },
    read: async (id) => (shop.isDown ? Promise.reject(new Error('No reply')) : payments[id]),
    cancel: cancel && (async (id) => void Object.assign(payments[id], { outcome: 'cancelled' })),
    async refund({ paymentId, amount, key }) {
      const made = { id: 'refund', amount, key, status: 'succeeded', ...refund };
      payments[paymentId].refunds = [made];
      return made;
    },
  };
  const quiet = { onPaid() {}, onProblem() {}, onError() {} };
  const till = createTill({
    provider,
    store: memoryStore(),
    namespace: 'shop',
    holdMs: 25_000,
    ...quiet,
    ...options,
  });
  function report(id, news) {
    payments[id] = { ...payments[id], ...news };
    return till.settle(String(id));
  }
  const shop = { till, report, isDown: false, skippedMs: 0 };
  return shop;
}

const asSeen = async (till) => ({ revision: (await till.find(ORDER.id)).revision });

// What may happen to an order.
const reported =
  (outcome, received = '0', payment = 0) =>
  ({ report }) =>
    report(payment, { outcome, received });
const decided =
  (decision) =>
  async ({ till }) =>
    till.resolve(ORDER.id, decision, await asSeen(till));
const refunded =
  (options) =>
  async ({ till }) =>
    till.refund(ORDER.id, { ...options, ...(await asSeen(till)) });
const changed =
  (news) =>
  ({ report }) =>
    report(0, news);
const amended =
  (changes) =>
  ({ till }) =>
    till.amend(ORDER.id, changes);
const cancelled = ({ till }) => till.cancel(ORDER.id);
const startedAgain = ({ till }) => till.checkout(ORDER);
const erased = ({ till }) => till.forget(ORDER.id);
/** The till's clock leaps, and its schedule runs. The page's clock is its own. */
const after = (ms) => (shop) => {
  shop.skippedMs += ms;
  return shop.till.reconcile();
};
const providerDown = (isDown) => (shop) => Object.assign(shop, { isDown });
const inTurn =
  (...events) =>
  async (shop) => {
    for (const event of events) await event(shop);
  };
const [FULL, PART] = ['40000', '30000'];

// What the buyer may be told: the view, and all that it must say. `offers` names the ways to pay in it, if any.
const INVITATION = /start a new payment/;
const IF_SENT = /Already sent the money\?\s+Do not pay again/;
const screen = (view, says, offers = []) => ({ view, says, offers });
const pay = (address, says) => screen('waiting', [/Just paid\? Do not pay again/, ...says], [address]);
const payInstead = (amount) =>
  pay('address-1', [
    RegExp(`details have changed.*before you pay again.*Send exactly\\s+${amount} sat`, 's'),
  ]);
const PAY = pay('address-0', [/Send exactly\s+40000 sat\s+Price\s+20\.00 EUR/]);
const PAID = screen('paid', [/^Payment received\s+Thank you/]);
const CHECKING = screen('checking', [/Do not send it again/]);
const REVIEW = screen('review', [/Do not send any money for now\. If you have paid, do not pay again/]);
const CONTACT = { ...screen('review', [/^Please contact the shop.*do not pay again/]), never: /checking/ };
const CALLED_OFF = screen('cancelled', [/^Order cancelled\s+Do not send any money/, IF_SENT]);
const STILL_OPEN = {
  ...screen('cancelled', [/^Order cancelled\s+Do not pay it/, IF_SENT]),
  never: /no longer/,
};
const owed = (amount) => ({
  ...screen('cancelled', [
    RegExp(`stays cancelled and will not be delivered.*To be refunded\\s+${amount} (sat|SAT)`),
  ]),
  never: /checking|Missing|Thank you/,
});
const moneyBack = (view, says, amount) => ({
  ...screen(view, [says, RegExp(`Money back\\s+${amount} (sat|SAT)`)]),
  never: /Thank you|Received|Missing|Paid extra|difference/,
});
const REFUNDED = moneyBack('refunded', /^Payment refunded\s+Money has been returned/, FULL);
const paidExtra = (amount) =>
  screen('paid', [
    RegExp(`^Payment received.*Contact the shop about the difference.*Paid extra\\s+${amount} sat`),
  ]);
/** The page no longer follows an order that has shipped, and asks when the buyer comes back to it. */
const onReturn = (told) => ({ ...told, needsReturn: true });
const ended = (view) => screen(view, [INVITATION, IF_SENT], ['a new payment']);
const DISMISSED = {
  ...screen('cancelled', [/does not count.*full amount/], ['a new payment']),
  never: /again/,
};

/** Each story starts at the screen `first`. Each step is what happens, and what the buyer must then be told. */
const stories = {
  'pays, and the provider checks it': {
    steps: [
      [reported('checking'), CHECKING],
      [reported('paid', FULL), PAID],
    ],
  },
  'pays too much, and gets the difference back': {
    steps: [
      [reported('paid', '50000'), paidExtra('10000')],
      [refunded({ amount: '10000' }), moneyBack('paid', /^Payment received/, '10000')],
    ],
  },
  'pays, and is refunded after shipping': {
    steps: [
      [reported('paid', FULL), PAID],
      [refunded(), onReturn(REFUNDED)],
    ],
  },
  'gets a part back, and then the rest': {
    steps: [
      [reported('paid', FULL), PAID],
      [
        refunded({ amount: '10000', outside: true }),
        onReturn(moneyBack('paid', /^Payment received/, '10000')),
      ],
      [refunded(), onReturn(REFUNDED)],
    ],
  },
  'has to claim a refund': {
    shop: { refund: { status: 'pending', url: CLAIM_URL } },
    steps: [
      [reported('paid', FULL), PAID],
      [refunded(), onReturn({ ...moneyBack('refunded', /^Refund in progress\s+Claim/, FULL), claims: true })],
      [changed({ refunds: [{ id: 'refund', amount: FULL, status: 'succeeded' }] }), REFUNDED],
    ],
  },
  'disputes the payment, and the bank sides with the shop': {
    steps: [
      [reported('paid', FULL), PAID],
      [
        changed({ disputes: [{ id: 'dispute', amount: FULL, status: 'open' }] }),
        onReturn(moneyBack('refunded', /^Payment disputed/, FULL)),
      ],
      [changed({ disputes: [{ id: 'dispute', amount: FULL, status: 'won' }] }), PAID],
    ],
  },
  'has a voucher for it all': {
    shop: { allowFree: true },
    order: { amount: '0' },
    first: { ...screen('paid', [/^Order confirmed\s+There is nothing to pay/]), never: /received|EUR/i },
    steps: [],
  },
  'pays a little short, within the tolerance': {
    shop: { tolerancePercent: 1 },
    steps: [[reported('paid', '39900'), PAID]],
  },
  'pays for what is sold out, and is cancelled and refunded': {
    shop: { onPaid: () => Promise.reject(new Error('No stock')) },
    steps: [
      [reported('paid', FULL), PAID],
      [cancelled, owed(FULL)],
      [refunded(), REFUNDED],
    ],
  },
  'pays a part, and then the rest': {
    steps: [
      [reported('pending', PART), screen('underpaid', [/Do not send more.*Missing\s+10000 sat/s])],
      [reported('paid', FULL), PAID],
    ],
  },
  'pays short, and staff accept it': {
    steps: [
      [reported('paid', PART), REVIEW],
      [decided('fulfil'), PAID],
    ],
  },
  'pays short, is refunded, and starts again': {
    steps: [
      [reported('expired', PART), REVIEW],
      [decided('dismiss'), DISMISSED],
      [startedAgain, { ...pay('address-1', []), never: /changed|If you have paid/ }],
    ],
  },
  'lets the time run out, and pays in another tab': {
    steps: [
      [reported('expired'), ended('expired')],
      [startedAgain, payInstead(FULL)],
      [reported('paid', FULL, 1), PAID],
    ],
  },
  'pays late': {
    steps: [
      [reported('expired'), ended('expired')],
      [reported('paid', FULL), PAID],
    ],
  },
  'pays both an old payment and a new one': {
    steps: [
      [reported('failed'), ended('failed')],
      [startedAgain, payInstead(FULL)],
      [reported('paid', FULL, 1), PAID],
      [reported('paid', FULL, 0), onReturn(paidExtra(FULL))],
    ],
  },
  'has the payment cancelled by the provider': { steps: [[reported('cancelled'), ended('cancelled')]] },
  'may have paid, while the deadline passes with no word': {
    steps: [
      [
        ({ report }) => report(0, { expiresAt: Date.now() - 1 }),
        screen('overdue', [/If you have already paid, stay/]),
      ],
      [reported('paid', FULL), PAID],
    ],
  },
  'sent a transfer that never counted, and checks out again': {
    steps: [
      [reported('checking'), CHECKING],
      [reported('expired'), screen('expired', [/A transfer was on its way/, IF_SENT])],
      [startedAgain, pay('address-1', [/A transfer was on its way for an earlier payment/])],
    ],
  },
  'sent a transfer that the provider no longer sees': {
    steps: [
      [reported('checking'), CHECKING],
      [
        reported('pending'),
        screen('waiting', [/If you have paid, do not pay again.*Send exactly/s], ['address-0']),
      ],
    ],
  },
  'paid a part that the provider takes back': {
    steps: [
      [reported('checking', PART), screen('underpaid', [/Do not send/])],
      [reported('expired'), CONTACT],
    ],
  },
  'may have paid, and the status is in no list': {
    steps: [[reported('unknown'), screen('unknown', [/If you have paid, do not pay again/])]],
  },
  'cancels the order, yet pays in the old tab': {
    steps: [
      [cancelled, STILL_OPEN],
      [reported('paid', FULL), owed(FULL)],
      [decided('fulfil'), PAID],
    ],
  },
  'cancels at a provider that closes the payment': {
    shop: { cancel: true },
    steps: [[cancelled, CALLED_OFF]],
  },
  'cancels an order that holds money, and is refunded': {
    steps: [
      [reported('expired', PART), REVIEW],
      [cancelled, owed(PART)],
      [refunded(), moneyBack('refunded', /^Payment refunded/, PART)],
    ],
  },
  'changes the cart, and pays the old payment': {
    steps: [
      [amended({ amount: '30.00' }), payInstead('60000')],
      [reported('paid', FULL), REVIEW],
    ],
  },
  'changes the coin, and pays the old payment': {
    steps: [
      [amended({ method: 'other' }), payInstead(FULL)],
      [reported('paid', FULL), PAID],
    ],
  },
  'changes the cart, and must wait for the new payment': {
    shop: { limits: [{ size: 1, windowMs: 120_000, calls: ['create'] }] },
    steps: [
      [
        amended({ amount: '30.00' }),
        screen('preparing', [/^You are in line.*do not pay again.*Estimated wait\s+\d+ minutes?/s]),
      ],
    ],
  },
  'comes while the provider is busy, and gives up': {
    shop: {
      create: () => {
        throw new ProviderError('busy', 'Try later');
      },
    },
    first: screen('preparing', [/will appear/]),
    steps: [[cancelled, CALLED_OFF]],
  },
  'gets only payments that fail at once': {
    shop: { create: () => ({ outcome: 'failed' }) },
    first: ended('failed'),
    steps: [],
  },
  'is stuck, since nobody knows whether a payment was made': {
    shop: {
      keyRetentionMs: HOUR,
      create: () => {
        throw new Error('No reply');
      },
    },
    first: screen('preparing', [/will appear/]),
    steps: [
      [inTurn(after(2 * HOUR), after(HOUR)), CONTACT],
      [startedAgain, CONTACT],
    ],
  },
  'may have paid, while the provider is down': {
    steps: [
      [inTurn(providerDown(true), after(120_000), after(120_000)), { ...PAY, isStale: true }],
      [inTurn(providerDown(false), reported('paid', FULL)), PAID],
    ],
  },
  'comes back to an order that was erased': {
    steps: [
      [reported('expired'), ended('expired')],
      [
        inTurn(after(25 * HOUR), erased),
        { ...screen('cancelled', [/^Order closed.*Do not send any money/]), isErased: true },
      ],
    ],
  },
  'must never see a payment for a wrong amount': {
    shop: { create: () => ({ price: { amount: '2000', currency: 'EUR' } }) },
    first: CONTACT,
    steps: [],
  },
};

async function assertTold(
  page,
  { view, says, offers, never = /$./, claims, needsReturn, isStale, isErased },
) {
  const card = page.locator(`[part="card ${view}"]`);
  const shown = says.reduce(
    (card, hasText) => card.filter({ hasText: RegExp(hasText.source.replaceAll('\\s+', '\\s*'), 's') }),
    card,
  );
  if (needsReturn) await until(() => wakeUp(page).then(() => shown.count()), 10).catch(() => {});
  await shown.waitFor().catch(async () => {
    assert.fail(`Expected ${view} with ${says}, but it says:\n${await part(page, 'card').innerText()}`);
  });
  const text = await card.innerText();
  const addresses = await part(page, 'address').allInnerTexts();
  assert.deepEqual([...addresses, ...(INVITATION.test(text) ? ['a new payment'] : [])], offers, text);
  assert.doesNotMatch(text, never);
  const claimLinks = await part(page, 'claim-refund').evaluateAll((links) => links.map(({ href }) => href));
  assert.deepEqual(claimLinks, claims ? [CLAIM_URL] : []);
  // Erasing an order erases its `returnUrl`.
  if (addresses.length === 0 && !isErased)
    assert.equal(await part(page, 'return').getAttribute('href'), ORDER.returnUrl);
  await part(page, 'connection').waitFor({ state: isStale ? 'visible' : 'hidden' });
}

for (const [story, { shop: options = {}, order, first = PAY, steps }] of Object.entries(stories)) {
  test(`a buyer who ${story}`, async (t) => {
    const shop = openShop(options);
    const { now } = Date;
    t.mock.method(Date, 'now', () => now() + shop.skippedMs);
    const { site, page, warnings } = await visit(t, { till: shop.till });
    await page.clock.resume();
    const { token } = await shop.till.checkout({ ...ORDER, ...order });
    await page.goto(`${site.url}/?token=${token}`);
    await assertTold(page, first);
    for (const [happen, told] of steps) {
      await happen(shop);
      // The page learns of it by itself, and says the same after a reload.
      await assertTold(page, told);
      await page.reload();
      await assertTold(page, told);
    }
    assert.deepEqual(warnings, []);
  });
}
