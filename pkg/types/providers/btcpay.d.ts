import type { Provider } from '../till/provider/types.js';
import { type ProviderOptions, type WebhookSecret } from './options.js';
/** The options of `btcpay`. Its `apiKey` must be able to create and view invoices, and for refunds to create pull payments. */
export interface BtcpayOptions extends ProviderOptions {
    /** The server, such as `https://btcpay.example.com`. */
    baseUrl: string;
    /** The store's id, from its settings. */
    storeId: string;
    /** The secret of the store's webhook, which you point at your route for `till.webhook`. */
    webhookSecret?: WebhookSecret | undefined;
    /** How long an invoice can be paid. By default the store decides, and it usually gives 15 minutes. */
    expiryMinutes?: number | undefined;
}
/** Payments to a store on a BTCPay Server. An order's `method` is one of the store's, such as `BTC-CHAIN` or `BTC-LN`. */
export declare function btcpay(options: BtcpayOptions): Provider;
