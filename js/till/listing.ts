// Finding and listing orders as they are stored. Nothing here reads a provider or runs a hook.
import { callable, checkOptions, isText, oneOf, type Rule, type Rules, refuse } from '../common/options.js';
import type { QueuePlace } from '../common/store.js';
import { core } from './core.js';
import type { Order, OrderQuery } from './order-types.js';
import { LONGEST_ID, messageOf } from './provider/gateway.js';
import { EVER, ORDER_PREFIX, type QueueName } from './records.js';
import { ForeignOrder } from './register.js';
import { orderOfPayment } from './settle.js';
import type { Setup } from './setup.js';
import { TOKEN } from './status.js';

const PAGE = 50;
const READS_AT_ONCE = 5;

const time: Rule = [
  (value) => (typeof value === 'number' || value instanceof Date) && !Number.isNaN(new Date(value).getTime()),
  'a valid Date, or a time in epoch milliseconds',
];

const queryRules: Rules<OrderQuery> = {
  state: oneOf(['queued', 'waiting', 'checking', 'paid', 'fulfilled', 'review', 'ended']),
  from: time,
  to: time,
  after: [(value) => typeof value === 'string' && value !== '', "an order's id"],
  onUnreadable: callable,
};

export async function load(setup: Setup, orderId: string | undefined): Promise<Order | null> {
  if (orderId === undefined || orderId.length > LONGEST_ID) return null;
  const stored = await setup.records.readOrder(orderId);
  return stored && setup.open(orderId, stored.value);
}

/** An id may have spaces of its own, so the text is tried as it is before it is trimmed. */
export async function find(setup: Setup, given: string | number): Promise<Order | null> {
  if (typeof given !== 'string' && !Number.isSafeInteger(given))
    refuse('find takes an id, a token or a payment id, as text');
  const [exact, text] = [String(given), String(given).trim()];
  if (!isText(text)) return null;
  const token = text.toLowerCase();
  return (
    (await load(setup, exact)) ??
    (text === exact ? null : await load(setup, text)) ??
    (TOKEN.test(token) ? await load(setup, await setup.records.orderOfToken(token)) : null) ??
    (await load(setup, await orderOfPayment(setup, text)))
  );
}

interface Walk {
  queue: QueueName;
  account?: string;
  until?: number;
  after?: QueuePlace | undefined;
  onUnreadable?: OrderQuery['onUnreadable'];
}

/** The orders in a queue. A record that cannot be read is reported and left out, but a failure of the store rejects. */
async function* walk(
  setup: Setup,
  { queue, account, until = EVER, after, onUnreadable }: Walk,
): AsyncGenerator<Order> {
  const report = (orderId: string, cause: unknown) =>
    setup.report(
      new Error(`tillwatch: the order ${orderId} is left out of a list. ${messageOf(cause)}`, { cause }),
    );
  for (;;) {
    const places = await setup.records.list(queue, { until, limit: PAGE, after }, account);
    for (let start = 0; start < places.length; start += READS_AT_ONCE) {
      const ids = places.slice(start, start + READS_AT_ONCE).map(({ orderId }) => orderId);
      const records = await Promise.all(ids.map((id) => setup.records.readOrder(id)));
      for (const [index, id] of ids.entries()) {
        const order = await setup.open(id, records[index]?.value ?? '').catch(async (error: unknown) => {
          if (!(error instanceof TypeError)) throw error;
          if (!(error instanceof ForeignOrder)) await (onUnreadable ?? report)(id, error);
        });
        if (order) yield order;
      }
    }
    const last = places[PAGE - 1];
    if (!last) return;
    after = { key: last.key, at: last.at };
  }
}

/** Those that have yet to be taken over come first. One of those may move to the account's own queue meanwhile. */
export async function* problems(setup: Setup): AsyncGenerator<Order> {
  const inherited = new Set<string>();
  for (const account of setup.register.inherited) {
    for await (const order of walk(setup, { queue: 'problems', account })) {
      inherited.add(order.id);
      if (order.problems.length > 0) yield order;
    }
  }
  for await (const order of walk(setup, { queue: 'problems' })) {
    if (order.problems.length > 0 && !inherited.has(order.id)) yield order;
  }
}

export async function* orders(setup: Setup, query: OrderQuery): AsyncGenerator<Order> {
  checkOptions(query, queryRules, 'query');
  const { records, gateway } = setup;
  if (!records.collection.scan && gateway.oldName && (await records.lastOldCheckout()) !== null) {
    refuse('orders needs a store whose records have scan, to find the orders that release 0.1 stored');
  }
  const { state, from, to, onUnreadable } = query;
  const listedAt = (createdAt: number | Date) => core().listingTime(Math.ceil(Number(createdAt)));
  // This key sorts after that of every order.
  let after = to === undefined ? undefined : { at: listedAt(to), key: 'p' };
  if (query.after !== undefined) {
    const last =
      (await load(setup, query.after)) ??
      refuse('query.after must be the id of an order, and there is none with that id');
    const at = listedAt(last.createdAt);
    if (!after || at > after.at) after = { at, key: ORDER_PREFIX + last.id };
  }
  const until = from === undefined ? EVER : listedAt(from);
  for await (const order of walk(setup, {
    queue: state ? `state/${state}` : 'all',
    until,
    after,
    onUnreadable,
  })) {
    if (!state || order.state === state) yield order;
  }
}
