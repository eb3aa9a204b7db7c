export type { RawBody } from './webhook/body.js';
export type { Delivery } from './webhook/delivery.js';
export { WebhookError, type WebhookErrorCode } from './webhook/error.js';
export type { HeaderSource } from './webhook/headers.js';
export { type Scheme, type SchemeName, schemes } from './webhook/schemes.js';
export {
  createVerifier,
  type RawDelivery,
  type Secret,
  type SignOptions,
  type Verifier,
  type VerifierOptions,
  type VerifyOptions,
} from './webhook/verifier.js';
