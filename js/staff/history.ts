import type { HistoryEntry, Order } from '../till.js';
import { wrongValue } from './address.js';
import type { Calendar } from './calendar.js';
import { html, type Markup } from './markup.js';
import { withUsualSums } from './money.js';
import { quoted, time } from './words.js';

/**
 * Marks how much of an order's history a person has seen, as the latest time in it and how many entries have
 * that time. A count of all its entries would not do, since a full history drops old ones.
 */
export function markOf({ history }: Order): string {
  const latest = Math.max(0, ...history.map(({ at }) => at));
  return `${latest}-${history.filter(({ at }) => at === latest).length}`;
}

/** What has happened since `markOf` gave this mark. */
export function happenedSince({ history }: Order, mark: string): HistoryEntry[] {
  if (!/^\d{1,16}-\d{1,4}$/.test(mark)) throw wrongValue('seen', mark, 'as this page’s own links have it');
  const [latest = 0, seenThen = 0] = mark.split('-').map(Number);
  let then = 0;
  return history.filter(({ at }) => at > latest || (at === latest && ++then > seenThen));
}

export const hasDecisionBy = (entries: readonly HistoryEntry[], person: string): boolean =>
  entries.some(({ type, by }) => type === 'decision' && by === person);

export function timeline(entries: readonly HistoryEntry[], order: Order, calendar: Calendar): Markup {
  const item = ({ at, type, message, paymentId, by, note }: HistoryEntry) => html`<li class="${type}">
    <span class="muted">${time(at, calendar)}${paymentId !== null && html`, payment ${quoted(paymentId)}`}${by !== null && html`, by ${quoted(by)}`}</span>
    <div>${withUsualSums(message, order)}</div>
    ${note && html`<blockquote dir="auto">${note}</blockquote>`}
  </li>`;
  return html`<ol class="timeline">${entries.map(item)}</ol>`;
}
