// What a person means to do. The address names the revision that they saw, so that a second click, Back or a reload
// finds the order changed. What they are then told comes from its history.
import type { Decision, HistoryEntry, Order } from '../../till.js';
import { demand } from '../access.js';
import { type Params, Refusal, readChoice, readWholeNumber } from '../address.js';
import { type Desk, requireOrder } from '../desk.js';
import { happenedSince, hasDecisionBy, timeline } from '../history.js';
import { notice } from '../layout.js';
import { type Content, html } from '../markup.js';
import { refusalOf } from './links.js';
import { DECISIONS, OFFERS } from './offers.js';

/** A decision that this person may make, and the order as it is now. */
export interface Intent {
  order: Order;
  decision: Decision;
  revision: number;
  seen: string;
  /** What has happened since they saw it. */
  changes: HistoryEntry[];
}

export async function readIntent(desk: Desk): Promise<Intent> {
  const query = desk.url.searchParams;
  const decision = readChoice(query, 'decide', DECISIONS);
  if (decision) demand(desk.person, OFFERS[decision].needs);
  const [id, seen, revision] = [query.get('order'), query.get('seen'), readWholeNumber(query, 'revision')];
  if (id === null || seen === null || decision === undefined || revision === undefined) {
    throw new Refusal(400, 'This address is not whole. Open the order, and decide from there.');
  }
  const order = await requireOrder(desk, id);
  return { order, decision, revision, seen, changes: happenedSince(order, seen) };
}

/** The address of this decision's form, filled in as the person left it. */
export const formAddress = ({ url }: Desk): Params => ({
  ...Object.fromEntries(url.searchParams),
  answered: undefined,
});

/** Why the decision cannot be made as the person saw it, if it cannot. */
export function obstacleTo({ order, decision, revision, changes }: Intent, desk: Desk): Content {
  const changed = changes.length > 0 && [
    html`<p>Since you opened it:</p>`,
    timeline(changes, order, desk.calendar),
  ];
  if (hasDecisionBy(changes, desk.person.name)) {
    return notice('warning', 'You have already decided about this order, so nothing more was done', changed);
  }
  if (order.revision !== revision) {
    return notice(
      'warning',
      'This order has changed, so look at it again. You have decided nothing.',
      changed,
    );
  }
  if (order.decisions.includes(decision)) return null;
  return notice('warning', `“${OFFERS[decision].name}” is not possible now. You have decided nothing.`, [
    html`<p>${refusalOf(decision, order, desk)}</p>`,
    changed,
  ]);
}
