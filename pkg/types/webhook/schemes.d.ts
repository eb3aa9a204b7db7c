/** How a provider signs its webhooks. */
export interface Scheme {
    /** The header that holds the signature. */
    readonly header: string;
    /** What comes before each signature, such as `sha256=`. None by default. */
    readonly prefix?: string | undefined;
    /** How a signature is written. `hex` by default. `base64` also reads the URL-safe alphabet. */
    readonly encoding?: 'hex' | 'base64' | undefined;
    /** The hash under the HMAC. `sha256` by default. */
    readonly hash?: 'sha256' | 'sha512' | undefined;
    /** How the secret becomes the key: as it is (`utf8`, the default), decoded, or hashed. */
    readonly key?: 'utf8' | 'hex' | 'base64' | 'sha256' | undefined;
    /**
     * What is signed: `{body}` (the default) or `{sortedJson}`, with any of `{timestamp}`, `{id}`, `{url}`,
     * `{header:Name}`, `{hook0Headers}` and literal text.
     */
    readonly content?: string | undefined;
    /** What divides a signature header that lists items. Its signatures are those that begin with `prefix`. */
    readonly separator?: string | undefined;
    /** What comes before the timestamp in that list, such as `t=`. */
    readonly timestampPrefix?: string | undefined;
    /** The header that holds the timestamp. */
    readonly timestampHeader?: string | undefined;
    /** What the timestamp counts. `s` by default. An ISO 8601 date and time is read whatever this says. */
    readonly timestampUnit?: 's' | 'ms' | undefined;
    /** The header that holds the event's id. */
    readonly idHeader?: string | undefined;
    /** The dotted path of the event's id in a JSON body. It outranks `idHeader`. */
    readonly idField?: string | undefined;
    /** Another first word for the headers' names: with `svix`, `svix-id` may stand in for `webhook-id`. */
    readonly headerAlias?: string | undefined;
}
declare const NAMES: readonly ['standard', 'stripe', 'paddle', 'slack', 'btcpay', 'coinbase-commerce', 'square', 'github', 'shopify', 'razorpay', 'lemon-squeezy', 'paystack', 'adyen-platform', 'nowpayments', 'oxapay', 'crypto-pay', 'mollie', 'polar', 'coinbase-cdp'];
/** The name of a preset. */
export type SchemeName = (typeof NAMES)[number];
/** The presets. Spread one to change a part: `{ ...schemes.stripe, header: 'X-Signature' }`. */
export declare const schemes: Readonly<Record<SchemeName, Scheme>>;
export {};
