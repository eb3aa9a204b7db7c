import type { Health, Order, Till, TillContext } from '../till.js';
import type { StaffMember } from './access.js';
import { Refusal } from './address.js';
import type { Calendar } from './calendar.js';
import { withoutClaims } from './claims.js';

/** No id, token or payment id is longer. */
export const LONGEST_ID = 256;

/** What each view works with, for one request. */
export interface Desk {
  till: Till;
  person: StaffMember;
  url: URL;
  ctx: TillContext['ctx'];
  calendar: Calendar;
  /** The most orders, and the most entries of the books, in one exported file. */
  exportLimits: { orders: number; entries: number };
  /** The till's health, which is asked for once. */
  health(): Promise<Health>;
}

/**
 * The order with this id, as this person may see it. `find` also takes a token or a payment's id, which an address
 * must not pass off as one.
 */
export async function orderWithId({ till, person }: Desk, id: string): Promise<Order | null> {
  const order = id.trim() && id.length <= LONGEST_ID ? await till.find(id) : null;
  if (order?.id !== id) return null;
  return person.can.includes('refund') ? order : withoutClaims(order);
}

export async function requireOrder(desk: Desk, id: string): Promise<Order> {
  const order = await orderWithId(desk, id);
  if (!order) throw new Refusal(404, `There is no order “${id.slice(0, LONGEST_ID)}”.`);
  return order;
}
