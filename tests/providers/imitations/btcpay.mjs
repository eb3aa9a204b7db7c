// BTCPay Server's Greenfield API for invoices, after its swagger files, GreenfieldInvoiceController, UIInvoiceController,
// InvoiceEntity and InvoiceWatcher. Sums are kept in thousandths of a sat.
import { createHmac } from 'node:crypto';
import { failure, imitatePullPayments, invalid, seconds } from './btcpay-pull-payments.mjs';

const OPTIONS = {
  baseUrl: 'https://btcpay.invalid/shop',
  storeId: 'StoreOne',
  apiKey: 'made-up-btcpay-key',
  webhookSecret: 'made-up-btcpay-secret',
};
const CURRENCIES = {
  EUR: { sats: 1600, decimals: 2 },
  BTC: { sats: 1e8, decimals: 8 },
  SATS: { sats: 1, decimals: 0 },
};
const METHODS = ['BTC-CHAIN', 'BTC-LN'];
const DUST_SATS = 294;

/** An invoice's totals are rounded up to a whole sat. */
const coins = (msats) => (Math.ceil(msats / 1000) / 1e8).toFixed(8);
const total = (transfers, name) => transfers.reduce((sum, transfer) => sum + transfer[name], 0);

const noMethod = (...lines) =>
  failure(
    400,
    'generic-error',
    [
      'Error retrieving a matching payment method or rate.',
      'Info Creation of invoice starting',
      ...lines,
    ].join('\n'),
  );

/**
 * A store whose payment methods are lazy. `isOld` is a server before 2.4.1. `feeSats` is what it adds for a transfer on
 * the chain: for each if `feeMode` is `Always`, and otherwise for each after the first.
 */
export function imitateBtcpay({
  isOld = false,
  tolerancePercent = 0,
  feeSats = 0,
  feeMode,
  canRefund = true,
} = {}) {
  const invoices = new Map();
  const requests = [];
  const pullPayments = imitatePullPayments(OPTIONS.baseUrl);
  const state = { hasRates: true };

  const netOf = ({ transfers }) => total(transfers, 'msats') - total(transfers, 'fee');
  const isShort = (invoice) => netOf(invoice) < invoice.msats * (1 - tolerancePercent / 100);
  const nextFee = ({ transfers }, way) =>
    way === 'BTC-CHAIN' && (feeMode === 'Always' || transfers.some((transfer) => transfer.way === way))
      ? feeSats * 1000
      : 0;

  function methodsOf(invoice) {
    const paid = total(invoice.transfers, 'msats');
    return invoice.methods.map((paymentMethodId) => {
      const fees =
        total(invoice.transfers, 'fee') + (isShort(invoice) ? nextFee(invoice, paymentMethodId) : 0);
      const isLightning = paymentMethodId === 'BTC-LN';
      const destination = `${isLightning ? 'lnbcrt' : 'bcrt1q'}${invoice.id.toLowerCase()}`;
      const link = isLightning
        ? `lightning:${destination}`
        : `bitcoin:${destination}?amount=${coins(Math.max(invoice.msats + fees - paid, 0))}`;
      return {
        activated: !invoice.isLazy,
        destination: invoice.isLazy ? null : destination,
        paymentLink: invoice.isLazy ? '' : link,
        totalPaid: coins(paid),
        amount: coins(invoice.msats + fees),
        paymentMethodId,
        currency: 'BTC',
        payments: invoice.transfers
          .filter(({ way }) => way === paymentMethodId)
          .map(({ msats, receivedDate }) => ({
            value: (msats / 1e11).toFixed(isLightning ? 11 : 8),
            receivedDate,
          })),
      };
    });
  }

  const modelOf = (invoice, withMethods) => ({
    id: invoice.id,
    storeId: OPTIONS.storeId,
    amount: invoice.amount,
    currency: invoice.currency,
    checkoutLink: `${OPTIONS.baseUrl}/i/${invoice.id}`,
    status: invoice.status,
    additionalStatus: invoice.additionalStatus,
    expirationTime: invoice.expirationTime,
    metadata: invoice.metadata,
    ...(!isOld && { paymentMethods: withMethods ? methodsOf(invoice) : [] }),
  });

  function create({ amount: asked, currency, metadata = {}, checkout = {} }) {
    const { paymentMethods = METHODS, lazyPaymentMethods = true, expirationMinutes = 15 } = checkout;
    if (!paymentMethods.every((id) => METHODS.includes(id)))
      return invalid('Checkout.PaymentMethods[0]', 'Invalid PaymentMethodId');
    const { sats, decimals } = CURRENCIES[currency.toUpperCase()] ?? {};
    if (!sats || !state.hasRates)
      return noMethod(`Error BTC-CHAIN: Unable to get rate(s) BTC_${currency}, this payment method disabled`);
    const amount = asked.split('.')[1]?.length > decimals ? Number(asked).toFixed(decimals) : asked;
    const methods = paymentMethods.filter((id) => id !== 'BTC-CHAIN' || amount * sats >= DUST_SATS);
    if (methods.length === 0)
      return noMethod('Error BTC-CHAIN: Payment method unavailable (Amount below the dust threshold.)');
    const invoice = {
      id: `Invoice${invoices.size + 1}`,
      amount,
      currency: currency.toUpperCase(),
      msats: Math.round(amount * sats * 1000),
      methods,
      isLazy: lazyPaymentMethods,
      expirationTime: seconds() + expirationMinutes * 60,
      status: 'New',
      additionalStatus: 'None',
      transfers: [],
      metadata,
    };
    invoices.set(invoice.id, invoice);
    return Response.json(modelOf(invoice));
  }

  function refund({ id, status, transfers, methods }, body) {
    if (!canRefund) return failure(403, 'missing-permission', 'Insufficient API Permissions');
    if (!['Settled', 'Invalid'].includes(status) && !(status === 'Expired' && transfers.length > 0))
      return failure(400, 'non-refundable', 'Cannot refund this invoice');
    const {
      name = `Refund ${id}`,
      refundVariant,
      customAmount,
      customCurrency,
      payoutMethodId = methods[0],
    } = body;
    if (!METHODS.includes(payoutMethodId))
      return invalid('PayoutMethodId', 'Please select one of the payment methods');
    if (refundVariant !== 'Custom' || !(customAmount > 0))
      return invalid('CustomAmount', 'Amount must be greater than 0');
    if (!CURRENCIES[customCurrency]) return invalid('CustomCurrency', 'Invalid currency');
    return pullPayments.create({ name, amount: customAmount, currency: customCurrency, payoutMethodId });
  }

  async function fetch(url, init) {
    requests.push({ url, ...init });
    const { pathname, searchParams } = new URL(url);
    const path = pathname.match(/^\/shop\/api\/v1(\/.*)$/)?.[1] ?? '';
    if (path.startsWith('/pull-payments/')) return pullPayments.get(path);
    const [, storeId, id, part] =
      path.match(/^\/stores\/(\w+)\/invoices(?:\/([^/]+)(?:\/(payment-methods|refund))?)?$/) ?? [];
    if (!storeId) return new Response(null, { status: 404 });
    if (init.headers.authorization !== `token ${OPTIONS.apiKey}`)
      return failure(401, 'unauthenticated', 'Authentication is required');
    const invoice = invoices.get(id);
    // A recent server finds the invoice's store while it authorizes, so an unknown invoice is forbidden.
    if (storeId !== OPTIONS.storeId || (id && !invoice && !isOld))
      return failure(403, 'missing-permission', 'Insufficient API Permissions');
    if (!id)
      return init.body
        ? create(JSON.parse(init.body))
        : Response.json([...invoices.values()].slice(-1).map((one) => modelOf(one)));
    if (!invoice) return failure(404, 'invoice-not-found', 'The invoice was not found');
    if (invoice.status === 'New' && invoice.expirationTime * 1000 <= Date.now()) invoice.status = 'Expired';
    if (part === 'refund') return refund(invoice, JSON.parse(init.body));
    return Response.json(
      part ? methodsOf(invoice) : modelOf(invoice, searchParams.get('includePaymentMethods') === 'true'),
    );
  }

  /** A transfer that has yet to confirm: by default of what is due, by the invoice's first method. */
  function send({ id }, sats, method) {
    const invoice = invoices.get(id);
    const way = method ?? invoice.methods[0];
    const fee = nextFee(invoice, way);
    const msats = sats === undefined ? invoice.msats + fee : Math.round(sats * 1000);
    invoice.transfers.push({ way, msats, fee, receivedDate: seconds() });
    if (isShort(invoice)) invoice.additionalStatus = 'PaidPartial';
    else if (invoice.status === 'Expired') invoice.additionalStatus = 'PaidLate';
    else
      Object.assign(invoice, {
        status: 'Processing',
        additionalStatus: netOf(invoice) > invoice.msats ? 'PaidOver' : 'None',
      });
  }

  function pay(payment, sats, method) {
    send(payment, sats, method);
    const invoice = invoices.get(payment.id);
    if (invoice.status === 'Processing') invoice.status = 'Settled';
  }

  function signed(event, secret = OPTIONS.webhookSecret) {
    const ids = { deliveryId: 'Delivery1', originalDeliveryId: 'Delivery1', storeId: OPTIONS.storeId };
    const body = JSON.stringify({ ...ids, ...event }, null, 2);
    const headers = { 'BTCPay-Sig': `sha256=${createHmac('sha256', secret).update(body).digest('hex')}` };
    return new Request('https://shop.invalid/webhook', { method: 'POST', headers, body });
  }

  return {
    options: { ...OPTIONS, fetch },
    requests,
    state,
    pullPayments,
    send,
    pay,
    payPart: (payment) => pay(payment, invoices.get(payment.id).msats / 2000),
    expire: ({ id }) => Object.assign(invoices.get(id), { status: 'Expired' }),
    /** As the store's operator can. */
    mark: ({ id }, status) => Object.assign(invoices.get(id), { status, additionalStatus: 'Marked' }),
    delivery: ({ id }, secret) =>
      signed({ type: 'InvoiceSettled', invoiceId: id, metadata: invoices.get(id)?.metadata }, secret),
    /** The event of a claim on a refund, which names no invoice. */
    payoutDelivery: ({ id }) => signed({ type: 'PayoutUpdated', payoutId: 'Payout1', pullPaymentId: id }),
  };
}
