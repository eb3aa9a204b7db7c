import {
  abortSignal,
  callable,
  checkOptions,
  duration,
  flag,
  isDuration,
  type Rules,
  refuse,
  text,
} from '../common/options.js';
import { layoutRules, type PaymentLayout } from '../common/payment.js';

/** Which payment to follow, as `baseUrl` with `token` or as `url`, and how. */
export interface WatchOptions extends PaymentLayout {
  /** The provider's origin, or a path on your own. It may end in `/` or `/api/v1`. */
  baseUrl?: string | undefined;
  /** The payment's public token. The status is read from `{baseUrl}/api/v1/payments/{token}`. */
  token?: string | undefined;
  /** Any status URL, in place of `baseUrl` and `token`. */
  url?: string | undefined;
  /** The least and the most time between the starts of two requests. Default `[3800, 4000]`. */
  intervalMs?: readonly [number, number] | undefined;
  /** The longest wait after a failure or a status that is not listed. Default 30000. */
  maxBackoffMs?: number | undefined;
  /** How long a request may take, headers and body together, beyond the time that a till holds it. Default 10000. */
  timeoutMs?: number | undefined;
  /** Whether to slow down when other viewers use up the rate limit. Default true. */
  adaptive?: boolean | undefined;
  /** Used in place of the global `fetch`. */
  fetch?: ((url: string, init: RequestInit) => Promise<Response>) | undefined;
  /** Stops the watch when it aborts. */
  signal?: AbortSignal | undefined;
}

const rules: Rules<WatchOptions> = {
  baseUrl: [(value) => isUrl(value) && !/[?#]/.test(value), 'an http(s) URL or a path, with no query'],
  // A token such as `..` would lead to another path, even if it were percent-encoded.
  token: [(value) => typeof value === 'string' && /[^.\s]/.test(value), text[1]],
  url: [isUrl, 'an http(s) URL or a path'],
  intervalMs: [
    (value) =>
      Array.isArray(value) &&
      value.length === 2 &&
      value.every(isDuration) &&
      (value[0] as number) <= (value[1] as number),
    'two positive numbers, the smaller first',
  ],
  maxBackoffMs: duration,
  timeoutMs: duration,
  adaptive: flag,
  fetch: callable,
  signal: abortSignal,
  ...layoutRules,
};

/** `api.example.com` with no scheme would be fetched from the page's own origin, and is refused. */
function isUrl(value: unknown): value is string {
  return typeof value === 'string' && /^(https?:\/\/[^\s/]|\.{0,2}\/)\S*$/i.test(value);
}

/**
 * Throws a `TypeError` that names a wrong option, or returns the status URL.
 * @internal
 */
export function checkWatchOptions(options: WatchOptions): string {
  checkOptions(options, rules);
  const { url, baseUrl, token } = options;
  if (url ? baseUrl || token : !(baseUrl && token)) refuse('give either url, or baseUrl and token');
  return (
    url ??
    `${baseUrl?.replace(/(\/api\/v1)?\/*$/, '')}/api/v1/payments/${encodeURIComponent(token as string)}`
  );
}

/**
 * Checks options that may not name their payment yet.
 * @internal
 */
export function checkSomeOptions(options: Partial<WatchOptions>): Partial<WatchOptions> {
  const { baseUrl = '/', token = 'any', url } = options;
  checkWatchOptions(url ? options : { ...options, baseUrl, token });
  return options;
}
