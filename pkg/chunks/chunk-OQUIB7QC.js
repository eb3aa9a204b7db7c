// js/common/decimal.ts
var DECIMAL = /^(-?\d{1,200})(?:\.(\d{1,200}))?(?:e([+-]?\d{1,3}))?$/i;
function parse(amount) {
  const [, whole, fraction = "", exponent = "0"] = DECIMAL.exec(amount) ?? [];
  if (whole === void 0) throw new Error("an amount is not decimal text, such as '24.90'");
  return { units: BigInt(whole + fraction), places: fraction.length - Number(exponent) };
}
function format({ units, places }) {
  if (places <= 0) return String(units * 10n ** BigInt(-places));
  const digits = String(units < 0n ? -units : units).padStart(places + 1, "0");
  const text = `${digits.slice(0, -places)}.${digits.slice(-places)}`.replace(/\.?0*$/, "");
  return units < 0n ? `-${text}` : text;
}
function shifted(amount, places) {
  const scaled = parse(amount);
  return format({ ...scaled, places: scaled.places - places });
}
var plain = (amount) => shifted(amount, 0);
function sum(...amounts) {
  const terms = amounts.map(parse);
  const places = Math.max(0, ...terms.map((term) => term.places));
  const units = terms.reduce((total, term) => total + term.units * 10n ** BigInt(places - term.places), 0n);
  return format({ units, places });
}
var difference = (amount, less) => sum(amount, less.startsWith("-") ? less.slice(1) : `-${less}`);
var isLess = (amount, than) => difference(amount, than).startsWith("-");
var decimalsOf = (amount) => plain(amount).split(".")[1]?.length ?? 0;
function roundedDown(amount, decimals) {
  const { units, places } = parse(amount);
  return format({ units: units - units % 10n ** BigInt(Math.max(places - decimals, 0)), places });
}
function roundedUp(amount, decimals) {
  const lower = roundedDown(amount, decimals);
  return isLess(lower, amount) ? sum(lower, shifted("1", -decimals)) : lower;
}

export {
  shifted,
  plain,
  sum,
  difference,
  isLess,
  decimalsOf,
  roundedDown,
  roundedUp
};
