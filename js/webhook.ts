export type { EventStore } from './common/store.js';
export { memoryStore } from './memory/store.js';
export type { RawBody } from './webhook/body.js';
export type { Delivery } from './webhook/delivery.js';
export { WebhookError, type WebhookErrorCode } from './webhook/error.js';
export { createWebhookHandler } from './webhook/handler.js';
export type {
  DeliveryTrace,
  ErrorContext,
  EventContext,
  HandlerContext,
  RequestVerifier,
  WebhookHandler,
  WebhookHandlerOptions,
} from './webhook/handler-options.js';
export type { HeaderSource } from './webhook/headers.js';
export type { RawDelivery, Secret, SignOptions, VerifierOptions, VerifyOptions } from './webhook/options.js';
export { type Scheme, type SchemeName, schemes } from './webhook/schemes.js';
export { createVerifier, type Verifier } from './webhook/verifier.js';
