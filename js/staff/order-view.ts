// The page of one order.
import type { Order, OrderPayment } from '../till.js';
import { link } from './address.js';
import { DECISIONS, offeredFor } from './decisions.js';
import { markOf, timeline } from './history.js';
import { notice, type View } from './layout.js';
import { type Content, html, type Markup } from './markup.js';
import { receivedFor } from './table.js';
import { badges, isSomething, OUTCOMES, PROBLEMS, quoted, sum, time } from './words.js';

/** Names and values. A name with no value is left out. */
const facts = (values: Record<string, Content>): Markup =>
  html`<dl>${Object.entries(values).map(([name, value]) => value && html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;

const code = (text: string | null) => text && html`<code>${quoted(text)}</code>`;

const section = (title: string, body: Content) => html`<section><h2>${title}</h2>${body}</section>`;

/** The order's price, money and state, and its problems: all that a decision rests on. */
export const summaryOf = (order: Order): Content => [
  html`<div class="card">${facts({
    State: badges(order),
    Price: sum(order.amount, order.currency),
    Received: receivedFor(order),
    Method: order.method && quoted(order.method),
    Made: time(order.createdAt),
    Paid: order.paidAt !== null && time(order.paidAt),
    Fulfilled: order.fulfilledAt !== null && time(order.fulfilledAt),
  })}</div>`,
  order.problems.map(({ kind, message, paymentId }) =>
    notice('warning', PROBLEMS[kind], [
      html`<p>${message}</p>`,
      paymentId !== null && html`<p class="muted">Payment ${code(paymentId)}</p>`,
    ]),
  ),
];

function paymentCard(payment: OrderPayment): Markup {
  const { amount, currency, received, dismissed, required, outcome, status } = payment;
  const isAsAsked = required?.amount === amount && required.currency === currency;
  return html`<div class="card"><h3>Payment ${code(payment.id)}</h3>${facts({
    Status: html`${OUTCOMES[outcome]} <span class="muted">(the provider says ${code(status) || 'nothing'})</span>`,
    Asked: amount === null ? 'Not known' : sum(amount, currency),
    'Pays the order with': required
      ? !isAsAsked && sum(required.amount, required.currency)
      : 'Only a decision',
    Received: received === null ? 'Not reported' : sum(received, currency),
    'Other money': payment.otherMoney && quoted(payment.otherMoney),
    Dismissed: isSomething(dismissed) && sum(dismissed, currency),
    Method: payment.method && quoted(payment.method),
    Network: payment.network && quoted(payment.network),
    Address: code(payment.address),
    Memo: code(payment.memo),
    Made: time(payment.createdAt),
    Deadline: payment.expiresAt !== null && time(payment.expiresAt),
  })}</div>`;
}

function decisionLinks(order: Order): Content {
  const seen = { revision: order.revision, seen: markOf(order) };
  const links = offeredFor(order).map(
    (decide) =>
      html`<li><a class="button" href="${link({ order: order.id, decide, ...seen })}">${DECISIONS[decide].name}…</a>
        <span class="muted">${DECISIONS[decide].gist}</span></li>`,
  );
  return links.length > 0 && section('Decide', html`<ul class="decisions">${links}</ul>`);
}

function dataOf({ data, forgotten }: Order): Content {
  if (forgotten) return section('The shop’s data', html`<p>It has been erased.</p>`);
  return (
    data !== null &&
    section('The shop’s data', html`<pre class="card">${JSON.stringify(data, null, 2)}</pre>`)
  );
}

/** All that is known of an order, under any `news` of what the person has just tried. */
export const orderView = (order: Order, news?: Content): View => ({
  title: `Order ${order.id}`,
  body: [
    news,
    summaryOf(order),
    decisionLinks(order),
    html`<div class="columns">
      ${section(
        'Payments',
        order.payments.length > 0
          ? [...order.payments].reverse().map(paymentCard)
          : html`<p>It has had none.</p>`,
      )}
      ${section('History', order.history.length > 0 ? timeline(order.history) : html`<p>None was recorded.</p>`)}
    </div>`,
    dataOf(order),
  ],
});
