import type { Shown } from './wording.js';

/** An amount and its currency, as the card writes them. */
export interface Sum {
  amount: string;
  currency: Shown;
}

/** Letter case does not count. */
export const isSameCurrency = (a: Shown, b: Shown): boolean => `${a}`.toLowerCase() === `${b}`.toLowerCase();

/** `NumberFormat` alone would give two decimals to any three letters, such as `sat`. */
const isNationalCurrency = (code: string) =>
  /^[a-z]{3}$/i.test(code) && new Intl.DisplayNames('en', { type: 'currency', fallback: 'none' }).of(code);

/** Gives a national currency its capitals and usual decimals, as in `24.90 EUR`. No digit is ever dropped. */
export function sumOf(amount: Shown, currency: Shown): Sum | undefined {
  if (!amount) return undefined;
  if (!currency || !isNationalCurrency(currency)) return { amount, currency };
  const usual = new Intl.NumberFormat('en', { style: 'currency', currency }).resolvedOptions();
  const padded = amount.replace(/^(\d+)\.?(\d*)$/, (_, whole: string, fraction: string) => {
    const decimals = fraction.padEnd(usual.minimumFractionDigits ?? 0, '0');
    return decimals ? `${whole}.${decimals}` : whole;
  });
  return { amount: padded, currency: usual.currency };
}
