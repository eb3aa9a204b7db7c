import type { Snapshot, WatchOptions } from '../index.js';
/** What `usePayment` returns. */
export interface UsePaymentResult {
    /** The payment and the state of its watch. On the server and during hydration, its phase is `loading`. */
    readonly snapshot: Snapshot;
    /** Checks now, and restarts a watch in phase `error`. */
    readonly refresh: () => void;
}
/**
 * Follows a payment while the component is mounted. Components and `<till-payment>` elements with equal
 * options share one watch, and the options may be written inline. Pass `null` until there is a payment.
 */
export declare function usePayment(options: WatchOptions | null): UsePaymentResult;
