// The page of one order.
import type { Dispute, Order, OrderPayment, Problem, Refund } from '../till.js';
import { decisionList, refundLink } from './decisions/links.js';
import type { Desk } from './desk.js';
import { timeline } from './history.js';
import { facts, notice, section, type View } from './layout.js';
import { type Content, html, type Markup } from './markup.js';
import { askedOf, hasGoneBack, isSomething, money, usualForm, withUsualSums } from './money.js';
import { entryTable, receivedFor } from './table.js';
import {
  badges,
  code,
  DISPUTES,
  OUTCOMES,
  PROBLEMS,
  providerOf,
  quoted,
  REFUND_SOURCES,
  REFUNDS,
  time,
} from './words.js';

/** The order's price, money and state: what a decision rests on, with its problems. */
const summaryCard = (order: Order, { calendar }: Desk): Markup =>
  html`<div class="card">${facts({
    State: badges(order),
    Buyer: order.lookup.length > 0 && order.lookup.map((text) => html`<div>${quoted(text)}</div>`),
    Price: money(order.amount, order.currency),
    Received: receivedFor(order),
    Provider: order.provider && quoted(order.provider),
    Method: order.method && quoted(order.method),
    Made: time(order.createdAt, calendar),
    Paid: order.paidAt !== null && time(order.paidAt, calendar),
    Fulfilled: order.fulfilledAt !== null && time(order.fulfilledAt, calendar),
  })}</div>`;

const problemNotice = ({ kind, message, paymentId }: Problem, order: Order, offer?: Content) =>
  notice('warning', PROBLEMS[kind], [
    html`<p>${withUsualSums(message, order)}</p>`,
    paymentId !== null && html`<p class="muted">Payment ${code(paymentId)}</p>`,
    offer,
  ]);

/** The order in brief, above a question about it. */
export const summaryOf = (order: Order, desk: Desk): Content => [
  summaryCard(order, desk),
  order.problems.map((problem) => problemNotice(problem, order)),
];

/** Some providers cannot cancel a payment, and then its address works until its deadline. */
const stillPayable = ({ cancelled, payments }: Order, { calendar }: Desk): Content =>
  cancelled &&
  payments
    .filter(({ outcome, expiresAt }) => outcome === 'pending' && (expiresAt ?? Infinity) > Date.now())
    .map(({ id, expiresAt }) =>
      notice(
        'warning',
        'The order is cancelled, but its payment can still take money',
        html`<p>The provider has not closed payment ${code(id)}${expiresAt !== null && html`, which runs until ${time(expiresAt, calendar)}`}.
          Tell the buyer not to pay it. Money that comes on it is put before a person.</p>`,
      ),
    );

function refundItem(
  { id, amount, status, source, at, url }: Refund,
  currency: string | null,
  desk: Desk,
): Markup {
  const claim = desk.person.can.includes('refund')
    ? html`Anyone with its link can take the money, so give it only to the buyer: <div>${code(url ?? '')}</div>`
    : 'The buyer claims it by a link, which only staff who may refund can see.';
  return html`<li><strong>Refund of ${money(amount, currency)}</strong>: ${REFUNDS[status]}.
    <div class="muted">${REFUND_SOURCES[source]}, ${time(at, desk.calendar)}${id !== null && html`, as ${code(id)}`}</div>
    ${url !== null && html`<div>${claim}</div>`}</li>`;
}

const disputeItem = ({ id, amount, status }: Dispute, currency: string | null) =>
  html`<li><strong>Dispute of ${money(amount, currency)}</strong>: ${DISPUTES[status]}.
    <div class="muted">${code(id)}</div></li>`;

function paymentCard(payment: OrderPayment, desk: Desk): Markup {
  const { currency, received, dismissed, required, outcome, status, refunds, disputes } = payment;
  const asked = askedOf(payment);
  const returns = [
    ...refunds.map((refund) => refundItem(refund, currency, desk)),
    ...disputes.map((dispute) => disputeItem(dispute, currency)),
  ];
  return html`<div class="card"><h3>Payment ${code(payment.id)}</h3>${facts({
    Status: html`${OUTCOMES[outcome]} ${status && html`<span class="muted">(the provider says ${code(status)})</span>`}`,
    Provider: html`${quoted(providerOf(payment))}
      ${payment.foreign && html`<span class="muted">(no longer connected, so this payment is not checked)</span>`}`,
    Asked: asked.amount === null ? 'Not known' : money(asked.amount, asked.currency),
    'Pays the order with': required
      ? usualForm(required.amount, asked.currency) !== usualForm(asked.amount ?? '', asked.currency) &&
        money(required.amount, required.currency)
      : 'Only a decision',
    Received: received === null ? 'Not reported' : money(received, currency),
    'Other money': payment.otherMoney && quoted(payment.otherMoney),
    Kept: hasGoneBack(payment) && money(payment.kept, currency),
    Dismissed: isSomething(dismissed) && money(dismissed, currency),
    Method: payment.method && quoted(payment.method),
    Network: payment.network && quoted(payment.network),
    Address: payment.address && code(payment.address),
    Memo: payment.memo && code(payment.memo),
    Made: time(payment.createdAt, desk.calendar),
    Deadline: payment.expiresAt !== null && time(payment.expiresAt, desk.calendar),
  })}${returns.length > 0 && html`<ul>${returns}</ul>`}</div>`;
}

function dataOf({ data, forgotten }: Order): Content {
  if (forgotten) return section('The shop’s data', html`<p>It has been erased.</p>`);
  return (
    data !== null &&
    section('The shop’s data', html`<pre class="card">${JSON.stringify(data, null, 2)}</pre>`)
  );
}

/** All that is known of an order, under any `news` of what the person has just tried. */
export function orderView(order: Order, desk: Desk, news?: Content): View {
  const { problems, payments, ledger, history } = order;
  const cards = payments.map((payment) => paymentCard(payment, desk)).reverse();
  return {
    title: `Order ${order.id}`,
    body: [
      news,
      summaryCard(order, desk),
      problems.map((problem) => problemNotice(problem, order, refundLink(problem, order, desk))),
      stillPayable(order, desk),
      decisionList(order, desk),
      ledger.length > 0 &&
        section(
          'In the books',
          entryTable(ledger, desk.calendar, ['Payment', ({ paymentId }) => code(paymentId)]),
        ),
      html`<div class="columns">
        ${section('Payments', cards.length > 0 ? cards : html`<p>It has had none.</p>`)}
        ${section('History', history.length > 0 ? timeline(history, order, desk.calendar) : html`<p>None was recorded.</p>`)}
      </div>`,
      dataOf(order),
    ],
  };
}
