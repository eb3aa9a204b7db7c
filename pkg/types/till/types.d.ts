import type { Amendment, LedgerEntry, NewOrder, Order, OrderState, Resolution } from './order-types.js';
/** What the runtime gave along with the request. */
export interface TillContext {
    /** Keeps the work alive after the answer, or if the buyer hangs up. Always pass it in a Worker. */
    ctx?: {
        waitUntil(promise: Promise<unknown>): void;
    } | undefined;
}
/** The context of a call that is about one provider's payment. */
export interface ProviderContext extends TillContext {
    /** The provider's name. A till with several needs it. */
    provider?: string | undefined;
}
/** The context of `adopt`. */
export interface AdoptContext extends ProviderContext {
    /** The order has already shipped, so it is recorded as `fulfilled`, and `onPaid` does not run. */
    fulfilled?: boolean | undefined;
}
/** Who decides, and on what grounds. */
export interface DecisionContext extends TillContext {
    /** The `revision` of the order that the person saw. With another, the call rejects as `stale`. */
    revision?: number | undefined;
    /** Their name for the history, of 200 characters at most. */
    by?: string | undefined;
    /** Their note for the history, of 1,000 characters at most. */
    note?: string | undefined;
}
/** The context of a decision about money, which must say what the person saw. */
export interface ResolveContext extends DecisionContext {
    /** The `revision` of the order that the person saw. With another, the call rejects as `stale`. */
    revision: number;
}
/** A refund to make. */
export interface RefundOptions extends ResolveContext {
    /** Decimal text, in the payment's currency. By default all that the payment keeps. */
    amount?: string | undefined;
    /** If it is given, the refund is refused unless the payment is in this currency. */
    currency?: string | undefined;
    /** The payment to refund. It is needed if two hold money. */
    paymentId?: string | number | undefined;
    /** That payment's provider, by name. It is needed only if two providers gave the order the same payment id. */
    provider?: string | undefined;
    /** The buyer's invoice or address, where the provider needs one. */
    destination?: string | null | undefined;
    /** Records money that staff have sent back by other means, and asks the provider to send none. */
    outside?: boolean | undefined;
}
/** Where to go on with a list of orders. */
export interface ListQuery extends TillContext {
    /** The id of the last order of the page before. */
    after?: string | undefined;
    /** Hears of each order that is left out because its record cannot be read. By default `onError` does. */
    onUnreadable?: ((orderId: string, error: unknown) => unknown) | undefined;
}
/** A span of time. */
export interface Period {
    /** Its start, which is included. */
    from?: number | Date | undefined;
    /** Its end, which is not included. */
    to?: number | Date | undefined;
}
/** Which orders to list. The period is that in which they were made. */
export interface OrderQuery extends ListQuery, Period {
    /** Only those in this state. */
    state?: OrderState | undefined;
    /** Only those with this among their `lookup`, in any letter case and with spaces around. */
    lookup?: string | undefined;
}
/** What one run of `reconcile` did. */
export interface Reconciled {
    /** The orders that it looked at. */
    readonly orders: number;
    /** The requests that it made to providers. */
    readonly requests: number;
    /** The orders that it fulfilled. */
    readonly fulfilled: number;
    /** The requests, hooks and store calls that failed. Each is tried again by a later run. */
    readonly failures: number;
    /** How many orders had work due that is left for a later run. If this keeps growing, raise `max`. */
    readonly backlog: number;
}
/** Whether the shop is keeping up. */
export interface Health {
    /** Whether `reasons` is empty. */
    readonly ok: boolean;
    /** What is wrong, in English. A reason that is about one provider names it. */
    readonly reasons: readonly string[];
    /** When a run of `reconcile` last finished, or `null`. */
    readonly lastReconcileAt: number | null;
    /** Whether `reconcile` has never run, or not for five minutes. Payments may then be missing. */
    readonly scheduleStopped: boolean;
    /** How many orders need a person. They do not make it less `ok`. */
    readonly problems: number;
    /** Whether `orders` and `ledger` may still lack some of what an earlier release stored. `reconcile` brings it in. */
    readonly backfilling: boolean;
    /** When `till.restored` was last called, or `null`. */
    readonly restoredAt: number | null;
}
/** An order's change of state. */
export interface OrderTrace {
    /** Tells it from the events of a client or a handler. */
    readonly type: 'order';
    /** Epoch milliseconds. */
    readonly at: number;
    /** Your id for the order. */
    readonly orderId: string;
    /** The state before, or `null` for a new order. */
    readonly from: OrderState | null;
    /** The state now. */
    readonly to: OrderState;
}
/** Takes orders from checkout to fulfilment. All its state is in the store, so any number of tills act as one. */
export interface Till<Data = unknown> {
    /** The names in `providers`. It is empty for a till with a single `provider`. */
    readonly providers: readonly string[];
    /**
     * Resolves within 3 s with the order and its one live payment, however often it is called. If the payment
     * is not ready by then, the order is `queued`. Rejects with a `ProviderError` if the provider refuses, and as
     * `conflict` if the id is known with other terms.
     */
    checkout(order: NewOrder<Data>, context?: TillContext): Promise<Order<Data>>;
    /** Takes over a payment that was made without the till, and acts on its details. Repeating it is safe. */
    adopt(order: NewOrder<Data>, paymentId: string | number, context?: AdoptContext): Promise<Order<Data>>;
    /** The order, or `null`. An open one is brought up to date first, as by `status`. */
    order(id: string | number, context?: TillContext): Promise<Order<Data> | null>;
    /** Reads a payment and acts on it. Resolves with its order, or `null` if it is not this till's. Rejects if the read fails. */
    settle(paymentId: string | number, context?: ProviderContext): Promise<Order<Data> | null>;
    /**
     * The webhook's route: verifies a delivery, and settles the payment that it names. It answers 200 when it has
     * acted or the payment is not this till's, 401 for a false delivery, and 503 if the sender should try again.
     */
    webhook(request: Request, context?: ProviderContext): Promise<Response>;
    /**
     * For a schedule, every minute: finds the payments whose webhook never came, and finishes what was cut off.
     * It makes `max` requests to providers at most, 40 by default.
     */
    reconcile(options?: TillContext & {
        max?: number | undefined;
    }, context?: TillContext): Promise<Reconciled>;
    /** Answers the buyer's page within 3 s. The last segment of the request's path is the order's `token`. */
    status(request: Request, context?: TillContext): Promise<Response>;
    /**
     * Records a person's decision about the order as they saw it. `fulfil` counts it as paid, and runs `onPaid`
     * unless that has succeeded. `dismiss` clears its problems, and the money in question stops counting.
     * `refund_sent` and `refund_not_sent` say what became of a refund in doubt.
     */
    resolve(id: string | number, decision: Resolution, context: ResolveContext): Promise<Order<Data>>;
    /**
     * Sends money back, once at most. It rejects as `stale` if the order has changed, as after a first click, and as
     * `not_allowed` for more than the payment keeps. If the provider refuses, it rejects with the `ProviderError`.
     * If the provider's answer is lost, it resolves, and the refund's status is `unknown`.
     */
    refund(id: string | number, options: RefundOptions): Promise<Order<Data>>;
    /** Calls the order off. It is `not_allowed` once the order is fulfilled, or while `onPaid` runs. */
    cancel(id: string | number, context?: DecisionContext): Promise<Order<Data>>;
    /**
     * Changes the order's terms, and replaces its payment unless only `returnUrl` or `lookup` changes. It is `not_allowed`
     * if the order is cancelled, holds money or is being checked. If the provider refuses the new payment, it rejects
     * as `checkout` does, and the new terms stay.
     */
    amend(id: string | number, changes: Amendment<Data>, context?: DecisionContext): Promise<Order<Data>>;
    /** Erases a finished order's `data`, `returnUrl`, `lookup`, replies and notes. It is `not_allowed` for any other. */
    forget(id: string | number, context?: DecisionContext): Promise<Order<Data>>;
    /** The order with this id, token or payment id, as stored, or `null`. It reads no provider and runs no hook. */
    find(text: string | number): Promise<Order<Data> | null>;
    /** The stored orders, newest first. It reads no provider, and costs about one store call for each order. */
    orders(query?: OrderQuery): AsyncIterable<Order<Data>>;
    /** The orders that need a person, oldest first. */
    problems(query?: ListQuery): AsyncIterable<Order<Data>>;
    /** Every movement of money in a period, oldest first by `at`. It costs one list of the store for each 500. */
    ledger(period?: Period): AsyncIterable<LedgerEntry>;
    /** Says whether the schedule runs, the providers answer, their webhooks arrive and the hooks succeed. */
    health(): Promise<Health>;
    /**
     * Call it once after the store has been restored from a backup, before the shop starts. Decisions made since the
     * backup are lost, so from now on an unfulfilled order from before goes to a person once it has money.
     */
    restored(): Promise<void>;
}
