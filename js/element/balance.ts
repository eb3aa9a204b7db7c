/** How what has arrived compares with what was asked for. */
export interface Balance {
  /** Whether any money is known to have arrived. */
  arrived: boolean;
  /** What is still to come, if anything. Like `overpaid`, it is known only if both amounts are plain decimals. */
  missing?: string;
  overpaid?: boolean;
  /** The two are written differently, and not both as plain decimals. `1,000` may be one or a thousand. */
  mayDiffer?: boolean;
}

const DECIMAL = /^(\d{1,200})(?:\.(\d{1,200}))?$/;

/** Any digit but zero means money, even in text that is no plain decimal, such as `24,90`. */
export const isAboveZero = (amount: string | null | undefined): boolean => /[1-9]/.test(amount ?? '');

/** Compares a payment's `received` with its `amount`, exactly. */
export function balanceOf(payment: Record<'amount' | 'received', string | null> | null): Balance {
  const { amount, received } = payment ?? {};
  const arrived = isAboveZero(received);
  const [, dueWhole, dueFraction = ''] = DECIMAL.exec(amount ?? '') ?? [];
  const [, sentWhole, sentFraction = ''] = DECIMAL.exec(received ?? '') ?? [];
  if (!received) return { arrived };
  if (!dueWhole || !sentWhole) return { arrived, mayDiffer: amount ? amount !== received : !arrived };

  // Both are counted in the last decimal place that either has: 24.90 less 1 is 2490 less 100.
  const places = Math.max(dueFraction.length, sentFraction.length);
  const rest =
    BigInt(dueWhole + dueFraction.padEnd(places, '0')) - BigInt(sentWhole + sentFraction.padEnd(places, '0'));
  if (rest <= 0) return { arrived, overpaid: rest < 0 };
  const digits = String(rest).padStart(places + 1, '0');
  return { arrived, missing: places ? `${digits.slice(0, -places)}.${digits.slice(-places)}` : digits };
}
