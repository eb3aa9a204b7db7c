import type { Driver } from '#core/watch/raw';
import { type FieldName, type ParsedReply, type Payment, parseReply } from '../common/payment.js';
import { readText } from './body.js';
import type { WatchOptions } from './options.js';
import { tillReplyOf } from './till-reply.js';
import type { Snapshot, WatchError } from './types.js';

type Signal = Parameters<Driver['handle']>[1];

/** Passes a signal to the driver, or ends it with `stop`. */
export type Send = (signal: Signal | 'stop', serial?: number, value?: unknown) => void;

/** What the driver asks of JavaScript. Each member is described in src/wasm/watch/mod.rs. */
export interface Host {
  callback(signal: Signal, serial: number): (value: unknown) => void;
  request(signal: AbortSignal, held: boolean): Promise<Response>;
  readBody(response: Response, limit: number, signal: AbortSignal): Promise<ParsedReply | undefined>;
  takePayment(
    payment: Payment,
    reply: ParsedReply,
  ): { hold: unknown; changed: boolean; unsettled: boolean } | undefined;
  readonly listensOn: boolean;
  takeState(
    now: number,
    ...state: [
      phase: Snapshot['phase'],
      retryAt: number | undefined,
      errorCode: WatchError['code'] | undefined,
      httpStatus: number | undefined,
      serverAskedToWait: boolean,
    ]
  ): void;
}

/** Describes a failure, with a message for developers. */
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

/** The mark goes last in the query. A fragment is dropped, as `fetch` would drop it. */
function withMark(url: string, mark: string): string {
  const [sent] = url.split('#') as [string];
  return `${sent}${sent.includes('?') ? '&' : '?'}mark=${encodeURIComponent(mark)}`;
}

/** Connects a watch to its driver in the loaded core. `publish` is called only after Rust has returned. */
export function openSession(
  CoreDriver: typeof Driver,
  url: string,
  options: WatchOptions,
  publish: (snapshot: Snapshot) => void,
  listensOn?: () => boolean,
): Send {
  const { maxBackoffMs, timeoutMs, adaptive, intervalMs = [] } = options;
  let driver: Driver | undefined = new CoreDriver(maxBackoffMs, timeoutMs, adaptive, ...intervalMs);
  let payment: Payment | null = null;
  let mark: string | undefined;
  // Most replies repeat the last, and listeners are told only of changes. These two tell whether there is one.
  let paymentJson: string | undefined;
  let shownState: string | undefined;
  /** The new snapshot, if the call that is running has made one. */
  let changed: Snapshot | undefined;
  let insideRust = false;

  const send: Send = (signal, serial = 0, value) => {
    // The driver calls `fetch` and fields' functions, and a user's code there may call us back.
    if (insideRust) return void Promise.resolve().then(() => send(signal, serial, value));
    changed = undefined;
    insideRust = true;
    try {
      if (signal === 'stop') {
        driver?.free();
        driver = undefined;
      } else driver?.handle(host, signal, serial, value);
    } finally {
      insideRust = false;
    }
    if (changed) publish(changed);
  };

  const warned = new Set<FieldName>();
  // It is async so that a console which throws, as in some test set-ups, cannot throw through Rust.
  async function warnOnce(field: FieldName, exception: unknown): Promise<void> {
    if (warned.has(field)) return;
    warned.add(field);
    console.warn(
      `tillwatch: the reply has nothing for fields.${field}:`,
      exception ?? options.fields?.[field],
    );
  }

  const host: Host = {
    callback: (signal, serial) => (value) => send(signal, serial, value),
    request: async (signal, held) =>
      (options.fetch ?? fetch)(held ? withMark(url, mark as string) : url, {
        cache: 'no-store',
        credentials: 'omit',
        signal,
      }),
    async readBody(response, limit, signal) {
      const text = await readText(response, limit, signal);
      if (text) return parseReply(text, options, warnOnce);
    },
    takePayment(next, { text }) {
      // The text stands in for the body, which may be nested too deeply to write out again.
      const json = JSON.stringify({ ...next, body: text });
      if (json !== paymentJson) {
        payment = next;
        paymentJson = json;
        shownState = undefined;
      }
      const till = tillReplyOf(next);
      const before = mark;
      mark = till?.mark;
      if (!till) return undefined;
      const unsettled = Boolean(till.unfulfilled || till.extra || till.refundPending);
      return { hold: mark && till.holdMs, changed: mark !== before, unsettled };
    },
    get listensOn() {
      return Boolean(listensOn?.());
    },
    takeState(now, ...state) {
      if (String(state) === shownState) return;
      shownState = String(state);
      const [phase, retryAt, errorCode, httpStatus, serverAskedToWait] = state;
      changed = {
        phase,
        payment,
        error: errorCode ? watchError(errorCode, httpStatus, serverAskedToWait) : null,
        retryAt: retryAt === undefined ? null : Math.round(Date.now() + retryAt - now),
      };
    },
  };
  return send;
}
