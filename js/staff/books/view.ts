// The page of the books: some days' totals, a chart, and the entries themselves.
import { link } from '../address.js';
import { monthOf } from '../calendar.js';
import { type Days, daysForm, periodOf, readDays } from '../days.js';
import type { Desk } from '../desk.js';
import { notice, section, type View } from '../layout.js';
import { readPart } from '../listing.js';
import { type Content, html } from '../markup.js';
import { money } from '../money.js';
import { endOfPage, entryTable, orderLink, table } from '../table.js';
import { messageOf, quoted, time } from '../words.js';
import { chartOf } from './chart.js';
import { entryListing, finalAt, isFinal } from './entries.js';
import { addUp, netOf, type Totals } from './totals.js';

const PAGE_SIZE = 50;

function totalsTable({ currency, all, byProvider }: Totals): Content {
  const rows = [...byProvider].sort(([one], [other]) => one.localeCompare(other, 'en'));
  return table(rows.length > 1 ? [...rows, ['All providers', all] as const] : rows, [
    ['Provider', ([provider]) => quoted(provider)],
    ['Payments', ([, sums]) => money(sums.payment, currency), 'number'],
    ['Refunds', ([, sums]) => money(sums.refund, currency), 'number'],
    ['Chargebacks', ([, sums]) => money(sums.chargeback, currency), 'number'],
    ['Net', ([, sums]) => html`<strong>${money(netOf(sums), currency)}</strong>`, 'number'],
  ]);
}

/** Totals of only some of the entries would be false, so after a failure there are none. */
async function totalsOf({ till, calendar }: Desk, days: Days): Promise<Content> {
  try {
    const currencies = await addUp(till.ledger(periodOf(days, calendar)), calendar);
    return [
      currencies.map((totals) => section(totals.currency, [totalsTable(totals), chartOf(totals, days)])),
      html`<p class="muted">Sums are before the providers’ own fees.</p>`,
    ];
  } catch (error) {
    console.error(error);
    const why = html`<p>Try again, or choose fewer days.</p><p>${messageOf(error)}</p>`;
    return notice('bad', 'These days could not be added up', why);
  }
}

function finality(days: Days, { calendar }: Desk): Content {
  if (isFinal(days, calendar)) return false;
  const until = days.to && html` They are final from ${time(finalAt(days.to, calendar), calendar)}.`;
  const why = html`<p>News of money can take three days to arrive, and is entered on the day that the money moved.${until}</p>`;
  return notice('warning', 'These days are not final yet', why);
}

function monthLinks({ person }: Desk, today: string): Content {
  const lastMonth = { view: 'ledger', ...monthOf(today, -1) };
  return html`<nav class="row" aria-label="Months">
    <a class="button" href="${link(lastMonth)}">Last month</a>
    <a class="button" href="${link({ view: 'ledger', ...monthOf(today) })}">This month</a>
    ${person.can.includes('export') && html`<a href="${link({ ...lastMonth, export: 'csv' })}">Export last month</a>`}
  </nav>`;
}

/** It opens on this month. Only the first page has totals, since they take every entry of the days. */
export async function booksView(desk: Desk): Promise<View> {
  const query = desk.url.searchParams;
  const today = desk.calendar.dayOf(Date.now());
  const days = query.has('from') || query.has('to') ? readDays(query) : monthOf(today);
  const listing = entryListing(desk, days);
  const part = await readPart(listing, PAGE_SIZE);
  const hasEntries = part.items.length > 0;
  return {
    title: 'Books',
    tab: 'ledger',
    body: [
      monthLinks(desk, today),
      daysForm(desk, 'ledger', days),
      finality(days, desk),
      !listing.isContinued &&
        (hasEntries ? await totalsOf(desk, days) : html`<p>No money moved on these days.</p>`),
      hasEntries &&
        section(
          listing.isContinued ? 'More entries' : 'Entries, oldest first',
          entryTable(part.items, desk.calendar, ['Order', ({ orderId }) => orderLink(orderId)]),
        ),
      endOfPage(listing, part),
    ],
  };
}
