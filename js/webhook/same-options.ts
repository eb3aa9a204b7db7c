// Tells whether `createVerifier` was given the same options as last time.
type Members = Record<string, unknown>;

const isPlain = (value: unknown): value is Members =>
  Array.isArray(value) || (value as object | undefined)?.constructor === Object;

/**
 * A deep copy of options, to compare later ones with. Bytes become a symbol that equals nothing, so options
 * that hold bytes never count as the same.
 * @internal
 */
export function copyToCompare(value: unknown): unknown {
  if (typeof value !== 'object') return value;
  if (!isPlain(value)) return Symbol();
  return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, copyToCompare(member)]));
}

/**
 * Whether `value` equals the one that `earlier` was copied from.
 * @internal
 */
export function isSame(value: unknown, earlier: unknown): boolean {
  if (value === earlier) return true;
  if (!isPlain(value) || !isPlain(earlier)) return false;
  for (const name in value) if (!(name in earlier && isSame(value[name], earlier[name]))) return false;
  for (const name in earlier) if (!(name in value)) return false;
  return true;
}
