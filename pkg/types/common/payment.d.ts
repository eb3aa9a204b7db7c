/** What a provider's status means. `unknown` is neither paid nor failed. */
export type Outcome = 'pending' | 'checking' | 'paid' | 'expired' | 'cancelled' | 'failed' | 'unknown';
/** A payment as the provider last described it. */
export interface Payment {
    /** What `status` means. */
    readonly outcome: Outcome;
    /** The status, as sent. */
    readonly status: string;
    /** Decimal text, digit for digit as sent. Only an exponent or `decimals` changes it, by moving its point. */
    readonly amount: string | null;
    /** What has arrived so far, written as `amount` is. */
    readonly received: string | null;
    /** The currency, as sent. */
    readonly currency: string | null;
    /** The network to pay on, as sent. */
    readonly network: string | null;
    /** The address to pay to, as sent. */
    readonly address: string | null;
    /** A tag or comment that the transfer must carry, as sent. */
    readonly memo: string | null;
    /** A wallet link, as sent. Check its scheme before you put it in a page. */
    readonly uri: string | null;
    /** Epoch milliseconds. A watch puts it on this device's clock, by `expiresIn` or a readable `Date` header. */
    readonly expiresAt: number | null;
    /** The whole reply, parsed. */
    readonly body: unknown;
}
/** More status names for each outcome, such as `{ paid: ['CONFIRMED'] }`. An outcome's own name counts already. */
export type Statuses = {
    readonly [Name in Outcome]?: readonly string[] | undefined;
};
/** The values that can be read from a reply. */
export type FieldName = 'status' | 'amount' | 'received' | 'currency' | 'network' | 'address' | 'memo' | 'uri' | 'expiresAt' | 'expiresIn';
/** Parsed JSON in which every number is its exact text. */
export type ExactJson = string | boolean | null | readonly ExactJson[] | ExactObject;
/** An object in such JSON. */
export type ExactObject = {
    readonly [name: string]: ExactJson | undefined;
};
/**
 * Works a value out from the parsed reply, in which every number is its exact text. If it throws, the reply is
 * unreadable. To reach inner members, state the shape: `(reply: { data: { sum: string } }) => reply.data.sum`.
 * A named shape must be a `type`, since TypeScript never takes an `interface` for plain JSON.
 */
export type FieldFunction = {
    read(reply: ExactObject): ExactJson | number | undefined;
}['read'];
/** Where one value is: a dotted path such as `data.transfers.-1.amount`, or a function. */
export type Field = string | FieldFunction;
/** Where each value is in the reply. Only `status` (`status`) and `expiresAt` (`expires_at`) have defaults. */
export type Fields = {
    readonly [Name in FieldName]?: Field | undefined;
};
/** How a provider writes a payment. */
export interface PaymentLayout {
    /** More status names for each outcome. */
    statuses?: Statuses | undefined;
    /** Where each value is in the reply. */
    fields?: Fields | undefined;
    /** Says that `amount` and `received` are in minor units: with 8, `50000` reads as `0.0005`. */
    decimals?: number | undefined;
}
