import type { ApiErrorCode } from './error.js';
/** What every event of a call says. */
interface AboutCall {
    /** When it happened, in epoch milliseconds. */
    readonly at: number;
    /** Random, and the same in every event of one call. */
    readonly callId: string;
    /** Whom the call is to. */
    readonly provider: 'dedyx' | 'xh';
    /** The HTTP method. */
    readonly method: string;
    /** The path below `/api/v1`, without its query. A named method's has `{id}` in place of the id. */
    readonly path: string;
}
/** A request is being sent. */
interface AttemptTrace {
    readonly type: 'attempt';
    /** 1 for the call's first. */
    readonly attempt: number;
    /** Whether its turn came from the store. It is false if there is none, and while the store is down. */
    readonly shared: boolean;
}
/** The call is going to sleep. */
interface WaitTrace {
    readonly type: 'wait';
    /** It waits for a `turn` under the provider's limits, or to `retry` after a failed attempt. */
    readonly reason: 'turn' | 'retry';
    /** For how long. It may then find that it has to wait again. */
    readonly ms: number;
    /** The HTTP status of the latest attempt, or `null` if there was none or it got no reply. */
    readonly status: number | null;
}
/** The call is over. */
interface ResultTrace {
    readonly type: 'result';
    /** The code of its `ApiError`, or `null` if it succeeded. */
    readonly code: ApiErrorCode | null;
    /** The HTTP status of the last attempt, or `null` if there was none or it got no reply. */
    readonly status: number | null;
    /** How many requests were sent. */
    readonly attempts: number;
    /** How long the call took, waits included. */
    readonly durationMs: number;
}
/** What a client tells `onTrace`. It holds no credential, header, query or body. */
export type CallTrace = AboutCall & (AttemptTrace | WaitTrace | ResultTrace);
export {};
