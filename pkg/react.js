"use client";
import {
  LOADING,
  shareWatch,
  watchKey
} from "./chunks/chunk-5FTKWBQU.js";
import "./chunks/chunk-D3Y2F4QO.js";

// js/react/use-payment.ts
import { useEffect, useMemo, useRef, useSyncExternalStore } from "react";
var loading = () => LOADING;
var NO_PAYMENT = { subscribe: () => () => {
}, getSnapshot: loading, refresh() {
} };
function usePayment(options) {
  const latest = useRef(options);
  useEffect(() => {
    latest.current = options;
  });
  const share = useMemo(
    () => options === null ? NO_PAYMENT : shareWatch(options, () => latest.current?.fetch),
    [options && watchKey(options), options?.signal]
  );
  const snapshot = useSyncExternalStore(share.subscribe, share.getSnapshot, loading);
  return useMemo(() => ({ snapshot, refresh: share.refresh }), [snapshot, share]);
}
export {
  usePayment
};
