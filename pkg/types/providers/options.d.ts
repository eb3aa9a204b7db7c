import type { ProviderLimit } from '../till/provider/types.js';
/** The options that every built-in provider has. */
export interface ProviderOptions {
    /** The key that the provider gave you. */
    apiKey: string;
    /** The rate limits for the till to keep, in place of the provider's usual ones. */
    limits?: readonly ProviderLimit[] | undefined;
    /** Sends the requests. The global `fetch` by default. */
    fetch?: ((url: string, init: RequestInit) => Promise<Response>) | undefined;
}
/** A webhook's secret, or a list while one replaces another. `undefined` is skipped, except in first place. */
export type WebhookSecret = string | readonly (string | undefined)[];
