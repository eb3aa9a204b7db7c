import type { WatchOptions } from '../watch/options.js';
import { shareWatch as share } from '../watch/shared.js';

export { LOADING, type WatchShare, watchKey } from '../watch/shared.js';

export const shareWatch = (options: WatchOptions, currentFetch: () => WatchOptions['fetch']) =>
  share(options, () => ({ ...options, fetch: currentFetch() }));
