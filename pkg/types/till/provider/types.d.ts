import type { Outcome } from '../../common/payment.js';
import type { Store } from '../../common/store.js';
import type { Money, Order } from '../order-types.js';
/** What the till asks of a provider. */
export type ProviderCall = 'create' | 'read' | 'cancel' | 'refund';
/** At most `size` requests of these kinds in any `windowMs`. */
export interface ProviderLimit {
    /** How many requests fit in a window. */
    readonly size: number;
    /** The window's length. */
    readonly windowMs: number;
    /** The calls that count against it, together. */
    readonly calls: readonly ProviderCall[];
    /** The number that it is counted under, from 0 to 99. By default its place in the list. */
    readonly id?: number | undefined;
}
/** Where a provider's requests are counted, if other code counts its own there too. */
export interface ProviderPacing {
    /** The same for all who share the limits. It is stored, so it holds no secret. */
    readonly id: string;
    /** The store that holds the count, if it is not the till's. */
    readonly store?: Store<unknown> | undefined;
}
/** A payment to make. Its `amount` and `currency` are the order's price, or the shop's `quote` for it. */
export interface PaymentRequest extends Money {
    /** The order that it is for. */
    readonly order: Order;
    /** The buyer's choice of coin or network, or `null`. */
    readonly method: string | null;
    /** A number that rises with each request in the namespace. */
    readonly serial: number;
    /** Short text that names the namespace and the order. Keep it with the payment, where only the API key can write. */
    readonly reference: string;
}
/** A refund to make. Its `currency` is the payment's. */
export interface RefundRequest extends Money {
    /** The payment to refund. */
    readonly paymentId: string;
    /** The buyer's invoice or address, or `null` if staff gave none. */
    readonly destination: string | null;
    /** Random, and the same for each attempt at this refund. */
    readonly key: string;
    /** Aborts when the till stops waiting. */
    readonly signal: AbortSignal;
}
/** A refund as its provider describes it. */
export interface ProviderRefund {
    /** The provider's id for it, of 256 characters at most. */
    readonly id: string;
    /** Decimal text above zero, in the payment's currency. */
    readonly amount: string;
    /** `failed` says that the money has not gone, and never will. */
    readonly status: 'pending' | 'succeeded' | 'failed';
    /** When it was made, by the provider's clock, in epoch milliseconds. */
    readonly at?: number | undefined;
    /** The `key` that it was made with, if the provider keeps that. */
    readonly key?: string | undefined;
    /** Where the buyer claims it. */
    readonly url?: string | undefined;
}
/** A dispute or chargeback as its provider describes it. */
export interface ProviderDispute {
    /** The provider's id for it, of 256 characters at most. */
    readonly id: string;
    /** Decimal text above zero, in the payment's currency. */
    readonly amount: string;
    /** `won` says that the shop keeps the money. */
    readonly status: 'open' | 'lost' | 'won';
    /** When it was opened, by the provider's clock, in epoch milliseconds. */
    readonly at?: number | undefined;
}
/** A payment as its provider describes it. `amount` and `currency` are what the buyer must send. */
export interface ProviderPayment extends Money {
    /** The provider's id for it, of 256 characters at most. */
    readonly id: string;
    /** What its status means. A payment that was paid stays `paid` when it is refunded or disputed. */
    readonly outcome: Outcome;
    /** The status in the provider's own word, for staff. */
    readonly status?: string | undefined;
    /**
     * All that has ever arrived, in `currency`, with no refund or dispute taken off. `null` if this provider never says:
     * then a paid payment's `amount` counts.
     */
    readonly received: string | null;
    /** Money that has come and that `received` cannot count, in words such as `'50 XRP'`. It goes before a person, again whenever the words change. */
    readonly otherMoney?: string | null | undefined;
    /** Why the provider's reply does not show how much has come. It goes before a person, and the sums may then be empty text. */
    readonly unreadable?: string | null | undefined;
    /** What the provider converted `amount` from, if it did. */
    readonly price?: Money | undefined;
    /** When it was paid, by the provider's clock, in epoch milliseconds. */
    readonly paidAt?: number | null | undefined;
    /** All its refunds, whoever made them. Leave it out if the provider shows none. */
    readonly refunds?: readonly ProviderRefund[] | undefined;
    /** All its disputes. Leave it out if the provider has none. */
    readonly disputes?: readonly ProviderDispute[] | undefined;
    /** The `reference` that it was made with, or `null` if it has none. Leave it out if the provider keeps none. */
    readonly reference?: string | null | undefined;
    /** The network to pay on. */
    readonly network?: string | null | undefined;
    /** The address to pay to. */
    readonly address?: string | null | undefined;
    /** A tag or comment that the transfer must carry. */
    readonly memo?: string | null | undefined;
    /** A wallet link. */
    readonly uri?: string | null | undefined;
    /** The provider's own page for it, at an `https:` or `http:` address. */
    readonly url?: string | null | undefined;
    /** When it stops taking money, in epoch milliseconds. */
    readonly expiresAt?: number | null | undefined;
    /** The provider's reply, as JSON text that holds no secret. It is stored, and becomes the payment's `body`. */
    readonly reply?: string | undefined;
    /** What looks wrong with the shop's set-up. `onError` hears each text once for a payment that can be paid. */
    readonly warnings?: readonly string[] | undefined;
}
/** What a provider is given with a payment's id. */
export interface PaymentContext {
    /** The `method` that the payment was made for. */
    readonly method: string | null;
    /** Aborts when the till stops waiting. */
    readonly signal: AbortSignal;
}
/** What `read` is given with a payment's id. */
export interface ReadContext extends PaymentContext {
    /** The refunds that the till knows of, for a provider whose payments do not list them. */
    readonly refundIds: readonly string[];
}
/** What `webhook` is given with a delivery. */
export interface DeliveryContext {
    /** Aborts when the till stops waiting. */
    readonly signal: AbortSignal;
    /**
     * Whether the till knows this payment, or made this reference. If a true delivery shows its payment's reference, or
     * that it has none, ask this. Give `null` for a payment that is not ours, and the till spends no read on it.
     */
    isOurs(paymentId: string, reference: string | null): Promise<boolean>;
}
/** A payment gateway, as the till needs it. Throw a `ProviderError` if an attempt has certainly done nothing. */
export interface Provider {
    /** Names the provider, its server with its port, its store and its mode. It is stored, so it holds no secret. */
    readonly account: string;
    /** The provider's rate limits. The till keeps them, across processes. */
    readonly limits?: readonly ProviderLimit[] | undefined;
    /** Shares those limits with other code. By default they are counted in the till's store, under `account`. */
    readonly pacing?: ProviderPacing | undefined;
    /** How long a repeated `key` returns the same payment or refund; it may be `Infinity`. Leave it out if the provider has no keys. */
    readonly keyRetentionMs?: number | undefined;
    /** The same for refunds, if it differs. With 0, a refund whose answer was lost is never repeated. */
    readonly refundKeyRetentionMs?: number | undefined;
    /** How long after payment money can go back unasked. By default 120 days. */
    readonly reversalWindowMs?: number | undefined;
    /** How long a payment may be `checking` before a person is told. By default an hour past its deadline. */
    readonly checkingWindowMs?: number | undefined;
    /** The provider allows few reads for each payment. The till then leans on webhooks, and reads at gaps that grow quickly. */
    readonly rationsReads?: boolean | undefined;
    /** What `refund` needs as its `destination`, in words for staff such as `'Lightning invoice'`. */
    readonly refundDestination?: string | undefined;
    /** Whether `read` lists every refund of a payment, also those that are not in `refundIds`. */
    readonly listsRefunds?: boolean | undefined;
    /** Makes a body to repeat byte for byte. It runs once for a key, and is stored with it. */
    prepare?(request: PaymentRequest): string | Promise<string>;
    /** Makes a payment, in one attempt. A repeated `key` comes with the same request. If it gives only an id, the till reads the rest. */
    create(request: PaymentRequest & {
        key: string;
        prepared: string | null;
        signal: AbortSignal;
    }): Promise<ProviderPayment | {
        readonly id: string;
    }>;
    /** Reads a payment as it is now. Only this can pay an order. */
    read(paymentId: string, context: ReadContext): Promise<ProviderPayment>;
    /** Stops an open payment from taking money. */
    cancel?(paymentId: string, context: PaymentContext): Promise<void>;
    /** Sends money back, in one attempt. A repeated `key` comes with the same request. */
    refund?(request: RefundRequest): Promise<ProviderRefund>;
    /**
     * The id of the payment that a delivery is about, or `null` if there is none. Throws a `WebhookError` for a false
     * delivery. Once a delivery has proved true, this may ask the provider which payment it is about.
     */
    webhook?(request: Request, context?: DeliveryContext): Promise<string | null>;
}
