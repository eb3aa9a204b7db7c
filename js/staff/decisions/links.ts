// The ways from an order's page to its decisions.
import type { Decision, Order, Problem } from '../../till.js';
import { mayNot } from '../access.js';
import { link, type Params } from '../address.js';
import type { Desk } from '../desk.js';
import { markOf } from '../history.js';
import { facts, section } from '../layout.js';
import { type Content, html } from '../markup.js';
import { money } from '../money.js';
import { unambiguous } from '../typed-sum.js';
import { time } from '../words.js';
import { DECISIONS, OFFERS } from './offers.js';
import { paymentKey } from './refund.js';

/** The address of a decision about the order as it is now. */
export const addressOf = (decide: Decision, order: Order): Params => ({
  order: order.id,
  decide,
  revision: order.revision,
  seen: markOf(order),
});

export const isOffered = (decision: Decision, { decisions }: Order, { person }: Desk): boolean =>
  decisions.includes(decision) && person.can.includes(OFFERS[decision].needs);

/** Why the order's state does not allow a decision now. */
export function refusalOf(
  decision: Decision,
  { refusals, forgettableAt }: Order,
  { calendar }: Desk,
): Content {
  if (decision !== 'forget' || forgettableAt === null) return refusals[decision];
  return html`It can be erased from ${time(forgettableAt, calendar)}, after a last look for late money.`;
}

/** The way to refund the sum that a problem is about. */
export function refundLink({ refundable, paymentId, account }: Problem, order: Order, desk: Desk): Content {
  if (!refundable || !isOffered('refund', order, desk)) return false;
  const { amount, currency } = refundable;
  const terms = { payment: paymentKey(paymentId, account), amount: unambiguous(amount, currency) };
  const address = link({ ...addressOf('refund', order), ...terms });
  return html`<p><a class="button" href="${address}">Refund ${money(amount, currency)}…</a></p>`;
}

/** The decisions that this person can make now, and why they cannot make each other one. */
export function decisionList(order: Order, desk: Desk): Content {
  const links = DECISIONS.filter((decision) => isOffered(decision, order, desk)).map((decision) => {
    const { name, gist } = OFFERS[decision];
    return html`<li><a class="button" href="${link(addressOf(decision, order))}">${name}…</a>
      <span class="muted">${gist}</span></li>`;
  });
  const reasons = DECISIONS.flatMap((decision) => {
    const { name, needs, isRare } = OFFERS[decision];
    if (!order.decisions.includes(decision)) return isRare ? [] : [[name, refusalOf(decision, order, desk)]];
    return desk.person.can.includes(needs) ? [] : [[name, mayNot(needs)]];
  });
  return section('Decide', [
    links.length > 0 && html`<ul class="decisions">${links}</ul>`,
    reasons.length > 0 &&
      html`<div class="muted refusals"><h3>Not possible now</h3>${facts(Object.fromEntries(reasons))}</div>`,
  ]);
}
