/** The alarms that each signal would set off. Node warns of a leak if one has more than ten listeners. */
const waiting = new WeakMap<AbortSignal, Set<() => void>>();

function ringAll(this: AbortSignal): void {
  for (const ring of waiting.get(this) ?? []) ring();
}

/** A timer that abort signals cut short. */
export interface Alarm {
  /** Resolves when the time is up or a signal aborts. */
  readonly rung: Promise<void>;
  /** Removes the timer and the listeners. */
  clear(): void;
}

/** Sets an alarm, on signals that have not aborted yet. */
export function setAlarm(ms: number, signals: readonly AbortSignal[]): Alarm {
  let ring: () => void;
  let timer: ReturnType<typeof setTimeout>;
  const rung = new Promise<void>((resolve) => {
    ring = () => resolve();
    timer = setTimeout(ring, Math.ceil(ms));
    for (const signal of signals) {
      waiting.set(signal, (waiting.get(signal) ?? new Set()).add(ring));
      signal.addEventListener('abort', ringAll);
    }
  });
  const clear = () => {
    clearTimeout(timer);
    for (const signal of signals) {
      waiting.get(signal)?.delete(ring);
      if (!waiting.get(signal)?.size) signal.removeEventListener('abort', ringAll);
    }
  };
  return { rung, clear };
}
