import { isLess, plain, sum } from '../common/decimal.js';
import { v1Root } from '../common/http.js';
import { flag, refuse } from '../common/options.js';
import { ProviderError } from '../till/provider/error.js';
import type { Provider, ProviderPayment, ProviderRefund } from '../till/provider/types.js';
import { createVerifier } from '../webhook/verifier.js';
import { ifOurs } from './delivery.js';
import { jsonClient } from './http.js';
import {
  checkProviderOptions,
  type OwnRules,
  type ProviderOptions,
  type WebhookSecret,
  webhookSecret,
  webhookUrl,
} from './options.js';
import { type Outcomes, outcomeOf } from './outcome.js';

/** The options of `nowpayments`. Only the `apiKey` that made a payment can read it. */
export interface NowpaymentsOptions extends ProviderOptions {
  /** The IPN secret key, from the account's payment settings. */
  ipnSecret?: WebhookSecret | undefined;
  /** The URL of your route for `till.webhook`. */
  webhookUrl?: string | undefined;
  /** `https://api.nowpayments.io` by default. Their sandbox is `https://api-sandbox.nowpayments.io`. */
  baseUrl?: string | undefined;
  /** Freezes the rate, so that the payment expires in minutes instead of 7 days. */
  fixedRate?: boolean | undefined;
  /** Adds further deposits to a payment's address to what it has received. `true` by default. */
  countRepeatDeposits?: boolean | undefined;
}

const rules: OwnRules<NowpaymentsOptions> = {
  ipnSecret: webhookSecret,
  webhookUrl,
  fixedRate: flag,
  countRepeatDeposits: flag,
};

interface Reply {
  payment_id: string;
  payment_status: string;
  price_amount: string;
  price_currency: string;
  pay_amount: string;
  pay_currency: string;
  actually_paid?: string | null;
  /** It holds the till's `reference`. */
  order_description?: string | null;
  updated_at?: string | null;
  pay_address: string | null;
  payin_extra_id?: string | null;
  network?: string | null;
  valid_until?: string | null;
  expiration_estimate_date?: string | null;
  /** Each further deposit to the address is a payment of its own. These are their ids. */
  payment_extra_ids?: string[] | null;
}

const OUTCOMES: Outcomes = {
  waiting: 'pending',
  confirming: 'checking',
  confirmed: 'checking',
  sending: 'checking',
  finished: 'paid',
  expired: 'expired',
  cancelled: 'cancelled',
  canceled: 'cancelled',
  failed: 'failed',
  refunded: 'failed',
  partially_paid: 'failed',
};

/** Each costs a request, at every read of its payment. */
const MOST_REPEAT_DEPOSITS = 5;

type Reading = ProviderPayment & { received: string; refunds: readonly ProviderRefund[] };

function paymentOf(reply: Reply): Reading {
  const { payment_id: id, payment_status: status } = reply;
  if (!id || !reply.pay_currency || !reply.price_currency) throw new Error('NOWPayments gave no payment');
  const [currency, priceCurrency] = [reply.pay_currency.toUpperCase(), reply.price_currency.toUpperCase()];
  const [amount, received] = [plain(reply.pay_amount), plain(reply.actually_paid ?? '0')];
  const changedAt = Date.parse(reply.updated_at ?? '') || undefined;
  const deadline = reply.valid_until ?? reply.expiration_estimate_date;
  const isRefunded = status === 'refunded' && received !== '0';
  return {
    id,
    outcome: isRefunded && !isLess(received, amount) ? 'paid' : outcomeOf(OUTCOMES, status),
    status,
    amount,
    currency,
    received,
    price:
      currency === priceCurrency ? undefined : { amount: plain(reply.price_amount), currency: priceCurrency },
    paidAt: status === 'finished' || status === 'partially_paid' ? changedAt : undefined,
    refunds: isRefunded ? [{ id, amount: received, status: 'succeeded', at: changedAt }] : [],
    reference: reply.order_description || null,
    network: reply.network?.toUpperCase(),
    address: reply.pay_address,
    memo: reply.payin_extra_id,
    expiresAt: deadline ? Date.parse(deadline) : undefined,
  };
}

const withOtherMoney = (payment: Reading, words: string): Reading => ({
  ...payment,
  otherMoney: payment.otherMoney ? `${payment.otherMoney} and ${words}` : words,
});

/**
 * Only a finished deposit in the payment's own coin helps to pay it. One that was refunded is listed as having come and
 * gone, and one that is still on its way is left for a later read. Any other is named, for a person to look at.
 */
function withDeposit(payment: Reading, id: string, deposit: Reading | null): Reading {
  if (!deposit) return withOtherMoney(payment, `an unknown sum (deposit ${id})`);
  const { outcome, status, currency, received, refunds } = deposit;
  if (currency === payment.currency && (status === 'finished' || status === 'refunded'))
    return {
      ...payment,
      received: sum(payment.received, received),
      refunds: [...payment.refunds, ...refunds],
    };
  if (outcome === 'pending' || outcome === 'checking' || status === 'refunded') return payment;
  return withOtherMoney(
    payment,
    `${received} ${currency} (${status === 'finished' ? '' : `${status} `}deposit ${id})`,
  );
}

/** Payments through NOWPayments. Each order needs a `method`, which is the coin, such as `usdttrc20`. */
export function nowpayments(options: NowpaymentsOptions): Provider {
  checkProviderOptions('nowpayments', options, rules, ['apiKey']);
  const { apiKey, ipnSecret: secret, webhookUrl, fixedRate, countRepeatDeposits = true } = options;
  if (webhookUrl && !secret) refuse('options.ipnSecret is missing, and webhookUrl needs it');
  const root = v1Root(options.baseUrl ?? 'https://api.nowpayments.io');
  const verifier = secret ? createVerifier({ scheme: 'nowpayments', secret }) : undefined;

  const call = jsonClient<{ message?: string }>({
    name: 'NOWPayments',
    root,
    headers: { 'x-api-key': apiKey },
    fetch: options.fetch,
    secrets: [apiKey],
    reason: ({ message }) => message,
    code: (status, reason) =>
      status === 404 && /payment.* not found/i.test(reason) ? 'not_found' : undefined,
  });
  const get = (id: string, signal: AbortSignal) => call<Reply>(`/payment/${encodeURIComponent(id)}`, signal);

  /** `null` if NOWPayments will not show it to this key. */
  const depositOf = (id: string, signal: AbortSignal) =>
    get(id, signal).then(paymentOf, (error) => {
      if (error instanceof ProviderError && error.code !== 'busy') return null;
      throw error;
    });

  return {
    account: `nowpayments ${root}`,
    limits: options.limits ?? [{ size: 3, windowMs: 1000, calls: ['create'] }],
    async create({ order, amount, currency, method, reference, signal }) {
      if (!method)
        throw new ProviderError('refused', "NOWPayments needs the order's method, such as usdttrc20");
      const [price_currency, pay_currency] = [currency.toLowerCase(), method.toLowerCase()];
      const rest = {
        price_currency,
        pay_currency,
        order_id: order.id,
        order_description: reference,
        ipn_callback_url: webhookUrl,
        is_fixed_rate: fixedRate,
      };
      // It wants amounts as JSON numbers, so their digits are written in. A price in the coin itself needs no estimate.
      const names = price_currency === pay_currency ? ['price_amount', 'pay_amount'] : ['price_amount'];
      const amounts = names.map((name) => `"${name}":${plain(amount)}`);
      return paymentOf(await call<Reply>('/payment', signal, `{${amounts},${JSON.stringify(rest).slice(1)}`));
    },
    async read(id, { method, signal }) {
      const reply = await get(id, signal).catch((error) => {
        // A payment that has a method is one that the till made. It may still be live, so it must not pass for gone.
        if (error.code !== 'not_found' || !method) throw error;
        throw new Error('NOWPayments shows a payment only to the key that made it. Check apiKey');
      });
      let payment = paymentOf(reply);
      const others = (countRepeatDeposits && reply.payment_extra_ids) || [];
      for (const other of others.slice(0, MOST_REPEAT_DEPOSITS)) {
        payment = withDeposit(payment, other, await depositOf(other, signal));
      }
      if (others.length <= MOST_REPEAT_DEPOSITS) return payment;
      return withOtherMoney(payment, `the rest of ${others.length} further deposits`);
    },
    ...(verifier && {
      async webhook(request, context) {
        const delivery = await verifier.verify(request);
        const [id, parentId] = [delivery.field('payment_id'), delivery.field('parent_payment_id')];
        // A further deposit does not show the reference of its payment.
        return parentId ?? ifOurs(id, delivery.field('order_description'), context);
      },
    }),
  };
}
