/**
 * Why an attempt did nothing.
 *
 * - `refused`: the provider will not do it, and would say so again.
 * - `busy`: it may be accepted later.
 * - `not_found`: there is no such payment.
 */
export type ProviderErrorCode = 'refused' | 'busy' | 'not_found';
/** What else a provider can say of an attempt. */
export interface ProviderErrorOptions {
    /** The least time to wait before the next attempt. */
    retryAfterMs?: number | null | undefined;
    /** The refusal also proves that no earlier attempt with this key made a payment or a refund. */
    final?: boolean | undefined;
    /** The request clashes with an open payment, and one with another `serial` may get through. */
    clashes?: boolean | undefined;
    /** The error behind this one. */
    cause?: unknown;
}
/** Says that a provider has certainly done nothing with an attempt. After any other error, the outcome is unknown. */
export declare class ProviderError extends Error {
    /** Always `ProviderError`. */
    readonly name = "ProviderError";
    /** Why the attempt did nothing. */
    readonly code: ProviderErrorCode;
    /** The least time to wait before the next attempt, if known. */
    readonly retryAfterMs: number | null;
    /** Whether it also proves that no earlier attempt with this key made a payment or a refund. */
    readonly final: boolean;
    /** Whether a request with another `serial` may get through. */
    readonly clashes: boolean;
    /** `message` is stored and shown to staff, so it must hold no secret. */
    constructor(code: ProviderErrorCode, message: string, options?: ProviderErrorOptions);
}
