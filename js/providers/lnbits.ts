import { roundedUp, shifted } from '../common/decimal.js';
import { apiRoot } from '../common/http.js';
import { callable, isWholeNumber, refuse } from '../common/options.js';
import { isSameSecret } from '../common/same-secret.js';
import type { Money, Order } from '../till/order-types.js';
import { ProviderError } from '../till/provider/error.js';
import type { Provider, ProviderPayment } from '../till/provider/types.js';
import { WebhookError } from '../webhook/error.js';
import { jsonOrNull, limitedText } from './http.js';
import { lnbitsClient, statusOf, timeOf, type WalletPayment, withKey } from './lnbits/api.js';
import { payRefund, readRefund } from './lnbits/refunds.js';
import {
  checkProviderOptions,
  headerKey,
  type OwnRules,
  type ProviderOptions,
  secretsIn,
  type WebhookSecret,
  webhookSecret,
  webhookUrl,
} from './options.js';
import { type Outcomes, outcomeOf } from './outcome.js';

/** The options of `lnbits`. Its `apiKey` is a wallet's invoice key, which cannot spend. */
export interface LnbitsOptions extends ProviderOptions {
  /** The server, such as `https://lnbits.example.com`. */
  baseUrl: string;
  /** The same wallet's admin key, which can spend all that it holds. Without it, the till cannot send refunds. */
  adminKey?: string | undefined;
  /** The URL of your route for `till.webhook`. */
  webhookUrl?: string | undefined;
  /** Long random text of your own. LNbits signs nothing, so this goes in the query of `webhookUrl`: of a list, the first. */
  webhookSecret?: WebhookSecret | undefined;
  /** How long an invoice can be paid. By default the server decides, and it usually gives an hour. */
  expirySeconds?: number | undefined;
  /** What the buyer's wallet shows, cut to 150 characters. `Order` and the order's id by default. */
  description?: ((order: Order) => string) | undefined;
}

const rules: OwnRules<LnbitsOptions> = {
  adminKey: headerKey,
  webhookUrl,
  webhookSecret,
  expirySeconds: [(value) => isWholeNumber(value, 1, 2 ** 25), 'a whole number from 1 to 2^25'],
  description: callable,
};

const OUTCOMES: Outcomes = { pending: 'pending', success: 'paid', failed: 'failed' };

/** An invoice's description holds 639 bytes, and a character takes four at most. */
const LONGEST_DESCRIPTION = 150;

/** LNbits knows no BTC, drops a fraction of a sat, and reports any other price to three decimals. */
function amountAndUnit(amount: string, currency: string) {
  if (currency === 'SAT') return { amount: roundedUp(amount, 0), unit: 'sat' };
  if (currency === 'BTC') return { amount: roundedUp(shifted(amount, 8), 0), unit: 'sat' };
  return { amount: roundedUp(amount, 3), unit: currency };
}

function priceOf({ amount, extra = {} }: WalletPayment): Money | undefined {
  const { priced_in: currency, fiat_amount, fiat_currency, wallet_fiat_amount, wallet_fiat_currency } = extra;
  if (currency === 'BTC') return { amount: shifted(amount, -11), currency };
  if (fiat_amount && fiat_currency) return { amount: fiat_amount, currency: fiat_currency };
  // A price in the wallet's own currency is only among the figures for its accounts, which every invoice has.
  if (wallet_fiat_amount && currency && currency === wallet_fiat_currency)
    return { amount: wallet_fiat_amount, currency };
  return undefined;
}

function paymentOf(invoice: WalletPayment | undefined): ProviderPayment {
  // To a key that it does not know, LNbits gives the public status, which has no details.
  if (!invoice?.payment_hash || !invoice.bolt11) throw new Error('LNbits gave no invoice. Check apiKey');
  if (invoice.amount.startsWith('-'))
    throw new Error("The shop's own wallet paid this invoice, so no money came. Pay from another wallet");
  const { status, bolt11 } = invoice;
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
    paidAt: status === 'success' ? timeOf(invoice.updated_at) : undefined,
    reference: invoice.extra?.tillwatch_reference ?? null,
    network: 'Lightning',
    address: bolt11,
    uri: `lightning:${bolt11}`,
    expiresAt: timeOf(invoice.expiry),
  };
}

/** The body is not signed, so its reference is not trusted to say whose payment this is. */
async function paymentNamedBy(request: Request, secrets: string[]): Promise<string | null> {
  const given = new URL(request.url).searchParams.get('secret');
  if (given === null) throw new WebhookError('missing_signature', "the delivery's URL has no secret");
  if (!(await Promise.all(secrets.map((secret) => isSameSecret(given, secret)))).includes(true))
    throw new WebhookError('signature_mismatch', "the delivery's URL has another secret");
  // The body is a JSON string that holds the invoice's JSON.
  const body = jsonOrNull<string | WalletPayment>(await limitedText(request));
  const hash = (typeof body === 'string' ? jsonOrNull<WalletPayment>(body) : body)?.payment_hash;
  return typeof hash === 'string' ? hash : null;
}

/** Lightning payments to a wallet on an LNbits server. A price may be in `sat`, `BTC` or a currency that it converts. */
export function lnbits(options: LnbitsOptions): Provider {
  checkProviderOptions('lnbits', options, rules, ['baseUrl', 'apiKey']);
  const { apiKey, adminKey, expirySeconds: expiry, description = ({ id }) => `Order ${id}` } = options;
  const root = apiRoot(options.baseUrl);
  const secrets = secretsIn(options.webhookSecret);
  const webhook = options.webhookUrl ? new URL(options.webhookUrl) : undefined;
  webhook?.searchParams.set(
    'secret',
    secrets[0] ?? refuse('options.webhookSecret is missing, and webhookUrl needs it'),
  );

  const asAnyone = lnbitsClient(root, options.fetch, [
    apiKey,
    adminKey,
    webhook?.search.slice(1),
    ...secrets,
  ]);
  const asShop = withKey(asAnyone, apiKey);
  const asPayer = withKey(asAnyone, adminKey ?? apiKey);

  async function invoiceOf(id: string, signal: AbortSignal): Promise<WalletPayment | undefined> {
    const status = await statusOf(asShop, id, signal);
    if (status) return status.details;
    // An invoice that is still there may be open or paid, so it must not pass for one that is gone.
    if (await statusOf(asAnyone, id, signal))
      throw new Error('The invoice is in another wallet. Check apiKey');
    throw new ProviderError('not_found', 'LNbits has no such invoice');
  }

  return {
    account: `lnbits ${root}`,
    // By default LNbits takes 200 requests a minute for each path, and each payment is read at a path of its own.
    limits: options.limits ?? [{ size: 200, windowMs: 60_000, calls: ['create', 'refund'] }],
    reversalWindowMs: 0,
    async create({ order, amount, currency, reference, signal }) {
      const extra = { priced_in: currency.toUpperCase(), tillwatch_reference: reference };
      const memo = [...description(order)].slice(0, LONGEST_DESCRIPTION).join('');
      const body = { out: false, ...amountAndUnit(amount, extra.priced_in), memo, expiry, webhook, extra };
      return paymentOf(await asShop<WalletPayment>('/payments', signal, JSON.stringify(body)));
    },
    async read(id, { refundIds, signal }) {
      const payment = paymentOf(await invoiceOf(id, signal));
      if (!refundIds?.length) return payment;
      const refunds = await Promise.all(refundIds.map((refundId) => readRefund(asPayer, refundId, signal)));
      return { ...payment, refunds };
    },
    ...(adminKey && {
      refundDestination: 'Lightning invoice',
      refundKeyRetentionMs: Infinity,
      refund: (request) => payRefund(asPayer, request),
    }),
    ...(secrets.length > 0 && { webhook: (request) => paymentNamedBy(request, secrets) }),
  };
}
