// A decision, from the click on Yes to its result.
import { TillError } from '../../till/error.js';
import { ProviderError } from '../../till/provider/error.js';
import type { Order } from '../../till.js';
import { link, Refusal } from '../address.js';
import { type Desk, requireOrder } from '../desk.js';
import { happenedSince, hasDecisionBy, timeline } from '../history.js';
import { notice, redirect, type View } from '../layout.js';
import { type Content, html } from '../markup.js';
import { orderView } from '../order-view.js';
import { messageOf } from '../words.js';
import { confirmationView, questionView } from './ask.js';
import { formAddress, type Intent, obstacleTo, readIntent } from './intent.js';
import { addressOf, isOffered } from './links.js';
import { LONGEST_NOTE, type Posted, readPosted, tryAgainView } from './note.js';
import { isAnswered } from './offer.js';
import { OFFERS } from './offers.js';

/** What came of a decision that was recorded. It is good news only if nothing has gone wrong with it. */
function outcomeOf({ problems, payments, state }: Order): [tone: 'good' | 'warning' | 'bad', rest: string] {
  const kinds = problems.map(({ kind }) => kind);
  const isInDoubt = payments.some(({ refunds }) => refunds.some(({ status }) => status === 'unknown'));
  if (kinds.includes('unfulfilled')) return ['bad', ', but the shop could not fulfil the order'];
  if (kinds.includes('refund_failed')) return ['bad', ', but the buyer has not had their refund'];
  if (isInDoubt)
    return ['warning', ', but the provider has not said whether the refund went. Do not send it again.'];
  if (problems.length > 0) return ['warning', ', and the order still needs a person'];
  return state === 'paid' ? ['warning', ', and the order is not fulfilled yet'] : ['good', ''];
}

/** An order's page. After a decision, it opens with what has come of that. */
export async function showOrder(desk: Desk, id: string): Promise<View> {
  const order = await requireOrder(desk, id);
  const seen = desk.url.searchParams.get('seen');
  const changes = seen === null ? [] : happenedSince(order, seen);
  if (!hasDecisionBy(changes, desk.person.name)) return orderView(order, desk);
  const [tone, rest] = outcomeOf(order);
  return orderView(
    order,
    desk,
    notice(tone, `Your decision is recorded${rest}`, timeline(changes, order, desk.calendar)),
  );
}

/** Whether the till has turned the call down. A failed `fetch` is a `TypeError` too, but not one of the till's. */
const isDefinite = (error: unknown) =>
  error instanceof ProviderError ||
  (error instanceof TillError && error.code !== 'unavailable') ||
  (error instanceof TypeError && error.message.startsWith('tillwatch: '));

/** Makes the decision that a confirmed form describes. */
export async function decide(desk: Desk, request: Request): Promise<View | Response> {
  const posted = await readPosted(request);
  try {
    return await carryOut(desk, posted);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    console.error(error);
    return tryAgainView(posted, messageOf(error));
  }
}

/** Sets `posted.isInDoubt` once the till has been asked, since a failure from then on may hide a decision. */
async function carryOut(desk: Desk, posted: Posted): Promise<View | Response> {
  const { note } = posted;
  const intent = await readIntent(desk);
  const { order, decision, revision, seen } = intent;
  const obstacle = obstacleTo(intent, desk);
  if (obstacle) return turnedDown(desk, intent, note, obstacle);
  const step = await OFFERS[decision].prepare(order, desk);
  if ('fields' in step) return questionView(intent, desk, { ...step, isAskedAgain: true });
  if (note.length > LONGEST_NOTE) {
    const trouble = notice('bad', `A note has ${LONGEST_NOTE} characters at most. You have decided nothing.`);
    return { ...confirmationView(intent, desk, step, posted, trouble), status: 400 };
  }

  posted.isInDoubt = true;
  try {
    await step.make({ revision, by: desk.person.name, note: note || undefined, ctx: desk.ctx });
    return redirect(link({ order: order.id, seen }));
  } catch (error) {
    if (!isDefinite(error)) throw error;
    const now = await readIntent(desk);
    const changed = error instanceof TillError && obstacleTo(now, desk);
    return changed
      ? turnedDown(desk, now, note, changed)
      : refusedView(desk, now, note, refusalNotice(desk, now, error));
  }
}

function refusalNotice(desk: Desk, { order, decision }: Intent, error: unknown): Content {
  // While a refund is on its way, the order does not show it yet, and takes no decision.
  if (error instanceof TillError && error.code === 'stale') {
    const wait = html`<p>It can take half a minute. <a href="${link({ order: order.id })}">Look at the order again</a></p>`;
    return notice(
      'warning',
      'A refund of this order is being sent right now, so this click decided nothing',
      wait,
    );
  }
  const byProvider =
    decision === 'refund'
      ? 'The provider did not take the refund. No money has gone back.'
      : 'The order is amended, but the provider made no payment for its new terms';
  const again = link({ ...formAddress(desk), ...addressOf(decision, order) });
  return notice('bad', error instanceof ProviderError ? byProvider : 'You have decided nothing', [
    html`<p>${messageOf(error)}</p>`,
    isAnswered(desk) &&
      isOffered(decision, order, desk) &&
      html`<p><a href="${again}">Back to the form</a></p>`,
  ]);
}

const isLost = (note: string, { changes }: Intent) =>
  note !== '' && !changes.some((entry) => entry.note === note);

/** A second click is sent on to a GET, so that a reload of its answer posts nothing. */
function turnedDown(desk: Desk, intent: Intent, note: string, why: Content): View | Response {
  const isRepeat = hasDecisionBy(intent.changes, desk.person.name) && !isLost(note, intent);
  return isRepeat ? redirect(desk.url.search) : refusedView(desk, intent, note, why);
}

/** Shows the order as it is now, under why the decision failed, and gives back a note that would be lost. */
function refusedView(desk: Desk, intent: Intent, note: string, why: Content): View {
  const lost =
    isLost(note, intent) && html`<p>This note was not saved:</p><blockquote dir="auto">${note}</blockquote>`;
  return { ...orderView(intent.order, desk, [why, lost]), status: 409 };
}
