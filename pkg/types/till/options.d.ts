import type { Store } from '../common/store.js';
import type { LedgerEntry, Money, Order, Problem } from './order-types.js';
import type { Provider } from './provider/types.js';
import type { OrderTrace } from './types.js';
/** What a hook is given beside the order. */
export interface HookContext<Tx = undefined> {
    /** Aborts if another run may have started. */
    signal: AbortSignal;
    /** On PostgreSQL, a transaction: what is written through it happens exactly once. */
    tx: Tx;
}
/** What `onRefund` is given beside the order. */
export interface RefundHookContext<Tx = undefined> extends HookContext<Tx> {
    /** The refund or chargeback. If its `amount` is above zero, it undoes an earlier one. */
    entry: LedgerEntry;
    /** Whether a payment still keeps what the order needs, as after a second payment has been returned. */
    stillPaid: boolean;
}
/** The options of a till. `Data` is the type of your orders' `data`, and `Tx` comes from the store. */
export interface TillOptions<Data = unknown, Tx = undefined> {
    /** The payment gateway, such as one from `tillwatch/providers`. Give this or `providers`. */
    provider?: Provider | undefined;
    /** Several gateways, each under a name of your choice. The names are not stored, so they may change. */
    providers?: Readonly<Record<string, Provider>> | undefined;
    /** Holds the orders. */
    store: Store<Tx>;
    /** Keeps these orders apart from others in the store. Changing it forgets them all. */
    namespace: string;
    /**
     * Fulfils a paid order. It is tried until it has succeeded, so key its work by `order.id`. It has failed if it
     * throws, or resolves with a `Response` that is not `ok`.
     */
    onPaid: (order: Order<Data>, context: HookContext<Tx>) => unknown;
    /**
     * Releases what was held for an order. It runs each time that an order becomes `ended`, as `onPaid` does,
     * unless the order has been reopened by then. After that, money on an earlier payment goes to a person.
     */
    onEnded?: ((order: Order<Data>, context: HookContext<Tx>) => unknown) | undefined;
    /** Runs for each ledger entry of a refund or chargeback, or of its undoing, as `onPaid` does. Key its work by `entry.id`. */
    onRefund?: ((order: Order<Data>, context: RefundHookContext<Tx>) => unknown) | undefined;
    /** Tells a person of a new problem. It runs until it has succeeded. By default it calls `console.warn`. */
    onProblem?: ((order: Order<Data>, problem: Problem) => unknown) | undefined;
    /** Is told of each failure that the till does not throw, because it will try again. By default it calls `console.error`. */
    onError?: ((error: unknown) => unknown) | undefined;
    /** Gets each order's changes of state. */
    onTrace?: ((event: OrderTrace) => unknown) | undefined;
    /** Converts an order's price into what the buyer must send. It is asked once for each payment. */
    quote?: ((order: Order<Data>) => Money | Promise<Money>) | undefined;
    /** Lets an order have a price of 0. It is `paid` at once, with no payment. */
    allowFree?: boolean | undefined;
    /** How short a payment that the provider calls paid may be, from 0 to 10. By default 0. */
    tolerancePercent?: number | undefined;
    /** How much more than the price or quote a payment may ask for, from 0 to 1,000. Past that it is never shown. By default 5. */
    maxSurchargePercent?: number | undefined;
    /** Holds a page's status request until there is news, for this long at most: 1,000 to 120,000. Off by default. */
    holdMs?: number | undefined;
    /** How often a payment is read while such a request is held, from 4,000. By default 12,000. */
    heldReadMs?: number | undefined;
    /** Has `reconcile` forget each order this long after it finished. By default none is forgotten. */
    retentionMs?: number | undefined;
    /** The earlier names of the provider's account, if it has moved. With `providers`, give a list under each one's name. */
    formerAccounts?: readonly string[] | Readonly<Record<string, readonly string[]>> | undefined;
}
