export { TillError, type TillErrorCode } from './till/error.js';
export type * from './till/options.js';
export type * from './till/order-types.js';
export { ProviderError, type ProviderErrorCode, type ProviderErrorOptions } from './till/provider/error.js';
export type * from './till/provider/types.js';
export { createTill } from './till/till.js';
export type * from './till/types.js';
