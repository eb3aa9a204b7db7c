// The ledger as a list that an address can go on with.
import type { LedgerEntry } from '../../till.js';
import { wrongValue } from '../address.js';
import { type Calendar, DAY_MS } from '../calendar.js';
import { type Days, periodOf } from '../days.js';
import type { Desk } from '../desk.js';
import type { Listing } from '../listing.js';

/** The till dates an entry this long before it learnt of it, at most. */
const LONGEST_BACKDATING_MS = 3 * DAY_MS;

/** From when no entry can be added to this day. */
export const finalAt = (day: string, calendar: Calendar): number =>
  calendar.endOf(day) + LONGEST_BACKDATING_MS;

export const isFinal = ({ to }: Days, calendar: Calendar): boolean =>
  to !== undefined && Date.now() >= finalAt(to, calendar);

/** An entry, which is the `nth` of those with its time. */
export type PlacedEntry = LedgerEntry & { nth: number };

/** The entries of some days, oldest first. A later part starts at its first entry's time, so it costs no more. */
export function entryListing({ till, url, calendar }: Desk, days: Days): Listing<PlacedEntry> {
  const after = url.searchParams.get('after');
  if (after !== null && !/^\d{1,15}-\d{1,9}$/.test(after)) {
    throw wrongValue('after', after, 'as this page’s own links have it');
  }
  const [lastAt = 0, lastNth = 0] = after?.split('-').map(Number) ?? [];
  const { from = 0, to } = periodOf(days, calendar);
  return {
    first: { view: 'ledger', from: days.from ?? '', to: days.to ?? '' },
    isContinued: after !== null,
    placeOf: ({ at, nth }) => `${at}-${nth}`,
    async *items() {
      let previous: PlacedEntry | undefined;
      for await (const entry of till.ledger({ from: Math.max(Number(from), lastAt), to })) {
        previous = { ...entry, nth: entry.at === previous?.at ? previous.nth + 1 : 1 };
        if (entry.at > lastAt || previous.nth > lastNth) yield previous;
      }
    },
  };
}
