import type { Order } from '../till/order-types.js';
import type { Provider } from '../till/provider/types.js';
import { type ProviderOptions, type WebhookSecret } from './options.js';
/** The options of `lnbits`. Its `apiKey` is a wallet's invoice key, which cannot spend. */
export interface LnbitsOptions extends ProviderOptions {
    /** The server, such as `https://lnbits.example.com`. */
    baseUrl: string;
    /** The same wallet's admin key, which can spend all that it holds. Without it, the till cannot send refunds. */
    adminKey?: string | undefined;
    /** The URL of your route for `till.webhook`. */
    webhookUrl?: string | undefined;
    /** Long random text of your own. LNbits signs nothing, so this goes in the query of `webhookUrl`: of a list, the first. */
    webhookSecret?: WebhookSecret | undefined;
    /** How long an invoice can be paid. By default the server decides, and it usually gives an hour. */
    expirySeconds?: number | undefined;
    /** What the buyer's wallet shows, cut to 150 characters. `Order` and the order's id by default. */
    description?: ((order: Order) => string) | undefined;
}
/** Lightning payments to a wallet on an LNbits server. A price may be in `sat`, `BTC` or a currency that it converts. */
export declare function lnbits(options: LnbitsOptions): Provider;
