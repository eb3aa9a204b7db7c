/**
 * The timers that each signal would end. Many calls may share one signal, and Node warns of a leak if it has
 * more than ten listeners. So each signal gets one listener, which ends them all.
 */
const timersOf = new WeakMap<AbortSignal, Set<() => void>>();

function endAll(this: AbortSignal): void {
  for (const end of timersOf.get(this) ?? []) end();
}

/** A timer that abort signals cut short. */
interface Timer {
  /** Resolves when the time is up or a signal aborts. */
  readonly ended: Promise<void>;
  /** Removes the timer and the listeners. */
  clear(): void;
}

/** Starts a timer. The signals must not have aborted yet. */
export function startTimer(ms: number, signals: readonly AbortSignal[]): Timer {
  let end: () => void;
  let timeout: ReturnType<typeof setTimeout>;
  const ended = new Promise<void>((resolve) => {
    end = () => resolve();
    timeout = setTimeout(end, Math.ceil(ms));
    for (const signal of signals) {
      timersOf.set(signal, (timersOf.get(signal) ?? new Set()).add(end));
      signal.addEventListener('abort', endAll);
    }
  });
  const clear = () => {
    clearTimeout(timeout);
    for (const signal of signals) {
      timersOf.get(signal)?.delete(end);
      if (!timersOf.get(signal)?.size) signal.removeEventListener('abort', endAll);
    }
  };
  return { ended, clear };
}
