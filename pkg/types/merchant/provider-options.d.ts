import { type Field, type Fields, type PaymentLayout } from '../common/payment.js';
import type { Money, Order } from '../till/order-types.js';
import type { ProviderRefund, RefundRequest } from '../till/provider/types.js';
import type { VerifierOptions } from '../webhook/options.js';
import type { RequestBody } from './types.js';
/** Where each value is in the provider's replies. A wrong guess could cost money, so four have no default. */
export interface ProviderFields extends Omit<Fields, 'received'> {
    /** The payment's id. Details that have another are refused. */
    readonly id: Field;
    /** What the payment asks for. */
    readonly amount: Field;
    /** The currency of `amount` and `received`. */
    readonly currency: Field;
    /** What has arrived. `null` says that the provider never reports it: then a paid payment's `amount` counts. */
    readonly received: Field | null;
    /** The provider's own page for the payment. `payment_url` by default. */
    readonly url?: Field | undefined;
    /** What the provider converted `amount` from, if it converts. `decimals` does not apply to it. */
    readonly price?: Field | undefined;
    /** The currency of `price`. */
    readonly priceCurrency?: Field | undefined;
    /** The `reference` that `body` sent. With it, the till finds a payment that its store has lost. */
    readonly reference?: Field | undefined;
}
/** How to verify the webhooks of Dedyx or xh, for `till.webhook`. */
export interface ProviderWebhookOptions extends Omit<VerifierOptions, 'idField'> {
    /** The dotted path of the payment's id in a delivery, such as `data.id`. */
    paymentId: string;
}
/** What `body` is given beside the order. */
export interface BodyContext {
    /** What to ask for: the shop's `quote`, or else the price. */
    quote: Money;
    /** Rises with each new body. Vary the address or the last digits by it, if two open payments may not share both. */
    serial: number;
    /** Short text that names the namespace and the order. Send it in a member that no buyer can change. */
    reference: string;
}
/** The options of `api.provider`. `Data` is the type of your orders' `data`. */
export interface ClientProviderOptions<Data = unknown> extends Omit<PaymentLayout, 'fields'> {
    /** Where each value is in the provider's replies. */
    fields: ProviderFields;
    /** Makes the body of the provider's create. */
    body: (order: Order<Data>, context: BodyContext) => RequestBody | Promise<RequestBody>;
    /** Sets up `till.webhook`. */
    webhook?: ProviderWebhookOptions | undefined;
    /** How long the provider surely remembers an idempotency key. By default an hour at Dedyx, and for ever at xh. */
    keyRetentionMs?: number | undefined;
    /**
     * Sends money back for `till.refund`, with one write of this client. It runs once for each refund. If the provider
     * refuses that write, nothing has gone back. After any other error, a person is asked whether it has. The till
     * cannot follow such a refund afterwards, so give `succeeded` once it is accepted.
     */
    refund?: ((request: RefundRequest) => ProviderRefund | Promise<ProviderRefund>) | undefined;
}
