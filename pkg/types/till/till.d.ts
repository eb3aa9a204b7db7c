import type { TillOptions } from './options.js';
import type { Till } from './types.js';
/**
 * Makes a till, which takes orders from checkout to fulfilment. All its state is in the store, so a Worker may
 * make one for each request.
 *
 * @throws TypeError that names a wrong option.
 */
export declare function createTill<Data = unknown, Tx = undefined>(options: TillOptions<Data, Tx>): Till<Data>;
