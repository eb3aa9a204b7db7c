import type { EventStore } from '../common/store.js';
import type { Delivery } from './delivery.js';
/** What the handler needs of a verifier. `createVerifier` makes one, and your own may give any `Verified` object. */
export interface RequestVerifier<Verified = Delivery> {
    /** Resolves with the delivery if it is genuine. To refuse it, throw a `WebhookError`. */
    verify(request: Request): Verified | Promise<Verified>;
    /** `false` if its deliveries have no `id`, so that the handler asks for `eventId` at once. */
    readonly hasEventId?: boolean | undefined;
}
/** What `onTrace` is told once a delivery has been answered. It holds no secret, header or body. */
export interface DeliveryTrace {
    /** Always `delivery`. */
    readonly type: 'delivery';
    /** When it was answered, in epoch milliseconds. */
    readonly at: number;
    /** How long the answer took. */
    readonly durationMs: number;
    /** The handler's `namespace`. */
    readonly namespace: string;
    /** The event's id, or `null` if the delivery did not get as far as having one. */
    readonly eventId: string | null;
    /** `refused` is the sender's fault, and `failed` is yours or the store's. A handshake is `handled`. */
    readonly outcome: 'handled' | 'duplicate' | 'busy' | 'refused' | 'failed';
    /** The outcome in more detail, such as `signature_mismatch`, `store_failed` or `intercepted`. */
    readonly code: string;
    /** The reply's HTTP status. */
    readonly status: number;
}
/** What `onEvent` gets beside the delivery. */
export interface EventContext<Env> {
    /** The `env` that the handler was called with. */
    env: Env;
    /** The id under which this event was claimed. */
    eventId: string;
    /** Aborts if the lease is lost, when another delivery may run the event. To give up, throw. */
    signal: AbortSignal;
    /** The request, whose body has been read. Its headers are not signed, unless the scheme says so. */
    request: Request;
}
/** What `onError` gets beside the error. */
export interface ErrorContext<Env> {
    /** The `env` that the handler was called with. */
    env: Env;
    /** The request that was being handled. */
    request: Request;
}
/** The options of `createWebhookHandler`. */
export interface WebhookHandlerOptions<Env = unknown, Verified = Delivery> {
    /** The verifier, or a function that makes it from `env`. */
    verifier: RequestVerifier<Verified> | ((env: Env) => RequestVerifier<Verified>);
    /** The store, or a function that makes it from `env`. */
    store: EventStore | ((env: Env) => EventStore);
    /** Keeps this endpoint's ids apart from others in the store. Changing it forgets every finished event. */
    namespace: string;
    /** Acts on an event. If it throws, or returns a `Response` that is not 2xx, the next delivery runs it again. */
    onEvent: (delivery: Verified, context: EventContext<Env>) => unknown;
    /** Gets every refusal and failure. By default failures, but not refusals, go to `console.error`. */
    onError?: ((error: unknown, context: ErrorContext<Env>) => unknown) | undefined;
    /** What identifies an event, in place of `delivery.id`. Required where the scheme has no id. */
    eventId?: 'body-hash' | ((delivery: Verified, request: Request) => EventId | Promise<EventId>) | undefined;
    /** Makes the reply to a handled event and to a duplicate, for a sender that wants certain words. */
    acknowledge?: ((delivery: Verified) => Response | Promise<Response>) | undefined;
    /** Sees each verified delivery first. If it returns a `Response`, as for a handshake, nothing else runs. */
    intercept?: ((delivery: Verified) => Response | undefined | Promise<Response | undefined>) | undefined;
    /** The status for a delivery that does not verify. 401 by default; some senders retry only a 5xx. */
    refusalStatus?: number | undefined;
    /** Is told how each delivery was answered. */
    onTrace?: ((event: DeliveryTrace) => unknown) | undefined;
    /** How long a crashed run blocks its event, 60 by default. A live run renews this lease every third of it. */
    leaseSeconds?: number | undefined;
    /** How long a run's lease is renewed for. 600 by default. */
    maxRunSeconds?: number | undefined;
    /** How long a finished id is kept. For ever by default: a forgotten one can be replayed. */
    retentionDays?: number | undefined;
}
type EventId = string | number | null | undefined;
/** What the runtime gave along with the request. */
export interface HandlerContext<Env = unknown> {
    /** Passed on to your functions. */
    env?: Env | undefined;
    /** Keeps the run alive if the sender hangs up. Always pass it in a Worker. */
    ctx?: {
        waitUntil(promise: Promise<unknown>): void;
    } | undefined;
}
/**
 * Answers one delivery. It never rejects. Unless you made the reply, its body is one of these codes:
 *
 * | Status | Code |
 * |---|---|
 * | 200 | `handled`, even if the store could not record it, or `duplicate` |
 * | `refusalStatus` | That of the `WebhookError` |
 * | 405, 413 | `method_not_allowed`, `body_too_large` |
 * | 500 | `handler_failed`, `body_not_raw`, `missing_id`, or `setup_failed` if the verifier or store could not be made |
 * | 503, with `Retry-After` | `busy` or `store_failed` |
 */
export type WebhookHandler<Env = unknown> = (request: Request, context?: HandlerContext<Env>) => Promise<Response>;
export {};
