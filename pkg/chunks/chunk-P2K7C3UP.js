import {
  LOADING,
  checkWatchOptions,
  createWatch
} from "./chunk-6AXFATAI.js";

// js/watch/shared-fields.ts
var newVersion = (old, field) => typeof field === "function" && String(field) === String(old) ? field : old;
function resultOf(read, json) {
  try {
    return String(read(JSON.parse(json)));
  } catch {
    return void 0;
  }
}
function agree(used, other, json) {
  if (used === other) return true;
  const [before, others, after] = [used, other, used].map((read) => resultOf(read, json));
  return before === others || before !== after;
}
function shareFields(first, newest) {
  const lastCalls = /* @__PURE__ */ new Map();
  const fields = { ...first };
  for (const [name, field] of Object.entries(fields)) {
    if (typeof field !== "function") continue;
    fields[name] = (reply) => {
      const read = newVersion(field, newest()?.[name]);
      lastCalls.set(name, { read, json: JSON.stringify(reply) });
      return read(reply);
    };
  }
  return {
    fields,
    agreeWith: (other) => [...lastCalls].every(([name, { read, json }]) => agree(read, newVersion(read, other?.[name]), json))
  };
}

// js/watch/shared.ts
var watches = /* @__PURE__ */ new Map();
var privateWatches = 0;
function watchKey(options) {
  const url = checkWatchOptions(options);
  const { fields, statuses, decimals, intervalMs, maxBackoffMs, timeoutMs, adaptive, fetch: fetch2 } = options;
  const sorted = (layout = {}) => Object.entries(layout).filter(([, value]) => value !== void 0).map(([name, value]) => [name, typeof value === "function" ? { source: String(value) } : value]).sort();
  const timing = [intervalMs, maxBackoffMs, timeoutMs, adaptive];
  return JSON.stringify([url, sorted(fields), sorted(statuses), decimals, timing, !fetch2]);
}
function startShared(key, options) {
  const users = /* @__PURE__ */ new Set();
  const current = () => [...users][0]?.latest() ?? options;
  const { fields, agreeWith } = shareFields(options.fields, () => current().fields);
  const traffic = { unanswered: 0, sawServerTime: false };
  const count = (change) => {
    traffic.unanswered += change;
    void Promise.resolve().then(() => {
      for (const user of users) user.onChange();
    });
  };
  const plainUrl = checkWatchOptions(options);
  const countedFetch = async (url, init) => {
    const plain = Number(url === plainUrl);
    count(plain);
    try {
      const response = await (current().fetch ?? fetch)(url, init);
      traffic.sawServerTime ||= Boolean(response?.ok && response.headers?.get("date"));
      return response;
    } finally {
      count(-plain);
    }
  };
  const watch = createWatch(
    { ...options, fields, fetch: countedFetch, signal: void 0 },
    () => [...users].some((user) => user.listensOn)
  );
  const shared = { watch, users, traffic, agreeWith, heldUntil: 0 };
  watches.set(key, shared);
  return shared;
}
function stopUnused() {
  for (const [key, { watch, users, heldUntil }] of watches) {
    if (users.size > 0 || heldUntil > Date.now()) continue;
    watches.delete(key);
    watch.stop();
  }
}
function join(shared, user) {
  shared.users.add(user);
  const unsubscribe = shared.watch.subscribe(({ error, retryAt }) => {
    if (retryAt && error?.serverAskedToWait) shared.heldUntil = retryAt;
    if (shared.users.has(user)) user.onChange();
  });
  if (user.listensOn && shared.watch.getSnapshot().phase === "finished") shared.watch.refresh();
  return () => {
    shared.users.delete(user);
    void Promise.resolve().then(unsubscribe).then(stopUnused);
  };
}
function shareWatch(options, latest, listensOn = false) {
  const { signal } = options;
  let key = watchKey(options);
  let snapshot = LOADING;
  let rejoin;
  function findShared() {
    if (watches.get(key)?.agreeWith(latest()?.fields) === false) {
      key += `#${++privateWatches}`;
      snapshot = LOADING;
      void Promise.resolve().then(() => rejoin?.());
    }
    return watches.get(key);
  }
  return {
    subscribe(onChange) {
      if (signal?.aborted) return () => {
      };
      const enter = () => join(findShared() ?? startShared(key, options), { latest, onChange, listensOn });
      let leave = enter();
      rejoin = () => {
        leave();
        leave = enter();
      };
      const unsubscribe = () => {
        signal?.removeEventListener("abort", abort);
        rejoin = void 0;
        leave();
      };
      const abort = () => {
        unsubscribe();
        onChange();
      };
      signal?.addEventListener("abort", abort);
      return unsubscribe;
    },
    getSnapshot() {
      if (!signal?.aborted) {
        const current = findShared()?.watch.getSnapshot();
        if (current && (current.payment || snapshot.phase !== "finished")) snapshot = current;
        else if (current && current.error !== snapshot.error) {
          snapshot = { ...snapshot, error: current.error, retryAt: current.retryAt };
        }
      } else if (snapshot.phase !== "finished" && snapshot.phase !== "stopped") {
        snapshot = { ...LOADING, phase: "stopped", payment: snapshot.payment };
      }
      return snapshot;
    },
    getTraffic: () => signal?.aborted ? void 0 : watches.get(key)?.traffic,
    refresh() {
      if (!signal?.aborted) findShared()?.watch.refresh();
    }
  };
}

export {
  watchKey,
  shareWatch
};
