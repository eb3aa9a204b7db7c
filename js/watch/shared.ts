// Lets every panel and hook that follows one payment use one watch, and so make one stream of requests.
import { checkWatchOptions, type WatchOptions } from './options.js';
import { type SharedFields, shareFields } from './shared-fields.js';
import type { Snapshot, Watch } from './types.js';
import { createWatch, LOADING } from './watch.js';

export { LOADING };

/** What a watch's requests show, beyond its snapshot. */
interface Traffic {
  /** How many are waiting for their reply, those that a till holds aside. */
  unanswered: number;
  /** A reply had a `Date` header that the page could read, so the deadline does not rest on the device's clock. */
  sawServerTime: boolean;
}

/** One element's or hook's use of a watch that others may be using too. */
export interface WatchShare {
  /** `onChange` is called for each new snapshot, and as each request starts and ends. */
  subscribe(onChange: () => void): () => void;
  /** Also notices that the latest options' functions read the reply differently, and then calls `onChange`. */
  getSnapshot(): Snapshot;
  getTraffic(): Readonly<Traffic> | undefined;
  refresh(): void;
}

/** An element or a hook that is subscribed. */
interface User {
  /** Its newest options, for the functions in them. */
  latest(): WatchOptions | null | undefined;
  onChange(): void;
  /** Whether it wants news after the payment has ended. */
  listensOn: boolean;
}

interface SharedWatch {
  watch: Watch;
  users: Set<User>;
  traffic: Traffic;
  agreeWith: SharedFields['agreeWith'];
  /** When the wait that the server last asked for ends. */
  heldUntil: number;
}

/** By `watchKey`. Only `subscribe` adds to it, so on a server, which never subscribes, visitors share nothing. */
const watches = new Map<string, SharedWatch>();

/** Counts the watches that had to be split off from a shared one, to give each a key of its own. */
let privateWatches = 0;

/**
 * Checks the options, and returns a text that is equal for those that can share a watch.
 * An inline function is a new one on every render, so a field's function counts by its source text, and
 * `fetch` only by its presence.
 */
export function watchKey(options: WatchOptions): string {
  const url = checkWatchOptions(options);
  const { fields, statuses, decimals, intervalMs, maxBackoffMs, timeoutMs, adaptive, fetch } = options;
  const sorted = (layout: object = {}) =>
    Object.entries(layout)
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => [name, typeof value === 'function' ? { source: String(value) } : value])
      .sort();
  const timing = [intervalMs, maxBackoffMs, timeoutMs, adaptive];
  return JSON.stringify([url, sorted(fields), sorted(statuses), decimals, timing, !fetch]);
}

/** Starts a watch whose functions are always the latest ones of its oldest user. */
function startShared(key: string, options: WatchOptions): SharedWatch {
  const users = new Set<User>();
  const current = () => [...users][0]?.latest() ?? options;
  const { fields, agreeWith } = shareFields(options.fields, () => current().fields);
  const traffic = { unanswered: 0, sawServerTime: false };
  const count = (change: number) => {
    traffic.unanswered += change;
    // A request starts inside the core, and users may be called only after it has returned.
    void Promise.resolve().then(() => {
      for (const user of users) user.onChange();
    });
  };
  const plainUrl = checkWatchOptions(options);
  const countedFetch: WatchOptions['fetch'] = async (url, init) => {
    const plain = Number(url === plainUrl);
    count(plain);
    try {
      const response = await (current().fetch ?? fetch)(url, init);
      traffic.sawServerTime ||= Boolean(response?.ok && response.headers?.get('date'));
      return response;
    } finally {
      count(-plain);
    }
  };
  const watch = createWatch({ ...options, fields, fetch: countedFetch, signal: undefined }, () =>
    [...users].some((user) => user.listensOn),
  );
  const shared = { watch, users, traffic, agreeWith, heldUntil: 0 };
  watches.set(key, shared);
  return shared;
}

/** Stops the watches that nobody uses. One that was told to wait is kept until then: a new one would ask at once. */
function stopUnused(): void {
  for (const [key, { watch, users, heldUntil }] of watches) {
    if (users.size > 0 || heldUntil > Date.now()) continue;
    watches.delete(key);
    watch.stop();
  }
}

function join(shared: SharedWatch, user: User): () => void {
  shared.users.add(user);
  const unsubscribe = shared.watch.subscribe(({ error, retryAt }) => {
    if (retryAt && error?.serverAskedToWait) shared.heldUntil = retryAt;
    if (shared.users.has(user)) user.onChange();
  });
  // A watch that ended while only hooks used it is idle.
  if (user.listensOn && shared.watch.getSnapshot().phase === 'finished') shared.watch.refresh();
  return () => {
    shared.users.delete(user);
    // A user that comes back or is replaced within the tick, as under StrictMode, must not cost a request.
    void Promise.resolve().then(unsubscribe).then(stopUnused);
  };
}

/**
 * Starts nothing until it is subscribed to. `options.signal` ends this share alone.
 * `latest` gives the caller's newest options, whose functions replace those in `options`.
 */
export function shareWatch(options: WatchOptions, latest: User['latest'], listensOn = false): WatchShare {
  const { signal } = options;
  let key = watchKey(options);
  let snapshot = LOADING;
  let rejoin: (() => void) | undefined;

  /** This share's watch, if it has started. A share whose functions read the reply differently gets its own. */
  function findShared(): SharedWatch | undefined {
    if (watches.get(key)?.agreeWith(latest()?.fields) === false) {
      key += `#${++privateWatches}`;
      snapshot = LOADING;
      // This may run while React renders, when no listener may be called.
      void Promise.resolve().then(() => rejoin?.());
    }
    return watches.get(key);
  }

  return {
    subscribe(onChange) {
      if (signal?.aborted) return () => {};
      const enter = () => join(findShared() ?? startShared(key, options), { latest, onChange, listensOn });
      let leave = enter();
      rejoin = () => {
        leave();
        leave = enter();
      };
      const unsubscribe = () => {
        signal?.removeEventListener('abort', abort);
        rejoin = undefined;
        leave();
      };
      const abort = () => {
        unsubscribe();
        onChange();
      };
      signal?.addEventListener('abort', abort);
      return unsubscribe;
    },
    getSnapshot() {
      if (!signal?.aborted) {
        const current = findShared()?.watch.getSnapshot();
        // An ending stands until a reply says otherwise, even if its watch was stopped and another has started.
        if (current && (current.payment || snapshot.phase !== 'finished')) snapshot = current;
        else if (current && current.error !== snapshot.error) {
          snapshot = { ...snapshot, error: current.error, retryAt: current.retryAt };
        }
      } else if (snapshot.phase !== 'finished' && snapshot.phase !== 'stopped') {
        snapshot = { ...LOADING, phase: 'stopped', payment: snapshot.payment };
      }
      return snapshot;
    },
    getTraffic: () => (signal?.aborted ? undefined : watches.get(key)?.traffic),
    refresh() {
      if (!signal?.aborted) findShared()?.watch.refresh();
    },
  };
}
