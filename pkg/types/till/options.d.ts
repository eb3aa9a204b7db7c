import { type Field, type Fields, type PaymentLayout } from '../common/payment.js';
import type { Store } from '../common/store.js';
import type { DedyxClient } from '../merchant/dedyx.js';
import type { RequestBody } from '../merchant/types.js';
import type { XhClient } from '../merchant/xh.js';
import type { Order, OrderTrace, Problem } from './types.js';
/** Where each value is in the provider's replies. A wrong guess could cost money, so four have no default. */
export interface TillFields extends Omit<Fields, 'received'> {
    /** The payment's id, in the reply to a create. */
    readonly id: Field;
    /** What the payment asks for. */
    readonly amount: Field;
    /** The currency of `amount` and `received`. */
    readonly currency: Field;
    /** What has arrived. `null` says that the provider never reports it: then a paid payment's `amount` counts. */
    readonly received: Field | null;
    /** The provider's own page for the payment. `payment_url` by default. */
    readonly url?: Field | undefined;
}
/** The options of `createTill`. `Data` is the type of your orders' `data`, and `Tx` comes from the store. */
export interface TillOptions<Data = unknown, Tx = undefined> extends Omit<PaymentLayout, 'fields'> {
    /** The provider's client. Its calls are paced through `store`, unless it has a store of its own. */
    api: DedyxClient | XhClient;
    /** Holds the orders. */
    store: Store<Tx>;
    /** Keeps these orders apart from others in the store. Changing it forgets them all. */
    namespace: string;
    /** Where each value is in the provider's replies. */
    fields: TillFields;
    /**
     * Makes the body of the provider's create. `serial` rises with each new body in the namespace: vary the
     * address or the last digits by it, if two open payments may not share an address and an amount.
     */
    body: (order: Order<Data>, context: {
        serial: number;
    }) => RequestBody | Promise<RequestBody>;
    /**
     * Fulfils a paid order. It runs until it has succeeded, so key its work by `order.id`. On PostgreSQL, what it
     * writes through `tx` happens exactly once. `signal` aborts if another run may have started.
     */
    onPaid: (order: Order<Data>, context: {
        signal: AbortSignal;
        tx: Tx;
    }) => unknown;
    /** Tells a person of a new problem. It runs until it has succeeded. By default it calls `console.warn`. */
    onProblem?: ((order: Order<Data>, problem: Problem) => unknown) | undefined;
    /** Is told of each failure that the till does not throw, because it will try again. By default it calls `console.error`. */
    onError?: ((error: unknown) => unknown) | undefined;
    /** Gets each order's changes of state. */
    onTrace?: ((event: OrderTrace) => unknown) | undefined;
    /** How long the provider surely remembers an idempotency key. An hour by default. */
    keyRetentionMs?: number | undefined;
}
