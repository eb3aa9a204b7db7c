import { describeNetworkError } from '../common/http.js';
import type { Body, Input, Reply } from './messages.js';
import { startTimer } from './timer.js';
import type { ApiResponse, Transport } from './types.js';

/** The core needs a body only to describe an error. Its memory never shrinks, so it gets this much at most. */
const MAX_ERROR_LENGTH = 256 * 1024;

/** The longest body that is read. It has room for thousands of payments in one list. */
const MAX_REPLY_BYTES = 8 * 1024 * 1024;

/** What every attempt at a call sends, and how. */
export interface Outgoing {
  url: string;
  method: string;
  headers: [string, string][];
  body: string | undefined;
  fetch: Transport['fetch'];
  signals: AbortSignal[];
}

/** What to tell the core, and what to give the caller if the core accepts it. */
export interface Progress {
  input: Input;
  /** The reply's status, if one came. */
  status?: number;
  timedOut?: boolean;
  result?: Pick<ApiResponse, 'data' | 'text' | 'status'>;
}

export const isAborted = ({ signals }: Outgoing): boolean => signals.some((signal) => signal.aborted);

/** Sends a request once. It ends on time even with a `fetch` that ignores its signal, and never rejects. */
export async function attempt(outgoing: Outgoing, timeoutMs: number): Promise<Progress> {
  const { url, method, headers, body = null, signals, fetch = globalThis.fetch } = outgoing;
  const controller = new AbortController();
  const timer = startTimer(timeoutMs, signals);
  let response: Response | undefined;

  async function exchange(): Promise<Progress> {
    // Following a redirect would forward the API key, and workerd does not accept 'error'.
    const init = { method, headers: Object.fromEntries(headers), body, redirect: 'manual' } as const;
    response = await fetch(url, { ...init, signal: controller.signal });
    const text = await readText(response, controller.signal);
    return text === undefined ? replied(response, { tooLong: MAX_REPLY_BYTES }) : answered(response, text);
  }

  /** Describes an attempt that got no whole reply. `cause` is used if not even its headers came. */
  function cutOff(cause: Input): Progress {
    if (isAborted(outgoing)) return { input: 'abort' };
    return response ? replied(response, 'cut') : { input: cause };
  }

  try {
    const progress = await Promise.race([exchange(), timer.ended]);
    if (progress) return progress;
    controller.abort();
    return { ...cutOff('timeout'), timedOut: !isAborted(outgoing) };
  } catch (error) {
    return cutOff({ lost: describeNetworkError(error) });
  } finally {
    timer.clear();
  }
}

/** A reply's body, or `undefined` if it is too long, in which case the rest is not downloaded. */
async function readText(response: Response, signal: AbortSignal): Promise<string | undefined> {
  // An empty reply has no stream, and nor has what some stand-ins for `fetch` return.
  const reader = response.body?.getReader?.();
  if (!reader) return response.text();
  const decoder = new TextDecoder();
  let [text, bytes] = ['', 0];
  while (bytes <= MAX_REPLY_BYTES && !signal.aborted) {
    const { done, value } = await reader.read();
    if (done) return text + decoder.decode();
    bytes += value.byteLength;
    if (bytes <= MAX_REPLY_BYTES) text += decoder.decode(value, { stream: true });
  }
  reader.cancel().catch(() => {});
  return undefined;
}

function answered(response: Response, text: string): Progress {
  const { status, ok } = response;
  const start = text.slice(0, MAX_ERROR_LENGTH);
  try {
    const data: unknown = JSON.parse(text);
    return { ...replied(response, { json: ok ? '' : start }), result: { data, text, status } };
  } catch {
    return { ...replied(response, { text: start }), result: { data: null, text, status } };
  }
}

function replied(response: Response, body: Body): Progress {
  return { input: { reply: replyOf(response, body) }, status: response.status };
}

function replyOf({ status, headers }: Response, body: Body): Reply {
  const pairs: [string, string][] = [];
  headers.forEach((value, name) => void pairs.push([name, value]));
  return { status, headers: pairs, body, receivedAt: Date.now() };
}
