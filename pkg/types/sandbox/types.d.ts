import type { Account, Provider } from './options.js';
/** The name of every {@link Fault}. */
export declare const FAULTS: readonly ['lost_request', 'lost_reply', 'hang', 'hang_after_write', 'unavailable', 'bad_gateway', 'bad_gateway_after_write', 'duplicate_webhook', 'reorder_webhook', 'lost_webhook'];
/**
 * Something that goes wrong once. A request takes effect under `lost_reply` and the two that end in
 * `_after_write`, and under no other. `unavailable` is the provider's 503, and `bad_gateway` an HTML 502.
 */
export type Fault = (typeof FAULTS)[number];
/** What a provider's client needs. `baseUrl` resolves nowhere, so only the sandbox's `fetch` can answer. */
export type Credentials<P extends Provider = Provider> = P extends 'xh' ? {
    baseUrl: string;
    apiKey: string;
    apiSecret: string;
} : {
    baseUrl: string;
    apiKey: string;
};
/** The account's other secrets. */
export interface SandboxSecrets {
    /** What webhooks are signed with now. */
    webhookSecret: string;
    /** The argument of Dedyx's `merchant.rotateKey`. */
    rotation: {
        rotationSecret: string;
        rotationHeader: string;
    };
    /** xh's credentials for live mode. */
    live: Credentials<'xh'>;
}
/** A payment, or anything else that a create has made. */
export interface SandboxResource {
    /** Its id in authenticated calls. */
    id: string;
    /** What it is. Dedyx has only payments. */
    kind: 'payment' | 'exchange' | 'subscription' | 'charge' | 'refund' | 'kyc';
    /** The token of its public status. */
    token: string;
    /** Where it is in its life. */
    status: 'pending' | 'checking' | 'paid' | 'expired' | 'cancelled';
    /** The amount asked for, digit for digit. */
    amount: string | null;
    /** The amount received in all, once any has come. */
    paidAmount: string | null;
    /** As asked for, or `USDT`. */
    currency: string;
    /** As asked for, or `TRON`. */
    network: string;
    /** As asked for, or a made-up one that no wallet accepts. */
    address: string;
    /** Epoch milliseconds. */
    createdAt: number;
    /** Epoch milliseconds. Only payments expire. */
    expiresAt: number | null;
    /** Whether xh's live key created it. */
    live: boolean;
    /** The key that created it. */
    idempotencyKey: string | null;
    /** The body that created it, as sent. */
    requestBody: string;
}
/** A webhook event, and what became of it. */
export interface SandboxEvent {
    /** The same in every delivery. */
    id: string;
    /** Such as `payment.paid`. */
    type: string;
    /** The id of the payment, or other resource, that changed. */
    paymentId: string;
    /** The JSON that is delivered. */
    body: string;
    /** The status that each delivery got, or `null` for no reply. */
    attempts: (number | null)[];
    /** Whether any delivery got a 2xx. */
    delivered: boolean;
}
/** How a payment is paid. */
export interface PayOptions {
    /** What has arrived in all. By default, what was asked. */
    amount?: string | undefined;
    /** The currency that it came in. The payment reports this one from then on. */
    currency?: string | undefined;
    /** With `true`, a payment that has expired or been cancelled becomes paid too. */
    late?: boolean | undefined;
}
/** Money that arrives without changing a payment's status. */
export interface ReceiveOptions {
    /** What has arrived in all, earlier transfers included. */
    total: string;
    /** The currency that it came in. The payment reports this one from then on. */
    currency?: string | undefined;
}
/** A provider's gateway, with one merchant's account. */
export interface Sandbox<P extends Provider = Provider> {
    /** The keys that are valid now. xh's are those of test mode. */
    readonly credentials: Credentials<P>;
    /** Answers as the provider would, whatever the URL's host. */
    readonly fetch: typeof fetch;
    /** A `fetch` for a client at another IP address, which has its own per-address limits. */
    fetchFrom(address: string): typeof fetch;
    /** The account's other secrets, as they are now. */
    secrets(): SandboxSecrets;
    /** The buyer's money was seen. Like the next four, it resolves once the webhook has been tried. */
    check(id: string): Promise<void>;
    /** The payment becomes paid. Rejects if it is over already, unless it ended unpaid and `late` is set. */
    pay(id: string, options?: PayOptions): Promise<void>;
    /** Money arrives and the status stays as it is: a part, a second transfer, or one after the end. */
    receive(id: string, options: ReceiveOptions): Promise<void>;
    /** Ends a payment unpaid, ahead of its time. It keeps whatever it has received. */
    expire(id: string): Promise<void>;
    /** Takes a paid payment back: it becomes cancelled, with nothing received. */
    reverse(id: string): Promise<void>;
    /** Queues a fault for the next request, or the next webhook event, so many `times` (once by default). */
    failNext(fault: Fault, times?: number): void;
    /** Changes the given parts of the account's state. */
    setAccount(account: Account): void;
    /** Revokes the API keys and issues new ones, as a provider's dashboard would. */
    rotateKeys(): void;
    /** The payment, or other resource, with this id, or `null`. */
    resource(id: string): SandboxResource | null;
    /** Every payment, oldest first. */
    payments(): SandboxResource[];
    /** Everything that was created, payments included, oldest first. */
    resources(): SandboxResource[];
    /** Every webhook event, oldest first. */
    events(): SandboxEvent[];
    /** Sends no more webhooks, drops the requests in progress, and forgets everything. */
    close(): void;
}
