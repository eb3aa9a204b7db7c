import { type Snapshot, type Watch, type WatchOptions, watchPayment } from '../index.js';
import { checkWatchOptions } from '../watch/options.js';

/** One element's or hook's use of a watch that others may be using too. */
export interface WatchShare {
  subscribe(onChange: () => void): () => void;
  getSnapshot(): Snapshot;
  refresh(): void;
}

interface User {
  currentFetch(): WatchOptions['fetch'];
}

interface Entry {
  watch: Watch;
  users: Set<User>;
  /** When the wait that the server last asked for ends. */
  heldUntil: number;
}

/** The snapshot before there is a watch. */
export const LOADING: Snapshot = Object.freeze({
  phase: 'loading',
  payment: null,
  error: null,
  retryAt: null,
});

/** Only `subscribe` adds to it, and server rendering never subscribes, so requests have nothing in common. */
const entries = new Map<string, Entry>();

/**
 * Checks the options, and returns a text that is equal for those that can share a watch.
 * An inline `fetch` is a new function on every render, so only its presence counts.
 */
export function watchKey(options: WatchOptions): string {
  const url = checkWatchOptions(options);
  const { fields, statuses, intervalMs, maxBackoffMs, timeoutMs, adaptive, fetch } = options;
  const sorted = (layout: object = {}) =>
    Object.entries(layout)
      .filter(([, value]) => value !== undefined)
      .sort();
  const timing = [intervalMs, maxBackoffMs, timeoutMs, adaptive];
  return JSON.stringify([url, sorted(fields), sorted(statuses), timing, !fetch]);
}

function open(key: string, options: WatchOptions): Entry {
  const users = new Set<User>();
  const throughOldestUser: WatchOptions['fetch'] = (...request) => {
    const [oldest] = users;
    return (oldest?.currentFetch() ?? fetch)(...request);
  };
  const watch = watchPayment({ ...options, signal: undefined, fetch: options.fetch && throughOldestUser });
  const entry = { watch, users, heldUntil: 0 };
  entries.set(key, entry);
  return entry;
}

/** A watch that was told to wait stays, idle, until a sweep after that wait: a new one would ask at once. */
function sweep(): void {
  for (const [key, { watch, users, heldUntil }] of entries) {
    if (users.size > 0 || heldUntil > Date.now()) continue;
    entries.delete(key);
    watch.stop();
  }
}

function join(entry: Entry, user: User, onChange: () => void): () => void {
  entry.users.add(user);
  const unsubscribe = entry.watch.subscribe(({ error, retryAt }) => {
    if (retryAt && (error?.httpStatus === 429 || error?.httpStatus === 503)) entry.heldUntil = retryAt;
    if (entry.users.has(user)) onChange();
  });
  return () => {
    entry.users.delete(user);
    // A user that comes back or is replaced within the tick, as under StrictMode, must not cost a request.
    void Promise.resolve().then(unsubscribe).then(sweep);
  };
}

/** Starts nothing until it is subscribed to. `options.signal` ends this share alone. */
export function shareWatch(options: WatchOptions, currentFetch: User['currentFetch']): WatchShare {
  const key = watchKey(options);
  const { signal } = options;
  let snapshot = LOADING;
  return {
    subscribe(onChange) {
      if (signal?.aborted) return () => {};
      const leave = join(entries.get(key) ?? open(key, options), { currentFetch }, onChange);
      const abort = () => {
        leave();
        onChange();
      };
      signal?.addEventListener('abort', abort);
      return () => {
        signal?.removeEventListener('abort', abort);
        leave();
      };
    },
    getSnapshot() {
      if (!signal?.aborted) snapshot = entries.get(key)?.watch.getSnapshot() ?? snapshot;
      else if (snapshot.phase !== 'finished' && snapshot.phase !== 'stopped') {
        snapshot = { ...LOADING, phase: 'stopped', payment: snapshot.payment };
      }
      return snapshot;
    },
    refresh() {
      if (!signal?.aborted) entries.get(key)?.watch.refresh();
    },
  };
}
