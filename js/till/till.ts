import type { Purpose, Verb } from '#core/till/bindings';
import { checkOptions, identifier, isWholeNumber, type Rule, refuse } from '../common/options.js';
import { sortedJson } from '../common/sorted-json.js';
import { type AnyTillOptions, checkTillOptions } from './check-options.js';
import { TillError } from './error.js';
import { health } from './health.js';
import { find, load, orders, problems } from './listing.js';
import type { ApiTillOptions, ProviderTillOptions, TillOptions } from './options.js';
import { ctx, shortId, toChanges, toDecision, toTerms } from './order.js';
import type { DecisionContext, Order, Till } from './order-types.js';
import { LONGEST_ID } from './provider/gateway.js';
import { reconcile } from './reconcile.js';
import { ForeignOrder } from './register.js';
import { settle, webhook } from './settle.js';
import { setUp } from './setup.js';
import { status } from './status.js';
import { inTime, keepAlive } from './timing.js';
import type { Till, TillContext } from './types.js';
import { Visit } from './visit.js';

/** A free Worker may make 50 requests to other hosts. */
const DEFAULT_MAX = 40;

const max: Rule = [(value) => isWholeNumber(value, 0, 1000), 'a whole number from 0 to 1000'];

/**
 * Makes a till, which takes orders from checkout to fulfilment. All its state is in the store, so a Worker may
 * make one for each request.
 *
 * @throws TypeError that names a wrong option.
 */
export function createTill<Data = unknown, Tx = undefined>(
  options: ProviderTillOptions<Data, Tx> | ApiTillOptions<Data, Tx>,
): Till<Data>;
/** The same, for code that takes its types from this function and stands in for the till in a test. */
export function createTill<Data = unknown, Tx = undefined>(options: TillOptions<Data, Tx>): Till<Data>;
export function createTill(options: AnyTillOptions): Till {
  checkTillOptions(options);
  const setup = setUp(options);

  /** Visits an order to the end. */
  async function visit(id: string, purpose: Purpose, context?: TillContext): Promise<Order | null> {
    const visit = new Visit(setup, id, purpose);
    await keepAlive(visit.run(), context);
    return visit.order();
  }

  /** Visits an order for a buyer, who gets the order as it stands if the provider or a hook is slow. */
  async function visitPromptly(id: string, purpose: Purpose, context?: TillContext): Promise<Order | null> {
    const visit = new Visit(setup, id, purpose);
    const running = keepAlive(visit.run(), context);
    if (await inTime(running)) return visit.order();
    // If the store itself is slow, there is no order to give yet.
    const isStored = visit.latest?.isFound;
    if (!isStored && purpose === 'order') return running.then(() => visit.order());
    running.catch(setup.report);
    if (isStored) return visit.order();
    throw new TillError(
      'unavailable',
      `tillwatch: the store did not answer in time for the order ${id}; trying again is safe`,
    );
  }

  async function decide(id: string | number, verb: Verb, context?: DecisionContext): Promise<Order> {
    const orderId = shortId('id', id);
    return (
      (await visit(orderId, { decide: toDecision(verb, context) }, context)) ??
      refuse(`there is no order ${orderId}`)
    );
  }

  return {
    async checkout(order, context) {
      const terms = toTerms(order);
      return (await visitPromptly(terms.id, { checkout: terms }, context)) as Order;
    },
    async adopt(order, paymentId, context) {
      const terms = toTerms(order);
      const adopt = { terms, paymentId: shortId('paymentId', paymentId) };
      return (await visit(terms.id, { adopt }, context)) as Order;
    },
    async order(id, context) {
      const orderId = identifier('id', id);
      return orderId.length > LONGEST_ID ? null : visitPromptly(orderId, 'order', context);
    },
    async settle(id, context) {
      return keepAlive(settle(setup, identifier('paymentId', id)), context).catch((error: unknown) => {
        if (!(error instanceof ForeignOrder)) throw error;
        setup.report(error);
        return null;
      });
    },
    webhook: (request, context) => keepAlive(webhook(setup, request), context),
    async reconcile(options = {}, context = options) {
      checkOptions(options, { max, ctx });
      return keepAlive(reconcile(setup, options.max ?? DEFAULT_MAX, context), context);
    },
    status: (request, context) => status(setup, request, context),
    async resolve(id, decision, context) {
      if (decision !== 'fulfil' && decision !== 'dismiss') refuse("decision must be 'fulfil' or 'dismiss'");
      return decide(id, decision, context);
    },
    cancel: (id, context) => decide(id, 'cancel', context),
    async amend(id, given, context) {
      const changes = toChanges(given);
      // The core compares data as text, so the same data with its members in another order is given as it is stored.
      const stored = changes.data === null ? null : await load(setup, shortId('id', id));
      const isSame = stored && sortedJson(stored.data) === sortedJson(JSON.parse(changes.data as string));
      return decide(
        id,
        { amend: isSame ? { ...changes, data: JSON.stringify(stored.data) } : changes },
        context,
      );
    },
    forget: (id, context) => decide(id, 'forget', context),
    find: (text) => find(setup, text),
    problems: () => problems(setup),
    orders: (query = {}) => orders(setup, query),
    health: () => health(setup),
  };
}
