// What buyers do, and what befalls their money. Each habit has a name and a weight.
import { DAY, HOUR, MINUTE, sleep } from '../clock.mjs';
import { anyOf, chance } from '../random.mjs';
import { Buyer, FREE } from './buyer.mjs';
import { dawdle, weighted } from './chance.mjs';
import { times, units } from './money.mjs';
import { refundOnRequest } from './refunding.mjs';
import { dispute, refundFromDashboard } from './returns.mjs';
import { erase, meddle, serve } from './staff.mjs';

/** Steps for a buyer with a tab open, one after the other. */
const steps =
  (...all) =>
  async (buyer, tab) => {
    for (const step of all) {
      await step(buyer, tab);
      if (chance(0.15)) await buyer.look();
    }
  };
const oneOf =
  (...all) =>
  (buyer, tab) =>
    anyOf(all)(buyer, tab);
const nothing = () => {};

const soon = () => sleep(1000 + Math.random() * MINUTE);
const aWhile = () => dawdle(2 * HOUR);
const daysLater = () => dawdle(25 * DAY);
const justExpired = () => sleep(15 * MINUTE + Math.random() * MINUTE);
/** A payment expires after 15 minutes. Most late money comes soon after that, and some after the till's last look. */
const afterExpiry = () => sleep(15 * MINUTE).then(() => dawdle(30 * HOUR));
const sometime = oneOf(soon, aWhile, afterExpiry);
const anyTime = oneOf(soon, aWhile, daysLater);

const pay = (share) => (buyer, tab) => buyer.pay(tab, share);
const send = (share, outcome) => (buyer, tab) => buyer.send(tab, share, outcome);
const alter = (changes) => (buyer, tab) => buyer.alter(tab, changes);
const amend = (what) => (buyer) => buyer.amend(what);
const buy = (buyer) => buyer.buy();
const look = (buyer) => buyer.look();
const cancel = (buyer) => buyer.cancel();
const comeBack = async (buyer) => buyer.pay(await buyer.buy());
const reverse = alter({ outcome: 'cancelled', received: '0' });
const checking = oneOf(send(0, 'checking'), send(1, 'checking'));
const goBack = oneOf(
  ...['pending', 'checking', 'expired', 'failed', 'unknown'].map((outcome) => alter({ outcome })),
);
const staff =
  (verb, meanwhile = nothing) =>
  (buyer, tab) =>
    serve(buyer.world, buyer.order, verb, () => meanwhile(buyer, tab));

const askForRefund = ({ world, order }) => refundOnRequest(world, order);
const askForErasure = ({ world, order }) => erase(world, order);
const chargeBack = (buyer, tab) => dispute(buyer.world, buyer.paymentIn(tab), anyOf([1, 1, 0.3]));

function getRefundThere(buyer, tab) {
  const payment = buyer.paymentIn(tab);
  if (payment.isRefundedOutside) return;
  payment.isRefundedThere = true;
  refundFromDashboard(buyer.world, payment, units(tab.amount) * anyOf([0.2, 0.5, 1, 2]));
}
const anyReturn = oneOf(askForRefund, askForRefund, getRefundThere, chargeBack);
const atOnce =
  (...all) =>
  (buyer, tab) =>
    Promise.all(all.map((step) => dawdle(2000).then(() => step(buyer, tab))));

/** The shop cannot ship for hours, or now and then for days. */
function sellOut({ order }) {
  order.restockedAt = Date.now() + (chance(0.1) ? 4 * DAY : Math.random() * 3 * HOUR);
}

/** Opens a second tab with `open`, and pays in the old one, the new one or both. */
const twoTabs = (open) => async (buyer, first) => {
  const second = await open(buyer);
  const outcome = anyOf(['paid', 'paid', undefined]);
  for (const tab of anyOf([[first], [second], [first, second], [second, first]])) {
    await anyOf([soon, soon, aWhile])();
    buyer.send(tab, 1, outcome);
  }
};

async function payBothLate(buyer, first) {
  const second = await buyer.buy();
  await justExpired();
  for (const tab of [first, second]) buyer.send(tab, 1);
}

/** Comes back to one expired payment after another, and at last pays in any of those tabs. */
async function dither(buyer, first) {
  const tabs = [first];
  while (tabs.length < 9) tabs.push(await sleep(16 * MINUTE).then(() => buyer.buy()));
  buyer.pay(anyOf(tabs));
}

/** Does one thing after another with no plan, in any of their tabs, to reach what no story has thought of. */
async function improvise(buyer, first) {
  const tabs = [first];
  const inNewTab = (open) => async () => tabs.push((await open(buyer)) ?? first);
  const moves = [
    [6, oneOf(pay(1), pay(1), pay(0.5), pay(1.2), send(1), send(0.5), checking)],
    [4, anyReturn],
    [3, inNewTab(oneOf(buy, amend(), amend('provider')))],
    [2, oneOf(staff('fulfil'), staff('dismiss'), staff('refund'))],
    [1, oneOf(cancel, sellOut, reverse, askForErasure)],
  ];
  for (let left = 3 + Math.random() * 6; left > 0; left--)
    await steps(oneOf(nothing, soon, soon, aWhile), weighted(moves))(buyer, anyOf(tabs));
}

const payInFull = steps(soon, pay(1));

/** What a buyer does who got no payment. Each gives a tab if that has changed. */
const GIVING_UP = [
  [4, nothing],
  [2, (buyer) => buyer.cancel().then(nothing)],
  [2, amend()],
  [3, (buyer) => aWhile().then(() => buyer.buy())],
];

/** What a buyer does who does not simply pay. */
const HABITS = {
  leaves: [20, nothing],
  'starts a transfer that never comes': [20, steps(soon, send(0, 'checking'))],
  'looks once it has expired': [20, steps(justExpired, look)],
  'comes back': [20, steps(sometime, comeBack)],
  'is confirmed slowly': [30, steps(soon, send(0, 'checking'), oneOf(soon, aWhile), pay(1))],
  'may never be confirmed': [10, steps(soon, send(1, 'checking'), aWhile, oneOf(nothing, send(0, 'paid')))],
  'pays short': [20, steps(soon, oneOf(pay(0.04), pay(0.97), pay(0.99)), sometime, oneOf(nothing, comeBack))],
  'pays too much': [15, steps(soon, pay(1.2), oneOf(nothing, steps(aWhile, anyReturn)))],
  'sends it again': [10, steps(soon, pay(1), aWhile, send(1))],
  'pays a part': [30, steps(soon, send(0.8), sometime, oneOf(nothing, pay(0.2), send(0.1), comeBack))],
  'pays in another coin': [10, steps(soon, alter({ outcome: 'paid', received: '5000', currency: 'DOGE' }))],
  'pays late': [30, steps(afterExpiry, oneOf(pay(1), send(1)))],
  'pays an expired tab': [30, steps(justExpired, twoTabs(buy))],
  'changes the cart': [35, steps(soon, twoTabs(oneOf(amend('price'), amend('cart'))))],
  'changes the method': [20, steps(soon, twoTabs(amend('method')))],
  'changes the provider': [
    40,
    steps(soon, twoTabs(amend('provider')), oneOf(nothing, steps(soon, anyReturn))),
  ],
  'enters a voucher': [10, steps(soon, amend('voucher'), oneOf(nothing, pay(1)))],
  cancels: [30, steps(soon, cancel, oneOf(nothing, comeBack, steps(sometime, pay(1))))],
  'has second thoughts too late': [
    20,
    steps(soon, oneOf(pay(1), send(0.5), send(0, 'checking')), oneOf(nothing, soon), oneOf(cancel, amend())),
  ],
  'has it reversed': [20, steps(payInFull, oneOf(soon, aWhile), reverse)],
  'pays the rest after a dismissal': [
    15,
    steps(soon, send(0.8), justExpired, soon, oneOf(staff('dismiss'), staff('refund')), soon, pay(0.2)),
  ],
  "changes it behind staff's back": [
    15,
    steps(
      soon,
      pay(0.04),
      soon,
      oneOf(
        staff('dismiss', steps(send(0.9), soon)),
        staff('fulfil', steps(reverse, soon)),
        staff('refund', steps(oneOf(reverse, getRefundThere), soon)),
      ),
    ),
  ],
  'is trusted': [
    10,
    steps(
      soon,
      checking,
      soon,
      staff('fulfil'),
      soon,
      alter(({ amount }) => ({ outcome: 'paid', received: amount })),
    ),
  ],
  'pays two late': [25, steps(justExpired, payBothLate, soon, staff('fulfil'))],
  dithers: [3, dither],
  improvises: [50, improvise],
  'is refunded by staff': [60, steps(payInFull, anyTime, askForRefund, oneOf(nothing, askForRefund), look)],
  'is refunded at the provider': [25, steps(payInFull, anyTime, getRefundThere, soon, look)],
  disputes: [30, steps(payInFull, anyTime, chargeBack)],
  'gets it back every way at once': [20, steps(payInFull, soon, atOnce(anyReturn, anyReturn, anyReturn))],
  'gets it back before it ships': [50, steps(sellOut, payInFull, soon, oneOf(nothing, aWhile), anyReturn)],
  'gets a part payment back': [15, steps(soon, send(0.5), sometime, anyReturn, oneOf(nothing, comeBack))],
  'is forgotten': [
    25,
    steps(oneOf(nothing, payInFull), askForErasure, soon, oneOf(nothing, pay(1), comeBack, anyReturn)),
  ],
};

const lowered = ({ amount }) => ({
  amount: times(amount, 0.4),
  received: times(amount, 0.4),
  outcome: 'paid',
});
const raised = ({ amount }) => ({ amount: times(amount, 2) });
const hidden = () => ({ downUntil: Date.now() + 40 * MINUTE });
const someMoney = oneOf(nothing, send(0.5), pay(1));

/** What only a provider that misbehaves does to a buyer. */
const MISHAPS = {
  'paid goes back': [
    20,
    steps(payInFull, oneOf(soon, aWhile), goBack, aWhile, oneOf(nothing, alter({ outcome: 'paid' }))),
  ],
  'a part vanishes': [10, steps(soon, send(0.8), sometime, alter({ outcome: 'expired', received: '0' }))],
  'it opens again': [
    10,
    steps(afterExpiry, alter({ outcome: 'pending' }), soon, oneOf(nothing, pay(1), comeBack)),
  ],
  'it asks for less': [10, steps(soon, alter(lowered))],
  'it asks for more': [5, steps(soon, alter(raised), payInFull)],
  'trust is betrayed': [15, steps(soon, checking, soon, staff('fulfil'), soon, goBack)],
  'a reversal is hidden': [15, steps(payInFull, soon, alter(hidden), reverse)],
  'it never ends': [10, steps(alter({ isEndless: true }), justExpired, look, buy)],
  'it can never be read': [1, steps(oneOf(nothing, pay(1)), soon, alter({ isBroken: true }))],
  'its currency changes': [
    10,
    steps(soon, someMoney, soon, alter({ currency: 'TRX' }), oneOf(nothing, payInFull)),
  ],
  'it disappears': [15, steps(someMoney, soon, alter({ isGone: true }), sometime, oneOf(nothing, comeBack))],
  'checking goes back': [
    10,
    steps(soon, send(0, 'checking'), aWhile, goBack, sometime, oneOf(nothing, comeBack)),
  ],
};

const adopt = (buyer) => buyer.beAdopted({ fulfilled: false });
const adoptShipped = (buyer) => buyer.beAdopted({ fulfilled: true });

/** What becomes of a payment that was made before the shop had a till. */
const ADOPTED = oneOf(
  steps(soon, adopt, oneOf(nothing, payInFull)),
  steps(oneOf(pay(1), pay(0.5)), sometime, adopt),
  steps(pay(1), sometime, adoptShipped, oneOf(nothing, anyReturn)),
);

async function checkOut(buyer, habit) {
  const tab = (await buyer.buy()) ?? (await weighted(GIVING_UP)(buyer));
  if (!tab) return;
  const isWatching = buyer.world.shop.options?.holdMs && chance(buyer.world.troubleShare / 2);
  await Promise.all([habit(buyer, tab), isWatching && buyer.keepWatching()]);
}

/** Buyers who do not begin by checking out for a price. */
const ARRIVALS = { 'has a voucher': [15], 'paid before the till': [30] };

/** Names a habit for one buyer. `names` are the only ones to choose from, if they are given. */
function anyHabit({ providers, troubleShare }, names) {
  if (names) return anyOf(names);
  if (!chance(troubleShare)) return 'pays';
  const habits = { ...HABITS, ...ARRIVALS, ...(providers[0].canMisbehave && MISHAPS) };
  return weighted(Object.entries(habits).map(([name, [weight]]) => [weight, name]));
}

/** One buyer's whole dealings with the shop. */
export async function goShopping(world, id, habitNames) {
  const name = anyHabit(world, habitNames);
  const isFree = name === 'has a voucher' && world.shop.options?.allowFree;
  const buyer = new Buyer(world, id, isFree ? FREE : undefined);
  buyer.order.habit = name;
  if (chance(world.troubleShare / 2)) world.occupy(meddle(world, buyer.order));
  const oldTab = name === 'paid before the till' && buyer.startWithoutTill();
  if (oldTab) await ADOPTED(buyer, oldTab);
  else if (isFree) await buyer.buy();
  else await checkOut(buyer, (HABITS[name] ?? MISHAPS[name])?.[1] ?? payInFull);
  if (chance(0.2)) await soon().then(() => buyer.look());
}
