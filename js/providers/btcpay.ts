import { isLess, plain } from '../common/decimal.js';
import { apiRoot } from '../common/http.js';
import { isWholeNumber } from '../common/options.js';
import { ProviderError } from '../till/provider/error.js';
import type { Provider } from '../till/provider/types.js';
import { createVerifier } from '../webhook/verifier.js';
import { type Invoice, methodOf, type PaymentMethod, paymentOf } from './btcpay/invoice.js';
import { invoiceRefundedBy, type PullPayment, readRefunds, refundBody, refundOf } from './btcpay/refunds.js';
import { ifOurs } from './delivery.js';
import { jsonClient, nothingSent } from './http.js';
import {
  checkProviderOptions,
  type OwnRules,
  type ProviderOptions,
  type WebhookSecret,
  webhookSecret,
} from './options.js';

/** The options of `btcpay`. Its `apiKey` must be able to create and view invoices, and for refunds to create pull payments. */
export interface BtcpayOptions extends ProviderOptions {
  /** The server, such as `https://btcpay.example.com`. */
  baseUrl: string;
  /** The store's id, from its settings. */
  storeId: string;
  /** The secret of the store's webhook, which you point at your route for `till.webhook`. */
  webhookSecret?: WebhookSecret | undefined;
  /** How long an invoice can be paid. By default the store decides, and it usually gives 15 minutes. */
  expiryMinutes?: number | undefined;
}

const rules: OwnRules<BtcpayOptions> = {
  storeId: [(value) => typeof value === 'string' && /^[\w-]+$/.test(value), "the store's id"],
  webhookSecret,
  expiryMinutes: [(value) => isWholeNumber(value, 1, 2 ** 19), 'a whole number from 1 to 2^19'],
};

type Failure = { code?: string; message?: string } | { path?: string; message?: string }[];

/**
 * When it can offer no payment method, BTCPay says so and adds its log. The cause may pass if the log tells of a
 * missing rate or a node that is down, or if there is no log to tell.
 */
const PASSING_TROUBLE =
  /Unable to get rate|Payment method unavailable \((?!Amount below)|Unexpected exception|method or rate\.\s*$/;

/** BTCPay rounds a price to its currency's decimals. Nobody has seen such an invoice, so nobody can pay it. */
function refuseIfRoundedDown(price: string, { amount, currency }: Invoice): void {
  if (!isLess(amount, price)) return;
  const decimals = amount.split('.')[1]?.length ?? 0;
  throw new ProviderError(
    'refused',
    `BTCPay rounds ${price} ${currency} down to ${amount}. Give the price with ${decimals} decimals at most`,
  );
}

/** Payments to a store on a BTCPay Server. An order's `method` is one of the store's, such as `BTC-CHAIN` or `BTC-LN`. */
export function btcpay(options: BtcpayOptions): Provider {
  checkProviderOptions('btcpay', options, rules, ['baseUrl', 'storeId', 'apiKey']);
  const { apiKey, storeId, webhookSecret: secret, expiryMinutes } = options;
  const root = apiRoot(options.baseUrl);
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
    code(status, reason, failure) {
      if ('code' in failure && failure.code === 'invoice-not-found') return 'not_found';
      return status === 400 && PASSING_TROUBLE.test(reason) ? 'busy' : undefined;
    },
  });
  const invoices = `/stores/${storeId}/invoices`;
  const pathOf = (id: string) => `${invoices}/${encodeURIComponent(id)}`;
  const methodsOf = (id: string, signal: AbortSignal) =>
    call<PaymentMethod[]>(`${pathOf(id)}/payment-methods`, signal);

  /** A recent server forbids an invoice that is not the store's. That means no such invoice, if the key may list them. */
  async function invoiceOf(id: string, signal: AbortSignal): Promise<Invoice> {
    return call<Invoice>(`${pathOf(id)}?includePaymentMethods=true`, signal).catch(async (error) => {
      if (error.code !== 'refused' || !error.message.startsWith('BTCPay answered 403')) throw error;
      await call(`${invoices}?take=1`, signal);
      throw new ProviderError('not_found', 'The BTCPay store has no such invoice');
    });
  }

  async function withMethods(invoice: Invoice, method: string | null, signal: AbortSignal) {
    if (!invoice.id) throw new Error('BTCPay gave no invoice');
    // A new invoice comes without them, and so does any from a server before 2.4.1.
    const methods = invoice.paymentMethods?.length
      ? invoice.paymentMethods
      : await methodsOf(invoice.id, signal);
    return paymentOf(invoice, methods, method);
  }

  return {
    account: `btcpay ${root}/stores/${storeId}`,
    limits: options.limits,
    async create({ order, amount, currency, method, reference, signal }) {
      const checkout = {
        paymentMethods: method ? [method.toUpperCase()] : undefined,
        // A lazy method has no address until the buyer opens BTCPay's own page.
        lazyPaymentMethods: false,
        expirationMinutes: expiryMinutes,
        redirectURL: /^https?:\/\//i.test(order.returnUrl ?? '') ? order.returnUrl : undefined,
      };
      const metadata = { orderId: order.id, tillwatchReference: reference };
      const body = JSON.stringify({ amount: plain(amount), currency, metadata, checkout });
      const invoice = await call<Invoice>(invoices, signal, body);
      if (invoice.id) refuseIfRoundedDown(amount, invoice);
      // The invoice exists now, so no later failure may pass for a refusal.
      return withMethods(invoice, method, signal).catch(({ message }: Error) => {
        throw new Error(`An invoice may have been made, but it could not be read. ${message}`);
      });
    },
    async read(id, { method, refundIds, signal }) {
      const payment = await withMethods(await invoiceOf(id, signal), method, signal);
      return refundIds?.length
        ? { ...payment, refunds: await readRefunds(call, refundIds, signal) }
        : payment;
    },
    async refund(request) {
      const { paymentId, currency, signal } = request;
      const body = await methodsOf(paymentId, signal)
        .then((methods) => refundBody(request, methodOf(methods, currency)))
        .catch(nothingSent);
      return refundOf(await call<PullPayment>(`${pathOf(paymentId)}/refund`, signal, body));
    },
    ...(verifier && {
      async webhook(request, context) {
        const delivery = await verifier.verify(request);
        const [invoiceId, pullPaymentId] = [delivery.field('invoiceId'), delivery.field('pullPaymentId')];
        if (invoiceId || !pullPaymentId)
          return ifOurs(invoiceId, delivery.field('metadata.tillwatchReference'), context);
        const signal = context?.signal ?? request.signal;
        return ifOurs(await invoiceRefundedBy(call, pullPaymentId, signal), null, context);
      },
    }),
  };
}
