import { refuse } from './options.js';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** The URL of `/api/v1`. */
export function apiRoot(baseUrl: string): string {
  if (!URL.canParse(baseUrl)) refuse('options.baseUrl must be a whole URL, beginning with https://');
  const { protocol, hostname, origin, pathname, username, password, search, hash } = new URL(baseUrl);
  if (protocol !== 'https:' && !(protocol === 'http:' && LOOPBACK.test(hostname))) {
    refuse('options.baseUrl must be https:, except on loopback, since every request carries the API key');
  }
  if (username || password || search || hash) {
    refuse('options.baseUrl must have no user name, password, query or fragment');
  }
  return `${origin}${pathname.replace(/(\/api\/v1)?\/*$/, '')}/api/v1`;
}

/** The URL of `/v1`, for an API that has no `/api` before it. */
export const v1Root = (baseUrl: string): string => apiRoot(baseUrl).replace(/(\/v1)?\/api\/v1$/, '/v1');

/** Only the words are kept: the error itself may hold the request, and so its credentials. */
export function describeNetworkError(error: unknown): string {
  const { message = error, cause } = Object(error) as Partial<Error>;
  // Node says "fetch failed" to everything, and gives the reason as the cause.
  const { message: reason, code } = Object(cause) as { message?: string; code?: string };
  return [message, reason || code].filter(Boolean).join(': ');
}
