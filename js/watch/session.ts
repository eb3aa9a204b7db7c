import { Driver } from '#core/watch/bindings';
import { type Payment, toPayment } from '../common/payment.js';
import type { WatchOptions } from './options.js';
import type { Snapshot, WatchError } from './types.js';

/** The first three of the driver's signals, and one of our own. */
export const RESUME = 0;
export const SUSPEND = 1;
export const REFRESH = 2;
export const STOP = -1;

/** In the order of the core's `Phase`. */
const PHASES = ['loading', 'watching', 'paused', 'retrying', 'finished', 'error'] as const;

export type Send = (signal: number, serial?: number, value?: unknown) => void;

export const watchError = (code: WatchError['code'], httpStatus?: number): WatchError => ({
  code,
  message: `The payment's status could not be read: ${code}${httpStatus ? ` (HTTP ${httpStatus})` : ''}`,
  ...(httpStatus ? { httpStatus } : {}),
});

/** Connects a watch to its driver in the loaded core. `publish` is called only after Rust has returned. */
export function openSession(url: string, options: WatchOptions, publish: (snapshot: Snapshot) => void): Send {
  const {
    fields,
    statuses,
    intervalMs = [3800, 4000],
    maxBackoffMs = 30_000,
    timeoutMs = 10_000,
    adaptive = true,
  } = options;
  let driver: Driver | undefined = new Driver(
    JSON.stringify({ fields, statuses }),
    ...intervalMs,
    maxBackoffMs,
    timeoutMs,
    adaptive,
  );
  let payment: Payment | null = null;
  let changed: Snapshot | undefined;
  let busy = false;

  const send: Send = (signal, serial = 0, value) => {
    // The driver calls `fetch` and aborts signals, and a user's code there may call us back.
    if (busy) return void Promise.resolve().then(() => send(signal, serial, value));
    busy = true;
    changed = undefined;
    if (signal === STOP) {
      driver?.free();
      driver = undefined;
    }
    driver?.handle(host, signal, serial, value);
    busy = false;
    if (changed) publish(changed);
  };

  const host = {
    send,
    request: async (signal: AbortSignal) =>
      (options.fetch ?? fetch)(url, { cache: 'no-store', credentials: 'omit', signal }),
    payment(list: unknown[]) {
      payment = toPayment(list);
    },
    state(phase: 0 | 1 | 2 | 3 | 4 | 5, code: WatchError['code'] | '', status: number, retryAt: number) {
      changed = {
        phase: PHASES[phase],
        payment,
        error: code ? watchError(code, status) : null,
        retryAt: Math.round(retryAt) || null,
      };
    },
  };
  return send;
}
