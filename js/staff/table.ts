import type { Order } from '../till.js';
import { link } from './address.js';
import { notice } from './layout.js';
import type { Part } from './listing.js';
import { type Content, html, type Markup } from './markup.js';
import {
  allThatCame,
  badges,
  count,
  hasMoney,
  isSomething,
  messageOf,
  PROBLEMS,
  quoted,
  sum,
  time,
} from './words.js';

/** All that has come for an order, payment by payment, since sums on two payments are never added up. */
export function receivedFor({ payments }: Order): Content {
  const sums = payments
    .filter(hasMoney)
    .map(
      (payment) =>
        html`<div>${allThatCame(payment)}${
          isSomething(payment.dismissed) && html` <span class="muted">(${payment.dismissed} dismissed)</span>`
        }</div>`,
    );
  return sums.length > 0 ? sums : html`<span class="muted">Nothing</span>`;
}

const row = (order: Order) => html`<tr>
  <th scope="row"><a href="${link({ order: order.id })}">${quoted(order.id)}</a></th>
  <td data-label="Made">${time(order.createdAt)}</td>
  <td data-label="Price" class="number">${sum(order.amount, order.currency)}</td>
  <td data-label="Received" class="number"><div>${receivedFor(order)}</div></td>
  <td data-label="State"><div>${badges(order)}${[...new Set(order.problems.map(({ kind }) => kind))].map(
    (kind) => html` <span class="badge problem">${PROBLEMS[kind]}</span>`,
  )}</div></td>
</tr>`;

export const orderTable = (orders: readonly Order[]): Markup => html`<table class="card">
  <thead><tr>
    <th scope="col">Order</th><th scope="col">Made</th><th scope="col" class="number">Price</th>
    <th scope="col" class="number">Received</th><th scope="col">State</th>
  </tr></thead>
  <tbody>${orders.map(row)}</tbody>
</table>`;

/** Says what a part of a list lacks. */
export const gapsIn = ({ unreadable, failure }: Part): Content => [
  unreadable.length > 0 &&
    notice(
      'warning',
      `Left out: ${count(unreadable.length, 'order')} whose record cannot be read`,
      html`<ul>${unreadable.map((id) => html`<li><a href="${link({ order: id })}">${quoted(id)}</a></li>`)}</ul>`,
    ),
  failure &&
    notice(
      'warning',
      'Reading stopped early. The link below goes on from there.',
      html`<p>${messageOf(failure.error)}</p>`,
    ),
];
