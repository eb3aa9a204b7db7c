/** A webhook whose signature holds. */
export interface Delivery {
    /** The event's id, from signed data only, or `null` if there is none. */
    readonly id: string | null;
    /** When it was signed, in epoch milliseconds, or `null` in a scheme without a timestamp. */
    readonly timestamp: number | null;
    /** The place in the `secret` list of the secret that signed it. */
    readonly secretIndex: number;
    /** The body as it was signed: in a scheme that signs `{sortedJson}`, the sorted one. */
    readonly bytes: Uint8Array;
    /** The body as UTF-8 text, without a byte order mark. */
    text(): string;
    /** The body, parsed. `T` is not checked. Throws a `SyntaxError` if the body is not JSON. */
    json<T = unknown>(): T;
    /**
     * The value at a dotted path of a JSON body, as text. A number keeps the digits that were signed, where `json()`
     * would round it. It is `null` if the value is missing, `null`, empty, an object or an array.
     */
    field(path: string): string | null;
}
