import { v1Root } from '../common/http.js';
import { isWholeNumber, refuse, text } from '../common/options.js';
import { ProviderError } from '../till/provider/error.js';
import type { PaymentRequest, Provider, ProviderLimit } from '../till/provider/types.js';
import { createVerifier } from '../webhook/verifier.js';
import { ifOurs } from './delivery.js';
import { nothingSent } from './http.js';
import {
  checkProviderOptions,
  type OwnRules,
  type ProviderOptions,
  secretsIn,
  type WebhookSecret,
  webhookSecret,
} from './options.js';
import { toStripeAmount } from './stripe/amounts.js';
import { form, stripeApi } from './stripe/api.js';
import { paymentOf, refundOf, type Session } from './stripe/objects.js';

/** The options of `stripe`. Its `apiKey` is a secret or restricted key, whose prefix says whether it is live. */
export interface StripeOptions extends ProviderOptions {
  /** Your own name for the Stripe account, such as its id. It is stored with each payment, so keep it the same. */
  account: string;
  /** The signing secret of the webhook that you point at your route for `till.webhook`. */
  webhookSecret?: WebhookSecret | undefined;
  /** Your shop's address. An order's `returnUrl` may be relative to it, and a buyer whose order has none returns to it. */
  shopUrl?: string | undefined;
  /** How long a session can be paid, from 35 to 1,435. By default Stripe gives 24 hours. */
  expiryMinutes?: number | undefined;
  /** The server, which is `https://api.stripe.com` by default. */
  baseUrl?: string | undefined;
}

const STRIPE_URL = 'https://api.stripe.com';

/** The whole web address that `address` stands for, if there is one. */
function webAddress(address: string, base?: string): string | undefined {
  const href = URL.canParse(address, base) ? new URL(address, base).href : '';
  return /^https?:/.test(href) ? href : undefined;
}

const rules: OwnRules<StripeOptions> = {
  account: text,
  webhookSecret,
  shopUrl: [(value) => typeof value === 'string' && !!webAddress(value), 'a whole https: or http: URL'],
  // Stripe takes 30 minutes to 24 hours, by its own clock.
  expiryMinutes: [(value) => isWholeNumber(value, 35, 1435), 'a whole number from 35 to 1,435'],
};

/** Stripe takes 25 requests a second at each endpoint, and in a sandbox 25 in all. A refund begins with a read. */
const limitsOf = (mode: string): ProviderLimit[] =>
  mode === 'live'
    ? [
        { size: 20, windowMs: 1000, calls: ['create'] },
        { size: 20, windowMs: 1000, calls: ['read', 'refund'] },
        { size: 20, windowMs: 1000, calls: ['cancel'] },
      ]
    : [{ size: 20, windowMs: 1000, calls: ['create', 'read', 'cancel', 'refund'] }];

function sessionForm(request: PaymentRequest, { shopUrl, expiryMinutes }: StripeOptions): string {
  const { order, currency, method, reference } = request;
  const name = `Order ${order.id}`.slice(0, 250);
  const returnUrl = webAddress(order.returnUrl ?? '', shopUrl) ?? shopUrl;
  const now = Math.floor(Date.now() / 1000);
  return form({
    mode: 'payment',
    'line_items[0][quantity]': '1',
    'line_items[0][price_data][currency]': currency.toLowerCase(),
    'line_items[0][price_data][unit_amount]': toStripeAmount(request),
    'line_items[0][price_data][product_data][name]': name,
    'allowed_payment_method_types[0]': method?.toLowerCase(),
    success_url: returnUrl,
    cancel_url: returnUrl,
    expires_at: expiryMinutes ? String(now + expiryMinutes * 60) : undefined,
    'metadata[tillwatch_reference]': reference,
    'payment_intent_data[description]': name,
  });
}

/** What an event is about. */
interface Subject extends Pick<Session, 'id' | 'metadata'> {
  object: string;
  payment_intent?: string | null;
}

/** Payments on Stripe's hosted Checkout page. An order's `method`, such as `card`, leaves the buyer only that one. */
export function stripe(options: StripeOptions): Provider {
  checkProviderOptions('stripe', options, rules, ['apiKey', 'account']);
  const mode =
    /^[rs]k\w*?_(live|test)_/.exec(options.apiKey)?.[1] ??
    refuse('options.apiKey must be a secret or restricted key, such as one that begins sk_live_ or rk_test_');
  const root = v1Root(options.baseUrl ?? STRIPE_URL);
  const api = stripeApi(root, options);
  const secret = secretsIn(options.webhookSecret);
  const verifier = secret.length > 0 && createVerifier({ scheme: 'stripe', secret });

  async function sessionAbout(subject: Subject | undefined, signal: AbortSignal) {
    if (subject?.object === 'checkout.session') return subject;
    if (!subject?.payment_intent || !['charge', 'refund', 'dispute'].includes(subject.object))
      return undefined;
    return api.sessionOf(subject.payment_intent, signal);
  }

  return {
    account: `stripe ${root} ${options.account} ${mode}`,
    limits: options.limits ?? limitsOf(mode),
    keyRetentionMs: 23 * 3_600_000,
    checkingWindowMs: 14 * 24 * 3_600_000,
    rationsReads: true,
    listsRefunds: true,

    prepare: (request) => sessionForm(request, options),

    async create({ prepared, key, signal, ...request }) {
      const session = await api.createSession(prepared ?? sessionForm(request, options), key, signal);
      return paymentOf(session, [], []);
    },

    async read(id, { signal }) {
      const { session, refunds } = await api.readSession(id, signal);
      return paymentOf(session, refunds, await api.disputesOf(session, signal));
    },

    async cancel(id, { signal }) {
      await api.expireSession(id, signal);
    },

    async refund(request) {
      const { paymentId, currency, key, signal } = request;
      const amount = toStripeAmount(request);
      // Stripe refunds a PaymentIntent, which only the session names.
      const { session, refunds } = await api.readSession(paymentId, signal).catch(nothingSent);
      // This finds an earlier attempt even after Stripe has forgotten its key, or has answered it with a 500.
      const made = refunds.find(({ metadata }) => metadata?.tillwatch_key === key);
      if (made) return refundOf(made);
      if (!session.payment_intent || session.currency !== currency.toLowerCase())
        throw new ProviderError(
          'refused',
          `Stripe has no payment in ${currency.toUpperCase()} for this session`,
        );
      const body = form({
        payment_intent: session.payment_intent.id,
        amount,
        'metadata[tillwatch_key]': key,
      });
      return refundOf(await api.createRefund(body, key, signal));
    },

    ...(verifier && {
      async webhook(request, context) {
        const event = (await verifier.verify(request)).json<{ data?: { object?: Subject } }>();
        const session = await sessionAbout(event.data?.object, context?.signal ?? request.signal);
        return ifOurs(session?.id ?? null, session?.metadata?.tillwatch_reference ?? null, context);
      },
    }),
  };
}
