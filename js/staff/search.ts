import type { Order } from '../till.js';
import { link } from './address.js';
import { type Desk, LONGEST_ID } from './desk.js';
import { redirect, type View } from './layout.js';
import { orderListing, readPart } from './listing.js';
import { html } from './markup.js';
import { gapsIn, orderTable } from './table.js';
import { quoted, time } from './words.js';

/** How many orders one request looks through for a part of an id. Each costs a store call. */
const ORDERS_LOOKED_THROUGH = 200;

/** What may be meant by pasted text: itself, then without its spaces, then without an "Order #" before it. */
function readingsOf(pasted: string): string[] {
  const trimmed = pasted.replace(/\p{Cf}/gu, '').trim();
  const name = trimmed.replace(/^(?:order:?\s+#?|#)/i, '');
  const readings = [pasted, trimmed, name];
  return [...new Set(readings)].filter((text) => text.trim() && text.length <= LONGEST_ID);
}

/** Goes to the order that the text names. Shops often print only the start of a long id, so that is looked for next. */
export async function search(desk: Desk, pasted: string): Promise<View | Response> {
  const readings = readingsOf(pasted);
  for (const text of readings) {
    const order = await desk.till.find(text);
    if (order) return redirect(link({ order: order.id }));
  }

  const start = readings.at(-1);
  const view = { title: 'Search', searched: pasted.trim().slice(0, LONGEST_ID) };
  if (!start) {
    const body = html`<p>Give an order’s id, its token or a payment’s id, of ${LONGEST_ID} characters at most.</p>`;
    return { ...view, status: 400, body };
  }

  const part = await readPart(await orderListing(desk), ORDERS_LOOKED_THROUGH);
  const matches = part.orders.filter(({ id }) => id.toLowerCase().startsWith(start.toLowerCase()));
  const oldest = part.rest && (part.orders.at(-1) as Order);
  const reach = oldest && html`, looking back to ${time(oldest.createdAt)}`;
  return {
    ...view,
    status: matches.length > 0 ? 200 : 404,
    body: [
      html`<p>No order has exactly the id, token or payment id “${quoted(start)}”.</p>
        <p>${desk.url.searchParams.has('after') ? 'Older orders' : 'Orders'} whose id begins with it${reach}:
          ${matches.length || 'none'}.</p>`,
      matches.length > 0 && orderTable(matches),
      gapsIn(part),
      oldest &&
        html`<p><a class="button" href="${link({ q: start, after: oldest.id })}">Look further back</a></p>`,
    ],
  };
}
