import type { Payment } from '../index.js';

/** How what has arrived compares with what was asked for. */
export interface Balance {
  /** Whether any money is known to have arrived. */
  arrived: boolean;
  /** What is still to come. It is `null` if nothing is, or if either amount is no plain decimal. */
  missing: string | null;
  overpaid: boolean;
}

const DECIMAL = /^(\d{1,200})(?:\.(\d{1,200}))?$/;

/** `a - b`, exactly, with as many decimal places as the longer of the two has. */
function subtract(a: string | null, b: string | null): string | undefined {
  const [, aWhole, aFraction = ''] = DECIMAL.exec(a ?? '') ?? [];
  const [, bWhole, bFraction = ''] = DECIMAL.exec(b ?? '') ?? [];
  if (!aWhole || !bWhole) return undefined;
  const places = Math.max(aFraction.length, bFraction.length);
  const units =
    BigInt(aWhole + aFraction.padEnd(places, '0')) - BigInt(bWhole + bFraction.padEnd(places, '0'));
  const digits = String(units < 0 ? -units : units).padStart(places + 1, '0');
  const size = places ? `${digits.slice(0, -places)}.${digits.slice(-places)}` : digits;
  return units < 0 ? `-${size}` : size;
}

/** This also holds for text that is no plain decimal, such as `24,90`. */
const isNonZero = (amount: string | null | undefined) => /[1-9]/.test(amount ?? '');

/** Compares a payment's `received` with its `amount`. */
export function balanceOf(payment: Payment | null): Balance {
  const difference = payment ? subtract(payment.amount, payment.received) : undefined;
  const overpaid = difference?.[0] === '-';
  return {
    arrived: isNonZero(payment?.received),
    missing: difference && !overpaid && isNonZero(difference) ? difference : null,
    overpaid,
  };
}
