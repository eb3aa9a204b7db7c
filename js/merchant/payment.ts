import { checkOptions, refuse } from '../common/options.js';
import { layoutRules, type Payment, type PaymentLayout, toPayment } from '../common/payment.js';
import { core } from './core.js';
import { ApiError } from './error.js';

/**
 * Reads a payment from the `text` of a reply, keeping every digit of its amount.
 * Throws an `ApiError` with the code `bad_response` if it finds no status there.
 */
export function readPayment(text: string, layout: PaymentLayout = {}): Payment {
  if (typeof text !== 'string') refuse("readPayment takes a reply's text, since parsed data has lost digits");
  checkOptions(layout, layoutRules);
  const payment = core().readPayment(text, JSON.stringify(layout));
  if (payment) return toPayment(payment);
  const path = layout.fields?.status ?? 'status';
  const message = `the reply is not JSON with a status at "${path}"; if it is elsewhere, set fields.status`;
  throw new ApiError({ code: 'bad_response', message });
}

/**
 * Compares two decimals exactly: -1 if `a` is less than `b`, 0 if they are equal, 1 if it is more.
 * Throws a `TypeError` for anything but decimal text, so a missing amount never counts as enough.
 */
export function compareAmounts(a: string | null, b: string | null): -1 | 0 | 1 {
  if (a === null || b === null) {
    refuse("an amount is null; set fields.amount to where the provider's reply holds it");
  }
  if (typeof a !== 'string' || typeof b !== 'string') {
    refuse("an amount must be a string such as '19.90', since a number cannot hold every decimal");
  }
  const order = core().compareAmounts(a, b) as -1 | 0 | 1 | undefined;
  return order ?? refuse("an amount must be a decimal such as '1999.90', with no comma, space or currency");
}
