export { type BtcpayOptions, btcpay } from './providers/btcpay.js';
export { parseExactJson } from './providers/exact-json.js';
export { type LnbitsOptions, lnbits } from './providers/lnbits.js';
export { type NowpaymentsOptions, nowpayments } from './providers/nowpayments.js';
export type { WebhookSecret } from './providers/options.js';
export { type StripeOptions, stripe } from './providers/stripe.js';
