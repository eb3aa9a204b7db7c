import { apiRoot } from '../common/http.js';
import { callable, isWholeNumber, refuse, text } from '../common/options.js';
import { isSameSecret } from '../common/same-secret.js';
import type { Money, Provider, ProviderPayment } from '../till/provider/types.js';
import type { Order } from '../till.js';
import { WebhookError } from '../webhook/error.js';
import { roundedUp, shifted } from './decimal.js';
import { jsonClient, jsonOrNull, limitedText } from './http.js';
import { checkProviderOptions, type OwnRules, type ProviderOptions, webhookUrl } from './options.js';
import { type Outcomes, outcomeOf } from './outcome.js';

/** The options of `lnbits`. Its `apiKey` is a wallet's invoice key, which cannot spend. */
export interface LnbitsOptions extends ProviderOptions {
  /** The server, such as `https://lnbits.example.com`. */
  baseUrl: string;
  /** The URL of your route for `till.webhook`. */
  webhookUrl?: string | undefined;
  /** Long random text of your own. LNbits signs nothing, so this goes in the query of `webhookUrl`. */
  webhookSecret?: string | undefined;
  /** How long an invoice can be paid. By default the server decides, and it usually gives an hour. */
  expirySeconds?: number | undefined;
  /** What the buyer's wallet shows, cut to 150 characters. `Order` and the order's id by default. */
  description?: ((order: Order) => string) | undefined;
}

const rules: OwnRules<LnbitsOptions> = {
  webhookUrl,
  webhookSecret: text,
  expirySeconds: [(value) => isWholeNumber(value, 1, 2 ** 25), 'a whole number from 1 to 2^25'],
  description: callable,
};

/** What we read of an invoice. The rest holds its preimage and the webhook's secret. */
interface Invoice {
  payment_hash: string;
  bolt11: string;
  status: string;
  /** In thousandths of a sat. */
  amount: string;
  expiry: string | null;
  labels?: string[];
  extra?: Record<string, string | undefined>;
}

interface Failure {
  detail?: string | { loc?: string[]; msg?: string }[];
  status?: string;
}

const OUTCOMES: Outcomes = { pending: 'pending', success: 'paid', failed: 'failed' };

/** An invoice's description holds 639 bytes, and a character takes four at most. */
const LONGEST_DESCRIPTION = 150;

/** LNbits knows no BTC, drops a fraction of a sat, and reports any other price to three decimals. */
function amountAndUnit(amount: string, currency: string) {
  if (currency === 'SAT') return { amount: roundedUp(amount, 0), unit: 'sat' };
  if (currency === 'BTC') return { amount: roundedUp(shifted(amount, 8), 0), unit: 'sat' };
  return { amount: roundedUp(amount, 3), unit: currency };
}

function priceOf({ amount, extra = {} }: Invoice): Money | undefined {
  const { priced_in: currency, fiat_amount, fiat_currency, wallet_fiat_amount, wallet_fiat_currency } = extra;
  if (currency === 'BTC') return { amount: shifted(amount, -11), currency };
  if (fiat_amount && fiat_currency) return { amount: fiat_amount, currency: fiat_currency };
  // A price in the wallet's own currency is only among the figures for its accounts, which every invoice has.
  if (wallet_fiat_amount && currency && currency === wallet_fiat_currency)
    return { amount: wallet_fiat_amount, currency };
  return undefined;
}

function paymentOf(invoice: Invoice | undefined): ProviderPayment {
  // To a key that it does not know, LNbits gives the public status, which has no details.
  if (!invoice?.payment_hash || !invoice.bolt11) throw new Error('LNbits gave no invoice. Check apiKey');
  const { status, bolt11, expiry } = invoice;
  const amount = shifted(invoice.amount, -3);
  const hasExpired = status === 'failed' && invoice.labels?.includes('expired');
  return {
    id: invoice.payment_hash,
    outcome: hasExpired ? 'expired' : outcomeOf(OUTCOMES, status),
    status,
    amount,
    currency: 'sat',
    received: status === 'success' ? amount : '0',
    price: priceOf(invoice),
    network: 'Lightning',
    address: bolt11,
    uri: `lightning:${bolt11}`,
    // A new invoice's time is in UTC, but does not say so.
    expiresAt: expiry ? Date.parse(/(Z|[+-]\d\d:\d\d)$/.test(expiry) ? expiry : `${expiry}Z`) : null,
  };
}

async function paymentNamedBy(request: Request, secret: string): Promise<string | null> {
  const given = new URL(request.url).searchParams.get('secret');
  if (given === null) throw new WebhookError('missing_signature', "the delivery's URL has no secret");
  if (!(await isSameSecret(given, secret)))
    throw new WebhookError('signature_mismatch', "the delivery's URL has another secret");
  // The body is a JSON string that holds the invoice's JSON.
  const body = jsonOrNull<string | Invoice>(await limitedText(request));
  const hash = (typeof body === 'string' ? jsonOrNull<Invoice>(body) : body)?.payment_hash;
  return typeof hash === 'string' ? hash : null;
}

/** Lightning payments to a wallet on an LNbits server. A price may be in `sat`, `BTC` or a currency that it converts. */
export function lnbits(options: LnbitsOptions): Provider {
  checkProviderOptions('lnbits', options, rules, ['baseUrl', 'apiKey']);
  const { apiKey, webhookSecret, expirySeconds: expiry, description = ({ id }) => `Order ${id}` } = options;
  const root = apiRoot(options.baseUrl);
  const webhook = options.webhookUrl ? new URL(options.webhookUrl) : undefined;
  webhook?.searchParams.set(
    'secret',
    webhookSecret ?? refuse('options.webhookSecret is missing, and webhookUrl needs it'),
  );

  const call = jsonClient<Failure>({
    name: 'LNbits',
    root,
    headers: { 'x-api-key': apiKey },
    fetch: options.fetch,
    secrets: [apiKey, webhook?.search.slice(1), webhookSecret],
    reason: ({ detail }) =>
      Array.isArray(detail) ? detail.map((item) => `${item?.loc?.at(-1)}: ${item?.msg}`).join('; ') : detail,
    code(status, reason, failure) {
      // A wrong key or path is a 404 too.
      if (status === 404 && reason.startsWith('Payment does not exist')) return 'not_found';
      if (status === 400 && reason.startsWith('Could not get exchange rate')) return 'busy';
      // It says `pending` when its Lightning node gave it no invoice.
      if (status === 520 && failure.status) return failure.status === 'pending' ? 'busy' : 'refused';
      return undefined;
    },
  });

  return {
    account: `lnbits ${root}`,
    // By default LNbits takes 200 requests a minute for each path.
    limits: options.limits ?? [
      { size: 200, windowMs: 60_000, calls: ['create'] },
      { size: 200, windowMs: 60_000, calls: ['read'] },
    ],
    async create({ order, amount, currency, signal }) {
      const extra = { priced_in: currency.toUpperCase() };
      const memo = [...description(order)].slice(0, LONGEST_DESCRIPTION).join('');
      const body = { out: false, ...amountAndUnit(amount, extra.priced_in), memo, expiry, webhook, extra };
      return paymentOf(await call<Invoice>('/payments', signal, JSON.stringify(body)));
    },
    async read(id, { signal }) {
      return paymentOf(
        (await call<{ details?: Invoice }>(`/payments/${encodeURIComponent(id)}`, signal)).details,
      );
    },
    ...(webhookSecret && { webhook: (request: Request) => paymentNamedBy(request, webhookSecret) }),
  };
}
