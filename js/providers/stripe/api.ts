// The requests that are made of Stripe, and what its errors prove.
import { ProviderError } from '../../till/provider/error.js';
import { type JsonApi, jsonClient } from '../http.js';
import type { ProviderOptions } from '../options.js';
import type { Charge, Dispute, Page, Refund, Session } from './objects.js';

/** Without it, replies would have the shape of whichever version the account was opened under. */
const VERSION = '2026-12-16.endive';

interface Failure {
  error?: { message?: string; code?: string; param?: string };
}

/** Stripe keeps the first result under a key, even an error, and gives it to every repeat. */
const isReplayed = ({ headers }: Response): boolean => headers.get('idempotent-replayed') === 'true';

function reasonOf({ error }: Failure): string | undefined {
  if (error?.code === 'parameter_missing' && error.param === 'success_url')
    return 'it needs an address to send the buyer back to. Set the option shopUrl, or give the order a whole returnUrl';
  // Stripe quotes the ends of a key that it refuses.
  return error?.message?.replace(/\b[rs]k_[^\s']+/g, '[secret]');
}

/**
 * A request that can never succeed under its key gives way to a new one. If it did make a session, nobody has the
 * link to that, so it takes no money.
 */
const createError: JsonApi<Failure>['error'] = (message, { error }, response) =>
  (response.status >= 500 && isReplayed(response)) || error?.param === 'expires_at'
    ? new ProviderError('busy', message, { final: true, clashes: true })
    : undefined;

/** Only a replayed refusal is known to be the key's first result. Others, such as a 401, come before keys are looked at. */
const refundError: JsonApi<Failure>['error'] = (message, _failure, response) =>
  [400, 402].includes(response.status) && isReplayed(response)
    ? new ProviderError('refused', message, { final: true })
    : undefined;

/**
 * A form's text, without the fields that have no value.
 * @internal
 */
export function form(fields: Record<string, string | undefined>): string {
  const given = Object.entries(fields).filter((field): field is [string, string] => field[1] !== undefined);
  return String(new URLSearchParams(given));
}

/** @internal */
export function stripeApi(root: string, { apiKey, fetch }: ProviderOptions) {
  const client = (error?: JsonApi<Failure>['error']) =>
    jsonClient<Failure>({
      name: 'Stripe',
      root,
      headers: {
        authorization: `Bearer ${apiKey}`,
        'stripe-version': VERSION,
        'content-type': 'application/x-www-form-urlencoded',
      },
      fetch,
      secrets: [apiKey],
      reason: reasonOf,
      code(status, _reason, { error }) {
        // An earlier attempt with the same key is still running.
        if (status === 409) return 'busy';
        if (status === 424) return 'in_doubt';
        return status === 404 && error?.code === 'resource_missing' ? 'not_found' : undefined;
      },
      error,
    });
  const [call, create, refund] = [client(), client(createError), client(refundError)];
  const pathOf = (id: string) => `/checkout/sessions/${encodeURIComponent(id)}`;

  /** All of a charge's list, oldest first, going on from a page that is already known. */
  async function listAll<Item extends { id: string }>(
    path: string,
    charge: Charge,
    signal: AbortSignal,
    known?: Page<Item> | null,
  ): Promise<Item[]> {
    const items = [...(known?.data ?? [])];
    for (let hasMore = known?.has_more ?? true; hasMore; ) {
      const last = items.at(-1)?.id;
      const query = form({ charge: charge.id, limit: '100', starting_after: last });
      const page = await call<Page<Item>>(`${path}?${query}`, signal);
      items.push(...page.data);
      hasMore = page.has_more;
      if (hasMore && items.at(-1)?.id === last) throw new Error(`Stripe's list at ${path} does not move on`);
    }
    return items.reverse();
  }

  return {
    createSession: (body: string, key: string, signal: AbortSignal) =>
      create<Session>('/checkout/sessions', signal, body, { 'idempotency-key': key }),

    createRefund: (body: string, key: string, signal: AbortSignal) =>
      refund<Refund>('/refunds', signal, body, { 'idempotency-key': key }),

    expireSession: (id: string, signal: AbortSignal) => call<Session>(`${pathOf(id)}/expire`, signal, ''),

    /** A session and its refunds. It takes one request, unless there are over ten. */
    async readSession(id: string, signal: AbortSignal) {
      const query = form({ 'expand[0]': 'payment_intent.latest_charge.refunds' });
      const session = await call<Session>(`${pathOf(id)}?${query}`, signal);
      if (!session.id) throw new Error('Stripe gave no Checkout Session');
      const charge = session.payment_intent?.latest_charge;
      return { session, refunds: charge ? await listAll('/refunds', charge, signal, charge.refunds) : [] };
    },

    /** It takes no request for a charge that was never disputed. */
    async disputesOf({ payment_intent }: Session, signal: AbortSignal) {
      const charge = payment_intent?.latest_charge;
      return charge?.disputed ? listAll<Dispute>('/disputes', charge, signal) : [];
    },

    /** The session that made a PaymentIntent, if one did. */
    async sessionOf(paymentIntent: string, signal: AbortSignal) {
      const path = `/checkout/sessions?${form({ payment_intent: paymentIntent })}`;
      return (await call<Page<Pick<Session, 'id' | 'metadata'>>>(path, signal)).data[0];
    },
  };
}
