// Turns a provider's reply into what the core records.
import type { Reading, Received } from '#core/till/bindings';
import type { Payment } from '../common/payment.js';
import { readField, readPayment } from '../merchant/payment.js';
import type { TillOptions } from './options.js';

type Layout = Pick<TillOptions, 'fields' | 'statuses' | 'decimals'>;

/** A longer reply is read, but not kept as the payment's `body`. */
const LONGEST_KEPT_REPLY = 8 * 1024;

/** Throws an `ApiError` if the reply has no status. */
export function readDetails(text: string, { fields, statuses, decimals }: Layout): Reading {
  const { id: _, url = 'payment_url', received, ...others } = fields;
  const payment = readPayment(text, {
    fields: { ...others, received: received ?? undefined },
    statuses,
    decimals,
  });
  const { body: __, expiresAt, ...values } = payment;
  return {
    ...values,
    received: receivedIn(text, payment, received),
    receivedPath: typeof received === 'string' ? received : null,
    url: readField(text, url) ?? null,
    expiresAt: expiresAt === null ? null : Math.round(expiresAt),
    reply: text.length <= LONGEST_KEPT_REPLY ? text : null,
  };
}

/**
 * The reply to a create need hold no more than an id, since the details will give the rest. So here an
 * unreadable status is `unknown`, and a field's function that throws finds nothing.
 */
export function readCreated(text: string, layout: Layout): Reading {
  const forgiving = Object.entries(layout.fields).map(([name, field]) => [
    name,
    typeof field === 'function' ? () => readField(text, field) : field,
  ]);
  const status = () => readField(text, layout.fields.status ?? 'status') ?? 'unknown';
  return readDetails(text, { ...layout, fields: { ...Object.fromEntries(forgiving), status } });
}

/** A `Payment` has `null` for both JSON's null, which means that nothing came, and a value that is not there. */
function receivedIn(text: string, { received }: Payment, field: Layout['fields']['received']): Received {
  if (field === null) return 'notReported';
  if (received !== null) return { text: received };
  return readField(text, field) === null ? 'null' : 'missing';
}
