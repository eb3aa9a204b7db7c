import { Lease, type LeaseTerms } from '../common/lease.js';
import { refuse } from '../common/options.js';
import { trace } from '../common/trace.js';
import type { Delivery } from './delivery.js';
import { WebhookError } from './error.js';
import {
  type Answer,
  answerToError,
  failure,
  isRefusal,
  isResponse,
  plainAnswer,
} from './handler-answers.js';
import { identify } from './handler-event-id.js';
import { checkHandlerOptions, type WebhookHandler, type WebhookHandlerOptions } from './handler-options.js';

type Report = (error: unknown) => void;

/** Anyone can cause a refusal, so logging those would let anyone fill the log. */
function logFailure(error: unknown): void {
  if (!isRefusal(error)) console.error(error);
}

/** Runs `act` under a claimed lease, and records how that went. It gives no reply for a plain success. */
async function runClaimed(lease: Lease, act: () => unknown, report: Report): Promise<Response | undefined> {
  let response: Response | undefined;
  try {
    const result = await act();
    if (isResponse(result)) response = result;
  } catch (error) {
    report(error);
    response = failure('handler_failed').response;
  }
  await (response?.ok === false ? lease.release() : lease.complete());
  return response;
}

/**
 * Makes a handler that verifies each delivery and runs `onEvent` until it has once succeeded for that event.
 *
 * Delivery is at least once: an event runs again if `onEvent` failed, its lease lapsed, or its success went unrecorded.
 */
export function createWebhookHandler<Env = unknown, Verified extends object = Delivery>(
  options: WebhookHandlerOptions<Env, Verified>,
): WebhookHandler<Env> {
  checkHandlerOptions(options);
  const {
    verifier,
    store,
    namespace,
    onEvent,
    acknowledge,
    intercept,
    onError = logFailure,
    onTrace,
  } = options;
  const {
    eventId: idOption,
    refusalStatus = 401,
    leaseSeconds = 60,
    maxRunSeconds = 600,
    retentionDays,
  } = options;
  const terms: LeaseTerms = {
    leaseMs: leaseSeconds * 1000,
    maxRunMs: maxRunSeconds * 1000,
    retentionMs: retentionDays && retentionDays * 86_400_000,
  };
  const comeBackLater = { status: 503, headers: { 'retry-after': String(Math.ceil(leaseSeconds)) } };

  /** The answer to a handshake, or `undefined` for an event. */
  async function intercepted(delivery: Verified, report: Report): Promise<Answer | undefined> {
    try {
      const response = await intercept?.(delivery);
      if (!response) return undefined;
      if (!isResponse(response)) refuse('options.intercept must return a Response or undefined');
      return { outcome: 'handled', code: 'intercepted', response };
    } catch (error) {
      report(error);
      return failure('handler_failed');
    }
  }

  /** The event is finished whatever `acknowledge` does, so if that fails the sender still gets a 200. */
  async function acknowledged(
    outcome: 'handled' | 'duplicate',
    delivery: Verified,
    report: Report,
  ): Promise<Answer> {
    if (!acknowledge) return plainAnswer(outcome, outcome);
    try {
      const response = await acknowledge(delivery);
      if (!isResponse(response)) refuse('options.acknowledge must return a Response');
      return { outcome, code: outcome, response };
    } catch (error) {
      report(error);
      return plainAnswer(outcome, outcome);
    }
  }

  /** Runs `act` unless the event is finished or being handled. */
  async function runOnce(
    lease: Lease,
    act: () => unknown,
    delivery: Verified,
    report: Report,
  ): Promise<Answer> {
    const state = await lease.claim().catch(report);
    if (state === 'done') return acknowledged('duplicate', delivery, report);
    if (state === 'busy') return plainAnswer('busy', 'busy', comeBackLater);
    if (state !== 'claimed') return plainAnswer('failed', 'store_failed', comeBackLater);

    const response = await runClaimed(lease, act, report);
    if (!response) return acknowledged('handled', delivery, report);
    return response.ok
      ? { outcome: 'handled', code: 'handled', response }
      : { outcome: 'failed', code: 'handler_failed', response };
  }

  async function answer(request: Request, env: Env, report: Report): Promise<Answer> {
    try {
      if (request.method !== 'POST') throw new WebhookError('method_not_allowed', 'a webhook must be a POST');
      const delivery = await (typeof verifier === 'function' ? verifier(env) : verifier).verify(request);
      // A verifier of the user's own may answer `false`, as many SDKs do, and that must never pass for a delivery.
      if (typeof delivery !== 'object' || !delivery) {
        refuse('verifier.verify must resolve with the delivery, or throw a WebhookError');
      }
      const handshake = intercept && (await intercepted(delivery, report));
      if (handshake) return handshake;

      const eventId = await identify(delivery, request, idOption);
      const key = JSON.stringify([namespace, eventId]);
      const lease = new Lease(typeof store === 'function' ? store(env) : store, key, terms, report);
      const act = () => onEvent(delivery, { env, eventId, signal: lease.signal, request });
      return { ...(await runOnce(lease, act, delivery, report)), eventId };
    } catch (error) {
      report(error);
      return answerToError(error, refusalStatus);
    }
  }

  return (request, context) => {
    const env = context?.env as Env;
    const report: Report = (error) => {
      const reported = (async () => onError(error, { env, request }))().catch(console.error);
      context?.ctx?.waitUntil(reported);
    };
    const start = Date.now();
    const reply = answer(request, env, report).then(({ response, outcome, code, eventId = null }) => {
      if (onTrace) {
        const [at, { status }] = [Date.now(), response];
        trace(onTrace, {
          type: 'delivery',
          at,
          durationMs: at - start,
          namespace,
          eventId,
          outcome,
          code,
          status,
        });
      }
      return response;
    });
    context?.ctx?.waitUntil(reply);
    return reply;
  };
}
