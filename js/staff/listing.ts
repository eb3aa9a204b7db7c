// Lists as the address describes them, for a page and for an export alike.
import type { Order, OrderState } from '../till.js';
import { type Params, readChoice, wrongValue } from './address.js';
import { type Days, periodOf, readDays } from './days.js';
import { type Desk, orderWithId } from './desk.js';
import { STATES } from './words.js';

/** The till's limit for one of an order's `lookup`. */
export const LONGEST_LOOKUP = 254;

/** A list, from where the address says that it goes on. */
export interface Listing<Item> {
  /** The address of its beginning. */
  first: Params;
  /** Whether some of it comes before this part. */
  isContinued: boolean;
  /** What `after` is in the address of the part that follows this item. */
  placeOf(item: Item): string;
  items(onUnreadable: (orderId: string) => void): AsyncIterable<Item>;
}

export const addressAfter = <Item>({ first, placeOf }: Listing<Item>, last: Item): Params => ({
  ...first,
  after: placeOf(last),
});

/** Which orders to list. The days are those on which they were made. */
export type Filter = Days & { state?: OrderState | undefined; lookup?: string | undefined };

export function readFilter(query: URLSearchParams): Filter {
  const lookup = query.get('lookup')?.trim() || undefined;
  if (lookup && lookup.length > LONGEST_LOOKUP) {
    throw wrongValue('lookup', lookup, `of ${LONGEST_LOOKUP} characters at most`);
  }
  return {
    state: readChoice(query, 'state', Object.keys(STATES) as OrderState[]),
    lookup,
    ...readDays(query),
  };
}

async function readAfter(desk: Desk): Promise<string | undefined> {
  const after = desk.url.searchParams.get('after') ?? undefined;
  if (after !== undefined && !(await orderWithId(desk, after))) {
    throw wrongValue('after', after, 'the id of an order');
  }
  return after;
}

/** Every order that the filter lets through, newest first. */
export async function orderListing(desk: Desk, filter: Filter): Promise<Listing<Order>> {
  const { state, lookup } = filter;
  const after = await readAfter(desk);
  return {
    first: { view: 'orders', ...filter },
    isContinued: after !== undefined,
    placeOf: ({ id }) => id,
    items: (onUnreadable) =>
      desk.till.orders({ state, lookup, ...periodOf(filter, desk.calendar), after, onUnreadable }),
  };
}

/** The orders that need a person, oldest first. */
export async function problemListing(desk: Desk): Promise<Listing<Order>> {
  const after = await readAfter(desk);
  return {
    first: { view: 'problems' },
    isContinued: after !== undefined,
    placeOf: ({ id }) => id,
    items: (onUnreadable) => desk.till.problems({ after, onUnreadable, ctx: desk.ctx }),
  };
}

/** As much of a list as one request reads. */
export interface Part<Item> {
  items: Item[];
  /** The ids of the orders that were left out, because their records cannot be read. */
  unreadable: string[];
  /** The address of the rest, if there is or may be more. */
  rest?: Params;
  /** What stopped the reading early. */
  failure?: { error: unknown };
}

/** Reads `size` items at most. A failure midway keeps those read so far. */
export async function readPart<Item>(listing: Listing<Item>, size: number): Promise<Part<Item>> {
  const part: Part<Item> = { items: [], unreadable: [] };
  const rest = () => addressAfter(listing, part.items.at(-1) as Item);
  try {
    for await (const item of listing.items((id) => part.unreadable.push(id))) {
      if (part.items.length === size) return { ...part, rest: rest() };
      part.items.push(item);
    }
    return part;
  } catch (error) {
    if (part.items.length === 0) throw error;
    console.error(error);
    return { ...part, rest: rest(), failure: { error } };
  }
}
