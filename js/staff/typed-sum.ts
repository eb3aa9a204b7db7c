// Sums as people type them, in any country's way. One that can mean two numbers is never guessed at.
import { plain } from '../common/decimal.js';
import { usualForm } from './money.js';

/** The till's limit for an amount. */
const LONGEST_SUM = 100;

/** A whole part, with or without its thousands set apart, and any decimals: with a point, and with a comma. */
const NOTATIONS = [
  /^(\d*|[1-9]\d{0,2}(?:(?:,\d{3})+|(?:[ '’]\d{3})+|(?:,\d\d)+,\d{3}))(?:\.(\d*|-))?$/,
  /^(\d*|[1-9]\d{0,2}(?:(?:\.\d{3})+|(?:[ '’]\d{3})+))(?:,(\d*|-))?$/,
];

/** The ways to write a currency beside a sum, in capitals: its code, and any sign such as €. */
function namesOf(currency: string): string[] {
  if (!/^[a-z]{3}$/i.test(currency)) return [currency.toUpperCase()];
  const signs = ['symbol', 'narrowSymbol'] as const;
  const parts = signs.flatMap((currencyDisplay) =>
    new Intl.NumberFormat('en', { style: 'currency', currency, currencyDisplay }).formatToParts(1),
  );
  return [currency, ...parts.filter(({ type }) => type === 'currency').map(({ value }) => value)].map(
    (name) => name.toUpperCase(),
  );
}

function withoutCurrency(text: string, currency: string): string {
  for (const name of namesOf(currency)) {
    if (text.startsWith(name)) return text.slice(name.length).trim();
    if (text.endsWith(name)) return text.slice(0, -name.length).trim();
  }
  return text;
}

/** Each number that the text can mean as a sum in this currency: none for `fifty`, one for `50,00`, two for `1,000`. */
export function meaningsOf(typed: string, currency: string): string[] {
  if (typed.length > LONGEST_SUM) return [];
  const tidy = typed.replace(/\p{Cf}/gu, '').replace(/\s+/g, ' ');
  // An input method for Chinese or Japanese types digits and points at full width.
  const narrow = tidy.replace(/[！-～￠-￦]/g, (sign) => sign.normalize('NFKC'));
  const text = withoutCurrency(narrow.trim().toUpperCase(), currency);
  if (!/\d/.test(text)) return [];
  const meanings = NOTATIONS.flatMap((notation) => {
    const [, whole, fraction = ''] = notation.exec(text) ?? [];
    return whole === undefined ? [] : [plain(`0${whole.replace(/\D/g, '')}.${fraction.replace('-', '')}0`)];
  });
  return [...new Set(meanings)];
}

/** An amount to fill a field with, written so that it has one meaning: 1.234 is `1.2340`. */
export function unambiguous(amount: string, currency: string): string {
  const forms = [usualForm(amount, currency), plain(amount)];
  return forms.find((form) => meaningsOf(form, currency).length === 1) ?? `${plain(amount)}0`;
}
