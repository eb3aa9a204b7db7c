// Tables, and what goes below one that is a part of a list.
import type { LedgerEntry, Order } from '../till.js';
import { link } from './address.js';
import type { Calendar } from './calendar.js';
import { notice } from './layout.js';
import type { Listing, Part } from './listing.js';
import { type Content, html, type Markup } from './markup.js';
import { allThatCame, hasGoneBack, hasMoney, isSomething, money } from './money.js';
import { badges, count, entryName, messageOf, PROBLEMS, providerOf, quoted, time } from './words.js';

/** A column's heading, what it shows of a row, and whether that is a sum. The first column names the row. */
export type Column<Row> = [heading: string, cell: (row: Row) => Content, kind?: 'number'];

export function table<Row>(rows: readonly Row[], columns: readonly Column<Row>[]): Markup {
  const cellsOf = (row: Row) =>
    columns.map(([heading, cell, kind], index) =>
      index === 0
        ? html`<th scope="row">${cell(row)}</th>`
        : html`<td data-label="${heading}" class="${kind}"><div>${cell(row)}</div></td>`,
    );
  return html`<table class="card">
    <thead><tr>${columns.map(([heading, , kind]) => html`<th scope="col" class="${kind}">${heading}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${cellsOf(row)}</tr>`)}</tbody>
  </table>`;
}

export const orderLink = (id: string): Markup => html`<a href="${link({ order: id })}">${quoted(id)}</a>`;

/** All that has come for an order, payment by payment, since sums on two payments are never added up. */
export function receivedFor({ payments }: Order): Content {
  const sums = payments.filter(hasMoney).map((payment) => {
    const { kept, dismissed, currency } = payment;
    return html`<div>${allThatCame(payment)}
      ${hasGoneBack(payment) && html`<span class="muted">(${money(kept, currency)} kept)</span>`}
      ${isSomething(dismissed) && html`<span class="muted">(${money(dismissed, currency)} dismissed)</span>`}</div>`;
  });
  return sums.length > 0 ? sums : html`<span class="muted">Nothing</span>`;
}

const problemBadges = ({ problems }: Order) =>
  [...new Set(problems.map(({ kind }) => kind))].map(
    (kind) => html` <span class="badge problem">${PROBLEMS[kind]}</span>`,
  );

export const orderTable = (orders: readonly Order[], calendar: Calendar): Markup =>
  table(orders, [
    ['Order', ({ id }) => orderLink(id)],
    ['Made', ({ createdAt }) => time(createdAt, calendar)],
    ['Price', ({ amount, currency }) => money(amount, currency), 'number'],
    ['Received', receivedFor, 'number'],
    ['State', (order) => [badges(order), problemBadges(order)]],
  ]);

/** Entries of the books. `subject` is the column that says what each is about. */
export const entryTable = (
  entries: readonly LedgerEntry[],
  calendar: Calendar,
  subject: Column<LedgerEntry>,
): Markup =>
  table(entries, [
    subject,
    ['When', ({ at }) => time(at, calendar)],
    ['What', entryName],
    ['Provider', (entry) => quoted(providerOf(entry))],
    ['Amount', ({ amount, currency }) => money(amount, currency), 'number'],
  ]);

/** Says what a part of a list lacks. */
export const gapsIn = ({ unreadable, failure }: Part<unknown>): Content => [
  unreadable.length > 0 &&
    notice(
      'warning',
      `Left out: ${count(unreadable.length, 'order')} whose record cannot be read`,
      html`<ul>${unreadable.map((id) => html`<li>${orderLink(id)}</li>`)}</ul>`,
    ),
  failure &&
    notice(
      'warning',
      'Reading stopped early. The link below goes on from there.',
      html`<p>${messageOf(failure.error)}</p>`,
    ),
];

/** What follows a page of a list: what it lacks, and the way to the other pages. */
export const endOfPage = <Item>({ first, isContinued }: Listing<Item>, part: Part<Item>): Content => [
  isContinued && part.items.length === 0 && html`<p>There are no more.</p>`,
  gapsIn(part),
  (part.rest || isContinued) &&
    html`<nav class="row" aria-label="Pages">
      ${isContinued && html`<a class="button" href="${link(first)}">First page</a>`}
      ${part.rest && html`<a class="button" rel="next" href="${link(part.rest)}">Next page</a>`}
    </nav>`,
];
