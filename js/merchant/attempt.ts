import { setAlarm } from './alarm.js';
import type { ApiResponse, Transport } from './types.js';

/** The core reads only errors, and its memory never shrinks, so it gets no more of a body than this. */
const MAX_ERROR_LENGTH = 256 * 1024;

type Body = { json: string } | { text: string } | 'cut';

/** The core's `Input`. */
export type Input =
  | 'wake'
  | 'timeout'
  | 'abort'
  | { lost: string }
  | { reply: { status: number; headers: [string, string][]; body: Body; receivedAt: number } };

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
  result?: Pick<ApiResponse, 'data' | 'text' | 'status'>;
}

export const isAborted = ({ signals }: Outgoing): boolean => signals.some((signal) => signal.aborted);

/** Sends a request once. It ends on time even with a `fetch` that ignores its signal, and never rejects. */
export async function attempt(outgoing: Outgoing, timeoutMs: number): Promise<Progress> {
  const { url, method, headers, body = null, signals, fetch = globalThis.fetch } = outgoing;
  const controller = new AbortController();
  const alarm = setAlarm(timeoutMs, signals);
  let response: Response | undefined;

  async function exchange(): Promise<Progress> {
    // Following a redirect would forward the API key, and workerd does not accept 'error'.
    const init = { method, headers: Object.fromEntries(headers), body, redirect: 'manual' } as const;
    response = await fetch(url, { ...init, signal: controller.signal });
    return answered(response, await response.text());
  }

  try {
    const progress = await Promise.race([exchange(), alarm.rung]);
    if (progress) return progress;
    controller.abort();
    if (isAborted(outgoing)) return { input: 'abort' };
    return { input: response ? reply(response, 'cut') : 'timeout' };
  } catch (error) {
    if (isAborted(outgoing)) return { input: 'abort' };
    return { input: response ? reply(response, 'cut') : { lost: describe(error) } };
  } finally {
    alarm.clear();
  }
}

function answered(response: Response, text: string): Progress {
  const { status, ok } = response;
  const start = text.slice(0, MAX_ERROR_LENGTH);
  try {
    const data: unknown = JSON.parse(text);
    return { input: reply(response, { json: ok ? '' : start }), result: { data, text, status } };
  } catch {
    return { input: reply(response, { text: start }), result: { data: null, text, status } };
  }
}

function reply({ status, headers }: Response, body: Body): Input {
  const pairs: [string, string][] = [];
  headers.forEach((value, name) => void pairs.push([name, value]));
  return { reply: { status, headers: pairs, body, receivedAt: Date.now() } };
}

/** Only the words are kept: the error itself may hold the request, and so its credentials. */
export function describe(error: unknown): string {
  const { message = error, cause } = Object(error) as Partial<Error>;
  // Node says "fetch failed" to everything, and gives the reason as the cause.
  const { message: reason, code } = Object(cause) as { message?: string; code?: string };
  return [message, reason || code].filter(Boolean).join(': ');
}
