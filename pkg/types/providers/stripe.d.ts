import type { Provider } from '../till/provider/types.js';
import { type ProviderOptions, type WebhookSecret } from './options.js';
/** The options of `stripe`. Its `apiKey` is a secret or restricted key, whose prefix says whether it is live. */
export interface StripeOptions extends ProviderOptions {
    /** Your own name for the Stripe account, such as its id. It is stored with each payment, so keep it the same. */
    account: string;
    /** The signing secret of the webhook that you point at your route for `till.webhook`. */
    webhookSecret?: WebhookSecret | undefined;
    /** Your shop's address. An order's `returnUrl` may be relative to it, and a buyer whose order has none returns to it. */
    shopUrl?: string | undefined;
    /** How long a session can be paid, from 35 to 1,435. By default Stripe gives 24 hours. */
    expiryMinutes?: number | undefined;
    /** The server, which is `https://api.stripe.com` by default. */
    baseUrl?: string | undefined;
}
/** Payments on Stripe's hosted Checkout page. An order's `method`, such as `card`, leaves the buyer only that one. */
export declare function stripe(options: StripeOptions): Provider;
