// The actions that go to the provider. Each resolves with what to tell the core.
import type { Action, Input } from '#core/till/bindings';
import { refuse } from '../common/options.js';
import type { DedyxClient } from '../merchant/dedyx.js';
import { readField } from '../merchant/payment.js';
import { LONGEST_ID } from './order.js';
import { readCreated, readDetails } from './reading.js';
import type { Setup } from './setup.js';

type ActionOf<Type> = Extract<Action, { type: Type }>;

/** A visit tries once, and leaves the next attempt to a later visit. */
const ONCE = { maxAttempts: 1, maxWaitMs: 2000 };

export async function read(
  { options, pacing }: Setup,
  { paymentId, retries }: ActionOf<'read'>,
): Promise<Input> {
  const { text } = await options.api.payments.details(paymentId, retries ? pacing : { ...pacing, ...ONCE });
  return { read: readDetails(text, options) };
}

export async function importPayment(
  { options, pacing, records }: Setup,
  orderId: string,
  paymentId: string,
): Promise<Input> {
  const imported = readDetails((await options.api.payments.details(paymentId, pacing)).text, options);
  const owner = await records.linkPayment(paymentId, orderId);
  return owner === orderId ? { imported } : refuse(`the payment ${paymentId} belongs to the order ${owner}`);
}

export async function create(
  { options, pacing, records }: Setup,
  orderId: string,
  { request, maxWaitMs }: ActionOf<'create'>,
): Promise<Input> {
  const callOptions = { ...pacing, ...ONCE, maxWaitMs, idempotencyKey: request.key };
  const { text, replayed } = await options.api.payments.create(request.body, callOptions);
  const unidentified = (fault: string): Input => ({
    unidentified: {
      why: `The provider accepted a create with the idempotency key ${request.key}, but ${fault}`,
    },
  });

  const paymentId = readField(text, options.fields.id);
  if (!paymentId || paymentId.length > LONGEST_ID) return unidentified('fields.id finds no id in its reply');
  // Stored before anyone can see the payment, so that its webhook always finds the order.
  const owner = await records.linkPayment(paymentId, orderId);
  if (owner !== orderId) return unidentified(`fields.id finds ${paymentId}, a payment of the order ${owner}`);
  return { created: { paymentId, reading: readCreated(text, options), replayed: replayed === true } };
}

export async function cancel({ options, pacing }: Setup, paymentId: string): Promise<Input> {
  await (options.api as DedyxClient).payments.cancel(paymentId, { ...pacing, ...ONCE });
  return 'succeeded';
}
