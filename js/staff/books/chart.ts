// One currency's money by day, as bars above and below a line. Only the drawing uses inexact numbers.
import { DAY_MS } from '../calendar.js';
import type { Days } from '../days.js';
import { html, type Markup } from '../markup.js';
import { money } from '../money.js';
import { table } from '../table.js';
import type { Flow, Totals } from './totals.js';

/** A day is one unit wide, and the drawing this many high. It is stretched to fit its box. */
const HEIGHT = 100;

/** A sum that is tiny beside the others still shows. */
const LEAST_BAR = 1;

type Day = Flow & { day: string };

const sizeOf = (flow: Flow, way: keyof Flow) => Math.abs(Number(flow[way]));

const largest = (days: Day[], way: keyof Flow) =>
  days.reduce((most, day) => (sizeOf(day, way) > sizeOf(most, way) ? day : most));

export function chartOf({ currency, byDay }: Totals, span: Days): Markup {
  const days = [...byDay].map(([day, flow]) => ({ day, ...flow }));
  const [from, to] = [span.from ?? (days[0] as Day).day, span.to ?? (days.at(-1) as Day).day];
  const placeOf = (day: string) => (Date.parse(day) - Date.parse(from)) / DAY_MS;
  const [mostIn, mostOut] = [largest(days, 'in'), largest(days, 'out')];
  const scale = HEIGHT / (sizeOf(mostIn, 'in') + sizeOf(mostOut, 'out'));
  const axis = sizeOf(mostIn, 'in') * scale;
  const width = placeOf(to) + 1;

  function bar(day: Day, way: keyof Flow) {
    const height = Math.max(sizeOf(day, way) * scale, LEAST_BAR);
    const top = way === 'in' ? axis - height : axis;
    return (
      sizeOf(day, way) > 0 &&
      html`<rect class="${way}" x="${placeOf(day.day) + 0.1}" y="${top.toFixed(2)}" width="0.8" height="${height.toFixed(2)}"/>`
    );
  }
  const peak = (day: Day, way: keyof Flow) =>
    sizeOf(day, way) > 0 &&
    html`<div><span class="key ${way}"></span> Most ${way}: ${money(day[way], currency)} on <time class="sum">${day.day}</time></div>`;

  return html`<figure class="card chart">
    <svg viewBox="0 0 ${width} ${HEIGHT}" preserveAspectRatio="none" role="img"
      aria-label="Money in and out by day, in ${currency}. The figures follow.">
      ${days.map((day) => [bar(day, 'in'), bar(day, 'out')])}
      <path d="M0 ${axis.toFixed(2)}h${width}"/>
    </svg>
    <div class="ends muted"><span>${from}</span> <span>${to}</span></div>
    <div class="muted">${peak(mostIn, 'in')}${peak(mostOut, 'out')}</div>
    <details><summary>${currency} by day</summary>${table(days, [
      ['Day', ({ day }) => day],
      ['In', (day) => money(day.in, currency), 'number'],
      ['Out', (day) => money(day.out, currency), 'number'],
    ])}</details>
  </figure>`;
}
