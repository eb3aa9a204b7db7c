// A decision, from its confirmation to its result. Its address names the revision that the person saw, so that
// a second click, Back or a reload finds the order changed. What they are then told comes from its history.
import { TillError } from '../till/error.js';
import type { HistoryEntry, Order } from '../till.js';
import { readBody } from '../webhook/body.js';
import { link, Refusal, readChoice, readWholeNumber } from './address.js';
import { DECISIONS, OFFERED, type Offered } from './decisions.js';
import { type Desk, requireOrder } from './desk.js';
import { happenedSince, hasDecisionBy, timeline } from './history.js';
import { notice, redirect, type View } from './layout.js';
import { type Content, html } from './markup.js';
import { orderView, summaryOf } from './order-view.js';
import { messageOf } from './words.js';

/** The till's limit. */
const LONGEST_NOTE = 1000;

/** Room for the longest note, with each character escaped as nine bytes. */
const LONGEST_FORM = 16 * 1024;

/** What a person means to do, and the order as it is now. */
interface Intent {
  order: Order;
  decision: Offered;
  revision: number;
  seen: string;
  /** What has happened since they saw it. */
  changes: HistoryEntry[];
}

async function readIntent(desk: Desk): Promise<Intent> {
  const query = desk.url.searchParams;
  const [id, seen] = [query.get('order'), query.get('seen')];
  const [decision, revision] = [readChoice(query, 'decide', OFFERED), readWholeNumber(query, 'revision')];
  if (id === null || seen === null || decision === undefined || revision === undefined) {
    throw new Refusal(400, 'This address is not whole. Open the order, and decide from there.');
  }
  const order = await requireOrder(desk, id);
  return { order, decision, revision, seen, changes: happenedSince(order, seen) };
}

/** Why the decision cannot be made as the person saw it, if it cannot. */
function obstacleTo({ order, decision, revision, changes }: Intent, person: string): Content {
  const changed = changes.length > 0 && [html`<p>Since you opened it:</p>`, timeline(changes)];
  if (hasDecisionBy(changes, person)) {
    return notice('warning', 'You have already decided about this order, so nothing more was done', changed);
  }
  if (order.revision !== revision) {
    return notice(
      'warning',
      'This order has changed, so look at it again. You have decided nothing.',
      changed,
    );
  }
  if (!order.decisions.includes(decision)) {
    return notice(
      'warning',
      `“${DECISIONS[decision].name}” is not possible now. You have decided nothing.`,
      changed,
    );
  }
  return null;
}

function confirmation({ order, decision }: Intent, person: string, note = '', trouble?: Content): View {
  const { name, effects } = DECISIONS[decision];
  return {
    title: `${name} order ${order.id}?`,
    body: [
      trouble,
      summaryOf(order),
      html`<form method="post" class="card confirm">
        <h2>What will happen</h2>
        <ul>${effects(order).map((effect) => effect && html`<li>${effect}</li>`)}</ul>
        <label>Note for the history (optional)
          <textarea name="note" rows="3" maxlength="${LONGEST_NOTE}">${note}</textarea></label>
        <p class="muted">The history will say that <bdi>${person}</bdi> decided this.</p>
        <div class="row">
          <button class="primary">Yes, ${name.toLowerCase()}</button>
          <a href="${link({ order: order.id })}">No, back to the order</a>
        </div>
      </form>`,
    ],
  };
}

/** Says what the decision will do and asks, or says why it is too late for that. */
export async function askToConfirm(desk: Desk): Promise<View> {
  const intent = await readIntent(desk);
  const obstacle = obstacleTo(intent, desk.person);
  return obstacle ? orderView(intent.order, obstacle) : confirmation(intent, desk.person);
}

/** An order's page. After a decision, it opens with what has come of that. */
export async function showOrder(desk: Desk, id: string): Promise<View> {
  const order = await requireOrder(desk, id);
  const seen = desk.url.searchParams.get('seen');
  const changes = seen === null ? [] : happenedSince(order, seen);
  const isDecided = hasDecisionBy(changes, desk.person);
  return orderView(order, isDecided && notice('good', 'Your decision is recorded', timeline(changes)));
}

async function readNote(request: Request): Promise<string> {
  const body = await readBody(request, LONGEST_FORM).catch((error) => {
    if (error.code === 'body_too_large')
      throw new Refusal(413, `A note has ${LONGEST_NOTE} characters at most.`);
    throw new Refusal(
      400,
      'The form could not be read. It broke off, or the server read it before this page could.',
    );
  });
  // A browser counts a line break as one character, and sends two.
  return (new URLSearchParams(new TextDecoder().decode(body)).get('note') ?? '')
    .replaceAll('\r\n', '\n')
    .trim();
}

/** Makes the decision that a confirmed form describes. */
export async function decide(desk: Desk, request: Request): Promise<View | Response> {
  const { till, person, ctx } = desk;
  const note = await readNote(request);
  const intent = await readIntent(desk);
  const { order, decision, revision, seen } = intent;
  if (obstacleTo(intent, person)) return turnedDown(desk, intent, note);
  if (note.length > LONGEST_NOTE) {
    const trouble = notice('bad', `A note has ${LONGEST_NOTE} characters at most. You have decided nothing.`);
    return { ...confirmation(intent, person, note, trouble), status: 400 };
  }

  try {
    await DECISIONS[decision].make(till, order.id, { revision, by: person, note: note || undefined, ctx });
    return redirect(link({ order: order.id, seen }));
  } catch (error) {
    if (error instanceof TillError && error.code !== 'unavailable') {
      return turnedDown(desk, await readIntent(desk), note, error.message);
    }
    console.error(error);
    const trouble = notice(
      'bad',
      'Your decision may not have been recorded',
      html`<p>${messageOf(error)}</p><p>Confirming again is safe: it cannot be made twice.</p>`,
    );
    return { ...confirmation(intent, person, note, trouble), status: 503 };
  }
}

/** Shows the order as it is now, with why nothing was decided, and gives back a note that would be lost. */
function turnedDown({ person, url }: Desk, intent: Intent, note: string, reason?: string): View | Response {
  const obstacle = obstacleTo(intent, person);
  const isNoteLost = note !== '' && !intent.changes.some((entry) => entry.note === note);
  if (hasDecisionBy(intent.changes, person) && !isNoteLost) return redirect(url.search);
  const news = [
    obstacle ?? notice('warning', 'You have decided nothing', html`<p>${reason}</p>`),
    isNoteLost && html`<p>This note was not saved:</p><blockquote dir="auto">${note}</blockquote>`,
  ];
  return { ...orderView(intent.order, news), status: 409 };
}
