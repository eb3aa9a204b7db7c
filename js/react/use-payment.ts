import { useEffect, useMemo, useRef, useSyncExternalStore } from 'react';
import type { Snapshot, WatchOptions } from '../index.js';
import { LOADING, shareWatch, type WatchShare, watchKey } from '../watch/shared.js';

/** What `usePayment` returns. */
export interface UsePaymentResult {
  /** The payment and the state of its watch. On the server and during hydration, its phase is `loading`. */
  readonly snapshot: Snapshot;
  /** Checks now, and restarts a watch in phase `error`. */
  readonly refresh: () => void;
}

const loading = () => LOADING;
const NO_PAYMENT: Omit<WatchShare, 'getTraffic'> = {
  subscribe: () => () => {},
  getSnapshot: loading,
  refresh() {},
};

/**
 * Follows a payment while the component is mounted. Components and `<till-payment>` elements with equal
 * options share one watch, and the options may be written inline. Pass `null` until there is a payment.
 */
export function usePayment(options: WatchOptions | null): UsePaymentResult {
  const latest = useRef(options);
  // The key stands for the content of the options.
  const share = useMemo(
    () => (options === null ? NO_PAYMENT : shareWatch(options, () => latest.current)),
    [options && watchKey(options), options?.signal],
  );
  useEffect(() => {
    latest.current = options;
    // This lets the share notice a field's function that now reads the reply differently.
    share.getSnapshot();
  });
  const snapshot = useSyncExternalStore(share.subscribe, share.getSnapshot, loading);
  return useMemo(() => ({ snapshot, refresh: share.refresh }), [snapshot, share]);
}
