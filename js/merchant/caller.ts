import { apiRoot } from '../common/http.js';
import { checkedElsewhere, checkOptions, identifier, type Rules, refuse } from '../common/options.js';
import { storedPacer } from '../common/pacer-record.js';
import type { Store } from '../common/store.js';
import { steadyClock, wallClock } from './clock.js';
import { core } from './core.js';
import { encodeBody, encodeQuery } from './encode.js';
import type { CheckedAccount } from './messages.js';
import { required } from './options.js';
import { run, type StepOn } from './run.js';
import { createTracer } from './trace.js';
import type { ApiResponse, CallOptions, ClientOptions, RequestOptions } from './types.js';

/** The account that a client calls for. */
interface Account extends CheckedAccount {
  provider: 'dedyx' | 'xh';
  /** Tells it from the other accounts at the same address. */
  name: string;
}

/** A method's own arguments. One that is present is required, even if it is `undefined`. */
interface Parts {
  id?: unknown;
  body?: unknown;
  query?: unknown;
  headers?: Record<string, string>;
  /** The till has already taken this call's turn in the stored pacer. */
  hasTurn?: true;
}

/** The most of a call's `deadlineMs` that a slow store may take for one step. */
const STORE_SHARE_OF_DEADLINE = 1 / 4;

/**
 * Makes one client's calls.
 * The credentials stay in this closure, where no log or `JSON.stringify` reaches them.
 */
export function createCaller(
  { account, provider, name }: Account,
  client: ClientOptions & Pick<CallOptions, 'idempotencyHeader'>,
  rules: Rules<Omit<CallOptions, 'idempotencyHeader'>>,
) {
  const root = apiRoot(required(client, 'baseUrl'));
  const { fetch, signal, store, onTrace, timeoutMs, deadlineMs, maxAttempts, maxWaitMs, idempotencyHeader } =
    client;
  const defaults = defined({
    fetch,
    store,
    onTrace,
    timeoutMs,
    deadlineMs,
    maxAttempts,
    maxWaitMs,
    idempotencyHeader,
  });
  // The id names a stored record and must hide the API key. A derived key is a hash that never changes.
  const pacing = { id: core().idempotencyKeyFor(provider, root, name), store };
  const ownClock = steadyClock();
  let ownPacer: Uint8Array | undefined;

  function stepAlone(stepOn: StepOn) {
    const stepped = stepOn(ownPacer);
    ownPacer = stepped.pacer ?? ownPacer;
    return stepped;
  }

  async function stepShared(store: Store<unknown>, stepOn: StepOn, withinMs: number) {
    const change = (pacer: Uint8Array | undefined) => {
      const stepped = stepOn(pacer);
      return { answer: stepped, changed: stepped.pacer };
    };
    return (await storedPacer(store, pacing.id).tryUpdate(change, withinMs))?.answer;
  }

  async function call<Data>(method: string, path: string, parts: Parts, options: CallOptions = {}) {
    checkOptions(options, rules as Rules<CallOptions>);
    const {
      fetch,
      store: givenStore,
      onTrace,
      signal: callSignal,
      ...terms
    } = { ...defaults, ...defined(options) };
    const store = parts.hasTurn ? undefined : givenStore;
    const body = 'body' in parts ? encodeBody(parts.body) : undefined;
    const request = {
      ...terms,
      method,
      path,
      id: 'id' in parts ? identifier('id', parts.id) : null,
      bodyBytes: body === undefined ? null : new TextEncoder().encode(body).length,
      headers: Object.entries({ ...terms.headers, ...parts.headers }),
    };
    const clock = store ? wallClock() : ownClock;
    const prepared = core().prepare(account, request, clock.now());
    const storeMs = (terms.deadlineMs ?? Number.POSITIVE_INFINITY) * STORE_SHARE_OF_DEADLINE;
    const response = await run({
      call: prepared.call,
      outgoing: {
        url: new URL(root + prepared.path + encodeQuery(parts.query)).href,
        method: prepared.method,
        headers: prepared.headers,
        body,
        fetch,
        signals: [signal, callSignal].filter((given) => given !== undefined),
      },
      idempotencyKey: terms.idempotencyKey ?? null,
      clock,
      stepAlone,
      stepShared: store && ((stepOn) => stepShared(store, stepOn, storeMs)),
      tracer:
        onTrace &&
        createTracer(onTrace, {
          provider,
          method: prepared.method,
          path: 'id' in parts ? path : prepared.path,
        }),
    });
    return response as ApiResponse<Data>;
  }

  async function request<Data>(method: string, path: string, options: RequestOptions = {}) {
    if (typeof method !== 'string' || typeof path !== 'string') refuse('method and path must be strings');
    checkOptions(options, {
      ...rules,
      body: checkedElsewhere,
      query: checkedElsewhere,
    } as Rules<RequestOptions>);
    const { body, query, ...rest } = options;
    return call<Data>(method, path, defined({ body, query }), rest);
  }

  /** Each limit that counts such a request, the provider's own first. */
  const limits = (method: string, path: string) => core().limits(account, method, path);

  return { call, request, limits, root, pacing };
}

export type Caller = ReturnType<typeof createCaller>;

/** Leaves out what is `undefined`, so that it does not replace a default. */
function defined<T extends object>(values: T) {
  const entries = Object.entries(values).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries) as { [Name in keyof T]?: Exclude<T[Name], undefined> };
}
