// How the built-in providers talk JSON over HTTP.
import { describeNetworkError } from '../common/http.js';
import { ProviderError, type ProviderErrorCode } from '../till/provider/error.js';
import { parseExactJson } from './exact-json.js';
import type { ProviderOptions } from './options.js';

/** One payment takes a few kilobytes. */
const MOST_BYTES = 1_048_576;
const LONGEST_QUOTE = 300;

type HeaderValues = Record<string, string>;

/**
 * A provider's API. `Failure` is the body of its errors.
 * @internal
 */
export interface JsonApi<Failure> {
  name: string;
  root: string;
  headers: HeaderValues;
  fetch: ProviderOptions['fetch'];
  /** Kept out of errors, in case the server quotes a request. */
  secrets: (string | undefined)[];
  /** The provider's own words for a failure, or `undefined` if the body is not one of its errors. */
  reason(failure: Failure): string | undefined;
  /**
   * Why that failure did nothing, or `in_doubt` if it may have done something. With `undefined`, a 4xx is `refused`
   * and a 5xx is in doubt.
   */
  code?(status: number, reason: string, failure: Failure): ProviderErrorCode | 'in_doubt' | undefined;
  /** The whole error, where a reply proves more than a code can say. */
  error?: ((message: string, failure: Failure, response: Response) => Error | undefined) | undefined;
}

/**
 * A body's text. It rejects at the first chunk past the limit.
 * @internal
 */
export function limitedText({ body }: Request | Response): Promise<string> {
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      bytes += chunk.byteLength;
      if (bytes > MOST_BYTES) throw new Error('the body is larger than 1 MiB');
      controller.enqueue(chunk);
    },
  });
  return new Response(body?.pipeThrough(counter)).text();
}

/**
 * The JSON in `text`, with each number as its text, or `null`.
 * @internal
 */
export function jsonOrNull<T>(text: string): T | null {
  try {
    return parseExactJson<T>(text);
  } catch {
    return null;
  }
}

/**
 * Makes a function that sends one request: a POST if it has a body, and otherwise a GET. A body is JSON text, unless
 * the request's own `headers` give another `content-type`. It resolves with the reply, in which each number is its
 * text. It rejects with a `ProviderError` only if the request has certainly done nothing.
 * @internal
 */
export function jsonClient<Failure>(api: JsonApi<Failure>) {
  const { name } = api;
  const secrets = api.secrets.flatMap((secret) => (secret ? [secret, encodeURIComponent(secret)] : []));
  const quote = (words: string) =>
    secrets.reduce((rest, secret) => rest.replaceAll(secret, '[secret]'), words).slice(0, LONGEST_QUOTE);

  async function exchange(path: string, signal: AbortSignal, body?: string, headers?: HeaderValues) {
    const { fetch = globalThis.fetch } = api;
    try {
      const response = await fetch(api.root + path, {
        method: body === undefined ? 'GET' : 'POST',
        headers: {
          accept: 'application/json',
          ...(body !== undefined && { 'content-type': 'application/json' }),
          ...api.headers,
          ...headers,
        },
        body,
        // Following a redirect would forward the key, and workerd does not accept 'error'.
        redirect: 'manual',
        signal,
      });
      return { response, json: jsonOrNull(await limitedText(response)) };
    } catch (error) {
      throw new Error(`No whole reply came from ${name}: ${quote(describeNetworkError(error))}`);
    }
  }

  function errorOf(response: Response, failure: Failure | null): Error {
    const { status, headers } = response;
    const answered = `${name} answered ${status}`;
    if (status === 429) {
      const retryAfterMs = Number(headers.get('retry-after')) * 1000 || null;
      return new ProviderError('busy', `${answered}: too many requests`, { retryAfterMs });
    }
    if (status >= 300 && status < 400) return new Error(`${answered}, a redirect. Check baseUrl`);
    const reason = status >= 400 && failure ? api.reason(failure) : undefined;
    // A proxy's page says nothing of what the provider behind it did.
    if (!failure || typeof reason !== 'string') return new Error(`${answered}, but not in its own JSON`);
    const code =
      api.code?.(status, reason, failure) ?? (status < 500 && status !== 408 ? 'refused' : 'in_doubt');
    const message = `${answered}: ${quote(reason)}`;
    const usual = code === 'in_doubt' ? new Error(message) : new ProviderError(code, message);
    return api.error?.(message, failure, response) ?? usual;
  }

  return async <Reply>(
    path: string,
    signal: AbortSignal,
    body?: string,
    headers?: HeaderValues,
  ): Promise<Reply> => {
    const { response, json } = await exchange(path, signal, body, headers);
    if (response.ok && json && typeof json === 'object') return json as Reply;
    throw errorOf(response, json as Failure | null);
  };
}

/**
 * Sends one request to a provider.
 * @internal
 */
export type Call = ReturnType<typeof jsonClient>;

/**
 * For a failure in what comes before a refund is sent, which leaves no doubt.
 * @internal
 */
export function nothingSent(error: Error): never {
  throw error instanceof ProviderError
    ? error
    : new ProviderError('busy', `No refund was sent. ${error.message}`);
}
