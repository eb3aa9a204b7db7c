// Stripe writes each sum as a whole number, of a unit that depends on the currency.

import { decimalsOf, shifted } from '../../common/decimal.js';
import type { Money } from '../../till/order-types.js';
import { ProviderError } from '../../till/provider/error.js';

interface Units {
  /** Stripe's unit is 10^-`places` of the currency. */
  places: number;
  /** The decimals that Stripe can charge. */
  charged: number;
  /** The decimals that people write. */
  written: number;
}

function unitsOf(currency: string): Units {
  if (/^(bif|clp|djf|gnf|jpy|kmf|krw|mga|pyg|rwf|vnd|vuv|xaf|xof|xpf)$/i.test(currency))
    return { places: 0, charged: 0, written: 0 };
  // These have lost their decimals, but Stripe still counts them in hundredths.
  if (/^(isk|ugx)$/i.test(currency)) return { places: 2, charged: 0, written: 0 };
  if (/^(bhd|jod|kwd|omr|tnd)$/i.test(currency)) return { places: 3, charged: 2, written: 3 };
  return { places: 2, charged: 2, written: 2 };
}

/**
 * 24.90 EUR is `'2490'`. A sum that would have to be rounded is refused.
 * @internal
 */
export function toStripeAmount({ amount, currency }: Money): string {
  const { places, charged } = unitsOf(currency);
  if (decimalsOf(amount) <= charged) return shifted(amount, places);
  const allowed = charged ? `${charged} decimals at most` : 'no decimals';
  const message = `Stripe takes ${currency.toUpperCase()} with ${allowed}, and ${amount} has ${decimalsOf(amount)}`;
  throw new ProviderError('refused', message, { final: true });
}

/**
 * `'2490'` in EUR is `'24.90'`.
 * @internal
 */
export function fromStripeAmount(amount: string, currency: string): string {
  if (!/^\d+$/.test(amount)) throw new Error('Stripe gave an amount that is not a whole number');
  const { places, written } = unitsOf(currency);
  const [whole = '', fraction = ''] = shifted(amount, -places).split('.');
  return fraction || written ? `${whole}.${fraction.padEnd(written, '0')}` : whole;
}
