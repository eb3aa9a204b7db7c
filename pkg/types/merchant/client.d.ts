import type { Provider } from '../till/provider/types.js';
import type { ClientProviderOptions } from './provider-options.js';
import type { Method, RequestOptions } from './types.js';
/** What every client has. */
export interface Client {
    /** Calls any `path` below `/api/v1`, under the same rules as the named methods. */
    readonly request: Method<[method: string, path: string, options?: RequestOptions]>;
    /** Makes a provider for `createTill`, which shares the account's limits with this client if the client has a `store`. */
    readonly provider: <Data = unknown>(options: ClientProviderOptions<Data>) => Provider;
}
