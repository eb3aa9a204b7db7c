import { apiRoot } from '../common/http.js';
import { isWholeNumber, text } from '../common/options.js';
import type { Provider, ProviderPayment } from '../till/provider/types.js';
import { createVerifier } from '../webhook/verifier.js';
import { plain } from './decimal.js';
import { jsonClient } from './http.js';
import { checkProviderOptions, type OwnRules, type ProviderOptions } from './options.js';
import { type Outcomes, outcomeOf } from './outcome.js';

/** The options of `btcpay`. Its `apiKey` needs the permissions to create and to view the store's invoices. */
export interface BtcpayOptions extends ProviderOptions {
  /** The server, such as `https://btcpay.example.com`. */
  baseUrl: string;
  /** The store's id, from its settings. */
  storeId: string;
  /** The secret of the store's webhook, which you point at your route for `till.webhook`. */
  webhookSecret?: string | undefined;
  /** How long an invoice can be paid. By default the store decides, and it usually gives 15 minutes. */
  expiryMinutes?: number | undefined;
}

const rules: OwnRules<BtcpayOptions> = {
  storeId: [(value) => typeof value === 'string' && /^[\w-]+$/.test(value), "the store's id"],
  webhookSecret: text,
  expiryMinutes: [(value) => isWholeNumber(value, 1, 2 ** 19), 'a whole number from 1 to 2^19'],
};

/** Its `amount` and `currency` are the price. */
interface Invoice {
  id: string;
  status: string;
  additionalStatus?: string;
  amount: string;
  currency: string;
  checkoutLink: string;
  /** In seconds. */
  expirationTime: string;
  paymentMethods?: PaymentMethod[];
}

/** One way to pay an invoice. Its `totalPaid` includes what came by the other ways, converted. */
interface PaymentMethod {
  paymentMethodId: string;
  activated: boolean;
  amount: string;
  currency: string;
  totalPaid: string;
  destination: string | null;
  paymentLink: string | null;
}

type Failure = { code?: string; message?: string } | { path?: string; message?: string }[];

const OUTCOMES: Outcomes = {
  New: 'pending',
  Processing: 'checking',
  Settled: 'paid',
  Expired: 'expired',
  Invalid: 'failed',
};

/** A method's id is a coin and a way to send it, such as `BTC-CHAIN`, `BTC-LN` or `USDT-TRON`. */
function networkOf({ paymentMethodId }: PaymentMethod): string | undefined {
  const [coin, way] = paymentMethodId.split('-');
  if (way === 'LN' || way === 'LNURL') return 'Lightning';
  if (way === 'CHAIN') return coin === 'BTC' ? 'Bitcoin' : coin;
  return way;
}

function paymentOf(invoice: Invoice, methods: PaymentMethod[], wanted: string | null): ProviderPayment {
  const usable = Array.isArray(methods)
    ? methods.filter((method) => method?.activated && method.paymentMethodId)
    : [];
  const method = usable.find(({ paymentMethodId }) => paymentMethodId === wanted?.toUpperCase()) ?? usable[0];
  if (!method)
    throw new Error('BTCPay gave no active payment method for the invoice. Version 2.0 or later is needed');
  const { status, additionalStatus = 'None', amount, currency } = invoice;
  return {
    id: invoice.id,
    outcome: outcomeOf(OUTCOMES, status),
    status: additionalStatus === 'None' ? status : `${status} (${additionalStatus})`,
    amount: method.amount,
    currency: method.currency,
    received: method.totalPaid,
    price: currency === method.currency ? undefined : { amount, currency },
    network: networkOf(method),
    address: method.destination || null,
    uri: method.paymentLink || null,
    url: invoice.checkoutLink,
    expiresAt: Number(invoice.expirationTime) * 1000,
  };
}

/** Payments to a store on a BTCPay Server. An order's `method` is one of the store's, such as `BTC-CHAIN` or `BTC-LN`. */
export function btcpay(options: BtcpayOptions): Provider {
  checkProviderOptions('btcpay', options, rules, ['baseUrl', 'storeId', 'apiKey']);
  const { apiKey, webhookSecret: secret, expiryMinutes } = options;
  const root = `${apiRoot(options.baseUrl)}/stores/${options.storeId}`;
  const verifier = secret ? createVerifier({ scheme: 'btcpay', secret }) : undefined;

  const call = jsonClient<Failure>({
    name: 'BTCPay',
    root,
    headers: { authorization: `token ${apiKey}` },
    fetch: options.fetch,
    secrets: [apiKey],
    reason: (failure) =>
      Array.isArray(failure)
        ? failure.map((item) => `${item?.path}: ${item?.message}`).join('; ')
        : failure.message,
    code: (_status, _reason, failure) =>
      'code' in failure && failure.code === 'invoice-not-found' ? 'not_found' : undefined,
  });
  const pathOf = (id: string) => `/invoices/${encodeURIComponent(id)}`;

  async function withMethods(invoice: Invoice, method: string | null, signal: AbortSignal) {
    if (!invoice.id) throw new Error('BTCPay gave no invoice');
    // A new invoice comes without them, and so does any from a server before 2.4.1.
    const methods = invoice.paymentMethods?.length
      ? invoice.paymentMethods
      : await call<PaymentMethod[]>(`${pathOf(invoice.id)}/payment-methods`, signal);
    return paymentOf(invoice, methods, method);
  }

  return {
    account: `btcpay ${root}`,
    limits: options.limits,
    async create({ order, amount, currency, method, signal }) {
      const checkout = {
        paymentMethods: method ? [method.toUpperCase()] : undefined,
        // A lazy method has no address until the buyer opens BTCPay's own page.
        lazyPaymentMethods: false,
        expirationMinutes: expiryMinutes,
        redirectURL: /^https?:\/\//i.test(order.returnUrl ?? '') ? order.returnUrl : undefined,
      };
      const body = { amount: plain(amount), currency, metadata: { orderId: order.id }, checkout };
      const invoice = await call<Invoice>('/invoices', signal, JSON.stringify(body));
      // The invoice exists now, so no later failure may pass for a refusal.
      return withMethods(invoice, method, signal).catch(({ message }: Error) => {
        throw new Error(`An invoice may have been made, but it could not be read. ${message}`);
      });
    },
    async read(id, { method, signal }) {
      return withMethods(
        await call<Invoice>(`${pathOf(id)}?includePaymentMethods=true`, signal),
        method,
        signal,
      );
    },
    ...(verifier && {
      webhook: async (request: Request) => (await verifier.verify(request)).field('invoiceId'),
    }),
  };
}
