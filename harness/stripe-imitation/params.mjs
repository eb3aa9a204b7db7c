// Stripe's form encoding, and the checks that it makes before an endpoint runs.
/** @import Stripe from 'stripe' */
import { ApiError } from './account.mjs';

/**
 * The parameters of `T` that the imitation takes. One that the SDK's types lack is a type error.
 * @template T
 * @typedef {true | (T extends (infer Item)[] ? [Known<Item>] : { [Name in keyof T]?: Known<NonNullable<T[Name]>> })} Known
 */

/** @type {Known<Stripe.Checkout.SessionCreateParams>} */
export const SESSION_CREATE = {
  mode: true,
  line_items: [
    { quantity: true, price_data: { currency: true, unit_amount: true, product_data: { name: true } } },
  ],
  allowed_payment_method_types: true,
  success_url: true,
  cancel_url: true,
  expires_at: true,
  metadata: true,
  payment_intent_data: { description: true, metadata: true },
  expand: true,
};

/** @type {Known<Stripe.RefundCreateParams>} */
export const REFUND_CREATE = {
  payment_intent: true,
  charge: true,
  amount: true,
  metadata: true,
  expand: true,
};

/** @type {Known<Stripe.Checkout.SessionRetrieveParams | Stripe.Checkout.SessionExpireParams>} */
export const RETRIEVE = { expand: true };

/** @type {Known<Stripe.Checkout.SessionListParams>} */
export const SESSION_LIST = { payment_intent: true, limit: true, starting_after: true };

/** @type {Known<Stripe.RefundListParams & Stripe.DisputeListParams>} */
export const CHARGE_LIST = { payment_intent: true, charge: true, limit: true, starting_after: true };

/** Stripe counts these in whole units. It counts the rest in hundredths, but for five in thousandths. */
const WHOLE_UNITS = /^(bif|clp|djf|gnf|jpy|kmf|krw|mga|pyg|rwf|vnd|vuv|xaf|xof|xpf)$/;
const THOUSANDTHS = /^(bhd|jod|kwd|omr|tnd)$/;

/** An amount in Stripe's units as decimal text. @param {number} amount @param {string} currency */
export function decimalText(amount, currency) {
  const places = WHOLE_UNITS.test(currency) ? 0 : THOUSANDTHS.test(currency) ? 3 : 2;
  return (amount / 10 ** places).toFixed(places);
}

/** `a[0][b]=c` as `{ a: [{ b: 'c' }] }`. @param {string} form @param {unknown} known @returns {any} */
export function parseParams(form, known) {
  const params = {};
  for (const [name, value] of new URLSearchParams(form)) {
    const path = name.replaceAll(']', '').split('[');
    /** @type {any[]} */
    let [holder, rule] = [params, known];
    path.forEach((step, depth) => {
      if (rule !== true) rule = Array.isArray(rule) ? rule[0] : Object.hasOwn(rule, step) && rule[step];
      if (!rule)
        throw new ApiError(400, `Received unknown parameter: ${name}`, {
          code: 'parameter_unknown',
          param: name,
        });
      const [place, next] = [step || holder.length, path[depth + 1]];
      holder[place] ??= next === undefined ? value : /^\d*$/.test(next) ? [] : Object.create(null);
      holder = holder[place];
    });
    if (value === '')
      throw new ApiError(400, `${name} is empty.`, { code: 'parameter_invalid_empty', param: name });
    if (path.includes('metadata') && (value.length > 500 || String(path.at(-1)).length > 40))
      throw new ApiError(400, 'Metadata takes keys of 40 characters and values of 500.', { param: name });
  }
  return params;
}

/** @template T @param {T | undefined} value @param {string} param */
export function required(value, param) {
  if (value === undefined)
    throw new ApiError(400, `Missing required param: ${param}.`, { code: 'parameter_missing', param });
  return value;
}

/** @param {unknown} value @param {string} param @param {string} currency */
export function amountIn(value, param, currency) {
  if (!/^\d+$/.test(String(value)))
    throw new ApiError(400, `Invalid integer: ${value}`, { code: 'parameter_invalid_integer', param });
  const step = /^(isk|ugx)$/.test(currency) ? 100 : THOUSANDTHS.test(currency) ? 10 : 1;
  if (Number(value) % step)
    throw new ApiError(400, `Amounts in ${currency} must be divisible by ${step}.`, { param });
  return Number(value);
}

/** A new session's total and currency. @param {Stripe.Checkout.SessionCreateParams} params @param {number} now In seconds. */
export function checkSession(params, now) {
  if (required(params.mode, 'mode') !== 'payment')
    throw new ApiError(400, 'Only the mode payment is imitated.');
  required(params.success_url, 'success_url');
  for (const param of /** @type {const} */ (['success_url', 'cancel_url'])) {
    if (!URL.canParse(params[param] ?? 'unset:'))
      throw new ApiError(400, 'Not a valid URL', { code: 'url_invalid', param });
  }
  const life = Number(params.expires_at ?? now + 3600) - now;
  if (!(life >= 1800 && life <= 24 * 3600))
    throw new ApiError(400, 'expires_at must be from 30 minutes to 24 hours away.', { param: 'expires_at' });

  const items = required(params.line_items, 'line_items');
  const currency = required(items[0]?.price_data?.currency, 'currency').toLowerCase();
  if (!Intl.supportedValuesOf('currency').includes(currency.toUpperCase()))
    throw new ApiError(400, `Invalid currency: ${currency}.`, { param: 'currency' });
  let total = 0;
  for (const { price_data, quantity } of items) {
    required(price_data?.product_data?.name, 'name');
    total +=
      amountIn(price_data?.unit_amount, 'unit_amount', currency) * Number(required(quantity, 'quantity'));
  }
  if (total < 50)
    throw new ApiError(400, 'The total is below the least charge.', { code: 'amount_too_small' });
  if (total > 99_999_999)
    throw new ApiError(400, 'The total is over eight digits.', { code: 'amount_too_large' });
  return { total, currency };
}
