// How the shop takes money: cards through Stripe, coins through Dedyx, and Lightning through LNbits.
import { addAmounts, dedyx } from 'tillwatch/merchant';
import { lnbits, stripe } from 'tillwatch/providers';
import type { Money, Order, Provider, Till } from 'tillwatch/till';
import type { Settings } from './shop.ts';

/** What a buyer can choose. A form sends the `name`, and a button shows the `label`. */
export interface Way {
  name: string;
  label: string;
  provider: string;
  method: string | null;
}

const WAYS: Way[] = [
  { name: 'card', label: 'by card', provider: 'card', method: null },
  { name: 'USDT', label: 'with USDT', provider: 'crypto', method: 'USDT' },
  { name: 'TRX', label: 'with TRX', provider: 'crypto', method: 'TRX' },
  { name: 'Lightning', label: 'with Lightning', provider: 'lightning', method: null },
];

export const waysOf = (till: Till): Way[] => WAYS.filter(({ provider }) => till.providers.includes(provider));

/** Whether the order is to be paid this way already. */
export const uses = (order: Order, { provider, method }: Way): boolean =>
  order.provider === provider && order.method === method;

/** What a euro buys, in hundredths of each coin. These are made up: fetch today's before going live. */
const RATES: Record<string, bigint> = { 'EUR/USDT': 108n, 'EUR/TRX': 450n };

/** Dedyx converts nothing, so the shop does. Stripe and LNbits take the price as it is. */
export function quote({ amount, currency, provider, method }: Order): Money {
  if (provider !== 'crypto') return { amount, currency };
  const coin = method ?? 'USDT';
  const rate = RATES[`${currency}/${coin}`];
  if (!rate) throw new Error(`The shop has no rate from ${currency} to ${coin}`);
  const [whole, fraction = ''] = amount.split('.');
  const converted = `${BigInt(whole + fraction) * rate}e-${fraction.length + 2}`;
  return { amount: addAmounts(converted, '0'), currency: coin };
}

/**
 * The names of the fields and the signature's scheme are the sandbox's, since the Dedyx documentation
 * that we have gives neither. Check them before going live.
 */
const throughDedyx = (apiKey: string, settings: Settings): Provider =>
  dedyx({ apiKey, baseUrl: settings.DEDYX_URL ?? '' }).provider({
    fields: {
      id: 'id',
      amount: 'amount',
      currency: 'currency',
      received: 'paid_amount',
      address: 'address',
      network: 'network',
    },
    // Dedyx refuses a second open payment of the same amount on one wallet address. So each payment
    // gets its own last digits: 26.892 becomes 26.892001, then 26.892002, and so on.
    body: (order, { serial, quote }) => ({
      order_id: order.id,
      amount: addAmounts(quote.amount, `${serial % 10_000}e-6`),
      currency: quote.currency,
      network: 'TRON',
    }),
    webhook: { scheme: 'standard', secret: settings.DEDYX_WEBHOOK_SECRET, paymentId: 'data.id' },
  });

const throughStripe = (apiKey: string, settings: Settings): Provider =>
  stripe({
    apiKey,
    account: 'shop',
    shopUrl: settings.SHOP_URL,
    webhookSecret: settings.STRIPE_WEBHOOK_SECRET,
    baseUrl: settings.STRIPE_URL,
  });

const throughLnbits = (apiKey: string, settings: Settings): Provider =>
  lnbits({
    apiKey,
    adminKey: settings.LNBITS_ADMIN_KEY,
    baseUrl: settings.LNBITS_URL ?? '',
    webhookUrl: new URL('/webhook/lightning', settings.SHOP_URL).href,
    webhookSecret: settings.LNBITS_WEBHOOK_SECRET,
  });

/** Each provider whose key is set. Its webhooks come to `/webhook/` and its name. */
export const providersOf = (settings: Settings): Record<string, Provider> => ({
  ...(settings.STRIPE_KEY && { card: throughStripe(settings.STRIPE_KEY, settings) }),
  ...(settings.DEDYX_KEY && { crypto: throughDedyx(settings.DEDYX_KEY, settings) }),
  ...(settings.LNBITS_KEY && { lightning: throughLnbits(settings.LNBITS_KEY, settings) }),
});
