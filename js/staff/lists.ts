// The two pages that list orders.
import type { Health } from '../till.js';
import { link } from './address.js';
import type { Desk } from './desk.js';
import { notice, type View } from './layout.js';
import {
  type Filter,
  type Listing,
  orderListing,
  type Part,
  problemListing,
  readFilter,
  readPart,
} from './listing.js';
import { type Content, html, type Markup } from './markup.js';
import { gapsIn, orderTable } from './table.js';
import { count, STATES, time } from './words.js';

/** Each order costs a store call, and D1's free plan allows a request 50. */
const PAGE_SIZE = 25;

function healthNotice({ ok, reasons, lastReconcileAt }: Health): Markup {
  const lastRun = lastReconcileAt !== null && html`<p>The schedule last ran at ${time(lastReconcileAt)}.</p>`;
  if (ok) return notice('good', 'The shop is keeping up', lastRun);
  const why = html`<ul>${reasons.map((reason) => html`<li>${reason}</li>`)}</ul>`;
  return notice('bad', 'The shop is not keeping up', [why, lastRun]);
}

const backfillNotice = notice(
  'warning',
  'Older orders may be missing from this list and from its export',
  html`<p>The schedule is still adding those that were stored earlier. Search finds them already.</p>`,
);

function tableWithLinks({ exportLimit }: Desk, listing: Listing, part: Part): Content {
  const hasOrders = part.orders.length > 0;
  return [
    hasOrders && orderTable(part.orders),
    gapsIn(part),
    (part.rest || listing.isContinued) &&
      html`<nav class="row" aria-label="Pages">
        ${listing.isContinued && html`<a class="button" href="${link(listing.first)}">First page</a>`}
        ${part.rest && html`<a class="button" rel="next" href="${link(part.rest)}">Next page</a>`}
      </nav>`,
    hasOrders &&
      html`<p><a href="${link({ ...listing.first, export: 'csv' })}">Export this list as CSV</a>
        <span class="muted">with all its pages.
        ${exportLimit < Infinity && `One file holds ${count(exportLimit, 'order')} at most here.`}
        If a file lacks any order, its last row says INCOMPLETE, and links to the rest.</span></p>`,
  ];
}

/** The page that staff open first: health, and then the orders that need a person. */
export async function problemsView(desk: Desk): Promise<View> {
  const listing = problemListing(desk);
  const health = await desk.till.health();
  const part = await readPart(listing, PAGE_SIZE);
  const last = listing.skipped + part.orders.length;
  const total = Math.max(health.problems, last);
  const isAtEnd = !part.rest && (part.orders.length > 0 || !listing.isContinued);

  let summary = `${listing.skipped + 1} to ${last} of ${count(total, 'order')}, oldest first.`;
  if (part.orders.length === 0) summary = listing.isContinued ? 'There are no more.' : '';
  if (total === 0) summary = 'No order needs a person.';
  return {
    title: 'Needs a person',
    tab: 'problems',
    body: [
      healthNotice(health),
      html`<p>${summary}</p>`,
      isAtEnd &&
        last < total &&
        notice(
          'warning',
          `${count(total - last, 'more order')} may need a person, and could not be listed`,
          html`<p>If a reload does not clear this, the shop’s log names each record that cannot be read.</p>`,
        ),
      tableWithLinks(desk, listing, part),
    ],
  };
}

const filterForm = ({ state, from, to }: Filter) => html`<form class="row filter" aria-label="Filter">
  <input type="hidden" name="view" value="orders">
  <label>State <select name="state">
    <option value="">Any</option>
    ${Object.entries(STATES).map(
      ([value, name]) => html`<option value="${value}" ${value === state && 'selected'}>${name}</option>`,
    )}
  </select></label>
  <label>First day (UTC) <input type="date" name="from" value="${from}"></label>
  <label>Last day (UTC) <input type="date" name="to" value="${to}"></label>
  <button>Show</button>
</form>`;

/** Every order, newest first, by state and date. */
export async function ordersView(desk: Desk): Promise<View> {
  const listing = await orderListing(desk);
  const { backfilling } = await desk.till.health();
  const part = await readPart(listing, PAGE_SIZE);
  return {
    title: 'All orders',
    tab: 'orders',
    body: [
      filterForm(readFilter(desk.url.searchParams)),
      backfilling && backfillNotice,
      part.orders.length === 0 &&
        html`<p>${listing.isContinued ? 'There are no more.' : 'There are no orders to show.'}</p>`,
      tableWithLinks(desk, listing, part),
    ],
  };
}
