import { type Payment, type PaymentLayout } from '../common/payment.js';
/**
 * Reads a payment from the `text` of a reply, keeping every digit of its amounts. `expiresIn` counts from now.
 * Throws an `ApiError` with the code `bad_response` if it finds no status there, or if a field's function throws.
 */
export declare function readPayment(text: string, layout?: PaymentLayout): Payment;
/**
 * Compares two decimals exactly: -1 if `a` is less than `b`, 0 if they are equal, 1 if it is more.
 * Throws a `TypeError` for anything but decimal text, so a missing amount never counts as enough.
 */
export declare function compareAmounts(a: string | null, b: string | null): -1 | 0 | 1;
/**
 * Adds two decimals exactly: `'0.10'` and `'0.2'` make `'0.3'`. The sum has no needless zero.
 * Throws a `TypeError` for whatever `compareAmounts` refuses, and for a sum of more than a million digits.
 */
export declare function addAmounts(a: string | null, b: string | null): string;
