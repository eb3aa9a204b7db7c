// Finding and listing orders as they are stored. Nothing here reads a provider or runs a hook.
import { callable, isText, oneOf, type Rules, refuse } from '../common/options.js';
import type { QueuePlace } from '../common/store.js';
import { isFormat1Name } from './accounts.js';
import { checkContext, contextRules, periodRules } from './arguments.js';
import { core } from './core.js';
import { hasCode, messageOf, TillError } from './error.js';
import type { Order } from './order-types.js';
import { isId, LONGEST_ID } from './provider/answers.js';
import { EVER, lookupQueue, ORDER_PREFIX, type Place, type QueueName, queueOf } from './records.js';
import type { Setup } from './setup.js';
import { TOKEN } from './status.js';
import type { ListQuery, OrderQuery } from './types.js';

const PAGE = 50;
const READS_AT_ONCE = 5;

const listRules: Rules<ListQuery> = {
  ...contextRules,
  after: [(value) => typeof value === 'string' && value !== '', "an order's id"],
  onUnreadable: callable,
};

const queryRules: Rules<OrderQuery> = {
  state: oneOf(['queued', 'waiting', 'checking', 'paid', 'fulfilled', 'review', 'ended']),
  lookup: [(value) => typeof value === 'string', 'a string'],
  ...periodRules,
  ...listRules,
};

async function load(setup: Setup, orderId: string | undefined): Promise<Order | null> {
  if (orderId === undefined || orderId.length > LONGEST_ID) return null;
  const stored = await setup.records.readOrder(orderId);
  return stored && setup.open(orderId, stored.value);
}

/** Every account that may have orders or payments here, whether or not the till has it. */
export async function everyAccount({ roster, accounts }: Setup): Promise<string[]> {
  await roster.read();
  await accounts.learnNames();
  return [...accounts.all.flatMap((account) => accounts.idsOf(account)), ...accounts.foreignIds()];
}

/** The same queue of every account. Format 1's are empty once the upgrade is done. */
export function inEach({ accounts }: Setup, ids: string[], queue: QueueName): string[] {
  const isSpent = (id: string) => isFormat1Name(id) && accounts.find(id) && !accounts.isBackfilling();
  return ids.filter((id) => accounts.find(id)?.id === id || !isSpent(id)).map((id) => queueOf(id, queue));
}

/** An id may have spaces of its own, so the text is tried as it is before it is trimmed. */
export async function find(setup: Setup, given: string | number): Promise<Order | null> {
  if (typeof given !== 'string' && !Number.isSafeInteger(given)) {
    refuse('find takes an id, a token or a payment id, as text');
  }
  const [exact, text] = [String(given), String(given).trim()];
  const token = text.toLowerCase();
  const { records } = setup;
  return (
    (exact === '' ? null : await load(setup, exact)) ??
    (text === exact || !isText(text) ? null : await load(setup, text)) ??
    (TOKEN.test(token) ? await load(setup, await records.orderOfToken(token)) : null) ??
    (isId(text) ? await load(setup, await records.orderOfPayment(text, await everyAccount(setup))) : null)
  );
}

const comesBefore = (one: QueuePlace, other: QueuePlace) =>
  one.at - other.at || (one.key < other.key ? -1 : 1);

/** The orders in several queues, as one list. A record that cannot be read is left out, but a failure of the store rejects. */
async function* walk(
  setup: Setup,
  queues: string[],
  range: { until: number; after: QueuePlace | undefined },
  onUnreadable: ListQuery['onUnreadable'] = (orderId, cause) =>
    setup.report(
      new Error(`tillwatch: the order ${orderId} is left out of a list. ${messageOf(cause)}`, { cause }),
    ),
): AsyncGenerator<Order> {
  for (let { after } = range, unfinished = queues; unfinished.length > 0; ) {
    const lists = await Promise.all(
      unfinished.map((queue) => setup.records.list(queue, { ...range, limit: PAGE, after })),
    );
    // An order that is moving from one account's queue to another's may be in both lists.
    const unique = new Map(lists.flat().map((place) => [place.key, place]));
    const places = lists.length > 1 ? [...unique.values()].sort(comesBefore).slice(0, PAGE) : lists.flat();
    for (let start = 0; start < places.length; start += READS_AT_ONCE) {
      const ids = places.slice(start, start + READS_AT_ONCE).map(({ orderId }) => orderId);
      const records = await Promise.all(ids.map((id) => setup.records.readOrder(id)));
      for (const [index, id] of ids.entries()) {
        const order = await setup.open(id, records[index]?.value ?? '').catch(async (error: unknown) => {
          if (!hasCode(error, 'damaged')) throw error;
          await onUnreadable(id, error);
        });
        if (order) yield order;
      }
    }
    const last = places.at(-1);
    const hasMore = (list: Place[]) =>
      list.length === PAGE || list.some(({ key }) => !places.some((each) => each.key === key));
    unfinished = unfinished.filter((_, index) => hasMore(lists[index] ?? []));
    after = last && { key: last.key, at: last.at };
  }
}

/** The order that a page goes on from. It need no longer be in the list. */
async function loadLast(setup: Setup, id: string): Promise<Order> {
  const last = await load(setup, id);
  if (last) return last;
  throw new TillError('not_found', `tillwatch: there is no order ${id} for the list to go on after`);
}

export async function* problems(setup: Setup, query: ListQuery): AsyncGenerator<Order> {
  checkContext(query, listRules);
  const last = query.after === undefined ? undefined : await loadLast(setup, query.after);
  const after = last && { at: last.createdAt, key: ORDER_PREFIX + last.id };
  const queues = inEach(setup, await everyAccount(setup), 'problems');
  for await (const order of walk(setup, queues, { until: EVER, after }, query.onUnreadable)) {
    if (order.problems.length > 0) yield order;
  }
}

export async function* orders(setup: Setup, query: OrderQuery): AsyncGenerator<Order> {
  checkContext(query, queryRules, 'query');
  const { state, lookup, from, to } = query;
  const listedAt = (createdAt: number | Date) => core().listingTime(Math.ceil(Number(createdAt)));
  // This key sorts after that of every order.
  let after = to === undefined ? undefined : { at: listedAt(to), key: 'p' };
  if (query.after !== undefined) {
    const last = await loadLast(setup, query.after);
    const at = listedAt(last.createdAt);
    if (!after || at > after.at) after = { at, key: ORDER_PREFIX + last.id };
  }
  const until = from === undefined ? EVER : listedAt(from);
  const queues =
    lookup === undefined
      ? inEach(setup, await everyAccount(setup), state ? `state/${state}` : 'all')
      : [lookupQueue(lookup)];
  for await (const order of walk(setup, queues, { until, after }, query.onUnreadable)) {
    if (!state || order.state === state) yield order;
  }
}
