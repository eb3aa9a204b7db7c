// A span of days, as the address gives it and as a form asks for it.
import type { Period } from '../till.js';
import { wrongValue } from './address.js';
import type { Calendar } from './calendar.js';
import type { Desk } from './desk.js';
import { type Content, html, type Markup } from './markup.js';

/** Days in the shop's time zone. Both are included, and one that is left out sets no bound. */
export type Days = { from: string | undefined; to: string | undefined };

/** A day as a date field sends it. */
function readDay(query: URLSearchParams, name: string): string | undefined {
  const value = query.get(name)?.trim();
  if (!value) return undefined;
  // `Date` takes 30 February for a day in March, so the day must come back as it went in.
  if (!/^\d{4}-\d\d-\d\d$/.test(value) || !new Date(value).toJSON()?.startsWith(value) || value < '1970') {
    throw wrongValue(name, value, 'a day of the calendar since 1970, such as 2026-01-31');
  }
  return value;
}

/** Two days mean those between them, whichever is given first. */
export function readDays(query: URLSearchParams): Days {
  const [from, to] = [readDay(query, 'from'), readDay(query, 'to')];
  return from && to && from > to ? { from: to, to: from } : { from, to };
}

export const periodOf = ({ from, to }: Days, calendar: Calendar): Period => ({
  from: from === undefined ? undefined : calendar.startOf(from),
  to: to === undefined ? undefined : calendar.endOf(to),
});

/** Export is a button of the form, so that it takes the days as they are typed, whether or not they were shown. */
export const daysForm = ({ person }: Desk, view: string, { from, to }: Days, moreFields?: Content): Markup =>
  html`<form class="row filter" aria-label="Filter">
    <input type="hidden" name="view" value="${view}">
    ${moreFields}
    <label>First day <input type="date" name="from" value="${from}"></label>
    <label>Last day <input type="date" name="to" value="${to}"></label>
    <div class="row">
      <button>Show</button>
      ${person.can.includes('export') && html`<button name="export" value="csv">Export as CSV</button>`}
    </div>
  </form>`;
