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
    /** How the secret becomes the key: as it is (`utf8`, the default), decoded (after any `whsec_`), or hashed. */
    readonly key?: 'utf8' | 'hex' | 'base64' | 'sha256' | undefined;
    /**
     * What is signed, as text with placeholders. `{body}` by default.
     *
     * - `{body}`: the body's bytes.
     * - `{sortedJson}`: in its place, `JSON.stringify` of the body with its names sorted, up to 64 deep. `[7]` may be
     *   signed as `{"0":7}`, as in NOWPayments' docs. The delivery holds what was signed, so even `field` has
     *   JavaScript's rounding: `0.00000070` is `7e-7`, and an integer past 2^53 may lose digits.
     * - `{timestamp}` and `{id}`: the timestamp and the id header, as sent. A scheme that has either must sign it.
     * - `{url}`: the verifier's `url` option.
     * - `{header:Name}`: that header, which is then required.
     * - `{hook0Headers}`: nothing, unless the signature header has a `v1=` item. That item is then the signature, and
     *   this stands for the names in `h=` and then each one's value, all followed by dots.
     *
     * It must be clear where the id ends, or a replay could change it. Under `{id}.{header:Topic}.{body}`, the id `a`
     * with the topic `b.c` signs the same text as `a.b` with `c`, so an id that holds a dot is refused. The same goes
     * for an id after an ISO 8601 timestamp that does not end in `Z`. Other headers on both sides of the id, or
     * touching it, are a `TypeError`.
     */
    readonly content?: string | undefined;
    /** What divides a signature header that lists items. Its signatures are those that begin with `prefix`. */
    readonly separator?: string | undefined;
    /** What comes before the timestamp in that list, such as `t=`. */
    readonly timestampPrefix?: string | undefined;
    /** The header that holds the timestamp. */
    readonly timestampHeader?: string | undefined;
    /** What the timestamp counts. `s` by default. An ISO 8601 date and time is always read, as UTC if it has no zone. */
    readonly timestampUnit?: 's' | 'ms' | undefined;
    /** The header that holds the event's id. */
    readonly idHeader?: string | undefined;
    /** The dotted path of the event's id in a JSON body. It outranks `idHeader`. */
    readonly idField?: string | undefined;
    /** Another first word for the headers' names: with `svix`, `svix-id` may stand in for `webhook-id`. */
    readonly headerAlias?: string | undefined;
}
declare const NAMES: readonly ['standard', 'stripe', 'paddle', 'slack', 'btcpay', 'coinbase-commerce', 'square', 'github', 'shopify', 'razorpay', 'lemon-squeezy', 'paystack', 'adyen-platform', 'nowpayments', 'oxapay', 'crypto-pay', 'mollie', 'polar', 'coinbase-cdp'];
/**
 * The name of a preset.
 *
 * - `coinbase-cdp` checks `v1`, which also covers the headers that it lists, or else `v0`. Its bodies differ by
 *   product, and some have an `eventId`.
 * - `coinbase-commerce` is reported to be retired.
 * - `crypto-pay` takes the app's token as its secret. Its `update_id` repeats, and so is no event id.
 * - `mollie` is for next-generation webhooks. The classic ones are unsigned.
 * - `oxapay` takes the API key as its secret.
 * - `polar` tries both the secret's text, which it signs with, and the decoded key that Polar uses for secrets made
 *   since 2026-09-08.
 */
export type SchemeName = (typeof NAMES)[number];
/** The presets. Spread one to change a part: `{ ...schemes.stripe, header: 'X-Signature' }`. */
export declare const schemes: Readonly<Record<SchemeName, Scheme>>;
export {};
