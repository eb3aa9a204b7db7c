// The simulation counts in whole millionths, so that it shares no arithmetic with the till.

/** A sum with more digits than that is `NaN`, which equals nothing. */
export const units = (text) => (/\.\d{6}\d*[1-9]/.test(text) ? Number.NaN : Math.round(Number(text) * 1e6));

export const decimal = (millionths) => (Math.round(millionths) / 1e6).toFixed(6);

/** A decimal text times a number. */
export const times = (text, factor) => decimal(units(text) * factor);

/** Rounds millionths up to a sum that can be sent: for euros, whole cents. */
export function payable(millionths, currency) {
  const least = currency === 'EUR' ? 10_000 : 1;
  return Math.ceil(Math.round(millionths) / least) * least;
}

export const sumOf = (items) => items.reduce((sum, { amount }) => sum + units(amount), 0);

/** What these refunds or disputes have taken from the shop. */
export const goneIn = (items = []) =>
  sumOf(items.filter(({ status }) => status !== 'failed' && status !== 'won'));

/** What a report of a payment, the provider's or the till's, says has arrived. */
export const moneyIn = ({ received, outcome, amount }) =>
  units(received ?? (outcome === 'paid' ? amount : 0));

/** Whether two reports of a payment agree on what has arrived. */
export const isSameMoney = (a, b) =>
  moneyIn(a) === moneyIn(b) &&
  (moneyIn(a) === 0 || (a.currency === b.currency && (a.outcome === 'paid') === (b.outcome === 'paid')));
