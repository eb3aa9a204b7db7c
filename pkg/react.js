"use client";
import {
  shareWatch,
  watchKey
} from "./chunks/chunk-P2K7C3UP.js";
import {
  LOADING
} from "./chunks/chunk-6AXFATAI.js";

// js/react/use-payment.ts
import { useEffect, useMemo, useRef, useSyncExternalStore } from "react";
var loading = () => LOADING;
var NO_PAYMENT = {
  subscribe: () => () => {
  },
  getSnapshot: loading,
  refresh() {
  }
};
function usePayment(options) {
  const latest = useRef(options);
  const share = useMemo(
    () => options === null ? NO_PAYMENT : shareWatch(options, () => latest.current),
    [options && watchKey(options), options?.signal]
  );
  useEffect(() => {
    latest.current = options;
    share.getSnapshot();
  });
  const snapshot = useSyncExternalStore(share.subscribe, share.getSnapshot, loading);
  return useMemo(() => ({ snapshot, refresh: share.refresh }), [snapshot, share]);
}
export {
  usePayment
};
