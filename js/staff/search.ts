import type { Order } from '../till.js';
import { link } from './address.js';
import type { Desk } from './desk.js';
import { redirect, type View } from './layout.js';
import { LONGEST_LOOKUP, orderListing, readPart } from './listing.js';
import { PAGE_SIZE } from './lists.js';
import { html } from './markup.js';
import { tidied, wholeNamesIn, wordsIn } from './pasted.js';
import { gapsIn, orderTable } from './table.js';
import { count, quoted, time } from './words.js';

/** Room for a long link. */
const LONGEST_SEARCH = 2048;

/** How many orders one request looks through for a part of an id. Each costs a store call. */
const ORDERS_LOOKED_THROUGH = 200;

/** A shorter word out of a sentence would be the start of too many ids. */
const SHORTEST_PART = 4;

const ANY_DAY = { from: undefined, to: undefined };

/** The orders that some text names exactly, and the address of more if there are more. */
type Found = { orders: Order[]; more?: string | undefined };

async function withLookup(desk: Desk, lookup: string | undefined): Promise<Found> {
  if (!lookup || lookup.length > LONGEST_LOOKUP) return { orders: [] };
  const { items, rest } = await readPart(await orderListing(desk, { ...ANY_DAY, lookup }), PAGE_SIZE);
  return { orders: items, more: rest && link(rest) };
}

/** The whole text is tried first. A number may be one order's id and another's `lookup`, so both are looked for. */
async function findExactly(desk: Desk, pasted: string): Promise<Found> {
  const names = wholeNamesIn(pasted);
  let named: Order | null = null;
  for (const name of names) named ??= await desk.till.find(name);
  const whole = await withLookup(desk, tidied(pasted));
  if (named || whole.orders.length > 0) return { ...whole, orders: distinct([named, ...whole.orders]) };

  const words = wordsIn(pasted).filter((word) => !names.includes(word));
  const byWord = await Promise.all(words.map((word) => desk.till.find(word)));
  const address = words.find((word) => word.includes('@'));
  const byAddress = await withLookup(desk, address);
  return { ...byAddress, orders: distinct([...byWord, ...byAddress.orders]) };
}

const distinct = (orders: (Order | null)[]) => [
  ...new Map(orders.filter((order) => order !== null).map((order) => [order.id, order])).values(),
];

/** Its letters and digits alone, in lower case. */
const folded = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** Shops often print only the start of a long id, and people leave its dashes out, or know part of an address. */
async function findRoughly(desk: Desk, pasted: string, view: Omit<View, 'body'>): Promise<View | Response> {
  const whole = folded(wholeNamesIn(pasted).at(-1) ?? '');
  const words = wordsIn(pasted).map(folded);
  const starts = [whole, ...words.filter((word) => word.length >= SHORTEST_PART)].filter(Boolean);
  const part = await readPart(await orderListing(desk, ANY_DAY), ORDERS_LOOKED_THROUGH);
  const matches = part.items.filter(
    ({ id, lookup }) =>
      starts.some((start) => folded(id).startsWith(start)) ||
      (whole !== '' && lookup.some((text) => folded(text).includes(whole))),
  );
  const [only, another] = matches;
  if (only && !another && [whole, ...words].includes(folded(only.id)))
    return redirect(link({ order: only.id }));

  const oldest = part.rest && (part.items.at(-1) as Order);
  const reach = oldest && html`, looking back to ${time(oldest.createdAt, desk.calendar)}`;
  return {
    ...view,
    status: matches.length > 0 ? 200 : 404,
    body: [
      html`<p>No order is known by exactly “${quoted(tidied(pasted))}”.</p>
        <p>${desk.url.searchParams.has('after') ? 'Older orders' : 'Orders'} that come close${reach}:
          ${matches.length || 'none'}.</p>`,
      matches.length > 0 && orderTable(matches, desk.calendar),
      gapsIn(part),
      oldest &&
        html`<p><a class="button" href="${link({ q: pasted, after: oldest.id })}">Look further back</a></p>`,
    ],
  };
}

/** Goes to the order that the text names, or lists those that it may mean. */
export async function search(desk: Desk, pasted: string): Promise<View | Response> {
  const view = { title: 'Search', searched: pasted.trim().slice(0, LONGEST_SEARCH) };
  if (pasted.length > LONGEST_SEARCH || wholeNamesIn(pasted).length + wordsIn(pasted).length === 0) {
    const body = html`<p>Give an order’s number or link, the buyer’s e-mail address, or a payment’s id.
      That text is too ${tidied(pasted) ? 'long' : 'short'} to be one.</p>`;
    return { ...view, status: 400, body };
  }
  const { orders, more }: Found = desk.url.searchParams.has('after')
    ? { orders: [] }
    : await findExactly(desk, pasted);
  const [first, second] = orders;
  if (!first) return findRoughly(desk, pasted, view);
  if (!second && !more) return redirect(link({ order: first.id }));
  return {
    ...view,
    body: [
      html`<p>${more ? 'The newest' : 'There are'} ${count(orders.length, 'order')} for “${quoted(tidied(pasted))}”:</p>`,
      orderTable(orders, desk.calendar),
      more && html`<p><a class="button" rel="next" href="${more}">Next page</a></p>`,
    ],
  };
}
