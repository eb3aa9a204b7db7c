import type { Store } from '../common/store.js';
import type { CallTrace } from './trace.js';
/** Options for a client, or for one of its calls. */
export interface Transport {
    /** The time allowed for one attempt, headers and body. Default 15000. */
    timeoutMs?: number | undefined;
    /** The time allowed for a whole call, waits included. Default 90000. */
    deadlineMs?: number | undefined;
    /** The most times that a request is sent. Default 5. */
    maxAttempts?: number | undefined;
    /** The longest wait for a turn under the provider's limits; it may be 0. By default, until `deadlineMs`. */
    maxWaitMs?: number | undefined;
    /** Shares the provider's limits with every client of the account that has this store, in any process. */
    store?: Store<unknown> | undefined;
    /** Hears of each attempt, wait and result. What it throws is ignored. */
    onTrace?: ((event: CallTrace) => unknown) | undefined;
    /** Used in place of the global `fetch`. */
    fetch?: ((url: string, init: RequestInit) => Promise<Response>) | undefined;
    /** Ends the call. A client's signal and a call's both apply. */
    signal?: AbortSignal | undefined;
}
/** What every client is made from. */
export interface ClientOptions extends Transport {
    /** The provider's address, with or without `/api/v1`. It must be `https:`, except on loopback. */
    baseUrl: string;
    /** The API key. */
    apiKey: string;
}
/** Options for one call. They outrank the client's. */
export interface CallOptions extends Transport {
    /** More headers. */
    headers?: Readonly<Record<string, string>> | undefined;
    /** Sent with every attempt. For xh it must be a UUID. */
    idempotencyKey?: string | undefined;
    /** Dedyx only: the header that carries the key. Default `Idempotency-Key`. */
    idempotencyHeader?: string | undefined;
    /** Whether to send the request again after a lost reply or a 5xx. By default, only where that is known to be safe. */
    idempotent?: boolean | undefined;
}
/** Options for a call that creates something. */
export interface CreateOptions extends CallOptions {
    /** The same for every try at one operation, in this process or another. See `idempotencyKeyFor`. */
    idempotencyKey: string;
}
/** Options for `request`. */
export interface RequestOptions extends CallOptions {
    /** The JSON body. */
    body?: RequestBody | undefined;
    /** The query string. */
    query?: Query | undefined;
}
/** A value to send as JSON, or JSON text to send as it is. */
export type RequestBody = object | string;
/** A query string. A list repeats its name, and `null` or `undefined` leaves it out. */
export type Query = Readonly<Record<string, string | number | boolean | readonly (string | number | boolean)[] | null | undefined>>;
/** The provider's id for something. */
export type Id = string | number;
/** The state of the limit that counted a request. */
export interface RateLimit {
    /** Requests allowed in a window. */
    readonly limit: number;
    /** Requests left in this one. */
    readonly remaining: number;
    /** When it ends, in epoch milliseconds on this machine's clock. */
    readonly resetAt: number;
}
/** A successful reply. `Data` is your claim about its body, which nothing checks. */
export interface ApiResponse<Data = unknown> {
    /** `text`, parsed; `null` if that is empty. Parsing rounds long numbers, so read amounts with `readPayment`. */
    readonly data: Data;
    /** The body, as sent. */
    readonly text: string;
    /** The HTTP status. */
    readonly status: number;
    /** For an xh create, whether an earlier request with this key made the resource. Otherwise `null`. */
    readonly replayed: boolean | null;
    /** From the reply's rate-limit headers, if it has them. */
    readonly rateLimit: RateLimit | null;
}
/** A method that takes `Args` and calls the provider. */
export type Method<Args extends unknown[]> = <Data = unknown>(...args: Args) => Promise<ApiResponse<Data>>;
/** A method that creates something, at most once for each key. */
export type Create = Method<[body: RequestBody, options: CreateOptions]>;
/** A method that reads or acts on one thing. */
export type ById = Method<[id: Id, options?: CallOptions]>;
