import {
  checkWatchOptions,
  watchPayment
} from "./chunk-D3Y2F4QO.js";

// js/common/shared-watch.ts
var LOADING = Object.freeze({
  phase: "loading",
  payment: null,
  error: null,
  retryAt: null
});
var entries = /* @__PURE__ */ new Map();
function watchKey(options) {
  const url = checkWatchOptions(options);
  const { fields, statuses, intervalMs, maxBackoffMs, timeoutMs, adaptive, fetch: fetch2 } = options;
  const sorted = (layout = {}) => Object.entries(layout).filter(([, value]) => value !== void 0).sort();
  const timing = [intervalMs, maxBackoffMs, timeoutMs, adaptive];
  return JSON.stringify([url, sorted(fields), sorted(statuses), timing, !fetch2]);
}
function open(key, options) {
  const users = /* @__PURE__ */ new Set();
  const throughOldestUser = (...request) => {
    const [oldest] = users;
    return (oldest?.currentFetch() ?? fetch)(...request);
  };
  const watch = watchPayment({ ...options, signal: void 0, fetch: options.fetch && throughOldestUser });
  const entry = { watch, users, heldUntil: 0 };
  entries.set(key, entry);
  return entry;
}
function sweep() {
  for (const [key, { watch, users, heldUntil }] of entries) {
    if (users.size > 0 || heldUntil > Date.now()) continue;
    entries.delete(key);
    watch.stop();
  }
}
function join(entry, user, onChange) {
  entry.users.add(user);
  const unsubscribe = entry.watch.subscribe(({ error, retryAt }) => {
    if (retryAt && (error?.httpStatus === 429 || error?.httpStatus === 503)) entry.heldUntil = retryAt;
    if (entry.users.has(user)) onChange();
  });
  return () => {
    entry.users.delete(user);
    void Promise.resolve().then(unsubscribe).then(sweep);
  };
}
function shareWatch(options, currentFetch) {
  const key = watchKey(options);
  const { signal } = options;
  let snapshot = LOADING;
  return {
    subscribe(onChange) {
      if (signal?.aborted) return () => {
      };
      const leave = join(entries.get(key) ?? open(key, options), { currentFetch }, onChange);
      const abort = () => {
        leave();
        onChange();
      };
      signal?.addEventListener("abort", abort);
      return () => {
        signal?.removeEventListener("abort", abort);
        leave();
      };
    },
    getSnapshot() {
      if (!signal?.aborted) snapshot = entries.get(key)?.watch.getSnapshot() ?? snapshot;
      else if (snapshot.phase !== "finished" && snapshot.phase !== "stopped") {
        snapshot = { ...LOADING, phase: "stopped", payment: snapshot.payment };
      }
      return snapshot;
    },
    refresh() {
      if (!signal?.aborted) entries.get(key)?.watch.refresh();
    }
  };
}

export {
  LOADING,
  watchKey,
  shareWatch
};
