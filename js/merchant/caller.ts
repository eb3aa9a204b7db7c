import { checkOptions, type Rule, type Rules, refuse } from '../common/options.js';
import { setAlarm } from './alarm.js';
import { attempt, isAborted, type Outgoing, type Progress } from './attempt.js';
import { core } from './core.js';
import { encodeBody, encodeQuery } from './encode.js';
import { ApiError, type Failure } from './error.js';
import { apiRoot, identifier, required } from './options.js';
import type { ApiResponse, CallOptions, ClientOptions, RequestOptions } from './types.js';

/** The core's `Step`. */
type Step =
  | { step: 'send'; timeoutMs: number }
  | { step: 'wait'; ms: number }
  | ({ step: 'done' } & Pick<ApiResponse, 'replayed' | 'rateLimit'>)
  | ({ step: 'fail' } & Failure);

/** The core's `Prepared`. */
type Prepared = Pick<Outgoing, 'method' | 'headers'> & { path: string; call: unknown };

/** A method's own arguments. One that is present is required, even if it is `undefined`. */
interface Parts {
  id?: unknown;
  body?: unknown;
  query?: unknown;
  headers?: Record<string, string>;
}

const checkedLater: Rule = [() => true, ''];

/**
 * Makes one client's calls: it does what the core says, on `fetch` and timers.
 * The credentials stay in this closure, where no log or `JSON.stringify` reaches them.
 */
export function createCaller(
  account: unknown,
  client: ClientOptions & Pick<CallOptions, 'idempotencyHeader'>,
  rules: Rules<Omit<CallOptions, 'idempotencyHeader'>>,
) {
  const root = apiRoot(required(client, 'baseUrl'));
  const { fetch, signal, timeoutMs, deadlineMs, maxAttempts, idempotencyHeader } = client;
  const defaults = defined({ timeoutMs, deadlineMs, maxAttempts, idempotencyHeader });
  let pacer = new Float64Array();
  let lag = 0;
  const now = () => performance.now() + lag;

  async function call<Data>(method: string, path: string, parts: Parts, options: CallOptions = {}) {
    checkOptions(options, rules as Rules<CallOptions>);
    const body = 'body' in parts ? encodeBody(parts.body) : undefined;
    const request = {
      ...defaults,
      ...defined(options),
      method,
      path,
      id: 'id' in parts ? identifier('id', parts.id) : undefined,
      bodyBytes: body === undefined ? undefined : new TextEncoder().encode(body).length,
      headers: Object.entries({ ...options.headers, ...parts.headers }),
    };
    const prepared: Prepared = core().prepare(account, request, now());
    const outgoing = {
      url: new URL(root + prepared.path + encodeQuery(parts.query)).href,
      method: prepared.method,
      headers: prepared.headers,
      body,
      fetch: options.fetch ?? fetch,
      signals: [signal, options.signal].filter((given) => given !== undefined),
    };
    return (await run(prepared.call, outgoing, options.idempotencyKey ?? null)) as ApiResponse<Data>;
  }

  async function run(state: unknown, outgoing: Outgoing, idempotencyKey: string | null) {
    let progress: Progress = { input: isAborted(outgoing) ? 'abort' : 'wake' };
    for (;;) {
      let next: Step;
      [next, state, pacer] = core().step(state, progress.input, pacer, now(), Math.random());
      if (next.step === 'fail') throw new ApiError({ ...next, idempotencyKey });
      if (next.step === 'done')
        return { ...progress.result, replayed: next.replayed, rateLimit: next.rateLimit };
      const [perform, ms] = next.step === 'send' ? [attempt, next.timeoutMs] : [sleep, next.ms];
      const due = now() + ms;
      progress = await perform(outgoing, ms);
      // A timer that fires proves its delay, even under fake timers that leave `performance` alone.
      if (progress.input === 'wake' || progress.input === 'timeout') lag += Math.max(0, due - now());
    }
  }

  async function request<Data>(method: string, path: string, options: RequestOptions = {}) {
    if (typeof method !== 'string' || typeof path !== 'string') refuse('method and path must be strings');
    checkOptions(options, { ...rules, body: checkedLater, query: checkedLater } as Rules<RequestOptions>);
    const { body, query, ...rest } = options;
    return call<Data>(method, path, defined({ body, query }), rest);
  }

  return { call, request };
}

async function sleep(outgoing: Outgoing, ms: number): Promise<Progress> {
  if (!isAborted(outgoing)) {
    const alarm = setAlarm(ms, outgoing.signals);
    await alarm.rung;
    alarm.clear();
  }
  return { input: isAborted(outgoing) ? 'abort' : 'wake' };
}

function defined(values: object): object {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined));
}
