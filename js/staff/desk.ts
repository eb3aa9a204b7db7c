import type { Order, Till, TillContext } from '../till.js';
import { Refusal } from './address.js';

/** No id, token or payment id is longer. */
export const LONGEST_ID = 256;

/** What each view works with, for one request. */
export interface Desk {
  till: Till;
  /** The name that `authorize` gave. */
  person: string;
  url: URL;
  ctx: TillContext['ctx'];
  /** The most orders in one exported file. */
  exportLimit: number;
}

/** The order with this id. `find` also takes a token or a payment's id, which an address must not pass off as one. */
export async function orderWithId({ till }: Desk, id: string): Promise<Order | null> {
  const order = id.trim() && id.length <= LONGEST_ID ? await till.find(id) : null;
  return order?.id === id ? order : null;
}

export async function requireOrder(desk: Desk, id: string): Promise<Order> {
  const order = await orderWithId(desk, id);
  if (!order) throw new Refusal(404, `There is no order “${id.slice(0, LONGEST_ID)}”.`);
  return order;
}
