import type { Payment } from '../common/payment.js';
/** Why the last request brought no status. */
export interface WatchError {
    /** `network` also covers replies that the browser keeps from the page, so it does not mean "offline". */
    readonly code: 'network' | 'timeout' | 'rate_limited' | 'unavailable' | 'not_found' | 'bad_response' | 'load_failed';
    /** For developers, in English. Word your own for buyers, from `code`. */
    readonly message: string;
    /** The reply's status code, if there was a reply. */
    readonly httpStatus?: number;
    /** Present when the server asked for a wait: `refresh()` and wake-ups send nothing before `retryAt`. */
    readonly serverAskedToWait?: true;
}
/** All that a watch knows at one moment. */
export interface Snapshot {
    /** `finished`, `error` and `stopped` end the watch; only `error` can be undone, by `refresh()`. */
    readonly phase: 'loading' | 'watching' | 'paused' | 'retrying' | 'finished' | 'error' | 'stopped';
    /** From the last good reply. "Paid" here is for display: fulfil orders on your server. */
    readonly payment: Payment | null;
    /** Why the last request failed, until one succeeds. */
    readonly error: WatchError | null;
    /** After a failure, when the next request starts, in epoch milliseconds. */
    readonly retryAt: number | null;
}
/** A payment being followed. Iterate it with `for await` for each snapshot until it ends. */
export interface Watch extends AsyncIterable<Snapshot> {
    /** Calls `listener` at once and on every change. Returns a function that unsubscribes. Polling runs while there is a subscriber. */
    subscribe(listener: (snapshot: Snapshot) => void): () => void;
    /** The current snapshot: the same object until something changes. */
    getSnapshot(): Snapshot;
    /** Checks now, unless the page is hidden or the server asked for a wait. Restarts a watch in phase `error`. */
    refresh(): void;
    /** Subscribes, and resolves with the final snapshot, paid or not. Rejects on `error` or `stopped`. */
    finished(): Promise<Snapshot>;
    /** Ends the watch for good: aborts its request, and removes its timer and listeners. */
    stop(): void;
}
