// Exact arithmetic on decimal text. Every result is plain: it has no exponent, and no needless zero.

/** The exponent is kept short, since each place of it costs a digit. */
const DECIMAL = /^(-?\d{1,200})(?:\.(\d{1,200}))?(?:e([+-]?\d{1,3}))?$/i;

/** The number `units` × 10^-`places`. */
interface Scaled {
  units: bigint;
  places: number;
}

function parse(amount: string): Scaled {
  const [, whole, fraction = '', exponent = '0'] = DECIMAL.exec(amount) ?? [];
  if (whole === undefined) throw new Error("an amount is not decimal text, such as '24.90'");
  return { units: BigInt(whole + fraction), places: fraction.length - Number(exponent) };
}

function format({ units, places }: Scaled): string {
  if (places <= 0) return String(units * 10n ** BigInt(-places));
  const digits = String(units < 0n ? -units : units).padStart(places + 1, '0');
  const text = `${digits.slice(0, -places)}.${digits.slice(-places)}`.replace(/\.?0*$/, '');
  return units < 0n ? `-${text}` : text;
}

/**
 * Moves the point to the right, or with negative `places` to the left: `'24.9'` by 2 is `'2490'`.
 * @internal
 */
export function shifted(amount: string, places: number): string {
  const scaled = parse(amount);
  return format({ ...scaled, places: scaled.places - places });
}

/**
 * The same number, as a buyer can be shown it: `'1.0e-7'` is `'0.0000001'`.
 * @internal
 */
export const plain = (amount: string): string => shifted(amount, 0);

/** @internal */
export function sum(...amounts: string[]): string {
  const terms = amounts.map(parse);
  const places = Math.max(0, ...terms.map((term) => term.places));
  const units = terms.reduce((total, term) => total + term.units * 10n ** BigInt(places - term.places), 0n);
  return format({ units, places });
}

/** @internal */
export const difference = (amount: string, less: string): string =>
  sum(amount, less.startsWith('-') ? less.slice(1) : `-${less}`);

/** @internal */
export const isLess = (amount: string, than: string): boolean => difference(amount, than).startsWith('-');

/**
 * How many decimals it needs: `'24.90'` needs one.
 * @internal
 */
export const decimalsOf = (amount: string): number => plain(amount).split('.')[1]?.length ?? 0;

/**
 * Drops the digits after that many `decimals`.
 * @internal
 */
export function roundedDown(amount: string, decimals: number): string {
  const { units, places } = parse(amount);
  return format({ units: units - (units % 10n ** BigInt(Math.max(places - decimals, 0))), places });
}

/**
 * The least number with that many `decimals` which is no less than `amount`.
 * @internal
 */
export function roundedUp(amount: string, decimals: number): string {
  const lower = roundedDown(amount, decimals);
  return isLess(lower, amount) ? sum(lower, shifted('1', -decimals)) : lower;
}
