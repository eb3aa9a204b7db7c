// Makes the till's `Provider` of a Dedyx or xh client.
import { ProviderError, type ProviderErrorCode } from '../till/provider/error.js';
import type { Provider, ProviderCall, ProviderLimit } from '../till/provider/types.js';
import { createVerifier } from '../webhook/verifier.js';
import type { Caller } from './caller.js';
import { encodeBody } from './encode.js';
import { ApiError, type ApiErrorCode, failedWrites } from './error.js';
import { type ClientProviderOptions, checkProviderOptions } from './provider-options.js';
import { ProviderReplies } from './provider-replies.js';

/** What differs between Dedyx and xh. */
export interface ProviderTraits {
  /** The start of `account`, before its `@`. */
  name: string;
  /** The end of `account`, after the server. */
  merchant?: string | undefined;
  detailsPath: string;
  cancelPath?: string;
  keyRetentionMs: number;
  /** What else a refusal proves. */
  explain?(error: ApiError): { final: boolean; clashes: boolean };
}

/** Any other code but `outcome_unknown` is `refused`. */
const CODES: Partial<Record<ApiErrorCode, ProviderErrorCode>> = {
  rate_limited: 'busy',
  unavailable: 'busy',
  aborted: 'busy',
  not_found: 'not_found',
};

/** The till decides when to try again. */
const ONCE = { maxAttempts: 1, maxWaitMs: 2000 };

export function toProvider<Data>(
  caller: Caller,
  traits: ProviderTraits,
  given: ClientProviderOptions<Data>,
): Provider {
  const options = given as ClientProviderOptions;
  checkProviderOptions(options);
  const { body, webhook, refund, keyRetentionMs = traits.keyRetentionMs } = options;
  const { name, merchant, detailsPath, cancelPath } = traits;
  const { hostname, port, protocol } = new URL(caller.root);
  const server = `${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`;
  const replies = new ProviderReplies(options);

  function rethrow(error: unknown): never {
    if (!(error instanceof ApiError) || error.code === 'outcome_unknown') throw error;
    throw new ProviderError(CODES[error.code] ?? 'refused', error.message, {
      // A 429 from Dedyx's nginx names no time.
      retryAfterMs: error.retryAfterMs ?? (error.code === 'rate_limited' ? 1000 : null),
      ...traits.explain?.(error),
      cause: error,
    });
  }

  const provider: Provider = {
    account: `${name}@${server}${merchant ? `/${merchant}` : ''}`,
    limits: limitsOf(caller, traits),
    pacing: caller.pacing,
    keyRetentionMs,
    refundKeyRetentionMs: 0,
    prepare: async ({ order, amount, currency, serial, reference }) =>
      encodeBody(await body(order, { serial, quote: { amount, currency }, reference })),
    create: ({ key, prepared, signal }) =>
      caller
        .call(
          'POST',
          '/payments',
          { body: prepared, hasTurn: true },
          { ...ONCE, idempotencyKey: key, signal },
        )
        .then((response) => replies.created(response), rethrow),
    read: (id, { signal }) =>
      caller
        .call('GET', detailsPath, { id, hasTurn: true }, { ...ONCE, signal })
        .then((response) => replies.details(id, response))
        .catch(rethrow),
  };
  if (cancelPath) {
    provider.cancel = async (id, { signal }) => {
      await caller.call('POST', cancelPath, { id, hasTurn: true }, { ...ONCE, signal }).catch(rethrow);
    };
  }
  if (refund) {
    provider.refund = async (request) => {
      try {
        return await refund(request);
      } catch (error) {
        // A read that fails, or a reply that cannot be read, may come after the money has gone.
        if (failedWrites.has(error as ApiError)) rethrow(error);
        throw error;
      }
    };
  }
  if (webhook) {
    const { paymentId, ...signing } = webhook;
    const verifier = createVerifier(signing);
    // A path that matches nothing gives an id that no payment has, of which the shop is soon told.
    provider.webhook = async (request) => (await verifier.verify(request)).field(paymentId) ?? '';
  }
  return provider;
}

/** A refund is left out: it is one of the client's own calls, and takes its own turn. */
function limitsOf(caller: Caller, { detailsPath, cancelPath }: ProviderTraits): ProviderLimit[] {
  const byCall = {
    create: caller.limits('POST', '/payments'),
    read: caller.limits('GET', detailsPath),
    cancel: cancelPath ? caller.limits('POST', cancelPath) : [],
  };
  const byId = new Map<number, ProviderLimit>();
  for (const [call, limits] of Object.entries(byCall)) {
    for (const limit of limits) {
      byId.set(limit.id, { ...limit, calls: [...(byId.get(limit.id)?.calls ?? []), call as ProviderCall] });
    }
  }
  return [...byId.values()];
}
