import type { Provider } from '../till/provider/types.js';
import { type ProviderOptions, type WebhookSecret } from './options.js';
/** The options of `nowpayments`. Only the `apiKey` that made a payment can read it. */
export interface NowpaymentsOptions extends ProviderOptions {
    /** The IPN secret key, from the account's payment settings. */
    ipnSecret?: WebhookSecret | undefined;
    /** The URL of your route for `till.webhook`. */
    webhookUrl?: string | undefined;
    /** `https://api.nowpayments.io` by default. Their sandbox is `https://api-sandbox.nowpayments.io`. */
    baseUrl?: string | undefined;
    /** Freezes the rate, so that the payment expires in minutes instead of 7 days. */
    fixedRate?: boolean | undefined;
    /** Adds further deposits to a payment's address to what it has received. `true` by default. */
    countRepeatDeposits?: boolean | undefined;
}
/** Payments through NOWPayments. Each order needs a `method`, which is the coin, such as `usdttrc20`. */
export declare function nowpayments(options: NowpaymentsOptions): Provider;
