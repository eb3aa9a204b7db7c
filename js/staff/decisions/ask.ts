// The pages before a decision: its terms if it has any, and then its confirmation.
import { link } from '../address.js';
import type { Desk } from '../desk.js';
import { redirect, type View } from '../layout.js';
import { type Content, html } from '../markup.js';
import { orderView, summaryOf } from '../order-view.js';
import { formAddress, type Intent, obstacleTo, readIntent } from './intent.js';
import { noteField, type Posted } from './note.js';
import { isAnswered, type Plan, type Question } from './offer.js';
import { OFFERS } from './offers.js';

function titleOf({ order, decision }: Intent): string {
  const { name, isRare } = OFFERS[decision];
  return isRare ? `Order ${order.id}: ${name.toLowerCase()}` : `${name} order ${order.id}`;
}

export function questionView(intent: Intent, desk: Desk, { fields, isAskedAgain }: Question): View {
  const { order, decision, revision, seen } = intent;
  const hidden = Object.entries({ order: order.id, decide: decision, revision, seen }).map(
    ([name, value]) => html`<input type="hidden" name="${name}" value="${value}">`,
  );
  return {
    title: titleOf(intent),
    status: isAskedAgain ? 400 : 200,
    body: [
      html`<form class="card terms">${hidden}${fields}
        <div class="row">
          <button class="primary">Continue</button>
          <a href="${link({ order: order.id })}">Back to the order</a>
        </div>
        <p class="muted">Nothing happens until you confirm it, on a later page.</p>
      </form>`,
      summaryOf(order, desk),
    ],
  };
}

export function confirmationView(
  intent: Intent,
  desk: Desk,
  plan: Plan,
  posted: Posted,
  trouble?: Content,
): View {
  const { order, decision } = intent;
  return {
    title: `${titleOf(intent)}?`,
    body: [
      trouble,
      summaryOf(order, desk),
      html`<form method="post" class="card confirm">
        <h2>What will happen</h2>
        <ul>${plan.effects.map((effect) => effect && html`<li>${effect}</li>`)}</ul>
        ${noteField(posted)}
        <p class="muted">The history will say that <bdi>${desk.person.name}</bdi> decided this.</p>
        <div class="row">
          <button class="primary">Yes, ${plan.yes ?? OFFERS[decision].name.toLowerCase()}</button>
          ${isAnswered(desk) && html`<a href="${link(formAddress(desk))}">Change something</a>`}
          <a href="${link({ order: order.id })}">No, back to the order</a>
        </div>
      </form>`,
    ],
  };
}

/** Asks for the decision's terms, or says what it will do and asks for a yes, or says why it is too late for that. */
export async function ask(desk: Desk, request: Request): Promise<View | Response> {
  const intent = await readIntent(desk);
  // A link from elsewhere, as in an e-mail, must not choose where money goes.
  const site = request.headers.get('sec-fetch-site') ?? 'same-origin';
  if (site !== 'same-origin' && desk.url.searchParams.get('destination')) {
    return redirect(link({ ...formAddress(desk), destination: undefined }));
  }
  const obstacle = obstacleTo(intent, desk);
  if (obstacle) return orderView(intent.order, desk, obstacle);
  const step = await OFFERS[intent.decision].prepare(intent.order, desk);
  return 'fields' in step
    ? questionView(intent, desk, step)
    : confirmationView(intent, desk, step, { note: '', isInDoubt: false });
}
