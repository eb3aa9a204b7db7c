import type { OrderView, Purpose } from '#core/till/bindings';
import { checkOptions, hasMethods, isWholeNumber, type Rule, refuse } from '../common/options.js';
import type { QueuePlace } from '../common/store.js';
import { identifier } from '../merchant/options.js';
import { checkTillOptions, type TillOptions } from './options.js';
import { LONGEST_ID, shortId, toOrder, toTerms } from './order.js';
import { reconcile } from './reconcile.js';
import { setUp } from './setup.js';
import { status } from './status.js';
import { inTime, keepAlive } from './timing.js';
import type { Order, Till, TillContext } from './types.js';
import { Visit } from './visit.js';

/** A free Worker may make 50 requests to other hosts. */
const DEFAULT_MAX = 40;
const PROBLEMS_PAGE = 100;

const ctx: Rule = [(value) => hasMethods(value, 'waitUntil'), 'an object with waitUntil'];
const max: Rule = [(value) => isWholeNumber(value, 0, 1000), 'a whole number from 0 to 1000'];

/**
 * Makes a till, which takes orders from checkout to fulfilment. It holds no state, so a Worker may make one for
 * each request.
 *
 * @throws TypeError that names a wrong option.
 */
export function createTill<Data = unknown, Tx = undefined>(options: TillOptions<Data, Tx>): Till<Data> {
  checkTillOptions(options as TillOptions<unknown, unknown>);
  const setup = setUp({ ...options, fields: { ...options.fields } } as TillOptions<unknown, unknown>);

  /** Visits an order to the end. */
  async function visit(id: string, purpose: Purpose, context?: TillContext): Promise<Order | null> {
    return orderOf(await keepAlive(new Visit(setup, id, purpose).run(), context));
  }

  /** Visits an order for a buyer, who gets the order as it stands if the provider or a hook is slow. */
  async function visitPromptly(id: string, purpose: Purpose, context?: TillContext): Promise<Order | null> {
    const visit = new Visit(setup, id, purpose);
    const running = keepAlive(visit.run(), context);
    const step = await inTime(running);
    if (step) return orderOf(step);
    // If the store itself is slow, there is no order to give yet.
    if (!visit.latest?.order) return orderOf(await running);
    running.catch(setup.report);
    return orderOf(visit.latest);
  }

  const till: Till = {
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
      const paymentId = identifier('paymentId', id);
      const settle = async () => {
        const orderId = await setup.records.orderOfPayment(paymentId);
        return orderId === undefined ? null : visit(orderId, { settle: { paymentId } });
      };
      return paymentId.length > LONGEST_ID ? null : keepAlive(settle(), context);
    },
    async reconcile(options = {}, context = options) {
      checkOptions(options, { max, ctx });
      return keepAlive(reconcile(setup, options.max ?? DEFAULT_MAX), context);
    },
    status: (request, context) => status(setup, request, context),
    async *problems() {
      for (let after: QueuePlace | undefined; ; ) {
        const page = await setup.records.list('problems', {
          until: Number.MAX_SAFE_INTEGER,
          limit: PROBLEMS_PAGE,
          after,
        });
        for (const { orderId } of page) {
          const order = await visit(orderId, 'problems');
          if (order?.problems.length) yield order;
        }
        if (page.length < PROBLEMS_PAGE) return;
        after = page.at(-1);
      }
    },
    async resolve(id, decision, context) {
      if (decision !== 'fulfil' && decision !== 'dismiss') refuse("decision must be 'fulfil' or 'dismiss'");
      const orderId = shortId('id', id);
      return (await visit(orderId, { resolve: decision }, context)) ?? refuse(`there is no order ${orderId}`);
    },
  };
  return till as Till<Data>;
}

const orderOf = ({ order }: { order: OrderView | null }): Order | null => order && toOrder(order);
