// The two lists as the address describes them, for a page and for an export alike.
import type { Order, OrderState } from '../till.js';
import { type Params, Refusal, readDay, readState, readWholeNumber, wrongValue } from './address.js';
import { type Desk, orderWithId } from './desk.js';

const DAY_MS = 86_400_000;

/** Which orders to list. `from` and `to` are days in UTC, and both are included. */
export type Filter = { state: OrderState | undefined; from: string | undefined; to: string | undefined };

/** A list, from where the address says that it goes on. */
export interface Listing {
  /** The address of its beginning. */
  first: Params;
  /** Whether some of it comes before this part. */
  isContinued: boolean;
  /** The address of what follows `last`, which is the `taken`th order of this part. */
  after(last: Order, taken: number): Params;
  orders(onUnreadable: (orderId: string) => void): AsyncIterable<Order>;
}

export function readFilter(query: URLSearchParams): Filter {
  const filter = { state: readState(query), from: readDay(query, 'from'), to: readDay(query, 'to') };
  if (filter.from && filter.to && filter.from > filter.to) {
    throw new Refusal(400, `The first day, ${filter.from}, is after the last, ${filter.to}.`);
  }
  return filter;
}

/** Every order that the address's filter lets through, newest first. */
export async function orderListing(desk: Desk): Promise<Listing> {
  const filter = readFilter(desk.url.searchParams);
  const after = desk.url.searchParams.get('after') ?? undefined;
  if (after !== undefined && !(await orderWithId(desk, after))) {
    throw wrongValue('after', after, 'the id of an order');
  }
  const first = { view: 'orders', ...filter };
  const from = filter.from ? Date.parse(filter.from) : undefined;
  const to = filter.to ? Date.parse(filter.to) + DAY_MS : undefined;
  return {
    first,
    isContinued: after !== undefined,
    after: (last) => ({ ...first, after: last.id }),
    orders: (onUnreadable) => desk.till.orders({ state: filter.state, from, to, after, onUnreadable }),
  };
}

/** The orders that need a person, oldest first. A decision takes an order out of it, so a place is a count. */
export function problemListing({ till, url, ctx }: Desk): Listing & { skipped: number } {
  const skipped = readWholeNumber(url.searchParams, 'skip') ?? 0;
  return {
    first: {},
    isContinued: skipped > 0,
    skipped,
    after: (_last, taken) => ({ skip: skipped + taken }),
    async *orders() {
      let seen = 0;
      for await (const order of till.problems({ ctx })) if (++seen > skipped) yield order;
    },
  };
}

/** As much of a list as one request reads. */
export interface Part {
  orders: Order[];
  /** The ids of the orders that were left out, because their records cannot be read. */
  unreadable: string[];
  /** The address of the rest, if there is or may be more. */
  rest?: Params;
  /** What stopped the reading early. */
  failure?: { error: unknown };
}

/** Reads `size` orders at most. A failure midway keeps those read so far. */
export async function readPart(listing: Listing, size: number): Promise<Part> {
  const part: Part = { orders: [], unreadable: [] };
  const rest = () => listing.after(part.orders.at(-1) as Order, part.orders.length);
  try {
    for await (const order of listing.orders((id) => part.unreadable.push(id))) {
      if (part.orders.length === size) return { ...part, rest: rest() };
      part.orders.push(order);
    }
    return part;
  } catch (error) {
    if (part.orders.length === 0) throw error;
    console.error(error);
    return { ...part, rest: rest(), failure: { error } };
  }
}
