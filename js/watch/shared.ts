// Lets every panel and hook that follows one payment use one watch, and so make one stream of requests.
import { checkWatchOptions, type WatchOptions } from './options.js';
import { type SharedFields, shareFields } from './shared-fields.js';
import type { Snapshot, Watch } from './types.js';
import { LOADING, watchPayment } from './watch.js';

export { LOADING };

/** What a watch's requests show, beyond its snapshot. */
interface Traffic {
  /** How many are waiting for their reply. */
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

interface User {
  /** Its newest options, for the functions in them. */
  latest(): WatchOptions | null | undefined;
  onChange(): void;
}

interface Entry {
  watch: Watch;
  users: Set<User>;
  traffic: Traffic;
  agreeWith: SharedFields['agreeWith'];
  /** When the wait that the server last asked for ends. */
  heldUntil: number;
}

/** Only `subscribe` adds to it, and server rendering never subscribes, so requests have nothing in common. */
const entries = new Map<string, Entry>();

/** Makes the keys of watches that are not shared after all. */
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
function open(key: string, options: WatchOptions): Entry {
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
  const countedFetch: WatchOptions['fetch'] = async (...request) => {
    count(1);
    try {
      const response = await (current().fetch ?? fetch)(...request);
      traffic.sawServerTime ||= Boolean(response?.ok && response.headers?.get('date'));
      return response;
    } finally {
      count(-1);
    }
  };
  const watch = watchPayment({ ...options, fields, fetch: countedFetch, signal: undefined });
  const entry = { watch, users, traffic, agreeWith, heldUntil: 0 };
  entries.set(key, entry);
  return entry;
}

/** Stops the watches that nobody uses. One that was told to wait is kept until then: a new one would ask at once. */
function sweep(): void {
  for (const [key, { watch, users, heldUntil }] of entries) {
    if (users.size > 0 || heldUntil > Date.now()) continue;
    entries.delete(key);
    watch.stop();
  }
}

function join(entry: Entry, user: User): () => void {
  entry.users.add(user);
  const unsubscribe = entry.watch.subscribe(({ error, retryAt }) => {
    if (retryAt && error?.serverAskedToWait) entry.heldUntil = retryAt;
    if (entry.users.has(user)) user.onChange();
  });
  return () => {
    entry.users.delete(user);
    // A user that comes back or is replaced within the tick, as under StrictMode, must not cost a request.
    void Promise.resolve().then(unsubscribe).then(sweep);
  };
}

/**
 * Starts nothing until it is subscribed to. `options.signal` ends this share alone.
 * `latest` gives the caller's newest options, whose functions replace those in `options`.
 */
export function shareWatch(options: WatchOptions, latest: User['latest']): WatchShare {
  const { signal } = options;
  let key = watchKey(options);
  let snapshot = LOADING;
  let rejoin: (() => void) | undefined;

  /** This share's watch, if it has started. A share whose functions read the reply differently gets its own. */
  function findEntry(): Entry | undefined {
    if (entries.get(key)?.agreeWith(latest()?.fields) === false) {
      key += `#${++privateWatches}`;
      snapshot = LOADING;
      // This may run while React renders, when no listener may be called.
      void Promise.resolve().then(() => rejoin?.());
    }
    return entries.get(key);
  }

  return {
    subscribe(onChange) {
      if (signal?.aborted) return () => {};
      const enter = () => join(findEntry() ?? open(key, options), { latest, onChange });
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
      if (!signal?.aborted) snapshot = findEntry()?.watch.getSnapshot() ?? snapshot;
      else if (snapshot.phase !== 'finished' && snapshot.phase !== 'stopped') {
        snapshot = { ...LOADING, phase: 'stopped', payment: snapshot.payment };
      }
      return snapshot;
    },
    getTraffic: () => (signal?.aborted ? undefined : entries.get(key)?.traffic),
    refresh() {
      if (!signal?.aborted) findEntry()?.watch.refresh();
    },
  };
}
