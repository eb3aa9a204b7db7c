import { type Payment, type PaymentLayout } from '../common/payment.js';
/**
 * Reads a payment from the `text` of a reply, keeping every digit of its amount.
 * Throws an `ApiError` with the code `bad_response` if it finds no status there.
 */
export declare function readPayment(text: string, layout?: PaymentLayout): Payment;
/**
 * Compares two decimals exactly: -1 if `a` is less than `b`, 0 if they are equal, 1 if it is more.
 * Throws a `TypeError` for anything but decimal text, so a missing amount never counts as enough.
 */
export declare function compareAmounts(a: string | null, b: string | null): -1 | 0 | 1;
