import type { Money } from '../till/order-types.js';
import type { ProviderPayment, ProviderRefund } from '../till/provider/types.js';
/** A price that the provider accepts, and whatever you can make happen there. Each of those adds checks. */
export interface ProviderConformanceOptions extends Money {
    /** The order's `method`, if the provider needs one. */
    method?: string | undefined;
    /** A price that the provider refuses. */
    refused?: Money | undefined;
    /** The provider's keys and secrets, which must appear in nothing that it returns or throws. */
    secrets?: readonly string[] | undefined;
    /** Pays a payment in full. If the provider has `refund`, some such payments are then refunded. */
    pay?: ((payment: ProviderPayment) => unknown) | undefined;
    /** Pays only a part of it. */
    payPart?: ((payment: ProviderPayment) => unknown) | undefined;
    /** Makes it expire, or waits until it has. */
    expire?: ((payment: ProviderPayment) => unknown) | undefined;
    /** Gives a true webhook about a payment that `pay` has just paid. */
    delivery?: ((payment: ProviderPayment) => Request | Promise<Request>) | undefined;
    /** Gives a new invoice or address to refund this much to, for a provider that needs a destination. */
    refundDestination?: ((payment: ProviderPayment, amount: string) => string | Promise<string>) | undefined;
    /** Makes a pending refund succeed, as a buyer does who claims it. */
    settleRefund?: ((refund: ProviderRefund, payment: ProviderPayment) => unknown) | undefined;
    /** Refunds a paid payment in full at the provider itself, as staff do in its dashboard. */
    refundThere?: ((payment: ProviderPayment) => unknown) | undefined;
    /** Opens a dispute or a chargeback on a paid payment. */
    dispute?: ((payment: ProviderPayment) => unknown) | undefined;
    /** Has the shop win that dispute. */
    winDispute?: ((payment: ProviderPayment) => unknown) | undefined;
    /** Hears what the till cannot see through this provider, such as its refunds. By default it calls `console.warn`. */
    onWarning?: ((message: string) => unknown) | undefined;
    /** How long a call, or a change of outcome, may take. 30 s by default. */
    timeoutMs?: number | undefined;
}
