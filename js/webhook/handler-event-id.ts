import { isText } from '../common/options.js';
import type { Delivery } from './delivery.js';
import { WebhookError } from './error.js';
import type { WebhookHandlerOptions } from './handler-options.js';

async function bodyHash({ bytes }: Delivery): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes as BufferSource));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/**
 * The id of a delivery's event, by the user's `eventId` option if there is one.
 * @internal
 */
export async function identify<Verified>(
  delivery: Verified,
  request: Request,
  option: WebhookHandlerOptions<unknown, Verified>['eventId'],
): Promise<string> {
  let id: unknown;
  try {
    if (option === 'body-hash') id = await bodyHash(delivery as Delivery);
    else id = option ? await option(delivery, request) : (delivery as Delivery).id;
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
