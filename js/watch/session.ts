import { Driver } from '#core/watch/bindings';
import { type FieldName, layoutFor, type Thrown } from '../common/payment.js';
import { readText } from './body.js';
import type { WatchOptions } from './options.js';
import type { Snapshot, WatchError } from './types.js';

type Signal = Parameters<Driver['handle']>[1];

/** Passes a signal to the driver, or ends it with `stop`. */
export type Send = (signal: Signal | 'stop', serial?: number, value?: unknown) => void;

/** What the driver asks of JavaScript. Each member is described in src/wasm/watch/mod.rs. */
export interface Host {
  callback(signal: Signal, serial: number): (value: unknown) => void;
  request(signal: AbortSignal): Promise<Response>;
  readBody(
    response: Response,
    limit: number,
    signal: AbortSignal,
  ): Promise<{ text: string; layout: string } | undefined>;
  warn(field: FieldName): void;
  error: typeof watchError;
}

/** Words a failure for developers. */
export const watchError = (
  code: WatchError['code'],
  httpStatus?: number,
  serverAskedToWait?: boolean,
): WatchError => ({
  code,
  message: `The payment's status could not be read: ${code}${httpStatus ? ` (HTTP ${httpStatus})` : ''}`,
  ...(httpStatus && { httpStatus }),
  ...(serverAskedToWait && { serverAskedToWait }),
});

/** Connects a watch to its driver in the loaded core. `publish` is called only after Rust has returned. */
export function openSession(url: string, options: WatchOptions, publish: (snapshot: Snapshot) => void): Send {
  const { maxBackoffMs, timeoutMs, adaptive, intervalMs = [] } = options;
  let driver: Driver | undefined = new Driver(maxBackoffMs, timeoutMs, adaptive, ...intervalMs);
  let insideRust = false;

  const send: Send = (signal, serial = 0, value) => {
    // The driver calls `fetch` and aborts signals, and a user's code there may call us back.
    if (insideRust) return void Promise.resolve().then(() => send(signal, serial, value));
    let changed: Snapshot | undefined;
    insideRust = true;
    try {
      if (signal === 'stop') {
        driver?.free();
        driver = undefined;
      } else changed = driver?.handle(host, signal, serial, value);
    } finally {
      insideRust = false;
    }
    if (changed) publish(changed);
  };

  const thrown: Thrown = {};
  const warned = new Set<FieldName>();
  const host: Host = {
    callback: (signal, serial) => (value) => send(signal, serial, value),
    request: async (signal) =>
      (options.fetch ?? fetch)(url, { cache: 'no-store', credentials: 'omit', signal }),
    async readBody(response, limit, signal) {
      const text = await readText(response, limit, signal);
      if (text) return { text, layout: layoutFor(text, options, thrown) };
    },
    // It is async so that a console which throws, as in some test set-ups, cannot throw through Rust.
    async warn(field) {
      if (warned.has(field)) return;
      warned.add(field);
      console.warn(
        `tillwatch: the reply has nothing for fields.${field}:`,
        thrown[field] ?? options.fields?.[field],
      );
    },
    error: watchError,
  };
  return send;
}
