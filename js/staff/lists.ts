// The two pages that list orders.
import { link } from './address.js';
import { daysForm } from './days.js';
import type { Desk } from './desk.js';
import { healthNotice } from './health.js';
import type { View } from './layout.js';
import { type Filter, orderListing, problemListing, readFilter, readPart } from './listing.js';
import { html } from './markup.js';
import { endOfPage, orderTable } from './table.js';
import { count, STATES } from './words.js';

/** Each order costs a store call, and D1's free plan allows a request 50. */
export const PAGE_SIZE = 25;

const exportLimitNote = ({ exportLimits: { orders } }: Desk) =>
  orders < Infinity && `One file holds ${count(orders, 'order')} at most here, and links to the rest.`;

/** The page that staff open first: health, and then the orders that need a person. */
export async function problemsView(desk: Desk): Promise<View> {
  const listing = await problemListing(desk);
  const health = await desk.health();
  const part = await readPart(listing, PAGE_SIZE);
  const total = Math.max(health.problems, part.items.length);
  return {
    title: 'Needs a person',
    tab: 'problems',
    body: [
      healthNotice(health, desk.calendar),
      html`<p>${total === 0 ? 'No order needs a person.' : `${count(total, 'order')} in all, oldest first.`}</p>`,
      part.items.length > 0 && orderTable(part.items, desk.calendar),
      endOfPage(listing, part),
      total > 0 &&
        desk.person.can.includes('export') &&
        html`<p><a href="${link({ ...listing.first, export: 'csv' })}">Export this list as CSV</a>
          <span class="muted">${exportLimitNote(desk)}</span></p>`,
    ],
  };
}

const filterFields = ({ state, lookup }: Filter) => html`
  ${lookup && html`<label>Buyer <input name="lookup" value="${lookup}"></label>`}
  <label>State <select name="state">
    <option value="">Any</option>
    ${Object.entries(STATES).map(
      ([value, name]) => html`<option value="${value}" ${value === state && 'selected'}>${name}</option>`,
    )}
  </select></label>`;

/** Every order, newest first, by state and date. */
export async function ordersView(desk: Desk): Promise<View> {
  const filter = readFilter(desk.url.searchParams);
  const listing = await orderListing(desk, filter);
  const part = await readPart(listing, PAGE_SIZE);
  const books = link({ view: 'ledger', from: filter.from, to: filter.to });
  return {
    title: 'All orders',
    tab: 'orders',
    body: [
      daysForm(desk, 'orders', filter, filterFields(filter)),
      html`<p class="muted">These are orders by the day that they were made. For money by the day that it moved, as
        accounts need it, use <a href="${books}">the books</a>.
        ${desk.person.can.includes('export') && exportLimitNote(desk)}</p>`,
      part.items.length > 0
        ? orderTable(part.items, desk.calendar)
        : !listing.isContinued && html`<p>There are no orders to show.</p>`,
      endOfPage(listing, part),
    ],
  };
}
