// Staff who send money back: with double clicks, against each other, and for more than there is.
import { HOUR, sleep } from '../clock.mjs';
import { anyOf, chance } from '../random.mjs';
import { dawdle } from './chance.mjs';
import { decide, openOrder } from './decisions.mjs';
import { isAbout } from './journal.mjs';
import { decimal, payable, units } from './money.mjs';
import { refundFromDashboard } from './returns.mjs';

const isDeciding = ({ decisions }) => decisions.some(({ result }) => !result);

/** The payment on a screen to refund, and how much: a problem's sum if there is one, or all, a part or too much. */
function choose({ problems, payments }) {
  const problem = problems.find(({ refundable }) => refundable);
  if (problem && chance(0.8)) {
    const shown = payments.find(({ account, id }) => account === problem.account && id === problem.paymentId);
    return [shown, problem.refundable.amount];
  }
  const shown = anyOf(payments.filter(({ kept }) => units(kept) > 0));
  const kept = units(shown?.kept);
  const part = () => decimal(payable(kept * anyOf([0.01, 0.25, 0.5]), shown?.currency));
  return [
    shown,
    anyOf([
      undefined,
      undefined,
      part(),
      part(),
      part(),
      chance(0.4) ? decimal(payable(kept + 1, shown?.currency)) : undefined,
    ]),
  ];
}

/** A refund as a person fills it in from `screen`, or `null`. Its `destination` tells it from every other. */
function fillIn(world, order, screen) {
  const [shown, amount] = choose(screen);
  if (!shown) return null;
  const payment = order.payments.find((each) => isAbout(each)(shown));
  // Once a payment has both, nobody could say whether a refund at the provider is the one that was recorded.
  const mayRecord = !payment.isRefundedThere;
  const outside = !shown.canRefund || (mayRecord && chance(0.15));
  if (outside && !mayRecord) return null;
  payment.isRefundedOutside ||= outside;
  const destination = `invoice ${Math.random()}`;
  const form = { amount, paymentId: shown.id, ...world.naming(payment.provider) };
  return {
    ...{ verb: 'refund', screen, payment, amount: amount ?? shown.kept },
    form: { ...form, ...(outside ? { outside } : { destination }) },
  };
}

/** Having recorded a refund, staff may make it in the provider's dashboard, and not always for the same sum. */
async function makeAsRecorded(world, { payment, amount }) {
  payment.isRefundedThere = true;

  do await sleep(Math.random() * HOUR);
  while (isDeciding(payment.order));
  refundFromDashboard(world, payment, units(amount) * anyOf([1, 1, 1, 0.5, 1.5]), { mayFail: false });
}

/** Refunds from one screen, and gives the result of the first click. */
export async function refundFrom(world, order, screen) {
  const intention = fillIn(world, order, screen);
  if (!intention) return 'void';
  const rival = chance(0.15) && fillIn(world, order, screen);
  const repeats = [chance(0.3) && intention, rival].filter(Boolean);
  const clicks = await Promise.all([
    decide(world, order, intention),
    ...repeats.map((each) => dawdle(anyOf([0, 300, 20_000])).then(() => decide(world, order, each))),
  ]);
  const recorded = clicks.find(({ form, result }) => form.outside && result === 'taken');
  if (recorded && !recorded.payment.isRefundedThere && chance(0.6)) await makeAsRecorded(world, recorded);
  return clicks[0].result;
}

/** Refunds a buyer who has asked, and tries again if that fails. */
export async function refundOnRequest(world, order) {
  for (let tries = 0; tries < 3; tries++) {
    const screen = await openOrder(world, order);
    if (screen && (await refundFrom(world, order, screen)) === 'taken') return;
    await dawdle(HOUR);
  }
}

/** Looks a refund in doubt up at its provider, and says truly what became of it, unless it is still pending. */
export async function answerDoubt(world, order, screen) {
  if (isDeciding(order)) return;
  // Only a problem's message says which refund the decision is about.
  const problem = screen.problems.find(({ kind, message }) => kind === 'stuck' && /refund of/i.test(message));
  const payment = order.payments.find((each) => isAbout(each)(problem));
  const isMeant = ({ status, amount }) => status === 'unknown' && problem.message.includes(` ${amount} `);
  const { at } = screen.payments.find(isAbout(payment)).refunds.find(isMeant);
  const { form } = order.decisions.findLast(
    (each) => each.payment === payment && each.from <= at && each.result === 'taken',
  );
  const made = payment.refunds.find(({ destination }) => destination === form.destination);
  if (made?.status === 'pending') return;
  await decide(world, order, {
    verb: made?.status === 'succeeded' ? 'refund_sent' : 'refund_not_sent',
    screen,
  });
}
