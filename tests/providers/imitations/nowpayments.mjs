// NOWPayments' API for payments, after its reference and its SDK. Like the real one, it keeps amounts as floats.
import { createHmac } from 'node:crypto';

const OPTIONS = {
  baseUrl: 'https://nowpayments.invalid',
  apiKey: 'made-up-nowpayments-key',
  ipnSecret: 'made-up-ipn-secret',
  webhookUrl: 'https://shop.invalid/webhook',
};
const COINS = {
  usdttrc20: { forOneEuro: 1.25, network: 'trx' },
  xrp: { forOneEuro: 2, network: 'xrp', memo: '4000000001' },
};
const MINUTE = 60_000;

const failure = (statusCode, code, message) =>
  Response.json({ status: false, statusCode, code, message }, { status: statusCode });
const after = (ms) => new Date(Date.now() + ms).toISOString();

export function imitateNowpayments() {
  const payments = new Map();
  const requests = [];

  function add(values) {
    const payment = {
      payment_id: 5_000_000_001 + payments.size,
      actually_paid: 0,
      payment_extra_ids: null,
      updated_at: after(0),
      ...values,
    };
    payments.set(String(payment.payment_id), payment);
    return payment;
  }

  function create(request) {
    const { price_amount, price_currency, pay_amount, pay_currency, order_id, is_fixed_rate } = request;
    const coin = COINS[pay_currency];
    if (typeof price_amount !== 'number')
      return failure(400, 'INVALID_REQUEST_PARAMS', 'price_amount must be a number');
    if (!coin) return failure(400, 'CURRENCY_UNAVAILABLE', `Currency ${pay_currency} is unavailable`);
    if (price_amount < 1) return failure(400, 'AMOUNT_MINIMAL_ERROR', 'amountTo is too small');
    const { actually_paid, payment_extra_ids, ...payment } = add({
      payment_status: 'waiting',
      pay_address: `Address${payments.size + 1}`,
      payin_extra_id: coin.memo ?? null,
      price_amount,
      price_currency,
      pay_amount: pay_amount ?? Number((price_amount * coin.forOneEuro).toFixed(6)),
      pay_currency,
      order_id,
      order_description: request.order_description ?? null,
    });
    // Only this reply has the id as text, the network and the deadlines.
    const onlyHere = {
      payment_id: String(payment.payment_id),
      network: coin.network,
      expiration_estimate_date: after(20 * MINUTE),
      valid_until: after(is_fixed_rate ? 10 * MINUTE : 7 * 24 * 60 * MINUTE),
    };
    return Response.json({ ...payment, ...onlyHere }, { status: 201 });
  }

  async function fetch(url, init) {
    requests.push({ url, ...init });
    const [route, id] = new URL(url).pathname.match(/^\/v1\/payment(?:\/([^/]+))?$/) ?? [];
    if (!route) return failure(404, 'NOT_FOUND', 'Endpoint not found');
    if (init.headers['x-api-key'] !== OPTIONS.apiKey)
      return failure(403, 'INVALID_API_KEY', 'Invalid api key');
    if (!id) return create(JSON.parse(init.body));
    return payments.has(id)
      ? Response.json(payments.get(id))
      : failure(404, 'NOT_FOUND', 'Payment not found');
  }

  const set = ({ id }, values) => Object.assign(payments.get(id), { updated_at: after(0) }, values);
  const askedBy = ({ id }) => payments.get(id).pay_amount;

  return {
    options: { ...OPTIONS, fetch },
    requests,
    set,
    pay: (payment) => set(payment, { payment_status: 'finished', actually_paid: askedBy(payment) }),
    payPart: (payment) =>
      set(payment, { payment_status: 'partially_paid', actually_paid: askedBy(payment) / 2 }),
    expire: (payment) => set(payment, { payment_status: 'expired' }),
    /** As their support does, on request. */
    refundThere: (payment) => set(payment, { payment_status: 'refunded' }),
    /** Further money on a payment's address. It becomes a payment of its own, which has yet to be confirmed. */
    deposit({ id }, amount, coin = payments.get(id).pay_currency) {
      const parent = payments.get(id);
      const { payment_id: parent_payment_id, ...terms } = parent;
      const { payment_id } = add({
        ...terms,
        ...{ payment_status: 'confirming', pay_amount: amount, actually_paid: amount, pay_currency: coin },
        ...{ parent_payment_id, order_id: null, order_description: null, payment_extra_ids: null },
      });
      parent.payment_extra_ids = [...(parent.payment_extra_ids ?? []), payment_id];
      return { id: String(payment_id) };
    },
    delivery({ id }, secret = OPTIONS.ipnSecret) {
      const event = payments.get(id);
      const signature = createHmac('sha512', secret)
        .update(JSON.stringify(event, Object.keys(event).sort()))
        .digest('hex');
      return new Request(OPTIONS.webhookUrl, {
        method: 'POST',
        headers: { 'x-nowpayments-sig': signature },
        body: JSON.stringify(event),
      });
    },
  };
}
