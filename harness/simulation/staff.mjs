// Staff, who decide late, twice and from old screens.
import { DAY, HOUR, MINUTE, sleep } from '../clock.mjs';
import { chance } from '../random.mjs';
import { dawdle, weighted } from './chance.mjs';
import { decide, openOrder } from './decisions.mjs';
import { answerDoubt, refundFrom } from './refunding.mjs';

const VERBS = [
  [4, 'fulfil'],
  [4, 'dismiss'],
  [2, 'cancel'],
  [5, 'refund'],
];

/** A till that never lets a doubt be answered must not keep the run from ending. */
const MOST_LOOKS = 60;

async function click(world, order, screen, verb) {
  if (verb === 'refund') return refundFrom(world, order, screen);
  return (await decide(world, order, { verb, screen })).result;
}

/** Decides from one screen, perhaps long after opening it, and perhaps with a double click or a second thought. */
async function decideFrom(world, order, screen, verb) {
  await dawdle(chance(0.3) ? 6 * HOUR : 2 * MINUTE);
  const clicks = [click(world, order, screen, verb)];
  if (chance(0.2)) clicks.push(dawdle(MINUTE).then(() => click(world, order, screen, weighted(VERBS))));
  return (await Promise.all(clicks))[0];
}

/** Answers a report of a problem. Some are never answered, but a refund in doubt always is. */
export async function attend(world, order) {
  const hasDoubt = async () => (await world.stored(order)).decisions.includes('refund_sent');
  for (let looks = 0; looks < MOST_LOOKS && (chance(0.7) || (await hasDoubt())); looks++) {
    await dawdle(12 * HOUR);
    const screen = await openOrder(world, order);
    if (!screen) continue;
    if (screen.problems.length === 0) return;
    if (screen.decisions.includes('refund_sent') && chance(0.8)) await answerDoubt(world, order, screen);
    else if ((await decideFrom(world, order, screen, weighted(VERBS))) === 'taken' && !(await hasDoubt()))
      return;
  }
}

/** Decides while the buyer waits, if the order has a problem or is being checked. `meanwhile` happens behind the screen. */
export async function serve(world, order, verb, meanwhile) {
  const screen = await openOrder(world, order);
  await meanwhile();
  if (screen?.state === 'checking' || screen?.problems.length > 0) await click(world, order, screen, verb);
}

/** Looks in on an order unasked, to ship it before its money is confirmed or to call it off. */
export async function meddle(world, order) {
  await sleep(Math.random() * 5 * MINUTE);
  const screen = await openOrder(world, order);
  if (screen?.state === 'checking') await decideFrom(world, order, screen, 'fulfil');
  else if (screen && chance(0.1)) await decideFrom(world, order, screen, 'cancel');
}

/** Erases an order at its buyer's wish, whether or not it is finished. */
export async function erase(world, order) {
  await dawdle(3 * DAY);
  const screen = await openOrder(world, order);
  if (screen) await decide(world, order, { verb: 'forget', screen });
}
