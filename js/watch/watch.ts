import { loadCore } from './core.js';
import { checkWatchOptions, type WatchOptions } from './options.js';
import { openSession, type Send, watchError } from './session.js';
import type { Snapshot, Watch } from './types.js';

type Listener = (snapshot: Snapshot) => void;

/**
 * The snapshot before the first reply.
 * @internal
 */
export const LOADING: Snapshot = Object.freeze({
  phase: 'loading',
  payment: null,
  error: null,
  retryAt: null,
});

const hasEnded = ({ phase }: Snapshot): boolean =>
  phase === 'finished' || phase === 'stopped' || phase === 'error';

/**
 * Follows a payment by its public token. Nothing happens until the first subscriber comes.
 *
 * @example
 * const watch = watchPayment({ baseUrl: 'https://api.example.com', token });
 * watch.subscribe(({ payment }) => render(payment));
 *
 * @throws TypeError that names a wrong option.
 */
export function watchPayment(options: WatchOptions): Watch {
  return createWatch(options);
}

/**
 * With `listensOn`, a watch outlives the phase `finished`, and goes on after an ending while that says so.
 * @internal
 */
export function createWatch(options: WatchOptions, listensOn?: () => boolean): Watch {
  const url = checkWatchOptions(options);
  const settings = { ...options, fields: { ...options.fields }, statuses: { ...options.statuses } };
  const { signal } = settings;
  const subscribers = new Set<Listener>();
  let snapshot = LOADING;
  let send: Send | undefined;
  let running = false;
  const isOver = ({ phase }: Snapshot) => phase === 'stopped' || (phase === 'finished' && !listensOn);

  function publish(next: Snapshot): void {
    // The driver starts by saying `loading`, which is news only after an error.
    if (isOver(snapshot) || (next.phase === 'loading' && snapshot.phase === 'loading')) return;
    snapshot = next;
    if (isOver(next)) {
      send?.('stop');
      signal?.removeEventListener('abort', stop);
    }
    for (const notify of subscribers) notify(next);
  }

  function stop(): void {
    publish({ ...snapshot, phase: 'stopped', retryAt: null });
  }

  /** Also catches up with a signal that aborted while nothing listened to it. */
  function getSnapshot(): Snapshot {
    if (signal?.aborted) stop();
    return snapshot;
  }

  /** It waits a tick at least, so React's subscribe, unsubscribe, subscribe starts one request. */
  function start(): void {
    loadCore().then(
      (Driver) => {
        if (running || !subscribers.size || isOver(snapshot)) return;
        running = true;
        send ??= openSession(Driver, url, settings, publish, listensOn);
        send('resume');
      },
      () => publish({ ...LOADING, phase: 'error', error: watchError('load_failed') }),
    );
  }

  function subscribe(listener: Listener): () => void {
    let seen: Snapshot | undefined;
    // An earlier listener may have stopped the watch, so each is told the latest snapshot, once.
    const notify = (): void => {
      if (seen === snapshot) return;
      seen = snapshot;
      try {
        listener(snapshot);
      } catch (error) {
        (globalThis.reportError ?? console.error)(error);
      }
    };
    if (!isOver(getSnapshot())) {
      signal?.addEventListener('abort', stop);
      start();
    }
    subscribers.add(notify);
    notify();
    return () => {
      if (!subscribers.delete(notify) || subscribers.size) return;
      signal?.removeEventListener('abort', stop);
      running = false;
      send?.('suspend');
    };
  }

  async function* snapshots(): AsyncGenerator<Snapshot> {
    const queue: Snapshot[] = [];
    let wake: ((value?: unknown) => void) | undefined;
    const unsubscribe = subscribe((next) => {
      queue.push(next);
      wake?.();
    });
    try {
      for (;;) {
        if (!queue.length) await new Promise((resolve) => (wake = resolve));
        const next = queue.shift() as Snapshot;
        yield next;
        if (hasEnded(next)) return;
      }
    } finally {
      unsubscribe();
    }
  }

  return {
    subscribe,
    getSnapshot,
    stop,
    refresh() {
      if (send) return send('refresh');
      if (snapshot.phase !== 'error') return;
      publish(LOADING);
      start();
    },
    async finished() {
      let last = snapshot;
      for await (last of snapshots());
      if (last.phase === 'finished') return last;
      const { code, message } = (last.phase === 'error' && last.error) || {
        code: 'stopped',
        message: 'The watch was stopped',
      };
      throw Object.assign(new Error(message), { code });
    },
    [Symbol.asyncIterator]: snapshots,
  };
}
