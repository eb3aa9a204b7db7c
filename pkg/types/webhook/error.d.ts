/** Why a delivery was refused. Only the handler gives `missing_id` and `method_not_allowed`. */
export type WebhookErrorCode = 'missing_signature' | 'malformed_signature' | 'signature_mismatch' | 'timestamp_out_of_range' | 'body_too_large' | 'body_not_raw' | 'missing_id' | 'method_not_allowed';
/** A refused delivery. Its message holds no secret and nothing that the sender wrote. */
export declare class WebhookError extends Error {
    /** Always `WebhookError`. */
    readonly name = "WebhookError";
    /** Why the delivery was refused. */
    readonly code: WebhookErrorCode;
    constructor(code: WebhookErrorCode, message: string, options?: {
        cause?: unknown;
    });
}
