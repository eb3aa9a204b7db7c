import { type WatchOptions } from './options.js';
import type { Watch } from './types.js';
/**
 * Follows a payment by its public token. Nothing happens until the first subscriber comes.
 *
 * @example
 * const watch = watchPayment({ baseUrl: 'https://api.example.com', token });
 * watch.subscribe(({ payment }) => render(payment));
 *
 * @throws TypeError that names a wrong option.
 */
export declare function watchPayment(options: WatchOptions): Watch;
