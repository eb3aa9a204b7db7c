import { Lease, type LeaseTerms } from '../common/lease.js';
import { isText } from '../common/options.js';
import type { Delivery } from './delivery.js';
import { WebhookError, type WebhookErrorCode } from './error.js';
import { checkHandlerOptions, type WebhookHandler, type WebhookHandlerOptions } from './handler-options.js';

type Report = (error: unknown) => void;

const STATUS: Record<WebhookErrorCode, number> = {
  missing_signature: 401,
  malformed_signature: 401,
  signature_mismatch: 401,
  timestamp_out_of_range: 401,
  method_not_allowed: 405,
  body_too_large: 413,
  body_not_raw: 500,
  missing_id: 500,
};

const reply = (status: number, code: string, headers: Record<string, string> = {}) =>
  new Response(code, { status, headers });

/** Some servers replace the global `Response`, and missing a "not yet" would lose its event. */
const isResponse = (value: unknown): value is Response =>
  typeof (value as Response | undefined)?.status === 'number' &&
  typeof (value as Response).arrayBuffer === 'function';

/** Anyone can cause a refusal, so logging those would let anyone fill the log. */
function logFailure(error: unknown): void {
  if (!(error instanceof WebhookError) || STATUS[error.code] >= 500) console.error(error);
}

async function bodyHash({ bytes }: Delivery): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes as BufferSource));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

async function identify(delivery: Delivery, eventId: WebhookHandlerOptions['eventId']): Promise<string> {
  let id: unknown;
  try {
    id = eventId ? await (eventId === 'body-hash' ? bodyHash : eventId)(delivery) : delivery.id;
  } catch (cause) {
    throw new WebhookError('missing_id', 'eventId threw', { cause });
  }
  // A larger number has been rounded, and may now equal another event's.
  if (isText(id) || Number.isSafeInteger(id)) return String(id);
  throw new WebhookError(
    'missing_id',
    'the delivery has no id, as text or a safe integer; check idField or eventId',
  );
}

/** Runs `act` unless the event is finished or being handled, and records how that went. */
async function runOnce(
  lease: Lease,
  act: () => unknown,
  retryAfter: string,
  report: Report,
): Promise<Response> {
  const state = await lease.claim().catch(report);
  if (state === 'done') return reply(200, 'duplicate');
  if (state !== 'claimed') return reply(503, state ?? 'store_failed', { 'retry-after': retryAfter });
  let response: Response;
  try {
    const result = await act();
    response = isResponse(result) ? result : reply(200, 'handled');
  } catch (error) {
    report(error);
    response = reply(500, 'handler_failed');
  }
  await (response.ok ? lease.complete() : lease.release());
  return response;
}

/**
 * Makes a handler that verifies each delivery and runs `onEvent` until it has once succeeded for that event.
 *
 * Delivery is at least once: an event runs again if `onEvent` failed, its lease lapsed, or its success went unrecorded.
 */
export function createWebhookHandler<Env = unknown>(
  options: WebhookHandlerOptions<Env>,
): WebhookHandler<Env> {
  checkHandlerOptions(options);
  const { verifier, store, namespace, onEvent, onError = logFailure } = options;
  const { eventId: idRule, leaseSeconds = 60, maxRunSeconds = 600, retentionDays } = options;
  const terms: LeaseTerms = {
    leaseMs: leaseSeconds * 1000,
    maxRunMs: maxRunSeconds * 1000,
    retentionMs: retentionDays && retentionDays * 86_400_000,
  };

  async function handle(request: Request, env: Env, report: Report): Promise<Response> {
    if (request.method !== 'POST') throw new WebhookError('method_not_allowed', 'a webhook must be a POST');
    const delivery = await (typeof verifier === 'function' ? verifier(env) : verifier).verify(request);
    const eventId = await identify(delivery, idRule);
    const key = JSON.stringify([namespace, eventId]);
    const lease = new Lease(typeof store === 'function' ? store(env) : store, key, terms, report);
    const act = () => onEvent(delivery, { env, eventId, signal: lease.signal });
    return runOnce(lease, act, String(Math.ceil(leaseSeconds)), report);
  }

  return (request, context) => {
    const env = context?.env as Env;
    const report: Report = (error) => {
      const reported = (async () => onError(error, { env, request }))().catch(console.error);
      context?.ctx?.waitUntil(reported);
    };
    const response = handle(request, env, report).catch((error) => {
      report(error);
      if (!(error instanceof WebhookError)) return reply(500, 'setup_failed');
      return reply(
        STATUS[error.code],
        error.code,
        error.code === 'method_not_allowed' ? { allow: 'POST' } : {},
      );
    });
    context?.ctx?.waitUntil(response);
    return response;
  };
}
