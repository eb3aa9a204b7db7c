import { type Statuses } from '../common/payment.js';
import type { Scheme, SchemeName } from '../webhook/schemes.js';
/** Whose rules a sandbox enforces. */
export type Provider = 'dedyx' | 'xh';
declare const ACCESS: readonly ['open', 'beta_not_activated', 'beta_expired', 'creation_paused', 'account_inactive'];
/** What the provider's operator has decided about the merchant. */
export interface Account {
    /** With `false`, every key gets a 401. */
    active?: boolean | undefined;
    /** With `false`, xh's live key gets a 401. */
    liveMode?: boolean | undefined;
    /** `open` by default. Anything else is the code of Dedyx's 403 for a new payment. */
    access?: (typeof ACCESS)[number] | undefined;
    /** How many payments Dedyx allows in all. `null`, the default, is no limit. */
    totalQuota?: number | null | undefined;
    /** How many payments Dedyx allows in a UTC day. `null`, the default, is no limit. */
    dailyQuota?: number | null | undefined;
}
/** How the sandbox sends webhooks. */
export interface WebhookOptions {
    /** Takes each signed delivery: a webhook handler, or `fetch`. Without it, events are only listed. */
    deliver?: ((request: Request) => Response | Promise<Response>) | undefined;
    /** How deliveries are signed. `standard` by default. */
    scheme?: SchemeName | Scheme | undefined;
    /** What they are signed with, until it is rotated. By default the sandbox has its own: see `secrets()`. */
    secret?: string | undefined;
    /** The URL registered at the start. `null` is none, and then Dedyx answers a create with 409. */
    url?: string | null | undefined;
    /** How long a delivery may take. 10 s by default. */
    timeoutMs?: number | undefined;
    /** The wait after each failed delivery. By default 5 s, 30 s, 2 min, 10 min and 1 h. */
    redeliveryDelaysMs?: readonly number[] | undefined;
}
/** What payments tell a buyer's wallet. By default each has an address of its own, and nothing more. */
export interface WalletOptions {
    /** The address of every payment whose create names none. Dedyx then refuses a second open one of an amount. */
    address?: string | undefined;
    /** With `true`, each payment has a `memo`: a number that the transfer must carry. */
    memo?: boolean | undefined;
    /** Each payment's `uri`, a wallet link, with `{address}`, `{amount}`, `{currency}` and `{memo}` for its values. */
    uri?: string | undefined;
    /** With `true`, Dedyx's public status has `paid_amount`, as the merchant's details do. */
    showReceived?: boolean | undefined;
}
declare const REQUEST_FIELDS: readonly ['amount', 'currency', 'network', 'address'];
declare const REPLY_FIELDS: readonly ["amount", "currency", "network", "address", "id", "token", "paymentUrl", "status", "paidAmount", "memo", "uri", "createdAt", "expiresAt"];
/** A dotted path, such as `data.pay_amount`, for any of these names. */
type Paths<Names extends readonly string[]> = {
    readonly [Name in Names[number]]?: string | undefined;
};
/** The options of `createSandbox`. Most override something that the providers' pages leave open. */
export interface SandboxOptions<P extends Provider = Provider> {
    /** Whose rules to enforce. */
    provider: P;
    /** How webhooks are sent. */
    webhook?: WebhookOptions | undefined;
    /** One address for all payments, a memo or a wallet link. */
    wallet?: WalletOptions | undefined;
    /** The account's state at the start. */
    account?: Account | undefined;
    /** With `false`, Dedyx has no nginx in front. */
    nginx?: boolean | undefined;
    /** With `false`, the application's own rate limits refuse nothing. */
    rateLimits?: boolean | undefined;
    /** How long each reply takes. None by default. */
    latencyMs?: number | undefined;
    /**
     * What another origin may read of Dedyx's public status: the reply with `Retry-After` and `Date`
     * (`exposed`, the default), the reply alone (`allowed`), or nothing.
     */
    cors?: 'exposed' | 'allowed' | 'none' | undefined;
    /** How long a payment waits for the buyer. 15 minutes by default. */
    lifetimeMs?: number | undefined;
    /** A payment's page, with `{token}` for its public token. */
    paymentUrl?: string | undefined;
    /** Where each value goes in a reply, as a dotted path. By default, at the top and in snake case. */
    fields?: Paths<typeof REPLY_FIELDS> | undefined;
    /** Where each value is in a create's body. By default, at the top and under the same name. */
    requestFields?: Paths<typeof REQUEST_FIELDS> | undefined;
    /** Dotted paths that the body of a new payment must have. None by default. */
    required?: readonly string[] | undefined;
    /** The status to send for each outcome: the first in its list. By default its own name, in capitals. */
    statuses?: Statuses | undefined;
    /** The header of Dedyx's idempotency key. `Idempotency-Key` by default. */
    idempotencyHeader?: string | undefined;
    /** How long Dedyx remembers an idempotency key. 24 hours by default. */
    idempotencyTtlMs?: number | undefined;
    /** The header of Dedyx's rotation secret. `X-Rotation-Secret` by default. */
    rotationHeader?: string | undefined;
    /** Addresses that Dedyx knows as another merchant's. */
    foreignAddresses?: readonly string[] | undefined;
}
export {};
