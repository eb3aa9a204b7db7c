/**
 * Why the till did not do what it was asked. Later releases may add codes.
 *
 * - `stale`: the order has changed since the `revision` that was given.
 * - `not_allowed`: the order is in no state for it.
 * - `conflict`: the id is known with other terms, or the payment belongs to another order.
 * - `not_found`: there is no such order, or it has no such payment.
 * - `foreign`: it needs a provider's account that this till does not have.
 * - `damaged`: a stored record cannot be read, or a later release wrote it.
 * - `unavailable`: the store did not answer in time. Trying again is safe.
 */
export type TillErrorCode = 'stale' | 'not_allowed' | 'conflict' | 'not_found' | 'foreign' | 'damaged' | 'unavailable';
/** A call that the till turned down. Its message says why, in English. */
export declare class TillError extends Error {
    /** Always `TillError`. */
    readonly name = "TillError";
    /** Why the call was turned down. */
    readonly code: TillErrorCode;
    /** Makes one, as a test of your own error handling may need to. */
    constructor(code: TillErrorCode, message: string);
}
