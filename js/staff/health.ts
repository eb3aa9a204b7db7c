// The till's health, in words for staff.
import type { Health } from '../till.js';
import type { Calendar } from './calendar.js';
import { notice } from './layout.js';
import { type Content, html } from './markup.js';
import { time } from './words.js';

/** What may be missing from every page and every file, and why. */
export const gapsOf = ({ scheduleStopped, backfilling }: Health): { what: string; why: string }[] =>
  [
    scheduleStopped && {
      what: 'Payments may be missing',
      why: 'The shop is not making its regular checks for them. Ask your developer to start its schedule.',
    },
    backfilling && {
      what: 'Older orders and payments may be missing',
      why: 'The shop is still adding them to its lists. Look again later.',
    },
  ].filter((gap) => gap !== false);

/** For the top of every page. `health` is `null` if it could not be had. */
export const gapNotices = (health: Health | null): Content =>
  health
    ? gapsOf(health).map(({ what, why }) => notice('warning', what, html`<p>${why}</p>`))
    : notice('warning', 'The shop could not check whether payments are missing');

export function healthNotice({ ok, reasons, lastReconcileAt }: Health, calendar: Calendar): Content {
  const lastRun =
    lastReconcileAt !== null &&
    html`<p>It last checked for payments at ${time(lastReconcileAt, calendar)}.</p>`;
  if (ok) return notice('good', 'The shop is keeping up', lastRun);
  const why = html`<p>Pass this on to your developer:</p><ul>${reasons.map((reason) => html`<li>${reason}</li>`)}</ul>`;
  return notice('bad', 'The shop is not keeping up', [lastRun, why]);
}
