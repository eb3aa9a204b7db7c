import type { Changes, Purpose, Verb } from '#core/till/bindings';
import { identifier, isText, isWholeNumber, type Rule, refuse } from '../common/options.js';
import {
  adoptRules,
  checkContext,
  contextRules,
  decisionRules,
  inStoredWords,
  providerRules,
  refundRules,
  requireRevision,
  shortId,
  toChanges,
  toDecision,
  toRefund,
  toTerms,
} from './arguments.js';
import { checkTillOptions } from './check-options.js';
import { warmUp } from './core.js';
import { hasCode, TillError } from './error.js';
import { health } from './health.js';
import { ledger } from './ledger.js';
import { find, orders, problems } from './listing.js';
import type { TillOptions } from './options.js';
import type { Order } from './order-types.js';
import { isAboveZero, LONGEST_ID } from './provider/answers.js';
import { reconcile } from './reconcile.js';
import { settle, webhook } from './settle.js';
import { Setup } from './setup.js';
import { status } from './status.js';
import { inTime, keepAlive } from './timing.js';
import type { DecisionContext, Till, TillContext } from './types.js';
import { Visit } from './visit.js';

/** A free Worker may make 50 requests to other hosts. */
const DEFAULT_MAX = 40;
const RESOLUTIONS = ['fulfil', 'dismiss', 'refund_sent', 'refund_not_sent'];

const max: Rule = [(value) => isWholeNumber(value, 0, 1000), 'a whole number from 0 to 1000'];

/**
 * Makes a till, which takes orders from checkout to fulfilment. All its state is in the store, so a Worker may
 * make one for each request.
 *
 * @throws TypeError that names a wrong option.
 */
export function createTill<Data = unknown, Tx = undefined>(options: TillOptions<Data, Tx>): Till<Data> {
  const anyOptions = options as TillOptions<unknown, unknown>;
  checkTillOptions(anyOptions);
  warmUp();
  return tillOn(new Setup(anyOptions)) as Till<Data>;
}

function tillOn(setup: Setup): Till {
  const { accounts } = setup;

  /** Runs a visit to its end. */
  async function finish(visit: Visit, context: TillContext): Promise<Order | null> {
    await keepAlive(visit.run(), context);
    return visit.order();
  }

  /** For a caller who cannot wait for a slow provider or hook. After 3 s, they get the order as soon as it `isReady`. */
  async function promptly(visit: Visit, context: TillContext, isReady: () => boolean): Promise<Order | null> {
    const running = keepAlive(visit.run(), context);
    const ready = new Promise<void>((resolve) => {
      visit.onStep = () => isReady() && resolve();
    });
    if (!(await inTime(running))) {
      if (!isReady()) await Promise.race([running, ready]);
      const { kept } = visit;
      running.catch((error: unknown) => error !== kept?.error && setup.report(error));
      if (kept) throw kept.error;
    }
    return visit.order();
  }

  /** What a call of `checkout` or `adopt` gives the core. Some terms are wrong only for an order that is new. */
  function termsFor(id: string, given: Changes, stored: Order | null): Changes {
    if (!stored && !isText(id)) refuse('order.id must have more in it than spaces');
    return inStoredWords(given, stored);
  }

  async function decide(id: string | number, verb: Verb | Changes, context: DecisionContext): Promise<Order> {
    const orderId = shortId('id', id);
    const isAmendment = typeof verb === 'object' && 'amount' in verb;
    const purpose = (decided: Verb): Purpose => ({ decide: toDecision(decided, context) });
    const visit = new Visit(
      setup,
      orderId,
      isAmendment ? (stored) => purpose({ amend: inStoredWords(verb, stored) }) : purpose(verb),
    );
    const isDecided = () => visit.latest?.isDecided === true;
    const order = await (isAmendment || verb === 'cancel'
      ? promptly(visit, context, isDecided)
      : finish(visit, context));
    if (order) return order;
    throw new TillError('not_found', `tillwatch: there is no order ${orderId}`);
  }

  return {
    providers: accounts.names,
    async checkout(order, context = {}) {
      checkContext(context, contextRules);
      const { id, given } = toTerms(setup, order);
      const visit = new Visit(setup, id, (stored) => {
        if (!stored && isAboveZero(given.amount)) accounts.named(order.provider, 'order.provider');
        return { checkout: termsFor(id, given, stored) };
      });
      const stored = await promptly(visit, context, () => true);
      if (stored) return stored;
      throw new TillError(
        'unavailable',
        `tillwatch: the store did not answer in time for the order ${id}; trying again is safe`,
      );
    },
    async adopt(order, paymentId, context = {}) {
      checkContext(context, adoptRules);
      const { id, given } = toTerms(setup, order);
      const account = accounts.named(context.provider ?? order.provider, 'options.provider').id;
      const payment = { account, id: shortId('paymentId', paymentId) };
      const purpose = (stored: Order | null): Purpose => ({
        adopt: {
          given: termsFor(id, { ...given, account: null }, stored),
          payment,
          isFulfilled: context.fulfilled ?? false,
        },
      });
      return (await finish(new Visit(setup, id, purpose), context)) as Order;
    },
    async order(id, context = {}) {
      checkContext(context, contextRules);
      const orderId = identifier('id', id);
      if (orderId.length > LONGEST_ID) return null;
      const visit = new Visit(setup, orderId, 'order');
      return promptly(visit, context, () => visit.latest?.isFound === true);
    },
    async settle(id, context = {}) {
      checkContext(context, providerRules);
      const account = accounts.named(context.provider, 'options.provider');
      return keepAlive(settle(setup, account, identifier('paymentId', id)), context).catch(
        (error: unknown) => {
          if (!hasCode(error, 'foreign')) throw error;
          setup.report(error);
          return null;
        },
      );
    },
    async webhook(request, context = {}) {
      checkContext(context, providerRules);
      return keepAlive(
        webhook(setup, accounts.named(context.provider, 'options.provider'), request),
        context,
      );
    },
    async reconcile(options = {}, context = options) {
      checkContext(options, { max, ...contextRules });
      if (context !== options) checkContext(context, contextRules);
      return keepAlive(reconcile(setup, options.max ?? DEFAULT_MAX, context), context);
    },
    async status(request, context = {}) {
      checkContext(context, contextRules);
      return status(setup, request, context);
    },
    async resolve(id, decision, context = {} as never) {
      if (!RESOLUTIONS.includes(decision)) refuse(`decision must be one of ${RESOLUTIONS.join(', ')}`);
      checkContext(context, decisionRules);
      requireRevision(context);
      return decide(id, decision, context);
    },
    async refund(id, options = {} as never) {
      checkContext(options, refundRules);
      requireRevision(options);
      return decide(id, toRefund(setup, options), options);
    },
    async cancel(id, context = {}) {
      checkContext(context, decisionRules);
      return decide(id, 'cancel', context);
    },
    async amend(id, changes, context = {}) {
      checkContext(context, decisionRules);
      return decide(id, toChanges(setup, changes, 'changes'), context);
    },
    async forget(id, context = {}) {
      checkContext(context, decisionRules);
      return decide(id, 'forget', context);
    },
    find: (text) => find(setup, text),
    problems: (query = {}) => problems(setup, query),
    orders: (query = {}) => orders(setup, query),
    ledger: (period = {}) => ledger(setup, period),
    health: () => health(setup),
    async restored() {
      await setup.roster.note('restored');
    },
  };
}
