export type { Fields, Outcome, Payment, PaymentLayout, Statuses } from './common/payment.js';
export { type DedyxClient, type DedyxOptions, dedyx, type KeyRotation } from './merchant/dedyx.js';
export { ApiError, type ApiErrorCode, type FieldError } from './merchant/error.js';
export { idempotencyKeyFor, newIdempotencyKey } from './merchant/keys.js';
export { addAmounts, compareAmounts, readPayment } from './merchant/payment.js';
export type { BodyContext, ClientProviderOptions, ProviderFields, ProviderWebhookOptions, } from './merchant/provider-options.js';
export type { CallTrace } from './merchant/trace.js';
export type { ApiResponse, CallOptions, CreateOptions, Query, RateLimit, RequestBody, RequestOptions, } from './merchant/types.js';
export { type XhClient, type XhOptions, xh } from './merchant/xh.js';
